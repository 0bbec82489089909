//! Class lists as teachers keep them.

mod cells;
mod columns;
mod vocabulary;

use std::path::Path;

use cells::Row;
use columns::Columns;

use crate::documents::text;
use crate::{Error, Integer, Quantity, Result};

const MAX_BYTES: u64 = 20_000_000;
const MAX_NAME_LENGTH: usize = 150;

/// One line of a class list.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pupil {
    /// In NFC, with single plain spaces.
    pub name: String,
    /// The class, if the list has a column for it.
    pub class: Option<String>,
}

impl Pupil {
    /// A pupil with no class. Fails on a name of more than 150 characters.
    pub fn named(name: &str) -> Result<Self> {
        let name = cells::tidy(name);
        Integer::from(name.chars().count()).within(1, MAX_NAME_LENGTH, Quantity::NameLength)?;
        Ok(Self { name, class: None })
    }
}

/// Where the names are, for a list in which that cannot be told.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct RosterChoice {
    /// Columns by header, letter or number, with commas between them.
    pub columns: Option<String>,
    /// The name of a workbook's sheet.
    pub sheet: Option<String>,
}

/// The pupils read from a file.
#[derive(Debug)]
#[non_exhaustive]
pub struct Roster {
    /// In the file's order. Namesakes are kept.
    pub pupils: Vec<Pupil>,
    /// Lines that were left out, and letters that were lost.
    pub warnings: Vec<Error>,
}

impl Roster {
    /// Reads an xlsx workbook, CSV or a plain list, in UTF-8, UTF-16 or Windows-1251.
    pub fn open(path: &Path, choice: &RosterChoice) -> Result<Self> {
        Self::parse(&text::read_at_most(path, MAX_BYTES)?, &path.display().to_string(), choice)
    }

    /// Reads the contents of a file; `file` names it in messages.
    ///
    /// ```
    /// use esep::documents::worksheet::{Roster, RosterChoice};
    ///
    /// let roster = Roster::parse("№;Тегі;Аты\n1;Ким;Әлия".as_bytes(), "7a.csv", &RosterChoice::default())?;
    /// assert_eq!(roster.pupils[0].name, "Ким Әлия");
    /// # Ok::<(), esep::Error>(())
    /// ```
    pub fn parse(bytes: &[u8], file: &str, choice: &RosterChoice) -> Result<Self> {
        let mut roster = Self { pupils: Vec::new(), warnings: Vec::new() };
        let mut read = || {
            let rows = cells::rows(bytes, file, choice.sheet.as_deref(), &mut roster.warnings)?;
            let columns = Columns::find(&rows, choice.columns.as_deref())?;
            roster.take_names(&rows[columns.first_row..], &columns, file)
        };
        read().map_err(|error| error.at(file, None))?;
        roster.warnings = roster.warnings.into_iter().map(|warning| warning.at(file, None)).collect();
        Ok(roster)
    }

    fn take_names(&mut self, rows: &[Row], columns: &Columns, file: &str) -> Result<()> {
        let is_numbered =
            |row: &Row| row.cells.iter().find(|cell| !cell.is_empty()).is_some_and(|cell| vocabulary::has_number(cell));
        let first_numbered = rows
            .iter()
            .position(is_numbered)
            .filter(|_| rows.iter().filter(|row| is_numbered(row)).count() * 2 > rows.len());
        for (index, row) in rows.iter().enumerate() {
            let name = columns.name_in(row);
            if vocabulary::is_header(&row.cells)
                || (name.is_empty() && !row.cells.iter().any(|cell| vocabulary::looks_like_name(cell)))
            {
                continue;
            }
            let is_title = first_numbered.is_some_and(|first| index < first) && !vocabulary::looks_like_name(&name);
            let is_in_numbered_list = first_numbered.is_some() && is_numbered(row);
            let is_remark = !is_in_numbered_list && vocabulary::is_remark(&columns.up_to_name_in(row));
            if name.is_empty() || is_title || is_remark {
                // A title over the list is no surprise, but a line dropped from within it should be seen.
                let warning = Error::input("warning-roster-line", &[("text", &row.text())]).at(file, Some(row.line));
                self.warnings.extend((!self.pupils.is_empty() || name.is_empty()).then_some(warning));
                continue;
            }
            let class = columns
                .class
                .map(|column| row.cell(column).to_owned())
                .filter(|class| (1..=12).contains(&class.chars().count()));
            self.pupils.push(Pupil { class, ..Pupil::named(&name).map_err(|error| error.at(file, Some(row.line)))? });
        }
        if let Some(damaged) = self.pupils.iter().find(|pupil| pupil.name.contains(['?', char::REPLACEMENT_CHARACTER]))
        {
            self.warnings.push(Error::input("warning-lost-letters", &[("name", &damaged.name)]));
        }
        if self.pupils.is_empty() { Err(Error::input("error-no-pupils", &[])) } else { Ok(()) }
    }
}
