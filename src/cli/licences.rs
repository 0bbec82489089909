use super::console::Console;
use crate::kit::commands::{Status, Terminal};
use crate::{Result, embedded};

/// Print the licences of esep and of the fonts and scripts inside it
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  esep licences")]
pub struct Arguments {}

impl Arguments {
    pub fn run(self, console: &Console) -> Result<Status> {
        let own: [(&str, &[u8]); 2] = [
            ("LICENSE-MIT", include_bytes!("../../LICENSE-MIT")),
            ("LICENSE-APACHE", include_bytes!("../../LICENSE-APACHE")),
        ];
        let others = ["site/fonts", "workshop/vendor"]
            .into_iter()
            .flat_map(embedded::templates_in)
            .filter(|(name, _)| name.ends_with(".txt"));
        let section = |(name, text)| format!("# {name}\n\n{}\n", String::from_utf8_lossy(text));
        let sections: String = own.into_iter().chain(others).map(section).collect();
        console.print(&format!("esep: {}\n\n{sections}", env!("CARGO_PKG_LICENSE")))
    }
}
