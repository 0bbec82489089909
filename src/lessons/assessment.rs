//! What schools in Kazakhstan print round a piece of marked work: a brief above it, and a mark table under it.

use serde::Serialize;

use super::compose::Composer;
use super::scribe::Fragment;
use super::sheet::Sheet;
use crate::language::say;
use crate::markup::tree::{Content, Inline};
use crate::{Integer, Quantity, Result};

/// A line of the brief.
#[derive(Clone, Serialize)]
pub struct Item {
    pub label: String,
    pub lines: Vec<Line>,
}

#[derive(Clone, Serialize)]
pub struct Line {
    /// An objective's.
    pub code: Option<String>,
    pub text: Option<Fragment>,
}

#[derive(Clone, Serialize)]
pub struct MarkTable {
    /// Of the criterion, the task, the descriptor and the points.
    pub headers: [String; 4],
    /// Under the descriptors' header: "Білім алушы".
    pub subject: String,
    pub criteria: Vec<Criterion>,
    pub total: usize,
}

#[derive(Clone, Serialize)]
pub struct Criterion {
    pub text: Option<Fragment>,
    pub tasks: Vec<Graded>,
    /// How many steps they have in all.
    pub rows: usize,
}

#[derive(Clone, Serialize)]
pub struct Graded {
    pub number: String,
    pub steps: Vec<Step>,
}

#[derive(Clone, Serialize)]
pub struct Step {
    pub text: Option<Fragment>,
    pub points: usize,
}

/// `None` unless some problem has a criterion or a descriptor.
pub fn mark_table(composer: &Composer, sheet: &Sheet) -> Result<Option<MarkTable>> {
    let (ladder, language) = (&sheet.ladder, composer.language);
    if !ladder.slots.iter().any(|slot| slot.grading.is_described()) {
        return Ok(None);
    }
    let text = |texts| composer.scribe.translated(texts, ladder.level);
    let mut criteria: Vec<Criterion> = Vec::new();
    for (problem, grading) in ladder.slots.iter().map(|slot| &slot.grading).enumerate() {
        let mut tasks = Vec::new();
        for (task, steps) in sheet.tasks_of(problem).iter().zip(&grading.steps) {
            let number = if grading.steps.len() > 1 { task.number() } else { (problem + 1).to_string() };
            let steps = steps.iter().map(|step| Ok(Step { text: text(&step.descriptor)?, points: step.points }));
            tasks.push(Graded { number, steps: steps.collect::<Result<_>>()? });
        }
        let (text, html) =
            (text(&grading.criterion)?, |text: &Option<Fragment>| text.as_ref().map(|text| text.html.clone()));
        let rows = grading.steps.iter().map(Vec::len).sum();
        match criteria.last_mut() {
            Some(last) if html(&last.text) == html(&text) => {
                last.tasks.extend(tasks);
                last.rows += rows;
            }
            _ => criteria.push(Criterion { text, tasks, rows }),
        }
    }
    let header = |name: &str| say!(language, &format!("sheet-{name}"));
    Ok(Some(MarkTable {
        headers: [header("criterion")?, header("task")?, header("descriptor")?, header("score")?],
        subject: header("learner")?,
        criteria,
        total: ladder.slots.iter().map(|slot| slot.grading.points()).sum(),
    }))
}

/// Empty unless the description has a unit, an objective, a level of thinking or a time.
pub fn brief(composer: &Composer, sheet: &Sheet, marks: Option<&MarkTable>) -> Result<Vec<Item>> {
    let (description, language) = (&composer.lesson.description, composer.language);
    let (contents, text) = (&description.contents, |texts| composer.scribe.translated(texts, sheet.ladder.level));
    let plain = |text: Option<Fragment>| Vec::from_iter(text.map(|text| Line { code: None, text: Some(text) }));
    let objectives = contents.objectives.iter().map(|own| Ok(Line { code: own.code.clone(), text: text(&own.text)? }));
    let minutes = contents.minutes.map(|minutes| {
        let count = Integer::from(minutes).within(1, super::slots::MAX_MINUTES, Quantity::Minutes);
        let words = say!(language, "sheet-minutes", count = count.map_err(|error| error.at(&description.file, None))?)?;
        composer.scribe.computed([Content::Paragraph(vec![Inline::Text(words)])])
    });
    let mut items = vec![
        ("sheet-unit", plain(text(&contents.unit)?)),
        ("sheet-objective", objectives.collect::<Result<_>>()?),
        ("sheet-thinking", plain(text(&contents.thinking)?)),
        ("sheet-time", plain(minutes.transpose()?)),
    ];
    if items.iter().any(|(_, lines)| !lines.is_empty()) {
        let (mut seen, criteria) = (std::collections::HashSet::new(), marks.iter().flat_map(|marks| &marks.criteria));
        let texts = criteria.flat_map(|criterion| &criterion.text).filter(|text| seen.insert(&text.html));
        items.insert(2, ("sheet-criterion", texts.flat_map(|text| plain(Some(text.clone()))).collect()));
    }
    items.retain(|(_, lines)| !lines.is_empty());
    items.into_iter().map(|(id, lines)| Ok(Item { label: say!(language, id)?, lines })).collect()
}
