//! Files in arguments.

use std::path::Path;

use crate::documents::output::{Edits, write_file};
use crate::{Error, Result};

#[derive(clap::Args, Clone, Copy)]
pub struct Overwrite {
    /// Overwrite the file if it exists
    #[arg(long)]
    force: bool,
}

impl Overwrite {
    pub fn allows(self, path: &Path) -> Result<()> {
        match path.symlink_metadata() {
            _ if path.is_dir() => Err(Error::input("error-output-is-source", &[("path", &path.display())])),
            Ok(_) if !self.force => Err(Error::input("error-output-exists", &[("path", &path.display())])),
            _ => Ok(()),
        }
    }

    /// Asks again, as the file may have been saved during the work.
    pub fn write(self, path: &Path, bytes: &[u8]) -> Result<()> {
        self.allows(path).and_then(|()| write_file(path, bytes))
    }
}

#[derive(clap::Args, Clone, Copy)]
pub struct OverwriteEdits {
    /// Replace the folder's files even if you have edited them
    #[arg(long)]
    force: bool,
}

impl From<OverwriteEdits> for Edits {
    fn from(flag: OverwriteEdits) -> Self {
        if flag.force { Self::Replaced } else { Self::Kept }
    }
}
