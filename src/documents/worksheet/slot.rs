//! A place for a problem on the sheet, with every set of numbers that could fill it.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde_json::{Value, json};
use toml::Spanned;

use super::description::{Description, Entry};
use super::kinds::{Kind, Level, Stage};
use super::own;
use super::question::{Given, Question};
use super::wording::{self, Wordings};
use crate::documents::engine::Values;
use crate::documents::expand::Source;
use crate::language::Language;
use crate::{Error, Integer, Quantity, Result};

/// The letters of sub-items. Both languages use the same, so that one key serves both.
pub const LETTERS: [&str; 12] = ["а", "б", "в", "г", "д", "е", "ж", "з", "и", "к", "л", "м"];
const MAX_PROBLEMS: usize = 40;

/// One set of numbers for a problem.
pub struct Instance {
    pub values: BTreeMap<String, Value>,
    /// For each part of the wording, what it asks, if that can be checked.
    pub questions: Vec<Option<Question>>,
}

impl Instance {
    /// What its texts are given.
    pub fn context(&self, level: Level) -> Values {
        let own = self.values.iter().map(|(name, value)| (name.clone(), tera::Value::from_serializable(value)));
        [("level".to_owned(), level.number().into())].into_iter().chain(own).collect()
    }
}

/// A kind of problem at one level.
pub struct Supply {
    pub kind: String,
    pub subject: Option<&'static str>,
    pub stage: Option<Stage>,
    pub wordings: Wordings,
    /// `{% set %}` lines that run before each text.
    pub definitions: Source,
    pub pools: Vec<Vec<Arc<Instance>>>,
}

#[derive(Clone)]
pub struct Slot {
    /// Shared between the slots of one kind, so that a sheet does not draw the same numbers twice.
    pub supply: Arc<Supply>,
    /// How many sets of numbers it draws.
    pub items: usize,
    pub star: bool,
    pub stage: Option<Stage>,
    /// The least room to work, in millimetres.
    pub space: usize,
    pub line: usize,
}

impl Slot {
    /// Whether it is the same on every sheet.
    pub fn is_fixed(&self) -> bool {
        self.supply.pools.iter().map(Vec::len).sum::<usize>() == 1
    }
}

/// The problems of a description at one level.
pub fn slots(description: &Description, level: Level) -> Result<Vec<Slot>> {
    let mut reader = Reader { description, level, supplies: BTreeMap::new() };
    let mut slots = Vec::new();
    for entry in &description.contents.entries {
        let copies = reader.slots_of(entry).map_err(description.locate(entry))?;
        slots.extend(copies);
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
            Some(name) if !own::has_own_keys(entry) => self.built_in(Kind::named(name)?, entry)?,
            None if !entry.text.is_empty() && entry.level.is_none() && entry.numbers.is_none() => {
                Arc::new(own::supply(self.description, entry, self.level)?)
            }
            _ => return Err(Error::input("error-kind-or-text", &[])),
        };
        let parts = supply.pools[0][0].questions.len();
        let slot = Slot {
            items: Integer::from(entry.items.unwrap_or(1)).within(1, LETTERS.len() / parts, Quantity::Items)?,
            star: entry.star,
            stage: entry.stage.or(supply.stage),
            space: Integer::from(entry.space.unwrap_or(20)).within(0, 200, Quantity::Space)?,
            line: self.description.line_of(spanned),
            supply,
        };
        Ok(vec![slot; Integer::from(entry.count.unwrap_or(1)).within(1, MAX_PROBLEMS, Quantity::Problems)?])
    }

    fn built_in(&mut self, kind: Kind, entry: &Entry) -> Result<Arc<Supply>> {
        if !kind.is_series && entry.items.is_some_and(|items| items > 1) {
            return Err(Error::input("error-not-a-series", &[("kind", &kind.name)]));
        }
        let level = entry.level.map_or(Ok(self.level), Level::new)?;
        let Some(numbers) = &entry.numbers else {
            if let Some(supply) = self.supplies.get(&(kind.name, level)) {
                return Ok(supply.clone());
            }
            let supply = supply(kind, (kind.pools)(level))?;
            self.supplies.insert((kind.name, level), supply.clone());
            return Ok(supply);
        };
        // A kind's text makes claims, such as "find the winning move", that other numbers could falsify.
        if !Level::ALL.into_iter().flat_map(kind.pools).any(|pool| pool.contains(numbers)) {
            let example = Language::English.list(&(kind.pools)(level)[0][0]);
            return Err(Error::input("error-numbers-of-kind", &[("kind", &kind.name), ("example", &example)]));
        }
        supply(kind, vec![vec![numbers.clone()]])
    }
}

fn supply(kind: Kind, pools: Vec<Vec<Vec<Given>>>) -> Result<Arc<Supply>> {
    let wordings = wording::built_in(kind.subject(), kind.name)?;
    let parts = wordings[&Language::Russian].parts.len();
    let instance = |numbers: Vec<Given>| {
        let named = kind.names.iter().zip(&numbers).map(|(name, number)| (name.to_string(), json!(number)));
        let questions = (kind.questions)(&numbers).into_iter().map(Some).chain(std::iter::repeat(None));
        let values = named.chain([("numbers".to_owned(), json!(numbers))]).collect();
        Arc::new(Instance { values, questions: questions.take(parts).collect() })
    };
    Ok(Arc::new(Supply {
        kind: kind.name.to_owned(),
        subject: Some(kind.subject()),
        stage: Some(kind.stage),
        definitions: Source::default(),
        pools: pools.into_iter().map(|pool| pool.into_iter().map(instance).collect()).collect(),
        wordings,
    }))
}
