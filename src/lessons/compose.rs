//! A sheet's numbers put into words, each text as HTML for the pages and as Typst code for the PDFs.
//!
//! What a pupil sees and what a teacher sees are separate types, so that an answer cannot stray into a pupil's file.

use std::cell::RefCell;
use std::sync::Arc;

use serde::Serialize;

use super::lesson::{Lesson, Sheet, Task};
use super::supply::Slot;
use super::wording::{self, Wording};
use crate::exhibits::{Exhibit, Explanation, json};
use crate::kit::calls::from_json;
use crate::language::{Language, choose, say};
use crate::markup::engine::Values;
use crate::markup::expand::{Expanded, Expander, Genre, Source};
use crate::markup::manuscript::read_expanded;
use crate::markup::reader::{Dialect, Reader};
use crate::markup::tree::{Block, Content, Document, Inline, Spot, plain};
use crate::platform::Files;
use crate::writers::layout::{Layout, component};
use crate::writers::theme::Theme;
use crate::writers::{html, typst};
use crate::{Error, Result, subjects};

#[derive(Clone, Serialize)]
pub struct Fragment {
    pub html: String,
    code: String,
    #[serde(skip)]
    pub plain: String,
}

#[derive(Serialize)]
pub struct Heading {
    pub code: String,
    pub pupil: Option<String>,
    pub class: Option<String>,
    /// "Вариант 3".
    pub variant: String,
}

#[derive(Clone, Serialize)]
pub struct Statement {
    pub label: String,
    pub star: bool,
    /// Which game it is about, on a sheet that has several.
    pub subject: Option<String>,
    /// The rung of the ladder that starts here, if one does.
    pub stage: Option<String>,
    pub text: Fragment,
    pub figure: Option<Fragment>,
    pub parts: Vec<StatedPart>,
    /// Whether the parts are short enough to stand side by side.
    pub is_row: bool,
    pub space: usize,
}

impl Statement {
    /// All that a pupil sees of it, whatever the order of its parts.
    pub fn reading(&self) -> Vec<String> {
        let seen = |text: &Fragment| text.html.split_whitespace().collect::<Vec<_>>().join(" ");
        let mut parts: Vec<String> = self.parts.iter().flat_map(|part| &part.text).map(seen).collect();
        parts.sort();
        [&self.text].into_iter().chain(&self.figure).map(seen).chain(parts).collect()
    }
}

#[derive(Clone, Serialize)]
pub struct StatedPart {
    pub letter: &'static str,
    pub text: Option<Fragment>,
}

#[derive(Serialize)]
pub struct Working {
    pub hint: Option<Fragment>,
    pub parts: Vec<WorkedPart>,
}

#[derive(Serialize)]
pub struct WorkedPart {
    pub number: String,
    /// `None` for a proof.
    pub answer: Option<Fragment>,
    pub solution: Option<Fragment>,
}

#[derive(Serialize)]
struct InlineFootnotes<'a> {
    footnotes: &'a [html::Footnote],
}
component!(InlineFootnotes<'_>, "inline_footnotes");

pub struct Composer<'a> {
    pub lesson: &'a Lesson,
    pub language: Language,
    pub layout: Arc<Layout>,
    expander: Expander,
    /// Those whose rules head the sheet.
    subjects: Vec<&'static str>,
    /// Those that the fragments made so far name in their code.
    pub pictures: RefCell<Files>,
    pub warnings: RefCell<Vec<Error>>,
}

impl<'a> Composer<'a> {
    pub fn new(lesson: &'a Lesson, language: Language) -> Result<Self> {
        Ok(Self {
            lesson,
            language,
            layout: Theme::built_in().layout()?,
            expander: lesson.description.expander(language, Genre::Sheet),
            subjects: ruled_subjects(lesson)?,
            pictures: RefCell::default(),
            warnings: RefCell::default(),
        })
    }

    pub fn title(&self) -> Result<String> {
        self.lesson.description.title(self.language)
    }

    pub fn heading(&self, sheet: &Sheet) -> Result<Heading> {
        Ok(Heading {
            code: sheet.code.to_string(),
            pupil: sheet.pupil.as_ref().map(|pupil| pupil.name.clone()),
            class: sheet.pupil.as_ref().and_then(|pupil| pupil.class.clone()),
            variant: say!(self.language, "sheet-variant", number = sheet.code.index + 1)?,
        })
    }

    /// The description's own introduction, then the rules of each subject.
    pub fn rules(&self) -> Result<Vec<Fragment>> {
        self.rules_for(None)
    }

    /// The same, but leaving out the other subjects if one is named.
    pub fn rules_for(&self, only: Option<&str>) -> Result<Vec<Fragment>> {
        let description = &self.lesson.description;
        let intro = description.translation(&description.contents.intro, self.language)?;
        let mut sources = vec![intro.ok_or_else(|| self.untranslated(None).at(&description.file, None))?];
        for subject in self.subjects.iter().filter(|&&subject| only.is_none_or(|only| only == subject)) {
            let rules = wording::built_in(subject, "rules")?.remove(&self.language);
            sources.push(rules.ok_or_else(|| self.untranslated(Some(subject)))?.text);
        }
        let context = Values::from([
            ("level".to_owned(), self.lesson.level.number().into()),
            ("several".to_owned(), (self.subjects.len() > 1).into()),
        ]);
        sources.iter().filter_map(|source| self.fragment(&Source::default(), source, &context).transpose()).collect()
    }

    pub fn statement(&self, sheet: &Sheet, problem: usize) -> Result<Statement> {
        const LONGEST_IN_ROW: usize = 36;
        let slot = &self.lesson.slots[problem];
        let (wording, tasks) = (self.wording(slot)?, sheet.tasks_of(problem));
        let whole =
            |source| self.fragment(&slot.supply.definitions, source, &tasks[0].instance.context(self.lesson.level));
        let part = |task: &Task| {
            let text = self.fragment(
                &slot.supply.definitions,
                &wording.parts[task.part].text,
                &task.instance.context(self.lesson.level),
            )?;
            Ok(StatedPart { letter: task.letter, text })
        };
        let parts: Vec<StatedPart> = tasks.iter().map(part).collect::<Result<_>>()?;
        let is_short =
            |part: &StatedPart| part.text.as_ref().is_some_and(|text| text.plain.chars().count() <= LONGEST_IN_ROW);
        let starts_stage = problem == 0 || self.lesson.slots[problem - 1].stage != slot.stage;
        let stage = slot.stage.filter(|_| starts_stage);
        let subject = slot.supply.subject.filter(|_| self.subjects.len() > 1);
        Ok(Statement {
            label: say!(self.language, "exercise-label", number = problem + 1)?,
            star: slot.star,
            subject: subject.map(|subject| say!(self.language, &format!("sheet-subject-{subject}"))).transpose()?,
            stage: stage.map(|stage| say!(self.language, stage.label_id())).transpose()?,
            text: whole(&wording.text)?.map_or_else(|| self.written(&Document::default(), ""), Ok)?,
            figure: whole(&wording.figure)?,
            is_row: parts.len() > 1 && parts.iter().all(is_short),
            parts,
            space: slot.space,
        })
    }

    pub fn working(&self, sheet: &Sheet, problem: usize) -> Result<Working> {
        let slot = &self.lesson.slots[problem];
        let (wording, tasks) = (self.wording(slot)?, sheet.tasks_of(problem));
        let part = |task: &Task| {
            let written =
                self.fragment(&slot.supply.definitions, &wording.parts[task.part].solution, &self.answered(task)?)?;
            let solution = if written.is_some() { written } else { self.solver_explanation(task)? };
            Ok(WorkedPart { number: task.number(), answer: self.answer(task)?, solution })
        };
        let hint =
            self.fragment(&slot.supply.definitions, &wording.hint, &tasks[0].instance.context(self.lesson.level))?;
        Ok(Working { hint, parts: tasks.iter().map(part).collect::<Result<_>>()? })
    }

    pub fn answer(&self, task: &Task) -> Result<Option<Fragment>> {
        let slot = &self.lesson.slots[task.problem];
        let written = &self.wording(slot)?.parts[task.part].answer;
        match task.question() {
            Some(question) if written.is_empty() => {
                self.computed(Content::Paragraph(vec![Inline::Text(question.key(self.language)?)])).map(Some)
            }
            _ => self.fragment(&slot.supply.definitions, written, &self.answered(task)?),
        }
    }

    fn solver_explanation(&self, task: &Task) -> Result<Option<Fragment>> {
        let command = task.command()?;
        let explanation: Option<Explanation> =
            command.map(|command| command.result.explain(self.language)).transpose()?;
        explanation
            .map(|explanation| self.computed(Content::Exhibit(Box::new(Exhibit::Explanation(explanation)))))
            .transpose()
    }

    fn wording<'s>(&self, slot: &'s Slot) -> Result<&'s Wording> {
        slot.supply
            .wordings
            .get(&self.language)
            .ok_or_else(|| self.untranslated(slot.supply.subject).at(&self.lesson.description.file, Some(slot.line)))
    }

    /// Of a subject's own texts, or else of the description's.
    fn untranslated(&self, subject: Option<&str>) -> Error {
        let code = &self.language;
        match subject {
            Some(subject) => Error::input(
                "error-kind-translation",
                &[("code", code), ("file", &format!("reports/{subject}/problems.{code}.md"))],
            ),
            None => Error::input("error-sheet-translation", &[("code", code)]),
        }
    }

    /// A part's values, with its `question`, the numbers of its first right `answer`, and its `key` in words.
    fn answered(&self, task: &Task) -> Result<Values> {
        let mut context = task.instance.context(self.lesson.level);
        if let Some(question) = task.question() {
            context.insert("question".to_owned(), tera::Value::from_serializable(question));
            context.insert("answer".to_owned(), from_json(json::of(&question.answers()?[0])));
            context.insert("key".to_owned(), question.key(self.language)?.into());
        }
        Ok(context)
    }

    fn fragment(&self, definitions: &Source, source: &Source, context: &Values) -> Result<Option<Fragment>> {
        if source.is_empty() {
            return Ok(None);
        }
        let mut reader = Reader::new(&source.file, Dialect::Own, self.language);
        let expanded = self.expand(definitions, source, context)?;
        let blocks = read_expanded(&mut reader, &expanded, &self.lesson.description.nearby)?;
        let (document, report) = reader.finish(Document { blocks, ..Document::default() })?;
        // A formula shown as source would be printed for a whole class.
        let (unset, warnings): (Vec<_>, _) =
            report.warnings.into_iter().partition(|warning| warning.id().is_some_and(|id| id.starts_with("error-tex")));
        report.faults.into_iter().chain(unset).next().map_or(Ok(()), Err)?;
        self.warnings.borrow_mut().extend(warnings);
        self.written(&document, &source.file).map(Some)
    }

    /// Warns of the values that may be misread.
    fn expand(&self, definitions: &Source, source: &Source, context: &Values) -> Result<Expanded> {
        let mut expanded = self.expander.expand(definitions, source, context)?;
        expanded.doubts.drain(..).for_each(|(doubt, line)| self.warn_once(doubt.at(&source.file, Some(line))));
        Ok(expanded)
    }

    /// One value is enough to show what is wrong with a line.
    fn warn_once(&self, doubt: Error) {
        let mut warnings = self.warnings.borrow_mut();
        if warnings.iter().all(|said| (said.id(), said.line()) != (doubt.id(), doubt.line())) {
            warnings.push(doubt);
        }
    }

    /// Warns of the values that a teacher's own problems may draw, though these sheets have not.
    pub fn try_other_values(&self) -> Result<()> {
        const MAX_TRIED: usize = 200;
        for slot in self.lesson.slots.iter().filter(|slot| slot.supply.subject.is_none()) {
            let (wording, pool) = (self.wording(slot)?, slot.supply.pools.concat());
            for instance in pool.iter().step_by(pool.len() / MAX_TRIED + 1).chain(pool.last()) {
                for source in wording.statement() {
                    if let Err(fault) =
                        self.expand(&slot.supply.definitions, source, &instance.context(self.lesson.level))
                    {
                        self.warn_once(fault);
                        return Ok(());
                    }
                }
            }
        }
        Ok(())
    }

    fn computed(&self, content: Content) -> Result<Fragment> {
        self.written(&Document { blocks: vec![Block { content, spot: Spot::Line(1) }], ..Document::default() }, "")
    }

    fn written(&self, document: &Document, file: &str) -> Result<Fragment> {
        let body = html::write(document, html::Setting { language: self.language, layout: &self.layout, home: None })?;
        let notes = self.layout.component(&InlineFootnotes { footnotes: &body.footnotes })?;
        let mut writer = typst::Writer::new(self.language, None);
        let code = writer.fragment(document)?;
        self.pictures.borrow_mut().extend(writer.files);
        self.warnings
            .borrow_mut()
            .extend(writer.warnings.into_iter().map(|(warning, spot)| spot.locate(warning, file)));
        Ok(Fragment { html: body.html + notes.trim(), code, plain: plain::of_blocks(&document.blocks) })
    }
}

fn ruled_subjects(lesson: &Lesson) -> Result<Vec<&'static str>> {
    let Some(named) = &lesson.description.contents.rules else {
        let mut seen = std::collections::HashSet::new();
        return Ok(lesson
            .slots
            .iter()
            .filter_map(|slot| slot.supply.subject)
            .filter(|subject| seen.insert(*subject))
            .collect());
    };
    let known =
        Vec::from_iter(subjects::all().filter(|(_, subject)| !subject.kinds.is_empty()).map(|(name, _)| (name, name)));
    named.get_ref().iter().map(|name| choose(name, &known).map_err(lesson.description.locate(named))).collect()
}
