//! The monkey and the coconuts.
//!
//! Each of n sailors wakes in turn, gives m nuts to the monkey, hides exactly 1/n of the rest and heaps up what is left.
//! In the morning they share the heap equally. What is the least starting heap?
//!
//! ```
//! use esep::coconuts::{Morning, Puzzle};
//!
//! let williams = Puzzle::new(5, 1, Morning::Even)?;
//! assert_eq!(williams.solve().smallest, 3121);
//! assert!(williams.replay(3121)?.failure.is_none());
//! assert_eq!(Puzzle::new(5, 1, Morning::Monkey)?.solve().smallest, 15621);
//! # Ok::<(), esep::Error>(())
//! ```

mod halving;
mod methods;
mod replay;

pub use halving::{Halving, halving};
pub use methods::{BaseDigits, BlueNuts, Candidate, ContinuedFractions, ForcedDigit, NegativeNuts};
pub use replay::{Division, Failure, Replay};

use crate::{Integer, Quantity, Result};

/// What happens at the morning's division.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Morning {
    /// B. A. Williams's version: the heap divides evenly, and the monkey gets nothing.
    #[default]
    Even,
    /// The older version: the monkey is paid as it was at night.
    Monkey,
}

/// The terms of one puzzle.
///
/// ```
/// use esep::coconuts::{Morning, Puzzle};
///
/// let puzzle = Puzzle::new(3, 2, Morning::Monkey)?;
/// assert_eq!((puzzle.sailors(), puzzle.morning(), puzzle.allows_empty_shares()), (3, Morning::Monkey, false));
/// let replay = puzzle.replay(puzzle.solve().smallest)?;
/// assert!(replay.is_solution());
/// assert_eq!(replay.monkey_total(), puzzle.monkey() * 4);
/// # Ok::<(), esep::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    sailors: usize,
    monkey: Integer,
    morning: Morning,
    least_share: u32,
}

/// All solutions of a puzzle: `smallest`, plus any multiple of `step`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The puzzle solved.
    pub puzzle: Puzzle,
    /// The least starting heap, k·nⁿ − m(n − 1).
    pub smallest: Integer,
    /// The k in that formula.
    pub multiplier: Integer,
    /// The distance between solutions, nⁿ⁺¹.
    pub step: Integer,
}

impl Puzzle {
    /// The most sailors that [`Puzzle::new`] accepts. The answer then has half a million digits.
    pub const MAX_SAILORS: usize = 100_000;
    /// The most sailors for a replay or a method's trace, which hold a huge number for each of them.
    pub const MAX_TRACED_SAILORS: usize = 1000;

    /// A puzzle for at least 2 sailors, in which the monkey gets `monkey` ≥ 0 nuts each time and no share is empty.
    pub fn new(sailors: impl Into<Integer>, monkey: impl Into<Integer>, morning: Morning) -> Result<Self> {
        let sailors = sailors.into().within(2, Self::MAX_SAILORS, Quantity::Sailors)?;
        let monkey = monkey.into().at_least(0, Quantity::Monkey)?;
        Ok(Self { sailors, monkey, morning, least_share: 1 })
    }

    /// The same puzzle, except that a share may be 0 nuts. If the monkey gets none either, the least heap is 0.
    ///
    /// ```
    /// use esep::coconuts::{Morning, Puzzle};
    ///
    /// let two_sailors = Puzzle::new(2, 1, Morning::Even)?;
    /// assert_eq!(two_sailors.solve().smallest, 11);
    /// assert_eq!(two_sailors.allowing_empty_shares().solve().smallest, 3);
    /// # Ok::<(), esep::Error>(())
    /// ```
    pub fn allowing_empty_shares(self) -> Self {
        Self { least_share: 0, ..self }
    }

    /// The number of sailors, n.
    pub fn sailors(&self) -> usize {
        self.sailors
    }

    /// The nuts that the monkey gets each time, m.
    pub fn monkey(&self) -> &Integer {
        &self.monkey
    }

    /// The version of the puzzle.
    pub fn morning(&self) -> Morning {
        self.morning
    }

    /// Whether a share may be 0 nuts.
    pub fn allows_empty_shares(&self) -> bool {
        self.least_share == 0
    }

    /// All solutions, by formula.
    pub fn solve(&self) -> Solution {
        let n = self.sailors;
        // The night leaves k(n − 1)ⁿ − m(n − 1) nuts, which is k(−1)ⁿ + m modulo n.
        let surplus = &self.monkey - self.morning_monkey();
        let residue = if n % 2 == 1 { surplus } else { -surplus };
        let least = self.least_multiplier();
        let multiplier = (residue - &least).rem_euclid(n) + least;
        let smallest = &multiplier * self.night_period() - self.offset();
        Solution { puzzle: self.clone(), smallest, multiplier, step: self.step() }
    }

    /// What the monkey gets in the morning.
    pub(crate) fn morning_monkey(&self) -> Integer {
        match self.morning {
            Morning::Even => Integer::ZERO,
            Morning::Monkey => self.monkey.clone(),
        }
    }

    /// m(n − 1): with so many more nuts, the heap would divide evenly all night.
    pub(crate) fn offset(&self) -> Integer {
        &self.monkey * (self.sailors - 1)
    }

    /// nⁿ: heaps that differ by this pass or fail the night together.
    pub(crate) fn night_period(&self) -> Integer {
        Integer::from(self.sailors).pow(self.sailors)
    }

    /// (n − 1)ⁿ: what the night leaves of nⁿ more nuts.
    pub(crate) fn period_by_morning(&self) -> Integer {
        Integer::from(self.sailors - 1).pow(self.sailors)
    }

    fn step(&self) -> Integer {
        self.night_period() * self.sailors
    }

    /// The least k for which the morning's shares, the smallest of all, are large enough.
    fn least_multiplier(&self) -> Integer {
        let needed = self.offset() + self.morning_monkey() + Integer::from(self.least_share) * self.sailors;
        needed.div_ceil(self.period_by_morning())
    }

    fn check_traceable(&self) -> Result<()> {
        Integer::from(self.sailors).within(2, Self::MAX_TRACED_SAILORS, Quantity::TracedSailors).map(drop)
    }
}
