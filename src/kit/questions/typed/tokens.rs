//! A typed answer as a string of the lexicon's symbols, with the value of each number.

use std::sync::LazyLock;

use regex::Regex;
use unicode_normalization::UnicodeNormalization;

use super::lexicon::{self, Sense};
use crate::Integer;
use crate::kit::questions::claims::Words;
use crate::text::pattern;

/// Digits in threes with no-break or thin spaces are one number; with plain spaces they may be.
static NUMBER: LazyLock<Regex> = pattern!(r"^(?:[1-9][0-9]{0,2}(?:[\u{a0}\u{2009}\u{202f}][0-9]{3})+\b|[0-9]+)");
static SPACED_NUMBER: LazyLock<Regex> = pattern!(r"^[1-9][0-9]{0,2}(?:\s[0-9]{3})+\b");
static WORD: LazyLock<Regex> = pattern!(r"^\p{L}+");
static ARROW: LazyLock<Regex> = pattern!(r"^(?:[-–—−=]+ ?>|[→⇒⟶➡➔➝])");
static DASH: LazyLock<Regex> = pattern!(r"^[-‐‑‒–—―−]");
/// What a keyboard adds unseen.
static NOISE: LazyLock<Regex> =
    pattern!(r#"[\u{ad}\u{200b}-\u{200f}\u{202a}-\u{202e}\u{2060}-\u{2069}\u{20e3}\u{fe0f}\u{feff}]"#);
/// The signs of a good mood.
static CLOSING: LazyLock<Regex> = pattern!(r"(?:[:;=]-?\)+|[🙂😊😀😁😃😄😉☺👍✅]|[!\s])+$");
static TWO_WORDS: LazyLock<Regex> = pattern!(r"\b(?:(то) (есть)\b|(т)\. ?([ке])\.?|(ең|ен|кез|самая|самое) )");

/// One way to take what can be taken in two.
#[derive(Clone, Copy)]
pub struct Reading {
    /// Whether `15 621` is one number.
    pub joins_groups: bool,
    /// Whether `Ответ - 2` has a minus, and `- 2` has none.
    pub swaps_dashes: bool,
}

#[derive(Default)]
pub struct Tokens {
    pub symbols: String,
    /// For each symbol.
    values: Vec<Option<Integer>>,
    /// As "+-4" has.
    has_both_signs: bool,
}

impl Tokens {
    pub fn numbers(&self, range: std::ops::Range<usize>) -> Vec<Integer> {
        self.values[range].iter().flatten().cloned().collect()
    }

    fn push(&mut self, symbols: &str, mut value: Option<Integer>) {
        self.symbols += symbols;
        self.values.extend(symbols.chars().map(|_| value.take()));
    }

    fn pop(&mut self) -> Option<Integer> {
        self.symbols.pop();
        self.values.pop().flatten()
    }

    /// A minus just before it is its sign, unless a number comes before that.
    fn push_number(&mut self, symbols: &str, mut value: Integer) {
        if self.symbols.ends_with('M') && !self.symbols.ends_with("nM") {
            self.pop();
            value = -value;
            self.has_both_signs |= self.symbols.ends_with(['+', '-']);
        }
        self.push(symbols, Some(value));
    }
}

/// `Err` has the word that is not known, if it is a word that stops the reading.
pub fn read(text: &str, own: Words, reading: Reading) -> Result<Tokens, Option<String>> {
    let is_wide = |letter: &char| ('\u{ff01}'..='\u{ff5e}').contains(letter);
    let narrow = |letter: char| char::from_u32(u32::from(letter) - 0xfee0).unwrap_or(letter);
    let text: String = text.nfc().map(|letter| if is_wide(&letter) { narrow(letter) } else { letter }).collect();
    let text = NOISE.replace_all(&text, "").to_lowercase();
    let text = TWO_WORDS.replace_all(&CLOSING.replace(&text, ""), "$1$2$3$4$5").into_owned();
    let text = with_compounds_joined(text, own);
    let mut reader = Reader { text: &text, at: 0, own, reading, tokens: Tokens::default(), numeral: None, depth: 0 };
    while reader.at < text.len() {
        reader.step()?;
    }
    if reader.tokens.has_both_signs { Err(None) } else { Ok(reader.tokens) }
}

/// Takes out the hyphen or the space after the first part of each of a question's compound words.
fn with_compounds_joined(mut text: String, own: Words) -> String {
    let words = own.idle.split_whitespace().chain(own.measure.split_whitespace());
    for (first, _) in words.filter_map(|word| word.trim_end_matches('-').split_once('-')) {
        let pieces = text.split_inclusive(|letter: char| !letter.is_alphanumeric());
        text = pieces
            .map(|piece| if piece.strip_suffix(['-', '‑', '–', ' ']) == Some(first) { first } else { piece })
            .collect();
    }
    text
}

struct Reader<'a> {
    text: &'a str,
    at: usize,
    own: Words,
    reading: Reading,
    tokens: Tokens,
    /// The parts of a number in words that has just been read, which the next word may go on with.
    numeral: Option<Vec<u32>>,
    /// Of brackets.
    depth: usize,
}

impl<'a> Reader<'a> {
    fn take(&mut self, pattern: &Regex) -> Option<&'a str> {
        let found = pattern.find(&self.text[self.at..])?.as_str();
        self.at += found.len();
        Some(found)
    }

    fn step(&mut self) -> Result<(), Option<String>> {
        let before = &self.text[..self.at];
        if let Some(word) = self.take(&WORD) {
            return self.word(word);
        }
        let letter = self.text[self.at..].chars().next().ok_or(None)?;
        self.numeral = self.numeral.take().filter(|_| letter.is_whitespace());
        if let Some(digits) =
            self.reading.joins_groups.then(|| self.take(&SPACED_NUMBER)).flatten().or_else(|| self.take(&NUMBER))
        {
            return self.number(digits).ok_or(None);
        }
        let symbol = match letter {
            _ if self.take(&ARROW).is_some() => ">",
            _ if let Some(dash) = self.take(&DASH) => self.dash(dash, before),
            _ => {
                self.at += letter.len_utf8();
                self.sign(letter).ok_or(None)?
            }
        };
        self.tokens.push(symbol, None);
        Ok(())
    }

    fn sign(&mut self, letter: char) -> Option<&'static str> {
        let rest = &self.text[self.at..];
        let is_between_numbers = self.tokens.symbols.ends_with('n') && NUMBER.is_match(rest.trim_start());
        Some(match letter {
            _ if letter.is_whitespace() || "\"'«»“”„‘’$₸₽".contains(letter) => "",
            '.' if is_between_numbers => ".",
            '.' | '!' if self.tokens.symbols.is_empty() && !rest.starts_with(' ') || rest.starts_with(['.', '=']) => {
                None?
            }
            ':' if is_between_numbers => None?,
            ',' | ';' | '.' | '!' | '、' => ",",
            ':' => ":",
            '=' => "=",
            '+' | '➕' => "+",
            '*' | '·' | '•' | '×' | '∙' | '⋅' | '∗' | '✕' | '✖' => "*",
            '∅' => "N",
            '(' | '[' | '{' => {
                self.depth += 1;
                "("
            }
            // At the end it may be a smile, but "1) 7" numbers an item.
            ')' | ']' | '}' if self.depth > 0 || !rest.contains(char::is_alphanumeric) => {
                self.depth = self.depth.saturating_sub(1);
                ")"
            }
            _ => None?,
        })
    }

    /// A minus, a sign between two numbers, or punctuation.
    fn dash(&self, dash: &str, before: &str) -> &'static str {
        let is_glued_on = self.text[self.at..].starts_with(char::is_alphanumeric);
        let is_glued_back = before.ends_with(|last: char| !last.is_whitespace());
        let is_after_word = before.trim_end().ends_with(char::is_alphabetic);
        let has_number_next = self.text[self.at..].trim_start().starts_with(|next: char| next.is_ascii_digit());
        let is_minus = match () {
            _ if before.trim_end().ends_with(|last: char| last.is_ascii_digit() || last == ')') => {
                return if is_glued_on && !is_glued_back && has_number_next { ",M" } else { "-" };
            }
            _ if !has_number_next => return if is_after_word { ":" } else { "-" },
            _ if dash == "−" || (is_glued_on && !(is_after_word && is_glued_back)) => true,
            _ => is_after_word == self.reading.swaps_dashes,
        };
        if is_minus { "M" } else { ":" }
    }

    fn number(&mut self, digits: &str) -> Option<()> {
        let digits: String = digits.chars().filter(char::is_ascii_digit).collect();
        let value = digits.parse().ok().filter(|_| digits.len() == 1 || !digits.starts_with('0'))?;
        let rest = &self.text[self.at..];
        let hyphen = DASH.find(rest).map_or(0, |dash| dash.len());
        let word = WORD.find(&rest[hyphen..]).map_or("", |word| word.as_str());
        // "2-үйінді" is the second heap.
        let is_counted = || lexicon::sense(word, self.own).is_some_and(|sense| sense.symbols.starts_with(['h', 'p']));
        let (symbols, length) = match lexicon::after_digits(word).filter(|_| !word.is_empty()) {
            Some(symbols) => (symbols, hyphen + word.len()),
            None if hyphen > 0 && is_counted() => ("o".to_owned(), hyphen),
            None => ("n".to_owned(), 0),
        };
        self.at += length;
        self.numeral = None;
        self.tokens.push_number(&symbols, value);
        Some(())
    }

    fn word(&mut self, word: &str) -> Result<(), Option<String>> {
        let Sense { symbols, number } = lexicon::sense(word, self.own).ok_or(Some(word.to_owned()))?;
        let earlier = self.numeral.take();
        let Some(part) = number.and_then(|number| number.to_usize()).map(|part| part as u32) else {
            // "23-ке тең" is the number itself.
            if symbols == "=" && self.tokens.symbols.ends_with("nD") {
                self.tokens.pop();
            } else {
                self.tokens.push(&symbols, None);
            }
            return Ok(());
        };
        let parts = match earlier.and_then(|parts| joined(parts, part, word)) {
            Some(parts) => {
                let is_negative = self.tokens.pop().is_some_and(|so_far| so_far < 0);
                self.tokens.push(if is_negative { "M" } else { "" }, None);
                parts
            }
            None => vec![part],
        };
        self.tokens.push_number(&symbols, parts.iter().sum::<u32>().into());
        self.numeral = (symbols == "n").then_some(parts);
        Ok(())
    }
}

/// The parts of a number in words with one more, if it belongs to the same number: "сто" and "пять", "екі" and "жүз".
fn joined(mut parts: Vec<u32>, next: u32, word: &str) -> Option<Vec<u32>> {
    let last = *parts.last()?;
    let room = match last {
        _ if last % 1000 == 0 => 1000,
        _ if last % 100 == 0 => 100,
        _ if last % 10 == 0 => 10,
        _ => 1,
    };
    match next {
        _ if last == 0 || next == 0 => return None,
        1000 if parts[0] < 1000 => parts = vec![parts.iter().sum::<u32>() * 1000],
        100 if last < 10 && word.starts_with('ж') => *parts.last_mut()? *= 100,
        _ if next < room => parts.push(next),
        _ => return None,
    }
    Some(parts)
}
