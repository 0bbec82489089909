use std::path::PathBuf;

use super::console::{Console, Status};
use crate::Result;
use crate::documents::starter;
use crate::language::{Language, say};

/// Start a project of your own, with one article and one worksheet
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  esep new my-articles\n  esep new kazakh-only --lang kk")]
pub struct Arguments {
    /// A new or empty folder
    dir: PathBuf,
}

impl Arguments {
    pub fn run(self, console: &Console) -> Result<Status> {
        let article = starter::write(&self.dir, console.named_languages().unwrap_or(&Language::PUBLISHED))?;
        let folder = self.dir.display().to_string();
        let folder = if folder.contains(' ') { format!("\"{folder}\"") } else { folder };
        console.print(&say!(console.language, "new-done", article = article.display().to_string(), folder = folder)?)
    }
}
