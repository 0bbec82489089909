//! The checkable problems as Moodle XML.

use serde::Serialize;

use super::booklet::Booklet;
use super::compose::{Fragment, StatedPart};
use crate::Result;
use crate::kit::questions::Form;
use crate::text::is_printable;
use crate::writers::layout::component;

/// What `moodle.xml` is given.
#[derive(Serialize)]
struct Quiz {
    title: String,
    lang: &'static str,
    categories: Vec<Category>,
}

#[derive(Serialize)]
struct Category {
    number: String,
    questions: Vec<Variant>,
}

#[derive(Serialize)]
struct Variant {
    code: String,
    html: String,
    is_number: bool,
    spellings: Vec<String>,
    key: String,
}

#[derive(Serialize)]
struct Text<'a> {
    rules: &'a [Fragment],
    text: &'a Fragment,
    figure: Option<&'a Fragment>,
    parts: &'a [StatedPart],
    form: String,
}
component!(Text<'_>, "moodle_question");

/// A category for each problem or sub-item, with its variants in it, so that a quiz can draw one at random.
pub fn to_xml(booklet: &Booklet) -> Result<String> {
    let composer = &booklet.composer;
    let (lesson, language) = (composer.lesson, composer.language);
    let mut categories: Vec<Category> = Vec::new();
    for problem in 0..lesson.slots.len() {
        let (first, rules) = (categories.len(), composer.rules_for(lesson.slots[problem].supply.subject)?);
        categories.extend(
            lesson.sheets[0]
                .tasks_of(problem)
                .iter()
                .map(|task| Category { number: task.number(), questions: Vec::new() }),
        );
        let mut seen = std::collections::HashSet::new();
        for (sheet, statements) in lesson.sheets.iter().zip(&booklet.statements) {
            let statement = &statements[problem];
            for (place, task) in sheet.tasks_of(problem).iter().enumerate() {
                let is_new = seen.insert((place, std::ptr::from_ref(task.instance)));
                let Some(question) = task.question().filter(|_| is_new) else { continue };
                // A part may lean on those before it, as "and for this number?" does; other items do not matter.
                let parts = &statement.parts[place - task.part..=place];
                let (text, figure) = (&statement.text, statement.figure.as_ref());
                let text = Text { rules: &rules, text, figure, parts, form: question.form().instruction(language)? };
                // Moodle reads neither a true minus nor a no-break space, and lets a number's fifteenth digit be wrong.
                let key = question.key(language)?;
                let is_number = question.form() == Form::Number && key.bytes().all(|digit| digit.is_ascii_digit());
                let spellings = if is_number { vec![key.clone()] } else { question.spellings(language)? };
                categories[first + place].questions.push(Variant {
                    code: sheet.code.to_string(),
                    html: composer.layout.component(&text)?,
                    is_number,
                    spellings: spellings.iter().map(|text| text.replace('*', "\\*")).collect(),
                    key,
                });
            }
        }
    }
    categories.retain(|category| !category.questions.is_empty());
    // In a category's path, Moodle takes a doubled slash for a plain one, and drops the spaces around each name.
    let title = composer.title()?.replace('/', "//");
    let (before, after) = (if title.starts_with('/') { " " } else { "" }, if title.ends_with('/') { " " } else { "" });
    let title = format!("{before}{title}{after}/{}", booklet.common.level);
    let mut xml = booklet.pages.page("moodle.xml", &Quiz { title, lang: language.code(), categories })?;
    xml.retain(is_printable);
    Ok(xml)
}
