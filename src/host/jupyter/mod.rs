//! Finding, installing and running Jupyter and the evcxr kernel, all within a folder of esep's own.

mod execute;
mod library;
mod session;
mod shelf;
mod tools;

pub use execute::Progress;
pub use session::{Network, Session};
pub use shelf::shelve;
pub use tools::{Home, Need};

use std::fmt::Display;
use std::process::Command;

use crate::{Error, Problem, Result};

fn outside(id: &'static str, values: &[(&'static str, &dyn Display)]) -> Error {
    Error::Outside(Problem::new(id, values))
}

fn failed(command: &Command, reason: &dyn Display) -> Error {
    let words: Vec<_> =
        [command.get_program()].into_iter().chain(command.get_args()).map(|word| word.to_string_lossy()).collect();
    outside("error-command", &[("command", &words.join(" ")), ("reason", reason)])
}

/// Runs a command to its end. What it prints is progress, so it all goes to standard error.
fn run(command: &mut Command) -> Result<()> {
    match command.stdout(std::io::stderr()).status() {
        Ok(status) if status.success() => Ok(()),
        Ok(status) => Err(failed(command, &status)),
        Err(reason) => Err(failed(command, &reason)),
    }
}

/// What a command prints, if it runs and succeeds.
fn answer(command: &mut Command) -> Option<String> {
    let output = command.output().ok().filter(|output| output.status.success())?;
    Some(String::from_utf8_lossy(&output.stdout).trim().to_owned())
}
