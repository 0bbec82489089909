//! Its results as JSON.

use serde::Serialize;
use serde_json::Value;

use super::quick_pseudo_frobenius;
use crate::Integer;
use crate::exhibits::json::listed;
use crate::exhibits::{Json, json};
use crate::frobenius::{Coins, Payment};

#[derive(Serialize)]
struct Solved<'a> {
    coins: &'a [Integer],
    gcd: &'a Integer,
    frobenius: Option<Integer>,
    genus: Option<Integer>,
    largest_missing_multiple: Integer,
    generators: Vec<Integer>,
    symmetric: Option<bool>,
    pseudo_frobenius: Option<Vec<Integer>>,
    gaps: Option<Vec<Integer>>,
    apery: Option<Vec<Integer>>,
}

fn solved(coins: &Coins) -> Solved<'_> {
    Solved {
        coins: coins.values(),
        gcd: coins.gcd(),
        frobenius: coins.frobenius(),
        genus: coins.genus(),
        largest_missing_multiple: coins.largest_missing_multiple(),
        generators: coins.minimal_generators(),
        symmetric: coins.is_symmetric(),
        pseudo_frobenius: quick_pseudo_frobenius(coins),
        gaps: listed(coins.genus(), coins.gaps()),
        apery: listed(Some(coins.smallest() / coins.gcd()), coins.apery()),
    }
}

impl Json for Coins {
    fn to_json(&self) -> Value {
        json::of(&solved(self))
    }
}

#[derive(Serialize)]
struct Paid<'a> {
    #[serde(flatten)]
    coins: Solved<'a>,
    amount: &'a Integer,
    example: Option<&'a [Integer]>,
    ways: Option<Integer>,
}

impl Json for Payment {
    fn to_json(&self) -> Value {
        json::of(&Paid {
            coins: solved(&self.coins),
            amount: &self.amount,
            example: self.counts.as_deref(),
            ways: self.way_count(),
        })
    }
}
