use std::path::PathBuf;

use super::console::Console;
use crate::Result;
use crate::kit::commands::{Overwrite, Status, Terminal};
use crate::language::{choose, say};
use crate::writers::overrides::{self, TEMPLATE_FOLDER};

/// List the templates and styles, or copy one into your project to change it
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  esep template\n  esep template page.css my-articles")]
pub struct Arguments {
    /// The file to copy
    #[arg(requires = "dir")]
    name: Option<String>,
    /// Your project
    dir: Option<PathBuf>,
    #[command(flatten)]
    overwrite: Overwrite,
}

impl Arguments {
    pub fn run(self, console: &Console) -> Result<Status> {
        let known: Vec<_> = overrides::built_in().filter(|(name, _)| !name.ends_with(".txt")).collect();
        let Some((name, folder)) = self.name.zip(self.dir) else {
            return console.print(&known.iter().map(|(name, _)| *name).collect::<Vec<_>>().join("\n"));
        };
        let (bytes, path) = (choose(&name, &known)?, folder.join(TEMPLATE_FOLDER).join(&name));
        if !folder.is_dir() {
            return Err(crate::Error::input("error-no-articles", &[("folder", &folder.display())]));
        }
        console.write(&path, bytes, self.overwrite)?;
        console.print(&say!(console.language, "template-done", file = path.display().to_string())?)
    }
}
