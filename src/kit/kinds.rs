//! Kinds of problem: which numbers suit each level, and what is asked about them.
//!
//! Printed codes rest on each pool and its order. To improve a kind, add one under a new name, and a new edition of the
//! sheets that uses it. Their wording, in `reports/SUBJECT/`, may change freely.

use std::ops::RangeInclusive;

use serde::Deserialize;

use super::questions::{Given, Question};
use crate::Result;
use crate::language::choose;

/// The heading over a part of a sheet.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Stage {
    Play,
    Compute,
    Pattern,
    Prove,
}

impl Stage {
    pub fn label_id(self) -> &'static str {
        match self {
            Self::Play => "sheet-stage-play",
            Self::Compute => "sheet-stage-compute",
            Self::Pattern => "sheet-stage-pattern",
            Self::Prove => "sheet-stage-prove",
        }
    }
}

/// Sets of numbers that make equally hard problems.
pub type Pool = Vec<Vec<Given>>;

#[derive(Clone, Copy)]
pub struct Kind {
    /// The subject, a hyphen, and a word or two.
    pub name: &'static str,
    /// The heading that it stands under.
    pub stage: Option<Stage>,
    /// Whether it may have several sub-items, each with numbers of its own.
    pub is_series: bool,
    /// What its text calls the first numbers. All of them are `numbers`.
    pub names: &'static [&'static str],
    /// The pools of a level, which have no set in common. Sub-items draw from them in turn.
    pub pools: fn(Level) -> Vec<Pool>,
    /// What each `## part` asks; a part beyond this list has no checkable answer.
    pub questions: fn(&[Given]) -> Vec<Question>,
}

impl Kind {
    pub fn subject(&self) -> &'static str {
        self.name.split('-').next().unwrap_or_default()
    }

    /// A proof, which is the same on every sheet.
    pub const fn proof(name: &'static str) -> Self {
        Self { stage: Some(Stage::Prove), ..Self::argued(name) }
    }

    /// A rung of a ladder that has no checkable answer.
    pub const fn argued(name: &'static str) -> Self {
        Self::fixed(name, |_| Vec::new())
    }

    /// A rung that is the same on every sheet.
    pub const fn fixed(name: &'static str, questions: fn(&[Given]) -> Vec<Question>) -> Self {
        Self::varied(name, &[], |_| vec![vec![Vec::new()]], questions)
    }

    /// A rung whose numbers vary. Its pool must fix whatever decides the work, and its answers must vary too.
    pub const fn varied(
        name: &'static str,
        names: &'static [&'static str],
        pools: fn(Level) -> Vec<Pool>,
        questions: fn(&[Given]) -> Vec<Question>,
    ) -> Self {
        Self { name, stage: None, is_series: false, names, pools, questions }
    }
}

/// 1, 2 or 3.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(u32);

impl Level {
    pub const ALL: [Self; 3] = [Self(1), Self(2), Self(3)];

    pub fn new(number: u32) -> Result<Self> {
        choose(&number.to_string(), &[("1", Self(1)), ("2", Self(2)), ("3", Self(3))])
    }

    pub fn number(self) -> u32 {
        self.0
    }

    pub fn pick<T>(self, [first, second, third]: [T; 3]) -> T {
        match self.0 {
            1 => first,
            2 => second,
            _ => third,
        }
    }
}

/// Every set with a number from each range, in lexicographic order, that has the property.
pub fn sets(ranges: &[RangeInclusive<Given>], property: impl Fn(&[Given]) -> bool) -> Pool {
    let extend = |starts: Pool, range: &RangeInclusive<Given>| {
        starts.iter().flat_map(|start| range.clone().map(move |number| [start, &[number][..]].concat())).collect()
    };
    ranges.iter().fold(vec![Vec::new()], extend).into_iter().filter(|set| property(set)).collect()
}

/// Each number as a set of its own.
pub fn singles(numbers: impl IntoIterator<Item = Given>) -> Pool {
    numbers.into_iter().map(|number| vec![number]).collect()
}

/// Every set of `length` different numbers from the range, ascending, that has the property.
pub fn ascending(length: usize, range: RangeInclusive<Given>, property: impl Fn(&[Given]) -> bool) -> Pool {
    let extend = |starts: Pool, _| {
        let after = |start: &Vec<Given>| start.last().map_or(*range.start(), |last| last + 1)..=*range.end();
        starts.iter().flat_map(|start| after(start).map(move |number| [start, &[number][..]].concat())).collect()
    };
    (0..length).fold(vec![Vec::new()], extend).into_iter().filter(|set| property(set)).collect()
}

/// The pool in two: the sets that have the property, and the others.
pub fn split(pool: Pool, property: impl Fn(&[Given]) -> bool) -> Vec<Pool> {
    <[Pool; 2]>::from(pool.into_iter().partition(|set| property(set))).into()
}

/// The numbers of the only right answer; nothing if there are several, or none.
pub fn only_answer(question: Question) -> Option<Vec<Given>> {
    let [answer] = <[_; 1]>::try_from(question.answers().ok()?).ok()?;
    answer.iter().map(crate::Integer::to_i64).collect::<Option<Vec<_>>>().filter(|numbers| !numbers.is_empty())
}

pub fn is_denied(question: Question) -> bool {
    question.answers().is_ok_and(|answers| answers == [Vec::<crate::Integer>::new()])
}

pub fn answer_in(question: Question, range: &RangeInclusive<Given>) -> bool {
    only_answer(question).is_some_and(|answer| range.contains(&answer[0]))
}
