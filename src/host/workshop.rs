//! The workshop on loopback: its files from memory, and its requests answered by the native core.

use std::collections::HashMap;
use std::panic::resume_unwind;
use std::sync::{Arc, Mutex};

use axum::Router;
use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, Path, State};
use axum::http::{StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};

use crate::markup::address::media_type;
use crate::platform::{Files, Memory, Platform, locked};
use crate::{Result, workshop};

const MAX_REQUEST_BYTES: usize = 100_000_000;

struct Shop {
    files: Files,
    /// It has no files, so no lesson can name one of this computer's.
    platform: Platform,
    /// The share of each request that is done, for as long as its page waits.
    jobs: Mutex<HashMap<String, f64>>,
}

/// Takes the job off the list when its request ends, or when the page gives it up.
struct Waiting(Arc<Shop>, String);

impl Drop for Waiting {
    fn drop(&mut self) {
        locked(&self.0.jobs).remove(&self.1);
    }
}

pub fn routes() -> Result<Router> {
    let platform = Platform { store: Arc::new(Memory::default()), ..Platform::native() };
    let shop = Shop { files: workshop::pages::files(&platform, Files::new())?, platform, jobs: Mutex::default() };
    let routes = Router::new().route("/jobs/{job}", post(answer).get(progress)).fallback(get(file));
    Ok(routes.layer(DefaultBodyLimit::max(MAX_REQUEST_BYTES)).with_state(Arc::new(shop)))
}

async fn file(State(shop): State<Arc<Shop>>, address: Uri) -> Response {
    let path = Some(address.path().trim_start_matches('/')).filter(|path| !path.is_empty()).unwrap_or("index.html");
    match shop.files.get(path) {
        Some(bytes) => ([(header::CONTENT_TYPE, media_type(path))], bytes.clone()).into_response(),
        None => StatusCode::NOT_FOUND.into_response(),
    }
}

async fn progress(State(shop): State<Arc<Shop>>, Path(job): Path<String>) -> String {
    locked(&shop.jobs).get(&job).copied().unwrap_or_default().to_string()
}

async fn answer(State(shop): State<Arc<Shop>>, Path(job): Path<String>, request: Bytes) -> Response {
    locked(&shop.jobs).insert(job.clone(), 0.0);
    let _waiting = Waiting(shop.clone(), job.clone());
    let work = move || {
        workshop::answer(&shop.platform, &request, &|done, steps| {
            let is_wanted = locked(&shop.jobs).get_mut(&job).map(|share| *share = done as f64 / steps as f64).is_some();
            // This is between two sheets, where nothing is half made.
            if !is_wanted {
                resume_unwind(Box::new(()));
            }
        })
    };
    match tokio::task::spawn_blocking(work).await {
        Ok(reply) => ([(header::CONTENT_TYPE, "application/json")], reply).into_response(),
        Err(_) => StatusCode::INTERNAL_SERVER_ERROR.into_response(),
    }
}
