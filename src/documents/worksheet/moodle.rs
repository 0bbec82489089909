//! The checkable problems as Moodle XML.

use serde_json::{Value, json};

use super::booklet::Booklet;
use crate::Result;

/// A category for each problem or sub-item, with its variants in it, so that a quiz can draw one at random.
pub fn to_xml(booklet: &Booklet) -> Result<String> {
    let composer = &booklet.composer;
    let (lesson, language) = (composer.lesson, composer.language);
    let mut categories: Vec<(String, Vec<Value>)> = Vec::new();
    for problem in 0..lesson.slots.len() {
        let (first, rules) = (categories.len(), composer.rules_for(lesson.slots[problem].supply.subject)?);
        categories.extend(lesson.sheets[0].tasks_of(problem).iter().map(|task| (task.number(), Vec::new())));
        let mut seen = std::collections::HashSet::new();
        for (sheet, statements) in lesson.sheets.iter().zip(&booklet.statements) {
            let statement = &statements[problem];
            for (place, task) in sheet.tasks_of(problem).iter().enumerate() {
                let is_new = seen.insert((place, std::ptr::from_ref(task.instance)));
                let Some(question) = task.question().filter(|_| is_new) else { continue };
                // A part may lean on those before it, as "and for this number?" does; other items do not matter.
                let parts = &statement.parts[place - task.part..=place];
                let text = json!({"rules": rules, "text": statement.text, "figure": statement.figure, "parts": parts, "form": question.answer_form(language)?});
                categories[first + place].1.push(json!({
                    "code": sheet.code.to_string(),
                    "html": composer.layout.component("moodle_question", &text)?,
                    "is_number": question.wants_number(),
                    "spellings": question.spellings()?,
                    "key": question.key(language)?,
                }));
            }
        }
    }
    categories.retain(|(_, questions)| !questions.is_empty());
    let categories: Vec<Value> =
        categories.into_iter().map(|(number, questions)| json!({"number": number, "questions": questions})).collect();
    // In a category's path, Moodle takes a doubled slash for a plain one.
    let title = composer.title()?.replace('/', "//");
    booklet.pages.page("moodle.xml", &json!({"title": title, "lang": language.code(), "categories": categories}))
}
