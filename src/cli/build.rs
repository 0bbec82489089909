use std::path::{Path, PathBuf};

use super::console::Console;
use super::files::OverwriteEdits;
use super::progress;
use crate::Result;
use crate::articles::site::{Extent, WORKSHOP_PAGE};
use crate::articles::{Project, Site};
use crate::kit::commands::{Status, Terminal};
use crate::language::say;
use crate::markup::nearby::SETTINGS_FILE;

/// Build the articles into a site that works offline
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  esep build\n  esep build my-articles --out public --lang kk\n  esep build my-articles --base-url https://example.org/circle"
)]
pub struct Arguments {
    #[command(flatten)]
    sources: Sources,
    /// Where to write the site
    #[arg(long, value_name = "DIR", default_value = "site")]
    out: PathBuf,
    /// Leave out the PDFs, and the pictures for link previews
    #[arg(long)]
    html_only: bool,
    /// The site's address, for a sitemap and link previews [default: base_url in esep.toml]
    #[arg(long, value_name = "URL")]
    base_url: Option<String>,
    #[command(flatten)]
    overwrite: OverwriteEdits,
}

#[derive(clap::Args)]
pub struct Sources {
    /// A folder with your own articles, SUBJECT/ru.md and SUBJECT/kk.md [default: the built-in articles]
    dir: Option<PathBuf>,
}

impl Sources {
    pub fn folder(&self, console: &Console) -> Result<Option<&Path>> {
        if self.dir.is_none() && Path::new(SETTINGS_FILE).is_file() {
            console.remark(&say!(console.language, "build-not-this-folder")?);
        }
        Ok(self.dir.as_deref())
    }

    pub fn open(&self, console: &Console) -> Result<Project> {
        self.folder(console)?.map_or_else(Project::built_in, Project::open)
    }
}

impl Arguments {
    pub fn run(self, console: &Console) -> Result<Status> {
        let mut project = self.sources.open(console)?;
        console.named_languages().map_or(Ok(()), |languages| project.publish_in(languages))?;
        self.base_url.iter().try_for_each(|url| project.publish_at(url))?;
        project.has_workshop = self.out.join(WORKSHOP_PAGE).is_file();
        let extent = if self.html_only { Extent::Pages } else { Extent::Whole };
        let site = Site::build_watched(&project, extent, &progress::of_steps())?;
        site.write_to(&self.overwrite.disk(), &self.out)?;
        console.warn(site.warnings())?;
        console.print(&say!(console.language, "build-done", index = self.out.join("index.html").display().to_string())?)
    }
}
