//! Positions that a method decides directly: those with gcd up to 3.

use serde::{Deserialize, Serialize};

use super::budget::Meter;
use super::members::Members;
use super::{Findings, Goal, Position, finite, prime_gcd};

/// How far a search has got. A position has only one of the two.
#[derive(Default, Serialize, Deserialize)]
pub struct Bookmark {
    pub finite: finite::Stage,
    pub prime: prime_gcd::Stage,
}

impl Bookmark {
    pub fn bytes(&self) -> usize {
        let trees = self.finite.sifted.iter().chain(&self.prime.sifted).map(|sifted| sifted.tree.bytes());
        trees.chain(self.prime.run.iter().map(|run| run.automaton.bytes())).sum()
    }
}

pub fn applies(position: &Position) -> bool {
    *position.coins().gcd() <= 3
}

pub fn search(position: &Position, goal: Goal, bookmark: &mut Bookmark, findings: &mut Findings, meter: &mut Meter) {
    let ended = match position.is_finite() {
        true => finite::search(position, goal, &mut bookmark.finite, findings, meter),
        false => {
            Members::of(position).and_then(|root| prime_gcd::search(&root, goal, &mut bookmark.prime, findings, meter))
        }
    };
    findings.stopped_by = ended.err();
}
