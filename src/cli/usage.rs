//! What is said when the arguments ask for help, or are at fault.

use clap::Command;
use clap::error::{ContextKind, ErrorKind};

use super::console::Console;
use super::help;
use crate::kit::commands::{Status, Terminal};
use crate::language::{Language, say};
use crate::{Error, Result};

pub fn explain(program: Command, refusal: &clap::Error, console: &mut Console) -> Result<Status> {
    // The arguments have not been read, so `--lang` is looked for among them.
    let words: Vec<String> = std::env::args_os().map(|word| word.to_string_lossy().into_owned()).collect();
    let named = |(index, word): (usize, &String)| match word.strip_prefix("--lang")? {
        "" => words.get(index + 1).cloned(),
        rest => rest.strip_prefix('=').map(str::to_owned),
    };
    let _ = console.choose_languages(words.iter().enumerate().find_map(named).as_deref());
    let language = console.language;
    if language == Language::FALLBACK || !language.has_message("help-usage") {
        refusal.exit();
    }
    let command = words.iter().find(|word| program.find_subcommand(word).is_some());
    let command = command.map_or("esep".to_owned(), |name| format!("esep {name}"));
    let translated = help::translated(program, language)?.try_get_matches().err();
    let refusal = translated.as_ref().unwrap_or(refusal);
    let shown = || -> Result<String> {
        let text =
            refusal.render().to_string().replace("[OPTIONS]", &format!("[{}]", say!(language, "help-value-options")?));
        Ok(text.replace("Print this message or the help of the given subcommand(s)", &say!(language, "help-help")?))
    };
    match refusal.kind() {
        ErrorKind::DisplayHelp | ErrorKind::DisplayVersion => console.print(&shown()?),
        ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => {
            console.remark(shown()?.trim_end());
            Ok(Status::BadInput)
        }
        _ => Err(Error::input("usage-fault", &[("fault", &fault(refusal, language)?), ("command", &command)])),
    }
}

fn fault(refusal: &clap::Error, language: Language) -> Result<String> {
    let part = |kind| refusal.get(kind).map(ToString::to_string).unwrap_or_default();
    let (name, value, other) =
        (part(ContextKind::InvalidArg), part(ContextKind::InvalidValue), part(ContextKind::PriorArg));
    let allowed = part(ContextKind::ValidValue);
    let id = match refusal.kind() {
        ErrorKind::UnknownArgument if name.starts_with('-') => "usage-unknown-flag",
        ErrorKind::UnknownArgument => "usage-spare-word",
        ErrorKind::InvalidSubcommand => "usage-unknown-command",
        ErrorKind::MissingSubcommand => "usage-no-command",
        ErrorKind::MissingRequiredArgument => "usage-missing",
        ErrorKind::ArgumentConflict if other == name => "usage-twice",
        ErrorKind::ArgumentConflict => "usage-conflict",
        ErrorKind::InvalidValue if value.is_empty() => "usage-no-value",
        ErrorKind::InvalidValue if !allowed.is_empty() => "usage-choice",
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => "usage-value",
        ErrorKind::TooManyValues => "usage-spare-value",
        ErrorKind::TooFewValues | ErrorKind::WrongNumberOfValues => "usage-value-count",
        _ => {
            return Ok(refusal
                .render()
                .to_string()
                .lines()
                .next()
                .unwrap_or_default()
                .trim_start_matches("error: ")
                .to_owned());
        }
    };
    let name = name + &if id == "usage-unknown-command" { part(ContextKind::InvalidSubcommand) } else { String::new() };
    let fault = say!(language, id, name = name, value = value, other = other, allowed = allowed)?;
    match [ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand].map(part).concat() {
        meant if meant.is_empty() => Ok(fault),
        meant => Ok(format!("{fault} {}", say!(language, "usage-meant", name = meant)?)),
    }
}
