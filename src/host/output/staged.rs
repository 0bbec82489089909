//! Files that are written in full under a hidden name, and then take their places.

use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::{Error, Result};

pub const DRAFT_PREFIX: &str = ".esep-draft-";

/// Deleted if it is dropped before it is put in place.
pub struct Staged {
    draft: tempfile::TempPath,
    pub target: PathBuf,
}

impl Staged {
    /// Writes into the nearest folder that exists, which shows that it is writable, and keeps the draft as private.
    pub fn new(target: &Path, bytes: &[u8]) -> Result<Self> {
        let write = || {
            let folder = folders_above(target).find(|folder| folder.is_dir()).ok_or(io::ErrorKind::NotFound)?;
            // A plain `File::create` gives the file the usual permissions, where a temporary file's are private.
            let mut draft =
                tempfile::Builder::new().prefix(DRAFT_PREFIX).make_in(folder, |path| fs::File::create_new(path))?;
            if let Some(old) = fs::symlink_metadata(target).ok().filter(fs::Metadata::is_file) {
                draft.as_file().set_permissions(old.permissions())?;
            }
            io::Write::write_all(&mut draft, bytes)?;
            Ok(draft.into_temp_path())
        };
        Ok(Self { draft: write().map_err(Error::io(target))?, target: target.to_owned() })
    }

    pub fn put_in_place(self) -> Result<()> {
        let made = self.target.parent().map_or(Ok(()), fs::create_dir_all);
        made.and_then(|()| self.draft.persist(&self.target).map_err(|failure| failure.error))
            .map_err(Error::io(&self.target))
    }
}

fn folders_above(path: &Path) -> impl Iterator<Item = &Path> {
    path.ancestors().skip(1).map(|folder| if folder.as_os_str().is_empty() { Path::new(".") } else { folder })
}

/// Deletes the drafts that a killed run has left in a folder. One that stays does no harm.
pub fn clear_drafts(folder: &Path) {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries
        .filter(|entry| entry.file_name().to_string_lossy().starts_with(DRAFT_PREFIX))
        .for_each(|entry| _ = fs::remove_file(entry.path()));
}

/// Writes a file whole or not at all, making its folder if need be.
#[cfg(feature = "cli")]
pub fn write_file(path: &Path, bytes: &[u8]) -> Result<()> {
    Staged::new(path, bytes)?.put_in_place()
}

/// Makes no file and no folder until all the contents are on the disk.
#[cfg(feature = "cli")]
pub fn write_new_files(folder: &Path, files: &crate::platform::Files) -> Result<()> {
    let staged = files.iter().map(|(path, bytes)| Staged::new(&folder.join(path), bytes));
    staged.collect::<Result<Vec<_>>>()?.into_iter().try_for_each(Staged::put_in_place)
}
