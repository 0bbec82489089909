//! Files in arguments.

use std::path::Path;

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
}
