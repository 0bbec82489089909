//! `esep diophantine`.

use crate::diophantine::Equation;
use crate::kit::commands::{Command, Form, Run, Status, Terminal, numbers};
use crate::{Error, Integer, Result};

pub const COMMAND: Command = Command::of::<Arguments>("diophantine");

/// All integer solutions of Ax + By = C, or the reason why there are none
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "Examples:\n  esep diophantine 7 5 1\n  esep diophantine 1024 -15625 11529"
)]
struct Arguments {
    /// The coefficient of x, the coefficient of y, and the right-hand side
    #[arg(required = true, value_name = "A B C")]
    numbers: Vec<String>,
    #[command(flatten)]
    form: Form,
}

impl Run for Arguments {
    fn run(self, terminal: &dyn Terminal) -> Result<Status> {
        // Three words are three numbers, even if one has spaces between its digits.
        let each = self.numbers.iter().map(|word| word.parse()).collect::<Result<Vec<Integer>>>();
        let numbers = each.ok().filter(|each| each.len() == 3).map_or_else(|| numbers::list(&self.numbers), Ok)?;
        let [a, b, c] = &numbers[..] else {
            return Err(Error::input("error-three-numbers", &[("count", &numbers.len())]));
        };
        terminal.show(&Equation::new(a, b, c).solve(), self.form)
    }
}
