use super::build::Sources;
use super::console::Console;
use super::progress;
use crate::Result;
use crate::kit::commands::{Status, Terminal};
use crate::language::say;

/// Find the faults in a folder of articles, and write nothing
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  esep check my-articles\n\nAll languages are checked; --lang only words the report. The exit status is 2 if anything is found."
)]
pub struct Arguments {
    #[command(flatten)]
    sources: Sources,
}

impl Arguments {
    pub fn run(self, console: &Console) -> Result<Status> {
        let faults = self.sources.open(console)?.check_watched(&progress::of_steps())?;
        if faults.is_empty() {
            return console.print(&say!(console.language, "check-clean")?);
        }
        for fault in &faults {
            console.print(&fault.message(console.language))?;
        }
        console.remark(&say!(console.language, "check-count", count = faults.len())?);
        Ok(Status::BadInput)
    }
}
