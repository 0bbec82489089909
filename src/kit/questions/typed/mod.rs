//! Answers as pupils type them. Every word and sign must belong to a phrase, and all the phrases must agree.

mod lexicon;
mod phrases;
mod tokens;

use tokens::Reading;

use super::claims::{Bearing, Claim};
use super::{Answer, Form, Question};

pub const MAX_CHARACTERS: usize = 20_000;

/// One way to read an answer.
#[derive(PartialEq)]
pub enum Said {
    /// That each of these is right.
    Answers(Vec<Answer>),
    /// That there is such a move or way, and no more.
    Exists,
}

impl Question {
    /// What the text may mean, the likeliest first. `Err` has the word that is not known, if that is the trouble.
    pub(super) fn readings(&self, text: &str) -> Result<Vec<Said>, Option<String>> {
        let is_one_number = matches!(self.form(), Form::Number | Form::NumberOrNone);
        let (mut readings, mut fault) = (Vec::new(), None);
        for (joins_groups, swaps_dashes) in [(is_one_number, false), (!is_one_number, false), (is_one_number, true)] {
            match tokens::read(text, self.words(), Reading { joins_groups, swaps_dashes }) {
                // A dash alone is the school's sign for "none".
                Ok(tokens) if matches!(tokens.symbols.as_str(), "-" | "~") => readings.push(self.denied()),
                Ok(tokens) if let Some(answers) = phrases::read(&tokens) => readings
                    .extend([false, true].into_iter().filter_map(|is_less_usual| self.said(&answers, is_less_usual))),
                Ok(_) => {}
                Err(word) => fault = fault.or(word),
            }
        }
        if readings.is_empty() { Err(fault) } else { Ok(readings) }
    }

    fn denied(&self) -> Said {
        Said::Answers(vec![self.denial()])
    }

    /// Whether it may have several right answers, of which a pupil may name more than one.
    fn has_choice(&self) -> bool {
        self.form() == Form::Counts || (self.is_of_move() && self.form() != Form::Sequence)
    }

    fn said(&self, alternatives: &[Vec<Claim>], is_less_usual: bool) -> Option<Said> {
        if let [claims] = alternatives {
            return self.said_by(claims, is_less_usual);
        }
        // In "взять 1 или 3" the verb is of both.
        let is_of_takes =
            alternatives.iter().any(|claims| claims.last().is_some_and(|last| matches!(last, Claim::Taken(_))));
        let with_verb = |claim: &Claim| match claim {
            Claim::Numbers(takes) if is_of_takes => Claim::Taken(takes.clone()),
            other => other.clone(),
        };
        let answers =
            |claims: &Vec<Claim>| match self.said_by(&Vec::from_iter(claims.iter().map(with_verb)), is_less_usual)? {
                Said::Answers(answers) if self.has_choice() => Some(answers),
                _ => None,
            };
        Some(Said::Answers(alternatives.iter().map(answers).collect::<Option<Vec<_>>>()?.concat()))
    }

    fn said_by(&self, claims: &[Claim], is_less_usual: bool) -> Option<Said> {
        let (mut verdicts, mut details, mut may_deny) = (Vec::new(), Vec::new(), false);
        for claim in claims {
            match self.bearing(claim).unwrap_or_else(|| self.common_bearing(claim)) {
                Bearing::Idle => {}
                Bearing::Verdict(verdict) => verdicts.push(verdict),
                Bearing::DenialIfAlone => may_deny = true,
                Bearing::Detail(detail) => details.push(detail),
                Bearing::Nonsense => return None,
            }
        }
        match (verdicts.contains(&true), verdicts.contains(&false), details.is_empty()) {
            (_, false, false) => self.read(&details, is_less_usual).map(Said::Answers),
            (true, false, true) => Some(Said::Exists).filter(|_| !may_deny),
            (false, is_denied, true) if is_denied || may_deny => Some(self.denied()),
            _ => None,
        }
    }

    fn common_bearing(&self, claim: &Claim) -> Bearing {
        match claim {
            Claim::Exists(verdict) => Bearing::Verdict(*verdict),
            Claim::Wins(verdict) if self.is_of_move() => Bearing::Verdict(*verdict),
            Claim::Makeable(amounts, true) if amounts.is_empty() => Bearing::Verdict(true),
            // "Останется 13 орехов".
            Claim::Left(numbers) if self.form() == Form::Number => Bearing::Detail(Claim::Numbers(numbers.clone())),
            other => Bearing::Detail(other.clone()),
        }
    }
}
