//! A lesson as its manifest records it. That is all that marking needs: no description, and no secret.

use serde::Deserialize;
use serde_json::Value;

use crate::exhibits::json;
use crate::language::Language;
use crate::lessons::manifest::FORMAT;
use crate::lessons::{Lesson, MANIFEST_FILE, SheetCode, sheet};
use crate::platform::Directory;
use crate::{Error, Result};

const MAX_BYTES: u64 = 500_000_000;

#[derive(Deserialize)]
pub struct Record {
    pub sheets: Vec<Sheet>,
}

#[derive(Deserialize)]
pub struct Sheet {
    pub code: String,
    pub pupil: Option<String>,
    language: Option<String>,
    pub problems: Vec<Task>,
}

#[derive(Deserialize)]
pub struct Task {
    pub number: String,
    /// `None` for a proof.
    pub question: Option<Value>,
}

impl Record {
    /// `usual` is for the pupils who have no language of their own.
    pub fn of(lesson: &Lesson, usual: Language) -> Self {
        let task = |task: sheet::Task| Task { number: task.number(), question: task.question().map(json::of) };
        let sheet = |own: &sheet::Sheet| Sheet {
            code: own.code.to_string(),
            pupil: own.pupil.as_ref().map(|pupil| pupil.name.clone()),
            language: Some(lesson.language_of(own, usual).code().to_owned()),
            problems: own.tasks().map(task).collect(),
        };
        Self { sheets: lesson.sheets.iter().map(sheet).collect() }
    }

    pub fn read(lesson: &Directory) -> Result<Self> {
        #[derive(Deserialize)]
        struct Versioned {
            format: u32,
        }
        let missing = || Error::input("error-not-a-lesson", &[("path", &lesson.path.display())]);
        let bytes = lesson.read(MANIFEST_FILE, MAX_BYTES)?.ok_or_else(missing)?;
        let spoilt = || Error::input("error-manifest", &[]);
        let record = match serde_json::from_slice(&bytes) {
            Ok(Versioned { format: FORMAT }) => serde_json::from_slice::<Self>(&bytes).map_err(|_| spoilt()),
            Ok(Versioned { format }) => Err(Error::input("error-format", &[("found", &format), ("known", &FORMAT)])),
            Err(_) => Err(spoilt()),
        };
        record.map_err(|error| error.at(&lesson.name_of(MANIFEST_FILE), None))
    }
}

impl Sheet {
    pub fn code(&self) -> Option<SheetCode> {
        self.code.parse().ok()
    }

    pub fn level(&self) -> u32 {
        self.code().map_or(0, |code| code.level)
    }

    pub fn language(&self) -> Option<Language> {
        self.language.as_ref()?.parse().ok()
    }

    /// The task that a column is for. Where levels share a table, 3а stands for a problem 3 that has no parts.
    pub fn task(&self, number: &str) -> Option<&Task> {
        let find = |number: &str| self.problems.iter().find(|task| task.number == number);
        find(number).or_else(|| find(number.strip_suffix('а')?))
    }
}
