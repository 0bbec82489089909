//! A sheet for each pupil.

use unicode_normalization::UnicodeNormalization;

use super::deal::{Hand, deal, variant_count};
use super::slots::slots;
use super::supply::{Instance, LETTERS, Slot};
use super::{Description, Pupil, SheetCode, dice};
use crate::exhibits::json;
use crate::kit::kinds::Level;
use crate::kit::questions::{Command, Mark, Question};
use crate::language::Language;
use crate::platform::Platform;
use crate::{Error, Integer, Quantity, Result};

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
    pub(super) seed: Option<String>,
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

    pub fn command(&self) -> Result<Option<Command>> {
        self.question().map_or(Ok(None), |question| question.command())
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

impl Description {
    /// How many different sheets there are at level 1, 2 or 3.
    pub fn variant_count(&self, level: u32) -> Result<Integer> {
        variant_count(&slots(self, Level::new(level)?)?, &self.file)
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
    pub fn of_code_on(platform: &Platform, code: SheetCode, description: Option<Description>) -> Result<Self> {
        let description = match (code.topic, description) {
            (Some(topic), _) => Description::built_in_on(platform, topic, code.edition)?,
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
    let problems = slots
        .iter()
        .zip(hand)
        .map(|(slot, items)| (&slot.supply.kind, Vec::from_iter(items.iter().map(|instance| &instance.values))));
    let numbers = json::of(&Vec::from_iter(problems)).to_string();
    (dice::hash(&[numbers.as_bytes()]) >> (64 - SheetCode::FINGERPRINT_BITS)) as u32
}
