//! The language that a text is written in.

use super::markup::Dialect;
use super::markup::scan::scan;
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
    let count = |is_wanted: fn(&char) -> bool| prose.chars().filter(is_wanted).count();
    let (cyrillic, kazakh) =
        (count(|letter| ('а'..='я').contains(letter)), count(|&letter| "әғқңөұүһі".contains(letter)));
    // A Russian text may quote a Kazakh name; in Kazakh about one letter in eight is its own.
    match () {
        _ if kazakh * 30 > cyrillic => Language::Kazakh,
        _ if cyrillic * 3 > count(char::is_ascii_alphabetic) => Language::Russian,
        _ => Language::English,
    }
}
