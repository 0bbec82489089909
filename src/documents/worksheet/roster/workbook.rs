//! The rows of an xlsx, xls or ods workbook.

use std::io::{self, Cursor, Read};

use rxls::{Sheet, Workbook};

use super::grid::{Cell, Grid, READ_COLUMNS, Row, unreadable};
use super::headers;
use crate::language::choose;
use crate::{Error, Result};

const MAX_UNPACKED_BYTES: u64 = 50_000_000;
const ZIP_START: &[u8] = b"PK\x03\x04";
const XLS_START: &[u8] = b"\xD0\xCF\x11\xE0";

/// A file's name is no guide: journals give the ending .xls to HTML and to CSV.
pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP_START) || bytes.starts_with(XLS_START)
}

/// The named sheet; or else the first with a header over its names; or else the first with anything in it.
pub fn rows(bytes: &[u8], chosen: Option<&str>, warnings: &mut Vec<Error>) -> Result<Vec<Row>> {
    if bytes.starts_with(ZIP_START) {
        check_unpacked_size(bytes)?;
    }
    let workbook =
        Workbook::open(bytes).ok().filter(|workbook| !workbook.is_partial()).ok_or_else(|| unreadable(()))?;
    if let Some(chosen) = chosen {
        let sheets: Vec<(&str, &Sheet)> = workbook.sheets.iter().map(|sheet| (sheet.name.as_str(), sheet)).collect();
        return sheet_rows(choose(chosen, &sheets)?);
    }
    let mut filled = Vec::new();
    for sheet in workbook.sheets.iter().filter(|sheet| !sheet.is_hidden() && !sheet.is_very_hidden()) {
        filled.extend(Some((sheet.name.as_str(), sheet_rows(sheet)?)).filter(|(_, rows)| !rows.is_empty()));
    }
    let best = filled.iter().position(|(_, rows)| headers::find(rows).is_some()).unwrap_or(0);
    if filled.len() > 1 {
        let names = filled.iter().map(|(name, _)| *name).collect::<Vec<_>>().join(", ");
        warnings.push(Error::input("warning-roster-sheets", &[("name", &filled[best].0), ("names", &names)]));
    }
    Ok(filled.into_iter().nth(best).map(|(_, rows)| rows).unwrap_or_default())
}

/// An archive may state any size, so it is unpacked to find out.
fn check_unpacked_size(bytes: &[u8]) -> Result<()> {
    let (mut archive, mut room) = (zip::ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?, MAX_UNPACKED_BYTES);
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(unreadable)?;
        let size = io::copy(&mut part.take(room + 1), &mut io::sink()).map_err(unreadable)?;
        let too_large = || Error::input("error-unpacked-size", &[("most", &(MAX_UNPACKED_BYTES / 1_000_000))]);
        room = room.checked_sub(size).ok_or_else(too_large)?;
    }
    Ok(())
}

fn sheet_rows(sheet: &Sheet) -> Result<Vec<Row>> {
    let mut grid = Grid::default();
    for cell in sheet.display_cells().filter(|cell| usize::from(cell.col) < READ_COLUMNS) {
        let font = sheet.resolved_cell_style(cell.row, cell.col).and_then(|style| style.font);
        let is_struck_out = match cell.rich_text {
            Some(runs @ [_, ..]) => runs.iter().all(|run| run.font.strikethrough),
            _ => font.is_some_and(|font| font.strikethrough),
        };
        grid.set(cell.row as usize + 1, cell.col.into(), Cell { is_struck_out, ..Cell::new(cell.formatted) })?;
    }
    for &(top, left, bottom, _) in sheet.merged_ranges() {
        grid.merge_down(top as usize + 1..=bottom as usize + 1, left.into());
    }
    Ok(grid.into_rows(|line| sheet.hidden_rows().contains(&(line as u32 - 1))))
}
