//! Values that make one problem read the same.

use std::collections::hash_map::{Entry, HashMap};

use super::description::Description;
use super::supply::{Instance, Supply};
use crate::kit::kinds::Level;
use crate::kit::questions::{Answer, Question};
use crate::markup::expand::Genre;
use crate::{Error, Result};

/// Leaves the first of each group of instances that read the same in some language. Fails if their answers differ.
pub fn keep_distinct(supply: &mut Supply, description: &Description, level: Level) -> Result<()> {
    let stopwatch = description.author().stopwatch();
    for (&language, wording) in &supply.wordings {
        let expander = description.expander(language, Genre::Sheet);
        let reading = |instance: &Instance| {
            let mut words = Vec::new();
            for source in wording.statement() {
                let expanded = expander.expand(&supply.definitions, source, &instance.context(level))?;
                words.extend(expanded.markdown.split_whitespace().map(str::to_owned));
                words.extend(expanded.exhibits.into_iter().map(|placed| placed.whole_call));
            }
            stopwatch.check().map(|()| words.join(" "))
        };
        for pool in &mut supply.pools {
            let mut first_of = HashMap::new();
            for instance in std::mem::take(pool) {
                match first_of.entry(reading(&instance)?) {
                    Entry::Vacant(place) => pool.push(place.insert(instance).clone()),
                    Entry::Occupied(first) if answers(first.get())? == answers(&instance)? => {}
                    Entry::Occupied(first) => return Err(unmarkable(first.get(), &instance)),
                }
            }
        }
    }
    Ok(())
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
        instance.values.iter().map(|(name, value)| format!("{name} = {value}")).collect::<Vec<_>>().join(", ")
    });
    Error::input("error-same-text", &[("first", &first), ("second", &second)])
}
