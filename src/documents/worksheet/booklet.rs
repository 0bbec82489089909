//! The printed matter of a lesson in one language.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::compose::{Composer, Statement};
use super::lesson::{Lesson, Sheet};
use super::question::Question;
use super::{Printing, SheetSize, twins};
use crate::documents::assets;
use crate::documents::layout::Layout;
use crate::documents::print::{Pages, Press, impose, missing_glyph_warnings};
use crate::documents::writers::RARE_CLASS;
use crate::language::{Language, say};
use crate::{Error, Result};

const LABELS: [&str; 17] = [
    "name",
    "class",
    "date",
    "code",
    "key",
    "solutions",
    "common",
    "hint",
    "answer",
    "proof",
    "scores",
    "total",
    "pupil",
    "starred",
    "scores-note",
    "key-note",
    "nim-note",
];

pub struct Booklet<'a> {
    pub composer: Composer<'a>,
    pub press: Press,
    /// With the project's own templates, if the sheet is in one.
    pub pages: Layout,
    /// By sheet, then by problem.
    pub statements: Vec<Vec<Statement>>,
    /// What every layout is given: the language, the title and the labels.
    pub common: Value,
}

impl<'a> Booklet<'a> {
    pub fn new(lesson: &'a Lesson, language: Language) -> Result<Self> {
        let composer = Composer::new(lesson, language)?;
        let label = |id: &str| Ok((id.replace('-', "_"), say!(language, &format!("sheet-{id}"))?.into()));
        let common = json!({
            "lang": language.code(),
            "title": composer.title()?,
            "level": say!(language, "sheet-level", number = lesson.level.number().to_string())?,
            "has_nim": lesson.sheets[0].tasks().any(|task| matches!(task.question(), Some(Question::NimMove { .. }))),
            "has_stars": lesson.slots.iter().any(|slot| slot.star),
            "labels": LABELS.into_iter().map(label).collect::<Result<serde_json::Map<_, _>>>()?,
        });
        let stated = |sheet: &Sheet| (0..sheet.hand.len()).map(|problem| composer.statement(sheet, problem)).collect();
        let statements: Vec<_> = lesson.sheets.iter().map(stated).collect::<Result<_>>()?;
        composer.warnings.borrow_mut().extend(twins::warnings(lesson, &statements)?);
        let overrides = &lesson.description.overrides;
        Ok(Self { composer, press: Press::new(overrides), pages: Layout::new(overrides)?, statements, common })
    }

    fn lesson(&self) -> &'a Lesson {
        self.composer.lesson
    }

    fn with_common(&self, mut data: Value) -> Value {
        data["common"] = self.common.clone();
        data
    }

    fn set(&mut self, layout: &str, data: Value) -> Result<Pages> {
        let data = self.with_common(data);
        self.press.files.append(self.composer.pictures.get_mut());
        self.press.set(layout, data)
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

    /// What each pupil's sheet shows.
    pub fn sheets(&self) -> Result<Vec<Value>> {
        let rules = self.composer.rules()?;
        let sheet = |(sheet, problems)| {
            Ok(json!({"heading": self.composer.heading(sheet)?, "rules": rules, "problems": problems}))
        };
        self.lesson().sheets.iter().zip(&self.statements).map(sheet).collect()
    }

    pub fn sheets_html(&self, sheets: &[Value]) -> Result<String> {
        let overrides = &self.lesson().description.overrides;
        let inline = assets::inline(overrides, &[], sheets.iter().any(|sheet| sheet.to_string().contains(RARE_CLASS)))?;
        let page = json!({"lang": self.common["lang"], "sheets": sheets, "inline": inline});
        self.pages.page("sheets.html", &self.with_common(page))
    }

    /// Sheets are set one by one, so that time and memory grow in step with their number.
    pub fn sheet_pages(&mut self, sheets: &[Value], printing: &Printing, progress: &dyn Fn()) -> Result<Pages> {
        let is_half = printing.size == SheetSize::Half;
        let set = |sheet| self.set("sheet", json!({"sheet": sheet, "is_half": is_half})).inspect(|_| progress());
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
                sheet.tasks().map(|task| Ok(json!({"number": task.number(), "answer": self.composer.answer(&task)?})));
            Ok(json!({"heading": self.composer.heading(sheet)?, "answers": answers.collect::<Result<Vec<_>>>()?}))
        };
        let sheets = self.lesson().sheets.iter().map(sheet).collect::<Result<Vec<_>>>()?;
        self.set("key", json!({"sheets": sheets}))
    }

    /// Problems that are the same on every sheet are solved once, at the end.
    pub fn solution_pages(&mut self, progress: &dyn Fn()) -> Result<Pages> {
        let lesson = self.lesson();
        let (common, own): (Vec<usize>, Vec<usize>) =
            (0..lesson.slots.len()).partition(|&problem| lesson.sheets.len() > 1 && lesson.slots[problem].is_fixed());
        let mut pages = Pages::new();
        for (index, sheet) in lesson.sheets.iter().enumerate() {
            pages.extend(self.solve(index, &own, json!(self.composer.heading(sheet)?))?);
            progress();
        }
        pages.extend(self.solve(0, &common, Value::Null)?);
        Ok(pages)
    }

    fn solve(&mut self, index: usize, problems: &[usize], heading: Value) -> Result<Pages> {
        let sheet = &self.lesson().sheets[index];
        let solved = |&problem: &usize| {
            Ok(json!({"statement": self.statements[index][problem], "working": self.composer.working(sheet, problem)?}))
        };
        let problems = problems.iter().map(solved).collect::<Result<Vec<_>>>()?;
        if problems.is_empty() {
            Ok(Pages::new())
        } else {
            self.set("solutions", json!({"heading": heading, "problems": problems}))
        }
    }

    pub fn score_pages(&mut self, scores: &super::scores::Scores) -> Result<Pages> {
        self.set("scores", json!({"scores": scores}))
    }
}
