use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

use axum::Router;
use axum::http::{StatusCode, Uri, header};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;

use super::build::Sources;
use super::console::Console;
use crate::host::preview::{Preview, Reply};
use crate::host::server::Server;
use crate::kit::commands::{Status, Terminal};
use crate::language::{Language, say};
use crate::{Error, Result};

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
        let server = Server::listen(self.port)?;
        refresh(&mut preview, console)?;
        console.print(&say!(console.language, "serve-ready", address = format!("http://{}/", server.address))?)?;
        let (preview, console) = (Arc::new(Mutex::new(preview)), console.clone());
        // A build may take seconds, in which the server goes on sending what it has begun.
        let answer = move |address: Uri| async move {
            let made = tokio::task::spawn_blocking(move || respond(&preview, address.path(), &console)).await;
            made.unwrap_or_else(|_| StatusCode::INTERNAL_SERVER_ERROR.into_response())
        };
        server.serve(Router::new().fallback_service(get(answer))).map(|()| Status::Done)
    }
}

fn respond(preview: &Mutex<Preview>, path: &str, console: &Console) -> Response {
    let mut preview = preview.lock().unwrap_or_else(PoisonError::into_inner);
    match refresh(&mut preview, console).and_then(|()| preview.reply(path)) {
        Ok(Reply { location: Some(location), .. }) => (StatusCode::FOUND, Redirect::to(&location)).into_response(),
        Ok(Reply { status, media_type, bytes, .. }) => {
            let status = StatusCode::from_u16(status).unwrap_or_default();
            (status, [(header::CONTENT_TYPE, media_type)], bytes).into_response()
        }
        Err(error) => {
            console.report(&error);
            (StatusCode::INTERNAL_SERVER_ERROR, error.message(console.language)).into_response()
        }
    }
}

fn refresh(preview: &mut Preview, console: &Console) -> Result<()> {
    if !preview.refresh() {
        return Ok(());
    }
    preview.faults().into_iter().for_each(|fault| _ = console.report(fault));
    console.warn(preview.warnings())
}
