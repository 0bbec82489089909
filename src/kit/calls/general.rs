//! The calls that belong to no subject: an author's own claims, tables and graphs.

use super::Registry;
use super::arguments::{Arguments, integers, list};
use crate::exhibits::{Figure, Table};
use crate::language::Language;
use crate::language::fractions::{Exact, Notation};
use crate::{Error, Integer, Quantity, Result};

pub fn register(registry: &mut Registry) {
    registry.function("claim", |given| given.all_used_by(claim).map(|()| "".into()));
    registry.table("table", own_table);
    registry.figure("graph", own_graph);
}

/// Lets prose say "the only move" or "is lost" on the strength of a computation.
fn claim(given: &Arguments) -> Result<()> {
    let reasons: Vec<_> =
        Language::publishable().filter_map(|language| Some((language, given.optional(language.code())?))).collect();
    match reasons.iter().find(|(language, _)| *language == given.language).or(reasons.first()) {
        _ if given.flag("that")? => Ok(()),
        Some((_, reason)) => Err(Error::input("error-own-claim", &[("reason", reason)])),
        None => Err(Error::input("error-claim", &[])),
    }
}

fn own_table(given: &Arguments) -> Result<Table> {
    let headers: Vec<String> = given.list("headers")?.iter().map(ToString::to_string).collect();
    Integer::from(headers.len()).within(1, Table::SHOWN_ROWS, Quantity::TableColumns)?;
    let row = |row| match list(row)? {
        cells if cells.len() == headers.len() => Ok(cells.iter().map(|cell| cell_text(cell, given.language)).collect()),
        _ => Err(Error::input("error-row-length", &[("row", row), ("length", &headers.len())])),
    };
    let rows = at_most_a_table(given.list("rows")?)?.iter().map(row).collect::<Result<Vec<Vec<String>>>>()?;
    rows.iter().chain([&headers]).flatten().try_for_each(|cell| check_plain(cell))?;
    Table::of_texts(headers, rows, given.language)
}

/// A quotient is a float, which Tera prints with a point and with the noise in its last digits.
fn cell_text(cell: &tera::Value, language: Language) -> String {
    let float = cell.as_f64().filter(|_| cell.is_f64());
    let Some((is_negative, exact)) = float.and_then(|float| Some((float < 0.0, Exact::of(float.abs())?))) else {
        return cell.to_string();
    };
    let sign = if exact.denominator == 1 { "-" } else { "−" };
    format!(
        "{}{}",
        if is_negative && exact.numerator > 0 { sign } else { "" },
        exact.written(Notation::Plain, language)
    )
}

fn own_graph(given: &Arguments) -> Result<Figure> {
    let point = |point| match <[Integer; 2]>::try_from(integers(point)?) {
        Ok([x, y]) => Ok((x, y)),
        Err(_) => Err(Error::input("error-row-length", &[("row", point), ("length", &2)])),
    };
    let points = at_most_a_table(given.list("points")?)?.iter().map(point).collect::<Result<Vec<_>>>()?;
    let [x_title, y_title] = [given.text("x_title")?, given.text("y_title")?];
    check_plain(&x_title).and(check_plain(&y_title))?;
    Figure::graph(&x_title, &y_title, points, given.language)
}

/// A table's cell or a figure's title cannot hold a formula.
pub fn check_plain(text: &str) -> Result<()> {
    if text.matches('$').count() > 1 { Err(Error::input("error-plain-text", &[("text", &text)])) } else { Ok(()) }
}

fn at_most_a_table<T>(rows: &[T]) -> Result<&[T]> {
    Integer::from(rows.len()).within(1, Table::MAX_ROWS, Quantity::TableRows).map(|_| rows)
}
