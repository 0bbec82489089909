//! Paths within a site or a project, and the links that lead to them.

use base64::prelude::{BASE64_STANDARD, Engine};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use url::Url;

use crate::{Error, Result};

pub const SVG: &str = "image/svg+xml";
pub const UNKNOWN_TYPE: &str = "application/octet-stream";
/// File extensions and their media types, the best first.
pub const PICTURE_TYPES: [(&str, &str); 6] = [
    ("svg", SVG),
    ("png", "image/png"),
    ("jpg", "image/jpeg"),
    ("jpeg", "image/jpeg"),
    ("gif", "image/gif"),
    ("webp", "image/webp"),
];
const OTHER_TYPES: [(&str, &str); 10] = [
    ("html", "text/html;charset=utf-8"),
    ("css", "text/css;charset=utf-8"),
    ("js", "text/javascript;charset=utf-8"),
    ("json", "application/json"),
    ("csv", "text/csv;charset=utf-8"),
    ("txt", "text/plain;charset=utf-8"),
    ("xml", "application/xml"),
    ("pdf", "application/pdf"),
    ("woff2", "font/woff2"),
    ("ttf", "font/ttf"),
];

pub fn media_type(path: &str) -> &'static str {
    let extension = path.rsplit('.').next().unwrap_or_default();
    let mut known = PICTURE_TYPES.iter().chain(&OTHER_TYPES);
    known.find(|(known, _)| known.eq_ignore_ascii_case(extension)).map_or(UNKNOWN_TYPE, |(_, kind)| kind)
}

pub fn data_url(media_type: &str, bytes: &[u8]) -> String {
    format!("data:{media_type};base64,{}", BASE64_STANDARD.encode(bytes))
}

/// The media type and the bytes in a `data:` address.
pub fn from_data_url(address: &str) -> Option<(String, Vec<u8>)> {
    // In an SVG that is written out, it starts a colour and not a fragment.
    let address = address.replace('#', "%23");
    let url = data_url::DataUrl::process(&address).ok()?;
    Some((format!("{}/{}", url.mime_type().type_, url.mime_type().subtype), url.decode_to_vec().ok()?.0))
}

/// In lower case.
pub fn scheme(link: &str) -> Option<String> {
    let (before, _) = link.split_once(':')?;
    // A browser passes over spaces and control characters in it.
    let scheme = before.replace(|letter: char| letter <= ' ', "").to_lowercase();
    scheme.chars().all(|letter| letter.is_ascii_alphanumeric() || "+-.".contains(letter)).then_some(scheme)
}

/// A relative path as a link.
pub fn url_path(path: &str) -> String {
    const ENCODED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.').remove(b'/');
    utf8_percent_encode(path, ENCODED).to_string()
}

pub fn decoded(link: &str) -> String {
    percent_decode_str(link).decode_utf8_lossy().into_owned()
}

/// The path that `relative` leads to from `folder`; `None` if it leads out of the root.
pub fn resolve(folder: &str, relative: &str) -> Option<String> {
    let mut parts = Vec::new();
    for part in folder.split('/').chain(relative.split(['/', '\\'])) {
        match part {
            "" | "." => {}
            ".." => drop(parts.pop()?),
            name => parts.push(name),
        }
    }
    Some(parts.join("/"))
}

/// The address of a site, with a slash at its end.
pub fn base_url(text: &str) -> Result<String> {
    let is_plain = |url: &Url| matches!(url.scheme(), "http" | "https") && url.query().or(url.fragment()).is_none();
    let url = Url::parse(text.trim()).ok().filter(is_plain);
    let url = url.ok_or_else(|| Error::input("error-base-url", &[("value", &text)]))?;
    Ok(format!("{}/", url.as_str().trim_end_matches('/')))
}

/// As much of an address as a message should quote. One with `data:` may be megabytes long.
pub fn excerpt(address: &str) -> String {
    address.chars().take_while(|&letter| letter != '\n').take(200).collect()
}
