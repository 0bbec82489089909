//! A sheet's numbers put into words.
//!
//! What a pupil sees and what a teacher sees are separate types, so that an answer cannot stray into a pupil's file.

use std::collections::BTreeMap;

use serde::Serialize;

use super::Lesson;
use super::rules::{Rules, untranslated};
use super::scribe::{FOR_PAPER, FOR_SCREEN, Fragment, Scribe, Typeset};
use super::sheet::{Sheet, Task};
use super::supply::Slot;
use super::wording::Wording;
use crate::exhibits::{Exhibit, Explanation, json};
use crate::kit::calls::from_json;
use crate::kit::kinds::Level;
use crate::language::{Language, say};
use crate::markup::engine::Values;
use crate::markup::tree::{Content, Inline};
use crate::{Error, Result};

#[derive(Clone, Serialize)]
pub struct Heading {
    pub code: String,
    pub pupil: Option<String>,
    pub class: Option<String>,
    /// "Вариант 3".
    pub variant: String,
    /// "Уровень 2".
    pub level: String,
}

#[derive(Clone, Serialize)]
pub struct Statement {
    /// The rules and terms that are printed before it.
    pub leads: Vec<Fragment>,
    pub label: String,
    pub star: bool,
    /// "2 балла", on a sheet that has points.
    pub points: Option<String>,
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
    pub starts_page: bool,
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

#[derive(Clone, Serialize)]
pub struct Working {
    pub hint: Option<Fragment>,
    pub parts: Vec<WorkedPart>,
}

#[derive(Clone, Serialize)]
pub struct WorkedPart {
    pub number: String,
    /// `None` for a proof.
    pub answer: Option<Fragment>,
    pub solution: Option<Fragment>,
}

pub struct Composer<'a> {
    pub lesson: &'a Lesson,
    pub language: Language,
    pub scribe: Scribe<'a>,
    rules: BTreeMap<Level, Rules>,
}

impl<'a> Composer<'a> {
    pub fn new(lesson: &'a Lesson, language: Language) -> Result<Self> {
        Self::with(lesson, language, FOR_PAPER)
    }

    pub fn for_screen(lesson: &'a Lesson, language: Language) -> Result<Self> {
        Self::with(lesson, language, FOR_SCREEN)
    }

    fn with(lesson: &'a Lesson, language: Language, typeset: Typeset) -> Result<Self> {
        let scribe = Scribe::new(&lesson.description, language, typeset)?;
        let rules = |sheet: &Sheet| {
            Ok((sheet.ladder.level, Rules::new(&lesson.description, &sheet.ladder, &scribe, language)?))
        };
        Ok(Self { lesson, language, rules: lesson.samples().into_iter().map(rules).collect::<Result<_>>()?, scribe })
    }

    pub fn title(&self) -> Result<String> {
        self.lesson.description.title(self.language)
    }

    pub fn level(&self, sheet: &Sheet) -> Result<String> {
        say!(self.language, "sheet-level", number = sheet.code.level.to_string())
    }

    pub fn heading(&self, sheet: &Sheet) -> Result<Heading> {
        Ok(Heading {
            code: sheet.code.to_string(),
            pupil: sheet.pupil.as_ref().map(|pupil| pupil.name.clone()),
            class: sheet.pupil.as_ref().and_then(|pupil| pupil.class.clone()),
            variant: say!(self.language, "sheet-variant", number = sheet.code.index + 1)?,
            level: self.level(sheet)?,
        })
    }

    pub fn rules(&self, sheet: &Sheet) -> &Rules {
        &self.rules[&sheet.ladder.level]
    }

    pub fn statement(&self, sheet: &Sheet, problem: usize) -> Result<Statement> {
        const LONGEST_IN_ROW: usize = 36;
        let (ladder, rules) = (&sheet.ladder, self.rules(sheet));
        let slot = &ladder.slots[problem];
        let (wording, tasks) = (self.wording(slot)?, sheet.tasks_of(problem));
        let text = |source, task: &Task| {
            self.scribe.fragment(&slot.supply.definitions, source, &task.instance.context(ladder.level))
        };
        let part =
            |task: &Task| Ok(StatedPart { letter: task.letter, text: text(&wording.parts[task.part].text, task)? });
        let parts: Vec<StatedPart> = tasks.iter().map(part).collect::<Result<_>>()?;
        let doubt = wording.doubt.as_ref().map(|(id, list)| Error::input(id, &[("list", list)]));
        let left_behind =
            wording.is_left_behind.then(|| Error::input("warning-half-reworded", &[("code", &self.language)]));
        for warning in doubt.into_iter().chain(left_behind) {
            self.scribe.warn_once(warning.at(&self.lesson.description.file, Some(slot.line)));
        }
        let is_short =
            |part: &StatedPart| part.text.as_ref().is_some_and(|text| text.plain.chars().count() <= LONGEST_IN_ROW);
        let starts_stage = problem == 0 || ladder.slots[problem - 1].stage != slot.stage;
        let stage = slot.stage.filter(|_| starts_stage);
        let subject = slot.supply.subject().filter(|_| rules.has_several_subjects);
        let points = ladder.has_points().then(|| say!(self.language, "sheet-points", count = slot.grading.points()));
        Ok(Statement {
            leads: rules.leads[problem].clone(),
            label: say!(self.language, "exercise-label", number = problem + 1)?,
            star: slot.star,
            points: points.transpose()?,
            subject: subject.map(|subject| say!(self.language, &format!("sheet-subject-{subject}"))).transpose()?,
            stage: stage.map(|stage| say!(self.language, stage.label_id())).transpose()?,
            text: text(&wording.text, &tasks[0])?.map_or_else(|| self.scribe.computed([]), Ok)?,
            figure: text(&wording.figure, &tasks[0])?,
            is_row: parts.len() > 1 && parts.iter().all(is_short),
            parts,
            space: slot.space,
            starts_page: slot.starts_page,
        })
    }

    pub fn working(&self, sheet: &Sheet, problem: usize) -> Result<Working> {
        let slot = &sheet.ladder.slots[problem];
        let (wording, tasks) = (self.wording(slot)?, sheet.tasks_of(problem));
        let part = |task: &Task| {
            let solution = &wording.parts[task.part].solution;
            let written = self.scribe.fragment(&slot.supply.definitions, solution, &self.answered(task)?)?;
            let solution = if written.is_some() { written } else { self.solver_explanation(task)? };
            Ok(WorkedPart { number: task.number(), answer: self.answer(task)?, solution })
        };
        let context = tasks[0].instance.context(sheet.ladder.level);
        let hint = self.scribe.fragment(&slot.supply.definitions, &wording.hint, &context)?;
        Ok(Working { hint, parts: tasks.iter().map(part).collect::<Result<_>>()? })
    }

    /// What the teacher's page says of a problem.
    pub fn note(&self, sheet: &Sheet, problem: usize) -> Result<Option<Fragment>> {
        let (slot, context) = (&sheet.ladder.slots[problem], sheet.hand[problem][0].context(sheet.ladder.level));
        self.scribe.fragment(&slot.supply.definitions, &self.wording(slot)?.note, &context)
    }

    pub fn answer(&self, task: &Task) -> Result<Option<Fragment>> {
        let written = &self.wording(task.slot())?.parts[task.part].answer;
        match task.question() {
            Some(question) if written.is_empty() => {
                self.scribe.computed([Content::Paragraph(vec![Inline::Text(question.key(self.language)?)])]).map(Some)
            }
            question => {
                let answer = self.scribe.fragment(&task.slot().supply.definitions, written, &self.answered(task)?)?;
                if let (Some(question), Some(answer), true) = (question, &answer, task.slot().has_own_words())
                    && question.mark(&answer.plain, self.language).is_ok_and(|mark| !mark.is_right)
                {
                    let key = question.key(self.language)?;
                    let warning = Error::input("warning-answer-differs", &[("answer", &answer.plain), ("key", &key)]);
                    self.scribe.warn_once(warning.at(&self.lesson.description.file, Some(task.slot().line)));
                }
                Ok(answer)
            }
        }
    }

    fn solver_explanation(&self, task: &Task) -> Result<Option<Fragment>> {
        let command = task.command()?;
        let explanation: Option<Explanation> =
            command.map(|command| command.result.explain(self.language)).transpose()?;
        explanation
            .map(|explanation| self.scribe.computed([Content::Exhibit(Box::new(Exhibit::Explanation(explanation)))]))
            .transpose()
    }

    fn wording<'s>(&self, slot: &'s Slot) -> Result<&'s Wording> {
        let missing =
            || untranslated(slot.supply.book, self.language).at(&self.lesson.description.file, Some(slot.line));
        slot.wordings.get(&self.language).ok_or_else(missing)
    }

    /// A part's values, with its `question`, the numbers of its first right `answer`, and its `key` in words.
    fn answered(&self, task: &Task) -> Result<Values> {
        let mut context = task.instance.context(task.ladder.level);
        if let Some(question) = task.question() {
            context.insert("question".to_owned(), tera::Value::from_serializable(question));
            context.insert("answer".to_owned(), from_json(json::of(&question.listed(&question.answers()?[0]))));
            context.insert("key".to_owned(), question.key(self.language)?.into());
        }
        Ok(context)
    }

    /// Warns of the values that a teacher's own problems may draw, though these sheets have not.
    pub fn try_other_values(&self) -> Result<()> {
        const MAX_TRIED: usize = 200;
        let ladder = &self.lesson.sheets[0].ladder;
        for slot in ladder.slots.iter().filter(|slot| slot.has_own_words()) {
            let (wording, pool) = (self.wording(slot)?, slot.supply.pools.concat());
            for instance in pool.iter().step_by(pool.len() / MAX_TRIED + 1).chain(pool.last()) {
                for source in wording.statement() {
                    if let Err(fault) =
                        self.scribe.expand(&slot.supply.definitions, source, &instance.context(ladder.level))
                    {
                        self.scribe.warn_once(fault);
                        return Ok(());
                    }
                }
            }
        }
        Ok(())
    }
}
