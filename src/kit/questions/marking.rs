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
    /// A wrong answer as a key would have it, which is the same however it was typed.
    pub(crate) mistake: Option<String>,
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
    /// How to type the answer.
    pub fn instruction(&self, language: Language) -> Result<String> {
        let form = self.form().instruction(language)?;
        match self.winner(0, language)?.zip(self.winner(1, language)?) {
            Some((first, second)) => say!(language, "form-players", first = first, second = second, form = form),
            None => Ok(form),
        }
    }

    /// Fails if the text cannot be read for certain.
    pub fn mark(&self, text: &str, language: Language) -> Result<Mark> {
        Integer::from(text.chars().count()).within(0, MAX_CHARACTERS, Quantity::AnswerLength)?;
        let (form, answers) = (self.instruction(language)?, self.answers()?);
        let unclear = |id, word: &str| Error::input(id, &[("answer", &text), ("word", &word), ("form", &form)]);
        let plain = self.setting.plain(text)?;
        let readings = match self.read_whole(&plain) {
            // It may be a decimal with no zero before it.
            _ if plain.trim_start().strip_prefix([',', '.']).is_some_and(|rest| rest.starts_with(char::is_numeric)) => {
                Err(None)
            }
            Some(answers) if answers.is_empty() => Err(None),
            Some(answers) => Ok(answers.into_iter().map(|answer| Said::Answers(vec![answer])).collect()),
            None => self.readings(&plain),
        };
        let readings = readings.map_err(|word| match word {
            Some(word) => unclear("error-answer-word", &word),
            None => unclear("error-answer-form", ""),
        })?;
        // For each reading, its first wrong answer. "There is one" is never enough to be right.
        let mut mistakes = Vec::new();
        for said in &readings {
            mistakes.push(match said {
                Said::Answers(claims) => self.first_wrong(claims).map_err(|_| unclear("error-answer-form", ""))?,
                Said::Exists => Some(Answer::new()),
            });
        }
        let mut explanation = Explanation::default();
        let Some(wrong) = &mistakes[0] else {
            explanation.answer(say!(language, "mark-right")?);
            return Ok(Mark { is_right: true, explanation, mistake: None });
        };
        explanation.answer(say!(language, "mark-wrong")?);
        let mistake = match &readings[0] {
            _ if mistakes.contains(&None) => return Err(unclear("error-answer-ambiguous", "")),
            Said::Exists if answers != [Answer::new()] => return Err(unclear("error-answer-form", "")),
            Said::Exists => {
                self.refute_existence(&mut Refutation { text: &mut explanation, language })?;
                self.winner(0, language)?.map_or_else(|| say!(language, "key-some"), Ok)?
            }
            Said::Answers(_) => {
                self.refute(wrong, &answers[0], &mut Refutation { text: &mut explanation, language })?;
                let winner = self.winner(1, language)?.filter(|_| wrong.is_empty());
                winner.map_or_else(|| self.worded(wrong, language), Ok)?
            }
        };
        explanation.paragraph(say!(language, "mark-key", answer = self.key(language)?)?);
        Ok(Mark { is_right: false, explanation, mistake: Some(mistake) })
    }

    fn first_wrong(&self, claims: &[Answer]) -> Result<Option<Answer>> {
        let right: Vec<Answer> = self.answers()?.iter().map(|answer| self.in_order(answer)).collect();
        for claim in claims {
            if !right.contains(&self.in_order(claim)) && !self.accepts(claim)? {
                return Ok(Some(claim.clone()));
            }
        }
        Ok(None)
    }
}
