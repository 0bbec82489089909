//! A site that follows its sources, for `esep serve`.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;

use serde_json::json;
use walkdir::{DirEntry, WalkDir};

use super::Project;
use super::address::{self, media_type};
use super::calls::Memo;
use super::layout::Layout;
use super::output::RECORD_FILE;
use super::site::{Draft, Extent};
use crate::language::Language;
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
    pub faults: Vec<Error>,
    pub warnings: Vec<Error>,
}

pub struct Reply {
    pub status: u16,
    pub media_type: &'static str,
    pub bytes: Vec<u8>,
}

impl Preview {
    pub fn new(folder: Option<PathBuf>, languages: Option<&[Language]>, language: Language) -> Self {
        let (languages, memo) = (languages.map(Vec::from), Memo::default());
        Self { folder, languages, language, memo, version: None, site: None, faults: Vec::new(), warnings: Vec::new() }
    }

    /// Builds again if a source has changed, and says whether it did.
    pub fn refresh(&mut self) -> bool {
        let version = Some(self.version_of_sources());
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
                (self.faults, self.warnings) = (std::mem::take(&mut draft.faults), std::mem::take(&mut draft.warnings));
                if self.faults.is_empty() {
                    self.site = Some(draft);
                }
            }
            Err(fault) => (self.faults, self.warnings) = (vec![fault], Vec::new()),
        }
        true
    }

    /// Files come from the site in memory and never from the disk, so no address can lead outside it.
    pub fn reply(&mut self, url: &str) -> Result<Reply> {
        let path = address::decoded(url.split('?').next().unwrap_or_default());
        let path = Some(path.trim_start_matches('/')).filter(|path| !path.is_empty()).unwrap_or("index.html");
        if path == VERSION_PATH {
            return Ok(Reply { status: 200, media_type: "text/plain", bytes: self.version_text().into() });
        }
        let is_page = path.ends_with(".html") && !path.contains("/downloads/") && !path.starts_with("files/");
        let found = self.site.as_mut().map_or(Ok(None), |site| Ok(site.file(path)?.map(<[u8]>::to_vec)));
        let (status, page, fault) = match found {
            Ok(Some(bytes)) if !is_page => return Ok(Reply { status: 200, media_type: media_type(path), bytes }),
            Ok(Some(page)) => (200, Some(page), None),
            Ok(None) if is_page && !self.faults.is_empty() => (500, None, None),
            Ok(None) => (404, None, Some(Error::input("error-no-page", &[]))),
            Err(fault) => (500, None, Some(fault)),
        };
        let mut page = String::from_utf8_lossy(&page.unwrap_or_else(|| "<!DOCTYPE html>".into())).into_owned();
        page.insert_str(page.rfind("</body>").unwrap_or(page.len()), &self.overlay(fault)?);
        Ok(Reply { status, media_type: media_type("index.html"), bytes: page.into() })
    }

    fn overlay(&self, fault: Option<Error>) -> Result<String> {
        let worded = |error: &Error| error.message(self.language);
        let values = json!({
            "lang": self.language.code(),
            "faults": self.faults.iter().chain(&fault).map(worded).collect::<Vec<_>>(),
            "warnings": self.warnings.iter().map(worded).collect::<Vec<_>>(),
            "version": self.version_text(),
            "version_path": VERSION_PATH,
            "script": embedded::template("preview/reload.js")?,
        });
        Layout::one_off(embedded::template("preview/overlay.html")?, &values)
    }

    fn version_text(&self) -> String {
        self.version.unwrap_or_default().to_string()
    }

    fn version_of_sources(&self) -> u64 {
        let is_source = |entry: &DirEntry| {
            let is_output = entry.file_type().is_dir() && entry.path().join(RECORD_FILE).exists();
            entry.depth() == 0 || !(is_output || entry.file_name().to_string_lossy().starts_with('.'))
        };
        let walk = |folder| WalkDir::new(folder).follow_links(true).max_depth(MAX_DEPTH).sort_by_file_name();
        let mut hasher = DefaultHasher::new();
        for entry in self.folder.iter().flat_map(|folder| walk(folder).into_iter().filter_entry(is_source)).flatten() {
            if let Some(file) = entry.metadata().ok().filter(std::fs::Metadata::is_file) {
                (entry.path(), file.len(), file.modified().ok()).hash(&mut hasher);
            }
        }
        hasher.finish()
    }
}
