//! What a project has of its own, in place of esep's or beside it: templates, styles and counted nouns.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use walkdir::WalkDir;

use super::text;
use crate::language::russian::Nouns;
use crate::{Error, Result, embedded};

pub const TEMPLATE_FOLDER: &str = "templates";
pub const NOUNS_FILE: &str = "nouns.toml";
/// A file is known by its name alone, so names do not repeat across these.
const BUILT_IN_FOLDERS: [&str; 5] = ["site", "site/fonts", "exhibits", "play", "print"];
const TEXT_ENDINGS: [&str; 5] = [".html", ".xml", ".css", ".js", ".typ"];
const MAX_DEPTH: usize = 8;

#[derive(Debug, Default)]
pub struct Overrides {
    /// By path under `templates/`.
    pub templates: BTreeMap<String, OwnFile>,
    pub nouns: Arc<Nouns>,
}

#[derive(Debug)]
pub struct OwnFile {
    /// As the user would write it.
    pub path: String,
    /// UTF-8, if it is a template, a style sheet or a script.
    pub bytes: Vec<u8>,
}

impl Overrides {
    pub fn read(project: &Path) -> Result<Self> {
        let mut overrides = Self::default();
        let folder = project.join(TEMPLATE_FOLDER);
        let entries = WalkDir::new(&folder).min_depth(1).max_depth(MAX_DEPTH).follow_links(true).sort_by_file_name();
        for entry in
            entries.into_iter().filter_entry(|entry| !is_litter(&entry.file_name().to_string_lossy())).flatten()
        {
            let path = entry.path();
            let name = path
                .strip_prefix(&folder)
                .map_err(Error::internal)?
                .iter()
                .map(|part| part.to_string_lossy())
                .collect::<Vec<_>>()
                .join("/");
            // A copy of a page's template in a folder of old versions is not to be read.
            if !path.is_file() || (entry.depth() > 1 && [".html", ".xml"].iter().any(|ending| name.ends_with(ending))) {
                continue;
            }
            let (mut bytes, path) = (text::read_at_most(path, text::MAX_PICTURE_BYTES)?, path.display().to_string());
            if entry.depth() == 1 && TEXT_ENDINGS.iter().any(|ending| name.ends_with(ending)) {
                bytes = text::decode(&bytes, &path)?.into();
            }
            overrides.templates.insert(name, OwnFile { path, bytes });
        }
        overrides.read_nouns(project).map(|()| overrides)
    }

    pub fn read_nouns(&mut self, folder: &Path) -> Result<()> {
        let path = folder.join(NOUNS_FILE);
        if path.is_file() {
            let file = path.display().to_string();
            let source = text::decode_prose(&text::read_at_most(&path, text::MAX_SOURCE_BYTES)?, &file)?;
            self.nouns = Arc::new(text::parse_toml(&source, &file)?);
        }
        Ok(())
    }

    /// The project's file of this name, or else esep's.
    pub fn text(&self, name: &str) -> Result<Cow<'_, str>> {
        let own = self.templates.get(name).map(|own| own.bytes.as_slice());
        let bytes = own.or_else(|| built_in().find(|(known, _)| *known == name).map(|(_, bytes)| bytes));
        bytes.map(String::from_utf8_lossy).ok_or_else(|| Error::internal(format_args!("no template {name}")))
    }

    /// esep's files and the project's, with any of these endings.
    pub fn ending_in(&self, endings: &[&str]) -> BTreeMap<&str, &[u8]> {
        let own = self.templates.iter().map(|(name, own)| (name.as_str(), own.bytes.as_slice()));
        let all = built_in().map(|(name, bytes)| -> (&str, &[u8]) { (name, bytes) }).chain(own);
        all.filter(|(name, _)| endings.iter().any(|ending| name.ends_with(ending))).collect()
    }

    /// The project's files that take the place of none of esep's.
    pub fn added(&self) -> impl Iterator<Item = (&str, &OwnFile)> {
        let files = self.templates.iter().map(|(name, own)| (name.as_str(), own));
        files.filter(|(name, _)| built_in().all(|(known, _)| known != *name))
    }
}

/// What editors and file managers leave behind.
fn is_litter(name: &str) -> bool {
    let name = name.to_lowercase();
    name.starts_with(['.', '#', '~'])
        || ["~", ".bak", ".swp", ".tmp", ".orig"].iter().any(|ending| name.ends_with(ending))
        || ["thumbs.db", "ehthumbs.db", "desktop.ini", "__macosx"].contains(&name.as_str())
}

/// The name and contents of every file that a project can override.
pub fn built_in() -> impl Iterator<Item = (&'static str, &'static [u8])> {
    BUILT_IN_FOLDERS.into_iter().flat_map(embedded::templates_in)
}
