//! A page or a PDF that is written alone carries the digest of the rest of it, which shows whether it has been edited.

use crate::platform::digest;

const PDF_END: &[u8] = b"startxref";

/// The digest goes into a comment: at the end of a page, and in a PDF after all that its offsets point to.
pub fn sealed(bytes: &[u8]) -> Vec<u8> {
    let (end, comment) = (place(bytes), comment(bytes));
    [&bytes[..end], comment.as_bytes(), &bytes[end..]].concat()
}

pub fn is_intact(bytes: &[u8]) -> bool {
    let end = place(bytes);
    let Some(start) = end.checked_sub(comment(bytes).len()) else { return false };
    comment(&[&bytes[..start], &bytes[end..]].concat()).as_bytes() == &bytes[start..end]
}

pub fn is_pdf(bytes: &[u8]) -> bool {
    bytes.starts_with(b"%PDF")
}

fn place(bytes: &[u8]) -> usize {
    let in_pdf = is_pdf(bytes).then(|| bytes.windows(PDF_END.len()).rposition(|word| word == PDF_END));
    in_pdf.flatten().unwrap_or(bytes.len())
}

fn comment(bytes: &[u8]) -> String {
    let words = format!("esep-seal 1 {}", digest(bytes));
    if is_pdf(bytes) { format!("% {words}\n") } else { format!("<!-- {words} -->\n") }
}
