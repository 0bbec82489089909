//! The link that opens a sheet on a pupil's phone: `s.html#CODE.LANG`, and after a third dot a teacher's own problems.

use std::sync::LazyLock;

use regex::{NoExpand, Regex};
use serde_json::Value;

use super::compose::Composer;
use super::fields::{Fields, Written};
use super::packing::{packed, spoilt, unpacked};
use super::sheet::Sheet;
use super::{Description, Lesson, SheetCode};
use crate::language::{Language, say};
use crate::markup::nearby::Nearby;
use crate::platform::Platform;
use crate::text::{is_among, pattern};
use crate::writers::theme::Theme;
use crate::{Error, Result};

pub const PUPILS_PAGE: &str = "s.html";
/// What the pupil's page has no use for.
const LEFT_OUT: &str = "levels note notes solution answer minutes space new_page stage criterion descriptors points \
    school teacher date unit objective thinking";
static PICTURE: LazyLock<Regex> = pattern!(r"!\[[^\]]*\]\([^)]*\)(?:\{[^{}]*\})?");

/// What follows the language in the links of this sheet's level. `None` if no link can give the same problems.
pub fn problems_in_link(lesson: &Lesson, sheet: &Sheet, language: Language) -> Result<Option<String>> {
    let description = &lesson.description;
    if description.topic.is_some() {
        return Ok(Some(String::new()));
    }
    let mut fields = description.fields()?;
    if let Some(Value::Array(problems)) = fields.get_mut("problem") {
        problems.retain(|problem| {
            problem["levels"].as_array().is_none_or(|levels| levels.contains(&sheet.code.level.into()))
        });
    }
    // Values that read the same in another language are dealt as one, so that language may be needed too.
    for only in [Some(language), None] {
        let problems = format!(".{}", packed(&for_pupil(&fields, only, &say!(language, "sheet-picture-on-paper")?))?);
        let again = Lesson::of_practice_link(&description.platform, &format!("{}.{language}{problems}", sheet.code));
        let is_whole = |(again, _): (Lesson, _)| {
            let composer = Composer::for_screen(&again, language);
            composer
                .is_ok_and(|own| (0..sheet.hand.len()).all(|problem| own.statement(&again.sheets[0], problem).is_ok()))
        };
        if again.is_ok_and(is_whole) {
            return Ok(Some(problems));
        }
    }
    Ok(None)
}

fn for_pupil(fields: &Fields, only: Option<Language>, for_picture: &str) -> Fields {
    let shortened = |key: &str, value: &Value| match value {
        Value::Array(items) if matches!(key, "problem" | "part") => {
            items.iter().filter_map(Value::as_object).map(|item| for_pupil(item, only, for_picture)).collect()
        }
        Value::Object(texts) if is_among(key, "title intro text hint options") => {
            let is_wanted = |code: &String| only.is_none_or(|only| code.parse().is_ok_and(|own: Language| own == only));
            let own = texts.iter().filter(|(code, _)| is_wanted(code));
            own.map(|(code, text)| (code.clone(), without_pictures(text, for_picture))).collect::<Fields>().into()
        }
        _ => without_pictures(value, for_picture),
    };
    fields
        .iter()
        .filter(|(key, _)| !is_among(key, LEFT_OUT))
        .map(|(key, value)| (key.clone(), shortened(key, value)))
        .collect()
}

fn without_pictures(text: &Value, instead: &str) -> Value {
    text.as_str().map_or(text.clone(), |text| PICTURE.replace_all(text, NoExpand(instead)).into())
}

impl Lesson {
    /// The one sheet that a link has after its `#`, and its language.
    pub(crate) fn of_practice_link(platform: &Platform, link: &str) -> Result<(Self, Language)> {
        let mut pieces = link.splitn(3, '.');
        let code: SheetCode = pieces.next().unwrap_or_default().parse()?;
        let language = pieces.next().and_then(Language::of_folder).ok_or_else(|| spoilt(()))?;
        let own = |problems: &str| {
            let fields: Fields = serde_json::from_slice(&unpacked(problems)?).map_err(spoilt)?;
            Description::parse(platform, Written::of(&fields).text.as_bytes(), "", Theme::built_in(), Nearby::default())
        };
        match pieces.next().map(own).transpose()? {
            _ if code.is_exam => Err(Error::input("error-exam-practice", &[])),
            None if code.topic.is_none() => Err(spoilt(())),
            description => Ok((Self::of_code_on(platform, code, description)?, language)),
        }
    }
}
