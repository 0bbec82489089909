//! Results as JSON: what `--json` prints, and what a solver call gives an article.

use serde::Serialize;
use serde_json::Value;

use crate::Integer;

/// Longer lists are `null`.
pub const MAX_LISTED: usize = 10_000;

/// A result with a JSON form, in which each of the puzzle's integers is a decimal string.
pub trait Json {
    /// The result as a JSON object.
    fn to_json(&self) -> Value;
}

/// A struct as JSON.
pub fn of(fields: &impl Serialize) -> Value {
    serde_json::to_value(fields).expect("our structs have no keys but text and numbers")
}

pub fn listed(length: Option<Integer>, items: impl Iterator<Item = Integer>) -> Option<Vec<Integer>> {
    length.is_some_and(|length| length <= MAX_LISTED).then(|| items.collect())
}
