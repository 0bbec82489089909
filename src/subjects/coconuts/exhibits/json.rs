//! Its results as JSON.

use serde::Serialize;
use serde_json::Value;

use crate::Integer;
use crate::coconuts::{
    self, BaseDigits, BlueNuts, ContinuedFractions, Halving, Morning, NegativeNuts, Replay, Solution,
};
use crate::exhibits::{Json, json};

/// As `--morning` and the calls name it.
pub fn morning_name(morning: Morning) -> &'static str {
    if morning == Morning::Even { "even" } else { "monkey" }
}

#[derive(Serialize)]
struct Solved<'a> {
    sailors: Integer,
    monkey: &'a Integer,
    morning: &'static str,
    allow_empty: bool,
    smallest: &'a Integer,
    step: &'a Integer,
    multiplier: &'a Integer,
}

impl Json for Solution {
    fn to_json(&self) -> Value {
        let Self { puzzle, smallest, step, multiplier, .. } = self;
        json::of(&Solved {
            sailors: puzzle.sailors().into(),
            monkey: puzzle.monkey(),
            morning: morning_name(puzzle.morning()),
            allow_empty: puzzle.allows_empty_shares(),
            smallest,
            step,
            multiplier,
        })
    }
}

#[derive(Serialize)]
struct Replayed<'a> {
    start: &'a Integer,
    solves: bool,
    night: Vec<Division<'a>>,
    morning: Option<Division<'a>>,
    failure: Option<Failure<'a>>,
    sailor_totals: Vec<Integer>,
    monkey_total: Integer,
}

#[derive(Serialize)]
struct Division<'a> {
    heap: &'a Integer,
    monkey: &'a Integer,
    share: &'a Integer,
    left: &'a Integer,
}

#[derive(Serialize)]
struct Failure<'a> {
    sailor: Option<Integer>,
    heap: &'a Integer,
    remainder: &'a Integer,
}

fn division(coconuts::Division { heap, monkey, share, left, .. }: &coconuts::Division) -> Division<'_> {
    Division { heap, monkey, share, left }
}

fn failure(coconuts::Failure { sailor, heap, remainder, .. }: &coconuts::Failure) -> Failure<'_> {
    Failure { sailor: sailor.map(Integer::from), heap, remainder }
}

impl Json for Replay {
    fn to_json(&self) -> Value {
        json::of(&Replayed {
            start: &self.start,
            solves: self.is_solution(),
            night: self.night.iter().map(division).collect(),
            morning: self.morning.as_ref().map(division),
            failure: self.failure.as_ref().map(failure),
            sailor_totals: self.sailor_totals(),
            monkey_total: self.monkey_total(),
        })
    }
}

#[derive(Serialize)]
struct Candidate<'a> {
    multiplier: &'a Integer,
    heap: &'a Integer,
    morning_heap: &'a Integer,
    remainder: &'a Integer,
}

fn candidates(tried: &[coconuts::Candidate]) -> Vec<Candidate<'_>> {
    tried
        .iter()
        .map(|coconuts::Candidate { multiplier, heap, morning_heap, remainder, .. }| Candidate {
            multiplier,
            heap,
            morning_heap,
            remainder,
        })
        .collect()
}

#[derive(Serialize)]
struct ByFractions<'a> {
    equation: Value,
    smallest: &'a Integer,
    morning_share: &'a Integer,
}

impl Json for ContinuedFractions {
    fn to_json(&self) -> Value {
        json::of(&ByFractions {
            equation: self.working.to_json(),
            smallest: &self.smallest,
            morning_share: &self.morning_share,
        })
    }
}

#[derive(Serialize)]
struct ByNegative<'a> {
    replay: Value,
    candidates: Vec<Candidate<'a>>,
    smallest: &'a Integer,
}

impl Json for NegativeNuts {
    fn to_json(&self) -> Value {
        json::of(&ByNegative {
            replay: self.replay.to_json(),
            candidates: candidates(&self.candidates),
            smallest: &self.smallest,
        })
    }
}

#[derive(Serialize)]
struct ByBlue<'a> {
    blue: &'a Integer,
    heaps: &'a [Integer],
    candidates: Vec<Candidate<'a>>,
    smallest: &'a Integer,
}

impl Json for BlueNuts {
    fn to_json(&self) -> Value {
        json::of(&ByBlue {
            blue: &self.blue,
            heaps: &self.heaps,
            candidates: candidates(&self.candidates),
            smallest: &self.smallest,
        })
    }
}

#[derive(Serialize)]
struct ByDigits<'a> {
    digits: Vec<Integer>,
    smallest: &'a Integer,
}

impl Json for BaseDigits {
    fn to_json(&self) -> Value {
        json::of(&ByDigits {
            digits: self.digits.iter().rev().map(|forced| forced.digit.into()).collect(),
            smallest: &self.smallest,
        })
    }
}

#[derive(Serialize)]
struct Halved<'a> {
    smallest: &'a Integer,
    heaps: &'a [Integer],
}

impl Json for Halving {
    fn to_json(&self) -> Value {
        json::of(&Halved { smallest: &self.start, heaps: &self.heaps })
    }
}
