//! `--help` in the user's language. Its English is in the doc comments, and the rest in the catalogues.
//!
//! A command's message is `help-COMMAND`, and what follows its examples is `help-COMMAND-notes`. An argument's is
//! `help-COMMAND-NAME`, or `help-flag-NAME` if commands share it, with `-VALUE` added for each of its values.

use clap::{Arg, ArgAction, Command};

use super::sheets::topics;
use crate::Result;
use crate::language::{Language, say};

pub fn translated(program: Command, language: Language) -> Result<Command> {
    let label = |name: &str| say!(language, &format!("help-{name}")).map(|text| &*text.leak());
    let flag = |name: &'static str, short, action| Arg::new(name).long(name).short(short).action(action);
    let program = program
        .disable_help_flag(true)
        .disable_version_flag(true)
        .arg(flag("help", 'h', ArgAction::HelpShort).global(true).display_order(101))
        .arg(flag("version", 'V', ArgAction::Version).display_order(102));
    let names: Vec<String> = program.get_subcommands().map(|command| command.get_name().to_owned()).collect();
    let mut program = of_command(program, language)?
        .subcommand_help_heading(label("commands")?)
        .subcommand_value_name(label("value-command")?);
    for name in names {
        let command =
            program.find_subcommand(&name).cloned().map(|command| of_command(command, language)).transpose()?;
        program = program.mut_subcommand(name, |own| command.unwrap_or(own));
    }
    Ok(program)
}

fn of_command(command: Command, language: Language) -> Result<Command> {
    let message = |id: &str| language.has_message(id).then(|| say!(language, id, topics = topics())).transpose();
    let label = |name: &str| say!(language, &format!("help-{name}")).map(|text| &*text.leak());
    let (id, english) =
        (format!("help-{}", command.get_name()), command.get_after_help().map(ToString::to_string).unwrap_or_default());
    let (examples, notes) = english.split_once("\n\n").unwrap_or((&english, ""));
    let notes = message(&format!("{id}-notes"))?.unwrap_or(notes.to_owned());
    let after = format!("{}\n\n{notes}", examples.replacen("Examples", label("examples")?, 1));
    let mut own = command.clone().after_help(after.trim_end().to_owned());
    own = own
        .help_template(format!("{{about-with-newline}}\n{}: {{usage}}\n\n{{all-args}}{{after-help}}", label("usage")?));
    own = message(&id)?.into_iter().fold(own, |own, about| own.about(about).long_about(None));

    let mut arguments = Vec::new();
    for argument in command.get_arguments() {
        let id = id_of(&command, argument, language);
        let mut help = message(&id)?.or(argument.get_help().map(ToString::to_string)).unwrap_or_default();
        let choice = |choice: &clap::builder::PossibleValue| {
            let meaning = message(&format!("{id}-{}", choice.get_name()))?;
            Ok(meaning.map_or(choice.get_name().to_owned(), |meaning| format!("{} — {meaning}", choice.get_name())))
        };
        let takes_values = argument.get_action().takes_values();
        let choices = argument.get_possible_values().iter().map(choice).collect::<Result<Vec<_>>>()?.join("; ");
        let defaults =
            Vec::from_iter(argument.get_default_values().iter().map(|value| value.to_string_lossy())).join(" ");
        help.extend((takes_values && !choices.is_empty()).then(|| format!(": {choices}")));
        help.extend((takes_values && !defaults.is_empty()).then_some(format!(" [{}: {defaults}]", label("default")?)));
        let heading = label(if argument.is_positional() { "arguments" } else { "options" })?;
        let mut argument = argument.clone().help(help).long_help(None).help_heading(heading);
        if takes_values {
            let value_name = |name: &clap::builder::Str| Ok(&*in_words(name, language)?.leak());
            let names = argument.get_value_names().into_iter().flatten().map(value_name).collect::<Result<Vec<_>>>()?;
            argument = argument.hide_possible_values(true).hide_default_value(true).value_names(names);
        }
        arguments.push(argument);
    }
    let mut arguments = arguments.into_iter();
    Ok(own.mut_args(|argument| arguments.next().unwrap_or(argument)))
}

/// A placeholder such as `TOPIC|FILE`, with each of its words translated.
fn in_words(name: &str, language: Language) -> Result<String> {
    let word = |piece: &str| {
        let word = piece.trim_end_matches(|letter: char| !letter.is_ascii_uppercase());
        let id = format!("help-value-{}", word.to_lowercase());
        Ok(if language.has_message(&id) { say!(language, &id)? + &piece[word.len()..] } else { piece.to_owned() })
    };
    name.split_inclusive(|letter: char| !letter.is_ascii_uppercase()).map(word).collect()
}

fn id_of(command: &Command, argument: &Arg, language: Language) -> String {
    let name = argument.get_id().as_str().replace('_', "-");
    Some(format!("help-{}-{name}", command.get_name()))
        .filter(|id| language.has_message(id))
        .unwrap_or(format!("help-flag-{name}"))
}

/// The ids that the catalogue lacks.
#[cfg(test)]
pub fn untranslated(program: &Command, language: Language) -> Vec<String> {
    let ids = |command: &Command| {
        let has_notes = command.get_after_help().is_some_and(|help| help.to_string().contains("\n\n"));
        let own = ["", "-notes"]
            .map(|end| format!("help-{}{end}", command.get_name()))
            .into_iter()
            .take(1 + usize::from(has_notes));
        own.chain(command.get_arguments().map(|argument| id_of(command, argument, language))).collect::<Vec<_>>()
    };
    program.get_subcommands().chain([program]).flat_map(ids).filter(|id| !language.has_message(id)).collect()
}
