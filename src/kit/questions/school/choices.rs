//! An answer that is one of a few.

use serde::{Deserialize, Serialize};

use super::bare;
use crate::kit::questions::{Answer, Ask, Form, one};
use crate::language::{Language, say};
use crate::text::is_among;
use crate::{Error, Integer, Result};

/// Tests in Kazakhstan letter their options in Latin, in both languages.
pub const OPTION_LETTERS: &str = "ABCDEFGH";

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct YesOrNo {
    value: bool,
}

/// The ways to say it, with the usual one first.
fn words(answer: &[Integer], language: Language) -> Result<Vec<String>> {
    let words = say!(language, if answer == [1] { "answer-yes" } else { "answer-no" })?;
    Ok(words.split("; ").map(str::to_owned).collect())
}

impl Ask for YesOrNo {
    fn name() -> &'static str {
        "yes-no"
    }

    fn answers(&self) -> Result<Vec<Answer>> {
        Ok(one(u32::from(self.value).into()))
    }

    fn form(&self) -> Form {
        Form::Own("form-yes-no")
    }

    fn word(&self, answer: &[Integer], language: Language) -> Result<String> {
        Ok(words(answer, language)?.remove(0))
    }

    fn listed(&self, answer: &[Integer]) -> Vec<String> {
        vec![if answer == [1] { "yes" } else { "no" }.to_owned()]
    }

    fn spelt(&self, answer: &[Integer]) -> Option<Vec<String>> {
        Some(Language::ALL.into_iter().flat_map(|language| words(answer, language)).flatten().collect())
    }

    /// "Можно" is no answer here: the question may have asked whether it cannot be done.
    fn read_whole(&self, text: &str) -> Option<Vec<Answer>> {
        let typed = bare(text).to_lowercase();
        let is_meant = |answer: &Answer| self.spelt(answer).is_some_and(|words| words.contains(&typed));
        Some([vec![Integer::ZERO], vec![Integer::ONE]].into_iter().filter(is_meant).collect())
    }
}

/// The places of all the right options, from 1.
#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Choice {
    right: Places,
    /// How many there are.
    options: usize,
}

#[derive(Deserialize, Serialize)]
#[serde(untagged, expecting = "expected usize")]
enum Places {
    One(usize),
    Several(Vec<usize>),
}

fn sorted(places: impl IntoIterator<Item = usize>) -> Answer {
    std::collections::BTreeSet::from_iter(places).into_iter().map(Integer::from).collect()
}

fn letters(answer: &[Integer]) -> Vec<String> {
    let letter = |place: &Integer| OPTION_LETTERS.chars().nth(place.to_usize()?.checked_sub(1)?);
    answer.iter().filter_map(letter).map(String::from).collect()
}

impl Ask for Choice {
    fn name() -> &'static str {
        "choice"
    }

    fn answers(&self) -> Result<Vec<Answer>> {
        let places = match &self.right {
            Places::One(place) => std::slice::from_ref(place),
            Places::Several(places) => places,
        };
        if places.is_empty() || places.iter().any(|place| !(1..=self.options).contains(place)) {
            return Err(Error::input("error-no-such-option", &[("count", &self.options)]));
        }
        Ok(vec![sorted(places.iter().copied())])
    }

    fn form(&self) -> Form {
        Form::Own(if matches!(self.right, Places::One(_)) { "form-choice" } else { "form-choices" })
    }

    fn word(&self, answer: &[Integer], _: Language) -> Result<String> {
        Ok(letters(answer).join(", "))
    }

    fn listed(&self, answer: &[Integer]) -> Vec<String> {
        letters(answer)
    }

    fn spelt(&self, answer: &[Integer]) -> Option<Vec<String>> {
        let lists = ["", " ", ",", ", "].map(|mark| letters(answer).join(mark));
        let in_cyrillic = |list: &String| list.replace('A', "А").replace('B', "В").replace('C', "С").replace('E', "Е");
        Some(lists.iter().flat_map(|list| [list.clone(), in_cyrillic(list), format!("{list})")]).collect())
    }

    /// A small "в" looks like no B, and is the third letter of its alphabet, so it is not read.
    fn read_whole(&self, text: &str) -> Option<Vec<Answer>> {
        let place = |letter: char| {
            let twin = "АаВСсЕе".chars().zip("AABCCEE".chars()).find(|(cyrillic, _)| *cyrillic == letter);
            let place = OPTION_LETTERS.find(twin.map_or(letter.to_ascii_uppercase(), |(_, latin)| latin))?;
            (place < self.options).then_some(place + 1)
        };
        let words = bare(text).split([' ', ',', ';', '(', ')']);
        let words = words.filter(|word| !is_among(&word.to_lowercase(), "и және and вариант нұсқа нұсқасы option"));
        let places: Option<Vec<usize>> = words.flat_map(str::chars).map(place).collect();
        Some(places.filter(|places| !places.is_empty()).map(sorted).into_iter().collect())
    }
}
