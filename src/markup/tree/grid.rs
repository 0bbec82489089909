//! A table's cells by row and column.

use std::collections::HashMap;

use super::{Table, TableCell};

const MAX_COLUMNS: usize = 1000;

impl Table {
    /// Each row with `None` where a cell above it or to its left reaches. A short row stays short.
    pub fn grid(&self) -> Vec<Vec<Option<&TableCell>>> {
        // For each column, the first row that no cell reaches down to.
        let mut free_from = HashMap::<usize, usize>::new();
        let mut grid = Vec::new();
        for (index, cells) in self.rows.iter().enumerate() {
            let (mut row, mut cells) = (Vec::new(), cells.iter());
            loop {
                if free_from.get(&row.len()).is_some_and(|&free| free > index) {
                    row.push(None);
                    continue;
                }
                let Some(cell) = cells.next() else { break };
                let columns = if row.len() < MAX_COLUMNS { cell.span.0 } else { 1 };
                free_from.extend((row.len()..row.len() + columns).map(|column| (column, index + cell.span.1)));
                row.push(Some(cell));
            }
            grid.push(row);
        }
        grid
    }
}
