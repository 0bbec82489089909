//! Text files as editors save them.

use encoding_rs::UTF_8;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use unicode_normalization::UnicodeNormalization;

use crate::{Error, Result};

pub const MAX_SOURCE_BYTES: u64 = 2_000_000;
pub const MAX_PICTURE_BYTES: u64 = 50_000_000;

/// A regular expression for a `static`. The tests use each, so one that does not compile fails there.
macro_rules! pattern {
    ($text:expr) => {
        std::sync::LazyLock::new(|| regex::Regex::new(&$text).expect("a valid pattern"))
    };
}
pub(crate) use pattern;

/// Whether a word is in a list with spaces between its words.
pub fn is_among(word: &str, words: &str) -> bool {
    words.split_whitespace().any(|known| known == word)
}

/// Reads UTF-8, or UTF-16 with a byte order mark, and makes every line end a line feed.
pub fn decode(bytes: &[u8], file: &str) -> Result<String> {
    let (text, _, is_malformed) = UTF_8.decode(bytes);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    match text.find(|letter| letter == '\0' || (is_malformed && letter == char::REPLACEMENT_CHARACTER)) {
        Some(offset) => Err(Error::input("error-encoding", &[]).at(file, Some(line_at(&text, offset)))),
        None => Ok(text),
    }
}

/// The same for prose, in which a letter and a separate accent, as macOS may write й, become one character.
pub fn decode_prose(bytes: &[u8], file: &str) -> Result<String> {
    decode(bytes, file).map(|text| text.nfc().collect())
}

/// Control characters and those that Unicode leaves without meaning are not, and XML refuses some of them.
pub fn is_printable(letter: char) -> bool {
    let is_reserved = ('\u{fdd0}'..='\u{fdef}').contains(&letter) || u32::from(letter) & 0xfffe == 0xfffe;
    !is_reserved && (!letter.is_control() || matches!(letter, '\n' | '\t'))
}

/// The line, from 1, that holds the byte at `offset`.
pub fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

/// Reads TOML that starts on the first line of `file`.
pub fn parse_toml<T: DeserializeOwned>(text: &str, file: &str) -> Result<T> {
    toml::from_str(text).map_err(|error| {
        let line = error.span().map(|span| line_at(text, span.start));
        let written = line.and_then(|line| text.lines().nth(line - 1)).unwrap_or_default();
        toml_fault(error.message(), written).at(file, line)
    })
}

/// The common faults in the user's language, and the others in the parser's words.
pub fn toml_fault(detail: &str, line: &str) -> Error {
    const KNOWN: [(&str, &str); 21] = [
        ("unquoted key", "error-toml-key"),
        ("unknown field", "error-toml-unknown"),
        ("unknown variant", "error-toml-variant"),
        ("missing field", "error-toml-missing"),
        ("duplicate key", "error-toml-repeated"),
        ("must be quoted", "error-toml-unquoted"),
        ("missing opening quote", "error-toml-unquoted"),
        ("invalid basic string", "error-toml-unclosed"),
        ("invalid literal string", "error-toml-unclosed"),
        ("invalid multi-line", "error-toml-unclosed"),
        ("unclosed", "error-toml-unclosed"),
        ("missing comma", "error-toml-comma"),
        ("escaped value", "error-toml-backslash"),
        ("key with no value", "error-toml-pair"),
        ("unexpected key or value", "error-toml-pair"),
        ("expected u", "error-toml-number"),
        ("expected i", "error-toml-number"),
        ("expected a string", "error-toml-unquoted"),
        ("expected a boolean", "error-toml-truth"),
        ("expected a sequence", "error-toml-list"),
        ("expected a map", "error-toml-table"),
    ];
    let outside_quotes: String = line.split(['"', '\'', '#']).take(1).collect();
    let quoted: Vec<&str> = detail.split('`').skip(1).step_by(2).collect();
    match KNOWN.iter().find(|(words, _)| detail.contains(words)) {
        _ if outside_quotes.contains('\u{a0}') => Error::input("error-toml-space", &[]),
        Some((_, id)) => Error::input(
            id,
            &[("name", quoted.first().unwrap_or(&"")), ("allowed", &quoted.get(1..).unwrap_or_default().join(", "))],
        ),
        None => Error::input("error-toml", &[("detail", &detail)]),
    }
}

/// The line that first sets this key, in TOML or in YAML.
pub fn line_of_key(text: &str, key: &str) -> Option<usize> {
    let sets_it =
        |line: &str| line.trim_start().strip_prefix(key).is_some_and(|rest| rest.trim_start().starts_with(['=', ':']));
    text.lines().position(sets_it).map(|index| index + 1)
}

/// Checks the file's `format` on its own first: a later format than `known` may have keys that this one lacks.
pub fn parse_versioned_toml<T: DeserializeOwned>(text: &str, file: &str, known: u32) -> Result<T> {
    #[derive(Deserialize)]
    struct Versioned {
        format: Option<u32>,
    }
    match parse_toml::<Versioned>(text, file)?.format {
        Some(format) if (1..=known).contains(&format) => parse_toml(text, file),
        Some(format) => Err(Error::input("error-format", &[("found", &format), ("known", &known)]).at(file, None)),
        None => Err(Error::input("error-no-format", &[("known", &known)]).at(file, Some(1))),
    }
}
