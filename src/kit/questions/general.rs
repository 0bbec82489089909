//! The questions that belong to no subject.

use serde::{Deserialize, Serialize};

use super::claims::{self, Bearing, Claim, Words};
use super::{Answer, Ask, Form, Given, Question, Refutation, one, tell};
use crate::{Integer, Result};

/// A number that the description works out itself.
#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Number {
    value: Given,
}

impl Ask for Number {
    fn name() -> &'static str {
        "number"
    }

    fn answers(&self) -> Result<Vec<Answer>> {
        Ok(one(self.value.into()))
    }

    /// With three places, the point may part the thousands.
    fn read_whole(&self, text: &str) -> Option<Vec<Answer>> {
        let (whole, places) = text.trim().split_once([',', '.'])?;
        let whole: Integer = whole.replace('−', "-").parse().ok().filter(|_| ["0", "00"].contains(&places))?;
        Some(one(whole))
    }

    fn bearing(&self, claim: &Claim) -> Option<Bearing> {
        matches!(claim, Claim::Greatest | Claim::Least).then_some(Bearing::Idle)
    }
}

/// The answers to several questions in turn, each of which is one number.
#[derive(Serialize)]
pub struct Each {
    questions: Vec<Question>,
}

impl Each {
    pub fn of(questions: impl IntoIterator<Item = Question>) -> Question {
        Self { questions: questions.into_iter().collect() }.into()
    }
}

impl Ask for Each {
    fn name() -> &'static str {
        "each"
    }

    fn answers(&self) -> Result<Vec<Answer>> {
        let numbers = self.questions.iter().map(|question| Ok(question.answers()?.concat()));
        Ok(vec![numbers.collect::<Result<Vec<_>>>()?.concat()])
    }

    fn form(&self) -> Form {
        Form::Sequence
    }

    fn refute(&self, given: &[Integer], right: &[Integer], why: &mut Refutation) -> Result<()> {
        let Some(place) = given.iter().zip(right).position(|(given, right)| given != right) else { return Ok(()) };
        tell!(why, "mark-slip", number = place + 1)?;
        self.questions[place].refute(&given[place..=place], &right[place..=place], why)
    }

    fn words(&self) -> Words {
        self.questions.first().map_or(Words::NONE, |question| question.words())
    }

    fn read(&self, claims: &[Claim], _: bool) -> Option<Vec<Answer>> {
        claims::sequence(claims, self.questions.len()).map(|answer| vec![answer])
    }
}
