//! Sylver coinage: players take turns to name a positive integer that is not a sum of non-negative multiples of those
//! already named. Whoever names 1 loses.
//!
//! ```
//! use esep::Outcome;
//! use esep::sylver::{Basis, Budget, Position};
//!
//! let verdict = Position::new([5, 7])?.solve(Budget::default());
//! assert_eq!(verdict.moves, [8]);
//! assert_eq!(verdict.basis, Basis::Search);
//! assert_eq!(Position::new([16])?.solve(Budget::default()).outcome, Outcome::Unknown);
//! # Ok::<(), esep::Error>(())
//! ```

mod automaton;
mod certificate;
mod composite_gcd;
mod direct;
mod finite;
mod kunz;
mod lattice;
mod lost_tree;
mod members;
mod periodic;
#[cfg(test)]
mod plain_search;
mod prime_gcd;
mod replies;
#[cfg(feature = "portable")]
mod saved;
mod search;
mod sieve;
#[cfg(feature = "portable")]
mod strategy;
#[cfg(test)]
mod tests;
mod theorems;
mod tree;
mod verdict;
mod verifier;

use super::budget;
pub use budget::{Budget, Limit, Progress, Watcher};
pub use certificate::Certificate;
pub use replies::Replies;
pub use search::Search;
pub use tree::{Branch, Tree};
pub use verdict::{Basis, Verdict};
use verdict::{Findings, Goal};
pub use verifier::{Verified, verify, verify_within};

use crate::frobenius::Coins;
use crate::{Error, Integer, Quantity, Result};

/// The numbers named so far.
///
/// ```
/// let position = esep::sylver::Position::new([4, 5])?;
/// assert!(position.is_finite() && !position.is_legal(9));
/// assert!(position.legal_moves().eq([1, 2, 3, 6, 7, 11]));
/// assert_eq!(position.named(), position.coins().values());
/// # Ok::<(), esep::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    coins: Coins,
}

impl Position {
    /// The most legal moves that [`Position::rules_out`] goes through.
    pub const MAX_LISTED_MOVES: usize = 100_000;

    /// The position after at least one positive number. Order does not matter, nor does a number that the others make.
    ///
    /// The limits of [`Coins::new`] apply.
    pub fn new(named: impl IntoIterator<Item = impl Into<Integer>>) -> Result<Self> {
        let checked = named.into_iter().map(|number| number.into().at_least(1, Quantity::NamedNumber));
        Ok(Self { coins: Coins::new(checked.collect::<Result<Vec<_>>>()?)? })
    }

    /// The numbers as they were given.
    pub fn named(&self) -> &[Integer] {
        self.coins.values()
    }

    /// The same numbers as a coin problem, whose gaps are the legal moves.
    pub fn coins(&self) -> &Coins {
        &self.coins
    }

    /// Whether only finitely many moves are left, which is when the gcd is 1.
    pub fn is_finite(&self) -> bool {
        *self.coins.gcd() == 1
    }

    /// Whether the number may be named now. That includes 1, which loses.
    pub fn is_legal(&self, number: impl Into<Integer>) -> bool {
        let number = number.into();
        number > 0 && !self.coins.can_make(number)
    }

    /// The legal moves, ascending and lazily. Endless unless the position is finite.
    pub fn legal_moves(&self) -> impl Iterator<Item = Integer> + use<> {
        self.coins.gaps()
    }

    /// The position after a move; fails if it is not legal.
    pub fn after(&self, number: impl Into<Integer>) -> Result<Self> {
        let number = number.into().at_least(1, Quantity::NamedNumber)?;
        if !self.is_legal(&number) {
            return Err(Error::IllegalSylverMove { number });
        }
        Self::new(self.named().iter().chain([&number]))
    }

    /// The other legal moves that naming `number` makes illegal, in a finite position.
    ///
    /// ```
    /// assert_eq!(esep::sylver::Position::new([4, 5])?.rules_out(3)?, [6, 7, 11]);
    /// # Ok::<(), esep::Error>(())
    /// ```
    pub fn rules_out(&self, number: impl Into<Integer>) -> Result<Vec<Integer>> {
        let number = number.into();
        self.move_count(Self::MAX_LISTED_MOVES)?;
        let after = self.after(&number)?;
        Ok(self.legal_moves().filter(|other| *other != number && !after.is_legal(other)).collect())
    }

    /// The move that every other move rules out, if there is one. It is always the largest.
    ///
    /// Takes constant time: there is an ender exactly when the legal moves number ⌊largest / 2⌋ + 1.
    ///
    /// ```
    /// use esep::sylver::Position;
    ///
    /// assert_eq!(Position::new([4, 5])?.ender(), Some(11.into()));
    /// assert_eq!(Position::new([4, 5, 11])?.ender(), None);
    /// # Ok::<(), esep::Error>(())
    /// ```
    pub fn ender(&self) -> Option<Integer> {
        let (largest, moves) = (self.coins.frobenius()?, self.coins.genus()?);
        (moves == &largest / 2 + 1).then_some(largest)
    }

    /// The number of legal moves, if there are at most `most`.
    pub(crate) fn move_count(&self, most: usize) -> Result<usize> {
        let infinite = || Error::InfinitePosition { gcd: self.coins.gcd().clone() };
        self.coins.genus().ok_or_else(infinite)?.within(0, most, Quantity::LegalMoves)
    }
}
