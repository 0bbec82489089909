use super::console::Console;
use crate::Result;
use crate::host::jupyter::{Home, Need};
use crate::kit::commands::{Status, Terminal};
use crate::language::say;

/// Check what notebooks need, and say how to get whatever is missing
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  esep doctor --lang ru")]
pub struct Arguments;

impl Arguments {
    pub fn run(self, console: &Console) -> Result<Status> {
        let home = Home::locate()?;
        let mut is_ready = true;
        for need in Need::ALL {
            let found = home.find(need);
            is_ready &= found.is_some();
            console.print(&describe(need, found, console)?)?;
        }
        console.print(&say!(console.language, if is_ready { "doctor-ready" } else { "doctor-not-ready" })?)?;
        Ok(if is_ready { Status::Done } else { Status::Failed })
    }
}

pub fn name(need: Need, console: &Console) -> Result<String> {
    say!(console.language, &format!("need-{}", need.id()))
}

pub fn describe(need: Need, found: Option<String>, console: &Console) -> Result<String> {
    let name = name(need, console)?;
    let mend = if need.is_installed_by_esep() { "mend-by-esep".to_owned() } else { format!("mend-{}", need.id()) };
    match found {
        Some(found) => Ok(format!("✓ {name}: {found}")),
        None => Ok(format!(
            "✗ {}",
            say!(console.language, "doctor-missing", name = name, mend = say!(console.language, &mend)?)?
        )),
    }
}
