//! Reading our own HTML, which is XML too.

use roxmltree::{Document, Node};

use crate::{Error, Result};

/// Whatever reads a fragment goes through it recursively.
const MAX_DEPTH: usize = 100;

/// Gives `read` the element that holds the fragment.
pub fn read<T>(fragment: &str, read: impl FnOnce(Node) -> Result<T>) -> Result<T> {
    let is_forbidden_in_xml =
        |letter: char| (letter < ' ' && !matches!(letter, '\n' | '\t')) || matches!(letter, '\u{fffe}' | '\u{ffff}');
    let xml = format!("<div>{}</div>", fragment.replace(is_forbidden_in_xml, " "));
    check_depth(&xml)?;
    read(Document::parse(&xml).map_err(Error::internal)?.root_element())
}

fn check_depth(xml: &str) -> Result<()> {
    let mut depth = 0_usize;
    for tag in xml.split('<').skip(1).filter_map(|rest| Some(rest.split_once('>')?.0)) {
        depth = if tag.starts_with('/') { depth.saturating_sub(1) } else { depth + usize::from(!tag.ends_with('/')) };
        if depth > MAX_DEPTH {
            return Err(Error::too_deep(MAX_DEPTH));
        }
    }
    Ok(())
}

/// The words of a fragment, for a terminal.
pub fn plain_text(fragment: &str) -> String {
    read(fragment, |root| Ok(words(root))).unwrap_or_default()
}

/// Formulas are written in a line, as 2^(k+1).
pub fn words(node: Node) -> String {
    fn write(node: Node) -> String {
        let parts: Vec<String> = node.children().map(write).collect();
        let bracketed =
            |part: &String| if part.chars().all(char::is_alphanumeric) { part.clone() } else { format!("({part})") };
        match (node.tag_name().name(), parts.as_slice()) {
            _ if node.is_text() => node.text().unwrap_or_default().to_owned(),
            ("svg" | "sup", _) => String::new(),
            ("msup", [base, exponent]) => format!("{base}^{}", bracketed(exponent)),
            ("mfrac", [over, under]) => format!("{}/{}", bracketed(over), bracketed(under)),
            ("msqrt", _) => format!("√{}", bracketed(&parts.concat())),
            ("td" | "th", _) => parts.concat() + " ",
            _ => parts.concat(),
        }
    }
    write(node).split_ascii_whitespace().collect::<Vec<_>>().join(" ")
}
