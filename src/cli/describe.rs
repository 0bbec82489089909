use std::path::PathBuf;

use super::console::Console;
use super::sheets::{EditionFlag, topics};
use crate::kit::commands::{Overwrite, Status, Terminal, numbers};
use crate::language::{Language, say};
use crate::lessons::{Description, Excerpt};
use crate::{Quantity, Result};

/// Write a built-in sheet out as a description, to edit and print as your own
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  esep describe nim --level 1 --out my-nim.toml\n  esep describe frobenius --lang kk --solutions"
)]
pub struct Arguments {
    #[arg(help = topics())]
    topic: String,
    /// Only this level [default: all three]
    #[arg(long, value_name = "1|2|3")]
    level: Option<String>,
    /// Write the hints, notes and solutions too
    #[arg(long)]
    solutions: bool,
    #[command(flatten)]
    edition: EditionFlag,
    /// The file to write [default: the topic's name with .toml]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    #[command(flatten)]
    overwrite: Overwrite,
}

impl Arguments {
    pub fn run(self, console: &Console) -> Result<Status> {
        let topic = self.topic.to_lowercase().parse()?;
        let excerpt = Excerpt {
            level: self
                .level
                .map(|level| numbers::within(&level, 1, 3, Quantity::Level).map(|level| level as u32))
                .transpose()?,
            languages: console.named_languages().unwrap_or(&Language::PUBLISHED).into(),
            has_solutions: self.solutions,
        };
        let text = Description::built_in(topic, self.edition.edition)?.written_out(&excerpt, console.language)?;
        let path = self.out.unwrap_or_else(|| format!("{}.toml", topic.name()).into());
        console.write(&path, text.as_bytes(), self.overwrite)?;
        console.print(&say!(console.language, "lesson-described", file = path.display().to_string())?)
    }
}
