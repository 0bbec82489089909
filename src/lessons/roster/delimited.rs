//! The rows of CSV, or of plain lines.

use std::sync::LazyLock;

use regex::Regex;

use super::grid::{Cell, Grid, READ_COLUMNS, Row, unreadable};
use super::{headers, names};
use crate::text::pattern;
use crate::{Integer, Quantity, Result};

pub const SEPARATORS: [u8; 4] = *b"\t;|,";
const MAX_LINE_LENGTH: usize = 5000;

/// The time and the sender, which a messenger puts before a message that is copied.
static CHAT_LINE: LazyLock<Regex> =
    pattern!(r"(?m)^(?:\[[0-9.,/ ]*[0-9]:[0-9]{2}[^\]\n]*\]|[0-9./]+, [0-9]+:[0-9]{2} -) [^:\n]*: ");

pub fn rows(text: &str, file: &str) -> Result<Vec<Row>> {
    if ["%PDF", "{\\rtf", "<?xml", "<!DOCTYPE", "<html"].iter().any(|start| text.starts_with(start)) {
        return Err(unreadable(()));
    }
    for (line, text) in (1..).zip(text.lines()).filter(|(_, text)| text.len() > MAX_LINE_LENGTH) {
        let length = Integer::from(text.trim_end_matches([';', ',', '\t']).chars().count());
        length.within(0, MAX_LINE_LENGTH, Quantity::LineLength).map_err(|error| error.at(file, Some(line)))?;
    }
    let text = CHAT_LINE.replace_all(text, "");
    let declared = text.strip_prefix("sep=").and_then(|rest| rest.split_once('\n')).filter(|(mark, _)| mark.len() == 1);
    let text = declared.map_or(text.to_string(), |(_, rest)| format!("\n{rest}"));
    let separator = declared.map(|(mark, _)| mark.as_bytes()[0]).or_else(|| separator(&text));
    let Some(separator) = separator else {
        let mut grid = Grid::default();
        for (line, text) in (1..).zip(text.lines().map(str::trim)) {
            let quoted = text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
            grid.set(line, 0, Cell::new(&quoted.map_or_else(|| text.to_owned(), |inner| inner.replace("\"\"", "\""))))?;
        }
        return Ok(grid.into_rows(|_| false));
    };
    records(&text, separator)
}

pub fn records(text: &str, separator: u8) -> Result<Vec<Row>> {
    let (mut grid, mut reader) = (Grid::default(), csv::ReaderBuilder::new());
    let mut reader = reader.delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes());
    let (mut offset, mut line, is_one_line) = (0, 1, !text.trim().contains('\n'));
    for record in reader.records() {
        let record = record.map_err(unreadable)?;
        // A record's position is before the blank lines that precede it.
        let start = record.position().map_or(0, |position| position.byte() as usize);
        let start = text.len() - text[start..].trim_start_matches('\n').len();
        (offset, line) = (start, line + text[offset..start].matches('\n').count());
        let cells = record.iter().map(Cell::new);
        // A list pasted as one line has its names side by side.
        if is_one_line && separator != b'\t' && cells.clone().filter(|cell| names::is_likely(&cell.text)).count() > 1 {
            return Ok(cells.map(|cell| Row { line, cells: vec![cell], is_hidden: false }).collect());
        }
        cells.take(READ_COLUMNS).enumerate().try_for_each(|(column, cell)| grid.set(line, column, cell))?;
    }
    Ok(grid.into_rows(|_| false))
}

/// The separator of the header if there is a header, or else the first that most lines have outside quotes.
fn separator(text: &str) -> Option<u8> {
    let lines: Vec<&str> = text.lines().filter(|line| !line.trim().is_empty()).take(200).collect();
    let has = |line: &str, mark: u8| line.split('"').step_by(2).any(|piece| piece.contains(char::from(mark)));
    let is_usual = |mark: &u8| lines.iter().filter(|line| has(line, *mark)).count() * 2 >= lines.len();
    let is_header = |line: &str, mark: u8| line.split(char::from(mark)).any(|cell| headers::role(cell).is_some());
    let of_header = SEPARATORS.into_iter().find(|&mark| {
        // Titles above the header may have no separator.
        let table: Vec<&&str> = lines.iter().skip_while(|line| !(has(line, mark) && is_header(line, mark))).collect();
        table.len() > 1 && table.iter().filter(|line| has(line, mark)).count() * 2 > table.len()
    });
    let has_lone_header = lines.iter().any(|line| headers::role(line).is_some());
    // Under a lone header, a comma is part of a name: "Ким, Анна".
    of_header.or_else(|| SEPARATORS.into_iter().filter(|&mark| mark != b',' || !has_lone_header).find(is_usual))
}
