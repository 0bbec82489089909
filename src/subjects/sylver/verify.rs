//! `esep verify`.

use std::path::PathBuf;

use crate::kit::commands::{Command, Form, Run, Status, Terminal};
use crate::{Result, sylver, text};

const MAX_BYTES: u64 = 1_000_000_000;

pub const COMMAND: Command = Command::of::<Arguments>("verify");

/// Check a certificate that `esep sylver --certificate` wrote, from the rules alone
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  esep verify proof.txt\n\nThe exit status is 2 if the certificate does not hold.")]
struct Arguments {
    /// The certificate
    file: PathBuf,
    #[command(flatten)]
    form: Form,
}

impl Run for Arguments {
    fn run(self, terminal: &dyn Terminal) -> Result<Status> {
        let name = self.file.display().to_string();
        let certificate = text::decode(&terminal.platform().store.read_at_most(&self.file, MAX_BYTES)?, &name)?;
        terminal.show(&sylver::verify(&certificate).map_err(|error| error.at(&name, None))?, self.form)
    }
}
