//! The flag for a folder of results.

use crate::host::disk::Disk;
use crate::host::output::Edits;

#[derive(clap::Args, Clone, Copy)]
pub struct OverwriteEdits {
    /// Replace the folder's files even if you have edited them
    #[arg(long)]
    force: bool,
}

impl OverwriteEdits {
    pub fn disk(self) -> Disk {
        Disk(if self.force { Edits::Replaced } else { Edits::Kept })
    }
}
