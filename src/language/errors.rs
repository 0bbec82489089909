//! Errors put into words.

use std::fmt;

use super::{Language, say};
use crate::{Error, Integer, Quantity, Result};

impl Error {
    /// What went wrong and how to mend it, after the file and line if there are any.
    ///
    /// ```
    /// use esep::{Integer, language::Language};
    ///
    /// let error = "3.5".parse::<Integer>().unwrap_err();
    /// assert!(error.message(Language::Russian).starts_with("«3.5» — не целое число."));
    /// ```
    pub fn message(&self, language: Language) -> String {
        self.sentence(language).unwrap_or_else(|fault| match fault {
            // The catalogues themselves are at fault, so they cannot word this one.
            Self::Internal(detail) => detail,
            _ => String::new(),
        })
    }

    fn sentence(&self, language: Language) -> Result<String> {
        let name = |quantity: &Quantity| {
            let id = serde_json::to_value(quantity).map_err(Self::internal)?;
            say!(language, &format!("quantity-{}", id.as_str().unwrap_or_default()))
        };
        let short = |value: &Integer| shortened(&language.number(value));
        match self {
            Self::NotAnInteger { text } => say!(language, "error-not-an-integer", text = shortened(text)),
            Self::TooSmall { quantity, value, least } => {
                say!(language, "error-too-small", quantity = name(quantity)?, value = short(value), least = least)
            }
            Self::TooLarge { quantity, value, most } => {
                say!(language, "error-too-large", quantity = name(quantity)?, value = short(value), most = most)
            }
            Self::IllegalNimMove { heap, take } => say!(language, "error-nim-move", heap = heap, take = take),
            Self::IllegalSylverMove { number } => say!(language, "error-sylver-move", number = number),
            Self::InfinitePosition { gcd } => say!(language, "error-infinite-position", gcd = gcd),
            Self::TreeTooLarge { most } => say!(language, "error-tree-too-large", most = most),
            Self::Input(problem) | Self::Outside(problem) => language.message(problem.id, &problem.values),
            Self::At { place, fault } => {
                let line = place.line.map(|line| format!(":{line}")).unwrap_or_default();
                let cell = place.cell.map(|number| say!(language, "error-cell", number = number)).transpose()?;
                let cell = cell.map(|cell| format!(", {cell}")).unwrap_or_default();
                Ok(format!("{}{line}{cell}: {}", place.file, fault.sentence(language)?))
            }
            Self::Io { path, source } => {
                say!(language, "error-io", path = path.display().to_string(), reason = source.to_string())
            }
            Self::Internal(detail) => say!(language, "error-internal", detail = detail),
        }
    }
}

fn shortened(text: &str) -> String {
    const MOST_CHARACTERS: usize = 60;
    match text.char_indices().nth(MOST_CHARACTERS) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.message(Language::chosen()))
    }
}

/// `unwrap` and `?` in `main` show this form, so it is the sentence too.
impl fmt::Debug for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

impl std::error::Error for Error {}
