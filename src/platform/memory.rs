//! Files that are held in memory.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Component, Path, PathBuf};
use std::sync::Mutex;
use std::{fmt, io};

use super::store::{Entry, Files, Store};
use super::workers::locked;
use crate::Result;

type Contents = BTreeMap<PathBuf, Cow<'static, [u8]>>;

/// A store with no disk behind it. A folder exists if it has a file.
#[derive(Default)]
pub struct Memory(Mutex<Contents>);

impl Memory {
    /// Adds a file, or replaces it.
    pub fn insert(&self, path: impl AsRef<Path>, bytes: impl Into<Vec<u8>>) {
        locked(&self.0).insert(plain(path.as_ref()), bytes.into().into());
    }
}

impl<P: AsRef<Path>> FromIterator<(P, &'static [u8])> for Memory {
    fn from_iter<I: IntoIterator<Item = (P, &'static [u8])>>(files: I) -> Self {
        Self(Mutex::new(files.into_iter().map(|(path, bytes)| (plain(path.as_ref()), bytes.into())).collect()))
    }
}

impl fmt::Debug for Memory {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_set().entries(locked(&self.0).keys()).finish()
    }
}

impl Store for Memory {
    fn entry(&self, path: &Path) -> Option<Entry> {
        let (files, path) = (locked(&self.0), plain(path));
        let (first, bytes) = files.range(path.clone()..).next().filter(|(first, _)| first.starts_with(&path))?;
        Some(if *first == path { Entry::File(bytes.len() as u64) } else { Entry::Folder })
    }

    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        Ok(locked(&self.0).get(&plain(path)).ok_or(io::ErrorKind::NotFound)?.to_vec())
    }

    fn list(&self, folder: &Path, depth: usize) -> io::Result<Vec<PathBuf>> {
        let (files, start) = (locked(&self.0), plain(folder));
        let inside = files.keys().filter_map(|file| file.strip_prefix(&start).ok()).flat_map(Path::ancestors);
        let paths: BTreeSet<&Path> = inside.filter(|path| (1..=depth).contains(&path.iter().count())).collect();
        Ok(paths.into_iter().map(|path| folder.join(path)).collect())
    }

    fn resolve(&self, path: &Path) -> Option<PathBuf> {
        self.entry(path).map(|_| plain(path))
    }

    /// It replaces files of the same names, and leaves the others.
    fn write(&self, folder: &Path, files: &Files) -> Result<()> {
        files.iter().for_each(|(path, bytes)| self.insert(folder.join(path), bytes.clone()));
        Ok(())
    }
}

/// From the store's top, with no `.` and no `..`.
fn plain(path: &Path) -> PathBuf {
    let mut names = PathBuf::new();
    for part in path.components() {
        match part {
            Component::Normal(name) => names.push(name),
            Component::ParentDir => _ = names.pop(),
            Component::CurDir | Component::RootDir | Component::Prefix(_) => {}
        }
    }
    names
}
