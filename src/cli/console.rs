//! The user's language, standard output and standard error.

use std::io::{self, Write};
use std::path::Path;

use super::progress;
use crate::exhibits::Explanation;
use crate::host::output::write_file;
use crate::kit::commands::{Overwrite, Status, Terminal, Watch};
use crate::language::{Language, say};
use crate::platform::Platform;
use crate::{Error, Result};

#[derive(Clone)]
pub struct Console {
    pub language: Language,
    /// What `--lang` named; empty without it.
    named: Vec<Language>,
}

impl Console {
    pub fn from_locale() -> Self {
        let locale = sys_locale::get_locale().unwrap_or_default();
        let language = locale.split(['-', '_']).next().and_then(|code| code.parse().ok());
        Self { language: language.unwrap_or(Language::FALLBACK), named: Vec::new() }
    }

    pub fn choose_languages(&mut self, codes: Option<&str>) -> Result<()> {
        self.named = codes.into_iter().flat_map(|codes| codes.split(',')).map(str::parse).collect::<Result<_>>()?;
        if let [language] = self.named[..] {
            self.language = language;
        }
        Ok(())
    }

    /// The languages that the user named, if any.
    pub fn named_languages(&self) -> Option<&[Language]> {
        (!self.named.is_empty()).then_some(&self.named)
    }

    pub fn warn<'a>(&self, warnings: impl IntoIterator<Item = &'a Error>) -> Result<()> {
        for warning in warnings {
            self.remark(&say!(self.language, "warning-line", message = warning.message(self.language))?);
        }
        Ok(())
    }

    pub fn report(&self, error: &Error) -> Status {
        let message = error.message(self.language);
        self.remark(&say!(self.language, "error-line", message = message).unwrap_or(message));
        if error.is_bad_input() { Status::BadInput } else { Status::Failed }
    }
}

impl Terminal for Console {
    fn language(&self) -> Language {
        self.language
    }

    fn platform(&self) -> Platform {
        Platform::native()
    }

    /// A reader that has closed the pipe has all it wants.
    fn print(&self, text: &str) -> Result<Status> {
        match writeln!(io::stdout().lock(), "{}", text.trim_end_matches('\n')) {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                Err(Error::Io { path: "stdout".into(), source: error })
            }
            _ => Ok(Status::Done),
        }
    }

    fn print_explanation(&self, explanation: &Explanation) -> Result<Status> {
        const WIDEST: usize = 100;
        self.print(&explanation.to_text(textwrap::termwidth().min(WIDEST)))
    }

    /// If it fails there is nowhere left to say so.
    fn remark(&self, text: &str) {
        let _ = writeln!(io::stderr().lock(), "{text}");
    }

    fn watch(&self) -> Watch<'_> {
        progress::of_long_work(self)
    }

    fn check_writable(&self, path: &Path, overwrite: Overwrite) -> Result<()> {
        match path.symlink_metadata() {
            _ if path.is_dir() => Err(Error::input("error-output-is-source", &[("path", &path.display())])),
            Ok(_) if !overwrite.force => Err(Error::input("error-output-exists", &[("path", &path.display())])),
            _ => Ok(()),
        }
    }

    fn write(&self, path: &Path, bytes: &[u8], overwrite: Overwrite) -> Result<()> {
        self.check_writable(path, overwrite).and_then(|()| write_file(path, bytes))
    }
}
