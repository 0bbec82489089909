//! Problems and sheets that read the same, though their values differ.

use std::collections::hash_map::{Entry, HashMap};
use std::time::Instant;

use super::compose::Statement;
use super::description::Description;
use super::kinds::Level;
use super::lesson::Lesson;
use super::question::{Answer, Question};
use super::slot::{Instance, Supply};
use crate::documents::engine;
use crate::documents::expand::Genre;
use crate::{Error, Result};

/// Leaves the first of each group of instances that read the same in some language. Fails if their answers differ.
pub fn keep_distinct(supply: &mut Supply, description: &Description, level: Level) -> Result<()> {
    let started = Instant::now();
    for (&language, wording) in &supply.wordings {
        let expander = description.expander(language, Genre::Sheet);
        let reading = |instance: &Instance| {
            let mut words = Vec::new();
            for source in wording.statement() {
                let expanded = expander.expand(&supply.definitions, source, &instance.context(level))?;
                words.extend(expanded.markdown.split_whitespace().map(str::to_owned));
                words.extend(expanded.exhibits.into_iter().map(|placed| placed.whole_call));
            }
            engine::check_time(started).map(|()| words.join(" "))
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

fn answers(instance: &Instance) -> Result<Vec<Vec<Answer>>> {
    let in_order = |question: &Question| {
        let mut answers: Vec<Answer> = question.answers()?.iter().map(|answer| question.in_order(answer)).collect();
        answers.sort();
        Ok(answers)
    };
    instance.questions.iter().flatten().map(in_order).collect()
}

fn unmarkable(one: &Instance, other: &Instance) -> Error {
    let [first, second] = [one, other].map(|instance| {
        instance.values.iter().map(|(name, value)| format!("{name} = {value}")).collect::<Vec<_>>().join(", ")
    });
    Error::input("error-same-text", &[("first", &first), ("second", &second)])
}

/// A description in format 1 is dealt by its values, so its twins can only be pointed out. `statements` are by sheet.
pub fn warnings(lesson: &Lesson, statements: &[Vec<Statement>]) -> Result<Vec<Error>> {
    let (file, mut warnings) = (&lesson.description.file, Vec::new());
    let readings: Vec<Vec<Vec<String>>> =
        statements.iter().map(|sheet| sheet.iter().map(Statement::reading).collect()).collect();
    for (problem, slot) in
        lesson.slots.iter().enumerate().filter(|(_, slot)| slot.supply.subject.is_none() && slot.items == 1)
    {
        let mut first_of = HashMap::new();
        for (sheet, reading) in lesson.sheets.iter().zip(&readings) {
            let instance = &sheet.hand[problem][0];
            let first = *first_of.entry(&reading[problem]).or_insert(instance);
            if first.values != instance.values && answers(first)? != answers(instance)? {
                warnings.push(unmarkable(first, instance).at(file, Some(slot.line)));
                break;
            }
        }
    }
    let mut first_of = HashMap::new();
    let twins: Vec<String> = (1..)
        .zip(&readings)
        .filter_map(|(number, reading)| {
            let first = *first_of.entry(reading).or_insert(number);
            (first != number).then(|| format!("{first} = {number}"))
        })
        .collect();
    let pairs = twins.join(", ");
    warnings
        .extend((!twins.is_empty()).then(|| Error::input("warning-same-sheets", &[("pairs", &pairs)]).at(file, None)));
    Ok(warnings)
}
