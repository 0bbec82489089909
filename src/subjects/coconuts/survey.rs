//! The table of least heaps.

use polars::prelude::{DataFrame, df};

use crate::coconuts::{Morning, Puzzle};
use crate::exhibits::frames::MAX_SIZE;
#[cfg(feature = "portable")]
use crate::kit::Survey;
use crate::{Error, Integer, Quantity, Result};

#[cfg(feature = "portable")]
pub const SURVEY: Survey =
    Survey { about: "The least heap for each number of sailors", usual_max: 10, frame: coconut_heaps };

/// The least heap in the `williams` and the `older` version, as text, for 2 to `max` `sailors`. `max` is at most 1000.
///
/// The monkey gets one nut, and no share is empty.
pub fn coconut_heaps(max: impl Into<Integer>) -> Result<DataFrame> {
    let sailors: Vec<i64> = (2..=max.into().within(2, MAX_SIZE, Quantity::TableSize)? as i64).collect();
    let heaps = |morning| {
        let smallest = |sailors| Ok(Puzzle::new(sailors, 1, morning)?.solve().smallest.to_string());
        sailors.iter().map(smallest).collect::<Result<Vec<String>>>()
    };
    df!("sailors" => &sailors, "williams" => heaps(Morning::Even)?, "older" => heaps(Morning::Monkey)?)
        .map_err(Error::internal)
}
