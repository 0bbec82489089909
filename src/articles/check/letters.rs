//! Letters from the wrong alphabet, and characters that the fonts lack.

use std::collections::BTreeSet;

use crate::Error;
use crate::markup::expand::code_ranges;
use crate::writers::print::{Press, is_invisible, named};

/// Latin letters, and the Russian or Kazakh ones that they are taken for.
const LATIN: &str = "aceopxyihkABCEHIKMOPTXYəƏɵƟ";
const CYRILLIC: &str = "асеорхуіһкАВСЕНІКМОРТХУәӘөӨ";
/// What text copied from old PDFs has in place of Kazakh letters.
const GARBLED: [(char, char); 6] = [('ӛ', 'ө'), ('Ӛ', 'Ө'), ('ҥ', 'ү'), ('Ҥ', 'Ү'), ('ҧ', 'ұ'), ('Ҧ', 'Ұ')];

pub fn faults(text: &str, file: &str, press: &Press) -> Vec<Error> {
    let mut code = code_ranges(text).into_iter().peekable();
    let (mut faults, mut offset, mut reported) = (Vec::new(), 0, BTreeSet::new());
    for (index, line) in text.split_inclusive('\n').enumerate() {
        let mut found = Vec::new();
        for piece in line.split_inclusive(|letter: char| !letter.is_alphabetic()) {
            while code.next_if(|range| range.end <= offset).is_some() {}
            let word = piece.trim_end_matches(|letter: char| !letter.is_alphabetic());
            // After a backslash, Latin letters are a command or an escape.
            let word = match text[..offset].ends_with('\\') {
                true => word.trim_start_matches(|letter: char| letter.is_ascii()),
                false => word,
            };
            if code.peek().is_none_or(|range| range.start > offset) {
                found.extend(mixed_word(word));
            }
            offset += piece.len();
        }
        let lacking = line.chars().filter(|&letter| !is_invisible(letter) && !press.has_glyph(letter));
        let lacking: BTreeSet<char> = lacking.filter(|&letter| reported.insert(letter)).collect();
        found.extend((!lacking.is_empty()).then(|| Error::input("check-no-glyph", &[("letters", &named(&lacking))])));
        faults.extend(found.into_iter().map(|fault| fault.at(file, Some(index + 1))));
    }
    faults
}

fn mixed_word(word: &str) -> Option<Error> {
    let is_cyrillic = |letter: char| ('\u{400}'..='\u{52f}').contains(&letter);
    let is_latin = |letter: char| letter < '\u{2b0}';
    let (cyrillic, latin) = (word.matches(is_cyrillic).count(), word.matches(is_latin).count());
    let respelt = |pairs: Vec<(char, char)>| -> String {
        word.chars().map(|letter| pairs.iter().find(|pair| pair.0 == letter).map_or(letter, |pair| pair.1)).collect()
    };
    let as_cyrillic = respelt(LATIN.chars().zip(CYRILLIC.chars()).chain(GARBLED).collect());
    if cyrillic == 0 || (latin == 0 && as_cyrillic == word) {
        return None;
    }
    let as_latin = respelt(CYRILLIC.chars().zip(LATIN.chars()).collect());
    let mut spellings =
        [(as_cyrillic.chars().all(is_cyrillic), as_cyrillic), (as_latin.chars().all(is_latin), as_latin)];
    if latin > cyrillic {
        spellings.reverse();
    }
    Some(match spellings.into_iter().find(|(is_pure, _)| *is_pure) {
        Some((_, right)) => {
            let strays = word.chars().zip(right.chars()).filter(|(was, is)| was != is).map(|(was, _)| was).collect();
            Error::input("check-look-alike", &[("word", &word), ("letters", &named(&strays)), ("right", &right)])
        }
        None => Error::input("check-mixed-word", &[("word", &word)]),
    })
}
