//! The printed matter of a lesson in one language.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde::Serialize;

use super::compose::{Composer, Heading, Statement};
use super::contexts::{self, Answer, Common, Key, PrintedSheet, ScoreSheet, SheetKey, SheetsPage, WithCommon};
use super::description::Likeness;
use super::notes::Notes;
use super::scores::Scores;
use super::sheet::Sheet;
use super::solutions::{Solutions, Solved, are_short, take_shared};
use super::{Lesson, SheetSize, qr, twins};
use crate::language::{Language, say};
use crate::writers::html::RARE_CLASS;
use crate::writers::layout::Layout;
use crate::writers::print::{Pages, Press, impose, missing_glyph_warnings};
use crate::{Error, Result};

pub struct Booklet<'a> {
    pub composer: Composer<'a>,
    pub press: Press,
    /// With the project's own templates, if the sheet is in one.
    pub pages: Arc<Layout>,
    /// In the order of the lesson's.
    pub sheets: Vec<contexts::Sheet>,
    /// For the pages that are about the whole class.
    pub common: Common,
}

/// A booklet's warnings, and the characters that the fonts lack.
pub type Complaints = (Vec<Error>, BTreeSet<char>);

impl<'a> Booklet<'a> {
    pub fn new(lesson: &'a Lesson, language: Language) -> Result<Self> {
        let composer = Composer::new(lesson, language)?;
        let common = Common::new(&composer, &lesson.samples())?;
        let sheet = |(sheet, practice)| contexts::Sheet::new(&composer, sheet, practice);
        let sheets: Vec<_> = lesson.sheets.iter().zip(qr::of_sheets(&composer)?).map(sheet).collect::<Result<_>>()?;
        composer.scribe.warnings.borrow_mut().extend(twins::warnings(lesson, &sheets)?);
        let theme = &lesson.description.theme;
        let booklet = Self { composer, press: theme.press()?, pages: theme.layout()?, sheets, common };
        booklet.warn_of_old_layouts();
        Ok(booklet)
    }

    /// A project's own copy of a layout may be older than something that these sheets have.
    fn warn_of_old_layouts(&self) {
        let problems = || self.sheets.iter().flat_map(|sheet| &sheet.problems);
        let used = [
            ("school", self.common.school.is_some()),
            ("teacher", self.common.teacher.is_some()),
            ("common.date", self.common.date.is_some()),
            ("brief", self.sheets.iter().any(|sheet| !sheet.brief.is_empty())),
            ("marks", self.sheets.iter().any(|sheet| sheet.marks.is_some())),
            ("practice", self.sheets.iter().any(|sheet| sheet.practice.is_some())),
            ("leads", problems().any(|problem| !problem.leads.is_empty())),
        ];
        let templates = &self.lesson().description.theme.overrides.templates;
        for own in ["sheet.typ", "sheets.html"].into_iter().filter_map(|name| templates.get(name)) {
            let text = String::from_utf8_lossy(&own.bytes);
            let lacking = used.iter().filter(|(name, is_used)| *is_used && !text.contains(name));
            let warn =
                |(name, _): &(&str, _)| Error::input("warning-old-layout", &[("name", name)]).at(&own.path, None);
            self.composer.scribe.warnings.borrow_mut().extend(lacking.map(warn));
        }
    }

    fn lesson(&self) -> &'a Lesson {
        self.composer.lesson
    }

    /// A page about one level, or else about the whole class.
    fn set(&self, layout: &str, own: impl Serialize, level: Option<&Sheet>) -> Result<Pages> {
        let of_level = level.map(|sheet| Common::new(&self.composer, &[sheet])).transpose()?;
        self.press.add_files(self.composer.scribe.pictures.take());
        self.press.set(layout, &WithCommon { own, common: of_level.as_ref().unwrap_or(&self.common) })
    }

    /// What could not be shown as it was written, each said once.
    pub fn warnings(lesson: &Lesson, booklets: impl IntoIterator<Item = Complaints>) -> Vec<Error> {
        let (warnings, missing): (Vec<_>, Vec<_>) = booklets.into_iter().unzip();
        let mut seen = BTreeSet::new();
        let warnings = lesson.warnings.iter().map(|warning| warning.again()).chain(warnings.into_iter().flatten());
        let warnings = warnings.filter(|warning| seen.insert(warning.to_string()));
        warnings.chain(missing_glyph_warnings(&missing.into_iter().flatten().collect())).collect()
    }

    pub fn close(self) -> Complaints {
        (self.composer.scribe.warnings.into_inner(), self.press.into_missing())
    }

    pub fn pdf(&self, pages: Pages) -> Result<Vec<u8>> {
        self.press.pdf(pages, &self.common.title, self.composer.language)
    }

    pub fn sheets_html(&self) -> Result<String> {
        let has_rare_signs = serde_json::to_string(&self.sheets).map_err(Error::internal)?.contains(RARE_CLASS);
        let inline = self.lesson().description.theme.inline(&[], has_rare_signs)?;
        let own = SheetsPage { lang: self.common.lang, sheets: &self.sheets, inline };
        self.pages.page("sheets.html", &WithCommon { own, common: &self.common })
    }

    /// Each sheet's pages. Sheets are set one by one, so that time and memory grow in step with their number.
    pub fn sheet_pages(&self, size: SheetSize, progress: &dyn Fn()) -> Result<Vec<Pages>> {
        let set = |(sheet, dealt)| {
            self.set("sheet", PrintedSheet { sheet, is_half: size == SheetSize::Half }, Some(dealt))
                .inspect(|_| progress())
        };
        self.sheets.iter().zip(&self.lesson().sheets).map(set).collect()
    }

    /// A sheet that several pupils have is headed by no name.
    fn heading(&self, index: usize) -> Result<Heading> {
        let (sheets, heading) = (&self.lesson().sheets, self.composer.heading(&self.lesson().sheets[index])?);
        let is_shared = sheets[index + 1..].iter().any(|other| other.code == sheets[index].code);
        Ok(if is_shared { Heading { pupil: None, class: None, ..heading } } else { heading })
    }

    /// The answers that all the sheets of a level share stand once, at the top.
    pub fn key_pages(&self) -> Result<Pages> {
        let (lesson, language) = (self.lesson(), self.composer.language);
        let key = |index: usize| {
            let answer = |task| Ok(Answer { answer: self.composer.answer(&task)?, number: task.number() });
            let answers = lesson.sheets[index].tasks().map(answer).collect::<Result<_>>()?;
            Ok(SheetKey { place: Some(index + 1), heading: self.heading(index)?, answers })
        };
        let mut sheets = lesson.distinct_sheets().into_iter().map(key).collect::<Result<Vec<_>>>()?;
        let mut shared = Vec::new();
        for sample in lesson.samples().into_iter().filter(|_| lesson.description.likeness() == Likeness::AsRead) {
            let level = self.composer.level(sample)?;
            let mut keys: Vec<&mut SheetKey> = sheets.iter_mut().filter(|key| key.heading.level == level).collect();
            let html =
                |key: &SheetKey, task: usize| key.answers[task].answer.as_ref().map(|answer| answer.html.clone());
            let mut answers = Vec::new();
            for task in (0..keys[0].answers.len()).rev() {
                if keys.len() > 1
                    && html(keys[0], task).is_some()
                    && keys.iter().all(|key| html(key, task) == html(keys[0], task))
                {
                    answers.splice(..0, keys.iter_mut().map(|key| key.answers.remove(task)).last());
                }
            }
            let variant = say!(language, "sheet-shared-answers")?;
            let heading = Heading { code: String::new(), pupil: None, class: None, variant, level };
            shared.extend((!answers.is_empty()).then_some(SheetKey { place: None, heading, answers }));
        }
        self.set("key", Key { sheets: shared.into_iter().chain(sheets).collect() }, None)
    }

    /// Level by level: first what all its sheets share, and then the rest of each.
    pub fn solution_pages(&self, progress: &dyn Fn()) -> Result<Pages> {
        let (lesson, distinct, mut pages) = (self.lesson(), self.lesson().distinct_sheets(), Pages::new());
        for sample in lesson.samples() {
            let peers = Vec::from_iter(
                distinct.iter().copied().filter(|&index| lesson.sheets[index].code.level == sample.code.level),
            );
            let mut own = peers.iter().map(|&index| self.solved(index)).collect::<Result<Vec<_>>>()?;
            let shared = take_shared(&mut own);
            let is_half = own.len() > 1 && own.iter().all(|problems| are_short(problems));
            let set = |heading, problems: Vec<Solved>, is_half| match problems.is_empty() {
                true => Ok(Pages::new()),
                false => self.set("solutions", Solutions { heading, problems, is_half }, Some(sample)),
            };
            pages.extend(set(None, shared, false)?);
            let of_sheet =
                |(index, problems)| set(Some(self.heading(index)?), problems, is_half).inspect(|_| progress());
            let sheets = peers.into_iter().zip(own).map(of_sheet).collect::<Result<Vec<_>>>()?;
            // A project's own layout may have no half pages.
            let are_halves = is_half && sheets.iter().flatten().all(|page| page.frame.height() < page.frame.width());
            pages.extend(if are_halves {
                sheets.chunks(2).flat_map(impose::one_above_another).collect()
            } else {
                sheets.concat()
            });
        }
        (distinct.len()..lesson.sheets.len()).for_each(|_| progress());
        Ok(pages)
    }

    fn solved(&self, index: usize) -> Result<Vec<Solved>> {
        let solved = |(problem, statement): (usize, &Statement)| {
            Ok(Solved {
                statement: statement.clone(),
                working: self.composer.working(&self.lesson().sheets[index], problem)?,
            })
        };
        self.sheets[index].problems.iter().enumerate().map(solved).collect()
    }

    /// A page for each level that has notes.
    pub fn note_pages(&self) -> Result<Pages> {
        let page = |sheet| {
            Notes::of(&self.composer, sheet)?.map_or(Ok(Pages::new()), |notes| self.set("notes", notes, Some(sheet)))
        };
        Ok(self.lesson().samples().into_iter().map(page).collect::<Result<Vec<_>>>()?.concat())
    }

    pub fn score_pages(&self, scores: &Scores) -> Result<Pages> {
        self.set("scores", ScoreSheet { scores }, None)
    }
}
