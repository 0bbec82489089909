//! The small project that `esep new` writes.

use std::path::{Path, PathBuf};

use crate::language::Language;
use crate::markup::nearby::SETTINGS_FILE;
use crate::platform::Files;
use crate::{Result, embedded};

const SUBJECT: &str = "stamps";

/// Its files, and the path of the first article.
pub fn files(languages: &[Language]) -> Result<(Files, PathBuf)> {
    let languages = Language::published_among(languages)?;
    let codes: Vec<&str> = languages.iter().map(|language| language.code()).collect();
    let is_unwanted = |name: &str| name.strip_suffix(".md").is_some_and(|code| !codes.contains(&code));
    let mut files = Files::new();
    for (name, bytes) in embedded::templates_in("starter") {
        let text = String::from_utf8_lossy(bytes);
        let text = if name == SETTINGS_FILE {
            text.replace(&format!("{:?}", Language::PUBLISHED.map(Language::code)), &format!("{codes:?}")).into()
        } else {
            text
        };
        files.insert(name.to_owned(), text.as_bytes().into());
    }
    for (name, bytes) in embedded::templates_in(&format!("starter/{SUBJECT}")).filter(|(name, _)| !is_unwanted(name)) {
        files.insert(format!("{SUBJECT}/{name}"), bytes.into());
    }
    Ok((files, Path::new(SUBJECT).join(format!("{}.md", codes[0]))))
}
