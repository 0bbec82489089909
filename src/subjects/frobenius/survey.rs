//! The table of pairs of coins.

use polars::prelude::{DataFrame, df};

use crate::exhibits::frames::MAX_SIZE;
use crate::frobenius::Coins;
#[cfg(feature = "portable")]
use crate::kit::Survey;
use crate::{Error, Integer, Quantity, Result};

#[cfg(feature = "portable")]
pub const SURVEY: Survey =
    Survey { about: "Frobenius numbers of coprime pairs", usual_max: 10, frame: frobenius_pairs };

/// The `frobenius` number and the `genus` of each coprime pair 2 ≤ `a` < `b` ≤ `max`. `max` is from 3 to 1000.
pub fn frobenius_pairs(max: impl Into<Integer>) -> Result<DataFrame> {
    let max = max.into().within(3, MAX_SIZE, Quantity::TableSize)? as i64;
    let mut columns: [Vec<Option<i64>>; 4] = Default::default();
    for (a, b) in
        (2..max).flat_map(|a| (a + 1..=max).map(move |b| (a, b))).filter(|&(a, b)| Integer::from(a).gcd(b) == 1)
    {
        let coins = Coins::new([a, b])?;
        let row = [Some(a.into()), Some(b.into()), coins.frobenius(), coins.genus()];
        for (column, value) in columns.iter_mut().zip(row) {
            column.push(value.and_then(|value: Integer| value.to_i64()));
        }
    }
    let [a, b, frobenius, genus] = columns;
    df!("a" => a, "b" => b, "frobenius" => frobenius, "genus" => genus).map_err(Error::internal)
}
