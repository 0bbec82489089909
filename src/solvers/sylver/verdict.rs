//! Who wins a position, and what that claim rests on.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Limit, Position};
use crate::{Error, Integer, Outcome, Result};

/// What a verdict rests on, from the most direct to the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Basis {
    /// The rules: 1 has been named, so the player to move has already won.
    Rules,
    /// Computed by exact search.
    Search,
    /// Computed by exact search of the moves that the Quiet End Theorem leaves, which are finitely many.
    QuietEnd,
    /// Computed by exact search of the odd moves until their pattern repeats, by the Periodicity Theorem.
    Period,
    /// The theorem that a position with an ender above 1 is won. It names no move.
    Ender,
    /// Cited: R. L. Hutchings's theorem that a prime from 5 up is a winning opening.
    Hutchings,
    /// Cited: {8, 12} is lost, as *Winning Ways* by E. Berlekamp, J. H. Conway and R. Guy proves.
    WinningWays,
    /// Nothing: the outcome is unknown.
    None,
}

impl Basis {
    /// Whether the verdict was computed here, as opposed to resting on a theorem alone or being unknown.
    pub fn is_computed(self) -> bool {
        matches!(self, Self::Rules | Self::Search | Self::QuietEnd | Self::Period)
    }
}

/// What is known of a position.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verdict {
    /// The position judged.
    pub position: Position,
    /// The result for the player to move.
    pub outcome: Outcome,
    /// The winning moves found, ascending.
    pub moves: Vec<Integer>,
    /// Those of them that rest on a cited result.
    pub cited_moves: Vec<Integer>,
    /// Whether there are no other winning moves.
    pub complete: bool,
    /// What the outcome rests on.
    pub basis: Basis,
    /// What cut the search short, if anything did.
    pub stopped_by: Option<Limit>,
}

/// When a search may stop.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Goal {
    AllMoves,
    /// As soon as the outcome is known.
    OneMove,
}

/// What a search has proved so far.
#[derive(Default)]
pub(super) struct Findings {
    /// The winning moves, with what each rests on.
    pub moves: BTreeMap<Integer, Basis>,
    /// Why there are no others, if that is known.
    pub complete: Option<Basis>,
    /// A theorem by which there is a winning move, found or not.
    pub won_by: Option<Basis>,
    pub stopped_by: Option<Limit>,
}

impl Findings {
    pub fn lost(basis: Basis) -> Self {
        Self { complete: Some(basis), ..Self::default() }
    }

    pub fn add(&mut self, moves: impl IntoIterator<Item = impl Into<Integer>>, basis: Basis) {
        self.moves.extend(moves.into_iter().map(|number| (number.into(), basis)));
    }

    pub fn meets(&self, goal: Goal) -> bool {
        self.complete.is_some() || (goal == Goal::OneMove && !self.moves.is_empty())
    }

    /// A win rests on the move that takes the least on trust. One by Hutchings's theorem stays so, however far the search got.
    pub fn outcome(&self) -> (Outcome, Basis) {
        let by_move = self.moves.values().copied().min_by_key(|&basis| basis as u8);
        match (self.won_by.filter(|&basis| basis == Basis::Hutchings).or(by_move).or(self.won_by), self.complete) {
            (Some(basis), _) => (Outcome::Win, basis),
            (None, Some(basis)) => (Outcome::Loss, basis),
            (None, None) => (Outcome::Unknown, Basis::None),
        }
    }

    pub fn verdict(&self, position: &Position) -> Verdict {
        let (outcome, basis) = self.outcome();
        let cited = self.moves.iter().filter(|(_, basis)| !basis.is_computed());
        Verdict {
            position: position.clone(),
            outcome,
            cited_moves: cited.map(|(number, _)| number.clone()).collect(),
            moves: self.moves.keys().cloned().collect(),
            complete: self.complete.is_some(),
            basis,
            stopped_by: self.stopped_by,
        }
    }
}

impl Verdict {
    /// The least of the winning moves that were found. The error says why there is none.
    pub fn winning_move(&self) -> Result<Integer> {
        let id = if self.outcome == Outcome::Loss { "error-position-lost" } else { "error-no-move-found" };
        let named = || Vec::from_iter(self.position.named().iter().map(Integer::to_string)).join(", ");
        self.moves.first().cloned().ok_or_else(|| Error::input(id, &[("position", &named())]))
    }
}
