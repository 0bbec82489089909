//! Survey tables as polars data frames. A column whose numbers may outgrow 64 bits is text, never a float.
//!
//! ```
//! use esep::exhibits::{Table, surveys};
//! use esep::language::Language;
//!
//! let frame = surveys::frobenius_pairs(5)?;
//! assert_eq!(frame.shape(), (5, 4));
//! assert!(Table::from_frame(&frame, Language::Russian)?.to_string().contains("Число Фробениуса"));
//! assert_eq!(surveys::losing_positions(7)?.height(), 7);
//! assert_eq!(surveys::coconut_heaps(5)?.height(), 4);
//! # Ok::<(), esep::Error>(())
//! ```

use polars::prelude::{AnyValue, DataFrame, df};

use super::table::{Align, RowStyle};
use super::{Json, Table};
use crate::coconuts::{Morning, Puzzle};
use crate::frobenius::Coins;
use crate::language::{Language, say};
use crate::nim::losing_triples;
use crate::{Error, Integer, Quantity, Result};

/// The largest `max` of a survey.
pub const MAX_SIZE: usize = 1000;

/// The losing Nim positions with heaps `a` < `b` < `c` ≤ `max`, none of them empty. `max` is from 3 to 1000.
pub fn losing_positions(max: impl Into<Integer>) -> Result<DataFrame> {
    let max = max.into().within(3, MAX_SIZE, Quantity::TableSize)?;
    let positions: Vec<_> = losing_triples(max as u64).collect();
    let heap = |index: usize| positions.iter().map(|position| position.heaps()[index].to_i64()).collect::<Vec<_>>();
    df!("a" => heap(0), "b" => heap(1), "c" => heap(2)).map_err(Error::internal)
}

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

/// A list of rows, each an object with every cell as text.
impl Json for DataFrame {
    fn to_json(&self) -> serde_json::Value {
        let row = |index| {
            let cell = |column: &polars::prelude::Column| Some(column.get(index).ok()?.str_value().into_owned());
            self.columns().iter().map(|column| (column.name().as_str(), cell(column))).collect::<serde_json::Value>()
        };
        (0..self.height()).map(row).collect()
    }
}

/// The surveys' columns that have a header in each language. The last two are numbers stored as text.
const NAMED_COLUMNS: [&str; 5] = ["frobenius", "genus", "sailors", "williams", "older"];

impl Table {
    /// Every row of any data frame. The surveys' columns get headers in the language, and whole numbers are grouped.
    pub fn from_frame(frame: &DataFrame, language: Language) -> Result<Self> {
        Self::from_frame_rows(frame, 0..frame.height(), language)
    }

    pub(crate) fn from_frame_rows(
        frame: &DataFrame,
        rows: impl Iterator<Item = usize>,
        language: Language,
    ) -> Result<Self> {
        let is_numeric = |column: &polars::prelude::Column| {
            column.dtype().is_primitive_numeric() || NAMED_COLUMNS[3..].contains(&column.name().as_str())
        };
        let header = |column: &polars::prelude::Column| {
            let name = column.name().as_str();
            let header = if NAMED_COLUMNS.contains(&name) {
                say!(language, &format!("column-{name}"))?
            } else {
                name.to_owned()
            };
            Ok((header, if is_numeric(column) { Align::Right } else { Align::Left }))
        };
        let headers = frame.columns().iter().map(header).collect::<Result<Vec<_>>>()?;
        let mut table = Self::new(say!(language, "frame-title")?, headers);
        for row in rows {
            let cell = |column: &polars::prelude::Column| {
                Ok(cell_text(&column.get(row).map_err(Error::internal)?, is_numeric(column), language))
            };
            table.push(RowStyle::Plain, frame.columns().iter().map(cell).collect::<Result<Vec<_>>>()?);
        }
        Ok(table)
    }
}

fn cell_text(value: &AnyValue, is_numeric: bool, language: Language) -> String {
    if value.is_null() {
        return "—".to_owned();
    }
    let text = value.str_value();
    match text.parse::<Integer>() {
        Ok(number) if is_numeric => language.number(number),
        _ if is_numeric && language != Language::English => text.replace('.', ",").replace('-', "−"),
        _ => text.into_owned(),
    }
}
