//! The language that a text is written in.

use super::reader::Dialect;
use super::reader::scan::scan;
use crate::language::Language;

/// By the letters of its words. Formulas, code, tags and addresses are Latin in any language, and do not count.
pub fn language_of(markdown: &str) -> Language {
    let (mut prose, mut end) = (String::new(), 0);
    for (range, _) in scan(markdown, Dialect::Notebook).spans {
        (prose, end) = (prose + &markdown[end..range.start] + " ", range.end);
    }
    prose += &markdown[end..];
    let is_word = |word: &&str| !word.contains(['/', '=', '<', '>', '\\', '_']) || !word.is_ascii();
    let prose = prose.split_whitespace().filter(is_word).collect::<String>().to_lowercase();
    let mut languages = Language::ALL.into_iter().rev();
    languages.find(|language| (language.locale().is_language_of)(&prose)).unwrap_or(Language::FALLBACK)
}
