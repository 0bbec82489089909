//! Its results as JSON.

use serde::Serialize;
use serde_json::Value;

use crate::exhibits::{Json, json};
use crate::nim::{Move, Play, Solution};
use crate::{Integer, Outcome};

#[derive(Serialize)]
struct Solved<'a> {
    heaps: &'a [Integer],
    misere: bool,
    outcome: Outcome,
    nim_sum: &'a Integer,
    moves: Vec<Vec<Integer>>,
    takes: Vec<Take<'a>>,
}

#[derive(Serialize)]
struct Take<'a> {
    heap: Integer,
    from: &'a Integer,
    take: &'a Integer,
    to: Integer,
}

impl Json for Solution {
    fn to_json(&self) -> Value {
        let heaps = self.position.heaps();
        let after = |chosen| Some(self.position.after(chosen).ok()?.heaps().to_vec());
        let takes = self.moves.iter().filter_map(|Move { heap, take }| {
            let from = heaps.get(*heap)?;
            Some(Take { heap: Integer::from(heap) + 1, from, take, to: from - take })
        });
        json::of(&Solved {
            heaps,
            misere: self.play == Play::Misere,
            outcome: self.outcome,
            nim_sum: &self.nim_sum,
            moves: self.moves.iter().filter_map(after).collect(),
            takes: takes.collect(),
        })
    }
}
