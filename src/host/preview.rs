//! A site that follows its sources, for `esep serve`.

use std::collections::{BTreeMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use serde::Serialize;
use walkdir::{DirEntry, WalkDir};

use super::output::RECORD_FILE;
use crate::articles::Project;
use crate::articles::site::{Draft, Extent};
use crate::kit::calls::Memo;
use crate::language::Language;
use crate::markup::address::{self, media_type};
use crate::writers::layout::Layout;
use crate::{Error, Result, embedded};

/// The page asks here, four times a second, whether it is still current.
const VERSION_PATH: &str = ".esep-version";
const MAX_DEPTH: usize = 6;

pub struct Preview {
    folder: Option<PathBuf>,
    languages: Option<Vec<Language>>,
    /// For the messages in the page.
    language: Language,
    memo: Memo,
    /// A hash of the sources' names, sizes and times.
    version: Option<u64>,
    /// The last build without faults, which stays under a message so that the reader keeps their place.
    site: Option<Draft>,
    /// What the slow files said when they were last made, by path, with the hash of the sources that they had then.
    rehearsals: BTreeMap<String, (u64, Result<Vec<Error>>)>,
    faults: Vec<Error>,
    warnings: Vec<Error>,
}

/// What `overlay.html` is given.
#[derive(Serialize)]
struct Overlay {
    lang: &'static str,
    is_missing: bool,
    faults: Vec<String>,
    warnings: Vec<String>,
    version: String,
    version_path: &'static str,
    script: &'static str,
}

pub struct Reply {
    pub status: u16,
    pub media_type: &'static str,
    /// Where to go instead.
    pub location: Option<String>,
    pub bytes: Vec<u8>,
}

impl Preview {
    pub fn new(folder: Option<PathBuf>, languages: Option<&[Language]>, language: Language) -> Self {
        let (languages, memo) = (languages.map(Vec::from), Memo::default());
        Self {
            folder,
            languages,
            language,
            memo,
            version: None,
            site: None,
            rehearsals: BTreeMap::new(),
            faults: Vec::new(),
            warnings: Vec::new(),
        }
    }

    /// All that would stop a build.
    pub fn faults(&self) -> Vec<&Error> {
        self.each_once(&self.faults, |said| said.as_ref().err().map_or(&[], std::slice::from_ref))
    }

    pub fn warnings(&self) -> Vec<&Error> {
        self.each_once(&self.warnings, |said| said.as_deref().unwrap_or_default())
    }

    fn each_once<'a>(
        &'a self,
        own: &'a [Error],
        part: impl Fn(&'a Result<Vec<Error>>) -> &'a [Error],
    ) -> Vec<&'a Error> {
        let mut seen = HashSet::new();
        own.iter()
            .chain(self.rehearsals.values().flat_map(|(_, said)| part(said)))
            .filter(|error| seen.insert(error.to_string()))
            .collect()
    }

    /// Builds again if a source has changed, and says whether it did.
    pub fn refresh(&mut self) -> bool {
        let sources = self.sources();
        let version = Some(hash(sources.iter()));
        if std::mem::replace(&mut self.version, version) == version {
            return false;
        }
        let build = |mut project: Project| {
            project.memo = self.memo.clone();
            self.languages.iter().try_for_each(|languages| project.publish_in(languages))?;
            Draft::new(&project, Extent::Whole)
        };
        match self.folder.as_deref().map_or_else(Project::built_in, Project::open).and_then(build) {
            Ok(mut draft) => {
                // An author writes one language first, and wants to see it.
                let (notes, faults) =
                    draft.faults.drain(..).partition(|fault| fault.id() == Some("error-no-translation"));
                (self.faults, self.warnings) = (faults, notes);
                self.warnings.append(&mut draft.warnings);
                if self.faults.is_empty() {
                    self.rehearse(&draft, &sources);
                    self.site = Some(draft);
                }
            }
            Err(fault) => (self.faults, self.warnings) = (vec![fault], Vec::new()),
        }
        true
    }

    /// Makes the PDFs and one-file copies whose sources have changed, to hear what a build would.
    fn rehearse(&mut self, draft: &Draft, sources: &[(PathBuf, u64)]) {
        // A file rests on the sources that are no articles, and on the article that it is made of.
        let version = |made: &str| {
            let is_its_article = |path: &Path| {
                let [stem, subject] = [path.file_stem(), path.parent().and_then(Path::file_name)]
                    .map(|name| name.unwrap_or_default().to_string_lossy());
                made.starts_with(&*stem) && made.contains(&*subject) && !made.contains("/worksheets/")
            };
            hash(
                sources
                    .iter()
                    .filter(|(path, _)| path.extension().is_none_or(|ending| ending != "md") || is_its_article(path)),
            )
        };
        self.rehearsals.retain(|made, (then, _)| *then == version(made));
        match draft.rehearse(&|made| self.rehearsals.contains_key(made)) {
            Ok(said) => {
                self.rehearsals.extend(said.into_iter().map(|(made, said)| (made.clone(), (version(&made), said))))
            }
            Err(fault) => self.faults.push(fault),
        }
    }

    /// Files come from the site in memory and never from the disk, so no address can lead outside it.
    pub fn reply(&mut self, path: &str) -> Result<Reply> {
        let path = address::decoded(path);
        let path = Some(path.trim_start_matches('/')).filter(|path| !path.is_empty()).unwrap_or("index.html");
        if path == VERSION_PATH {
            return Ok(Reply {
                status: 200,
                media_type: "text/plain",
                location: None,
                bytes: self.version_text().into(),
            });
        }
        let is_page = path.ends_with(".html") && !path.contains("/downloads/") && !path.starts_with("files/");
        let found = self.site.as_mut().map_or(Ok(None), |site| Ok(site.file(path)?.map(<[u8]>::to_vec)));
        let (status, page, fault) = match found {
            Ok(Some(bytes)) if !is_page => {
                return Ok(Reply { status: 200, media_type: media_type(path), location: None, bytes });
            }
            Ok(Some(page)) => (200, Some(page), None),
            Ok(None) if is_page && !self.faults.is_empty() => (500, None, None),
            // The article has been renamed, or the address is that of a language's folder.
            Ok(None)
                if let Some(rest) = Language::publishable()
                    .find_map(|language| path.strip_prefix(language.code()))
                    .filter(|rest| is_page || !rest.contains('.')) =>
            {
                let page = format!("{}.html", path.trim_end_matches('/'));
                let is_there = rest.len() > 1 && self.site.as_ref().is_some_and(|site| site.files.contains_key(&page));
                let location = Some(format!("/{}", if is_there { address::url_path(&page) } else { String::new() }));
                return Ok(Reply { status: 302, media_type: "text/plain", location, bytes: Vec::new() });
            }
            Ok(None) => (404, None, Some(Error::input("error-no-page", &[]))),
            Err(fault) => (500, None, Some(fault)),
        };
        let mut page = String::from_utf8_lossy(&page.unwrap_or_else(|| "<!DOCTYPE html>".into())).into_owned();
        page.insert_str(page.rfind("</body>").unwrap_or(page.len()), &self.overlay(fault)?);
        Ok(Reply { status, media_type: media_type("index.html"), location: None, bytes: page.into() })
    }

    fn overlay(&self, fault: Option<Error>) -> Result<String> {
        let worded = |error: &Error| error.message(self.language);
        let values = Overlay {
            lang: self.language.code(),
            is_missing: fault.as_ref().is_some_and(|fault| fault.id() == Some("error-no-page")),
            faults: self.faults().into_iter().chain(&fault).map(worded).collect(),
            warnings: self.warnings().into_iter().map(worded).collect(),
            version: self.version_text(),
            version_path: VERSION_PATH,
            script: embedded::template("preview/reload.js")?,
        };
        Layout::one_off(embedded::template("preview/overlay.html")?, &values)
    }

    fn version_text(&self) -> String {
        self.version.unwrap_or_default().to_string()
    }

    /// Each source, with a hash of its size and time.
    fn sources(&self) -> Vec<(PathBuf, u64)> {
        let is_source = |entry: &DirEntry| {
            let is_output = entry.file_type().is_dir() && entry.path().join(RECORD_FILE).exists();
            entry.depth() == 0 || !(is_output || entry.file_name().to_string_lossy().starts_with('.'))
        };
        let walk = |folder| WalkDir::new(folder).follow_links(true).max_depth(MAX_DEPTH).sort_by_file_name();
        let mut sources = Vec::new();
        for entry in self.folder.iter().flat_map(|folder| walk(folder).into_iter().filter_entry(is_source)).flatten() {
            if let Some(file) = entry.metadata().ok().filter(std::fs::Metadata::is_file) {
                sources.push((entry.into_path(), hash([(file.len(), file.modified().ok())])));
            }
        }
        sources
    }
}

fn hash(items: impl IntoIterator<Item = impl Hash>) -> u64 {
    let mut hasher = DefaultHasher::new();
    items.into_iter().for_each(|item| item.hash(&mut hasher));
    hasher.finish()
}
