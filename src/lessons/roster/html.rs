//! The rows of the HTML tables that school journals export as .xls.

use std::collections::BTreeSet;

use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};

use super::grid::{Cell, Grid, MAX_ROWS, READ_COLUMNS, Row};
use crate::Result;

pub fn has_table(text: &str) -> bool {
    let text = text.to_ascii_lowercase();
    text.trim_start().starts_with('<') && text.contains("<table") && text.contains("<tr")
}

/// The tables stand one under another, as in a spreadsheet. So do those that a table holds for the sake of layout.
pub fn rows(html: &str) -> Result<Vec<Row>> {
    // With spans, as for an article, so that the tokenizer is compiled once.
    let mut emitter = DefaultEmitter::<usize>::new_with_span();
    emitter.naively_switch_states(true);
    let mut reader = Reader { busy_until: vec![0; READ_COLUMNS], ..Reader::default() };
    for token in Tokenizer::new_with_emitter(html, emitter).flatten() {
        match token {
            Token::StartTag(tag) => reader.start(&tag)?,
            Token::EndTag(tag) => reader.end(&tag.name)?,
            Token::String(text) if !reader.is_in_code => reader.add(&String::from_utf8_lossy(&text)),
            _ => {}
        }
    }
    reader.end_cell()?;
    let Reader { mut grid, merged, hidden, .. } = reader;
    merged.into_iter().for_each(|(lines, column)| grid.merge_down(lines, column));
    Ok(grid.into_rows(|line| hidden.contains(&line)))
}

#[derive(Default)]
struct Reader {
    grid: Grid,
    line: usize,
    next_column: usize,
    /// For each column, the last line that a cell from above takes.
    busy_until: Vec<usize>,
    merged: Vec<(std::ops::RangeInclusive<usize>, usize)>,
    hidden: BTreeSet<usize>,
    is_row_struck_out: bool,
    is_in_code: bool,
    /// With its column.
    open: Option<(usize, Cell)>,
}

impl Reader {
    fn start(&mut self, tag: &StartTag<usize>) -> Result<()> {
        let attribute = |name: &str| tag.attributes.get(name.as_bytes()).map(|value| String::from_utf8_lossy(value));
        let span = |name| attribute(name).and_then(|count| count.trim().parse().ok()).unwrap_or(1).clamp(1, MAX_ROWS);
        let style = attribute("style").unwrap_or_default().to_ascii_lowercase().replace(' ', "");
        let is_struck_out = style.contains("line-through") || matches!(&**tag.name, b"s" | b"del" | b"strike");
        match &**tag.name {
            b"tr" => {
                self.end_cell()?;
                (self.line, self.next_column, self.is_row_struck_out) = (self.line + 1, 0, is_struck_out);
                self.hidden
                    .extend((style.contains("display:none") || attribute("hidden").is_some()).then_some(self.line));
            }
            b"td" | b"th" => {
                self.end_cell()?;
                let is_free = |column: &usize| self.busy_until.get(*column).is_none_or(|&last| last < self.line.max(1));
                let column = (self.next_column..).find(is_free).unwrap_or_default();
                let last_line = self.line + span("rowspan") - 1;
                self.next_column = column + span("colspan");
                self.busy_until.iter_mut().take(self.next_column).skip(column).for_each(|last| *last = last_line);
                self.merged.extend((last_line > self.line).then_some((self.line..=last_line, column)));
                self.open = Some((column, Cell { is_struck_out: self.is_row_struck_out, ..Cell::default() }));
            }
            b"script" | b"style" => self.is_in_code = true,
            b"br" | b"p" | b"div" | b"li" => self.add(" "),
            _ => {}
        }
        self.open.iter_mut().for_each(|(_, cell)| cell.is_struck_out |= is_struck_out && cell.text.trim().is_empty());
        Ok(())
    }

    fn end(&mut self, name: &[u8]) -> Result<()> {
        self.is_in_code = false;
        if name == b"table" {
            self.busy_until.fill(0);
        }
        if matches!(name, b"td" | b"th" | b"tr" | b"table") { self.end_cell() } else { Ok(()) }
    }

    fn add(&mut self, text: &str) {
        self.open.iter_mut().for_each(|(_, cell)| cell.text += text);
    }

    fn end_cell(&mut self) -> Result<()> {
        let Some((column, Cell { text, is_struck_out, .. })) = self.open.take() else { return Ok(()) };
        self.grid.set(self.line, column, Cell { is_struck_out, ..Cell::new(&text) })
    }
}
