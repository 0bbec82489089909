//! Writing results, with no harm to anything that esep did not write. A kill at any moment leaves each file whole.

mod folder;
mod ledger;
#[cfg(feature = "cli")]
pub mod seal;
mod staged;

pub use folder::{Edits, update_folder};
#[cfg(feature = "cli")]
pub use {ledger::RECORD_FILE, ledger::Record, staged::write_file, staged::write_new_files};
