//! What a project has of its own, in place of esep's or beside it: templates, styles and counted nouns.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::Arc;

use crate::language::russian::Nouns;
use crate::markup::engine::Author;
use crate::platform::{Clock, Directory};
use crate::{Error, Result, embedded, text};

pub const TEMPLATE_FOLDER: &str = "templates";
pub const NOUNS_FILE: &str = "nouns.toml";
/// A file is known by its name alone, so names do not repeat across these.
const BUILT_IN_FOLDERS: [&str; 5] = ["site", "site/fonts", "exhibits", "play", "print"];
const MAX_DEPTH: usize = 8;

/// What a file among the templates is for.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// Tera makes HTML or XML of it.
    Page,
    /// Typst makes a PDF of it.
    Paper,
    Style,
    Script,
    PaperFont,
    Other,
}

impl Role {
    pub fn of(name: &str) -> Self {
        match name.rsplit_once('.').map(|(_, ending)| ending) {
            Some("html" | "xml") => Self::Page,
            Some("typ") => Self::Paper,
            Some("css") => Self::Style,
            Some("js") => Self::Script,
            Some("ttf" | "otf") => Self::PaperFont,
            _ => Self::Other,
        }
    }

    fn is_text(self) -> bool {
        !matches!(self, Self::PaperFont | Self::Other)
    }
}

#[derive(Debug, Default)]
pub struct Overrides {
    /// By path under `templates/`.
    pub templates: BTreeMap<String, OwnFile>,
    pub nouns: Arc<Nouns>,
    pub author: Author,
}

#[derive(Debug)]
pub struct OwnFile {
    /// As the user would write it.
    pub path: String,
    /// UTF-8, if it is a template, a style sheet or a script.
    pub bytes: Vec<u8>,
}

impl Overrides {
    pub fn read(project: &Directory, clock: Clock) -> Result<Self> {
        let (store, folder) = (&project.store, project.path.join(TEMPLATE_FOLDER));
        let mut templates = BTreeMap::new();
        for path in store.in_sight(&folder, MAX_DEPTH)?.into_iter().filter(|path| store.is_file(path)) {
            let parts: Vec<_> = path
                .strip_prefix(&folder)
                .map_err(Error::internal)?
                .iter()
                .map(|part| part.to_string_lossy())
                .collect();
            let (name, is_at_top) = (parts.join("/"), parts.len() == 1);
            // A copy of a page's template in a folder of old versions is not to be read.
            if parts.iter().any(|part| is_litter(part)) || (!is_at_top && Role::of(&name) == Role::Page) {
                continue;
            }
            let (mut bytes, path) = (store.read_at_most(&path, text::MAX_PICTURE_BYTES)?, path.display().to_string());
            if is_at_top && Role::of(&name).is_text() {
                bytes = text::decode(&bytes, &path)?.into();
            }
            templates.insert(name, OwnFile { path, bytes });
        }
        Ok(Self { templates, author: Author::User(clock), ..Self::of_nouns(project)? })
    }

    /// Only the nouns, if the folder has any.
    pub fn of_nouns(folder: &Directory) -> Result<Self> {
        let file = folder.name_of(NOUNS_FILE);
        let parse = |bytes: Vec<u8>| text::parse_toml(&text::decode_prose(&bytes, &file)?, &file);
        let nouns = folder.read(NOUNS_FILE, text::MAX_SOURCE_BYTES)?.map(parse).transpose()?;
        Ok(Self { nouns: Arc::new(nouns.unwrap_or_default()), ..Self::default() })
    }

    pub fn has_own(&self, role: Role) -> bool {
        self.templates.keys().any(|name| Role::of(name) == role)
    }

    /// The project's file of this name, or else esep's.
    pub fn text(&self, name: &str) -> Result<Cow<'_, str>> {
        let own = self.templates.get(name).map(|own| own.bytes.as_slice());
        let bytes = own.or_else(|| built_in().find(|(known, _)| *known == name).map(|(_, bytes)| bytes));
        bytes.map(String::from_utf8_lossy).ok_or_else(|| Error::internal(format_args!("no template {name}")))
    }

    /// esep's files and the project's.
    pub fn all(&self) -> BTreeMap<&str, &[u8]> {
        let own = self.templates.iter().map(|(name, own)| (name.as_str(), own.bytes.as_slice()));
        built_in().map(|(name, bytes)| -> (&str, &[u8]) { (name, bytes) }).chain(own).collect()
    }

    pub fn in_role(&self, role: Role) -> impl Iterator<Item = (&str, &[u8])> {
        self.all().into_iter().filter(move |(name, _)| Role::of(name) == role)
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
    name.starts_with(['#', '~'])
        || ["~", ".bak", ".swp", ".tmp", ".orig"].iter().any(|ending| name.ends_with(ending))
        || ["thumbs.db", "ehthumbs.db", "desktop.ini", "__macosx"].contains(&name.as_str())
}

/// The name and contents of every file that a project can override.
pub fn built_in() -> impl Iterator<Item = (&'static str, &'static [u8])> {
    BUILT_IN_FOLDERS.into_iter().flat_map(embedded::templates_in).chain(of_games())
}

/// The scripts, controls and styles that the subjects have for their games.
pub fn of_games() -> impl Iterator<Item = (&'static str, &'static [u8])> {
    embedded::of_subjects().filter(|(name, _)| name.starts_with("play-"))
}
