//! All the files of a site.

mod draft;
mod jobs;
mod pages;

use std::path::Path;

use super::Project;
use crate::platform::{Files, Store};
use crate::{Error, Result};
pub use draft::{Draft, Entry, Extent};
#[cfg(feature = "cli")]
pub use pages::WORKSHOP_PAGE;

/// A built site, held in memory. The same project always gives the same bytes.
///
/// ```
/// use esep::documents::{Project, Site};
///
/// let site = Site::build_pages(&Project::built_in()?)?;
/// assert!(site.warnings().is_empty() && site.paths().any(|path| path == "ru/sylver.html"));
/// let folder = tempfile::tempdir().unwrap();
/// site.write(&folder.path().join("site"))?;
/// # Ok::<(), esep::Error>(())
/// ```
#[derive(Debug)]
pub struct Site {
    files: Files,
    warnings: Vec<Error>,
}

impl Site {
    /// Builds every article, notebook and worksheet of the project in each of its languages, and the index.
    pub fn build(project: &Project) -> Result<Self> {
        Self::build_watched(project, Extent::Whole, &|_| ())
    }

    /// Builds the same without the PDFs, which take most of the time.
    pub fn build_pages(project: &Project) -> Result<Self> {
        Self::build_watched(project, Extent::Pages, &|_| ())
    }

    /// `progress` is called after each step, with the number of all steps.
    pub(crate) fn build_watched(project: &Project, extent: Extent, progress: &(dyn Fn(usize) + Sync)) -> Result<Self> {
        let mut draft = Draft::new(project, extent)?;
        if draft.faults.is_empty() {
            draft.finish(progress)?;
        }
        let Draft { files, faults, warnings, .. } = draft;
        faults.into_iter().next().map_or(Ok(Self { files, warnings }), Err)
    }

    /// What could not be shown as it was written, though it did not stop the build.
    pub fn warnings(&self) -> &[Error] {
        &self.warnings
    }

    /// A file's contents, by its path in the site, such as `ru/nim.html`.
    pub fn file(&self, path: &str) -> Option<&[u8]> {
        self.files.get(path).map(Vec::as_slice)
    }

    /// The paths of all files, in order.
    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.files.keys().map(String::as_str)
    }

    /// Puts the site into a folder of any store.
    pub fn write_to(&self, store: &dyn Store, folder: &Path) -> Result<()> {
        store.write(folder, &self.files)
    }
}
