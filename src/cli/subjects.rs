//! The subjects' own commands, from the registry.

use clap::error::ErrorKind;
use clap::{ArgMatches, FromArgMatches, Subcommand};

use crate::kit::commands::{Command, Status, Terminal};
use crate::{Result, subjects};

pub struct Chosen(&'static Command, ArgMatches);

impl Chosen {
    pub fn run(self, terminal: &dyn Terminal) -> Result<Status> {
        (self.0.run)(&self.1, terminal)
    }
}

fn commands() -> impl Iterator<Item = &'static Command> {
    subjects::all().flat_map(|(_, subject)| subject.commands)
}

impl FromArgMatches for Chosen {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let chosen = |command: &'static Command| Some(Self(command, matches.subcommand_matches(command.name)?.clone()));
        commands().find_map(chosen).ok_or_else(|| clap::Error::new(ErrorKind::InvalidSubcommand))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|chosen| *self = chosen)
    }
}

impl Subcommand for Chosen {
    fn augment_subcommands(program: clap::Command) -> clap::Command {
        program.subcommands(commands().map(|command| (command.describe)(clap::Command::new(command.name))))
    }

    fn augment_subcommands_for_update(program: clap::Command) -> clap::Command {
        Self::augment_subcommands(program)
    }

    fn has_subcommand(name: &str) -> bool {
        commands().any(|command| command.name == name)
    }
}
