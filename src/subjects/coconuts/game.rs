//! The game in a page: what `play-coconuts.js` is given.

use std::collections::BTreeMap;

use serde::Serialize;

use super::exhibits::json::morning_name;
use super::exhibits::{night_figure, replay_table};
use crate::coconuts::{Morning, Puzzle};
use crate::exhibits::{Exhibit, Game};
use crate::language::Language;
use crate::{Integer, Quantity, Result};

const MAX_SAILORS: usize = 20;
/// What the reader may give the monkey, beside the author's own gift.
const GIFTS: [i32; 3] = [1, 2, 3];

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Setup<'a> {
    sailors: usize,
    monkey: &'a Integer,
    morning: &'static str,
    allows_empty: bool,
    heap: &'a Integer,
    smallest: LeastHeaps,
    other_gifts: BTreeMap<String, LeastHeaps>,
}

/// In each version, by the number of sailors.
#[derive(Serialize)]
struct LeastHeaps {
    even: BTreeMap<usize, Integer>,
    monkey: BTreeMap<usize, Integer>,
}

pub fn new(puzzle: &Puzzle, heap: Integer, language: Language) -> Result<Game> {
    Integer::from(puzzle.sailors()).within(2, MAX_SAILORS, Quantity::Sailors)?;
    let other_gifts = GIFTS.map(Integer::from).into_iter().filter(|gift| gift != puzzle.monkey());
    let other_gifts = other_gifts.map(|gift| Ok((gift.to_string(), least_heaps(puzzle, &gift)?)));
    let setup = Setup {
        sailors: puzzle.sailors(),
        monkey: puzzle.monkey(),
        morning: morning_name(puzzle.morning()),
        allows_empty: puzzle.allows_empty_shares(),
        heap: &heap,
        smallest: least_heaps(puzzle, puzzle.monkey())?,
        other_gifts: other_gifts.collect::<Result<_>>()?,
    };
    let replay = puzzle.replay(&heap)?;
    let table = || replay_table(&replay, language);
    let still = match heap < 0 {
        true => Exhibit::Table(table()?),
        false => Exhibit::figure_or(night_figure(&replay, language), table)?,
    };
    Ok(Game::new("coconuts", &["fields"], &setup, still))
}

fn least_heaps(puzzle: &Puzzle, gift: &Integer) -> Result<LeastHeaps> {
    let by_sailors = |morning| -> Result<_> {
        let least = |sailors: usize| {
            let other = Puzzle::new(sailors, gift, morning)?;
            let other = if puzzle.allows_empty_shares() { other.allowing_empty_shares() } else { other };
            Ok((sailors, other.solve().smallest))
        };
        (2..=MAX_SAILORS).map(least).collect()
    };
    Ok(LeastHeaps { even: by_sailors(Morning::Even)?, monkey: by_sailors(Morning::Monkey)? })
}
