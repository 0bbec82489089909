//! `esep frobenius`.

use crate::Result;
use crate::exhibits::{Explain, Json};
use crate::frobenius::Coins;
use crate::kit::commands::{Command, Form, Run, Status, Terminal, numbers};

pub const COMMAND: Command = Command::of::<Arguments>("frobenius");

/// The largest amount that given coins cannot make, and all the others
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "Examples:\n  esep frobenius 6 9 20\n  esep frobenius 4 5 --amount 23"
)]
struct Arguments {
    /// The values of the coins
    #[arg(required = true)]
    coins: Vec<String>,
    /// Also count the ways to make this amount and show one, or say why there is none
    #[arg(long, value_name = "N")]
    amount: Option<String>,
    #[command(flatten)]
    form: Form,
}

impl Run for Arguments {
    fn run(self, terminal: &dyn Terminal) -> Result<Status> {
        let amount = numbers::optional(self.amount.as_deref())?;
        let coins = Coins::new(numbers::list(&self.coins)?)?;
        let Some(amount) = amount else { return terminal.show(&coins, self.form) };
        let payment = coins.pay(amount)?;
        if self.form.json {
            return terminal.print_json(&payment.to_json());
        }
        let mut explanation = coins.explain(terminal.language())?;
        explanation.append(payment.explain(terminal.language())?);
        terminal.print_explanation(&explanation)
    }
}
