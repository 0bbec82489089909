//! Values that make one problem read the same.

use std::collections::hash_map::{Entry, HashMap};
use std::sync::Arc;

use super::description::Description;
use super::supply::{Instance, Supply};
use super::wording::Wording;
use crate::kit::kinds::Level;
use crate::kit::questions::{Answer, Question};
use crate::language::Language;
use crate::markup::expand::Genre;
use crate::{Error, Result};

/// Leaves the first of each group of instances that read the same in some language. Fails if their answers differ.
pub fn keep_distinct(supply: &mut Supply, description: &Description, level: Level) -> Result<()> {
    for (&language, wording) in &*supply.wordings.clone() {
        supply.pools = distinct(supply, wording, language, description, level)?;
    }
    Ok(())
}

/// Fails if two instances with different answers read the same in these words.
pub fn check_distinct(
    supply: &Supply,
    wording: &Wording,
    language: Language,
    description: &Description,
    level: Level,
) -> Result<()> {
    distinct(supply, wording, language, description, level).map(drop)
}

fn distinct(
    supply: &Supply,
    wording: &Wording,
    language: Language,
    description: &Description,
    level: Level,
) -> Result<Vec<Vec<Arc<Instance>>>> {
    let (stopwatch, expander) = (description.author().stopwatch(), description.expander(language, Genre::Sheet));
    let reading = |instance: &Instance| {
        let mut words = Vec::new();
        for source in wording.statement() {
            let expanded = expander.expand(&supply.definitions, source, &instance.context(level))?;
            words.extend(expanded.markdown.split_whitespace().map(str::to_owned));
            words.extend(expanded.exhibits.into_iter().map(|placed| placed.whole_call));
        }
        stopwatch.check().map(|()| words.join(" "))
    };
    let of_pool = |pool: &Vec<Arc<Instance>>| {
        let (mut first_of, mut kept) = (HashMap::new(), Vec::new());
        for instance in pool {
            match first_of.entry(reading(instance)?) {
                Entry::Vacant(place) => kept.push(Arc::clone(place.insert(instance))),
                Entry::Occupied(first) if answers(first.get())? == answers(instance)? => {}
                Entry::Occupied(first) => return Err(unmarkable(first.get(), instance)),
            }
        }
        Ok(kept)
    };
    supply.pools.iter().map(of_pool).collect()
}

pub fn answers(instance: &Instance) -> Result<Vec<Vec<Answer>>> {
    let in_order = |question: &Question| {
        let mut answers: Vec<Answer> = question.answers()?.iter().map(|answer| question.in_order(answer)).collect();
        answers.sort();
        Ok(answers)
    };
    instance.questions.iter().flatten().map(in_order).collect()
}

pub fn unmarkable(one: &Instance, other: &Instance) -> Error {
    let [first, second] = [one, other].map(|instance| {
        // A kind has its numbers twice: by their names, and all together.
        let is_shown = |(name, _): &(&String, _)| *name != "numbers" || instance.values.len() == 1;
        instance
            .values
            .iter()
            .filter(is_shown)
            .map(|(name, value)| format!("{name} = {value}"))
            .collect::<Vec<_>>()
            .join(", ")
    });
    Error::input("error-same-text", &[("first", &first), ("second", &second)])
}
