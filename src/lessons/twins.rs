//! Problems and sheets that read the same, though their values differ.

use std::collections::HashMap;

use super::compose::Statement;
use super::distinct::{answers, unmarkable};
use super::lesson::Lesson;
use crate::{Error, Result};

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
