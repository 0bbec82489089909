//! Primality and factors, never claimed beyond what is proved.

use crate::Integer;

/// With these bases the Miller–Rabin test is a proof below [`PROVED_BELOW`] (J. Sorenson and J. Webster, 2015).
const BASES: [u32; 13] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41];
const PROVED_BELOW: u128 = 3_317_044_064_679_887_385_961_981;
const TRIAL_DIVISORS_BELOW: u32 = 1 << 16;
/// Larger numbers are not tested: one test would take seconds.
const MAX_TESTED_BITS: usize = 1024;
const RHO_STEPS: usize = 1 << 17;

/// Whether `number` is prime; `None` if that is not proved either way.
pub fn is_prime(number: &Integer) -> Option<bool> {
    if *number < 2 {
        return Some(false);
    }
    if let Some(base) = BASES.into_iter().find(|&base| number % base == 0) {
        return Some(*number == base);
    }
    if number.bit_len() > MAX_TESTED_BITS {
        return None;
    }
    if BASES.into_iter().any(|base| proves_composite(base, number)) {
        return Some(false);
    }
    (*number < PROVED_BELOW).then_some(true)
}

/// The distinct prime factors of a positive number that bounded work finds, ascending.
pub fn known_prime_factors(number: &Integer) -> Vec<Integer> {
    let mut primes = Vec::new();
    let mut rest = number.clone();
    for divisor in 2..TRIAL_DIVISORS_BELOW {
        if rest < divisor * divisor {
            break;
        }
        if &rest % divisor == 0 {
            primes.push(divisor.into());
            rest = without_factor(rest, divisor);
        }
    }
    let mut unfactored = vec![rest];
    while let Some(part) = unfactored.pop() {
        match is_prime(&part) {
            Some(true) => primes.push(part),
            Some(false) if part > 1 && part.bit_len() <= 128 => {
                if let Some(factor) = (1..=3).find_map(|shift| rho_factor(&part, shift)) {
                    unfactored.extend([part / &factor, factor]);
                }
            }
            _ => {}
        }
    }
    primes.sort();
    primes.dedup();
    primes
}

/// The prime factors of a number from 1 to 10¹², ascending, each as often as it divides.
#[cfg(feature = "portable")]
pub fn factors(number: &Integer) -> crate::Result<Vec<Integer>> {
    const LARGEST: u64 = 1_000_000_000_000;
    let number = number.clone().at_least(1, crate::Quantity::Factored)?;
    let too_large =
        || crate::Error::TooLarge { quantity: crate::Quantity::Factored, value: number.clone(), most: LARGEST.into() };
    let mut rest = number.to_i64().map(i64::unsigned_abs).filter(|&rest| rest <= LARGEST).ok_or_else(too_large)?;
    let (mut factors, mut divisor) = (Vec::new(), 2);
    while divisor * divisor <= rest {
        if rest.is_multiple_of(divisor) {
            factors.push(divisor.into());
            rest /= divisor;
        } else {
            divisor += 1;
        }
    }
    factors.extend((rest > 1).then(|| rest.into()));
    Ok(factors)
}

/// A positive `number`, divided by `factor` as often as it goes.
pub fn without_factor(mut number: Integer, factor: u32) -> Integer {
    while &number % factor == 0 {
        number = number / factor;
    }
    number
}

/// One round of the Miller–Rabin test on an odd number.
fn proves_composite(base: u32, number: &Integer) -> bool {
    let minus_one = number - 1;
    let twos = (0..).take_while(|&exponent| !minus_one.bit(exponent)).count();
    let mut power = Integer::ONE;
    for exponent in (twos..minus_one.bit_len()).rev() {
        power = power.pow(2) * if minus_one.bit(exponent) { base } else { 1 } % number;
    }
    let mut squares = std::iter::successors(Some(power.clone()), |power| Some(power.pow(2) % number)).take(twos);
    power != 1 && !squares.any(|square| square == minus_one)
}

/// A proper factor of a composite number, by Pollard's rho on x² + `shift`.
fn rho_factor(number: &Integer, shift: u32) -> Option<Integer> {
    let step = |x: &Integer| (x.pow(2) + shift) % number;
    let (mut slow, mut fast) = (Integer::from(2), Integer::from(2));
    for _ in 0..RHO_STEPS {
        (slow, fast) = (step(&slow), step(&step(&fast)));
        let factor = number.gcd(&fast - &slow);
        if factor != 1 {
            return (factor != *number).then_some(factor);
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_trial_division() {
        let prime = |n: u32| n >= 2 && (2..n).all(|divisor| !n.is_multiple_of(divisor));
        for n in 1..3000_u32 {
            assert_eq!(is_prime(&n.into()), Some(prime(n)), "{n}");
            let factors: Vec<u32> = (2..=n).filter(|&p| n.is_multiple_of(p) && prime(p)).collect();
            assert_eq!(known_prime_factors(&n.into()), factors, "{n}");
        }
    }

    #[test]
    fn pseudoprimes_are_not_called_prime() {
        assert_eq!(is_prime(&3_825_123_056_546_413_051_u64.into()), Some(false));
        assert_eq!(is_prime(&PROVED_BELOW.into()), None);
    }

    #[test]
    fn splits_a_product_of_large_primes() {
        let product = Integer::from(1_000_000_007) * 998_244_353;
        assert_eq!(known_prime_factors(&product), [998_244_353, 1_000_000_007]);
    }
}
