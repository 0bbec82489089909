//! Tables as calls of `tabular`, which is told how narrow each column may become.

use super::Writer;
use super::code::{joined, listed, literal};
use crate::exhibits::table::Align;
use crate::markup::tree::{Side, Table};
use crate::{Result, exhibits};

/// The code of a column's widest words and formulas, each with its length in characters.
#[derive(Default)]
pub struct Widest(Vec<(usize, String)>);

impl Widest {
    /// The longest word is not always the widest, so several are measured.
    const KEPT: usize = 4;
}

impl Writer<'_> {
    /// Tells the column that is being written, if one is, of something that cannot be broken.
    pub(super) fn note_width(&mut self, length: usize, code: impl FnOnce() -> String) {
        if let Some(Widest(kept)) = &mut self.widest {
            let place = kept.partition_point(|(other, _)| *other >= length);
            if place < Widest::KEPT {
                kept.insert(place, (length, code()));
                kept.truncate(Widest::KEPT);
            }
        }
    }

    pub(super) fn table(&mut self, table: &Table) -> Result<String> {
        let grid = table.grid();
        let mut columns = columns(grid.iter().map(Vec::len).max().unwrap_or(0));
        let (mut rows, mut spans) = (Vec::new(), Vec::new());
        for (y, row) in grid.iter().enumerate() {
            let mut cells = Vec::new();
            for (x, column) in columns.iter_mut().enumerate() {
                cells.push(match row.get(x) {
                    Some(Some(cell)) => {
                        // A span ends where another cell stands, and with the head.
                        let is_covered = |row: &Vec<Option<_>>, x: usize| matches!(row.get(x), Some(None));
                        let across = 1 + (x + 1..x + cell.span.0).take_while(|&x| is_covered(row, x)).count();
                        let end = (y + cell.span.1).min(grid.len());
                        let down = 1 + grid[y + 1..end]
                            .iter()
                            .take_while(|row| (x..x + across).all(|x| is_covered(row, x)))
                            .count();
                        spans.extend((across * down > 1).then(|| format!("({x}, {y}, {across}, {down})")));
                        let body = self.in_column(column, |writer| writer.blocks(&cell.blocks))?;
                        let body = if cell.is_header && y >= table.head { format!("strong({body})") } else { body };
                        format!("({}, {body})", cell.side.unwrap_or(Side::Left).name())
                    }
                    Some(None) | None => "(left, [])".to_owned(),
                });
            }
            rows.push(format!("(\"\", {})", listed(cells)));
        }
        self.note_width(usize::MAX, || format!("box(width: {}em)", 4 * columns.len()));
        Ok(tabular(rows, columns, format!("head: {}, spans: {}", table.head, listed(spans))))
    }

    pub(super) fn computed_table(&mut self, table: &exhibits::Table) -> String {
        let mut columns = columns(table.columns.len());
        let headers = table.columns.iter().map(|column| column.header.clone()).collect();
        let mut row = |style, cells: &Vec<String>| {
            let cell = |((text, side), widest): ((&String, Align), _)| {
                let body = self.in_column(widest, |writer| joined((!text.is_empty()).then(|| writer.text(text))));
                format!("({}, {body})", if side == Align::Left { "left" } else { "right" })
            };
            format!(
                "({}, {})",
                literal(style),
                listed(cells.iter().zip(table.columns.iter().map(|column| column.align)).zip(&mut columns).map(cell))
            )
        };
        let mut rows = vec![row("", &headers)];
        rows.extend(table.rows.iter().map(|own| row(own.style.name(), &own.cells)));
        let note = table.note.iter().map(|note| format!("paragraph({})", joined([literal(note)])));
        joined([tabular(rows, columns, "head: 1".to_owned())].into_iter().chain(note))
    }

    fn in_column<T>(&mut self, column: &mut Widest, write: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.widest.replace(std::mem::take(column));
        let written = write(self);
        *column = std::mem::replace(&mut self.widest, outer).unwrap_or_default();
        written
    }
}

fn columns(count: usize) -> Vec<Widest> {
    std::iter::repeat_with(Widest::default).take(count).collect()
}

fn tabular(rows: Vec<String>, columns: Vec<Widest>, options: String) -> String {
    let widest = listed(columns.into_iter().map(|Widest(kept)| listed(kept.into_iter().map(|(_, code)| code))));
    format!("tabular{}", listed(rows.into_iter().chain([options, format!("widest: {widest}")])))
}
