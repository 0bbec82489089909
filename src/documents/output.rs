//! Replacing an output folder or file in one step, without harming anything that esep did not write.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use walkdir::WalkDir;

use crate::{Error, Result};

/// Contents by relative path, with `/` between folders.
pub type Files = BTreeMap<String, Vec<u8>>;

pub const RECORD_FILE: &str = ".esep-output.json";
const FORMAT: u32 = 1;

/// What esep wrote into a folder.
#[derive(Deserialize, Serialize)]
struct Record {
    format: u32,
    /// The SHA-256 of each file, by path.
    files: BTreeMap<String, String>,
}

pub fn digest(bytes: &[u8]) -> String {
    format!("{:x}", Sha256::digest(bytes))
}

/// Builds the new folder beside the old one, then swaps them. On any error the old one is as it was.
pub fn replace_folder(folder: &Path, files: &Files) -> Result<()> {
    let kept = foreign_entries(folder, files)?;
    fs::create_dir_all(folder).map_err(Error::io(folder))?;
    // Through a link, it is the folder behind it that is replaced.
    let target = folder.canonicalize().map_err(Error::io(folder))?;
    let is_around_us = std::env::current_dir().and_then(fs::canonicalize).is_ok_and(|here| here.starts_with(&target));
    let parent = target.parent().filter(|_| !is_around_us);
    let parent = parent.ok_or_else(|| Error::input("error-output-is-here", &[("folder", &folder.display())]))?;

    let scratch = tempfile::Builder::new().prefix(".esep-").tempdir_in(parent).map_err(Error::io(parent))?;
    let staged = scratch.path().join("new");
    let record =
        Record { format: FORMAT, files: files.iter().map(|(path, bytes)| (path.clone(), digest(bytes))).collect() };
    let record = serde_json::to_vec_pretty(&record).map_err(Error::internal)?;
    for (path, bytes) in files.iter().map(|(path, bytes)| (path.as_str(), bytes)).chain([(RECORD_FILE, &record)]) {
        with_parent(&staged.join(path), |file| fs::write(file, bytes)).map_err(Error::io(&folder.join(path)))?;
    }
    for path in kept {
        carry_over(&target.join(&path), &staged.join(&path)).map_err(Error::io(&folder.join(&path)))?;
    }
    let permissions = fs::metadata(&target).and_then(|old| fs::set_permissions(&staged, old.permissions()));
    permissions.and_then(|()| swap(&staged, &target, scratch)).map_err(Error::io(folder))
}

/// The entries of the folder that are not esep's, relative to it. Fails if writing `files` would destroy one.
fn foreign_entries(folder: &Path, files: &Files) -> Result<Vec<PathBuf>> {
    let refuse = |id, path: &Path| Err(Error::input(id, &[("path", &path.display())]));
    if !folder.exists() {
        return Ok(Vec::new());
    }
    // What a fresh checkout of a Pages repository holds.
    let is_checkout = |entry: fs::DirEntry| {
        [".git", ".gitignore", ".gitattributes", ".github", ".nojekyll", "CNAME"]
            .iter()
            .any(|name| entry.file_name() == *name)
    };
    let is_fresh = fs::read_dir(folder).is_ok_and(|mut entries| entries.all(|entry| entry.is_ok_and(is_checkout)));
    let record =
        fs::read(folder.join(RECORD_FILE)).ok().and_then(|bytes| serde_json::from_slice::<Record>(&bytes).ok());
    let record = record.or(is_fresh.then(|| Record { format: FORMAT, files: BTreeMap::new() }));
    let Some(record) = record.filter(|record| record.format == FORMAT) else {
        return refuse("error-output-not-ours", folder);
    };

    let mut foreign = Vec::new();
    for entry in WalkDir::new(folder).min_depth(1).sort_by_file_name() {
        let entry = entry.map_err(|error| Error::io(folder)(error.into()))?;
        let relative = entry.path().strip_prefix(folder).map_err(Error::internal)?;
        let name = relative.iter().map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/");
        let is_folder_of = |path: &String| path.strip_prefix(&name).is_some_and(|rest| rest.starts_with('/'));
        let is_ours = match record.files.get(&name) {
            Some(written) if entry.file_type().is_file() => {
                *written == digest(&fs::read(entry.path()).map_err(Error::io(entry.path()))?)
            }
            _ => name == RECORD_FILE || (entry.file_type().is_dir() && record.files.keys().any(is_folder_of)),
        };
        if is_ours {
            continue;
        }
        if files.contains_key(&name) || (!entry.file_type().is_dir() && files.keys().any(is_folder_of)) {
            return refuse("error-output-would-overwrite", entry.path());
        }
        foreign.push(relative.to_owned());
    }
    Ok(foreign)
}

/// Writes a file whole or not at all, making its folder if need be.
#[cfg(feature = "cli")]
pub fn write_file(path: &Path, bytes: &[u8]) -> Result<()> {
    let write = |path: &Path| {
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        // A plain `File::create` gives the file the usual permissions, where a temporary file's are private.
        let mut staged =
            tempfile::Builder::new().prefix(".esep-").make_in(folder, |path| fs::File::create_new(path))?;
        io::Write::write_all(&mut staged, bytes)?;
        staged.persist(path).map(drop).map_err(|failure| failure.error)
    };
    with_parent(path, write).map_err(Error::io(path))
}

fn with_parent(path: &Path, create: impl FnOnce(&Path) -> io::Result<()>) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    create(path)
}

/// A hard link leaves the file in the old folder too, so an interruption cannot lose it.
fn carry_over(from: &Path, to: &Path) -> io::Result<()> {
    let metadata = fs::symlink_metadata(from)?;
    if metadata.is_dir() {
        return fs::create_dir_all(to).and_then(|()| fs::set_permissions(to, metadata.permissions()));
    }
    with_parent(to, |to| fs::hard_link(from, to).or_else(|_| fs::copy(from, to).map(drop)))
}

/// Puts `staged` in the place of `target`, and deletes what was there along with `scratch`.
fn swap(staged: &Path, target: &Path, scratch: tempfile::TempDir) -> io::Result<()> {
    #[cfg(any(target_os = "linux", target_os = "macos"))]
    {
        use rustix::fs::{CWD, RenameFlags, renameat_with};
        if renameat_with(CWD, staged, CWD, target, RenameFlags::EXCHANGE).is_ok() {
            return Ok(());
        }
    }
    // Where the system cannot exchange two folders, two renames come closest.
    let old = scratch.path().join("old");
    fs::rename(target, &old)?;
    fs::rename(staged, target).inspect_err(|_| {
        if fs::rename(&old, target).is_err() {
            let _ = scratch.keep();
        }
    })
}
