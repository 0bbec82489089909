//! Which method a position gets.

use super::budget::{Meter, UNWATCHED};
use super::members::Members;
use super::sieve::{Sifted, Task};
use super::{Basis, Budget, Findings, Goal, Limit, Position, Verdict, Watcher, composite_gcd, prime_gcd, theorems};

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
        search(self, Goal::AllMoves, &mut Meter::start(budget, watcher)).into_verdict(self)
    }
}

pub fn search(position: &Position, goal: Goal, meter: &mut Meter) -> Findings {
    if let Some(findings) = theorems::settle(position) {
        return findings;
    }
    if position.is_finite() {
        return sift_finite(position, goal, meter).0;
    }
    let mut findings = Findings::default();
    let ended = match *position.coins().gcd() <= 3 {
        true => Members::of(position).and_then(|root| prime_gcd::search(&root, goal, &mut findings, meter)),
        false => composite_gcd::search(position, search, &mut findings, meter),
    };
    Findings { stopped_by: ended.err(), ..findings }
}

/// Also gives the root and its lost positions, if the sieve ran to its goal.
pub fn sift_finite(position: &Position, goal: Goal, meter: &mut Meter) -> (Findings, Option<(Members, Sifted)>) {
    let won_by = position.ender().filter(|ender| *ender > 1).map(|_| Basis::Ender);
    let mut findings = Findings { won_by, stopped_by: Some(Limit::Size), ..Findings::default() };
    let Ok(root) = Members::of(position) else { return (findings, None) };
    let sifted = Task { root: &root, horizon: 0, goal }.sift(meter);
    findings.add(&sifted.moves, Basis::Search);
    findings.stopped_by = sifted.stopped_by;
    let is_whole = sifted.stopped_by.is_none() && (goal == Goal::AllMoves || sifted.moves.is_empty());
    findings.complete = is_whole.then_some(Basis::Search);
    (findings, sifted.stopped_by.is_none().then_some((root, sifted)))
}
