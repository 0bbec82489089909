//! Positions whose gcd is 4, 6, 8, 9 and so on: a search for a move to a position that can be proved lost.

use super::budget::Meter;
use super::members::Members;
use super::{Findings, Goal, Limit, Position, theorems};
use crate::Outcome;

/// Tries the moves in rounds, each with more moves and more steps for a move. The moves are endless, so the list is never
/// complete: it ends with the first round that computes a winning move. `solve` searches the position after a move.
pub fn search(
    position: &Position,
    solve: fn(&Position, Goal, &mut Meter) -> Findings,
    findings: &mut Findings,
    meter: &mut Meter,
) -> Result<(), Limit> {
    const FIRST_MOVES: u32 = 16;
    const MORE_MOVES: u32 = 6;
    const FIRST_STEPS: u64 = 10_000;
    /// A cited move settles the outcome, so a computed one is sought for only so many more rounds.
    const ROUNDS_AFTER_CITATION: usize = 2;
    let mut candidates: Vec<(u32, Position)> = Vec::new();
    let (mut new_moves, mut steps, mut rounds_won) = (2..=FIRST_MOVES, FIRST_STEPS, 0);
    loop {
        meter.spend(1000)?;
        let reachable = new_moves.clone().filter_map(|number| Some((number, position.after(number).ok()?)));
        candidates.extend(reachable.filter(|(_, after)| could_be_proved_lost(after)));
        let mut undecided = Vec::new();
        for (number, after) in candidates {
            let mut beyond = Findings::default();
            let ended = meter.within(steps, |meter| beyond = solve(&after, Goal::OneMove, meter));
            match beyond.outcome() {
                (Outcome::Loss, basis) => findings.add([number], basis),
                (Outcome::Unknown, _) if beyond.stopped_by == Some(Limit::Steps) => undecided.push((number, after)),
                _ => {}
            }
            ended?;
        }
        rounds_won += usize::from(!findings.moves.is_empty());
        if findings.outcome().1.is_computed() || rounds_won > ROUNDS_AFTER_CITATION {
            return Ok(());
        }
        Members::of(position)?;
        candidates = undecided;
        (new_moves, steps) = (new_moves.end() + 1..=new_moves.end() + MORE_MOVES, steps.saturating_mul(3));
    }
}

fn could_be_proved_lost(position: &Position) -> bool {
    let has_ender = position.ender().is_some_and(|ender| ender > 1);
    !has_ender && (*position.coins().gcd() <= 3 || theorems::settle(position).is_some())
}
