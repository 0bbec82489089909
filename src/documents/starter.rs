//! The small project that `esep new` writes.

use std::path::Path;

use super::output::{Files, write_new_files};
use super::project::SETTINGS_FILE;
use super::text;
use crate::language::Language;
use crate::{Error, Result, embedded};

const SUBJECT: &str = "stamps";

/// Writes into a new or empty folder, and gives the path of the first article.
pub fn write(folder: &Path, languages: &[Language]) -> Result<std::path::PathBuf> {
    let languages = Language::published_among(languages)?;
    if folder.is_file() || !text::entries(folder)?.is_empty() {
        return Err(Error::input("error-folder-not-empty", &[("path", &folder.display())]));
    }
    let codes: Vec<&str> = languages.iter().map(|language| language.code()).collect();
    let is_unwanted = |name: &str| name.strip_suffix(".md").is_some_and(|code| !codes.contains(&code));
    let mut files = Files::new();
    for (name, bytes) in embedded::templates_in("starter") {
        let text = String::from_utf8_lossy(bytes);
        let text =
            if name == SETTINGS_FILE { text.replace("[\"ru\", \"kk\"]", &format!("{codes:?}")).into() } else { text };
        files.insert(name.to_owned(), text.as_bytes().into());
    }
    for (name, bytes) in embedded::templates_in(&format!("starter/{SUBJECT}")).filter(|(name, _)| !is_unwanted(name)) {
        files.insert(format!("{SUBJECT}/{name}"), bytes.into());
    }
    write_new_files(folder, &files)?;
    Ok(folder.join(SUBJECT).join(format!("{}.md", codes[0])))
}
