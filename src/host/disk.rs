//! The disk as a store.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use walkdir::WalkDir;

use super::machine::{clock, on_all_cores};
use super::output::{Edits, update_folder};
use crate::Result;
use crate::platform::{Entry, Files, Platform, Store};

#[derive(Debug)]
pub struct Disk(pub Edits);

impl Platform {
    /// This computer's disk, clock and cores.
    pub fn native() -> Self {
        Self { store: Arc::new(Disk(Edits::Kept)), clock, workers: on_all_cores }
    }
}

impl Store for Disk {
    fn entry(&self, path: &Path) -> Option<Entry> {
        let found = fs::metadata(path).ok()?;
        if found.is_dir() { Some(Entry::Folder) } else { found.is_file().then_some(Entry::File(found.len())) }
    }

    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        fs::read(path)
    }

    fn list(&self, folder: &Path, depth: usize) -> io::Result<Vec<PathBuf>> {
        let mut paths = Vec::new();
        for entry in WalkDir::new(folder).min_depth(1).max_depth(depth).follow_links(true).sort_by_file_name() {
            match entry {
                Ok(entry) => paths.push(entry.into_path()),
                Err(fault) if fault.depth() == 0 => return Err(fault.into()),
                // A link that leads nowhere is listed, so that whoever wants it can say so.
                Err(fault) => paths.extend(fault.path().map(Path::to_owned)),
            }
        }
        Ok(paths)
    }

    fn resolve(&self, path: &Path) -> Option<PathBuf> {
        path.canonicalize().ok()
    }

    fn write(&self, folder: &Path, files: &Files) -> Result<()> {
        update_folder(folder, files, self.0)
    }
}
