//! What its problems can ask, how each answer is read, and why a wrong one is wrong.

use serde::{Deserialize, Serialize};

use crate::exhibits::notation::sum_of_coins;
use crate::frobenius::Coins;
use crate::kit::questions::claims::{Bearing, Claim, Heap, value};
use crate::kit::questions::{
    Answer, Ask, Check, Command, Form, Given, MOST_LISTED, Refutation, integers, one, spaced, tell, unanswerable,
};
use crate::language::Language;
use crate::{Error, Integer, Quantity, Result};

pub const CHECKS: &[Check] = &[
    Check::of::<WayCount>(),
    Check::of::<Payment>(),
    Check::of::<Gaps>(),
    Check::of::<LargestGap>(),
    Check::of::<GapCount>(),
];

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct WayCount {
    pub coins: Vec<Given>,
    pub amount: Given,
}

impl Ask for WayCount {
    fn name() -> &'static str {
        "way-count"
    }

    fn answers(&self) -> Result<Vec<Answer>> {
        Coins::new(&self.coins)?.pay(self.amount)?.way_count().map(one).ok_or_else(unanswerable)
    }

    fn command(&self) -> Result<Option<Command>> {
        paid(&self.coins, self.amount)
    }

    fn refute(&self, _: &[Integer], _: &[Integer], why: &mut Refutation) -> Result<()> {
        payment(why, &self.coins, &self.amount.into())
    }
}

/// A count for each coin, if the amount can be made.
#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Payment {
    pub coins: Vec<Given>,
    pub amount: Given,
}

impl Ask for Payment {
    fn name() -> &'static str {
        "payment"
    }

    fn answers(&self) -> Result<Vec<Answer>> {
        let payment = Coins::new(&self.coins)?.pay(self.amount)?;
        payment.way_count().ok_or_else(unanswerable)?.within(0, MOST_LISTED, Quantity::AnswerLength)?;
        Ok(payment.ways()?.collect())
    }

    fn form(&self) -> Form {
        Form::Counts
    }

    fn command(&self) -> Result<Option<Command>> {
        paid(&self.coins, self.amount)
    }

    fn refute(&self, given: &[Integer], _: &[Integer], why: &mut Refutation) -> Result<()> {
        if given.is_empty() || given.iter().any(|count| *count < 0) {
            return payment(why, &self.coins, &self.amount.into());
        }
        let total: Integer = given.iter().zip(&self.coins).map(|(count, coin)| count * coin).sum();
        tell!(why, "mark-other-total", total = total, amount = Integer::from(self.amount))
    }

    fn word(&self, counts: &[Integer], language: Language) -> Result<String> {
        Ok(sum_of_coins(counts, &integers(&self.coins), language))
    }

    fn bearing(&self, claim: &Claim) -> Option<Bearing> {
        match claim {
            Claim::Makeable(amounts, verdict) if *amounts == [self.amount] => Some(Bearing::Verdict(*verdict)),
            _ => None,
        }
    }

    fn read(&self, claims: &[Claim], is_less_usual: bool) -> Option<Vec<Answer>> {
        counts(&integers(&self.coins), &self.amount.into(), claims, is_less_usual).map(|counts| vec![counts])
    }
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Gaps {
    pub coins: Vec<Given>,
}

impl Ask for Gaps {
    fn name() -> &'static str {
        "gaps"
    }

    fn answers(&self) -> Result<Vec<Answer>> {
        gaps(&self.coins)
    }

    fn form(&self) -> Form {
        Form::Set
    }

    fn command(&self) -> Result<Option<Command>> {
        solved(&self.coins)
    }

    fn refute(&self, given: &[Integer], right: &[Integer], why: &mut Refutation) -> Result<()> {
        first_stray(given, right).map_or(Ok(()), |number| payment(why, &self.coins, number))
    }

    fn bearing(&self, claim: &Claim) -> Option<Bearing> {
        bearing_on_gaps(claim)
    }
}

/// The largest multiple of the gcd that cannot be made.
#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct LargestGap {
    pub coins: Vec<Given>,
}

impl Ask for LargestGap {
    fn name() -> &'static str {
        "largest-gap"
    }

    fn answers(&self) -> Result<Vec<Answer>> {
        Ok(one(Coins::new(&self.coins)?.largest_missing_multiple()))
    }

    fn command(&self) -> Result<Option<Command>> {
        solved(&self.coins)
    }

    fn refute(&self, given: &[Integer], right: &[Integer], why: &mut Refutation) -> Result<()> {
        let [amount] = given else { return Ok(()) };
        let coins = Coins::new(&self.coins)?;
        if amount % coins.gcd() != 0 {
            return tell!(why, "mark-not-a-multiple", amount = amount, gcd = coins.gcd());
        }
        payment(why, &self.coins, if coins.can_make(amount) { amount } else { &right[0] })
    }

    fn bearing(&self, claim: &Claim) -> Option<Bearing> {
        if matches!(claim, Claim::Greatest) { Some(Bearing::Idle) } else { bearing_on_gaps(claim) }
    }
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct GapCount {
    pub coins: Vec<Given>,
}

impl Ask for GapCount {
    fn name() -> &'static str {
        "gap-count"
    }

    fn answers(&self) -> Result<Vec<Answer>> {
        gap_count(&Coins::new(&self.coins)?).map(one)
    }

    fn command(&self) -> Result<Option<Command>> {
        solved(&self.coins)
    }
}

pub fn solved(coins: &[Given]) -> Result<Option<Command>> {
    Command::of(format!("frobenius {}", spaced(coins)), Coins::new(coins)?)
}

fn paid(coins: &[Given], amount: Given) -> Result<Option<Command>> {
    Command::of(format!("frobenius {} --amount {amount}", spaced(coins)), Coins::new(coins)?.pay(amount)?)
}

pub fn gaps(coins: &[Given]) -> Result<Vec<Answer>> {
    let coins = Coins::new(coins)?;
    gap_count(&coins)?.within(0, MOST_LISTED, Quantity::AnswerLength)?;
    Ok(vec![coins.gaps().collect()])
}

pub fn gap_count(coins: &Coins) -> Result<Integer> {
    coins.genus().ok_or_else(|| Error::input("error-no-frobenius", &[("gcd", coins.gcd())]))
}

/// "11 cannot be made" names a gap.
fn bearing_on_gaps(claim: &Claim) -> Option<Bearing> {
    let Claim::Makeable(amounts, can) = claim else { return None };
    Some(if *can { Bearing::Nonsense } else { Bearing::Detail(Claim::Numbers(amounts.clone())) })
}

/// The first number given that is not right, or else the first that was left out.
pub fn first_stray<'a>(given: &'a [Integer], right: &'a [Integer]) -> Option<&'a Integer> {
    given.iter().find(|number| !right.contains(number)).or(right.iter().find(|number| !given.contains(number)))
}

pub fn payment(why: &mut Refutation, coins: &[Given], amount: &Integer) -> Result<()> {
    if *amount < 1 {
        tell!(why, "mark-not-positive", number = amount)
    } else {
        why.show(&Coins::new(coins)?.pay(amount)?)
    }
}

/// The count of each coin, from `4 + 4 + 3 · 5`, "2 по 4 и 3 по 5" or the counts themselves.
fn counts(coins: &[Integer], amount: &Integer, claims: &[Claim], prefers_coins: bool) -> Option<Answer> {
    let mut terms: Vec<Vec<Integer>> = Vec::new();
    for claim in claims {
        match claim {
            Claim::Numbers(numbers) if claims.len() == 1 && numbers.len() == coins.len() && !prefers_coins => {
                return Some(numbers.clone());
            }
            Claim::Numbers(numbers) if claims.len() == 1 => terms.extend(numbers.iter().map(|coin| vec![coin.clone()])),
            Claim::Coins(count, coin) if coins.contains(coin) => terms.push(vec![count.clone(), coin.clone()]),
            // "5-тен 4".
            Claim::Take(Heap::Either(coin), count) if coins.contains(coin) => {
                terms.push(vec![count.clone(), coin.clone()])
            }
            Claim::Sums(sides) => {
                let is_of_coins =
                    |side: &&Vec<Vec<Integer>>| side.iter().all(|term| term.iter().any(|own| coins.contains(own)));
                let sum = sides.iter().filter(is_of_coins).max_by_key(|side| side.iter().flatten().count())?;
                sides
                    .iter()
                    .all(|side| side == sum || value(side) == *amount)
                    .then(|| terms.extend(sum.iter().cloned()))?;
            }
            _ => return None,
        }
    }
    let mut counts = vec![Integer::ZERO; coins.len()];
    let place = |coin: &Integer| coins.iter().position(|value| value == coin);
    for term in &terms {
        match &term[..] {
            [nothing] if *nothing == 0 => {}
            [coin] => counts[place(coin)?] += 1,
            [count, coin] if place(coin).is_some() => counts[place(coin)?] += count,
            [coin, count] => counts[place(coin)?] += count,
            _ => return None,
        }
    }
    Some(counts)
}
