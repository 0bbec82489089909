//! Wythoff's game: from two heaps, take any number of coins from one, or the same number from both.
//!
//! The lost positions are (⌊nφ⌋, ⌊nφ⌋ + n), where φ is the golden ratio (W. Wythoff, 1907). They are found here with an
//! integer square root, so they are exact at any size.
//!
//! ```
//! use esep::{nim::Play, wythoff};
//!
//! assert_eq!(wythoff::solve(10, 15, Play::Normal)?.moves, [[10, 6], [9, 15], [8, 13]]);
//! assert_eq!(wythoff::lost_pair(2, Play::Normal), [3, 5]);
//! assert_eq!(wythoff::grundy_values(2)?[1], [1, 2, 0]);
//! # Ok::<(), esep::Error>(())
//! ```

use crate::nim::Play;
use crate::{Integer, Outcome, Quantity, Result};

/// Who wins a position, and how.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The heaps, in the order given.
    pub heaps: [Integer; 2],
    /// The rule for the last coin.
    pub play: Play,
    /// The result for the player to move.
    pub outcome: Outcome,
    /// The heaps after each winning move.
    pub moves: Vec<[Integer; 2]>,
}

/// ⌊nφ⌋ = ⌊(n + √(5n²)) / 2⌋.
fn golden_floor(n: &Integer) -> Integer {
    (n + (n * n * 5).square_root()) / 2
}

/// The one lost position whose heaps differ by so much, with the smaller heap first.
///
/// In misère play (0, 1) and (2, 2) take the places of (1, 2) and (0, 0).
pub fn lost_pair(difference: impl Into<Integer>, play: Play) -> [Integer; 2] {
    let difference = difference.into().abs();
    let smaller = match (play, difference.to_usize()) {
        (Play::Misere, Some(0)) => 2.into(),
        (Play::Misere, Some(1)) => Integer::ZERO,
        _ => golden_floor(&difference),
    };
    [smaller.clone(), smaller + difference]
}

/// The one heap that makes a lost position with this one.
fn partner(heap: &Integer, play: Play) -> Integer {
    // The heap is the smaller of the pair near heap / φ, or the larger of the pair near heap / φ².
    let quotient = golden_floor(heap) - heap;
    let differences = [&quotient + 1, heap - &quotient, Integer::ZERO, Integer::ONE];
    let pair = differences.map(|difference| lost_pair(difference, play)).into_iter().find(|pair| pair.contains(heap));
    pair.map(|[smaller, larger]| smaller + larger - heap).unwrap_or_default()
}

/// The outcome and every winning move; fails on a negative heap.
pub fn solve(first: impl Into<Integer>, second: impl Into<Integer>, play: Play) -> Result<Solution> {
    let (first, second) = (first.into().at_least(0, Quantity::Heap)?, second.into().at_least(0, Quantity::Heap)?);
    let mut diagonal = lost_pair(&first - &second, play);
    if first > second {
        diagonal.reverse();
    }
    let heaps = [first.clone(), second.clone()];
    let outcome = if diagonal == heaps { Outcome::Loss } else { Outcome::Win };
    let lost = [[first.clone(), partner(&first, play)], [partner(&second, play), second.clone()], diagonal];
    let moves = lost.into_iter().filter(|after| after[0] <= first && after[1] <= second && *after != heaps).collect();
    Ok(Solution { heaps, play, outcome, moves })
}

/// The Grundy values in normal play of all positions with heaps up to `last`, which is at most 300. No formula is known.
pub fn grundy_values(last: impl Into<Integer>) -> Result<Vec<Vec<u32>>> {
    let size = last.into().within(0, 300, Quantity::TableSize)? + 1;
    let mut values = vec![vec![0; size]; size];
    for (first, second) in (0..size).flat_map(|first| (0..size).map(move |second| (first, second))) {
        let mut is_reached = vec![false; 3 * size];
        let diagonal = (1..=first.min(second)).map(|take| values[first - take][second - take]);
        let options =
            (0..first).map(|left| values[left][second]).chain(values[first][..second].iter().copied()).chain(diagonal);
        options.for_each(|value| is_reached[value as usize] = true);
        values[first][second] = is_reached.iter().take_while(|&&is_reached| is_reached).count() as u32;
    }
    Ok(values)
}
