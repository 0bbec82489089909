//! Divisibility and fractions, for school problems.

use super::Registry;
use super::arguments::{Arguments, integer};
use crate::exhibits::notation::product_of_powers;
use crate::language::fractions::Exact;
use crate::solvers::primes::factors;
use crate::{Error, Integer, Quantity, Result};

pub fn register(registry: &mut Registry) {
    registry.value("gcd", |given| {
        Ok(given.integers("numbers")?.into_iter().fold(Integer::ZERO, |gcd, number| gcd.gcd(number)))
    });
    registry.value("lcm", |given| {
        let with = |lcm: Integer, number: Integer| &lcm * number.abs() / lcm.gcd(number).max(Integer::ONE);
        Ok(given.integers("numbers")?.into_iter().fold(Integer::ONE, with))
    });
    registry.value("factors", |given| factors(&given.integer("number")?));
    registry.value("is_prime", |given| {
        let number = given.integer("number")?;
        Ok(number > 1 && factors(&number)?.len() == 1)
    });
    registry.value("divisors", |given| Ok(divisors(&factors(&given.integer("number")?)?)));
    registry.value("remainder", |given| Ok(given.integer("number")?.rem_euclid(divisor(given)?)));
    registry.value("quotient", |given| Ok(given.integer("number")?.div_rem_euclid(divisor(given)?).0));

    registry.filter("factorised", |value, given| {
        Ok(product_of_powers(&factors(&integer(value)?.at_least(2, Quantity::Factored)?)?, given.language))
    });
    registry.filter("fraction", |value, given| {
        let number = value.as_f64().unwrap_or(f64::NAN);
        let exact = Exact::of(number.abs()).ok_or_else(|| Error::input("error-not-exact", &[("value", value)]))?;
        let Exact { numerator, denominator } = exact;
        let units = if given.flag("mixed")? { numerator / denominator } else { 0 };
        let sign = if number < 0.0 && numerator > 0 { "-" } else { "" };
        Ok(match (denominator, units) {
            (1, _) => format!("{sign}{numerator}"),
            (_, 0) => format!("{sign}\\frac{{{numerator}}}{{{denominator}}}"),
            _ => format!("{sign}{units}\\frac{{{}}}{{{denominator}}}", numerator % denominator),
        })
    });
}

fn divisor(given: &Arguments) -> Result<Integer> {
    given.integer("divisor")?.at_least(1, Quantity::Divisor)
}

fn divisors(factors: &[Integer]) -> Vec<Integer> {
    let with_powers = |divisors: Vec<Integer>, same: &[Integer]| {
        let powers = (0..=same.len()).map(|times| same[0].pow(times));
        powers.flat_map(|power| divisors.iter().map(move |divisor| divisor * &power)).collect()
    };
    let mut divisors = factors.chunk_by(PartialEq::eq).fold(vec![Integer::ONE], with_powers);
    divisors.sort();
    divisors
}
