//! Class lists as teachers keep them.

mod classes;
mod columns;
mod delimited;
pub(super) mod grid;
pub(super) mod headers;
mod html;
mod letters;
mod lines;
mod names;
mod streams;
mod verdicts;
pub(super) mod vocabulary;
pub(super) mod workbook;

use std::collections::HashSet;
use std::path::Path;
use std::sync::LazyLock;

use regex::Regex;

use columns::Columns;
pub(super) use grid::tidy;
use lines::Line;
use verdicts::Verdict;
use vocabulary::Remark;

use crate::language::Language;
use crate::platform::Platform;
use crate::text::pattern;
use crate::{Error, Integer, Quantity, Result};

pub(super) const MAX_BYTES: u64 = 20_000_000;
const MAX_NAME_LENGTH: usize = 150;

/// One line of a class list.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pupil {
    /// In NFC, with single plain spaces.
    pub name: String,
    /// The class, if the list has a column for it.
    pub class: Option<String>,
    /// The language of the pupil's own sheet, if the list has a column for it.
    pub language: Option<Language>,
    /// 1, 2 or 3, likewise.
    pub level: Option<u32>,
}

impl Pupil {
    /// A pupil with no class. Fails on a name of more than 150 characters.
    pub fn named(name: &str) -> Result<Self> {
        let name = grid::tidy(name);
        Integer::from(name.chars().count()).within(1, MAX_NAME_LENGTH, Quantity::NameLength)?;
        Ok(Self { name, class: None, language: None, level: None })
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
    /// The lines before the first pupil that were left out, such as titles.
    pub titles: Vec<Error>,
    /// The other lines that were left out, each with the reason, and whatever else is to be checked.
    pub warnings: Vec<Error>,
}

impl Roster {
    /// Reads a workbook in xlsx, xls or ods; or an HTML table, CSV or a plain list in UTF-8, UTF-16 or Windows-1251.
    pub fn open_on(platform: &Platform, path: &Path, choice: &RosterChoice) -> Result<Self> {
        Self::parse(&platform.store.read_at_most(path, MAX_BYTES)?, &path.display().to_string(), choice)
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
        Self::made(file, |roster| {
            if workbook::is_workbook(bytes) {
                let rows = workbook::rows(bytes, choice.sheet.as_deref(), &mut roster.warnings)?;
                return roster.read(&rows, None, file, choice);
            }
            let letters::Decoded { text, legacy_line } = letters::decode(bytes, file)?;
            roster.read(&rows_of_text(&text, file)?, legacy_line, file, choice)
        })
    }

    /// A list that was pasted, and so has no encoding to find out.
    pub(crate) fn of_text(text: &str) -> Result<Self> {
        // "Ким Әлия (каз)" or "Ли Ян - рус".
        static NOTED: LazyLock<Regex> = pattern!(r"(?m)^(.*?\S)(?: *\(| [-–—] *|, *)(\p{Ll}+|\p{L}{2,3})\.?\)? *$");
        let mut noted = Vec::new();
        let text = NOTED.replace_all(text, |found: &regex::Captures| match streams::language(&found[2]) {
            Some(language) if !found[0].contains(['\t', ';']) => {
                noted.push((tidy(&found[1]), language));
                found[1].to_owned()
            }
            _ => found[0].to_owned(),
        });
        let mut roster =
            Self::made("", |roster| roster.read(&rows_of_text(&text, "")?, None, "", &RosterChoice::default()))?;
        for (line, language) in noted {
            let mut own = roster.pupils.iter_mut().filter(|pupil| line.ends_with(&pupil.name));
            match (own.next(), own.next()) {
                (Some(pupil), None) => pupil.language = Some(language),
                _ => roster.warnings.push(Error::input("warning-noted-language", &[("name", &line)])),
            }
        }
        Ok(roster)
    }

    fn made(file: &str, read: impl FnOnce(&mut Self) -> Result<()>) -> Result<Self> {
        let mut roster = Self { pupils: Vec::new(), titles: Vec::new(), warnings: Vec::new() };
        read(&mut roster).map_err(|error| error.at(file, None))?;
        roster.warnings = roster.warnings.into_iter().map(|warning| warning.at(file, None)).collect();
        Ok(roster)
    }

    fn read(
        &mut self,
        rows: &[grid::Row],
        legacy_line: Option<usize>,
        file: &str,
        choice: &RosterChoice,
    ) -> Result<()> {
        let columns = Columns::find(rows, choice.columns.as_deref())?;
        for row in rows[..columns.first_row].iter().filter(|row| !headers::is_header(row)) {
            self.titles.push(left_out("roster-above-header", &row.text()).at(file, Some(row.line)));
        }
        let (mut lines, mut verdicts) = (Vec::new(), Vec::new());
        for list in columns.lists(rows) {
            let mut own = lines::read(rows, &list, choice.columns.is_some());
            let judged = verdicts::of_each(&own, list.first_row > 0);
            if judged.iter().any(|verdict| verdict.is_pupil()) {
                classes::fill_down(&mut own, &judged, &rows[..list.first_row]);
            }
            lines.extend(own);
            verdicts.extend(judged);
        }
        let down = lines.iter().filter(|line| line.shape == names::Shape::Full).count();
        let is_across = |row: &&grid::Row| row.texts().filter(|cell| names::is_full(cell)).count() > down.max(2);
        if let Some(row) = rows.iter().take(headers::HEADER_ROWS).find(is_across).filter(|_| choice.columns.is_none()) {
            return Err(Error::input("error-roster-across", &[]).at(file, Some(row.line)));
        }
        for (line, &verdict) in lines.iter().zip(&verdicts) {
            if verdict.is_pupil() || verdict == verdicts::NOT_A_NAME {
                let class = line.class.clone().ok().flatten().unwrap_or_default();
                letters::check(format!("{} {class}", line.name).trim_end(), line.row.line, legacy_line, file)?;
            }
            self.take(line, verdict, file)?;
        }
        let count = |verdict: Verdict| verdicts.iter().filter(|&&own| own == verdict).count();
        if self.pupils.is_empty() || count(verdicts::NOT_A_NAME) > self.pupils.len().max(2) {
            return Err(Error::input("error-no-pupils", &[]));
        }
        if let hidden @ 1.. = count(Verdict::Hidden) {
            self.warnings.push(Error::input("warning-roster-hidden", &[("count", &hidden)]));
        }
        let pupils: Vec<&Line> =
            lines.iter().zip(&verdicts).filter(|(_, own)| own.is_pupil()).map(|(line, _)| line).collect();
        self.warnings.extend(doubts(&pupils, file));
        self.warnings.extend(unread_streams(&pupils, file));
        Ok(())
    }

    fn take(&mut self, line: &Line, verdict: Verdict, file: &str) -> Result<()> {
        let here = |error: Error| error.at(file, Some(line.row.line));
        match verdict {
            Verdict::Pupil | Verdict::Doubtful(_) => self.pupils.push(Pupil {
                class: line.class.clone().unwrap_or_default(),
                language: line.language.and_then(streams::language),
                level: line.level.and_then(streams::level),
                ..Pupil::named(&line.name).map_err(here)?
            }),
            Verdict::LeftOut(reason) => {
                let is_title = self.pupils.is_empty() && (line.remark.is_some() || verdict == verdicts::NOT_A_NAME);
                let whole = line.row.text();
                let text = line.error_value.unwrap_or(
                    if line.name.is_empty() || line.label.is_some() || line.remark == Some(Remark::Title) {
                        &whole
                    } else {
                        &line.name
                    },
                );
                if is_title { &mut self.titles } else { &mut self.warnings }.push(here(left_out(reason, text)));
            }
            Verdict::Hidden | Verdict::Blank => {}
        }
        if let Verdict::Doubtful(id) = verdict {
            self.warnings.push(here(Error::input(id, &[("name", &line.name)])));
        }
        Ok(())
    }
}

/// Every table that a file may be read as: each sheet of a workbook, or its text parted at each separator.
pub(super) fn tables(bytes: &[u8], file: &str) -> Result<Vec<Vec<grid::Row>>> {
    if workbook::is_workbook(bytes) {
        let workbook = workbook::open(bytes)?;
        let shown = workbook.sheets.iter().filter(|sheet| !sheet.is_hidden() && !sheet.is_very_hidden());
        return shown.map(workbook::sheet_rows).collect();
    }
    let text = letters::decode(bytes, file)?.text;
    if html::has_table(&text) {
        return Ok(vec![html::rows(&text)?]);
    }
    delimited::SEPARATORS.into_iter().map(|separator| delimited::records(&text, separator)).collect()
}

fn left_out(reason: &'static str, text: &str) -> Error {
    Error::input(reason, &[("text", &names::without_personal_numbers(text))])
}

/// The pupils whose language or level is missing, or is none that esep knows.
fn unread_streams(pupils: &[&Line], file: &str) -> Vec<Error> {
    let of_line = |line: &&Line| {
        let language = line.language.filter(|cell| streams::language(cell).is_none());
        let level = line.level.filter(|cell| streams::level(cell).is_none());
        [("warning-roster-language", language), ("warning-roster-level", level)].map(|(id, cell)| {
            let value = names::without_personal_numbers(cell?);
            Some(Error::input(id, &[("name", &line.name), ("value", &value)]).at(file, Some(line.row.line)))
        })
    };
    pupils.iter().flat_map(of_line).flatten().collect()
}

/// Lost letters and classes, each said once, and names that come twice.
fn doubts(pupils: &[&Line], file: &str) -> Vec<Error> {
    let warn = |line: &Line, id, text: &str| {
        Error::input(id, &[("name", &names::without_personal_numbers(text))]).at(file, Some(line.row.line))
    };
    let damaged = pupils.iter().find(|line| letters::seems_to_have_lost_letters(&line.name));
    let damaged = damaged.map(|line| warn(line, "warning-lost-letters", &line.name));
    let classless = pupils.iter().find_map(|line| Some(warn(line, "warning-roster-class", line.class.as_ref().err()?)));
    let mut seen = HashSet::new();
    let repeated = pupils.iter().filter(|line| {
        !seen.insert((
            line.name.to_lowercase(),
            line.class.as_ref().ok().and_then(Option::as_deref).map(str::to_lowercase),
        ))
    });
    damaged
        .into_iter()
        .chain(classless)
        .chain(repeated.map(|line| warn(line, "warning-roster-twice", &line.name)))
        .collect()
}

fn rows_of_text(text: &str, file: &str) -> Result<Vec<grid::Row>> {
    if html::has_table(text) { html::rows(text) } else { delimited::rows(text, file) }
}
