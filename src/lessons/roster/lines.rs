//! What each line under a list's header says, taken alone.

use std::sync::LazyLock;

use regex::Regex;

use super::columns::Columns;
use super::grid::{Row, tidy};
use super::headers::{self, HEADER_ROWS};
use super::names::{self, Shape};
use super::vocabulary::{self, Remark};
use crate::text::pattern;

const MAX_CLASS_LENGTH: usize = 24;

/// "7/1" as a spreadsheet shows or stores it once it is a date, or else a personal number.
static NO_CLASS: LazyLock<Regex> = pattern!(
    r"(?i)[0-9]{5}|[0-9]+[-./][0-9]+[-./][0-9]+|^0[0-9][./]|янв|фев|мар|апр|ма[йя]|июн|июл|авг|сен|окт|ноя|дек|қаң|ақп|нау|сәу|мам|мау|шіл|там|қыр|қаз\.|қар|жел|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
);

pub struct Line<'a> {
    pub row: &'a Row,
    /// Empty if the columns of names hold none.
    pub name: String,
    pub shape: Shape,
    /// `Err` has what stands in the column instead of a class.
    pub class: Result<Option<String>, String>,
    /// What stands in these columns, if the list has them.
    pub language: Option<&'a str>,
    pub level: Option<&'a str>,
    pub is_numbered: bool,
    pub follows_header: bool,
    /// It is in a later table, whose header asks for a post.
    pub is_of_adults: bool,
    pub remark: Option<Remark>,
    /// What a cell to the left of the name says, as "Классный руководитель" may.
    pub label: Option<Remark>,
    /// It has a rule to sign on.
    pub is_ruled: bool,
    pub has_left: bool,
    pub is_struck_out: bool,
    pub error_value: Option<&'a str>,
}

/// A list may go on under another header, with its columns in another order.
pub fn read<'a>(rows: &'a [Row], columns: &Columns, are_chosen: bool) -> Vec<Line<'a>> {
    let (mut columns, mut lines) = (columns.clone(), Vec::new());
    let mut header = columns.first_row.checked_sub(1).map(|last| &rows[last]);
    let (mut follows_header, mut is_of_adults) = (false, false);
    for (index, row) in rows.iter().enumerate().skip(columns.first_row) {
        let mut cells =
            columns.names.iter().filter_map(|&column| row.cells.get(column)).filter(|cell| !cell.text.is_empty());
        let is_continuation = cells.clone().next().is_some() && cells.all(|cell| cell.is_continued);
        if headers::is_header(row) && !row.texts().any(names::is_full) {
            if !are_chosen && header.replace(row).is_none_or(|earlier| !earlier.texts().eq(row.texts())) {
                let table = &rows[index..rows.len().min(index + HEADER_ROWS)];
                columns = Columns::find(table, None).ok().filter(|found| !found.names.is_empty()).unwrap_or(columns);
            }
            follows_header = true;
            is_of_adults = row.texts().any(|cell| vocabulary::has_any(&vocabulary::words(cell), "должность лауазымы"));
        } else if !is_continuation {
            lines.push(Line {
                follows_header: std::mem::take(&mut follows_header),
                is_of_adults,
                ..Line::of(row, &columns)
            });
        }
    }
    lines
}

impl<'a> Line<'a> {
    fn of(row: &'a Row, columns: &Columns) -> Self {
        let joined = |columns: &[usize], gap| {
            tidy(&columns.iter().map(|&column| row.cell(column)).collect::<Vec<_>>().join(gap))
        };
        let text = joined(&columns.names, " ");
        let written = names::read(&text);
        let first = columns.names.iter().copied().min().unwrap_or_default();
        let others = || {
            row.texts()
                .enumerate()
                .filter(|(column, _)| !columns.names.contains(column) && !columns.class.contains(column))
                .filter(|(column, _)| ![columns.language, columns.level].contains(&Some(*column)))
        };
        let leading = || others().filter(|(column, cell)| *column < first && !cell.is_empty()).map(|(_, cell)| cell);
        let class = Some(joined(&columns.class, "")).filter(|class| class.contains(char::is_alphanumeric));
        let is_no_class = |class: &String| {
            let has_digits = class.contains(|own: char| own.is_ascii_digit());
            (has_digits && NO_CLASS.is_match(class))
                || vocabulary::is_error_value(class)
                || class.chars().count() > MAX_CLASS_LENGTH
        };
        let is_said = |cell: &str| {
            cell.contains(|own: char| own.is_alphanumeric() || own == '+')
                && !["нет", "жоқ", "no", "0", "false", "ложь"].contains(&cell.to_lowercase().as_str())
        };
        Self {
            row,
            shape: names::shape(&written.name),
            class: class.clone().filter(is_no_class).map_or(Ok(class.or(written.class)), Err),
            language: columns.language.map(|column| row.cell(column)),
            level: columns.level.map(|column| row.cell(column)),
            is_numbered: leading().any(names::is_number)
                || (names::starts_with_number(&text) && vocabulary::remark(&written.name) != Some(Remark::Title)),
            follows_header: false,
            is_of_adults: false,
            remark: vocabulary::remark(&if written.name.is_empty() { row.text() } else { written.name.clone() }),
            label: leading()
                .filter(|cell| !vocabulary::is_class_name(cell) && cell.contains(char::is_alphabetic))
                .find_map(vocabulary::remark),
            is_ruled: row.texts().any(|cell| cell.contains("___") || (cell.starts_with('/') && cell.ends_with('/'))),
            has_left: written.has_left
                || others().any(|(_, cell)| vocabulary::says_gone(cell))
                || columns.departure.is_some_and(|column| is_said(row.cell(column))),
            is_struck_out: row.cells.get(first).is_some_and(|cell| cell.is_struck_out),
            error_value: columns
                .names
                .iter()
                .map(|&column| row.cell(column))
                .find(|cell| vocabulary::is_error_value(cell)),
            name: written.name,
        }
    }
}
