//! What `manifest.json` holds.

use serde::Serialize;
use serde_json::Value;

use super::lesson::{self, Lesson, Task};
use crate::Result;
use crate::exhibits::json;
use crate::kit::questions::{Answer, Question};

const FORMAT: u32 = 1;

#[derive(Serialize)]
struct Manifest<'a> {
    format: u32,
    topic: Option<&'static str>,
    level: u32,
    edition: u32,
    seed: Option<&'a str>,
    sheets: Vec<Sheet<'a>>,
}

#[derive(Serialize)]
struct Sheet<'a> {
    code: String,
    pupil: Option<&'a str>,
    problems: Vec<Problem<'a>>,
}

#[derive(Serialize)]
struct Problem<'a> {
    number: String,
    kind: &'a str,
    command: Option<Vec<String>>,
    /// What the command prints with `--json`.
    answer: Option<Value>,
    question: Option<Value>,
    accepted: Option<Vec<Answer>>,
}

impl Lesson {
    /// What `manifest.json` holds: each sheet's problems, with their solver commands and answers.
    pub fn manifest(&self) -> Result<Value> {
        Ok(json::of(&Manifest {
            format: FORMAT,
            topic: self.description.topic.map(|topic| topic.name()),
            level: self.level.number(),
            edition: self.description.edition,
            seed: self.seed.as_deref(),
            sheets: self.sheets.iter().map(|sheet| self.listed_sheet(sheet)).collect::<Result<_>>()?,
        }))
    }

    fn listed_sheet<'a>(&'a self, sheet: &'a lesson::Sheet) -> Result<Sheet<'a>> {
        let problem = |task: Task| {
            let command = task.command()?;
            Ok(Problem {
                number: task.number(),
                kind: &self.slots[task.problem].supply.kind,
                answer: command.as_ref().map(|command| command.result.to_json()),
                command: command.map(|command| command.words),
                question: task.question().map(|question| with_decimal_strings(json::of(question))),
                accepted: task.question().map(Question::answers).transpose()?,
            })
        };
        let pupil = sheet.pupil.as_ref().map(|pupil| pupil.name.as_str());
        Ok(Sheet { code: sheet.code.to_string(), pupil, problems: sheet.tasks().map(problem).collect::<Result<_>>()? })
    }
}

fn with_decimal_strings(value: Value) -> Value {
    match value {
        Value::Number(number) => number.to_string().into(),
        Value::Array(items) => items.into_iter().map(with_decimal_strings).collect(),
        Value::Object(fields) => fields.into_iter().map(|(name, field)| (name, with_decimal_strings(field))).collect(),
        other => other,
    }
}
