//! The one way in for sources, and out for results.

use std::collections::BTreeMap;
use std::fmt::Debug;
use std::io;
use std::panic::RefUnwindSafe;
use std::path::{Path, PathBuf};

use crate::Result;

/// Contents by relative path, with `/` between folders.
pub type Files = BTreeMap<String, Vec<u8>>;

/// What is at a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    /// A file of so many bytes.
    File(u64),
    /// A folder.
    Folder,
}

/// Files and folders, on a disk or anywhere else.
pub trait Store: Debug + Send + Sync + RefUnwindSafe {
    /// `None` if there is neither a file nor a folder.
    fn entry(&self, path: &Path) -> Option<Entry>;

    /// The contents of a file.
    fn read(&self, path: &Path) -> io::Result<Vec<u8>>;

    /// The files and folders in a folder, down to `depth`, in order. Each path starts with `folder`.
    fn list(&self, folder: &Path, depth: usize) -> io::Result<Vec<PathBuf>>;

    /// The one true path of what is there, with no link and no `..` in it.
    fn resolve(&self, path: &Path) -> Option<PathBuf>;

    /// Puts a site or a lesson into a folder.
    fn write(&self, folder: &Path, files: &Files) -> Result<()>;
}

#[cfg(feature = "portable")]
pub fn digest(bytes: &[u8]) -> String {
    format!("{:x}", <sha2::Sha256 as sha2::Digest>::digest(bytes))
}
