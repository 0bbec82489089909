use std::fs;
use std::path::{Path, PathBuf};

use super::console::Console;
use super::progress;
use crate::articles::{Code, Markdown, Notebook, Printed, Rendered, Rendering, Trust};
use crate::host::jupyter::{Home, Network, Session};
use crate::host::output::{seal, write_file};
use crate::kit::commands::{Overwrite, Status, Terminal, numbers};
use crate::language::say;
use crate::{Error, Result, text};

const MARKDOWN_ENDINGS: [&str; 8] = ["md", "markdown", "mdown", "mkd", "qmd", "rmd", "mdx", "txt"];

fn has_ending(path: &Path, endings: &[&str]) -> bool {
    path.extension().is_some_and(|own| endings.iter().any(|ending| own.eq_ignore_ascii_case(ending)))
}

/// Turn a Markdown article or a Jupyter notebook into one self-contained page, or a PDF
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  esep render article.md --out article.pdf\n  esep render nim.ipynb --out nim.html\n  esep render nim.ipynb --execute --hide-code --out nim.html"
)]
pub struct Arguments {
    /// The article or the notebook; it is never changed
    file: PathBuf,
    /// The page or the PDF to write [default: the file's name with .html]
    #[arg(long, value_name = "FILE.html|FILE.pdf")]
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
        let out = self.out.clone().unwrap_or_else(|| self.file.with_extension("html"));
        let rendering = Rendering {
            language: console.named_languages().map(|named| named[0]),
            code: if self.hide_code { Code::Hidden } else { Code::Shown },
            trust: if self.trust { Trust::Trusted } else { Trust::Untrusted },
        };
        let of_page = |page: Rendered| (page.html.into_bytes(), page.warnings);
        let of_pdf = |printed: Printed| (printed.pdf, printed.warnings);
        let (bytes, warnings) = match (has_ending(&self.file, &MARKDOWN_ENDINGS), has_ending(&out, &["pdf"])) {
            _ if has_ending(&out, &["docx", "doc", "odt", "tex", "epub", "md"]) => {
                return Err(Error::input("error-render-format", &[("path", &out.display())]));
            }
            (true, true) => of_pdf(self.article(&out, console)?.print(&rendering)?),
            (true, false) => of_page(self.article(&out, console)?.render(&rendering)?),
            (false, true) => of_pdf(self.notebook(&out, console)?.print(&rendering)?),
            (false, false) => of_page(self.notebook(&out, console)?.render(&rendering)?),
        };
        // Rendering takes a while, in which the user may have saved the file.
        self.check_writable(&out, console)?;
        write_file(&out, &seal::sealed(&bytes))?;
        console.warn(&warnings)?;
        console.print(&say!(console.language, "render-done", page = out.display().to_string())?)
    }

    fn article(&self, out: &Path, console: &Console) -> Result<Markdown> {
        if self.execute {
            return Err(Error::input("error-execute-article", &[]));
        }
        let article = Markdown::open(&self.file)?;
        self.check_writable(out, console).map(|()| article)
    }

    fn notebook(&self, out: &Path, console: &Console) -> Result<Notebook> {
        let (notebook, source) = Notebook::open_with_source(&console.platform(), &self.file)?;
        [out].into_iter().chain(self.save.as_deref()).try_for_each(|path| self.check_writable(path, console))?;
        if !self.execute {
            return Ok(notebook);
        }
        let executed = self.execute(&notebook, &source, console)?;
        self.save.iter().try_for_each(|path| console.write(path, executed.as_bytes(), self.overwrite))?;
        notebook.executed(&executed)
    }

    fn check_writable(&self, path: &Path, console: &Console) -> Result<()> {
        let is_source =
            path.canonicalize().is_ok_and(|path| self.file.canonicalize().is_ok_and(|source| source == path));
        if is_source {
            return Err(Error::input("error-output-is-source", &[("path", &path.display())]));
        }
        let is_as_rendered =
            |bytes: Vec<u8>| seal::is_intact(&bytes) && seal::is_pdf(&bytes) == has_ending(path, &["pdf"]);
        let is_page = self.save.as_deref() != Some(path);
        if is_page && fs::read(path).is_ok_and(is_as_rendered) {
            Ok(())
        } else {
            console.check_writable(path, self.overwrite)
        }
    }

    fn execute(&self, notebook: &Notebook, source: &[u8], console: &Console) -> Result<String> {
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
        session.execute(&text::decode(source, &name)?, &name, folder, Some(limit), &mut progress::of_cells(console))
    }
}
