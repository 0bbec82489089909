//! Nim: players take turns to remove any number of coins from one heap.
//!
//! ```
//! use esep::nim::{Play, Position};
//!
//! let solution = Position::from([3, 9, 13]).solve(Play::Normal);
//! assert_eq!(solution.nim_sum, 7);
//! assert_eq!(solution.position.after(&solution.moves[0])?, Position::from([3, 9, 10]));
//! let position = Position::new([1, 2, 3])?;
//! assert_eq!((position.heaps().len(), position.nim_sum()), (3, 0.into()));
//! # Ok::<(), esep::Error>(())
//! ```

mod losing;

pub use losing::{count_losing, count_losing_with_total, losing_triples};

use crate::{Error, Integer, Outcome, Quantity, Result};

/// Who wins by taking the last coin.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Play {
    /// Whoever takes the last coin wins.
    #[default]
    Normal,
    /// Whoever takes the last coin loses.
    Misere,
}

/// Heaps of coins, in the order given.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    heaps: Vec<Integer>,
}

/// Taking coins from one heap.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// The heap's index, from 0.
    pub heap: usize,
    /// How many coins to take.
    pub take: Integer,
}

/// One power of two in the heaps' binary expansions.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Column {
    /// The power of two.
    pub power: Integer,
    /// For each heap, whether the power occurs in it.
    pub occurs: Vec<bool>,
    /// Whether it occurs an odd number of times, and so belongs to the nim-sum.
    pub odd: bool,
}

/// Who wins a position, and how.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The position solved.
    pub position: Position,
    /// The rule for the last coin.
    pub play: Play,
    /// The position's nim-sum.
    pub nim_sum: Integer,
    /// The result for the player to move.
    pub outcome: Outcome,
    /// Every winning move, in the order of the heaps.
    pub moves: Vec<Move>,
}

impl Position {
    /// The most heaps that [`Position::new`] accepts.
    pub const MAX_HEAPS: usize = 1000;

    /// A position from heaps of any size; fails on a negative heap.
    pub fn new(heaps: impl IntoIterator<Item = impl Into<Integer>>) -> Result<Self> {
        let checked = heaps.into_iter().map(|heap| heap.into().at_least(0, Quantity::Heap));
        let heaps = checked.collect::<Result<Vec<_>>>()?;
        Integer::from(heaps.len()).within(0, Self::MAX_HEAPS, Quantity::HeapCount)?;
        Ok(Self { heaps })
    }

    /// The heaps.
    pub fn heaps(&self) -> &[Integer] {
        &self.heaps
    }

    /// The sum of the powers of two that occur in an odd number of heaps.
    pub fn nim_sum(&self) -> Integer {
        self.heaps.iter().fold(Integer::ZERO, |sum, heap| sum ^ heap)
    }

    /// The evidence for the nim-sum: a column per power of two, the largest first.
    ///
    /// ```
    /// let columns = esep::nim::Position::from([3, 9, 13]).columns();
    /// let odd: Vec<_> = columns.into_iter().filter(|column| column.odd).map(|column| column.power).collect();
    /// assert_eq!(odd, [4, 2, 1]);
    /// ```
    pub fn columns(&self) -> Vec<Column> {
        let nim_sum = self.nim_sum();
        let column = |exponent| Column {
            power: Integer::from(2).pow(exponent),
            occurs: self.heaps.iter().map(|heap| heap.bit(exponent)).collect(),
            odd: nim_sum.bit(exponent),
        };
        (0..self.column_count()).rev().map(column).collect()
    }

    pub(crate) fn column_count(&self) -> usize {
        self.heaps.iter().map(Integer::bit_len).max().unwrap_or(0).max(1)
    }

    /// The moves that leave a nim-sum of zero; none if the position is lost in normal play.
    ///
    /// Takes time linear in the number of heaps.
    ///
    /// ```
    /// use esep::nim::{Move, Position};
    ///
    /// let moves = Position::from([3, 9, 13]).winning_moves();
    /// assert_eq!(moves, [Move { heap: 2, take: 3.into() }]);
    /// ```
    pub fn winning_moves(&self) -> Vec<Move> {
        self.solve(Play::Normal).moves
    }

    /// The outcome and every winning move, by C. Bouton's theorem.
    ///
    /// In misère play the empty position is a win with no moves: the opponent took the last coin.
    ///
    /// ```
    /// use esep::{Outcome, nim::{Play, Position}};
    ///
    /// assert_eq!(Position::from([1, 1, 1]).solve(Play::Normal).outcome, Outcome::Win);
    /// assert_eq!(Position::from([1, 1, 1]).solve(Play::Misere).outcome, Outcome::Loss);
    /// ```
    pub fn solve(&self, play: Play) -> Solution {
        let nim_sum = self.nim_sum();
        let large_heaps = self.large_heaps();
        let winning_move = |(index, heap): (usize, &Integer)| {
            // Misère play differs only when no heap above 1 will remain: then aim for a nim-sum of 1.
            let others_are_small = large_heaps == usize::from(*heap > 1);
            let goal = u32::from(play == Play::Misere && others_are_small);
            let left = heap ^ &nim_sum ^ goal;
            (left < *heap).then(|| Move { heap: index, take: heap - left })
        };
        let moves = self.heaps.iter().enumerate().filter_map(winning_move).collect();
        let lost = nim_sum == u32::from(play == Play::Misere && large_heaps == 0);
        let outcome = if lost { Outcome::Loss } else { Outcome::Win };
        Solution { position: self.clone(), play, nim_sum, outcome, moves }
    }

    /// How many heaps have more than one coin.
    pub(crate) fn large_heaps(&self) -> usize {
        self.heaps.iter().filter(|&heap| *heap > 1).count()
    }

    /// The position after a move; fails if there is no such heap or it has too few coins.
    pub fn after(&self, chosen: &Move) -> Result<Self> {
        let mut heaps = self.heaps.clone();
        match heaps.get_mut(chosen.heap) {
            Some(heap) if chosen.take > 0 && chosen.take <= *heap => *heap -= &chosen.take,
            _ => return Err(Error::IllegalNimMove { heap: chosen.heap, take: chosen.take.clone() }),
        }
        Ok(Self { heaps })
    }
}

impl<const N: usize> From<[u64; N]> for Position {
    fn from(heaps: [u64; N]) -> Self {
        Self { heaps: heaps.map(Integer::from).into() }
    }
}
