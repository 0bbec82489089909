//! Answers as pupils write them.

use super::{Answer, Question, integers};
use crate::language::{Language, numbers, say};
use crate::{Error, Integer, Result};

/// Ways to say that there is no such move, way or number.
const DENIALS: &str = "нет нельзя никак невозможно второй проигрышная жоқ болмайды емес құралмайды екінші жеңіліс no none \
    impossible cannot second lost";

const ONE_NUMBER: &str = "form-number";

impl Question {
    /// Whether the order of an answer's numbers is of no account.
    pub(super) fn is_unordered(&self) -> bool {
        matches!(self, Self::Gaps { .. } | Self::SylverLegalMoves { .. } | Self::SylverRulesOut { .. })
    }

    /// Whether a pupil may name several winning moves where one was asked for.
    pub(super) fn is_choice_of_move(&self) -> bool {
        matches!(self, Self::TakeMove { .. } | Self::SylverMove { .. } | Self::SylverPrimeReply { .. })
    }

    /// The id of the message that says how to write an answer.
    fn form(&self) -> &'static str {
        match self {
            Self::NimMove { .. } | Self::WythoffMove { .. } => "form-position",
            Self::Payment { .. } => "form-counts",
            Self::NimTakes { .. } | Self::Each { .. } | Self::Equation { .. } => "form-sequence",
            Self::TakeMove { .. } | Self::SylverMove { .. } | Self::SylverEnder { .. } => "form-number-or-none",
            _ if self.is_unordered() => "form-set",
            _ => ONE_NUMBER,
        }
    }

    pub fn answer_form(&self, language: Language) -> Result<String> {
        say!(language, self.form())
    }

    /// Whether the answer is always one number.
    pub fn wants_number(&self) -> bool {
        self.form() == ONE_NUMBER
    }

    /// The texts that count as right where an answer can only be compared letter by letter.
    pub fn spellings(&self) -> Result<Vec<String>> {
        let mut spellings = Vec::new();
        for answer in self.answers()? {
            let numbers: Vec<String> = answer.iter().map(Integer::to_string).collect();
            match numbers.len() {
                0 => spellings.extend(["нет", "жоқ"].map(str::to_owned)),
                1 => spellings.extend(numbers),
                _ => spellings.extend([", ", ",", " ", "; ", ";"].map(|separator| numbers.join(separator))),
            }
        }
        Ok(spellings)
    }

    pub(super) fn read(&self, text: &str, language: Language) -> Result<Answer> {
        let plain = text.to_lowercase().replace(['–', '—', '−'], "-").replace("->", "→");
        let mut words = plain.split(|letter: char| !letter.is_alphabetic());
        let is_denial =
            plain.trim() == "-" || words.any(|word| DENIALS.split_whitespace().any(|denial| denial == word));
        if is_denial && !plain.contains(|letter: char| letter.is_ascii_digit()) {
            return Ok(Vec::new());
        }
        let form = self.answer_form(language)?;
        self.numbers_in(&plain).ok_or_else(|| Error::input("error-answer-form", &[("answer", &text), ("form", &form)]))
    }

    fn numbers_in(&self, text: &str) -> Option<Answer> {
        // Words, as in "да, 4 и 7" or "318 орехов", say nothing more than the numbers.
        let bare = text.replace(|letter: char| letter.is_alphabetic() || "=:()".contains(letter), " ");
        let bare = bare.trim_end_matches(['.', ' ']);
        let list = |length: usize| numbers::list(bare).ok().filter(|numbers| numbers.len() == length);
        match self {
            Self::NimMove { heaps, .. } => match bare.split_once('→') {
                Some((from, to)) => {
                    let (mut heaps, from) = (integers(heaps), from.trim().parse::<Integer>().ok()?);
                    *heaps.iter_mut().find(|heap| **heap == from)? = to.trim().parse().ok()?;
                    Some(heaps)
                }
                None => numbers::list(bare).ok(),
            },
            Self::Payment { coins, .. } if text.contains(TIMES) || text.contains(['+', '=']) => {
                counts_in_sum(text.split('=').max_by_key(|side| side.trim().len())?, &integers(coins))
            }
            Self::Payment { coins, .. } => list(coins.len()),
            Self::WythoffMove { .. } => list(2),
            Self::NimTakes { heaps } => list(heaps.len()),
            Self::Each { questions } => list(questions.len()),
            Self::Equation { .. } => {
                let starts_with_y = text.trim_start().starts_with(['y', 'у']);
                list(2).map(|pair| if starts_with_y { pair.into_iter().rev().collect() } else { pair })
            }
            _ if self.is_unordered() => numbers_and_ranges(bare),
            _ if self.is_choice_of_move() => numbers::list(bare).ok(),
            _ => {
                let groups: Vec<&str> = bare.trim_matches([',', ' ']).split_whitespace().collect();
                groups
                    .iter()
                    .skip(1)
                    .all(|group| group.len() == 3)
                    .then(|| Some(vec![groups.concat().parse().ok()?]))?
            }
        }
    }
}

const TIMES: [char; 5] = ['*', '·', '×', 'x', 'х'];

/// Reads `1-3, 6, 7`.
fn numbers_and_ranges(text: &str) -> Option<Answer> {
    let mut all = Vec::new();
    for item in text.split([',', ';', ' ', '{', '}']).filter(|item| !item.is_empty()) {
        match item
            .split_once('-')
            .and_then(|(from, to)| Some(from.parse::<u32>().ok()?..=to.parse().ok().filter(|&to| to < 10_000)?))
        {
            Some(range) => all.extend(range.map(Integer::from)),
            None => all.push(item.parse().ok()?),
        }
    }
    (!all.is_empty()).then_some(all)
}

/// The count of each coin in a sum such as `4 + 4 + 3 · 5`.
fn counts_in_sum(text: &str, coins: &[Integer]) -> Option<Answer> {
    let mut counts = vec![Integer::ZERO; coins.len()];
    for term in text.split('+') {
        let factors: Option<Vec<Integer>> = term.split(TIMES).map(|factor| factor.trim().parse().ok()).collect();
        let place = |coin: &Integer| coins.iter().position(|value| value == coin);
        match factors?.as_slice() {
            [coin] => counts[place(coin)?] += 1,
            [count, coin] if place(coin).is_some() => counts[place(coin)?] += count,
            [coin, count] => counts[place(coin)?] += count,
            _ => return None,
        }
    }
    Some(counts)
}
