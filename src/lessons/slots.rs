//! The problems that a description has at one level.

use std::collections::BTreeMap;
use std::sync::Arc;

use toml::Spanned;

use super::contents::Entry;
use super::description::Description;
use super::grading::Grading;
use super::supply::{Instance, LETTERS, Slot, Supply};
use super::wording::{self, Book};
use super::{own, reworded};
use crate::kit::kinds::{Kind, Level};
use crate::kit::questions::Given;
use crate::language::Language;
use crate::markup::expand::Source;
use crate::{Error, Integer, Quantity, Result, subjects};

const MAX_PROBLEMS: usize = 40;
const USUAL_MINUTES: usize = 10;
pub const MAX_MINUTES: usize = 600;

pub fn slots(description: &Description, level: Level) -> Result<Vec<Slot>> {
    let mut reader = Reader { description, level, supplies: BTreeMap::new() };
    let mut slots = Vec::new();
    for entry in &description.contents.entries {
        slots.extend(reader.slots_of(entry).map_err(description.locate(entry))?);
        Integer::from(slots.len()).within(0, MAX_PROBLEMS, Quantity::Problems).map_err(description.locate(entry))?;
    }
    Integer::from(slots.len()).at_least(1, Quantity::Problems).map_err(|error| error.at(&description.file, None))?;
    Ok(slots)
}

struct Reader<'a> {
    description: &'a Description,
    level: Level,
    supplies: BTreeMap<(&'static str, Level), Arc<Supply>>,
}

impl Reader<'_> {
    fn slots_of(&mut self, spanned: &Spanned<Entry>) -> Result<Vec<Slot>> {
        let entry = spanned.get_ref();
        let levels = entry.levels.iter().flatten().map(|&level| Level::new(level)).collect::<Result<Vec<_>>>()?;
        if entry.levels.is_some() && !levels.contains(&self.level) {
            return Ok(Vec::new());
        }
        let supply = match &entry.kind {
            Some(name) if !reworded::has_own_numbers(entry) => self.built_in(subjects::kind(name)?, entry)?,
            None if !entry.text.is_empty() && entry.level.is_none() && entry.numbers.is_none() => {
                Arc::new(own::supply(self.description, entry, self.level)?)
            }
            _ => return Err(Error::input("error-kind-or-text", &[])),
        };
        let parts = supply.pools[0][0].questions.len();
        let items = Integer::from(entry.items.unwrap_or(1)).within(1, LETTERS.len() / parts, Quantity::Items)?;
        let slot = Slot {
            wordings: match entry.kind {
                Some(_) => reworded::wordings(self.description, entry, &supply, self.level)?,
                None => supply.wordings.clone(),
            },
            items,
            minutes: Integer::from(entry.minutes.unwrap_or(USUAL_MINUTES)).within(1, MAX_MINUTES, Quantity::Minutes)?,
            grading: Grading::of(self.description, entry, parts, items)?,
            star: entry.star,
            starts_page: entry.new_page,
            stage: entry.stage.or(supply.stage),
            space: Integer::from(entry.space.unwrap_or(20)).within(0, 200, Quantity::Space)?,
            line: self.description.line_of(spanned),
            supply,
        };
        Ok(vec![slot; Integer::from(entry.count.unwrap_or(1)).within(1, MAX_PROBLEMS, Quantity::Problems)?])
    }

    fn built_in(&mut self, (kind, number): (Kind, usize), entry: &Entry) -> Result<Arc<Supply>> {
        let book = Book { subject: kind.subject(), number };
        if !kind.is_series && entry.items.is_some_and(|items| items > 1) {
            return Err(Error::input("error-not-a-series", &[("kind", &kind.name)]));
        }
        let level = entry.level.map_or(Ok(self.level), Level::new)?;
        let Some(numbers) = &entry.numbers else {
            if let Some(supply) = self.supplies.get(&(kind.name, level)) {
                return Ok(supply.clone());
            }
            let supply = supply(kind, book, (kind.pools)(level))?;
            self.supplies.insert((kind.name, level), supply.clone());
            return Ok(supply);
        };
        // A kind's text makes claims, such as "find the winning move", that other numbers could falsify.
        if !Level::ALL.into_iter().flat_map(kind.pools).any(|pool| pool.contains(numbers)) {
            let example = Language::FALLBACK.list(&(kind.pools)(level)[0][0]);
            return Err(Error::input("error-numbers-of-kind", &[("kind", &kind.name), ("example", &example)]));
        }
        supply(kind, book, vec![vec![numbers.clone()]])
    }
}

fn supply(kind: Kind, book: Book, pools: Vec<Vec<Vec<Given>>>) -> Result<Arc<Supply>> {
    let wordings = wording::built_in(book, kind.name)?;
    let parts = wordings.values().next().map_or(&[][..], |wording| &wording.parts);
    let instance = |numbers: Vec<Given>| {
        let named = kind.names.iter().zip(&numbers).map(|(name, &number)| (name.to_string(), number.into()));
        let mut asked = (kind.questions)(&numbers).into_iter();
        let questions = parts.iter().map(|part| if part.is_argued { None } else { asked.next() }).collect();
        let values = named.chain([("numbers".to_owned(), numbers.clone().into())]).collect();
        Arc::new(Instance { values, questions })
    };
    Ok(Arc::new(Supply {
        kind: kind.name.to_owned(),
        book: Some(book),
        stage: kind.stage,
        definitions: Source::default(),
        pools: pools.into_iter().map(|pool| pool.into_iter().map(instance).collect()).collect(),
        wordings: Arc::new(wordings),
        varying_parts: Default::default(),
    }))
}
