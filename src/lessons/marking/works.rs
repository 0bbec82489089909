//! A table of answers, marked row by row.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use serde::Serialize;

use super::header::Header;
use super::identity::{Identity, code_of_variant, identify};
use super::record::{Record, Sheet, Task};
use crate::kit::questions::{Mark, Question};
use crate::language::Language;
use crate::language::fractions::{Exact, Notation};
use crate::lessons::roster::grid::{Cell, READ_CHARACTERS, Row, Stored};
use crate::lessons::{checks, roster};
use crate::platform::Platform;
use crate::{Error, Result};

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Right,
    Wrong,
    Unclear,
    Blank,
}

pub struct Marked {
    pub number: String,
    pub is_checkable: bool,
    pub typed: String,
    pub verdict: Verdict,
    /// In the pupil's language, for a wrong answer.
    pub mark: Option<Mark>,
    /// The same answer in the teacher's language, however it was typed.
    pub mistake: Option<String>,
    /// Why there is no verdict.
    pub doubt: Option<Error>,
    /// The teacher's own, which stands in place of an answer.
    pub sign: Option<&'static str>,
}

pub const FLAWED_SIGN: &str = "±";

impl Marked {
    pub fn blank(task: &Task, typed: String) -> Self {
        let (mark, mistake, doubt, sign) = Default::default();
        let (number, is_checkable) = (task.number.clone(), task.question.is_some());
        Self { number, is_checkable, typed, verdict: Verdict::Blank, mark, mistake, doubt, sign }
    }

    /// For the score sheet.
    pub fn sign(&self) -> Option<&'static str> {
        self.sign.or(match self.verdict {
            Verdict::Right => Some("+"),
            Verdict::Wrong => Some("−"),
            Verdict::Unclear => Some("?"),
            Verdict::Blank => None,
        })
    }
}

/// One pupil's answers.
pub struct Work {
    /// The index of the sheet.
    pub sheet: usize,
    pub name: Option<String>,
    pub language: Language,
    /// In the table.
    pub line: usize,
    pub answers: Vec<Marked>,
}

pub struct Marker<'a> {
    pub record: &'a Record,
    pub platform: &'a Platform,
    /// The teacher's, and that of the pupils who have none of their own.
    pub languages: (Language, Language),
    /// The rows and columns that were left out, and the like.
    pub warnings: Vec<Error>,
    pub questions: HashMap<String, Question>,
}

impl Marker<'_> {
    /// In the order of the sheets.
    pub fn works(&mut self, bytes: &[u8], file: &str) -> Result<Vec<Work>> {
        let tables = roster::tables(bytes, file).map_err(|error| match error.id() {
            Some("error-roster-format") => Error::input("error-answers-format", &[]),
            _ => error,
        })?;
        let mut headed: Vec<_> = tables.iter().filter_map(|rows| Some((Header::find(rows)?, rows))).collect();
        if headed.len() > 1 && roster::workbook::is_workbook(bytes) {
            self.warnings.push(Error::input("marking-other-sheets", &[]).at(file, None));
        } else {
            headed.sort_by_key(|(header, _)| std::cmp::Reverse(header.tasks.len()));
        }
        let (header, rows) = headed.first().ok_or_else(|| Error::input("error-answers-header", &[]))?;
        self.check_columns(header, &rows[header.place], file)?;

        let mut rows_of = BTreeMap::<Identity, Vec<&Row>>::new();
        for row in &rows[header.place + 1..] {
            if let Some(again) = Header::find(std::slice::from_ref(row)).filter(|again| again.is_like(header)) {
                let changed = Error::input("error-answers-second-header", &[]).at(file, Some(row.line));
                (again.tasks == header.tasks).then_some(()).ok_or(changed)?;
                continue;
            }
            let variant = header.variant.and_then(|column| code_of_variant(self.record, row.cell(column)));
            let code = Some(header.code(row)).filter(|code| !code.is_empty()).or(variant).unwrap_or_default();
            let name = header.name(row);
            let has_answers = header.tasks.iter().any(|(column, _)| !row.cell(*column).is_empty());
            let identity = match identify(self.record, code, &name) {
                _ if code.is_empty() && name.is_empty() && !has_answers => continue,
                // An answer with a separator in it, and no quotes round it, has pushed the others aside.
                Ok(_) if row.cells.len() > header.width && !roster::workbook::is_workbook(bytes) => {
                    Err(Error::input("marking-long-row", &[]))
                }
                identity => identity,
            };
            match identity {
                Ok(identity) => rows_of.entry(identity).or_default().push(row),
                Err(error) => self.warnings.push(error.at(file, Some(row.line))),
            }
        }
        let mut works = Vec::new();
        for (identity, rows) in &rows_of {
            let (sheet, typed_name) =
                (&self.record.sheets[identity.sheet], Some(header.name(rows[0])).filter(|name| !name.is_empty()));
            let name = sheet.pupil.clone().or(typed_name);
            let [row] = rows[..] else {
                let lines = rows.iter().map(|row| row.line.to_string()).collect::<Vec<_>>().join(", ");
                let who = name.map_or(sheet.code.clone(), |name| format!("{name}, {}", sheet.code));
                self.warnings.push(
                    Error::input("marking-repeated", &[("who", &who), ("lines", &lines)]).at(file, Some(rows[0].line)),
                );
                continue;
            };
            let language = sheet.language().unwrap_or(self.languages.1);
            works.push(Work {
                sheet: identity.sheet,
                name,
                language,
                line: row.line,
                answers: self.answers(sheet, header, row, language, file)?,
            });
        }
        self.warn_of_copies(&works, file);
        self.warnings.sort_by_key(Error::line);
        Ok(works)
    }

    fn check_columns(&mut self, header: &Header, row: &Row, file: &str) -> Result<()> {
        let (mut seen, sheets) = (BTreeSet::new(), &self.record.sheets);
        if let Some((_, number)) = header.tasks.iter().find(|(_, number)| !seen.insert(number)) {
            return Err(Error::input("error-answers-column-twice", &[("number", number)]).at(file, Some(row.line)));
        }
        let is_for =
            |number: &str, sheet: &Sheet, task: &Task| sheet.task(number).is_some_and(|own| own.number == task.number);
        let mut missing = Vec::new();
        for (sheet, task) in sheets.iter().flat_map(|sheet| sheet.problems.iter().map(move |task| (sheet, task))) {
            if task.question.is_some()
                && !missing.contains(&&*task.number)
                && !seen.iter().any(|number| is_for(number, sheet, task))
            {
                missing.push(&task.number);
            }
        }
        missing.sort_by_key(|number| (number.trim_end_matches(char::is_alphabetic).len(), *number));
        let is_used = |column: usize| {
            header
                .tasks
                .iter()
                .any(|(own, number)| *own == column && sheets.iter().any(|sheet| sheet.task(number).is_some()))
        };
        // A header with no digit is the time, an address or the like.
        let unused = row
            .texts()
            .enumerate()
            .filter(|&(column, cell)| !is_used(column) && cell.contains(|sign: char| sign.is_ascii_digit()));
        let unused = Vec::from_iter(
            unused.filter(|&(column, cell)| header.is_unread(column) && !cell.ends_with(']')).map(|(_, cell)| cell),
        );
        for (id, list) in [("marking-unused-columns", unused), ("marking-missing-columns", missing)] {
            self.warnings.extend(
                (!list.is_empty()).then(|| Error::input(id, &[("list", &list.join("; "))]).at(file, Some(row.line))),
            );
        }
        Ok(())
    }

    /// Pupils may share a numbered variant, but one of them may also have typed another's code.
    fn warn_of_copies(&mut self, works: &[Work], file: &str) {
        let sheets = &self.record.sheets;
        for same in works.chunk_by(|one, other| one.sheet == other.sheet).filter(|same| same.len() > 1) {
            let names = same.iter().map(|work| work.name.as_deref().unwrap_or("?")).collect::<Vec<_>>().join(", ");
            let warning =
                Error::input("marking-shared-code", &[("code", &sheets[same[0].sheet].code), ("names", &names)]);
            self.warnings.extend(
                sheets.iter().any(|sheet| sheet.code != sheets[0].code).then(|| warning.at(file, Some(same[0].line))),
            );
        }
    }

    fn answers(
        &mut self,
        sheet: &Sheet,
        header: &Header,
        row: &Row,
        language: Language,
        file: &str,
    ) -> Result<Vec<Marked>> {
        let (mut answers, blank) = (Vec::new(), Cell::default());
        let cell = |column: usize| row.cells.get(column).unwrap_or(&blank);
        let mut read = BTreeSet::new();
        for task in &sheet.problems {
            let columns = header
                .tasks
                .iter()
                .filter(|(_, number)| sheet.task(number).is_some_and(|own| own.number == task.number));
            let column = columns.map(|(column, _)| *column).min_by_key(|&column| cell(column).text.is_empty());
            if let Some(column) = column {
                read.insert(column);
                answers.push(self.marked(task, cell(column), language)?);
            }
        }
        let is_known = |number: &str| self.record.sheets.iter().any(|other| other.task(number).is_some());
        let stray = header
            .tasks
            .iter()
            .filter(|(column, number)| !read.contains(column) && !cell(*column).text.is_empty() && is_known(number));
        let stray = Vec::from_iter(stray.map(|(_, number)| number.as_str())).join(", ");
        let warning = Error::input("marking-no-such-task", &[("code", &sheet.code), ("list", &stray)]);
        self.warnings.extend((!stray.is_empty()).then(|| warning.at(file, Some(row.line))));
        Ok(answers)
    }

    pub fn marked(&mut self, task: &Task, cell: &Cell, language: Language) -> Result<Marked> {
        let typed = match cell.stored {
            Stored::Number(number) if let Some(exact) = Exact::of(number.abs()) => {
                format!("{}{}", if number < 0.0 { "-" } else { "" }, exact.written(Notation::Plain, self.languages.1))
            }
            _ => cell.text.clone(),
        };
        let mut marked = Marked::blank(task, typed);
        if marked.typed.is_empty() {
            return Ok(marked);
        }
        match self.judge(task, cell, &marked.typed) {
            Ok((_, Mark { is_right: true, .. })) => marked.verdict = Verdict::Right,
            Ok((question, mark)) => {
                (marked.verdict, marked.mistake) = (Verdict::Wrong, mark.mistake);
                marked.mark = Some(question.mark(&marked.typed, language)?);
            }
            Err(doubt) if doubt.is_bad_input() => (marked.verdict, marked.doubt) = (Verdict::Unclear, Some(doubt)),
            Err(error) => return Err(error),
        }
        Ok(marked)
    }

    fn judge(&mut self, task: &Task, cell: &Cell, typed: &str) -> Result<(Question, Mark)> {
        let doubt = |id| Error::input(id, &[("answer", &typed)]);
        let written = task.question.as_ref().ok_or_else(|| doubt("marking-proof"))?;
        let question = match self.questions.get(&written.to_string()) {
            Some(question) => question.clone(),
            None => checks::recorded(written, self.platform)?,
        };
        self.questions.insert(written.to_string(), question.clone());
        if cell.stored == Stored::Date {
            return Err(doubt("marking-date"));
        } else if typed.chars().count() + 1 >= READ_CHARACTERS {
            return Err(Error::input("marking-too-long", &[]));
        }
        let mark = question.mark(typed, self.languages.0)?;
        let is_one_fraction = ["fraction", "decimal"].iter().any(|ask| written["ask"] == *ask);
        match cell.stored {
            // In a table, a dash may stand for no answer as well as for "none".
            _ if mark.is_right && typed.chars().all(|sign| "-−–—".contains(sign)) => Err(doubt("marking-dash")),
            // The pair 3,40 has become the number 3,4.
            Stored::Number(number) if !mark.is_right && number.fract() != 0.0 && !is_one_fraction => {
                Err(doubt("marking-number"))
            }
            _ => Ok((question, mark)),
        }
    }
}
