//! A number as a product of primes.

use std::sync::LazyLock;

use regex::Regex;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::bare;
use crate::exhibits::notation::product_of_powers;
use crate::kit::questions::{Answer, Ask, Form, Given, Refutation, tell};
use crate::language::Language;
use crate::solvers::primes::{factors, is_prime};
use crate::text::pattern;
use crate::{Integer, Result};

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Factorisation {
    number: Given,
}

impl Ask for Factorisation {
    fn name() -> &'static str {
        "factorisation"
    }

    fn answers(&self) -> Result<Vec<Answer>> {
        Ok(vec![factors(&Integer::from(self.number).at_least(2, crate::Quantity::Factored)?)?])
    }

    fn form(&self) -> Form {
        Form::Own("form-product")
    }

    fn refute(&self, given: &[Integer], _: &[Integer], why: &mut Refutation) -> Result<()> {
        let product = given.iter().fold(Integer::ONE, |product, factor| product * factor);
        match given.iter().find(|factor| is_prime(factor) == Some(false)) {
            Some(factor) if product == self.number => tell!(why, "mark-factor-not-prime", number = factor),
            _ => tell!(why, "mark-other-total", total = product, amount = Integer::from(self.number)),
        }
    }

    fn word(&self, answer: &[Integer], language: Language) -> Result<String> {
        Ok(product_of_powers(answer, language))
    }

    fn spelt(&self, answer: &[Integer]) -> Option<Vec<String>> {
        let power =
            |same: &[Integer]| if same.len() > 1 { format!("{}^{}", same[0], same.len()) } else { same[0].to_string() };
        let forms: [Vec<String>; 2] =
            [answer.iter().map(Integer::to_string).collect(), answer.chunk_by(PartialEq::eq).map(power).collect()];
        Some(
            forms.iter().flat_map(|form| ["*", " * ", "·", " · ", "×", "x", "х"].map(|sign| form.join(sign))).collect(),
        )
    }

    fn read_whole(&self, text: &str) -> Option<Vec<Answer>> {
        static POWER: LazyLock<Regex> =
            pattern!(r"^\s*([1-9][0-9]{0,17})\s*(?:\^\s*([1-9][0-9]?)|([⁰¹²³⁴-⁹]{1,2}))?\s*$");
        static BETWEEN: LazyLock<Regex> = pattern!(r"[*·•×⋅∙xх;]|,\s");
        let is_number = |side: &&str| side.trim() == self.number.to_string();
        let sides: Vec<&str> = bare(text).split('=').collect();
        let product = match sides[..] {
            [only] => Some(only),
            [number, product] | [product, number] if is_number(&number) => Some(product),
            _ => None,
        };
        let power = |text: &str| {
            let found = POWER.captures(text)?;
            let times =
                found.get(2).or(found.get(3)).map_or(Ok(1), |times| String::from_iter(times.as_str().nfkc()).parse());
            Some(vec![found[1].parse::<Integer>().ok()?; times.ok()?])
        };
        let powers: Option<Vec<Answer>> = product.and_then(|product| BETWEEN.split(product).map(power).collect());
        let mut factors = powers.unwrap_or_default().concat();
        factors.sort();
        Some(Vec::from_iter((1..=crate::kit::questions::MOST_LISTED).contains(&factors.len()).then_some(factors)))
    }
}
