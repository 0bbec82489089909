use std::path::PathBuf;

use super::console::Console;
use crate::articles::starter;
use crate::host::output::write_new_files;
use crate::kit::commands::{Status, Terminal};
use crate::language::{Language, say};
use crate::{Error, Result};

/// Start a project of your own, with one article and one worksheet
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  esep new my-articles\n  esep new kazakh-only --lang kk")]
pub struct Arguments {
    /// A new or empty folder
    dir: PathBuf,
}

impl Arguments {
    pub fn run(self, console: &Console) -> Result<Status> {
        let (files, article) = starter::files(console.named_languages().unwrap_or(&Language::PUBLISHED))?;
        let store = console.platform().store;
        if store.is_file(&self.dir) || !store.in_sight(&self.dir, 1)?.is_empty() {
            return Err(Error::input("error-folder-not-empty", &[("path", &self.dir.display())]));
        }
        write_new_files(&self.dir, &files)?;
        let article = self.dir.join(article);
        let folder = self.dir.display().to_string();
        let folder = if folder.contains(' ') { format!("\"{folder}\"") } else { folder };
        console.print(&say!(console.language, "new-done", article = article.display().to_string(), folder = folder)?)
    }
}
