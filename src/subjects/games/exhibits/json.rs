//! Its results as JSON.

use serde::Serialize;
use serde_json::Value;

use super::last_shown;
use crate::exhibits::json::MAX_LISTED;
use crate::exhibits::{Json, json};
use crate::games::{Grundy, Solution};
use crate::nim::Play;
use crate::{Integer, Outcome, wythoff};

#[derive(Serialize)]
struct Solved<'a> {
    heaps: &'a [Integer],
    misere: bool,
    outcome: Outcome,
    values: Vec<Integer>,
    nim_sum: Integer,
    moves: Vec<Vec<Integer>>,
    move_count: Integer,
}

impl Json for Solution {
    fn to_json(&self) -> Value {
        json::of(&Solved {
            heaps: &self.heaps,
            misere: self.grundy.play == Play::Misere,
            outcome: self.outcome,
            values: integers(&self.values),
            nim_sum: self.nim_sum.into(),
            moves: self.positions_after().take(MAX_LISTED).collect(),
            move_count: self.move_count(),
        })
    }
}

#[derive(Serialize)]
struct Wythoff<'a> {
    heaps: &'a [Integer],
    misere: bool,
    outcome: Outcome,
    /// Always `null`, so that every game has the same keys.
    nim_sum: (),
    moves: &'a [[Integer; 2]],
}

impl Json for wythoff::Solution {
    fn to_json(&self) -> Value {
        json::of(&Wythoff {
            heaps: &self.heaps,
            misere: self.play == Play::Misere,
            outcome: self.outcome,
            nim_sum: (),
            moves: &self.moves,
        })
    }
}

/// Grundy values: a row, or a table of them.
#[derive(Serialize)]
pub struct Values<T> {
    pub values: Vec<T>,
    pub preperiod: Option<Integer>,
    pub period: Option<Integer>,
}

impl Values<Integer> {
    pub fn of(grundy: &Grundy, values: &[u32]) -> Self {
        Self {
            values: integers(values),
            preperiod: grundy.period.map(|period| period.preperiod.into()),
            period: grundy.period.map(|period| period.length.into()),
        }
    }
}

impl Json for Grundy {
    fn to_json(&self) -> Value {
        json::of(&Values::of(self, &self.values(last_shown(self)).unwrap_or_default()))
    }
}

pub fn integers(values: &[u32]) -> Vec<Integer> {
    values.iter().map(Integer::from).collect()
}
