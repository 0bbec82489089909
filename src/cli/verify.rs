use std::path::PathBuf;

use super::console::{Console, Form, Status};
use crate::documents::text;
use crate::{Result, sylver};

const MAX_BYTES: u64 = 1_000_000_000;

/// Check a certificate that `esep sylver --certificate` wrote, from the rules alone
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  esep verify proof.txt\n\nThe exit status is 2 if the certificate does not hold.")]
pub struct Arguments {
    /// The certificate
    file: PathBuf,
    #[command(flatten)]
    form: Form,
}

impl Arguments {
    pub fn run(self, console: &Console) -> Result<Status> {
        let name = self.file.display().to_string();
        let certificate = text::decode(&text::read_at_most(&self.file, MAX_BYTES)?, &name)?;
        console.show(&sylver::verify(&certificate).map_err(|error| error.at(&name, None))?, self.form)
    }
}
