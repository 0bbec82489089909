//! The checkable problems as Moodle XML.

use serde::Serialize;

use super::booklet::Booklet;
use super::compose::StatedPart;
use super::scribe::Fragment;
use super::sheet::Sheet;
use crate::kit::questions::Form;
use crate::text::is_printable;
use crate::writers::layout::component;
use crate::{Error, Result};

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
    let (composer, language) = (&booklet.composer, booklet.composer.language);
    let (samples, mut categories) = (composer.lesson.samples(), Vec::new());
    for sample in &samples {
        let own = categories_of(booklet, sample)?.into_iter().filter(|category| !category.questions.is_empty());
        // With one level, the title has it.
        let level = if samples.len() > 1 { composer.level(sample)? + "/" } else { String::new() };
        categories.extend(own.map(|category| Category { number: format!("{level}{}", category.number), ..category }));
    }
    // In a category's path, Moodle takes a doubled slash for a plain one, and drops the spaces around each name.
    let title = composer.title()?.replace('/', "//");
    let (before, after) = (if title.starts_with('/') { " " } else { "" }, if title.ends_with('/') { " " } else { "" });
    let level = if samples.len() > 1 { String::new() } else { format!("/{}", booklet.common.level) };
    let title = format!("{before}{title}{after}{level}");
    let mut xml = booklet.pages.page("moodle.xml", &Quiz { title, lang: language.code(), categories })?;
    xml.retain(is_printable);
    Ok(xml)
}

/// Those of the sample's level.
fn categories_of(booklet: &Booklet, sample: &Sheet) -> Result<Vec<Category>> {
    let composer = &booklet.composer;
    let (lesson, language) = (composer.lesson, composer.language);
    let mut categories =
        Vec::from_iter(sample.tasks().map(|task| Category { number: task.number(), questions: Vec::new() }));
    let mut seen = std::collections::HashSet::new();
    for (sheet, stated) in
        lesson.sheets.iter().zip(&booklet.sheets).filter(|(sheet, _)| sheet.code.level == sample.code.level)
    {
        for (category, task) in categories.iter_mut().zip(sheet.tasks()) {
            let Some(question) = task.question() else { continue };
            if question.is_open() {
                let warning =
                    Error::input("warning-not-in-moodle", &[]).at(&lesson.description.file, Some(task.slot().line));
                composer.scribe.warn_once(warning);
                continue;
            }
            let numbers = task.slot().supply.varies(task.part).then(|| std::ptr::from_ref(task.instance));
            if !seen.insert((task.problem, task.place, numbers)) {
                continue;
            }
            // A part may lean on those before it, as "and for this number?" does; other items do not matter.
            let statement = &stated.problems[task.problem];
            let text = Text {
                rules: &composer.rules(sheet).alone[task.problem],
                text: &statement.text,
                figure: statement.figure.as_ref(),
                parts: &statement.parts[task.place - task.part..=task.place],
                form: question.form().instruction(language)?,
            };
            // Moodle reads neither a true minus nor a no-break space, and lets a number's fifteenth digit be wrong.
            let key = question.key(language)?;
            let is_number = question.form() == Form::Number && key.bytes().all(|digit| digit.is_ascii_digit());
            let spellings = if is_number { vec![key.clone()] } else { question.spellings(language)? };
            category.questions.push(Variant {
                code: sheet.code.to_string(),
                html: composer.scribe.layout.component(&text)?,
                is_number,
                spellings: spellings.iter().map(|text| text.replace('*', "\\*")).collect(),
                key,
            });
        }
    }
    Ok(categories)
}
