use std::path::PathBuf;

use super::console::Console;
use super::{doctor, progress};
use crate::Result;
use crate::host::jupyter::{Home, Need, Network, Session, shelve};
use crate::kit::commands::{Status, Terminal};
use crate::language::{Language, say};

/// Open the notebooks in JupyterLab, installing it and the Rust kernel first if need be
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  esep notebook\n  esep notebook circle --lang kk\n\nEverything is installed into ESEP_HOME, by default the folder esep in your data folder."
)]
pub struct Arguments {
    /// Where to put the notebooks; edited ones are never overwritten
    #[arg(default_value = "esep-notebooks")]
    dir: PathBuf,
    /// Install and prepare everything, but do not start JupyterLab
    #[arg(long)]
    setup_only: bool,
    /// Print JupyterLab's address instead of opening a browser
    #[arg(long)]
    no_browser: bool,
    /// The port to listen on [default: the first free one from 8888]
    #[arg(long)]
    port: Option<u16>,
    /// Work without a network, after one set-up with it
    #[arg(long)]
    offline: bool,
}

impl Arguments {
    pub fn run(self, console: &Console) -> Result<Status> {
        let languages = Language::published_among(
            console
                .named_languages()
                .filter(|named| !matches!(named, [only] if !only.locale().is_publishable))
                .unwrap_or(&Language::PUBLISHED),
        )?;
        let (home, language) = (Home::locate()?, console.language);
        let shelf = shelve(&self.dir, &languages)?;
        for path in &shelf.edited {
            console.remark(&say!(language, "notebook-kept", path = path.display().to_string())?);
        }
        if !install_missing(&home, console)? {
            return Ok(Status::Failed);
        }

        progress::outlive_interrupts();
        let session = Session::start(&home, language, if self.offline { Network::Offline } else { Network::Online })?;
        session.add_kernel(&home)?;
        session.trust(&shelf.fresh)?;
        if !session.is_warm() {
            console.remark(&say!(language, "notebook-warming")?);
            session.warm(&mut progress::of_cells(console))?;
        }
        console.print(&say!(language, "notebook-ready", folder = self.dir.display().to_string())?)?;
        if !self.setup_only {
            console.remark(&say!(language, "notebook-starting")?);
            let first = languages.iter().find(|&&shelved| shelved == language).unwrap_or(&languages[0]);
            let options =
                [self.no_browser.then(|| "--no-browser".to_owned()), self.port.map(|port| format!("--port={port}"))];
            session.serve(
                &self.dir,
                &format!("{first}/first.ipynb"),
                &options.into_iter().flatten().collect::<Vec<_>>(),
            )?;
        }
        Ok(Status::Done)
    }
}

/// Says what it will install, then does. `false` if the user must install something first.
fn install_missing(home: &Home, console: &Console) -> Result<bool> {
    let missing = Need::ALL.into_iter().filter(|&need| home.find(need).is_none());
    let (ours, users): (Vec<Need>, Vec<Need>) = missing.partition(|need| need.is_installed_by_esep());
    for &need in &users {
        console.remark(&doctor::describe(need, None, console)?);
    }
    if !users.is_empty() || ours.is_empty() {
        return Ok(users.is_empty());
    }
    console.remark(&say!(console.language, "install-plan", folder = home.folder.display().to_string())?);
    for need in &ours {
        console.remark(&format!("  • {}", say!(console.language, &format!("install-{}", need.id()))?));
    }
    ours.into_iter().try_for_each(|need| home.install(need)).map(|()| true)
}
