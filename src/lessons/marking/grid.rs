//! A grid of pupils by problems, where a cell has an answer or the teacher's own sign.

use std::collections::BTreeMap;

use serde::Serialize;

use super::record::Record;
use super::works::{FLAWED_SIGN, Marked, Marker, Verdict, Work};
use super::{Marking, workbook};
use crate::Result;
use crate::language::Language;
use crate::lessons::roster::grid::Cell;
use crate::lessons::scores::{self, Scores};
use crate::lessons::{Lesson, compose::Composer};
use crate::platform::Files;

/// What is typed in a pupil's row, by task.
pub type Cells = BTreeMap<String, String>;

#[derive(Default, Serialize)]
pub struct Row {
    cells: BTreeMap<String, Judged>,
    points: f64,
    most: f64,
}

#[derive(Serialize)]
struct Judged {
    sign: &'static str,
    /// Why it is wrong, or has no verdict.
    note: Option<String>,
}

fn own_sign(typed: &str) -> Option<(&'static str, Verdict)> {
    match typed.replace(['−', '–', '—'], "-").as_str() {
        "+" => Some(("+", Verdict::Right)),
        "±" | "∓" | "+-" | "-+" | "+/-" => Some((FLAWED_SIGN, Verdict::Right)),
        "-" => Some(("−", Verdict::Wrong)),
        _ => None,
    }
}

impl Marking {
    /// `rows` has one for each sheet. `languages` are the teacher's, and that of the pupils who have none of their own.
    pub(crate) fn of_grid(lesson: &Lesson, rows: &[Cells], languages: (Language, Language)) -> Result<Self> {
        let (record, mut works) = (Record::of(lesson, languages.1), Vec::new());
        let platform = &lesson.description.platform;
        let mut marker =
            Marker { record: &record, platform, languages, warnings: Vec::new(), questions: Default::default() };
        let is_begun = |cells: &Cells| cells.values().any(|typed| !typed.trim().is_empty());
        for (place, (sheet, cells)) in
            record.sheets.iter().zip(rows).enumerate().filter(|(_, (_, cells))| is_begun(cells))
        {
            let (language, mut answers) = (sheet.language().unwrap_or(languages.1), Vec::new());
            // A problem that nobody has anything for was not set, or is not marked yet.
            let is_set = |number: &String| {
                let mut peers = lesson
                    .sheets
                    .iter()
                    .zip(rows)
                    .filter(|(peer, _)| peer.code.level == lesson.sheets[place].code.level);
                peers.any(|(_, cells)| cells.get(number).is_some_and(|typed| !typed.trim().is_empty()))
            };
            for task in sheet.problems.iter().filter(|task| is_set(&task.number)) {
                let typed = cells.get(&task.number).map_or("", |typed| typed.trim());
                answers.push(match own_sign(typed) {
                    Some((sign, verdict)) => {
                        Marked { sign: Some(sign), verdict, ..Marked::blank(task, typed.to_owned()) }
                    }
                    None => marker.marked(task, &Cell::new(typed), language)?,
                });
            }
            works.push(Work { sheet: place, name: sheet.pupil.clone(), language, line: place + 1, answers });
        }
        Ok(Self { record, works, language: languages.0, warnings: Vec::new(), files: Files::new() })
    }

    pub(crate) fn rows(&self, lesson: &Lesson) -> Vec<Row> {
        let mut rows = Vec::from_iter(
            lesson
                .sheets
                .iter()
                .map(|sheet| Row { most: sheet.tasks().map(|task| task.points()).sum(), ..Row::default() }),
        );
        for work in &self.works {
            for task in lesson.sheets[work.sheet].tasks() {
                let answer = work.answers.iter().find(|answer| answer.number == task.number());
                let Some((answer, sign)) = answer.and_then(|answer| Some((answer, answer.sign()?))) else { continue };
                let refutation = answer.mark.as_ref().map(|mark| mark.explanation.to_text(usize::MAX));
                let note = refutation.or(answer.doubt.as_ref().map(|doubt| doubt.message(self.language)));
                let share = if sign == FLAWED_SIGN { 0.5 } else { f64::from(answer.verdict == Verdict::Right) };
                rows[work.sheet].points += share * task.points();
                rows[work.sheet].cells.insert(answer.number.clone(), Judged { sign, note });
            }
        }
        rows
    }

    /// The slips, the summary and a new score workbook with the marks in it.
    pub(crate) fn print_grid(&mut self, lesson: &Lesson, language: Language) -> Result<()> {
        let composer = Composer::new(lesson, language)?;
        let blank = Scores::new(&composer)?.to_xlsx(&composer)?;
        let (filled, warnings) = workbook::filled(&blank, &self.record, ("", &self.works), &mut Vec::new())?;
        self.files.insert(scores::file(language), filled);
        self.warnings.extend(warnings);
        self.print(lesson.description.theme.press()?, language)
    }
}
