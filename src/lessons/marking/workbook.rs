//! Marks put into the score workbook. Only their cells change, and never one that the teacher has filled in.

use std::collections::BTreeMap;
use std::io::Cursor;

use oxml_opc::OpcPackage;
use rxls::{Cell, Spreadsheet};

use super::header::Header;
use super::identity::words;
use super::record::{Record, Sheet};
use super::works::{Verdict, Work};
use crate::language::{Language, say};
use crate::lessons::roster::grid::{Row, Stored};
use crate::lessons::roster::workbook::{open, sheet_rows};
use crate::lessons::scores::{FLAWED, total_formula};
use crate::{Error, Result};

/// The marks that esep has written and so may change, by a pupil's code and name, and then by task.
pub type Written = BTreeMap<String, BTreeMap<String, String>>;

/// A workbook that is being filled in. Rows and columns are from 0.
struct Filling<'a> {
    rows: Vec<Row>,
    header: Header,
    changes: BTreeMap<(u16, u32), Cell>,
    written: &'a mut Written,
    warnings: Vec<Error>,
}

pub fn filled(bytes: &[u8], record: &Record, works: &[Work], written: &mut Written) -> Result<(Vec<u8>, Vec<Error>)> {
    let book = open(bytes).map_err(unfillable)?;
    let headed = |sheet: &rxls::Sheet| {
        let rows = sheet_rows(sheet).ok()?;
        Some((sheet.name.clone(), Header::find(&rows).filter(|header| header.code.is_some())?, rows))
    };
    let (name, header, rows) = book.sheets.iter().find_map(headed).ok_or_else(|| unfillable(()))?;
    let sheet = book.sheet_by_name(&name).ok_or_else(|| unfillable(()))?;
    let is_total = |cell: &rxls::DisplayCell| matches!(cell.value, Cell::Formula { formula, .. } if formula.contains("SUMPRODUCT(--(TRIM("));
    let total = sheet.display_cells().find(is_total).map(|cell| cell.col);
    let mut filling = Filling { rows, header, changes: BTreeMap::new(), written, warnings: Vec::new() };
    let (mut totals, mut taken) = (Vec::new(), Vec::new());
    for work in works {
        let own = &record.sheets[work.sheet];
        // Namesakes with one sheet have a row each, in the order of the list.
        let earlier = record.sheets[..work.sheet]
            .iter()
            .filter(|other| other.pupil.is_some() && (&other.code, &other.pupil) == (&own.code, &own.pupil))
            .count();
        let place = filling.row_of(own, work, earlier, &taken)?;
        taken.push(place);
        filling.fill(place, own, work);
        let row = filling.rows[place].line as u32 - 1;
        match total.map(|column| (column, sheet.cell(row, column))) {
            Some((column, Some(Cell::Formula { .. }))) => {
                totals.push((&*name, row, column, Cell::Number(filling.total_of(place, own))))
            }
            Some((column, None)) => filling.add_total(place, own, column),
            _ => {}
        }
    }
    let edited = edited(bytes, &name, &filling.changes, &totals).map_err(unfillable)?;
    Ok((recalculated_on_opening(&edited).map_err(unfillable)?, filling.warnings))
}

fn unfillable<T>(_: T) -> Error {
    Error::input("marking-workbook", &[])
}

impl Filling<'_> {
    /// The pupil's row. A pupil with a numbered variant takes its row if that is untouched, and otherwise gets a new one.
    fn row_of(&mut self, sheet: &Sheet, work: &Work, earlier: usize, taken: &[usize]) -> Result<usize> {
        let places = self.header.place + 1..self.rows.len();
        let with_code = Vec::from_iter(places.filter(|&place| self.header.code(&self.rows[place]) == sheet.code));
        let name = |place: usize| words(&self.header.name(&self.rows[place]));
        let named = with_code
            .iter()
            .copied()
            .filter(|&place| work.name.as_deref().is_some_and(|own| words(own) == name(place)))
            .nth(earlier);
        let number = sheet.code().map_or(0, |code| code.index + 1);
        let labels = Language::publishable()
            .map(|language| Ok(words(&say!(language, "sheet-variant", number = number)?)))
            .collect::<Result<Vec<_>>>()?;
        let is_free = |&place: &usize| {
            let is_blank = self.header.tasks.iter().all(|(column, _)| self.rows[place].cell(*column).is_empty());
            !taken.contains(&place) && labels.contains(&name(place)) && (is_blank || work.name.is_none())
        };
        let place = match (named, &with_code[..]) {
            (Some(place), _) => return Ok(place),
            // The teacher may have mended the name, or typed one in.
            (None, &[only]) if (sheet.pupil.is_some() || work.name.is_none()) && !taken.contains(&only) => {
                return Ok(only);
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
        Ok(place)
    }

    fn set(&mut self, place: usize, column: usize, text: &str) {
        let row = &mut self.rows[place];
        row.cells.resize_with(row.cells.len().max(column + 1), Default::default);
        text.clone_into(&mut row.cells[column].text);
        self.changes.insert((column as u16, row.line as u32 - 1), Cell::Text(text.to_owned()));
    }

    fn fill(&mut self, place: usize, sheet: &Sheet, work: &Work) {
        let who = work.name.as_ref().unwrap_or(&sheet.code);
        let key = format!("{} {}", sheet.code, work.name.as_deref().unwrap_or_default());
        for answer in &work.answers {
            let sign = match answer.verdict {
                Verdict::Right => "+",
                Verdict::Wrong => "−",
                Verdict::Unclear => "?",
                Verdict::Blank => continue,
            };
            let is_own =
                |(_, number): &&(usize, String)| sheet.task(number).is_some_and(|task| task.number == answer.number);
            let Some(&(column, _)) = self.header.tasks.iter().find(is_own) else {
                self.warnings.push(Error::input("marking-no-column", &[("number", &answer.number)]));
                continue;
            };
            let (found, written) =
                (self.rows[place].cell(column).to_owned(), self.written.entry(key.clone()).or_default());
            if found.is_empty() || written.get(&answer.number) == Some(&found) {
                written.insert(answer.number.clone(), sign.to_owned());
                self.set(place, column, sign);
            } else {
                written.remove(&answer.number);
                let values: [(_, &dyn std::fmt::Display); 4] =
                    [("who", who), ("number", &answer.number), ("hers", &found), ("ours", &sign)];
                let differs = answer.verdict != Verdict::Unclear && found.replace('-', "−") != sign;
                self.warnings.extend(differs.then(|| Error::input("marking-kept", &values)));
            }
        }
    }

    /// What the row's formula will give, for a viewer that computes none.
    fn total_of(&self, place: usize, sheet: &Sheet) -> f64 {
        let (row, tasks) = (&self.rows[place], &self.header.tasks);
        let of_cell = |column: usize| {
            let task = tasks.iter().find(|(own, _)| *own == column).and_then(|(_, number)| sheet.task(number));
            let points = task.and_then(|task| task.points).unwrap_or(1.0);
            match row.cells.get(column).map(|cell| (cell.stored, cell.text.as_str())) {
                Some((Stored::Number(number), _)) => number,
                Some((_, "+")) => points,
                Some((_, sign)) if FLAWED.contains(&sign) => points / 2.0,
                _ => 0.0,
            }
        };
        (tasks[0].0..=tasks[tasks.len() - 1].0).map(of_cell).sum()
    }

    fn add_total(&mut self, place: usize, sheet: &Sheet, column: u16) {
        let (row, tasks) = (self.rows[place].line as u32 - 1, &self.header.tasks);
        let is_of_points = |own: &&Row| {
            Language::publishable()
                .any(|language| say!(language, "sheet-most-points").is_ok_and(|label| self.header.name(own) == label))
        };
        let worth = self.rows.iter().find(is_of_points).map(|own| own.line as u32 - 1);
        let formula = total_formula(row, tasks[0].0 as u16..tasks[tasks.len() - 1].0 as u16 + 1, worth);
        self.changes.insert(
            (column, row),
            Cell::Formula { formula, cached: Box::new(Cell::Number(self.total_of(place, sheet))) },
        );
    }
}

/// Each edit saves the whole workbook, so cells go in by runs down a column.
fn edited(
    bytes: &[u8],
    sheet: &str,
    changes: &BTreeMap<(u16, u32), Cell>,
    totals: &[(&str, u32, u16, Cell)],
) -> rxls::Result<Vec<u8>> {
    let (mut book, changes) = (Spreadsheet::open(bytes)?, Vec::from_iter(changes));
    for run in changes.chunk_by(|((column, row), _), (next, _)| **next == (*column, row + 1)) {
        let (&(column, row), cells) = (run[0].0, Vec::from_iter(run.iter().map(|&(_, cell)| vec![Some(cell.clone())])));
        book.set_cell_range_values(sheet, row, column, &cells)?;
    }
    book.set_formula_cached_values(totals)?;
    book.save()
}

/// The teacher's own formulas may count the marks too.
fn recalculated_on_opening(bytes: &[u8]) -> Result<Vec<u8>, oxml_opc::OpcError> {
    let (mut package, mut saved) = (OpcPackage::from_reader(Cursor::new(bytes))?, Cursor::new(Vec::new()));
    let path = package.main_document_part().unwrap_or_default();
    let xml = String::from_utf8_lossy(package.get_part(&path).unwrap_or_default()).into_owned();
    if xml.contains("fullCalcOnLoad") || !xml.contains("<calcPr") {
        return Ok(bytes.to_vec());
    }
    package.set_part(&path, xml.replacen("<calcPr", r#"<calcPr fullCalcOnLoad="1""#, 1).into_bytes());
    package.write_to(&mut saved).map(|()| saved.into_inner())
}
