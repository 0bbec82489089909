//! The printed matter of a lesson in one language.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde::Serialize;

use super::compose::{Composer, Heading, Statement};
use super::contexts::{
    self, Answer, Common, Key, PrintedSheet, ScoreSheet, SheetKey, SheetsPage, Solutions, Solved, WithCommon,
};
use super::lesson::{Lesson, Sheet};
use super::{Printing, SheetSize, twins};
use crate::language::Language;
use crate::writers::html::RARE_CLASS;
use crate::writers::layout::Layout;
use crate::writers::print::{Pages, Press, impose, missing_glyph_warnings};
use crate::{Error, Result};

pub struct Booklet<'a> {
    pub composer: Composer<'a>,
    pub press: Press,
    /// With the project's own templates, if the sheet is in one.
    pub pages: Arc<Layout>,
    /// By sheet, then by problem.
    pub statements: Vec<Vec<Statement>>,
    pub common: Common,
}

impl<'a> Booklet<'a> {
    pub fn new(lesson: &'a Lesson, language: Language) -> Result<Self> {
        let composer = Composer::new(lesson, language)?;
        let common = Common::new(&composer)?;
        let stated = |sheet: &Sheet| (0..sheet.hand.len()).map(|problem| composer.statement(sheet, problem)).collect();
        let statements: Vec<_> = lesson.sheets.iter().map(stated).collect::<Result<_>>()?;
        composer.warnings.borrow_mut().extend(twins::warnings(lesson, &statements)?);
        let theme = &lesson.description.theme;
        Ok(Self { composer, press: theme.press()?, pages: theme.layout()?, statements, common })
    }

    fn lesson(&self) -> &'a Lesson {
        self.composer.lesson
    }

    fn set(&mut self, layout: &str, own: impl Serialize) -> Result<Pages> {
        self.press.files.append(self.composer.pictures.get_mut());
        self.press.set(layout, &WithCommon { own, common: &self.common })
    }

    /// What could not be shown as it was written, each said once.
    pub fn warnings(booklets: impl IntoIterator<Item = (Vec<Error>, BTreeSet<char>)>) -> Vec<Error> {
        let (warnings, missing): (Vec<_>, Vec<_>) = booklets.into_iter().unzip();
        let mut seen = BTreeSet::new();
        let warnings = warnings.into_iter().flatten().filter(|warning| seen.insert(warning.to_string()));
        warnings.chain(missing_glyph_warnings(&missing.into_iter().flatten().collect())).collect()
    }

    /// Its warnings, and the characters that the fonts lack.
    pub fn close(self) -> (Vec<Error>, BTreeSet<char>) {
        (self.composer.warnings.into_inner(), self.press.missing)
    }

    pub fn pdf(&self, pages: Pages) -> Result<Vec<u8>> {
        self.press.pdf(pages, &self.composer.title()?, self.composer.language)
    }

    pub fn sheets(&self) -> Result<Vec<contexts::Sheet>> {
        let rules = self.composer.rules()?;
        let sheet = |(sheet, problems): (_, &Vec<Statement>)| {
            Ok(contexts::Sheet {
                heading: self.composer.heading(sheet)?,
                rules: rules.clone(),
                problems: problems.clone(),
            })
        };
        self.lesson().sheets.iter().zip(&self.statements).map(sheet).collect()
    }

    pub fn sheets_html(&self, sheets: &[contexts::Sheet]) -> Result<String> {
        let has_rare_signs = serde_json::to_string(sheets).map_err(Error::internal)?.contains(RARE_CLASS);
        let inline = self.lesson().description.theme.inline(&[], has_rare_signs)?;
        let own = SheetsPage { lang: self.common.lang, sheets, inline };
        self.pages.page("sheets.html", &WithCommon { own, common: &self.common })
    }

    /// Sheets are set one by one, so that time and memory grow in step with their number.
    pub fn sheet_pages(
        &mut self,
        sheets: &[contexts::Sheet],
        printing: &Printing,
        progress: &dyn Fn(),
    ) -> Result<Pages> {
        let is_half = printing.size == SheetSize::Half;
        let set = |sheet| self.set("sheet", PrintedSheet { sheet, is_half }).inspect(|_| progress());
        let mut sheets = sheets.iter().map(set).collect::<Result<Vec<Pages>>>()?;
        if is_half {
            sheets = sheets.chunks(2).map(impose::one_above_another).collect();
        }
        Ok(if printing.is_duplex {
            sheets.into_iter().flat_map(impose::to_whole_leaves).collect()
        } else {
            sheets.concat()
        })
    }

    pub fn key_pages(&mut self) -> Result<Pages> {
        let sheet = |sheet: &Sheet| {
            let answers =
                sheet.tasks().map(|task| Ok(Answer { number: task.number(), answer: self.composer.answer(&task)? }));
            Ok(SheetKey { heading: self.composer.heading(sheet)?, answers: answers.collect::<Result<_>>()? })
        };
        let sheets = self.lesson().sheets.iter().map(sheet).collect::<Result<Vec<_>>>()?;
        self.set("key", Key { sheets })
    }

    /// Problems that are the same on every sheet are solved once, at the end.
    pub fn solution_pages(&mut self, progress: &dyn Fn()) -> Result<Pages> {
        let lesson = self.lesson();
        let (common, own): (Vec<usize>, Vec<usize>) =
            (0..lesson.slots.len()).partition(|&problem| lesson.sheets.len() > 1 && lesson.slots[problem].is_fixed());
        let mut pages = Pages::new();
        for (index, sheet) in lesson.sheets.iter().enumerate() {
            pages.extend(self.solve(index, &own, Some(self.composer.heading(sheet)?))?);
            progress();
        }
        pages.extend(self.solve(0, &common, None)?);
        Ok(pages)
    }

    fn solve(&mut self, index: usize, problems: &[usize], heading: Option<Heading>) -> Result<Pages> {
        let sheet = &self.lesson().sheets[index];
        let solved = |&problem: &usize| {
            Ok(Solved {
                statement: self.statements[index][problem].clone(),
                working: self.composer.working(sheet, problem)?,
            })
        };
        let problems = problems.iter().map(solved).collect::<Result<Vec<_>>>()?;
        if problems.is_empty() { Ok(Pages::new()) } else { self.set("solutions", Solutions { heading, problems }) }
    }

    pub fn score_pages(&mut self, scores: &super::scores::Scores) -> Result<Pages> {
        self.set("scores", ScoreSheet { scores })
    }
}
