//! A sheet for each pupil.

use serde_json::{Value, json};
use unicode_normalization::UnicodeNormalization;

use super::deal::{Hand, deal, variant_count};
use super::kinds::Level;
use super::question::{Mark, Question};
use super::slot::{Instance, LETTERS, Slot, slots};
use super::{Description, Pupil, SheetCode, dice};
use crate::language::Language;
use crate::{Error, Integer, Quantity, Result};

const MANIFEST_FORMAT: u32 = 1;

/// Who gets a sheet.
#[derive(Clone, Debug)]
pub enum Group {
    /// So many numbered variants.
    Variants(usize),
    /// A sheet with each pupil's name.
    Pupils(Vec<Pupil>),
}

/// The sheets of one lesson, with their numbers chosen.
///
/// ```
/// use esep::documents::worksheet::*;
/// use esep::language::Language;
///
/// let code: SheetCode = "N21-SABR-00P".parse()?;
/// assert_eq!(code.topic().map(Topic::name), Some("nim"));
/// let mut lesson = Lesson::of_code(code, None)?;
/// println!("{}", lesson.key(Language::Russian)?);
/// assert!(!lesson.mark("2а", "0, 0, 0", Language::Russian)?.is_right);
///
/// lesson.name_first_sheet(Pupil::named("Ким Әлия")?);
/// let (pdf, warnings) = lesson.reprint(&[Language::Kazakh])?;
/// assert!(pdf.starts_with(b"%PDF") && warnings.is_empty());
/// # Ok::<(), esep::Error>(())
/// ```
pub struct Lesson {
    pub(super) description: Description,
    pub(super) level: Level,
    seed: Option<String>,
    pub(super) slots: Vec<Slot>,
    pub(super) sheets: Vec<Sheet>,
}

pub(super) struct Sheet {
    pub code: SheetCode,
    pub pupil: Option<Pupil>,
    pub hand: Hand,
}

/// A problem with one part, or one lettered part of a problem.
pub(super) struct Task<'a> {
    /// The index of its problem.
    pub problem: usize,
    pub letter: &'static str,
    pub instance: &'a Instance,
    /// The index of its wording among the problem's parts.
    pub part: usize,
}

impl Task<'_> {
    /// 3б.
    pub fn number(&self) -> String {
        format!("{}{}", self.problem + 1, self.letter)
    }

    pub fn question(&self) -> Option<&Question> {
        self.instance.questions[self.part].as_ref()
    }
}

impl Sheet {
    pub fn tasks_of(&self, problem: usize) -> Vec<Task<'_>> {
        let items = self.hand[problem].iter();
        let parts: Vec<_> =
            items.flat_map(|instance| (0..instance.questions.len()).map(move |part| (instance, part))).collect();
        let letters = if parts.len() > 1 { &LETTERS[..] } else { &[""] };
        parts
            .into_iter()
            .zip(letters)
            .map(|((instance, part), letter)| Task { problem, letter, instance, part })
            .collect()
    }

    pub fn tasks(&self) -> impl Iterator<Item = Task<'_>> {
        (0..self.hand.len()).flat_map(|problem| self.tasks_of(problem))
    }
}

impl Lesson {
    /// The most sheets of one lesson.
    pub const MAX_SHEETS: usize = 1000;

    /// Chooses the numbers for level 1, 2 or 3. The same seed gives the same numbers on any platform, in any release.
    pub fn new(description: Description, level: u32, seed: &str, group: Group) -> Result<Self> {
        let level = Level::new(level)?;
        Self::of_slots(slots(&description, level)?, description, level, seed, group)
    }

    /// So many variants, or as many as there are.
    pub(crate) fn of_at_most(variants: usize, description: Description, level: u32, seed: &str) -> Result<Self> {
        let level = Level::new(level)?;
        let slots = slots(&description, level)?;
        let count = variant_count(&slots, &description.file)?.to_usize().map_or(variants, |count| count.min(variants));
        Self::of_slots(slots, description, level, seed, Group::Variants(count))
    }

    fn of_slots(slots: Vec<Slot>, description: Description, level: Level, seed: &str, group: Group) -> Result<Self> {
        let seed: String = seed.trim().nfc().collect();
        let (count, pupils) = match group {
            Group::Variants(count) => (count, Vec::new()),
            Group::Pupils(pupils) => (pupils.len(), pupils),
        };
        let bits = (dice::hash(&[seed.as_bytes()]) >> (64 - SheetCode::SEED_BITS)) as u32;
        let mut lesson = Self::deal(slots, description, level, bits, count)?;
        lesson.sheets.iter_mut().zip(pupils).for_each(|(sheet, pupil)| sheet.pupil = Some(pupil));
        Ok(Self { seed: Some(seed), ..lesson })
    }

    /// The one sheet that has this code. A teacher's own sheet needs its description.
    pub fn of_code(code: SheetCode, description: Option<Description>) -> Result<Self> {
        let description = match (code.topic, description) {
            (Some(topic), _) => Description::built_in(topic, code.edition)?,
            (None, description) => description.ok_or_else(|| Error::input("error-code-needs-description", &[]))?,
        };
        let level = Level::new(code.level)?;
        let mut lesson = Self::deal(slots(&description, level)?, description, level, code.seed, code.index + 1)?;
        lesson.sheets.drain(..code.index);
        if lesson.sheets[0].code != code {
            return Err(Error::input("error-other-description", &[("code", &code)]).at(&lesson.description.file, None));
        }
        Ok(lesson)
    }

    fn deal(slots: Vec<Slot>, description: Description, level: Level, seed: u32, count: usize) -> Result<Self> {
        let count = Integer::from(count).within(1, Self::MAX_SHEETS, Quantity::Sheets)?;
        let Description { topic, edition, .. } = description;
        let sheet = |(index, hand): (usize, Hand)| {
            let fingerprint = if topic.is_none() { fingerprint(&slots, &hand) } else { 0 };
            Sheet {
                code: SheetCode { topic, level: level.number(), edition, seed, index, fingerprint },
                pupil: None,
                hand,
            }
        };
        let sheets = deal(&slots, seed, count, description.likeness(), &description.file)?
            .into_iter()
            .enumerate()
            .map(sheet)
            .collect();
        Ok(Self { description, level, seed: None, slots, sheets })
    }

    /// Puts a name on the first sheet, for a reprint: a code does not hold the name.
    pub fn name_first_sheet(&mut self, pupil: Pupil) {
        self.sheets[0].pupil = Some(pupil);
    }

    /// The code of each sheet, in order.
    pub fn codes(&self) -> impl Iterator<Item = SheetCode> {
        self.sheets.iter().map(|sheet| sheet.code)
    }

    /// What `manifest.json` holds: each sheet's problems, with their solver commands and answers.
    pub fn manifest(&self) -> Result<Value> {
        let problem = |task: Task| {
            let command = task.question().map(Question::command).transpose()?.flatten();
            Ok(json!({
                "number": task.number(),
                "kind": self.slots[task.problem].supply.kind,
                "command": command.as_ref().map(|command| &command.words),
                "answer": command.as_ref().map(|command| command.result.to_json()),
                "question": task.question().map(|question| with_decimal_strings(json!(question))),
                "accepted": task.question().map(Question::answers).transpose()?,
            }))
        };
        let sheet = |sheet: &Sheet| {
            let problems = sheet.tasks().map(problem).collect::<Result<Vec<_>>>()?;
            let pupil = sheet.pupil.as_ref().map(|pupil| &pupil.name);
            Ok(json!({"code": sheet.code.to_string(), "pupil": pupil, "problems": problems}))
        };
        Ok(json!({
            "format": MANIFEST_FORMAT,
            "topic": self.description.topic.map(|topic| topic.name()),
            "level": self.level.number(),
            "edition": self.description.edition,
            "seed": self.seed,
            "sheets": self.sheets.iter().map(sheet).collect::<Result<Vec<_>>>()?,
        }))
    }

    /// Checks an answer to a problem of the first sheet. `number` is as printed, such as `3б`; `3b` and `3.2` do too.
    pub fn mark(&self, number: &str, answer: &str, language: Language) -> Result<Mark> {
        let typed = number.to_lowercase().replace([' ', ')', '*', '★'], "");
        let is_meant = |task: &Task| {
            let place = LETTERS.iter().position(|letter| *letter == task.letter);
            let others = place.map(|place| [char::from(b'a' + place as u8).to_string(), format!(".{}", place + 1)]);
            let mut letters = others.into_iter().flatten().chain([task.letter.to_owned()]);
            letters.any(|letter| typed.trim_end_matches('.') == format!("{}{letter}", task.problem + 1))
        };
        let task = self.sheets[0].tasks().find(is_meant).ok_or_else(|| {
            let numbers: Vec<String> = self.sheets[0].tasks().map(|task| task.number()).collect();
            Error::input("error-choice", &[("value", &number), ("allowed", &numbers.join(", "))])
        })?;
        task.question()
            .ok_or_else(|| Error::input("error-not-checkable", &[("number", &task.number())]))?
            .mark(answer, language)
    }
}

/// Covers the numbers and not the words, so that a misprint in a description can be mended after printing.
fn fingerprint(slots: &[Slot], hand: &Hand) -> u32 {
    let problem = |(slot, items): (&Slot, &Vec<std::sync::Arc<Instance>>)| {
        json!([slot.supply.kind, items.iter().map(|instance| &instance.values).collect::<Vec<_>>()])
    };
    let numbers = Value::from_iter(slots.iter().zip(hand).map(problem)).to_string();
    (dice::hash(&[numbers.as_bytes()]) >> (64 - SheetCode::FINGERPRINT_BITS)) as u32
}

fn with_decimal_strings(value: Value) -> Value {
    match value {
        Value::Number(number) => number.to_string().into(),
        Value::Array(items) => items.into_iter().map(with_decimal_strings).collect(),
        Value::Object(fields) => fields.into_iter().map(|(name, field)| (name, with_decimal_strings(field))).collect(),
        other => other,
    }
}
