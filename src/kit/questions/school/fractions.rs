//! One number that need not be whole.

use std::sync::LazyLock;

use regex::Regex;
use serde::{Deserialize, Serialize};

use super::bare;
use super::rational::{Notation, Rational, printed};
use crate::kit::questions::claims::{self, Claim};
use crate::kit::questions::{Answer, Ask, Form, Refutation, tell};
use crate::language::Language;
use crate::text::pattern;
use crate::{Error, Integer, Result};

/// How an answer must be written, where that is the point of the problem.
#[derive(Clone, Copy, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
enum Demand {
    Reduced,
    Improper,
    Mixed,
    Decimal,
}

impl Demand {
    fn is_met(self, number: &Rational, notation: Notation) -> bool {
        match (self, notation) {
            (_, Notation::Whole) | (Self::Decimal, Notation::Decimal) | (Self::Mixed, Notation::Mixed { .. }) => true,
            (Self::Improper, Notation::Common { .. }) => true,
            (Self::Mixed, Notation::Common { .. }) => number.numerator.abs() < number.denominator,
            (Self::Reduced, Notation::Common { is_reduced } | Notation::Mixed { is_reduced }) => is_reduced,
            _ => false,
        }
    }
}

/// Any number equal to `value` is right, unless a `form` is named.
#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Fraction {
    value: Rational,
    #[serde(skip_serializing_if = "Option::is_none")]
    form: Option<Demand>,
}

impl Ask for Fraction {
    fn name() -> &'static str {
        "fraction"
    }

    fn answers(&self) -> Result<Vec<Answer>> {
        if matches!(self.form, Some(Demand::Decimal)) {
            ending(&self.value)?;
        }
        Ok(vec![Rational::answer([self.value.clone()])])
    }

    fn form(&self) -> Form {
        Form::Own(match self.form {
            None => "form-fraction",
            Some(Demand::Reduced) => "form-reduced",
            Some(Demand::Improper) => "form-improper",
            Some(Demand::Mixed) => "form-mixed",
            Some(Demand::Decimal) => "form-decimal",
        })
    }

    fn refute(&self, given: &[Integer], right: &[Integer], why: &mut Refutation) -> Result<()> {
        if given.starts_with(right) {
            tell!(why, "mark-other-form", form = self.form().instruction(why.language)?)
        } else {
            Ok(())
        }
    }

    fn word(&self, answer: &[Integer], language: Language) -> Result<String> {
        let number = &Rational::all_in(answer)[0];
        let typed = match self.form {
            Some(Demand::Mixed) => number.mixed(),
            Some(Demand::Decimal) => number.decimal().unwrap_or_else(|| number.common()),
            None | Some(Demand::Reduced | Demand::Improper) => number.common(),
        };
        let number = printed(&typed, language);
        if answer.len() > 2 { crate::language::say!(language, "key-other-form", answer = number) } else { Ok(number) }
    }

    fn listed(&self, answer: &[Integer]) -> Vec<String> {
        Rational::all_in(answer).iter().map(Rational::common).collect()
    }

    fn spelt(&self, _: &[Integer]) -> Option<Vec<String>> {
        let is_right = |text: &String| self.read_whole(text).is_some_and(|answers| answers[0].len() == 2);
        Some(spellings(&self.value).into_iter().filter(is_right).collect())
    }

    /// A number in the wrong form has a third place, so that it equals no key.
    fn read_whole(&self, text: &str) -> Option<Vec<Answer>> {
        let (number, notation) = read_number(text)?;
        let is_amiss = number == self.value && self.form.is_some_and(|demand| !demand.is_met(&number, notation));
        Some(vec![Rational::answer([number]).into_iter().chain(is_amiss.then_some(Integer::ZERO)).collect()])
    }

    fn read(&self, claims: &[Claim], _: bool) -> Option<Vec<Answer>> {
        read_in_words(claims)
    }
}

/// The same, with the key as a decimal.
#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Decimal {
    value: Rational,
}

impl Ask for Decimal {
    fn name() -> &'static str {
        "decimal"
    }

    fn answers(&self) -> Result<Vec<Answer>> {
        ending(&self.value).map(|_| vec![Rational::answer([self.value.clone()])])
    }

    fn form(&self) -> Form {
        Form::Own("form-decimal")
    }

    fn word(&self, answer: &[Integer], language: Language) -> Result<String> {
        Ok(printed(&self.listed(answer).concat(), language))
    }

    fn listed(&self, answer: &[Integer]) -> Vec<String> {
        Rational::all_in(answer).iter().map(|number| number.decimal().unwrap_or_else(|| number.common())).collect()
    }

    fn spelt(&self, _: &[Integer]) -> Option<Vec<String>> {
        Some(spellings(&self.value))
    }

    fn read_whole(&self, text: &str) -> Option<Vec<Answer>> {
        read_number(text).map(|(number, _)| vec![Rational::answer([number])])
    }

    fn read(&self, claims: &[Claim], _: bool) -> Option<Vec<Answer>> {
        read_in_words(claims)
    }
}

fn ending(number: &Rational) -> Result<String> {
    number.decimal().ok_or_else(|| Error::input("error-endless-decimal", &[("value", &number.common())]))
}

fn spellings(number: &Rational) -> Vec<String> {
    let decimals = number.decimal().into_iter().flat_map(|decimal| [decimal.replace('.', ","), decimal]);
    [number.common(), number.mixed()].into_iter().chain(decimals).collect()
}

pub fn read_number(text: &str) -> Option<(Rational, Notation)> {
    static UNKNOWN: LazyLock<Regex> = pattern!(r"^\p{L}\s*=");
    // In "6/8 = 3/4" the last is the answer, if all are equal.
    let text = UNKNOWN.replace(bare(text), "");
    let mut chain = text.split('=').map(Rational::read).collect::<Option<Vec<_>>>()?;
    chain.pop().filter(|(last, _)| chain.iter().all(|(number, _)| number == last))
}

fn read_in_words(claims: &[Claim]) -> Option<Vec<Answer>> {
    claims::in_form(Form::Number, claims).map(|whole| vec![Rational::answer(whole.into_iter().map(Rational::whole))])
}
