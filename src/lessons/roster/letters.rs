//! Text from bytes, and the signs that its letters were spoilt on the way.

use std::sync::LazyLock;

use encoding_rs::{Encoding, UTF_8, WINDOWS_1251};
use regex::Regex;

use super::grid::unreadable;
use crate::text::pattern;
use crate::{Error, Result};

const ENCODINGS: [&str; 6] = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1251"];

/// A byte that stood for nothing; UTF-8 read as Windows-1251 or 1252; Windows-1251 read as 1252.
static GARBLED: LazyLock<Regex> = pattern!(
    r"\u{fffd}|(?:[РСТУ][\u{a0}-\u{bf}\u{2013}-\u{2122}Ђ-Џђ-џҐґ].{0,4}){3}|(?:[ÐÑÒÓ][^\x00-\x7f].{0,2}){2}|[À-ÿ]{4}"
);
/// What the Kazakh letters of KZ-1048 and PT154 become in Windows-1251.
static STAND_INS: LazyLock<Regex> = pattern!("[Ђ-ЅЇ-Џђ-ѕї-џҐґ]");
/// In Windows-1251: a sign that no name has, or a Western letter among Latin ones, or the cases of KOI8 swapped.
static MISREAD: LazyLock<Regex> =
    pattern!(r"[^\x00-\x7fА-яЁёІі№«»“”„‘’–—•·…]|[A-Za-z]{2}[бд-ймнптф-я]|\b[а-я][А-Я]{2}");

pub struct Decoded {
    pub text: String,
    /// Unless it is Unicode: the first line that is not UTF-8.
    pub legacy_line: Option<usize>,
}

pub fn decode(bytes: &[u8], file: &str) -> Result<Decoded> {
    let options = chardet::DetectOptions {
        include_encodings: Some(ENCODINGS.map(str::to_owned).into()),
        no_match_encoding: "cp1251".to_owned(),
        ..Default::default()
    };
    let name =
        chardet::detect_with(bytes, &options).map_err(Error::internal)?.encoding.ok_or_else(|| unreadable(()))?;
    // The two libraries spell the names of Unicode's forms differently.
    let encoding = Encoding::for_label(name.replace("16-", "16").as_bytes()).unwrap_or(UTF_8);
    let (text, encoding, _) = encoding.decode(bytes);
    let valid = bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
    let legacy_line = (encoding == WINDOWS_1251).then(|| 1 + valid.matches('\n').count());
    if legacy_line.is_some() && GARBLED.is_match(&text) {
        return Err(Error::input("error-roster-encoding", &[]).at(file, legacy_line));
    }
    Ok(Decoded { text: text.replace("\r\n", "\n").replace('\r', "\n"), legacy_line })
}

/// Fails on a name that is plainly not as it was typed.
pub fn check(name: &str, line: usize, legacy_line: Option<usize>, file: &str) -> Result<()> {
    match legacy_line {
        Some(line) if MISREAD.is_match(name) => Err(Error::input("error-roster-encoding", &[]).at(file, Some(line))),
        None if GARBLED.is_match(name) => {
            Err(Error::input("error-spoilt-name", &[("name", &name)]).at(file, Some(line)))
        }
        _ => Ok(()),
    }
}

/// A Serbian or a Ukrainian name has such letters by right, so this is only for a warning.
pub fn seems_to_have_lost_letters(name: &str) -> bool {
    name.contains('?') || STAND_INS.is_match(name)
}
