use std::path::{Path, PathBuf};

use super::console::Console;
use crate::host::disk::Disk;
use crate::host::output::Edits;
use crate::host::server::Server;
use crate::kit::commands::{Status, Terminal};
use crate::language::say;
use crate::platform::Store;
use crate::workshop::pages::{self, MODULES};
use crate::{Error, Result, host};

/// Make, print and mark lessons in a browser
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  esep workshop\n  esep workshop --port 4000 --no-browser")]
pub struct Arguments {
    /// 0 for any free port. A browser keeps the lessons of each port apart
    #[arg(long, value_name = "N", default_value_t = 8417)]
    port: u16,
    /// Only print the address
    #[arg(long)]
    no_browser: bool,
    /// Write it as static files instead, as tools/build-workshop does
    #[arg(long, value_name = "DIR", requires = "modules", hide = true)]
    out: Option<PathBuf>,
    /// The folder with the core as WebAssembly
    #[arg(long, value_name = "DIR", requires = "out", hide = true)]
    modules: Option<PathBuf>,
}

impl Arguments {
    pub fn run(self, console: &Console) -> Result<Status> {
        if let Some((out, modules)) = self.out.as_deref().zip(self.modules.as_deref()) {
            return Self::write(out, modules, console);
        }
        let (server, routes) = (Server::listen(Some(self.port))?, host::workshop::routes()?);
        let address = format!("http://{}/", server.address);
        console.print(&say!(console.language, "serve-ready", address = address)?)?;
        if !self.no_browser {
            // If there is no browser, the address is on the screen. One in a terminal would not return.
            std::thread::spawn(move || webbrowser::open(&address));
        }
        server.serve(routes).map(|()| Status::Done)
    }

    fn write(out: &Path, modules: &Path, console: &Console) -> Result<Status> {
        let read = |name: &str| {
            Ok((name.to_owned(), std::fs::read(modules.join(name)).map_err(Error::io(&modules.join(name)))?))
        };
        let modules = MODULES.into_iter().map(read).collect::<Result<_>>()?;
        Disk(Edits::Kept).write(out, &pages::files(&console.platform(), modules)?)?;
        console.print(&say!(console.language, "workshop-written", folder = out.display().to_string())?)
    }
}
