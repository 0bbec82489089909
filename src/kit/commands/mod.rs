//! A subject's command, and the terminal that it is handed.

pub mod numbers;

use std::ops::ControlFlow;
use std::path::Path;

use clap::{ArgMatches, Args};

use crate::exhibits::{Explain, Explanation, Json};
use crate::language::Language;
use crate::platform::Platform;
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

#[derive(Args, Clone, Copy)]
pub struct Overwrite {
    /// Overwrite the file if it exists
    #[arg(long)]
    pub force: bool,
}

/// To be called often during long work, with a way to word its progress after so many seconds. It breaks on Ctrl-C.
pub type Watch<'a> = Box<dyn Fn(&dyn Fn(u64) -> Result<String>) -> ControlFlow<()> + Sync + 'a>;

pub trait Terminal: Sync {
    fn language(&self) -> Language;

    fn platform(&self) -> Platform;

    /// Writes to standard output, with a line end.
    fn print(&self, text: &str) -> Result<Status>;

    fn print_explanation(&self, explanation: &Explanation) -> Result<Status>;

    /// Writes to standard error.
    fn remark(&self, text: &str);

    fn watch(&self) -> Watch<'_>;

    /// Fails if the file may not be written.
    fn check_writable(&self, path: &Path, overwrite: Overwrite) -> Result<()>;

    /// Checks again, as the file may have been saved during the work.
    fn write(&self, path: &Path, bytes: &[u8], overwrite: Overwrite) -> Result<()>;

    fn print_json(&self, value: &serde_json::Value) -> Result<Status> {
        self.print(&value.to_string())
    }
}

impl dyn Terminal + '_ {
    pub fn show(&self, result: &(impl Explain + Json), form: Form) -> Result<Status> {
        if form.json {
            self.print_json(&result.to_json())
        } else {
            self.print_explanation(&result.explain(self.language())?)
        }
    }
}

/// A command's arguments. Their doc comments are its help.
pub trait Run: Args {
    fn run(self, terminal: &dyn Terminal) -> Result<Status>;
}

pub struct Command {
    pub name: &'static str,
    pub describe: fn(clap::Command) -> clap::Command,
    pub run: fn(&ArgMatches, &dyn Terminal) -> Result<Status>,
}

impl Command {
    pub const fn of<T: Run>(name: &'static str) -> Self {
        Self {
            name,
            describe: T::augment_args,
            run: |given, terminal| T::from_arg_matches(given).map_err(Error::internal)?.run(terminal),
        }
    }
}
