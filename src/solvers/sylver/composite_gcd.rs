//! Positions whose gcd is above 3: a search for a move to a position that can be proved lost.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::budget::Meter;
use super::direct::{self, Bookmark};
use super::members::Members;
use super::{Findings, Goal, Limit, Position, theorems};
use crate::Outcome;

const FIRST_MOVES: u32 = 16;
const MORE_MOVES: u32 = 6;
const FIRST_STEPS: u64 = 10_000;
/// Once the outcome is settled, other winning moves are sought for only so many more rounds.
const ROUNDS_AFTER_WIN: usize = 2;
/// If a theorem has settled it from the start, for so many in all, which take about a second.
const ROUNDS_AFTER_THEOREM: u32 = 7;

/// How far a search has got.
#[derive(Default, Serialize, Deserialize)]
pub struct Rounds {
    begun: u32,
    /// Of those, how many were begun with a winning move in hand.
    won: usize,
    /// The moves that this round has still to try, and those that it has left for the next.
    waiting: VecDeque<(u32, Bookmark)>,
    undecided: Vec<(u32, Bookmark)>,
}

impl Rounds {
    fn bytes(&self) -> usize {
        self.waiting.iter().chain(&self.undecided).map(|(_, bookmark)| bookmark.bytes()).sum()
    }

    /// Searches on after the first move that waits. It stays first if the whole search must stop.
    fn try_move(&mut self, position: &Position, findings: &mut Findings, meter: &mut Meter) -> Result<(), Limit> {
        let Some((number, mut bookmark)) = self.waiting.pop_front() else { return Ok(()) };
        let Ok(after) = position.after(number) else { return Ok(()) };
        // A smaller move leaves a smaller position, which is decided sooner, so it gets the greater share.
        let steps =
            FIRST_STEPS.saturating_mul(3_u64.saturating_pow(self.begun - 1)) / (1 + self.undecided.len() as u64);
        let (others, mut beyond) = (self.bytes(), Findings::default());
        let search = |meter: &mut Meter| match theorems::settle(&after) {
            Some(settled) => beyond = settled,
            None => direct::search(&after, Goal::OneMove, &mut bookmark, &mut beyond, meter),
        };
        let ended = meter.beside(others, |meter| meter.within(steps, search));
        match beyond.outcome() {
            (Outcome::Loss, basis) => findings.add([number], basis),
            (Outcome::Unknown, _) if ended.is_err() => self.waiting.push_front((number, bookmark)),
            (Outcome::Unknown, _) if beyond.stopped_by == Some(Limit::Steps) => {
                // The searches that wait must leave room for the one that runs.
                let has_room = others + bookmark.bytes() <= meter.memory() / 3;
                self.undecided.push((number, if has_room { bookmark } else { Bookmark::default() }));
            }
            _ => {}
        }
        ended
    }
}

/// Tries the moves in rounds, each with more moves and more steps for a move. The moves are endless, so the list is never
/// complete.
pub fn search(
    position: &Position,
    goal: Goal,
    rounds: &mut Rounds,
    findings: &mut Findings,
    meter: &mut Meter,
) -> Result<(), Limit> {
    loop {
        while !rounds.waiting.is_empty() {
            rounds.try_move(position, findings, meter)?;
        }
        let is_enough = goal == Goal::OneMove && findings.outcome().1.is_computed();
        let is_over = match findings.won_by {
            Some(_) => rounds.begun >= ROUNDS_AFTER_THEOREM,
            None => rounds.won >= ROUNDS_AFTER_WIN,
        };
        if is_enough || is_over {
            return Ok(());
        }
        if rounds.begun > 0 {
            Members::of(position)?;
        }
        meter.spend(1000)?;
        let last = FIRST_MOVES + MORE_MOVES * rounds.begun;
        let new_moves = if rounds.begun == 0 { 2 } else { last - MORE_MOVES + 1 }..=last;
        rounds.waiting = std::mem::take(&mut rounds.undecided).into();
        let new_moves =
            new_moves.filter(|&number| position.after(number).is_ok_and(|after| could_be_proved_lost(&after)));
        rounds.waiting.extend(new_moves.map(|number| (number, Bookmark::default())));
        rounds.won += usize::from(!findings.moves.is_empty());
        rounds.begun += 1;
    }
}

fn could_be_proved_lost(position: &Position) -> bool {
    let has_ender = position.ender().is_some_and(|ender| ender > 1);
    !has_ender && (direct::applies(position) || theorems::settle(position).is_some())
}
