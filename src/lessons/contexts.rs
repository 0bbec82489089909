//! What a lesson's layouts are given.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use super::assessment::{self, Item, MarkTable};
use super::compose::{Composer, Heading, Statement};
use super::qr::Practice;
use super::scores::Scores;
use super::scribe::Fragment;
use super::sheet;
use crate::language::say;
use crate::writers::theme::Inline;
use crate::{Result, subjects};

const LABELS: [&str; 18] = [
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
    "teacher",
    "notes",
];

/// Each layout's own values come with these.
#[derive(Serialize)]
pub struct WithCommon<'a, T> {
    #[serde(flatten)]
    pub own: T,
    pub common: &'a Common,
}

#[derive(Clone, Serialize)]
pub struct Common {
    pub lang: &'static str,
    pub title: String,
    pub level: String,
    pub school: Option<String>,
    pub teacher: Option<String>,
    pub date: Option<String>,
    pub has_stars: bool,
    /// What the key must say of how its answers are written.
    key_notes: Vec<String>,
    pub labels: BTreeMap<String, String>,
    /// `has_SUBJECT`, for a layout that takes a subject's note from the label `SUBJECT_note`.
    #[serde(flatten)]
    has_note: BTreeMap<String, bool>,
}

impl Common {
    /// For a page about the levels of these sheets.
    pub fn new(composer: &Composer, samples: &[&sheet::Sheet]) -> Result<Self> {
        let (lesson, language) = (composer.lesson, composer.language);
        let label = |name: &str| Ok((name.replace('-', "_"), say!(language, &format!("sheet-{name}"))?));
        let mut common = Self {
            lang: language.code(),
            title: composer.title()?,
            level: match samples {
                [only] => composer.level(only)?,
                _ => say!(
                    language,
                    "sheet-levels",
                    numbers = language.and_list(samples.iter().map(|sheet| sheet.code.level))
                )?,
            },
            school: lesson.header.school.clone(),
            teacher: lesson.header.teacher.clone(),
            date: lesson.header.date.clone(),
            has_stars: samples.iter().flat_map(|sheet| &sheet.ladder.slots).any(|slot| slot.star),
            key_notes: Vec::new(),
            labels: LABELS.into_iter().map(label).collect::<Result<_>>()?,
            has_note: BTreeMap::new(),
        };
        let needed: BTreeSet<&str> =
            samples.iter().flat_map(|sheet| sheet.tasks()).filter_map(|task| task.question()?.key_note()).collect();
        common.key_notes = needed.iter().map(|id| say!(language, id)).collect::<Result<_>>()?;
        for (subject, _) in subjects::all() {
            let id = format!("sheet-{subject}-note");
            if language.has_message(&id) {
                common.labels.insert(format!("{subject}_note"), say!(language, &id)?);
                common.has_note.insert(format!("has_{subject}"), needed.contains(id.as_str()));
            }
        }
        Ok(common)
    }
}

/// What a pupil's sheet shows.
#[derive(Clone, Serialize)]
pub struct Sheet {
    pub heading: Heading,
    pub brief: Vec<Item>,
    pub rules: Vec<Fragment>,
    pub problems: Vec<Statement>,
    pub marks: Option<MarkTable>,
    pub practice: Option<Practice>,
}

impl Sheet {
    pub fn new(composer: &Composer, sheet: &sheet::Sheet, practice: Option<Practice>) -> Result<Self> {
        let marks = assessment::mark_table(composer, sheet)?;
        Ok(Self {
            heading: composer.heading(sheet)?,
            brief: assessment::brief(composer, sheet, marks.as_ref())?,
            rules: composer.rules(sheet).head.clone(),
            problems: (0..sheet.hand.len()).map(|problem| composer.statement(sheet, problem)).collect::<Result<_>>()?,
            marks,
            practice,
        })
    }
}

/// For `sheets.html`.
#[derive(Serialize)]
pub struct SheetsPage<'a> {
    pub lang: &'static str,
    pub sheets: &'a [Sheet],
    pub inline: Inline,
}

/// For `sheet.typ`.
#[derive(Serialize)]
pub struct PrintedSheet<'a> {
    pub sheet: &'a Sheet,
    pub is_half: bool,
}

/// For `key.typ`.
#[derive(Serialize)]
pub struct Key {
    pub sheets: Vec<SheetKey>,
}

#[derive(Serialize)]
pub struct SheetKey {
    /// In the list, from 1. The answers that all sheets of a level share have none, and no code in their heading.
    pub place: Option<usize>,
    pub heading: Heading,
    pub answers: Vec<Answer>,
}

#[derive(Serialize)]
pub struct Answer {
    pub number: String,
    pub answer: Option<Fragment>,
}

/// For `scores.typ`.
#[derive(Serialize)]
pub struct ScoreSheet<'a> {
    pub scores: &'a Scores,
}
