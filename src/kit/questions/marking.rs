//! Whether a pupil's answer is right, wrong or not understood.

use serde::Serialize;

use super::refutation::Refutation;
use super::typed::{MAX_CHARACTERS, Said};
use super::{Answer, Question};
use crate::exhibits::{Explanation, Json, json};
use crate::language::{Language, say};
use crate::{Error, Integer, Quantity, Result};

/// The verdict on a pupil's answer.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Mark {
    /// Whether it is one of the right answers.
    pub is_right: bool,
    /// The verdict in words, with what refutes a wrong answer.
    pub explanation: Explanation,
}

impl Json for Mark {
    fn to_json(&self) -> serde_json::Value {
        #[derive(Serialize)]
        struct Fields {
            right: bool,
            explanation: String,
        }
        json::of(&Fields { right: self.is_right, explanation: self.explanation.to_text(usize::MAX) })
    }
}

impl Question {
    /// Fails if the text cannot be read for certain.
    pub fn mark(&self, text: &str, language: Language) -> Result<Mark> {
        Integer::from(text.chars().count()).within(0, MAX_CHARACTERS, Quantity::AnswerLength)?;
        let (form, answers) = (self.form().instruction(language)?, self.answers()?);
        let unclear = |id, word: &str| Error::input(id, &[("answer", &text), ("word", &word), ("form", &form)]);
        let readings = self.readings(text).map_err(|word| match word {
            Some(word) => unclear("error-answer-word", &word),
            None => unclear("error-answer-form", ""),
        })?;
        let first_wrong = |claims: &[Answer]| {
            claims
                .iter()
                .find(|claim| answers.iter().all(|answer| self.in_order(answer) != self.in_order(claim)))
                .cloned()
        };
        let is_right = |said: &Said| matches!(said, Said::Answers(claims) if first_wrong(claims).is_none());
        let mut explanation = Explanation::default();
        explanation.answer(say!(language, if is_right(&readings[0]) { "mark-right" } else { "mark-wrong" })?);
        match &readings[0] {
            said if is_right(said) => return Ok(Mark { is_right: true, explanation }),
            _ if readings.iter().any(is_right) => return Err(unclear("error-answer-ambiguous", "")),
            Said::Exists if answers != [Answer::new()] => return Err(unclear("error-answer-form", "")),
            Said::Exists => {}
            Said::Answers(claims) => self.refute(
                &first_wrong(claims).unwrap_or_default(),
                &answers[0],
                &mut Refutation { text: &mut explanation, language },
            )?,
        }
        explanation.paragraph(say!(language, "mark-key", answer = self.key(language)?)?);
        Ok(Mark { is_right: false, explanation })
    }
}
