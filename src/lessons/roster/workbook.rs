//! The rows of an xlsx, xls or ods workbook.

use std::io::{Cursor, Read, Write};

use rxls::{Sheet, Workbook};
use zip::write::SimpleFileOptions;

use super::grid::{Cell, Grid, READ_COLUMNS, Row, Stored, unreadable};
use super::headers;
use super::vocabulary::{ADULTS, DEPARTED, has_any, words};
use crate::language::choose;
use crate::{Error, Result};

const MAX_UNPACKED_BYTES: u64 = 50_000_000;
const ZIP_START: &[u8] = b"PK\x03\x04";
const XLS_START: &[u8] = b"\xD0\xCF\x11\xE0";

/// A file's name is no guide: journals give the ending .xls to HTML and to CSV.
pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP_START) || bytes.starts_with(XLS_START)
}

pub fn open(bytes: &[u8]) -> Result<Workbook> {
    let unpacked = bytes.starts_with(ZIP_START).then(|| unpacked(bytes)).transpose()?;
    let workbook = Workbook::open(unpacked.as_deref().unwrap_or(bytes)).map_err(unreadable)?;
    if workbook.is_partial() { Err(unreadable(())) } else { Ok(workbook) }
}

/// The named sheet; or else the first with a header over its names; or else the first with anything in it.
/// A sheet named for parents or teachers comes last.
pub fn rows(bytes: &[u8], chosen: Option<&str>, warnings: &mut Vec<Error>) -> Result<Vec<Row>> {
    let workbook = open(bytes)?;
    if let Some(chosen) = chosen {
        let sheets: Vec<(&str, &Sheet)> = workbook.sheets.iter().map(|sheet| (sheet.name.as_str(), sheet)).collect();
        return sheet_rows(choose(chosen, &sheets)?);
    }
    let mut filled = Vec::new();
    for sheet in workbook.sheets.iter().filter(|sheet| !sheet.is_hidden() && !sheet.is_very_hidden()) {
        filled.extend(Some((sheet.name.as_str(), sheet_rows(sheet)?)).filter(|(_, rows)| !rows.is_empty()));
    }
    let rank = |(name, rows): &(&str, Vec<Row>)| {
        (has_any(&words(name), ADULTS) || has_any(&words(name), DEPARTED), headers::find(rows).is_none())
    };
    let best = (0..filled.len()).min_by_key(|&index| rank(&filled[index])).unwrap_or(0);
    if filled.len() > 1 {
        let names = filled.iter().map(|(name, _)| *name).collect::<Vec<_>>().join(", ");
        warnings.push(Error::input("warning-roster-sheets", &[("name", &filled[best].0), ("names", &names)]));
    }
    Ok(filled.into_iter().nth(best).map(|(_, rows)| rows).unwrap_or_default())
}

/// The same archive with no compression. An archive may state any size, so it is unpacked to find out.
fn unpacked(bytes: &[u8]) -> Result<Vec<u8>> {
    let (mut archive, mut room) = (zip::ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?, MAX_UNPACKED_BYTES);
    let mut copy = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    for index in 0..archive.len() {
        let (mut part, mut contents) = (archive.by_index(index).map_err(unreadable)?, Vec::new());
        let name = String::from_utf8_lossy(part.name_raw()).into_owned();
        let size = part.by_ref().take(room + 1).read_to_end(&mut contents).map_err(unreadable)?;
        let too_large = || Error::input("error-unpacked-size", &[("most", &(MAX_UNPACKED_BYTES / 1_000_000))]);
        room = room.checked_sub(size as u64).ok_or_else(too_large)?;
        // rxls joins the lines of an ods cell with nothing between them.
        if name == "content.xml" {
            contents = String::from_utf8_lossy(&contents).replace("</text:p><text:p", " </text:p><text:p").into();
        }
        copy.start_file(name, stored).map_err(unreadable)?;
        copy.write_all(&contents).map_err(unreadable)?;
    }
    Ok(copy.finish().map_err(unreadable)?.into_inner())
}

fn stored(value: &rxls::Cell) -> Stored {
    match value {
        rxls::Cell::Number(number) => Stored::Number(*number),
        rxls::Cell::Date(_) => Stored::Date,
        rxls::Cell::Formula { cached, .. } => stored(cached),
        rxls::Cell::Text(_) | rxls::Cell::Bool(_) | rxls::Cell::Error(_) => Stored::Text,
    }
}

pub fn sheet_rows(sheet: &Sheet) -> Result<Vec<Row>> {
    let mut grid = Grid::default();
    for cell in sheet.display_cells().filter(|cell| usize::from(cell.col) < READ_COLUMNS) {
        let font = sheet.resolved_cell_style(cell.row, cell.col).and_then(|style| style.font);
        let is_struck_out = match cell.rich_text {
            Some(runs @ [_, ..]) => runs.iter().all(|run| run.font.strikethrough),
            _ => font.is_some_and(|font| font.strikethrough),
        };
        grid.set(
            cell.row as usize + 1,
            cell.col.into(),
            Cell { is_struck_out, stored: stored(cell.value), ..Cell::new(cell.formatted) },
        )?;
    }
    for &(top, left, bottom, _) in sheet.merged_ranges() {
        grid.merge_down(top as usize + 1..=bottom as usize + 1, left.into());
    }
    Ok(grid.into_rows(|line| sheet.hidden_rows().contains(&(line as u32 - 1))))
}
