//! Problems and sheets that read the same, though their values differ.

use std::collections::HashMap;

use super::Lesson;
use super::compose::Statement;
use super::contexts;
use super::distinct::{answers, unmarkable};
use crate::{Error, Result};

/// A description in format 1 is dealt by its values, so its twins can only be pointed out.
pub fn warnings(lesson: &Lesson, stated: &[contexts::Sheet]) -> Result<Vec<Error>> {
    let (file, mut warnings, distinct) = (&lesson.description.file, Vec::new(), lesson.distinct_sheets());
    let readings: Vec<Vec<Vec<String>>> =
        distinct.iter().map(|&index| stated[index].problems.iter().map(Statement::reading).collect()).collect();
    let mut first_of = HashMap::new();
    for (sheet, reading) in distinct.iter().map(|&index| &lesson.sheets[index]).zip(&readings) {
        for (problem, slot) in sheet.ladder.slots.iter().enumerate() {
            let instance = &sheet.hand[problem][0];
            let first = *first_of.entry((sheet.code.level, problem, &reading[problem])).or_insert(instance);
            let is_new = slot.supply.book.is_none()
                && slot.items == 1
                && warnings.iter().all(|said: &Error| said.line() != Some(slot.line));
            if is_new && first.values != instance.values && answers(first)? != answers(instance)? {
                warnings.push(unmarkable(first, instance).at(file, Some(slot.line)));
            }
        }
    }
    // A shortened sheet may have lost the problems that told it from another.
    let whole = distinct.iter().zip(&readings).filter(|&(&index, _)| lesson.sheets[index].code.selection.number() == 0);
    let mut first_of = HashMap::new();
    let twins: Vec<String> = whole
        .filter_map(|(&index, reading)| {
            let first = *first_of.entry((lesson.sheets[index].code.level, reading)).or_insert(index);
            (first != index).then(|| format!("{} = {}", first + 1, index + 1))
        })
        .collect();
    let pairs = twins.join(", ");
    warnings
        .extend((!twins.is_empty()).then(|| Error::input("warning-same-sheets", &[("pairs", &pairs)]).at(file, None)));
    Ok(warnings)
}
