//! Reading a user's files from any store.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::store::{Entry, Store};
use crate::{Error, Result};

impl dyn Store {
    pub(crate) fn is_file(&self, path: &Path) -> bool {
        matches!(self.entry(path), Some(Entry::File(_)))
    }

    pub(crate) fn is_folder(&self, path: &Path) -> bool {
        self.entry(path) == Some(Entry::Folder)
    }

    /// What is in a folder and is not hidden; nothing if there is no such folder.
    pub(crate) fn in_sight(&self, folder: &Path, depth: usize) -> Result<Vec<PathBuf>> {
        let listed = self.is_folder(folder).then(|| self.list(folder, depth)).transpose();
        let is_hidden = |path: &PathBuf| {
            path.strip_prefix(folder).unwrap_or(path).iter().any(|name| name.as_encoded_bytes().starts_with(b"."))
        };
        Ok(listed.map_err(Error::io(folder))?.into_iter().flatten().filter(|path| !is_hidden(path)).collect())
    }

    /// The contents of a file that the user has named.
    pub(crate) fn read_at_most(&self, path: &Path, most_bytes: u64) -> Result<Vec<u8>> {
        let refuse = |error: Error| Err(error.at(&path.display().to_string(), None));
        match self.entry(path) {
            None | Some(Entry::Folder) => refuse(Error::input("error-no-file", &[])),
            Some(Entry::File(bytes)) if bytes > most_bytes => {
                refuse(Error::input("error-file-size", &[("most", &(most_bytes / 1_000_000))]))
            }
            Some(Entry::File(_)) => self.read(path).map_err(Error::io(path)),
        }
    }
}

/// A folder in a store.
#[derive(Clone, Debug)]
pub struct Directory {
    pub store: Arc<dyn Store>,
    pub path: PathBuf,
}

impl Directory {
    /// The one that holds this file.
    pub fn around(store: &Arc<dyn Store>, file: &Path) -> Self {
        let path = file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        Self { store: store.clone(), path: path.to_owned() }
    }

    pub fn has(&self, path: &str) -> bool {
        self.store.is_file(&self.path.join(path))
    }

    /// `None` if there is no such file.
    pub fn read(&self, path: &str, most_bytes: u64) -> Result<Option<Vec<u8>>> {
        self.has(path).then(|| self.store.read_at_most(&self.path.join(path), most_bytes)).transpose()
    }

    /// A file's path as the user would write it.
    pub fn name_of(&self, path: &str) -> String {
        self.path.join(path).display().to_string()
    }

    /// The true path of a file, unless a link or a `..` leads it out of the folder.
    pub fn inside(&self, path: &str) -> Option<PathBuf> {
        let (file, folder) = (self.store.resolve(&self.path.join(path))?, self.store.resolve(&self.path)?);
        (file.starts_with(folder) && self.store.is_file(&file)).then_some(file)
    }
}
