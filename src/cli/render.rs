use std::fs;
use std::path::{Path, PathBuf};

use super::console::{Console, Status};
use super::files::Overwrite;
use super::{numbers, progress};
use crate::documents::output::write_file;
use crate::documents::{Code, Notebook, Rendering, Trust};
use crate::jupyter::{Home, Network, Session};
use crate::language::say;
use crate::{Error, Result};

/// Turn a Jupyter notebook into one self-contained article
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  esep render nim.ipynb --out nim.html\n  esep render nim.ipynb --execute --hide-code --out nim.html"
)]
pub struct Arguments {
    /// The notebook; it is never changed
    file: PathBuf,
    /// The page to write [default: the notebook's name with .html]
    #[arg(long, value_name = "FILE.html")]
    out: Option<PathBuf>,
    /// Leave all code out
    #[arg(long)]
    hide_code: bool,
    /// Keep the scripts in the notebook's outputs
    #[arg(long)]
    trust: bool,
    /// Run the notebook first, instead of using its stored outputs
    #[arg(long)]
    execute: bool,
    /// How long one cell may run
    #[arg(long, value_name = "SECONDS", default_value = "600", requires = "execute")]
    cell_time: String,
    /// Also write the notebook with its new outputs
    #[arg(long, value_name = "FILE.ipynb", requires = "execute")]
    save: Option<PathBuf>,
    /// Run it without a network
    #[arg(long, requires = "execute")]
    offline: bool,
    #[command(flatten)]
    overwrite: Overwrite,
}

impl Arguments {
    pub fn run(self, console: &Console) -> Result<Status> {
        let (mut notebook, source) = Notebook::open_with_source(&self.file)?;
        let out = self.out.clone().unwrap_or_else(|| self.file.with_extension("html"));
        [Some(&out), self.save.as_ref()].into_iter().flatten().try_for_each(|path| self.check_writable(path))?;
        if self.execute {
            let executed = self.execute(&notebook, &source, console)?;
            self.save.iter().try_for_each(|path| write_file(path, executed.as_bytes()))?;
            notebook = notebook.executed(&executed)?;
        }
        let page = notebook.render(&Rendering {
            language: console.named_languages().map(|named| named[0]),
            code: if self.hide_code { Code::Hidden } else { Code::Shown },
            trust: if self.trust { Trust::Trusted } else { Trust::Untrusted },
        })?;
        write_file(&out, page.html.as_bytes())?;
        console.warn(&page.warnings)?;
        console.print(&say!(console.language, "render-done", page = out.display().to_string())?)
    }

    fn check_writable(&self, path: &Path) -> Result<()> {
        let is_source =
            path.canonicalize().is_ok_and(|path| self.file.canonicalize().is_ok_and(|source| source == path));
        let is_our_page = || {
            fs::read_to_string(path).is_ok_and(|page| {
                page.starts_with("<!DOCTYPE") && page.contains(r#"<meta name="generator" content="esep">"#)
            })
        };
        if is_source {
            return Err(Error::input("error-output-is-source", &[("path", &path.display())]));
        }
        if is_our_page() { Ok(()) } else { self.overwrite.allows(path) }
    }

    fn execute(&self, notebook: &Notebook, source: &str, console: &Console) -> Result<String> {
        let limit = numbers::seconds(&self.cell_time)?;
        let name = self.file.display().to_string();
        let folder = self.file.parent().filter(|folder| folder.is_dir()).unwrap_or(Path::new("."));
        let home = Home::locate()?;
        progress::outlive_interrupts();
        let session =
            Session::start(&home, console.language, if self.offline { Network::Offline } else { Network::Online })?;
        if notebook.is_rust() {
            session.add_kernel(&home)?;
        }
        session.execute(source, &name, folder, Some(limit), &mut progress::of_cells(console))
    }
}
