//! A folder of articles and its settings.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::Deserialize;

use super::article::Edition;
use super::calls::Memo;
use super::engine::Author;
use super::overrides::Overrides;
use super::surroundings::{Nearby, in_plain_sight};
use super::worksheet::Description;
use super::{Notebook, address, text};
use crate::embedded::{NOTEBOOKS, REPORTS};
use crate::language::{Language, say};
use crate::{Error, Integer, Quantity, Result};

pub(crate) const NOTEBOOK_FOLDER: &str = "notebooks";
pub(crate) const SETTINGS_FILE: &str = "esep.toml";
/// Values that both languages of an article use.
pub(crate) const VALUES_FILE: &str = "values.tera";
pub(crate) const WORKSHEET_FILE: &str = "worksheet.toml";
const FORMAT: u32 = 1;
const MAX_SUBJECTS: usize = 1000;

/// The sources of a site: a folder for each subject, with `ru.md` and `kk.md` in it, and an optional `esep.toml`.
///
/// ```no_run
/// use esep::documents::{Project, Site};
/// use esep::language::Language;
///
/// let mut project = Project::open("my-articles".as_ref())?;
/// project.publish_in(&[Language::Kazakh])?;
/// Site::build(&project)?.write("site".as_ref())?;
/// # Ok::<(), esep::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Project {
    /// `None` for the built-in articles.
    root: Option<PathBuf>,
    pub(crate) settings: Settings,
    pub(crate) languages: Vec<Language>,
    pub(crate) subjects: Vec<String>,
    pub(crate) overrides: Arc<Overrides>,
    pub(crate) memo: Memo,
    /// The folders whose names are not Unicode, and so cannot be in an address.
    pub(super) misnamed: Vec<PathBuf>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Settings {
    format: u32,
    languages: Option<Vec<String>>,
    /// Subjects to put first, in this order. The others follow by name.
    order: Vec<String>,
    /// Where the site will be, with a slash at its end.
    pub base_url: Option<String>,
    /// By language code.
    pub title: BTreeMap<String, String>,
    pub summary: BTreeMap<String, String>,
}

impl Project {
    /// The articles that come with esep.
    pub fn built_in() -> Result<Self> {
        let names = REPORTS.dirs().filter_map(|folder| folder.path().to_str());
        Self::load(None, names.map(str::to_owned).collect())
    }

    /// The articles in a folder.
    pub fn open(folder: &Path) -> Result<Self> {
        if !folder.is_dir() {
            return Err(Error::input("error-no-articles", &[("folder", &folder.display())]));
        }
        let folders = text::entries(folder)?.into_iter().filter(|(_, path)| path.is_dir());
        let (names, paths): (_, Vec<PathBuf>) = folders.unzip();
        let misnamed = paths.into_iter().filter(|path| path.file_name().is_some_and(|name| name.to_str().is_none()));
        Ok(Self { misnamed: misnamed.collect(), ..Self::load(Some(folder.to_owned()), names)? })
    }

    fn load(root: Option<PathBuf>, mut folders: Vec<String>) -> Result<Self> {
        let mut project = Self {
            overrides: Arc::new(root.as_deref().map(Overrides::read).transpose()?.unwrap_or_default()),
            root,
            settings: Settings::default(),
            languages: Language::PUBLISHED.into(),
            subjects: Vec::new(),
            memo: Memo::default(),
            misnamed: Vec::new(),
        };
        folders.sort();
        folders.retain(|folder| {
            Language::PUBLISHED.iter().any(|language| project.has(&format!("{folder}/{language}.md")))
        });
        Integer::from(folders.len()).within(0, MAX_SUBJECTS, Quantity::Articles)?;
        project.subjects = folders;
        if project.subjects.is_empty() {
            return Err(Error::input("error-no-articles", &[("folder", &project.name_of(""))]));
        }
        let settings_file = project.name_of(SETTINGS_FILE);
        project.read_settings(&settings_file).map_err(|error| error.at(&settings_file, None))?;
        Ok(project)
    }

    pub(super) fn author(&self) -> Author {
        if self.root.is_some() { Author::User } else { Author::Esep }
    }

    fn read_settings(&mut self, file: &str) -> Result<()> {
        let Some(source) = &self.text(SETTINGS_FILE)? else { return Ok(()) };
        self.settings = text::parse_versioned_toml(source, file, FORMAT)?;
        let at_key = |key| move |error: Error| error.at(file, text::line_of_key(source, key));
        if let Some(codes) = &self.settings.languages {
            let languages = codes.iter().map(|code| code.parse()).collect::<Result<Vec<_>>>();
            languages.and_then(|languages| self.publish_in(&languages)).map_err(at_key("languages"))?;
        }
        if let Some(url) = self.settings.base_url.take() {
            self.publish_at(&url).map_err(at_key("base_url"))?;
        }
        let order = &self.settings.order;
        if let Some(stray) = order.iter().find(|subject| !self.subjects.contains(subject)) {
            let line = source
                .find(&format!("\"{stray}\""))
                .map(|offset| text::line_at(source, offset))
                .max(text::line_of_key(source, "order"));
            return Err(Error::input("error-choice", &[("value", stray), ("allowed", &self.subjects.join(", "))])
                .at(file, line));
        }
        self.subjects.sort_by_key(|subject| order.iter().position(|first| first == subject).unwrap_or(order.len()));
        Ok(())
    }

    /// Publishes in these languages only. Fails on English, and on none.
    pub fn publish_in(&mut self, languages: &[Language]) -> Result<()> {
        self.languages = Language::published_among(languages)?;
        Ok(())
    }

    /// Names the site's address, for a sitemap, links between languages and link previews.
    ///
    /// ```
    /// let mut project = esep::documents::Project::built_in()?;
    /// project.publish_at("https://example.org/circle")?;
    /// assert!(project.publish_at("example.org").is_err());
    /// # Ok::<(), esep::Error>(())
    /// ```
    pub fn publish_at(&mut self, base_url: &str) -> Result<()> {
        self.settings.base_url = Some(address::base_url(base_url)?);
        Ok(())
    }

    /// The site's name.
    pub(crate) fn title(&self, language: Language) -> Result<String> {
        self.settings.title.get(language.code()).cloned().map_or_else(|| say!(language, "site-title"), Ok)
    }

    pub(crate) fn edition(&self, language: Language) -> Result<Edition> {
        Ok(Edition {
            lang: language.code(),
            title: self.title(language)?,
            summary: self.settings.summary.get(language.code()).cloned(),
        })
    }

    /// A file's path as the user would write it.
    pub(crate) fn name_of(&self, path: &str) -> String {
        self.root.as_deref().unwrap_or(Path::new("reports")).join(path).display().to_string()
    }

    /// The names of a language's notebooks: first those that are no subject's, then in the subjects' order.
    pub(crate) fn notebooks(&self, language: Language) -> Result<Vec<String>> {
        let mut names: Vec<String> = match &self.root {
            None => {
                let files = NOTEBOOKS.get_dir(language.code()).into_iter().flat_map(|folder| folder.files());
                files.filter_map(|file| Some(file.path().file_name()?.to_str()?.to_owned())).collect()
            }
            Some(root) => text::entries(&root.join(NOTEBOOK_FOLDER).join(language.code()))?
                .into_iter()
                .map(|(name, _)| name)
                .collect(),
        };
        names.retain(|name| name.ends_with(".ipynb"));
        names.sort_by_key(|name| {
            (self.subjects.iter().position(|subject| *subject == name.trim_end_matches(".ipynb")), name.clone())
        });
        Ok(names)
    }

    /// The sheet that goes with a subject's article, if there is one.
    pub(crate) fn worksheet(&self, subject: &str) -> Result<Option<Description>> {
        if self.root.is_none() {
            return Description::built_in(subject.parse()?, Description::EDITION).map(Some);
        }
        let path = format!("{subject}/{WORKSHEET_FILE}");
        let nearby = Nearby { root: self.root.clone(), folder: subject.to_owned() };
        let parse = |bytes: Vec<u8>| Description::parse(&bytes, &self.name_of(&path), self.overrides.clone(), nearby);
        self.bytes(&path, text::MAX_SOURCE_BYTES)?.map(parse).transpose()
    }

    /// A notebook, and its file as it is.
    pub(crate) fn notebook(&self, path: &str) -> Result<(Notebook, Vec<u8>)> {
        let bytes = self.bytes(path, Notebook::MAX_BYTES)?.unwrap_or_default();
        let folder = self.root.as_ref().and_then(|root| Some(root.join(path).parent()?.to_owned()));
        Ok((Notebook::parse(&bytes, &self.name_of(path), folder)?, bytes))
    }

    /// A file that an article shows or links to.
    pub(crate) fn attachment(&self, path: &str) -> Result<Option<Vec<u8>>> {
        match &self.root {
            Some(root) => in_plain_sight(root, path),
            None => self.bytes(path, text::MAX_PICTURE_BYTES),
        }
    }

    pub(crate) fn text(&self, path: &str) -> Result<Option<String>> {
        self.bytes(path, text::MAX_SOURCE_BYTES)?
            .map(|bytes| text::decode_prose(&bytes, &self.name_of(path)))
            .transpose()
    }

    pub(crate) fn has(&self, path: &str) -> bool {
        self.root.as_ref().map_or_else(|| built_in_file(path).is_some(), |root| root.join(path).is_file())
    }

    /// `None` if there is no such file.
    fn bytes(&self, path: &str, most: u64) -> Result<Option<Vec<u8>>> {
        match &self.root {
            None => Ok(built_in_file(path).map(<[u8]>::to_vec)),
            Some(root) => self.has(path).then(|| text::read_at_most(&root.join(path), most)).transpose(),
        }
    }
}

fn built_in_file(path: &str) -> Option<&'static [u8]> {
    let file = path.strip_prefix("notebooks/").map_or_else(|| REPORTS.get_file(path), |path| NOTEBOOKS.get_file(path));
    file.map(|file| file.contents())
}
