//! All that differs between languages, but for their messages.

use crate::Integer;

/// One language. No code outside its own file asks which language it has; it asks this record.
#[cfg_attr(not(feature = "portable"), expect(dead_code, reason = "most of it is for documents"))]
pub struct Locale {
    /// Its two-letter code, and then what people type for it.
    pub codes: &'static [&'static str],
    /// How a class list's words for it start, in lower case.
    pub names: &'static [&'static str],
    /// Whether sites and sheets can be made in it.
    pub is_publishable: bool,
    /// Whether a decimal is written 2,5 and not 2.5.
    pub has_decimal_comma: bool,
    /// Whether straight quotes become «», and a hyphen between spaces a dash.
    pub has_guillemets: bool,
    /// The words of one letter that must not end a line.
    pub leaning_letters: &'static str,
    /// One or more numbers, "and", and the last number.
    pub and_list: fn(others: &[Integer], last: &Integer) -> String,
    /// What a message's `COUNT`, `PLURAL` or `SUFFIX` gives for a number. `None` if the language has no such call.
    pub grammar: fn(function: &str, number: Integer, arguments: &[&str]) -> Option<String>,
    /// For a game's script: a number takes the endings of the first sample whose pattern its digits match.
    pub samples: &'static [(&'static str, u64)],
    /// The template filters that write in this language, and the message for finding one in a text in another.
    pub filters: (&'static [&'static str], &'static str),
    /// Whether prose in lower case is in this language. It is asked before those added earlier, so must refuse theirs.
    pub is_language_of: fn(prose: &str) -> bool,
}

/// How many of a text's letters are in the Russian alphabet.
pub fn cyrillic_count(prose: &str) -> usize {
    prose.matches(|letter| ('а'..='я').contains(&letter)).count()
}
