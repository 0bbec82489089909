//! Positions with gcd 2 or 3: the sieve up to an ever wider horizon and then, for gcd 2, the automaton.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::budget::Meter;
use super::lattice::{Lattice, Node};
use super::members::Members;
use super::periodic::{Run, share_of_small_moves, try_small_moves};
use super::sieve::{Sifted, Task};
use super::{Basis, Findings, Goal, Limit};
use crate::Outcome;

const FIRST_HORIZON: u32 = 15;
/// Beside a sifting of so many steps, the moves that look promising are worth trying on their own.
const COSTLY: u64 = 20_000_000;
/// The automaton takes over once its first batch costs no more than so many times all the sifting so far.
const PATIENCE: u64 = 12;
/// A sifting of more steps, some twenty seconds, is paused now and then to see whether the automaton should take over.
const LONG: u64 = 2_000_000_000;
/// With gcd 2 the sieve leaves one part in so many of the memory, in which the automaton's blocks can be listed.
const SPARE_PARTS: usize = 16;

/// How far a search has got.
#[derive(Default, Serialize, Deserialize)]
pub struct Stage {
    horizon: u32,
    /// The sifting up to that horizon, as far as it went.
    pub sifted: Option<Sifted>,
    /// The steps of this sifting, of the one before, and of all.
    cost: u64,
    last_cost: u64,
    spent: u64,
    /// The moves that are known to lose.
    answered: BTreeSet<u32>,
    pub run: Option<Run>,
}

impl Stage {
    /// Sifts on, and gives the result once the horizon is reached. With gcd 2 a long sifting may give way to the automaton,
    /// since one horizon may cost ten times the last, and so does one that has filled the memory.
    fn sift(&mut self, task: Task, findings: &mut Findings, meter: &mut Meter) -> Result<Option<&Sifted>, Limit> {
        let (start, has_automaton) = (meter.steps(), task.root.gcd() == 2);
        let (steps, spare) = match has_automaton {
            true => (LONG.max(2 * (self.spent + self.cost)), meter.memory() / SPARE_PARTS),
            false => (u64::MAX, 0),
        };
        let (mut stopped_by, mut held) = (None, 0);
        let ended = meter.within(steps, |meter| {
            let further = meter.beside(spare, |meter| task.resume(self.sifted.take(), meter));
            let sifted = self.sifted.insert(further);
            findings.add(&sifted.moves, Basis::Search);
            (stopped_by, held) = (sifted.stopped_by, sifted.bytes());
        });
        self.cost += meter.steps() - start;
        let Some(limit) = stopped_by else { return Ok(self.sifted.as_ref()) };
        ended?;
        if has_automaton && matches!(limit, Limit::Steps | Limit::Memory) {
            let steps = PATIENCE * (self.spent + self.cost);
            self.run = match meter.beside(held, |meter| Run::whole(task.root, steps, meter)) {
                Err(Limit::Memory) => None,
                listed => listed?,
            };
        }
        match self.run {
            Some(_) => self.sifted = None,
            None if limit == Limit::Steps => {}
            None => return Err(limit),
        }
        Ok(None)
    }
}

/// Ends when the goal is met.
pub fn search(
    root: &Members,
    goal: Goal,
    stage: &mut Stage,
    findings: &mut Findings,
    meter: &mut Meter,
) -> Result<(), Limit> {
    loop {
        if let Some(run) = &mut stage.run {
            return run.go(root, goal, findings, meter).map(drop);
        }
        let horizon = stage.horizon.max(FIRST_HORIZON);
        let Some(sifted) = stage.sift(Task { root, horizon, goal }, findings, meter)? else { continue };
        if findings.meets(goal) {
            return Ok(());
        }
        let lattice = Lattice::new(root, sifted.open.clone(), horizon, meter)?;
        if lattice.conclude(u64::from(horizon) + 1, goal, findings) {
            return Ok(());
        }
        stage.answered.extend(stage.sifted.iter().flat_map(Sifted::answered));
        let open = stage.sifted.take().map(|sifted| sifted.open).unwrap_or_default();
        let cost = std::mem::take(&mut stage.cost);
        // Each sifting starts afresh, so its cost should be some times that of the last, and no more.
        let is_steep = cost > COSTLY / 10 && cost > 3 * stage.last_cost;
        stage.horizon = horizon + if is_steep { horizon / 4 } else { horizon };
        (stage.last_cost, stage.spent) = (cost, stage.spent + cost);
        let share = share_of_small_moves(root, cost);
        let steps = (PATIENCE * stage.spent).max(2 * share);
        stage.run = match root.gcd() {
            2 if lattice.root().is_explored => Run::after_sieve(&lattice, (horizon, open), steps, meter)?,
            2 => Run::whole(root, steps, meter)?,
            _ => None,
        };
        if findings.moves.is_empty() {
            match root.gcd() {
                // Beside the automaton for all the moves, one for the smallest costs next to nothing.
                2 if stage.run.is_some() => try_small_moves(root, &mut stage.answered, share / 16, findings, meter)?,
                2 if cost > COSTLY / 10 => try_small_moves(root, &mut stage.answered, share, findings, meter)?,
                3 if cost > COSTLY => try_moves_alone(&lattice, cost, findings, meter)?,
                _ => {}
            }
            if findings.meets(goal) {
                return Ok(());
            }
        }
    }
}

/// A move may lead to a position that is far smaller than the root, and can be proved lost long before the root's
/// horizon would reach that far.
fn try_moves_alone(lattice: &Lattice, steps: u64, findings: &mut Findings, meter: &mut Meter) -> Result<(), Limit> {
    let is_promising = |child: &Node| {
        child.outcome == Outcome::Unknown && 2 * child.members.last_gap() <= lattice.root().members.last_gap()
    };
    let promising: Vec<_> = lattice.moves_of(lattice.root()).filter(|(_, child)| is_promising(child)).collect();
    for (number, child) in &promising {
        let mut beyond = Findings::default();
        let share = 2 * steps / promising.len() as u64;
        // Whatever stopped it, short of the whole budget, the root's own search may still do better.
        meter.within(share, |meter| {
            search(&child.members, Goal::OneMove, &mut Stage::default(), &mut beyond, meter).ok()
        })?;
        if let (Outcome::Loss, basis) = beyond.outcome() {
            findings.add([number], basis);
            break;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::super::budget::UNWATCHED;
    use super::super::{Budget, Position};
    use super::*;

    #[test]
    fn a_sifting_that_fills_the_memory_gives_way_to_the_automaton_if_there_is_room_to_list_it() {
        let position = Position::new([12, 26]).unwrap();
        let root = Members::of(&position).unwrap();
        let meter = |bytes| Meter::start(Budget::steps(u64::MAX).with_memory(bytes), UNWATCHED);
        let listed = Run::whole(&root, u64::MAX, &mut meter(usize::MAX)).unwrap().unwrap().automaton.bytes();
        let (mut stage, mut findings) = (Stage { horizon: 2001, spent: LONG, ..Stage::default() }, Findings::default());
        let mut go_on =
            |stage: &mut Stage, bytes| search(&root, Goal::AllMoves, stage, &mut findings, &mut meter(bytes));

        assert_eq!(go_on(&mut stage, 4 * listed), Err(Limit::Memory));
        assert!(stage.run.is_none() && stage.sifted.is_some());
        assert_eq!(go_on(&mut stage, 2 * SPARE_PARTS * listed), Ok(()));
        assert!(stage.run.is_some() && stage.sifted.is_none());
        let (verdict, expected) = (findings.verdict(&position), position.solve(Budget::steps(u64::MAX)));
        assert!(verdict.complete && !verdict.moves.is_empty());
        assert_eq!(verdict.moves, expected.moves);
    }
}
