use serde_json::json;

use super::console::{Console, Form, Status};
use super::nim::Variant;
use super::numbers;
use crate::exhibits::games::{values_explanation, wythoff_table};
use crate::exhibits::json::grundy_json;
use crate::exhibits::{Explain, Json};
use crate::{Error, Integer, Quantity, Result, wythoff};

/// The Grundy values of a heap game, and their period if that can be proved
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    group = clap::ArgGroup::new("which").args(["take", "octal", "wythoff"]).required(true),
    after_help = "Examples:\n  esep grundy --take 1,3,4\n  esep grundy --octal 0.77 --up-to 95"
)]
pub struct Arguments {
    #[command(flatten)]
    variant: Variant,
    /// The largest heap to show [default: two periods, from 20 to 119; 12 for Wythoff's game]
    #[arg(long, value_name = "N")]
    up_to: Option<String>,
    #[command(flatten)]
    form: Form,
}

impl Arguments {
    pub fn run(self, console: &Console) -> Result<Status> {
        self.show(console).map_err(|error| match error {
            Error::TooLarge { quantity: Quantity::TableSize, value, most } => {
                Error::TooLarge { quantity: Quantity::LastHeap, value, most }
            }
            other => other,
        })
    }

    fn show(&self, console: &Console) -> Result<Status> {
        let last =
            self.up_to.as_deref().map(|last| numbers::within(last, 0, usize::MAX, Quantity::LastHeap)).transpose()?;
        let Some(game) = self.variant.game()? else { return self.of_wythoff(last.unwrap_or(12), console) };
        let grundy = game.grundy(self.variant.play())?;
        match (last, self.form.json) {
            (None, true) => console.print_json(&grundy.to_json()),
            (None, false) => console.print_explanation(&grundy.explain(console.language)?),
            (Some(last), true) => console.print_json(&grundy_json(&grundy, &grundy.values(last)?)),
            (Some(last), false) => console.print_explanation(&values_explanation(&grundy, last, console.language)?),
        }
    }

    fn of_wythoff(&self, last: usize, console: &Console) -> Result<Status> {
        if self.variant.misere {
            return Err(Error::input("error-wythoff-misere-values", &[]));
        }
        if !self.form.json {
            return console.print(&wythoff_table(last, console.language)?.to_string());
        }
        let values: Vec<Vec<Integer>> =
            wythoff::grundy_values(last)?.iter().map(|row| row.iter().map(Integer::from).collect()).collect();
        console.print_json(&json!({"values": values, "preperiod": null, "period": null}))
    }
}
