//! Lists of numbers as people type them.

use crate::{Error, Integer, Result};

/// Reads `3 4 5`, `3,4,5`, `3;4;5` or `{3, 4, 5}`.
pub fn list(text: &str) -> Result<Vec<Integer>> {
    let brackets = [('{', '}'), ('(', ')'), ('[', ']')];
    let inner = brackets.iter().find_map(|&(open, close)| text.trim().strip_prefix(open)?.strip_suffix(close));
    // A no-break space is no separator: it groups the digits of one number.
    let items = inner.unwrap_or(text).split(|letter: char| matches!(letter, ',' | ';') || letter.is_ascii_whitespace());
    let number = |item: &str| match item.as_bytes() {
        [b'0', b'0'..=b'9', ..] => Err(Error::input("error-leading-zero", &[("item", &item)])),
        _ => item.parse().map_err(|error| match error {
            Error::NotAnInteger { .. } if item.trim().contains(char::is_whitespace) => {
                Error::input("error-unbroken-space", &[("item", &item)])
            }
            other => other,
        }),
    };
    let numbers = items.filter(|item| !item.is_empty()).map(number).collect::<Result<Vec<_>>>()?;
    if numbers.is_empty() { Err(Error::NotAnInteger { text: text.to_owned() }) } else { Ok(numbers) }
}
