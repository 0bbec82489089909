//! A place for a problem on the sheet, with every set of numbers that could fill it.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use serde_json::Value;

use super::grading::Grading;
use super::wording::{Book, Wordings};
use crate::exhibits::json;
use crate::kit::kinds::{Level, Stage};
use crate::kit::questions::Question;
use crate::markup::engine::Values;
use crate::markup::expand::Source;

/// The letters of sub-items. Both languages use the same, so that one key serves both.
pub const LETTERS: [&str; 12] = ["а", "б", "в", "г", "д", "е", "ж", "з", "и", "к", "л", "м"];

/// One set of numbers for a problem.
pub struct Instance {
    pub values: BTreeMap<String, Value>,
    /// For each part of the wording, what it asks, if that can be checked.
    pub questions: Vec<Option<Question>>,
}

impl Instance {
    /// What its texts are given.
    pub fn context(&self, level: Level) -> Values {
        [("level".to_owned(), level.number().into())].into_iter().chain(for_template(&self.values)).collect()
    }
}

pub fn for_template(values: &BTreeMap<String, Value>) -> impl Iterator<Item = (String, tera::Value)> {
    values.iter().map(|(name, value)| (name.clone(), tera::Value::from_serializable(value)))
}

/// A kind of problem at one level.
pub struct Supply {
    pub kind: String,
    /// `None` for a teacher's own problem.
    pub book: Option<Book>,
    pub stage: Option<Stage>,
    pub wordings: Arc<Wordings>,
    /// `{% set %}` lines that run before each text.
    pub definitions: Source,
    pub pools: Vec<Vec<Arc<Instance>>>,
    pub varying_parts: OnceLock<Vec<bool>>,
}

impl Supply {
    pub fn subject(&self) -> Option<&'static str> {
        self.book.map(|book| book.subject)
    }

    /// Whether the part asks something else on some sheet.
    pub fn varies(&self, part: usize) -> bool {
        let varies = |part: usize| {
            let mut asked = self.pools.iter().flatten().map(|instance| json::of(&instance.questions[part]));
            asked.next().is_some_and(|first| asked.any(|other| other != first))
        };
        self.varying_parts.get_or_init(|| (0..self.pools[0][0].questions.len()).map(varies).collect())[part]
    }
}

#[derive(Clone)]
pub struct Slot {
    /// Shared between the slots of one kind, so that a sheet does not draw the same numbers twice.
    pub supply: Arc<Supply>,
    /// The supply's, unless the description has reworded them.
    pub wordings: Arc<Wordings>,
    /// How many sets of numbers it draws.
    pub items: usize,
    pub star: bool,
    pub stage: Option<Stage>,
    /// The least room to work, in millimetres.
    pub space: usize,
    pub starts_page: bool,
    pub minutes: usize,
    pub grading: Grading,
    pub line: usize,
}

impl Slot {
    /// Whether a teacher has written any of its words.
    pub fn has_own_words(&self) -> bool {
        self.supply.book.is_none() || !Arc::ptr_eq(&self.wordings, &self.supply.wordings)
    }

    /// Whether it is the same on every sheet.
    pub fn is_fixed(&self) -> bool {
        self.supply.pools.iter().map(Vec::len).sum::<usize>() == 1
    }
}
