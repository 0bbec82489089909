//! What each pass must know of Markdown alike.

use pulldown_cmark::Options;

use super::Dialect;

pub fn options(dialect: Dialect) -> Options {
    let usual = Options::ENABLE_TABLES | Options::ENABLE_FOOTNOTES | Options::ENABLE_STRIKETHROUGH;
    // In an article of format 1, `- [x]` is an integer part.
    match dialect {
        Dialect::Own => usual,
        Dialect::Foreign => usual | Options::ENABLE_TASKLISTS | Options::ENABLE_DEFINITION_LIST,
        Dialect::Notebook => usual | Options::ENABLE_TASKLISTS,
    }
}

/// The length of the `- ` or `1. ` that the words start with, or 0.
pub fn item_marker(words: &str) -> usize {
    let number = words.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let rest =
        if number.len() < words.len() { number.strip_prefix(['.', ')']) } else { words.strip_prefix(['-', '+', '*']) };
    rest.filter(|rest| rest.starts_with(' ')).map_or(0, |rest| words.len() - rest.trim_start().len())
}
