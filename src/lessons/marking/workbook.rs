//! Marks put into the score workbook. Only their cells change, and never one that the teacher has filled in.

use std::sync::LazyLock;

use regex::Regex;
use rxls::Cell;
use serde::{Deserialize, Serialize};

use super::edits::Edits;
use super::header::Header;
use super::identity::{is_anothers, words};
use super::record::{Record, Sheet};
use super::works::Work;
use crate::language::{Language, say};
use crate::lessons::roster::grid::{Row, Stored};
use crate::lessons::roster::workbook::{open, sheet_rows};
use crate::lessons::scores::{FLAWED, total_formula};
use crate::text::pattern;
use crate::{Error, Result};

static ROW_OF_POINTS: LazyLock<Regex> = pattern!(r"\$[A-Z]+\$([1-9][0-9]*)");

/// A mark that esep has written, and so may change.
#[derive(Clone, Deserialize, Serialize)]
pub struct Written {
    code: String,
    name: String,
    number: String,
    sign: String,
    /// The name of the file that had the answer.
    pub table: String,
}

/// A workbook that is being filled in. A `place` is an index into `rows`.
struct Filling<'a> {
    sheet: &'a rxls::Sheet,
    rows: Vec<Row>,
    header: Header,
    edits: Edits,
    warnings: Vec<Error>,
}

/// The marks that `table` gave before and gives no more are taken out.
pub fn filled(
    bytes: &[u8],
    record: &Record,
    (table, works): (&str, &[Work]),
    written: &mut Vec<Written>,
) -> Result<(Vec<u8>, Vec<Error>)> {
    let book = open(bytes).map_err(unfillable)?;
    let mut filling = Filling::of(&book)?;
    let mut earlier = Vec::new();
    for mark in std::mem::take(written) {
        let Some((place, column)) = filling.cell_of(&mark) else { continue };
        match mark.table == table {
            true => filling.set(place, column, ""),
            false => earlier.push(((place, column), mark)),
        }
    }
    let mut taken = Vec::new();
    for work in works {
        let Some(place) = filling.row_of(record, work, &taken)? else { continue };
        taken.push(place);
        let sheet = &record.sheets[work.sheet];
        for (column, number, sign) in filling.marks_of(sheet, work) {
            let was_ours = earlier.extract_if(.., |(cell, _)| *cell == (place, column)).count() > 0;
            let name = filling.header.name(&filling.rows[place]);
            match filling.entry(place, column).filter(|_| !was_ours) {
                None => {
                    filling.set(place, column, sign);
                    let (code, sign, table) = (sheet.code.clone(), sign.to_owned(), table.to_owned());
                    written.push(Written { code, name, number, sign, table });
                }
                Some(hers) if sign != "?" && hers.replace('-', "−") != sign => filling.warnings.push(Error::input(
                    "marking-kept",
                    &[("who", &name), ("number", &number), ("hers", &hers), ("ours", &sign)],
                )),
                Some(_) => {}
            }
        }
    }
    written.extend(earlier.into_iter().map(|(_, mark)| mark));
    filling.add_up(&taken);
    Ok((filling.edits.apply(bytes, &filling.sheet.name).map_err(unfillable)?, filling.warnings))
}

fn unfillable<T>(_: T) -> Error {
    Error::input("marking-workbook", &[])
}

fn in_any_language(label: impl Fn(Language) -> Result<String>) -> Result<Vec<String>> {
    Language::publishable().map(label).collect()
}

impl<'a> Filling<'a> {
    /// The sheet that still has its first name; or else the only one with codes and problems.
    fn of(book: &'a rxls::Workbook) -> Result<Self> {
        let of_sheet = |sheet: &'a rxls::Sheet| {
            let rows = sheet_rows(sheet).ok()?;
            let header = Header::find(&rows).filter(|header| header.code.is_some())?;
            Some(Self { sheet, rows, header, edits: Edits::default(), warnings: Vec::new() })
        };
        let (mut found, names) = (
            Vec::from_iter(book.sheets.iter().filter_map(of_sheet)),
            in_any_language(|own| say!(own, "sheet-scores"))?,
        );
        if found.len() > 1 {
            found.retain(|filling| names.contains(&filling.sheet.name));
        }
        found.into_iter().next().ok_or_else(|| unfillable(()))
    }

    fn with_code(&self, code: &str) -> Vec<usize> {
        (self.header.place + 1..self.rows.len()).filter(|&place| self.header.code(&self.rows[place]) == code).collect()
    }

    /// Where the mark is, unless the teacher has changed it.
    fn cell_of(&self, mark: &Written) -> Option<(usize, usize)> {
        let places = self.with_code(&mark.code);
        let named = places.iter().find(|&&place| words(&self.header.name(&self.rows[place])) == words(&mark.name));
        let place = *named.or(places.first().filter(|_| places.len() == 1))?;
        let &(column, _) = self.header.tasks.iter().find(|(_, number)| *number == mark.number)?;
        (self.entry(place, column).as_ref() == Some(&mark.sign)).then_some((place, column))
    }

    /// What a cell holds. A formula and a merged cell hold something, whatever they show.
    fn entry(&self, place: usize, column: usize) -> Option<String> {
        let (row, across) = (self.rows[place].line as u32 - 1, column as u16);
        let covers =
            |&&(top, left, bottom, right): &&_| (top..=bottom).contains(&row) && (left..=right).contains(&across);
        match (self.sheet.merged_ranges().iter().find(covers), self.sheet.cell(row, across)) {
            (Some(&(_, left, ..)), _) => Some(self.rows[place].cell(left.into()).to_owned()),
            (_, Some(Cell::Formula { formula, .. })) => Some(format!("={formula}")),
            _ => Some(self.rows[place].cell(column).to_owned()).filter(|text| !text.is_empty()),
        }
    }

    /// The pupil's row. A pupil with a numbered variant takes its row if that is untouched, and otherwise gets a new one.
    fn row_of(&mut self, record: &Record, work: &Work, taken: &[usize]) -> Result<Option<usize>> {
        let sheet = &record.sheets[work.sheet];
        let (with_code, name) = (self.with_code(&sheet.code), |place: usize| self.header.name(&self.rows[place]));
        let is_named = |&place: &usize| work.name.as_deref().is_some_and(|own| words(own) == words(&name(place)));
        let number = sheet.code().map_or(0, |code| code.index + 1);
        let labels = in_any_language(|language| say!(language, "sheet-variant", number = number))?;
        let is_free = |&place: &usize| {
            let is_blank = self.header.tasks.iter().all(|(column, _)| self.entry(place, *column).is_none());
            !taken.contains(&place) && labels.contains(&name(place)) && (is_blank || work.name.is_none())
        };
        let place = match (with_code.iter().copied().find(is_named), &with_code[..]) {
            (Some(place), _) => return Ok(Some(place)),
            (None, &[only]) if is_anothers(record, work.sheet, &name(only)) => {
                let warning = Error::input("marking-row-of-another", &[("code", &sheet.code), ("name", &name(only))]);
                self.warnings.push(warning);
                return Ok(None);
            }
            // The teacher may have mended the name, or typed one in.
            (None, &[only]) if (sheet.pupil.is_some() || work.name.is_none()) && !taken.contains(&only) => {
                return Ok(Some(only));
            }
            _ => with_code.iter().copied().find(is_free),
        };
        let place = place.unwrap_or_else(|| {
            let line = self.rows.last().map_or(1, |last| last.line + 1);
            self.rows.push(Row { line, ..Row::default() });
            self.header.code.into_iter().for_each(|column| self.set(self.rows.len() - 1, column, &sheet.code));
            self.rows.len() - 1
        });
        if let (Some(name), Some(&column)) = (&work.name, self.header.names.first()) {
            self.set(place, column, name);
        }
        Ok(Some(place))
    }

    fn set(&mut self, place: usize, column: usize, text: &str) {
        let row = &mut self.rows[place];
        row.cells.resize_with(row.cells.len().max(column + 1), Default::default);
        text.clone_into(&mut row.cells[column].text);
        let cell = Some(Cell::Text(text.to_owned())).filter(|_| !text.is_empty());
        self.edits.cells.insert((column as u16, row.line as u32 - 1), cell);
    }

    /// Each with its column and that column's number.
    fn marks_of(&mut self, sheet: &Sheet, work: &Work) -> Vec<(usize, String, &'static str)> {
        let mut marks = Vec::new();
        for answer in &work.answers {
            let Some(sign) = answer.sign() else { continue };
            let is_own =
                |(_, number): &&(usize, String)| sheet.task(number).is_some_and(|task| task.number == answer.number);
            match self.header.tasks.iter().find(is_own) {
                Some((column, number)) => marks.push((*column, number.clone(), sign)),
                None => self.warnings.push(Error::input("marking-no-column", &[("number", &answer.number)])),
            }
        }
        marks
    }

    /// Works out each total whose formula is still esep's, and gives one to each marked row that has none.
    fn add_up(&mut self, marked: &[usize]) {
        let tasks = self.header.tasks[0].0 as u16..self.header.tasks[self.header.tasks.len() - 1].0 as u16 + 1;
        let (mut column, mut points_of) = (None, std::collections::BTreeMap::new());
        for cell in self.sheet.display_cells() {
            let Cell::Formula { formula, .. } = cell.value else { continue };
            let worth =
                ROW_OF_POINTS.captures(formula).and_then(|found| found[1].parse().ok()).map(|line: u32| line - 1);
            if *formula == total_formula(cell.row, tasks.clone(), worth) {
                column = Some(cell.col);
                points_of.insert(cell.row, worth);
            }
        }
        let Some(column) = column else { return };
        for (place, row) in self.rows.iter().enumerate() {
            let line = row.line as u32 - 1;
            let worth = match points_of.get(&line) {
                Some(&worth) => worth,
                None if marked.contains(&place) && self.sheet.cell(line, column).is_none() => {
                    let worth = points_of.values().copied().next().flatten();
                    let (formula, cached) = (total_formula(line, tasks.clone(), worth), Box::new(Cell::Number(0.0)));
                    self.edits.cells.insert((column, line), Some(Cell::Formula { formula, cached }));
                    worth
                }
                None => continue,
            };
            let earned = |column: u16| {
                let points = match worth.map(|row| self.sheet.cell(row, column)) {
                    None => 1.0,
                    Some(Some(Cell::Number(points))) => *points,
                    Some(Some(Cell::Formula { .. })) => return None,
                    Some(_) => 0.0,
                };
                match row.cells.get(usize::from(column)).map(|cell| (cell.stored, cell.text.as_str())) {
                    _ if matches!(self.sheet.cell(line, column), Some(Cell::Formula { .. })) => None,
                    Some((Stored::Number(number), _)) => Some(number),
                    Some((_, "+")) => Some(points),
                    Some((_, sign)) if FLAWED.contains(&sign) => Some(points / 2.0),
                    _ => Some(0.0),
                }
            };
            self.edits
                .results
                .extend(tasks.clone().map(earned).sum::<Option<f64>>().map(|total| (column, line, total)));
        }
    }
}
