//! A table as rows of tidy text, whatever file it came from.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use unicode_normalization::UnicodeNormalization;

use crate::{Error, Integer, Quantity, Result};

pub const MAX_ROWS: usize = 20_000;
/// A journal has a column for each lesson, and may have its notes after them.
pub const READ_COLUMNS: usize = 200;
/// Of a cell: enough to see that a name is too long.
pub const READ_CHARACTERS: usize = 300;

#[derive(Clone, Default)]
pub struct Cell {
    pub text: String,
    pub is_struck_out: bool,
    /// It is merged with the cell above, and has its text.
    pub is_continued: bool,
    pub stored: Stored,
}

/// What a spreadsheet has made of what was typed.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Stored {
    #[default]
    Text,
    Number(f64),
    Date,
}

impl Cell {
    pub fn new(text: &str) -> Self {
        Self { text: tidy(&text.trim().chars().take(READ_CHARACTERS).collect::<String>()), ..Self::default() }
    }
}

/// A row that is not empty.
#[derive(Default)]
pub struct Row {
    /// From 1, as an editor shows it.
    pub line: usize,
    pub cells: Vec<Cell>,
    pub is_hidden: bool,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| &cell.text)
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> + Clone {
        self.cells.iter().map(|cell| cell.text.as_str())
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.texts().filter(|text| !text.is_empty())
    }

    pub fn text(&self) -> String {
        self.filled().collect::<Vec<_>>().join(" ")
    }
}

/// Rows by line: a stray cell far away takes no room.
#[derive(Default)]
pub struct Grid(BTreeMap<usize, Row>);

impl Grid {
    pub fn set(&mut self, line: usize, column: usize, cell: Cell) -> Result<()> {
        if column < READ_COLUMNS && !cell.text.is_empty() {
            let cells = &mut self.0.entry(line).or_insert_with(|| Row { line, ..Row::default() }).cells;
            cells.resize_with(cells.len().max(column + 1), Cell::default);
            cells[column] = cell;
        }
        Integer::from(self.0.len()).within(0, MAX_ROWS, Quantity::RosterRows).map(drop)
    }

    /// Gives the top cell's text to the rows under it.
    pub fn merge_down(&mut self, lines: RangeInclusive<usize>, column: usize) {
        let top = self.0.get(lines.start()).and_then(|row| row.cells.get(column)).filter(|_| !lines.is_empty());
        let Some(cell) = top.map(|top| Cell { is_continued: true, ..top.clone() }) else { return };
        for (_, row) in self.0.range_mut(lines).skip(1) {
            row.cells.resize_with(row.cells.len().max(column + 1), Cell::default);
            row.cells[column] = cell.clone();
        }
    }

    pub fn into_rows(self, is_hidden: impl Fn(usize) -> bool) -> Vec<Row> {
        self.0.into_values().map(|row| Row { is_hidden: is_hidden(row.line), ..row }).collect()
    }
}

pub fn unreadable<T>(_: T) -> Error {
    Error::input("error-roster-format", &[])
}

/// NFC with single plain spaces, and without the invisible characters that pasting brings along.
pub fn tidy(text: &str) -> String {
    let is_invisible = |letter: char| matches!(letter, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}');
    let visible: String = text.chars().filter(|&letter| !is_invisible(letter)).nfc().collect();
    let words = visible.split(|letter: char| letter.is_whitespace() || letter.is_control());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}
