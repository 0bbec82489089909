//! The parts of nbformat 4 that a page shows. Later minor versions may add keys and kinds, which are passed over.

mod older;

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;

use crate::{Error, Result};

const NON_NUMBERS: [&str; 3] = ["NaN", "Infinity", "-Infinity"];
/// Starts a string that stands for one of those. Unicode keeps it for a program's own use.
const UNQUOTED: char = '\u{fdda}';

/// One thing in several forms, by media type.
pub type Bundle = BTreeMap<String, Value>;

#[derive(Clone, Debug, Deserialize)]
pub struct Content {
    #[serde(default)]
    pub metadata: Value,
    pub cells: Vec<Cell>,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Cell {
    pub cell_type: String,
    source: Value,
    #[serde(default)]
    pub metadata: Value,
    #[serde(default)]
    pub attachments: Option<BTreeMap<String, Bundle>>,
    #[serde(default)]
    pub outputs: Vec<Output>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(tag = "output_type", rename_all = "snake_case")]
pub enum Output {
    Stream {
        name: String,
        text: Value,
    },
    #[serde(alias = "execute_result")]
    DisplayData {
        data: Bundle,
        #[serde(default)]
        metadata: Value,
    },
    Error {
        ename: String,
        evalue: String,
        traceback: Vec<String>,
    },
    #[serde(other)]
    Unknown,
}

pub fn parse(json: &str, file: &str) -> Result<Content> {
    #[derive(Deserialize)]
    struct Versioned {
        nbformat: u32,
    }
    let fault =
        |error: serde_json::Error| Error::input("error-notebook", &[("detail", &error)]).at(file, Some(error.line()));
    let (mut json, mut versioned) = (Cow::Borrowed(json), serde_json::from_str::<Versioned>(json));
    if versioned.is_err() || json.contains("\\ud") || json.contains("\\uD") {
        json = as_strict_json(&json).into();
        versioned = serde_json::from_str(&json);
    }
    match versioned.map_err(fault)?.nbformat {
        4 => serde_json::from_str(&json).map_err(fault),
        3 => serde_json::from_str(&json).map(older::upgraded).and_then(serde_json::from_value).map_err(fault),
        found => Err(Error::input("error-notebook-version", &[("found", &found)]).at(file, None)),
    }
}

/// Python writes, and reads again, `NaN`, `Infinity` and half a surrogate pair, none of which is JSON.
fn as_strict_json(json: &str) -> String {
    let unit = |text: &str| u16::from_str_radix(text.strip_prefix("\\u")?.get(..4)?, 16).ok();
    let (mut strict, mut rest, mut is_in_string) = (String::new(), json, false);
    while let Some(start) = rest.find(if is_in_string { &['"', '\\'][..] } else { &['"', 'N', 'I', '-'] }) {
        (strict, rest) = (strict + &rest[..start], &rest[start..]);
        let word = NON_NUMBERS.into_iter().find(|word| rest.starts_with(word));
        let (length, mended) = match (word, unit(rest), rest.get(6..).and_then(unit)) {
            (Some(word), ..) => (word.len(), Some(format!("\"{UNQUOTED}{word}\""))),
            (_, Some(0xd800..0xdc00), Some(0xdc00..0xe000)) => (12, None),
            (_, Some(0xd800..0xe000), _) => (6, Some(char::REPLACEMENT_CHARACTER.into())),
            _ => (rest.ceil_char_boundary(if rest.starts_with('\\') { 2 } else { 1 }), None),
        };
        is_in_string ^= rest.starts_with('"');
        (strict, rest) = (strict + mended.as_deref().unwrap_or(&rest[..length]), &rest[length..]);
    }
    strict + rest
}

/// A value as Python would print its JSON.
pub fn shown_json(value: &Value) -> String {
    NON_NUMBERS
        .into_iter()
        .fold(format!("{value:#}"), |json, word| json.replace(&format!("\"{UNQUOTED}{word}\""), word))
}

/// A text, which a notebook stores whole or as a list of lines.
pub fn joined(text: &Value) -> String {
    match text {
        Value::String(text) => text.clone(),
        Value::Array(lines) if lines.iter().all(Value::is_string) => lines.iter().filter_map(Value::as_str).collect(),
        other => format!("{other:#}"),
    }
}

impl Content {
    /// In lower case; empty if the notebook does not say.
    pub fn programming_language(&self) -> String {
        let names = [&self.metadata["kernelspec"]["language"], &self.metadata["language_info"]["name"]];
        names.into_iter().find_map(Value::as_str).unwrap_or_default().to_lowercase()
    }
}

impl Cell {
    pub fn source(&self) -> String {
        joined(&self.source).replace("\r\n", "\n")
    }

    /// Tags are written with hyphens or with underscores.
    pub fn has_tag(&self, tag: &str) -> bool {
        let tags = self.metadata["tags"].as_array().into_iter().flatten();
        tags.filter_map(Value::as_str).any(|own| own.replace('_', "-") == tag)
    }
}
