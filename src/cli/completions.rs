use clap::CommandFactory;
use clap_complete::Shell;

use super::Cli;
use super::console::Console;
use crate::Result;
use crate::kit::commands::{Status, Terminal};

/// Print the script that lets a shell complete esep's commands and flags
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  source <(esep completions bash)\n  esep completions powershell | Out-String | Invoke-Expression"
)]
pub struct Arguments {
    /// Your shell
    shell: Shell,
}

impl Arguments {
    pub fn run(self, console: &Console) -> Result<Status> {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "esep", &mut script);
        console.print(&String::from_utf8_lossy(&script))
    }
}
