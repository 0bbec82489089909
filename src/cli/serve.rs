use std::net::Ipv4Addr;
use std::path::Path;

use tiny_http::{Header, Method, Request, Response, Server};

use super::build::Sources;
use super::console::{Console, Status};
use crate::documents::preview::{Preview, Reply};
use crate::language::{Language, say};
use crate::{Error, Result};

const USUAL_PORTS: std::ops::Range<u16> = 8000..8020;

/// Preview the site on this computer; the page reloads when you save
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  esep serve my-articles\n  esep serve my-articles --port 4000")]
pub struct Arguments {
    #[command(flatten)]
    sources: Sources,
    /// 0 for any free port [default: the first free one from 8000]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
}

impl Arguments {
    pub fn run(self, console: &Console) -> Result<Status> {
        let folder = self.sources.folder(console)?;
        if let Some(missing) = folder.filter(|folder| !folder.is_dir()) {
            return Err(Error::input("error-no-articles", &[("folder", &missing.display())]));
        }
        let languages = console.named_languages().map(Language::published_among).transpose()?;
        let mut preview = Preview::new(folder.map(Path::to_owned), languages.as_deref(), console.language);
        let server = self.listen()?;
        refresh(&mut preview, console)?;
        console.print(&say!(
            console.language,
            "serve-ready",
            address = format!("http://{}/", server.server_addr())
        )?)?;
        for request in server.incoming_requests() {
            let reply = match refusal(&request) {
                Some(status) => Reply { status, media_type: "text/plain", location: None, bytes: Vec::new() },
                None => refresh(&mut preview, console).and_then(|()| preview.reply(request.url()))?,
            };
            let headers = [
                ("Content-Type", reply.media_type),
                ("Cache-Control", "no-store"),
                ("X-Content-Type-Options", "nosniff"),
            ];
            let mut response = Response::from_data(reply.bytes).with_status_code(reply.status);
            headers
                .into_iter()
                .chain(reply.location.as_deref().map(|location| ("Location", location)))
                .flat_map(|(name, value)| Header::from_bytes(name, value))
                .for_each(|header| response.add_header(header));
            // A browser that has gone away wants no answer.
            let _ = request.respond(response);
        }
        Ok(Status::Done)
    }

    fn listen(&self) -> Result<Server> {
        let ports: Vec<u16> = self.port.map_or_else(|| USUAL_PORTS.collect(), |port| vec![port]);
        let server = ports.iter().find_map(|&port| Server::http((Ipv4Addr::LOCALHOST, port)).ok());
        server.ok_or_else(|| Error::input("error-port", &[("port", &ports[0])]))
    }
}

fn refresh(preview: &mut Preview, console: &Console) -> Result<()> {
    if !preview.refresh() {
        return Ok(());
    }
    preview.faults().into_iter().for_each(|fault| _ = console.report(fault));
    console.warn(preview.warnings())
}

/// A site elsewhere can point its own name at this computer, so the name in the request must be ours.
fn refusal(request: &Request) -> Option<u16> {
    let host = request.headers().iter().find(|header| header.field.equiv("Host"));
    let name = host.and_then(|host| host.value.as_str().split(':').next());
    match request.method() {
        _ if !matches!(name, Some("127.0.0.1" | "localhost")) => Some(403),
        Method::Get | Method::Head => None,
        _ => Some(405),
    }
}
