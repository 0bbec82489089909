//! Finite positions: the sieve, after a look at the moves that leave far smaller positions.

use serde::{Deserialize, Serialize};

use super::budget::Meter;
use super::members::Members;
use super::sieve::{Sifted, Task};
use super::{Basis, Findings, Goal, Limit, Position};

/// A position with fewer legal moves is sifted in seconds.
const MANY_MOVES: usize = 250;
/// With a greater smallest number, even the small positions beyond it are slow.
const QUICK_MODULUS: u32 = 32;
/// For all the moves that are tried alone: under a second.
const ALONE_STEPS: u64 = 60_000_000;

/// How far a search has got.
#[derive(Default, Serialize, Deserialize)]
pub struct Stage {
    /// How many moves were looked at alone, the most moves that one of them leaves, and the steps of all.
    tried: usize,
    most_moves: usize,
    spent: u64,
    pub sifted: Option<Sifted>,
}

/// Ends when the goal is met.
pub fn search(
    position: &Position,
    goal: Goal,
    stage: &mut Stage,
    findings: &mut Findings,
    meter: &mut Meter,
) -> Result<(), Limit> {
    findings.won_by = position.ender().filter(|ender| *ender > 1).map(|_| Basis::Ender);
    let root = &Members::of(position)?;
    let is_large = root.gap_count() >= MANY_MOVES && root.modulus() <= QUICK_MODULUS;
    if goal == Goal::AllMoves && stage.sifted.is_none() && is_large {
        try_moves_alone(root, stage, findings, meter)?;
    }
    let further = Task { root, horizon: 0, goal }.resume(stage.sifted.take(), meter);
    let Sifted { moves, stopped_by, .. } = stage.sifted.insert(further);
    findings.add(&*moves, Basis::Search);
    stopped_by.map_or(Ok(()), Err)?;
    findings.complete = (goal == Goal::AllMoves || moves.is_empty()).then_some(Basis::Search);
    Ok(())
}

/// The sieve takes the moves in ascending order, and so may never get to a winning one that is easy to prove: after 16, 40
/// and 83, the move 24 leaves three times as many moves as the winning 25.
fn try_moves_alone(root: &Members, stage: &mut Stage, findings: &mut Findings, meter: &mut Meter) -> Result<(), Limit> {
    for number in root.gaps().skip(1 + stage.tried) {
        if stage.spent >= ALONE_STEPS || !findings.moves.is_empty() {
            break;
        }
        let (child, start) = (&root.with(number), meter.steps());
        meter.spend(10 * root.least.len())?;
        if 2 * child.gap_count() <= stage.most_moves && !child.is_symmetric() {
            let task = Task { root: child, horizon: 0, goal: Goal::OneMove };
            let sifted = meter.within(ALONE_STEPS - stage.spent, |meter| task.resume(None, meter))?;
            let is_lost = sifted.stopped_by.is_none() && sifted.moves.is_empty();
            findings.add(is_lost.then_some(number), Basis::Search);
        }
        stage.most_moves = stage.most_moves.max(child.gap_count());
        (stage.tried, stage.spent) = (stage.tried + 1, stage.spent + meter.steps() - start);
    }
    Ok(())
}
