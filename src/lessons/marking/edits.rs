//! A workbook with some cells changed, and all else as it was.

use std::collections::BTreeMap;
use std::io::Cursor;
use std::sync::LazyLock;

use oxml_opc::OpcPackage;
use regex::Regex;
use rxls::{Cell, Spreadsheet};

use crate::text::pattern;

static FORMULA_WITH_RESULT: LazyLock<Regex> = pattern!(r"(</f>|<f\b[^>]*/>)\s*<v(?:/>|>[^<]*</v>)");

type Fallible<T> = Result<T, Box<dyn std::error::Error>>;

/// Rows and columns are from 0.
#[derive(Default)]
pub struct Edits {
    /// By column, and then by row. `None` clears a cell.
    pub cells: BTreeMap<(u16, u32), Option<Cell>>,
    /// What some formulas now give, for a viewer that computes none.
    pub results: Vec<(u16, u32, f64)>,
}

impl Edits {
    pub fn apply(&self, bytes: &[u8], sheet: &str) -> Fallible<Vec<u8>> {
        let (mut book, cells) = (Spreadsheet::open(bytes)?, Vec::from_iter(&self.cells));
        // Each edit saves the whole workbook, so cells go in by runs down a column.
        for run in cells.chunk_by(|((column, row), _), (next, _)| **next == (*column, row + 1)) {
            let (&(column, row), cells) = (run[0].0, Vec::from_iter(run.iter().map(|&(_, cell)| vec![cell.clone()])));
            book.set_cell_range_values(sheet, row, column, &cells)?;
        }
        let mut book = Spreadsheet::open(&without_results(&book.save()?)?)?;
        let result = |&(column, row, number)| (sheet, row, column, Cell::Number(number));
        book.set_formula_cached_values(&Vec::from_iter(self.results.iter().map(result)))?;
        Ok(book.save()?)
    }
}

/// The teacher's formulas may count the marks too, and LibreOffice computes only those that have no stored result.
fn without_results(bytes: &[u8]) -> Fallible<Vec<u8>> {
    let (mut package, mut saved) = (OpcPackage::from_reader(Cursor::new(bytes))?, Cursor::new(Vec::new()));
    let sheets = package.parts.iter_mut().filter(|(path, _)| path.contains("/worksheets/") && path.ends_with(".xml"));
    for (_, xml) in sheets {
        *xml = FORMULA_WITH_RESULT.replace_all(str::from_utf8(xml)?, "$1").as_bytes().to_vec().into();
    }
    package.write_to(&mut saved)?;
    Ok(saved.into_inner())
}
