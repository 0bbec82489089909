//! The code printed on a sheet, from which the sheet can be made again.

use std::fmt;
use std::str::FromStr;

use crate::subjects::Topic;
use crate::{Error, Result};

/// D. Crockford's base 32, which has no I, L, O or U.
const ALPHABET: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const TYPED: &str = "АВЕКМНОРСТХУЗІOIL";
const MEANT: &str = "ABEKMH0PCTXY31011";
const OWN_LETTER: char = 'X';

/// A sheet's code, such as `N21-K7QF-0CX`: topic, level and edition; the seed; the sheet's place and a check character.
///
/// A teacher's own sheet starts with `X`, and has three more characters that tie it to its description.
/// Any one wrong character is caught, and any swap of two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SheetCode {
    pub(super) topic: Option<Topic>,
    pub(super) level: u32,
    pub(super) edition: u32,
    pub(super) seed: u32,
    pub(super) index: usize,
    /// Of the sheet's numbers; zero for a built-in topic.
    pub(super) fingerprint: u32,
}

impl SheetCode {
    pub(super) const SEED_BITS: u32 = 20;
    pub(super) const FINGERPRINT_BITS: u32 = 15;

    /// `None` for a teacher's own sheet.
    pub fn topic(&self) -> Option<Topic> {
        self.topic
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

fn digit_of(letter: char) -> Option<u32> {
    let meant = TYPED.chars().zip(MEANT.chars()).find(|(typed, _)| *typed == letter).map_or(letter, |(_, meant)| meant);
    ALPHABET.find(meant).map(|index| index as u32)
}

impl fmt::Display for SheetCode {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let topic = topic_letters().find(|(_, topic)| *topic == self.topic).and_then(|(letter, _)| digit_of(letter));
        let fingerprint_length = if self.topic.is_none() { 3 } else { 0 };
        let fields = [
            (topic.unwrap_or_default(), 1),
            (self.level, 1),
            (self.edition, 1),
            (self.seed, 4),
            (self.index as u32, 2),
            (self.fingerprint, fingerprint_length),
            (0, 1),
        ];
        let spell = |(field, length): (u32, u32)| (0..length).rev().map(move |place| field >> (5 * place) & 31);
        let digits: Vec<u32> = fields.into_iter().flat_map(spell).collect();
        let checked = digits[..digits.len() - 1].iter().copied().chain([syndrome(&digits)]);
        for (place, digit) in checked.enumerate() {
            let hyphen = if matches!(place, 3 | 7 | 10) { "-" } else { "" };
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
        let digits =
            digits.filter(|digits| matches!(digits.len(), 10 | 13)).ok_or_else(|| refuse("error-code-form"))?;
        if syndrome(&digits) != 0 {
            return Err(refuse("error-code-check"));
        }
        let topic = topic_letters().find(|&(letter, _)| digit_of(letter) == Some(digits[0]));
        let topic = topic.filter(|(_, topic)| topic.is_none() == (digits.len() == 13));
        let field = |digits: &[u32]| digits.iter().fold(0, |field, digit| field << 5 | digit);
        Ok(Self {
            topic: topic.ok_or_else(|| refuse("error-code-form"))?.1,
            level: digits[1],
            edition: digits[2],
            seed: field(&digits[3..7]),
            index: field(&digits[7..9]) as usize,
            fingerprint: field(&digits[9..digits.len() - 1]),
        })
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
