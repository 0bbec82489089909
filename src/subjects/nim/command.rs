//! `esep nim`.

use crate::kit::commands::{Command, Form, Run, Status, Terminal, numbers};
use crate::nim::Position;
use crate::subjects::games::command::Variant;
use crate::{Error, Result, wythoff};

pub const COMMAND: Command = Command::of::<Arguments>("nim");

/// Who wins a position of Nim or of a game like it, and by which moves
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "Examples:\n  esep nim 3 9 13\n  esep nim 1 1 4 --misere --lang kk\n  esep nim 10 20 --take 1,3,4\n  esep nim 12 --octal 0.77\n  esep nim 10 15 --wythoff"
)]
struct Arguments {
    /// The number of coins in each heap
    #[arg(required = true)]
    heaps: Vec<String>,
    #[command(flatten)]
    variant: Variant,
    #[command(flatten)]
    form: Form,
}

impl Run for Arguments {
    fn run(self, terminal: &dyn Terminal) -> Result<Status> {
        let (heaps, play) = (numbers::list(&self.heaps)?, self.variant.play());
        match (self.variant.game()?, heaps.as_slice()) {
            (Some(game), _) => terminal.show(&game.solve(heaps, play)?, self.form),
            (None, _) if !self.variant.wythoff => terminal.show(&Position::new(heaps)?.solve(play), self.form),
            (None, [first, second]) => terminal.show(&wythoff::solve(first, second, play)?, self.form),
            (None, _) => Err(Error::input("error-wythoff-heaps", &[("count", &heaps.len())])),
        }
    }
}
