//! An HTTP server for this computer alone.

use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::path::Path;

use axum::Router;
use axum::extract::Request;
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};

use crate::{Error, Result};

const USUAL_PORTS: std::ops::Range<u16> = 8000..8020;

pub struct Server {
    listener: TcpListener,
    pub address: SocketAddr,
}

impl Server {
    /// On the given port, or else on the first free one of the usual.
    pub fn listen(port: Option<u16>) -> Result<Self> {
        let ports: Vec<u16> = port.map_or_else(|| USUAL_PORTS.collect(), |port| vec![port]);
        let on_port = |&port: &u16| {
            let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).ok()?;
            Some(Self { address: listener.local_addr().ok()?, listener })
        };
        ports.iter().find_map(on_port).ok_or_else(|| Error::input("error-port", &[("port", &ports[0])]))
    }

    /// Runs until the program is stopped.
    pub fn serve(self, routes: Router) -> Result<()> {
        let serve = async {
            self.listener.set_nonblocking(true)?;
            axum::serve(tokio::net::TcpListener::from_std(self.listener)?, routes.layer(middleware::from_fn(guard)))
                .await
        };
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().thread_stack_size(8 << 20).build();
        runtime.and_then(|runtime| runtime.block_on(serve)).map_err(Error::io(Path::new(&self.address.to_string())))
    }
}

/// A site elsewhere can point its own name at this computer, so the name in the request must be ours. Another site's
/// page may link to ours, and do nothing else.
fn is_ours(headers: &HeaderMap) -> bool {
    let said = |name: &str| headers.get(name).map(|value| value.to_str().unwrap_or_default());
    let host = said("host").unwrap_or_default();
    let is_from_elsewhere = said("origin").is_some_and(|origin| origin.strip_prefix("http://") != Some(host))
        || (said("sec-fetch-site").is_some_and(|site| site.ends_with("-site"))
            && said("sec-fetch-mode") != Some("navigate"));
    !is_from_elsewhere && matches!(host.split(':').next(), Some("127.0.0.1" | "localhost"))
}

async fn guard(request: Request, next: Next) -> Response {
    if !is_ours(request.headers()) {
        return StatusCode::FORBIDDEN.into_response();
    }
    let mut response = next.run(request).await;
    for (name, value) in [(header::CACHE_CONTROL, "no-store"), (header::X_CONTENT_TYPE_OPTIONS, "nosniff")] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}
