//! Writing results, with no harm to anything that esep did not write. A kill at any moment leaves each file whole.

mod folder;
mod ledger;
#[cfg(feature = "cli")]
pub mod seal;
mod staged;

use std::collections::BTreeMap;

use sha2::{Digest, Sha256};

pub use folder::{Edits, update_folder};
#[cfg(feature = "cli")]
pub use {ledger::RECORD_FILE, staged::write_file, staged::write_new_files};

/// Contents by relative path, with `/` between folders.
pub type Files = BTreeMap<String, Vec<u8>>;

/// What makes a folder a lesson, and not a site.
pub const MANIFEST_FILE: &str = "teacher/manifest.json";

pub fn digest(bytes: &[u8]) -> String {
    format!("{:x}", Sha256::digest(bytes))
}
