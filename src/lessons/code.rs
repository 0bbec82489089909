//! The code printed on a sheet, from which the sheet can be made again.

use std::fmt;
use std::str::FromStr;

use super::selection::Selection;
use crate::subjects::Topic;
use crate::{Error, Result};

/// D. Crockford's base 32, which has no I, L, O or U.
const ALPHABET: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const TYPED: &str = "АВЕКМНОРСТХУЗІOIL";
const MEANT: &str = "ABEKMH0PCTXY31011";
const OWN_LETTER: char = 'X';
/// The level's character has these added to it.
const SHORTENED: u32 = 4;
const EXAM: u32 = 8;

/// A sheet's code, such as `N21-K7QF-0CX`: topic, level and edition; the seed; the sheet's place and a check character.
///
/// A teacher's own sheet starts with `X`, and has three more characters that tie it to its description. An exam's has
/// three that tie it to its secret. A shortened sheet's has more still, which say what problems it has.
/// Any one wrong character is caught, and any swap of two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SheetCode {
    pub(super) topic: Option<Topic>,
    pub(super) level: u32,
    pub(super) edition: u32,
    pub(super) seed: u32,
    pub(super) index: usize,
    /// Of the sheet's numbers and the secret; zero for a built-in topic that is no exam.
    pub(super) fingerprint: u32,
    pub(super) is_exam: bool,
    pub(super) selection: Selection,
}

impl SheetCode {
    pub(super) const SEED_BITS: u32 = 20;
    pub(super) const FINGERPRINT_BITS: u32 = 15;

    /// `None` for a teacher's own sheet.
    pub fn topic(&self) -> Option<Topic> {
        self.topic
    }

    /// Whether its sheet can be made again only with the teacher's [`Secret`](super::Secret).
    pub fn is_exam(&self) -> bool {
        self.is_exam
    }
}

/// The characters as a polynomial over the field of 32 elements, at a generator of that field. A valid code gives zero.
fn syndrome(digits: &[u32]) -> u32 {
    let doubled = |element: u32| (element << 1) ^ if element >= 16 { 0b10_0101 } else { 0 };
    digits.iter().fold(0, |sum, digit| doubled(sum) ^ digit)
}

fn topic_letters() -> impl Iterator<Item = (char, Option<Topic>)> {
    Topic::LETTERS.iter().map(|&(letter, topic)| (letter, Some(topic))).chain([(OWN_LETTER, None)])
}

fn fingerprint_length(topic: Option<Topic>, is_exam: bool) -> usize {
    if topic.is_none() || is_exam { 3 } else { 0 }
}

fn digit_of(letter: char) -> Option<u32> {
    let meant = TYPED.chars().zip(MEANT.chars()).find(|(typed, _)| *typed == letter).map_or(letter, |(_, meant)| meant);
    ALPHABET.find(meant).map(|index| index as u32)
}

impl fmt::Display for SheetCode {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let topic = topic_letters().find(|(_, topic)| *topic == self.topic).and_then(|(letter, _)| digit_of(letter));
        let selection = self.selection.number();
        let flags = if selection > 0 { SHORTENED } else { 0 } | if self.is_exam { EXAM } else { 0 };
        let fields = [
            (topic.unwrap_or_default(), 1),
            (self.level | flags, 1),
            (self.edition, 1),
            (self.seed, 4),
            (self.index as u32, 2),
            (self.fingerprint, fingerprint_length(self.topic, self.is_exam) as u32),
        ];
        // In pairs of characters, so that one too many or too few is always noticed.
        let last = [(selection, (u128::BITS - selection.leading_zeros()).div_ceil(10) * 2), (0, 1)];
        let fields = fields.into_iter().map(|(field, length)| (u128::from(field), length)).chain(last);
        let spell =
            |(field, length): (u128, u32)| (0..length).rev().map(move |place| (field >> (5 * place)) as u32 & 31);
        let digits: Vec<u32> = fields.flat_map(spell).collect();
        // A hyphen parts no lone check character from the rest.
        let has_hyphen =
            |place: usize| matches!(place, 3 | 7) || (place >= 10 && place % 4 == 2 && place + 1 < digits.len());
        let checked = digits[..digits.len() - 1].iter().copied().chain([syndrome(&digits)]);
        for (place, digit) in checked.enumerate() {
            let hyphen = if has_hyphen(place) { "-" } else { "" };
            write!(formatter, "{hyphen}{}", &ALPHABET[digit as usize..][..1])?;
        }
        Ok(())
    }
}

impl FromStr for SheetCode {
    type Err = Error;

    /// Reads a code in either letter case, with Cyrillic look-alikes, and with any spaces and dashes.
    fn from_str(text: &str) -> Result<Self> {
        let refuse = |id| Error::input(id, &[("code", &text)]);
        let letters = text.to_uppercase();
        let digits: Option<Vec<u32>> =
            letters.chars().filter(|letter| letter.is_alphanumeric()).map(digit_of).collect();
        let unlike = || refuse("error-code-form");
        let digits = digits.filter(|digits| (10..=37).contains(&digits.len())).ok_or_else(unlike)?;
        if syndrome(&digits) != 0 {
            return Err(refuse("error-code-check"));
        }
        let (_, topic) = topic_letters().find(|&(letter, _)| digit_of(letter) == Some(digits[0])).ok_or_else(unlike)?;
        let is_exam = digits[1] & EXAM != 0;
        let rest = digits[9..digits.len() - 1].split_at_checked(fingerprint_length(topic, is_exam));
        let (fingerprint, selection) = rest.filter(|(_, selection)| selection.len() <= 24).ok_or_else(unlike)?;
        let field = |digits: &[u32]| digits.iter().fold(0, |field, digit| field << 5 | digit);
        let code = Self {
            topic,
            level: digits[1] & !(SHORTENED | EXAM),
            edition: digits[2],
            seed: field(&digits[3..7]),
            index: field(&digits[7..9]) as usize,
            fingerprint: field(fingerprint),
            is_exam,
            selection: Selection::of_number(selection.iter().fold(0, |number, &digit| number << 5 | u128::from(digit))),
        };
        let is_as_printed = code.to_string().chars().filter_map(digit_of).eq(digits);
        is_as_printed.then_some(code).ok_or_else(unlike)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_topic_has_a_letter_of_its_own_that_a_code_can_hold() {
        let letters: Vec<char> = topic_letters().map(|(letter, _)| letter).collect();
        for letter in &letters {
            assert!(
                ALPHABET.contains(*letter) && letters.iter().filter(|&other| other == letter).count() == 1,
                "{letter}"
            );
        }
    }
}
