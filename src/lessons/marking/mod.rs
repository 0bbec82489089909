//! A class's answers, marked against a lesson that is in its folder.

mod edits;
mod grid;
mod header;
mod identity;
mod record;
mod slips;
mod summary;
mod workbook;
mod works;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::{roster, scores};
use crate::exhibits::{Explain, Explanation, Json, json};
use crate::language::{Language, say};
use crate::markup::nearby::Nearby;
use crate::platform::{Directory, Files, Platform};
use crate::writers::overrides::Overrides;
use crate::writers::print::{Press, missing_glyph_warnings};
use crate::writers::theme::Theme;
use crate::{Error, Result, text};
pub use grid::Row as GridRow;
use record::Record;
use works::{Marker, Work};

const MARKS_FILE: &str = "teacher/marks.json";
const FORMAT: u32 = 1;

/// What `marks.json` holds: the cells that esep has filled in, by workbook.
#[derive(Default, Deserialize, Serialize)]
struct Memory {
    format: u32,
    written: BTreeMap<String, Vec<workbook::Written>>,
}

/// A table of answers, marked. It explains itself as a summary for the teacher.
///
/// ```
/// use std::sync::Arc;
/// use esep::documents::worksheet::*;
/// use esep::platform::{Memory, Platform};
/// use esep::{exhibits::Json, language::Language};
///
/// let memory = Arc::new(Memory::default());
/// let platform = Platform::new(memory.clone());
/// let lesson = Lesson::new(Description::built_in_on(&platform, Topic::Nim, 2)?, 1, "Friday", Group::Variants(1))?;
/// memory.insert("lesson/teacher/manifest.json", lesson.manifest()?.to_string());
/// memory.insert("answers.csv", format!("Код;1а;1б\n{};Вася;Петя", lesson.codes().next().unwrap()));
///
/// let marking = Marking::open_on(&platform, "lesson".as_ref(), "answers.csv".as_ref(), Language::Russian)?;
/// assert_eq!(marking.to_json()["pupils"][0]["marks"].to_string(), r#"{"1а":"right","1б":"wrong"}"#);
/// assert!(marking.files().contains_key("teacher/slips.pdf"));
/// # Ok::<(), esep::Error>(())
/// ```
pub struct Marking {
    record: Record,
    works: Vec<Work>,
    language: Language,
    warnings: Vec<Error>,
    files: Files,
}

impl Marking {
    /// Reads a lesson's folder, and answers in any form that a class list may have. `language` is the teacher's.
    ///
    /// A row that is no one pupil's is left out, with a warning. Nothing is written.
    pub fn open_on(platform: &Platform, lesson: &Path, answers: &Path, language: Language) -> Result<Self> {
        let folder = Directory { store: platform.store.clone(), path: lesson.to_owned() };
        let record = Record::read(&folder)?;
        let printed = Vec::from_iter(Language::publishable().filter(|&own| folder.has(&format!("pupils/{own}.pdf"))));
        let candidates = printed.iter().copied().filter(|&own| own == language).chain(printed.iter().copied());
        let usual = candidates
            .chain(Language::publishable().filter(|&own| own == language))
            .next()
            .unwrap_or(Language::PUBLISHED[0]);

        let file = answers.display().to_string();
        let mut marker = Marker {
            record: &record,
            platform,
            languages: (language, usual),
            warnings: Vec::new(),
            questions: Default::default(),
        };
        let works = marker.works(&platform.store.read_at_most(answers, roster::MAX_BYTES)?, &file);
        let (works, warnings) = (works.map_err(|error| error.at(&file, None))?, marker.warnings);
        let mut marking = Self { record, works, language, warnings, files: Files::new() };
        if !marking.works.is_empty() {
            let table = answers.file_name().unwrap_or_default().to_string_lossy();
            marking.fill_workbooks(&folder, &table)?;
            let nearby = Nearby::of(&platform.store, &folder.path.join("teacher"));
            let overrides = nearby.project().map(|project| Overrides::read(project, platform.clock)).transpose()?;
            marking.print(overrides.map_or_else(Theme::built_in, Theme::of).press()?, usual)?;
        }
        Ok(marking)
    }

    /// How many pupils' answers were marked.
    pub fn count(&self) -> usize {
        self.works.len()
    }

    /// The rows and columns that were left out, and the teacher's marks that differ from these.
    pub fn warnings(&self) -> &[Error] {
        &self.warnings
    }

    /// What to put into the lesson's folder: the slips, the summary and the score workbooks. The rest of it stays.
    pub fn files(&self) -> &Files {
        &self.files
    }

    /// `usual` is the lesson's language, for a teacher whose own is not one that lessons are printed in.
    fn print(&mut self, press: Press, usual: Language) -> Result<()> {
        let language = Language::publishable().find(|&own| own == self.language).unwrap_or(usual);
        let mut summary = self.explain(language)?;
        if !self.warnings.is_empty() {
            summary.answer(say!(language, "marking-warnings")?);
            summary.lines(self.warnings.iter().map(|warning| warning.message(language)));
        }
        self.files.insert("teacher/summary.pdf".to_owned(), slips::of_class(summary, &press, language)?);
        self.files.insert("teacher/slips.pdf".to_owned(), slips::of_pupils(&self.record, &self.works, &press)?);
        self.warnings.extend(missing_glyph_warnings(&press.into_missing()));
        Ok(())
    }

    fn fill_workbooks(&mut self, folder: &Directory, table: &str) -> Result<()> {
        // With no memory, every filled cell counts as the teacher's, so nothing is lost.
        let remembered =
            folder.read(MARKS_FILE, text::MAX_PICTURE_BYTES)?.and_then(|bytes| serde_json::from_slice(&bytes).ok());
        let mut memory = remembered
            .filter(|memory: &Memory| memory.format == FORMAT)
            .unwrap_or(Memory { format: FORMAT, ..Memory::default() });
        let mut seen = std::collections::HashSet::new();
        for file in Language::publishable().map(scores::file) {
            let Some(bytes) = folder.read(&file, roster::MAX_BYTES)? else { continue };
            let (place, mut written) = (folder.name_of(&file), memory.written.get(&file).cloned().unwrap_or_default());
            // What Excel and LibreOffice put beside a file that they have open.
            let (inner, name) = file.rsplit_once('/').unwrap_or_default();
            let is_open =
                [format!("{inner}/~${name}"), format!("{inner}/.~lock.{name}#")].iter().any(|lock| folder.has(lock));
            let warnings = match workbook::filled(&bytes, &self.record, (table, &self.works), &mut written) {
                Ok((filled, mut warnings)) => {
                    let others =
                        BTreeSet::from_iter(written.iter().map(|mark| &*mark.table).filter(|own| *own != table));
                    let list = Vec::from_iter(others).join(", ");
                    warnings
                        .extend((!list.is_empty()).then(|| Error::input("marking-other-tables", &[("list", &list)])));
                    warnings.extend(is_open.then(|| Error::input("marking-open", &[])));
                    memory.written.insert(file.clone(), written);
                    self.files.insert(file, filled);
                    warnings
                }
                Err(error) => vec![error],
            };
            let is_new =
                |warning: &Error| warning.id() != Some("marking-other-tables") || seen.insert(warning.to_string());
            self.warnings.extend(warnings.into_iter().filter(is_new).map(|warning| warning.at(&place, None)));
        }
        self.files.insert(MARKS_FILE.to_owned(), serde_json::to_vec_pretty(&memory).map_err(Error::internal)?);
        Ok(())
    }
}

impl Explain for Marking {
    fn explain(&self, language: Language) -> Result<Explanation> {
        summary::explain(&self.record, &self.works, language)
    }
}

impl Json for Marking {
    fn to_json(&self) -> serde_json::Value {
        #[derive(Serialize)]
        struct Fields<'a> {
            pupils: Vec<Pupil<'a>>,
            problems: Vec<summary::Tally>,
            warnings: Vec<Warning>,
        }
        #[derive(Serialize)]
        struct Pupil<'a> {
            code: &'a str,
            pupil: Option<&'a str>,
            line: usize,
            marks: serde_json::Map<String, serde_json::Value>,
        }
        #[derive(Serialize)]
        struct Warning {
            line: Option<usize>,
            message: String,
        }
        let mark = |answer: &works::Marked| (answer.number.clone(), json::of(&answer.verdict));
        let pupils = self.works.iter().map(|work| Pupil {
            code: &self.record.sheets[work.sheet].code,
            pupil: work.name.as_deref(),
            line: work.line,
            marks: work.answers.iter().map(mark).collect(),
        });
        let warning = |warning: &Error| Warning { line: warning.line(), message: warning.message(self.language) };
        json::of(&Fields {
            pupils: pupils.collect(),
            problems: summary::tallies(&self.record, &self.works),
            warnings: self.warnings.iter().map(warning).collect(),
        })
    }
}
