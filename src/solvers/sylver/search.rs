//! Which method a position gets.

use super::budget::{Meter, UNWATCHED};
use super::composite_gcd::{self, Rounds};
use super::direct::{self, Bookmark};
use super::members::Members;
use super::{Budget, Findings, Goal, Position, Verdict, Watcher, theorems};

impl Position {
    /// Who wins, and by which moves.
    ///
    /// A finite position is sifted for every winning move, in time that grows exponentially with the number of legal
    /// moves. One with gcd 2 is decided too, given the time. For a higher gcd there is no general method, and the search
    /// looks for a move to a position that it can prove lost. Whatever is not proved within the budget is reported as
    /// unknown or incomplete, never guessed.
    ///
    /// ```
    /// use esep::sylver::{Basis, Budget, Position};
    ///
    /// assert_eq!(Position::new([8, 30, 34])?.solve(Budget::default()).moves, [49337]);
    /// assert_eq!(Position::new([8, 10, 22])?.solve(Budget::default()).basis, Basis::Period);
    /// # Ok::<(), esep::Error>(())
    /// ```
    pub fn solve(&self, budget: Budget) -> Verdict {
        self.solve_watched(budget, UNWATCHED)
    }

    /// The same, with a watcher that can stop the search.
    ///
    /// ```
    /// use std::{ops::ControlFlow, time::Duration};
    /// use esep::sylver::{Budget, Position};
    ///
    /// let budget = Budget::time(Duration::from_secs(60)).with_memory(100 << 20);
    /// let verdict = Position::new([11, 13])?.solve_watched(budget, &|progress| {
    ///     if progress.memory > 50 << 20 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    /// });
    /// assert!(verdict.complete && verdict.basis.is_computed());
    /// # Ok::<(), esep::Error>(())
    /// ```
    pub fn solve_watched(&self, budget: Budget, watcher: Watcher) -> Verdict {
        Search::new(self.clone()).run(budget, watcher)
    }
}

/// A search that goes on from where it was stopped, so that it can run in pieces.
///
/// ```
/// use std::ops::ControlFlow;
/// use esep::sylver::{Budget, Position, Search};
///
/// let mut search = Search::new(Position::new([11, 13])?);
/// let mut piece = |steps| search.run(Budget::steps(steps), &|_| ControlFlow::Continue(()));
/// assert!(!piece(10_000).complete);
/// assert!(piece(10_000_000).complete);
/// # Ok::<(), esep::Error>(())
/// ```
pub struct Search {
    pub(super) position: Position,
    pub(super) findings: Findings,
    pub(super) bookmark: Bookmark,
    pub(super) rounds: Rounds,
}

impl Search {
    /// One that has not begun.
    pub fn new(position: Position) -> Self {
        Self { position, findings: Findings::default(), bookmark: Bookmark::default(), rounds: Rounds::default() }
    }

    /// The position that it decides.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Searches on, and gives all that is known by now. The part that is under way when it is stopped is lost: that is one move
    /// from the position or, in the automaton, one position beyond it.
    pub fn run(&mut self, budget: Budget, watcher: Watcher) -> Verdict {
        self.go(Goal::AllMoves, &mut Meter::start(budget, watcher))
    }

    pub(super) fn go(&mut self, goal: Goal, meter: &mut Meter) -> Verdict {
        let Self { position, findings, bookmark, rounds } = self;
        match theorems::settle(position) {
            None if direct::applies(position) => direct::search(position, goal, bookmark, findings, meter),
            None => findings.stopped_by = composite_gcd::search(position, goal, rounds, findings, meter).err(),
            Some(settled) if settled.meets(goal) || !is_small(position) => *findings = settled,
            Some(settled) => {
                findings.won_by = settled.won_by;
                findings.moves.extend(settled.moves);
                findings.stopped_by = composite_gcd::search(position, goal, rounds, findings, meter).err();
            }
        }
        findings.verdict(position)
    }
}

/// Whether other winning moves than those of a theorem are within reach.
fn is_small(position: &Position) -> bool {
    Members::of(position).is_ok_and(|members| members.modulus() <= 32)
}
