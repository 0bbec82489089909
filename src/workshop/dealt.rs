//! A request about a lesson, with that lesson dealt. The last one is kept, as several requests follow each edit.

use std::sync::{Arc, Mutex};

use serde::Deserialize;
use serde_json::Value;

use super::faults::Fault;
use super::{Context, Reply, read};
use crate::exhibits::json;
use crate::language::Language;
use crate::lessons::{Form, Lesson, Marking, SavedLesson};
use crate::platform::locked;
use crate::{Error, Result};

static LAST: Mutex<Option<(Value, Arc<Lesson>)>> = Mutex::new(None);

#[derive(Deserialize)]
struct Request {
    lesson: SavedLesson,
    #[serde(default)]
    sheet: Option<usize>,
    #[serde(default)]
    language: String,
}

pub struct Dealt<'a> {
    pub context: &'a Context<'a>,
    pub saved: SavedLesson,
    pub form: &'a Form,
    pub lesson: Arc<Lesson>,
    /// The place of the sheet that is asked about.
    pub sheet: Option<usize>,
    /// The one that is asked for, if the lesson is in it; or else its first.
    pub language: Language,
}

pub fn answer(context: &Context, request: &[u8], reply: fn(&Dealt) -> Result<Value>) -> Reply {
    let Request { lesson: saved, sheet, language } =
        read(request).map_err(|error| Fault::of(&error, None, context.language))?;
    let (_, form) = saved.form();
    let dealt = || {
        let languages = saved.languages()?;
        let language = languages.iter().copied().find(|own| own.code() == language).unwrap_or(languages[0]);
        Ok(Dealt { context, lesson: deal(context, &saved)?, saved, form: &form, sheet, language })
    };
    dealt().and_then(|dealt| reply(&dealt)).map_err(|error| Fault::of(&error, Some(&form), context.language))
}

fn deal(context: &Context, saved: &SavedLesson) -> Result<Arc<Lesson>> {
    let mut key = saved.clone();
    (key.marks, key.printed) = Default::default();
    let key = json::of(&key);
    if let Some((_, lesson)) = locked(&LAST).as_ref().filter(|(last, _)| *last == key) {
        return Ok(lesson.clone());
    }
    let lesson = Arc::new(saved.lesson_on(context.platform, "")?);
    *locked(&LAST) = Some((key, lesson.clone()));
    Ok(lesson)
}

impl Dealt<'_> {
    pub fn faults(&self, warnings: &[Error]) -> Vec<Fault> {
        Fault::all(warnings, Some(self.form), self.context.language)
    }

    /// What names each sheet's row among the saved marks. Namesakes who share a sheet are told apart by their turn.
    pub fn row_keys(&self) -> Result<Vec<String>> {
        let mut keys = Vec::<String>::new();
        for sheet in self.lesson.listed(self.context.language)? {
            let mut key = format!("{} {}", sheet.code, sheet.pupil.unwrap_or_default());
            while keys.contains(&key) {
                key.push('\'');
            }
            keys.push(key);
        }
        Ok(keys)
    }

    pub fn marking(&self) -> Result<Marking> {
        let rows =
            Vec::from_iter(self.row_keys()?.iter().map(|key| self.saved.marks.get(key).cloned().unwrap_or_default()));
        Marking::of_grid(&self.lesson, &rows, (self.context.language, self.saved.languages()?[0]))
    }
}
