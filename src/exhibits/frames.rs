//! polars' data frames as tables and as JSON.

use polars::prelude::{AnyValue, Column, DataFrame};

use super::table::{Align, RowStyle};
use super::{Json, Table};
use crate::language::{Language, say};
use crate::{Error, Integer, Result};

/// The largest `max` of a survey.
pub const MAX_SIZE: usize = 1000;

/// A list of rows, each an object with every cell as text.
impl Json for DataFrame {
    fn to_json(&self) -> serde_json::Value {
        let row = |index| {
            let cell = |column: &Column| Some(column.get(index).ok()?.str_value().into_owned());
            self.columns().iter().map(|column| (column.name().as_str(), cell(column))).collect::<serde_json::Value>()
        };
        (0..self.height()).map(row).collect()
    }
}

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
        let (mut headers, mut are_numeric) = (Vec::new(), Vec::new());
        for column in frame.columns() {
            let id = Some(format!("column-{}", column.name())).filter(|id| language.has_message(id));
            // A survey stores a number as text if it may outgrow 64 bits.
            let is_numeric = column.dtype().is_primitive_numeric() || (id.is_some() && has_integers_as_text(column));
            let header = id.map_or_else(|| Ok(column.name().to_string()), |id| say!(language, &id))?;
            headers.push((header, if is_numeric { Align::Right } else { Align::Left }));
            are_numeric.push(is_numeric);
        }
        let mut table = Self::new(say!(language, "frame-title")?, headers);
        for row in rows {
            let cell = |(column, &is_numeric): (&Column, _)| {
                Ok(cell_text(&column.get(row).map_err(Error::internal)?, is_numeric, language))
            };
            table
                .push(RowStyle::Plain, frame.columns().iter().zip(&are_numeric).map(cell).collect::<Result<Vec<_>>>()?);
        }
        Ok(table)
    }
}

fn has_integers_as_text(column: &Column) -> bool {
    column.str().is_ok_and(|cells| cells.iter().flatten().all(|cell| cell.parse::<Integer>().is_ok()))
}

fn cell_text(value: &AnyValue, is_numeric: bool, language: Language) -> String {
    if value.is_null() {
        return "—".to_owned();
    }
    let text = value.str_value();
    match text.parse::<Integer>() {
        Ok(number) if is_numeric => language.number(number),
        _ if is_numeric && language.locale().has_decimal_comma => text.replace('.', ",").replace('-', "−"),
        _ => text.into_owned(),
    }
}
