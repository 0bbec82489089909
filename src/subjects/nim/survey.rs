//! The table of losing positions.

use polars::prelude::{DataFrame, df};

use crate::exhibits::frames::MAX_SIZE;
#[cfg(feature = "portable")]
use crate::kit::Survey;
use crate::nim::losing_triples;
use crate::{Error, Integer, Quantity, Result};

#[cfg(feature = "portable")]
pub const SURVEY: Survey =
    Survey { about: "Losing positions with three heaps", usual_max: 15, frame: losing_positions };

/// The losing Nim positions with heaps `a` < `b` < `c` ≤ `max`, none of them empty. `max` is from 3 to 1000.
pub fn losing_positions(max: impl Into<Integer>) -> Result<DataFrame> {
    let max = max.into().within(3, MAX_SIZE, Quantity::TableSize)?;
    let positions: Vec<_> = losing_triples(max as u64).collect();
    let heap = |index: usize| positions.iter().map(|position| position.heaps()[index].to_i64()).collect::<Vec<_>>();
    df!("a" => heap(0), "b" => heap(1), "c" => heap(2)).map_err(Error::internal)
}
