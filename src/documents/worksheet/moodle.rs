//! The checkable problems as Moodle XML.

use serde_json::{Value, json};

use super::booklet::Booklet;
use super::question::Form;
use crate::Result;
use crate::documents::text::is_printable;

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
                // Moodle reads neither a true minus nor a no-break space, and lets a number's fifteenth digit be wrong.
                let key = question.key(language)?;
                let is_number = question.form() == Form::Number && key.bytes().all(|digit| digit.is_ascii_digit());
                let spellings = if is_number { vec![key.clone()] } else { question.spellings(language)? };
                categories[first + place].1.push(json!({
                    "code": sheet.code.to_string(),
                    "html": composer.layout.component("moodle_question", &text)?,
                    "is_number": is_number,
                    "spellings": spellings.iter().map(|text| text.replace('*', "\\*")).collect::<Vec<_>>(),
                    "key": key,
                }));
            }
        }
    }
    categories.retain(|(_, questions)| !questions.is_empty());
    let categories: Vec<Value> =
        categories.into_iter().map(|(number, questions)| json!({"number": number, "questions": questions})).collect();
    // In a category's path, Moodle takes a doubled slash for a plain one, and drops the spaces around each name.
    let title = composer.title()?.replace('/', "//");
    let (before, after) = (if title.starts_with('/') { " " } else { "" }, if title.ends_with('/') { " " } else { "" });
    let level = booklet.common["level"].as_str().unwrap_or_default();
    let title = format!("{before}{title}{after}/{level}");
    let mut xml = booklet
        .pages
        .page("moodle.xml", &json!({"title": title, "lang": language.code(), "categories": categories}))?;
    xml.retain(is_printable);
    Ok(xml)
}
