//! Numbers in arguments.

use std::time::Duration;

use crate::language::numbers;
use crate::{Error, Integer, Quantity, Result};

/// Reads a list, however the shell has cut it into words.
pub fn list(words: &[String]) -> Result<Vec<Integer>> {
    numbers::list(&words.join(" "))
}

/// Reads an option's value, if it was given.
pub fn optional(word: Option<&str>) -> Result<Option<Integer>> {
    word.map(str::parse).transpose()
}

pub fn within(word: &str, least: usize, most: usize, quantity: Quantity) -> Result<usize> {
    word.parse::<Integer>()?.within(least, most, quantity)
}

pub fn seconds(text: &str) -> Result<Duration> {
    let seconds = text.replace(',', ".").parse::<f64>().ok().filter(|&seconds| seconds > 0.0);
    seconds
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or_else(|| Error::input("error-seconds", &[("value", &text)]))
}

pub fn bytes(text: &str) -> Result<usize> {
    const LEAST: u64 = 1_000_000;
    /// What the program takes before a search has any tables.
    const PROGRAM: u64 = 22_000_000;
    let for_tables = |bytes: u64| bytes.saturating_sub(PROGRAM).max(LEAST);
    let bytes = parse_size::parse_size(text).ok().filter(|&bytes| bytes >= LEAST).map(for_tables);
    bytes.and_then(|bytes| bytes.try_into().ok()).ok_or_else(|| Error::input("error-memory", &[("value", &text)]))
}
