//! The user's language, standard output and standard error.

use std::io::{self, Write};

use clap::Args;

use crate::exhibits::{Explain, Explanation, Json};
use crate::language::{Language, say};
use crate::{Error, Result};

/// The exit status.
#[derive(Clone, Copy)]
pub enum Status {
    Done = 0,
    Failed = 1,
    BadInput = 2,
    Unknown = 3,
}

#[derive(Args, Clone, Copy)]
pub struct Form {
    /// Print JSON, with integers as decimal strings, instead of an explanation
    #[arg(long)]
    pub json: bool,
}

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
        Self { language: language.unwrap_or(Language::English), named: Vec::new() }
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

    /// Writes to standard output, with a line end. A reader that has closed the pipe has all it wants.
    pub fn print(&self, text: &str) -> Result<Status> {
        match writeln!(io::stdout().lock(), "{}", text.trim_end_matches('\n')) {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                Err(Error::Io { path: "stdout".into(), source: error })
            }
            _ => Ok(Status::Done),
        }
    }

    pub fn print_json(&self, value: &serde_json::Value) -> Result<Status> {
        self.print(&value.to_string())
    }

    pub fn print_explanation(&self, explanation: &Explanation) -> Result<Status> {
        const WIDEST: usize = 100;
        self.print(&explanation.to_text(textwrap::termwidth().min(WIDEST)))
    }

    pub fn show(&self, result: &(impl Explain + Json), form: Form) -> Result<Status> {
        if form.json {
            self.print_json(&result.to_json())
        } else {
            self.print_explanation(&result.explain(self.language)?)
        }
    }

    /// Writes to standard error. If that fails there is nowhere left to say so.
    pub fn remark(&self, text: &str) {
        let _ = writeln!(io::stderr().lock(), "{text}");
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
