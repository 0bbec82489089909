//! A file of any usual kind as rows of tidy text.

use std::io::{self, Cursor, Read};

use calamine::{Data, DataRef, Reader, SheetVisible, Xlsx};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1251};
use unicode_normalization::UnicodeNormalization;

use super::vocabulary;
use crate::language::choose;
use crate::{Error, Integer, Quantity, Result};

const MAX_ROWS: usize = 20_000;
const MAX_LINE_LENGTH: usize = 5000;
const MAX_UNPACKED_BYTES: u64 = 50_000_000;
/// Of a workbook's cell: enough to see that a name is too long.
const READ_CHARACTERS: usize = 300;
/// A journal has a column for each lesson, but no names so far to the right.
const READ_COLUMNS: usize = 60;

/// A row that is not empty.
pub struct Row {
    /// From 1, as an editor shows it.
    pub line: usize,
    pub cells: Vec<String>,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn text(&self) -> String {
        tidy(&self.cells.join(" "))
    }
}

/// NFC with single plain spaces, and without the invisible characters that pasting brings along.
pub fn tidy(text: &str) -> String {
    let is_invisible = |letter: char| matches!(letter, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}');
    let visible: String = text.chars().filter(|&letter| !is_invisible(letter)).nfc().collect();
    let words = visible.split(|letter: char| letter.is_whitespace() || letter.is_control());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

pub fn rows(bytes: &[u8], file: &str, sheet: Option<&str>, warnings: &mut Vec<Error>) -> Result<Vec<Row>> {
    if bytes.starts_with(b"PK\x03\x04") {
        workbook_rows(bytes, sheet, warnings)
    } else {
        text_rows(&decode(bytes)?, file)
    }
}

fn unreadable<T>(_: T) -> Error {
    Error::input("error-roster-format", &[])
}

fn add_row(rows: &mut Vec<Row>, row: Row) -> Result<()> {
    rows.extend(row.cells.iter().any(|cell| !cell.is_empty()).then_some(row));
    Integer::from(rows.len()).within(0, MAX_ROWS, Quantity::RosterRows).map(drop)
}

/// The named sheet; or else the first with a header over its names; or else the first with anything in it.
fn workbook_rows(bytes: &[u8], chosen: Option<&str>, warnings: &mut Vec<Error>) -> Result<Vec<Row>> {
    check_unpacked_size(bytes)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?;
    let sheets = workbook.sheets_metadata().to_vec();
    if let Some(chosen) = chosen {
        let names: Vec<(&str, &str)> = sheets.iter().map(|sheet| (sheet.name.as_str(), sheet.name.as_str())).collect();
        return sheet_rows(&mut workbook, choose(chosen, &names)?);
    }
    let mut filled = Vec::new();
    for sheet in sheets
        .iter()
        .filter(|sheet| sheet.visible == SheetVisible::Visible && sheet.typ == calamine::SheetType::WorkSheet)
    {
        filled.extend(
            Some((sheet.name.as_str(), sheet_rows(&mut workbook, &sheet.name)?)).filter(|(_, rows)| !rows.is_empty()),
        );
    }
    let best =
        filled.iter().position(|(_, rows)| rows.iter().any(|row| vocabulary::is_header(&row.cells))).unwrap_or(0);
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

/// Reads cell by cell: one stray cell far away would make a dense range fill the memory.
fn sheet_rows(workbook: &mut Xlsx<Cursor<&[u8]>>, name: &str) -> Result<Vec<Row>> {
    let mut reader = workbook.worksheet_cells_reader(name).map_err(unreadable)?;
    let (mut rows, mut row) = (Vec::new(), Row { line: 0, cells: Vec::new() });
    while let Some(cell) = reader.next_cell().map_err(unreadable)? {
        let (line, column) = (cell.get_position().0 as usize + 1, cell.get_position().1 as usize);
        if line != row.line {
            add_row(&mut rows, std::mem::replace(&mut row, Row { line, cells: Vec::new() }))?;
        }
        if column < READ_COLUMNS {
            row.cells.resize(row.cells.len().max(column + 1), String::new());
            let start = |text: &str| tidy(&text.trim().chars().take(READ_CHARACTERS).collect::<String>());
            row.cells[column] = match cell.get_value() {
                DataRef::SharedString(text) => start(text),
                other => start(&Data::from(other.clone()).to_string()),
            };
        }
    }
    add_row(&mut rows, row).map(|()| rows)
}

fn decode(bytes: &[u8]) -> Result<String> {
    // In UTF-16, every other byte of Latin or Cyrillic text is 0 or 4.
    let is_wide = |start: usize| {
        bytes.iter().skip(start).step_by(2).filter(|byte| matches!(byte, 0 | 4)).count() * 3 > bytes.len()
    };
    let guess = match () {
        _ if is_wide(1) => UTF_16LE,
        _ if is_wide(0) => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1251,
    };
    let (encoding, mark_length) = Encoding::for_bom(bytes).unwrap_or((guess, 0));
    let text = encoding.decode_without_bom_handling(&bytes[mark_length..]).0;
    let is_a_document = ["%PDF", "{\\rtf", "<?xml", "<!DOCTYPE", "<html"].iter().any(|start| text.starts_with(start));
    if is_a_document || text.contains('\0') {
        Err(unreadable(()))
    } else {
        Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
    }
}

fn text_rows(text: &str, file: &str) -> Result<Vec<Row>> {
    for (line, text) in (1..).zip(text.lines()).filter(|(_, text)| text.len() > MAX_LINE_LENGTH) {
        let length = Integer::from(text.trim_end_matches([';', ',', '\t']).chars().count());
        length.within(0, MAX_LINE_LENGTH, Quantity::LineLength).map_err(|error| error.at(file, Some(line)))?;
    }
    let columns = if text.trim().contains('\n') { READ_COLUMNS } else { MAX_LINE_LENGTH };
    let declared = text.strip_prefix("sep=").and_then(|rest| rest.split_once('\n')).filter(|(mark, _)| mark.len() == 1);
    let text = declared.map_or(text.to_owned(), |(_, rest)| format!("\n{rest}"));
    let separator = declared.map(|(mark, _)| mark.as_bytes()[0]).or_else(|| separator(&text));
    let mut rows = Vec::new();
    match separator {
        Some(separator) => {
            let mut reader = csv::ReaderBuilder::new();
            let mut reader = reader.delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes());
            let (mut offset, mut line) = (0, 1);
            for record in reader.records() {
                let record = record.map_err(unreadable)?;
                // A record's position is before the blank lines that precede it.
                let start = record.position().map_or(0, |position| position.byte() as usize);
                let start = text.len() - text[start..].trim_start_matches('\n').len();
                (offset, line) = (start, line + text[offset..start].matches('\n').count());
                add_row(&mut rows, Row { line, cells: record.iter().take(columns).map(tidy).collect() })?;
            }
        }
        None => {
            for (line, text) in (1..).zip(text.lines().map(str::trim)) {
                let quoted = text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
                let cell = quoted.map_or_else(|| text.to_owned(), |inner| inner.replace("\"\"", "\""));
                add_row(&mut rows, Row { line, cells: vec![tidy(&cell)] })?;
            }
        }
    }
    // A list pasted as one line has its names side by side.
    if let [row] = rows.as_slice()
        && separator != Some(b'\t')
    {
        let names = row.cells.iter().filter(|cell| vocabulary::looks_like_name(vocabulary::without_numbering(cell)));
        if names.count() > 1 {
            return Ok(row.cells.iter().map(|cell| Row { line: row.line, cells: vec![cell.clone()] }).collect());
        }
    }
    Ok(rows)
}

/// The separator of the header if there is a header, or else the first that most lines have outside quotes.
fn separator(text: &str) -> Option<u8> {
    const SEPARATORS: [u8; 4] = *b"\t;|,";
    let lines: Vec<&str> = text.lines().filter(|line| !line.trim().is_empty()).take(200).collect();
    let has = |line: &str, mark: u8| line.split('"').step_by(2).any(|piece| piece.contains(char::from(mark)));
    let is_usual = |mark: &u8| lines.iter().filter(|line| has(line, *mark)).count() * 2 >= lines.len();
    let is_header =
        |line: &str, mark: u8| vocabulary::is_header(&line.split(char::from(mark)).map(tidy).collect::<Vec<_>>());
    let of_header = SEPARATORS
        .into_iter()
        .filter(is_usual)
        .find(|&mark| lines.iter().any(|line| has(line, mark) && is_header(line, mark)));
    let has_lone_header = lines.iter().any(|line| vocabulary::role(line).is_some());
    // Under a lone header, a comma is part of a name: "Ким, Анна".
    of_header.or_else(|| SEPARATORS.into_iter().filter(|&mark| mark != b',' || !has_lone_header).find(is_usual))
}
