//! What its problems can ask, how each answer is read, and why a wrong one is wrong.

use serde::{Deserialize, Serialize};

use super::exhibits;
use crate::frobenius::Coins;
use crate::kit::questions::claims::{Bearing, Claim};
use crate::kit::questions::{
    Answer, Ask, Check, Command, Form, Given, Refutation, integers, one, spaced, tell, unanswerable,
};
use crate::solvers::primes::is_prime;
use crate::subjects::frobenius::exhibits::way_to_make;
use crate::subjects::frobenius::questions as as_coins;
use crate::subjects::frobenius::questions::{first_stray, payment};
use crate::sylver::{Basis, Position};
use crate::{Integer, Outcome, Quantity, Result};

pub const CHECKS: &[Check] = &[
    Check::of::<LegalMoves>(),
    Check::of::<RulesOut>(),
    Check::of::<WinningMove>(),
    Check::of::<Ender>(),
    Check::of::<LongestGame>(),
    Check::of::<PrimeReply>(),
];

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct LegalMoves {
    pub named: Vec<Given>,
}

impl Ask for LegalMoves {
    fn name() -> &'static str {
        "sylver-legal-moves"
    }

    fn answers(&self) -> Result<Vec<Answer>> {
        as_coins::gaps(&self.named)
    }

    fn form(&self) -> Form {
        Form::Set
    }

    fn command(&self) -> Result<Option<Command>> {
        as_coins::solved(&self.named)
    }

    fn refute(&self, given: &[Integer], right: &[Integer], why: &mut Refutation) -> Result<()> {
        match first_stray(given, right) {
            Some(number) if right.contains(number) => tell!(why, "mark-legal-missed", number = number),
            stray => stray.map_or(Ok(()), |number| illegal(why, &self.named, number)),
        }
    }
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct RulesOut {
    pub named: Vec<Given>,
    pub number: Given,
}

impl Ask for RulesOut {
    fn name() -> &'static str {
        "sylver-rules-out"
    }

    fn answers(&self) -> Result<Vec<Answer>> {
        Ok(vec![Position::new(&self.named)?.rules_out(self.number)?])
    }

    fn form(&self) -> Form {
        Form::Set
    }

    fn refute(&self, given: &[Integer], right: &[Integer], why: &mut Refutation) -> Result<()> {
        let (named, number) = (&self.named[..], self.number);
        let all = [named, &[number]].concat();
        match given.iter().find(|&other| !right.contains(other)) {
            Some(other) if *other == number => tell!(why, "mark-named-itself", number = other),
            Some(other) if !Position::new(named)?.is_legal(other) => illegal(why, named, other),
            Some(other) => tell!(why, "mark-still-legal", number = other, named = Integer::from(number)),
            None => {
                right.iter().find(|&other| !given.contains(other)).map_or(Ok(()), |other| illegal(why, &all, other))
            }
        }
    }
}

/// A winning move in a finite position, if there is one.
#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct WinningMove {
    pub named: Vec<Given>,
}

impl Ask for WinningMove {
    fn name() -> &'static str {
        "sylver-move"
    }

    fn answers(&self) -> Result<Vec<Answer>> {
        let verdict = exhibits::solve(&Position::new(&self.named)?);
        verdict.complete.then(|| verdict.moves.into_iter().flat_map(one).collect()).ok_or_else(unanswerable)
    }

    fn form(&self) -> Form {
        Form::NumberOrNone
    }

    fn command(&self) -> Result<Option<Command>> {
        solved(&self.named)
    }

    fn refute(&self, given: &[Integer], _: &[Integer], why: &mut Refutation) -> Result<()> {
        let [number] = given else { return tell!(why, "mark-move-missed") };
        sylver_move(why, &self.named, number)
    }

    fn refute_existence(&self, why: &mut Refutation) -> Result<()> {
        const MOST_LISTED_MOVES: usize = 12;
        let position = Position::new(&self.named)?;
        let moves: Vec<Integer> = position.legal_moves().skip(1).take(MOST_LISTED_MOVES + 1).collect();
        if !(1..=MOST_LISTED_MOVES).contains(&moves.len()) {
            return why.show(&exhibits::solve(&position));
        }
        let answered = |number: &Integer| {
            let reply = exhibits::solve(&position.after(number)?).moves.into_iter().next().ok_or_else(unanswerable)?;
            Ok(format!("{number}\u{a0}→\u{a0}{reply}"))
        };
        tell!(
            why,
            "mark-each-move-answered",
            replies = moves.iter().map(answered).collect::<Result<Vec<_>>>()?.join("; ")
        )
    }

    fn is_of_move(&self) -> bool {
        true
    }

    fn read(&self, claims: &[Claim], _: bool) -> Option<Vec<Answer>> {
        choices(claims)
    }
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Ender {
    pub named: Vec<Given>,
}

impl Ask for Ender {
    fn name() -> &'static str {
        "sylver-ender"
    }

    fn answers(&self) -> Result<Vec<Answer>> {
        Ok(Position::new(&self.named)?.ender().map(one).unwrap_or_default())
    }

    fn form(&self) -> Form {
        Form::NumberOrNone
    }

    fn command(&self) -> Result<Option<Command>> {
        solved(&self.named)
    }

    fn refute(&self, given: &[Integer], right: &[Integer], why: &mut Refutation) -> Result<()> {
        let [number] = given else { return tell!(why, "sylver-ender", ender = right[0]) };
        let position = Position::new(&self.named)?;
        if !position.is_legal(number) {
            return illegal(why, &self.named, number);
        }
        let mut sparing =
            position.legal_moves().filter(|other| position.after(other).is_ok_and(|after| after.is_legal(number)));
        sparing.next().map_or(Ok(()), |other| tell!(why, "mark-still-legal", number = number, named = other))
    }
}

/// The most moves that can still be made, the naming of 1 included.
#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct LongestGame {
    pub named: Vec<Given>,
}

impl Ask for LongestGame {
    fn name() -> &'static str {
        "sylver-longest-game"
    }

    fn answers(&self) -> Result<Vec<Answer>> {
        as_coins::gap_count(&Coins::new(&self.named)?).map(one)
    }

    fn command(&self) -> Result<Option<Command>> {
        as_coins::solved(&self.named)
    }

    fn bearing(&self, claim: &Claim) -> Option<Bearing> {
        matches!(claim, Claim::Greatest).then_some(Bearing::Idle)
    }
}

/// A prime that beats an opening from 4 up.
#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct PrimeReply {
    pub opening: Given,
}

impl Ask for PrimeReply {
    fn name() -> &'static str {
        "sylver-prime-reply"
    }

    fn answers(&self) -> Result<Vec<Answer>> {
        let opening = Integer::from(self.opening).within(4, 1_000_000, Quantity::NamedNumber)?;
        let verdict = exhibits::solve(&Position::new([opening])?);
        // Any other prime leaves a position with an ender, or loses to 2 or 3.
        let is_by_theorem = verdict.basis == Basis::Hutchings;
        is_by_theorem.then(|| verdict.cited_moves.into_iter().flat_map(one).collect()).ok_or_else(unanswerable)
    }

    fn form(&self) -> Form {
        Form::NumberOrNone
    }

    fn command(&self) -> Result<Option<Command>> {
        solved(&[self.opening])
    }

    fn refute(&self, given: &[Integer], _: &[Integer], why: &mut Refutation) -> Result<()> {
        let [number] = given else { return Ok(()) };
        match is_prime(number) {
            Some(true) if *number > 3 && *number != self.opening => {
                tell!(why, "mark-leaves-ender", number = number, opening = Integer::from(self.opening))
            }
            Some(true) => sylver_move(why, &[self.opening], number),
            _ => tell!(why, "mark-not-prime", number = number),
        }
    }

    fn is_of_move(&self) -> bool {
        true
    }

    fn read(&self, claims: &[Claim], _: bool) -> Option<Vec<Answer>> {
        choices(claims)
    }
}

fn solved(named: &[Given]) -> Result<Option<Command>> {
    Command::of(format!("sylver {}", spaced(named)), exhibits::solve(&Position::new(named)?))
}

/// Each number is a move of its own.
fn choices(claims: &[Claim]) -> Option<Vec<Answer>> {
    let [Claim::Numbers(choices)] = claims else { return None };
    Some(choices.iter().map(|number| vec![number.clone()]).collect())
}

fn illegal(why: &mut Refutation, named: &[Given], number: &Integer) -> Result<()> {
    if *number < 1 {
        return payment(why, named, number);
    }
    if integers(named).contains(number) {
        return tell!(why, "mark-named-already", number = number);
    }
    let sum = way_to_make(&Coins::new(named)?, number, why.language)?.unwrap_or_default();
    tell!(why, "mark-illegal", named = why.language.list(named), number = number, sum = sum)
}

fn sylver_move(why: &mut Refutation, named: &[Given], number: &Integer) -> Result<()> {
    let Ok(after) = Position::new(named)?.after(number) else { return illegal(why, named, number) };
    let verdict = exhibits::solve(&after);
    match verdict.moves.first() {
        Some(reply) => tell!(why, "mark-sylver-reply", number = number, reply = reply),
        None if verdict.outcome == Outcome::Win => why.show(&verdict),
        None => Ok(()),
    }
}
