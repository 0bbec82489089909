//! A sheet for each pupil.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;

use super::deal::{Hand, deal, variant_count};
use super::selection::Selection;
use super::sheet::{Ladder, Sheet, task_number};
use super::slots::slots;
use super::supply::Slot;
use super::{Description, Header, Plan, Pupil, Secret, SheetCode, dice};
use crate::exhibits::json;
use crate::kit::kinds::Level;
use crate::kit::questions::Mark;
use crate::language::Language;
use crate::platform::Platform;
use crate::{Error, Integer, Quantity, Result, subjects};

/// Who gets a sheet.
#[derive(Clone, Debug)]
pub enum Group {
    /// So many numbered variants.
    Variants(usize),
    /// A sheet with each pupil's name, at their own level if they have one.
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
    /// Of the pupils who have none of their own.
    pub(super) level: Level,
    pub(super) seed: Option<String>,
    pub(super) secret: Option<Secret>,
    pub(super) header: Header,
    pub(super) sheets: Vec<Sheet>,
    pub(super) warnings: Vec<Error>,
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
        Self::planned(description, level, seed, group, &Plan::default())
    }

    /// The same, with some of the problems, one sheet for all, or a secret.
    ///
    /// A shortened sheet has the numbers that its problems have on the whole one.
    ///
    /// ```
    /// use esep::documents::worksheet::*;
    ///
    /// let mut plan = Plan::default();
    /// plan.minutes = Some(45);
    /// let description = Description::built_in(Topic::Nim, Description::EDITION)?;
    /// let lesson = Lesson::planned(description, 1, "Friday", Group::Variants(2), &plan)?;
    /// let again = Lesson::of_code(lesson.codes().next().unwrap(), None)?;
    /// assert_eq!(again.manifest()?["sheets"][0], lesson.manifest()?["sheets"][0]);
    /// # Ok::<(), esep::Error>(())
    /// ```
    pub fn planned(description: Description, level: u32, seed: &str, group: Group, plan: &Plan) -> Result<Self> {
        let count = match &group {
            Group::Variants(count) => *count,
            Group::Pupils(pupils) => pupils.len(),
        };
        Integer::from(count).within(1, Self::MAX_SHEETS, Quantity::Sheets)?;
        let pupils: Vec<Option<Pupil>> = match group {
            Group::Variants(_) => vec![None; count],
            Group::Pupils(pupils) => pupils.into_iter().map(Some).collect(),
        };
        let seed: String = seed.trim().nfc().collect();
        let bits = (dice::hash(&[seed.as_bytes()]) >> (64 - SheetCode::SEED_BITS)) as u32;
        let mut lesson = Self::empty(description, level, Some(seed), plan.secret.clone())?;

        // A sheet's place in the deal is its pupil's place in the list, whatever the levels of the others.
        let seat = |(place, pupil): (usize, &Option<Pupil>)| {
            let level = pupil.as_ref().and_then(|pupil| pupil.level).unwrap_or(level);
            Ok((Level::new(level)?, if plan.is_same { 0 } else { place }))
        };
        let seats = pupils.iter().enumerate().map(seat).collect::<Result<Vec<_>>>()?;
        let mut dealt = BTreeMap::new();
        for (level, last) in BTreeMap::from_iter(seats.iter().copied()) {
            let select = |slots: &[Slot]| Selection::of(slots, &plan.only, plan.minutes);
            let wanted = if plan.may_repeat { 1..=last + 1 } else { last + 1..=last + 1 };
            dealt.insert(level, lesson.deal(level, bits, wanted, select)?);
        }
        if dealt.len() > 1 && lesson.description.contents.entries.iter().all(|entry| entry.get_ref().levels.is_none()) {
            let is_level_free = |sheets: &Vec<Sheet>| {
                sheets[0].ladder.slots.iter().all(|slot| slot.supply.book.is_none_or(|book| book.number > 1))
            };
            let warning = Error::input("warning-one-level", &[]).at(&lesson.description.file, None);
            lesson.warnings.extend(dealt.values().all(is_level_free).then_some(warning));
        }
        for (place, ((level, index), pupil)) in seats.into_iter().zip(pupils).enumerate() {
            let (sheets, count) = (&dealt[&level], dealt[&level].len());
            if index == count && count > 1 {
                lesson.warnings.push(Error::input("warning-sheets-repeat", &[("count", &count)]));
            }
            if !plan.absent.contains(&place) && (pupil.is_some() || index < count) {
                lesson.sheets.push(Sheet { pupil, ..sheets[index % count].clone() });
            }
        }
        Ok(lesson)
    }

    /// So many variants, or as many as there are.
    pub(crate) fn of_at_most(variants: usize, description: Description, level: u32, seed: &str) -> Result<Self> {
        let count = description.variant_count(level)?.to_usize().map_or(variants, |count| count.min(variants));
        Self::new(description, level, seed, Group::Variants(count))
    }

    /// The one sheet that has this code. A teacher's own sheet needs its description.
    pub fn of_code_on(platform: &Platform, code: SheetCode, description: Option<Description>) -> Result<Self> {
        Self::of_exam_code_on(platform, code, description, None)
    }

    /// The same for a code that may be an exam's, which needs the lesson's secret.
    pub fn of_exam_code_on(
        platform: &Platform,
        code: SheetCode,
        description: Option<Description>,
        secret: Option<Secret>,
    ) -> Result<Self> {
        let secret =
            code.is_exam.then(|| secret.ok_or_else(|| Error::input("error-code-needs-secret", &[]))).transpose()?;
        let description = match (code.topic, description) {
            (Some(topic), _) => Description::built_in_on(platform, topic, code.edition)?,
            (None, description) => description.ok_or_else(|| Error::input("error-code-needs-description", &[]))?,
        };
        let stranger = match (code.topic, code.is_exam) {
            (Some(_), false) => Error::input("error-code-form", &[("code", &code)]),
            (Some(_), true) => Error::input("error-other-secret", &[("code", &code)]),
            (None, true) => Error::input("error-other-secret-or-description", &[("code", &code)]),
            (None, false) => Error::input("error-other-description", &[("code", &code)]).at(&description.file, None),
        };
        let mut lesson = Self::empty(description, code.level, None, secret)?;
        let count = Integer::from(code.index + 1).within(1, Self::MAX_SHEETS, Quantity::Sheets)?;
        let select =
            |slots: &[Slot]| Ok(code.selection.places(slots.len()).map(|_| code.selection).unwrap_or_default());
        let sheet = lesson.deal(lesson.level, code.seed, count..=count, select)?.pop();
        lesson.sheets = vec![sheet.filter(|sheet| sheet.code == code).ok_or(stranger)?];
        Ok(lesson)
    }

    fn empty(description: Description, level: u32, seed: Option<String>, secret: Option<Secret>) -> Result<Self> {
        let (level, header) = (Level::new(level)?, Header::default().or_that_of(&description)?);
        Ok(Self { description, level, seed, secret, header, sheets: Vec::new(), warnings: Vec::new() })
    }

    /// The first sheets of a level, with no names: as many of those `wanted` as there are.
    fn deal(
        &mut self,
        level: Level,
        seed: u32,
        wanted: RangeInclusive<usize>,
        select: impl Fn(&[Slot]) -> Result<Selection>,
    ) -> Result<Vec<Sheet>> {
        let Description { topic, edition, .. } = self.description;
        let (slots, secret) = (slots(&self.description, level)?, Secret::bytes(self.secret.as_ref()));
        let selection = select(&slots)?;
        let places = selection.places(slots.len()).unwrap_or_default();
        self.warnings.extend(missing_rungs(&slots, &places, &self.description));
        // A page break is for the problems that were before it.
        let printed = |(count, &place): (usize, &usize)| {
            let starts_page = slots[place].starts_page && count > 0 && places[..=count].iter().copied().eq(0..=count);
            Slot { starts_page, ..slots[place].clone() }
        };
        let ladder = Arc::new(Ladder { level, slots: places.iter().enumerate().map(printed).collect() });
        let (is_exam, exist) = (self.secret.is_some(), variant_count(&slots, &self.description.file)?);
        let count = exist.to_usize().map_or(*wanted.end(), |exist| exist.clamp(*wanted.start(), *wanted.end()));
        let sheet = |(index, hand): (usize, Hand)| {
            let fingerprint = if topic.is_none() || is_exam { fingerprint(&slots, &hand, secret) } else { 0 };
            Sheet {
                code: SheetCode { topic, level: level.number(), edition, seed, index, fingerprint, is_exam, selection },
                pupil: None,
                ladder: ladder.clone(),
                hand: places.iter().map(|&place| hand[place].clone()).collect(),
            }
        };
        Ok(deal(&slots, &self.description, secret, seed, count)?.into_iter().enumerate().map(sheet).collect())
    }

    /// The first sheet of each level, from the lowest.
    pub(super) fn samples(&self) -> Vec<&Sheet> {
        BTreeMap::from_iter(self.sheets.iter().rev().map(|sheet| (sheet.ladder.level, sheet))).into_values().collect()
    }

    /// The index of the first sheet with each code.
    pub(super) fn distinct_sheets(&self) -> Vec<usize> {
        let mut seen = std::collections::HashSet::new();
        (0..self.sheets.len())
            .filter(|&index| seen.insert((self.sheets[index].code.level, self.sheets[index].code.index)))
            .collect()
    }

    /// Whether the class list gives anyone a language or a level.
    pub(super) fn is_mixed(&self) -> bool {
        self.sheets.iter().flat_map(|sheet| &sheet.pupil).any(|pupil| pupil.language.is_some() || pupil.level.is_some())
    }

    pub(super) fn is_written_in(&self, language: Language) -> bool {
        self.description.title(language).is_ok()
            && self.samples().iter().all(|sheet| sheet.ladder.is_written_in(language))
    }

    /// The pupil's own language, if the sheet is written in it.
    pub(super) fn language_of(&self, sheet: &Sheet, usual: Language) -> Language {
        let own = sheet.pupil.as_ref().and_then(|pupil| pupil.language);
        own.filter(|&own| sheet.ladder.is_written_in(own) && self.description.title(own).is_ok()).unwrap_or(usual)
    }

    /// Puts a school, a teacher and a date on every sheet.
    pub fn set_header(&mut self, header: Header) -> Result<()> {
        header.or_that_of(&self.description).map(|header| self.header = header)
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
        let typed = task_number(number);
        let task = self.sheets[0].tasks().find(|task| Some(task.number()) == typed).ok_or_else(|| {
            let numbers: Vec<String> = self.sheets[0].tasks().map(|task| task.number()).collect();
            Error::input("error-choice", &[("value", &number), ("allowed", &numbers.join(", "))])
        })?;
        task.question()
            .ok_or_else(|| Error::input("error-not-checkable", &[("number", &task.number())]))?
            .mark(answer, language)
    }
}

/// The problems that build on one which the sheet does not have before them.
fn missing_rungs(slots: &[Slot], places: &[usize], description: &Description) -> Vec<Error> {
    let mut warnings = Vec::new();
    for (printed, slot) in places.iter().map(|&place| &slots[place]).enumerate() {
        let needs = slot.wordings.values().take(1).flat_map(|wording| &wording.needs);
        for kind in needs.filter(|name| subjects::kind(name).is_ok()) {
            warnings.push(match slots.iter().position(|other| other.supply.kind == *kind) {
                _ if places[..printed].iter().any(|&earlier| slots[earlier].supply.kind == *kind) => continue,
                Some(needed) => Error::input(
                    "warning-missing-problem",
                    &[("number", &(places[printed] + 1)), ("needed", &(needed + 1))],
                ),
                None => Error::input("warning-missing-kind", &[("kind", kind)]).at(&description.file, Some(slot.line)),
            });
        }
    }
    warnings
}

/// Covers the numbers and not the words, so that a misprint in a description can be mended after printing.
fn fingerprint(slots: &[Slot], hand: &Hand, secret: &[u8]) -> u32 {
    let problems = slots
        .iter()
        .zip(hand)
        .map(|(slot, items)| (&slot.supply.kind, Vec::from_iter(items.iter().map(|instance| &instance.values))));
    let numbers = json::of(&Vec::from_iter(problems)).to_string();
    (dice::hash(&[numbers.as_bytes(), secret]) >> (64 - SheetCode::FINGERPRINT_BITS)) as u32
}
