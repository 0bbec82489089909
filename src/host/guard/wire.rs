//! What esep and its worker say to each other, as lines of JSON.

use std::io::{self, BufRead, Write};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::markup::engine::exact::Exact;
use crate::markup::engine::job::{Complaint, Entry, Request, Setup};

/// To the worker. It has no setup if the worker has the right one already.
#[derive(Deserialize, Serialize)]
pub struct Order {
    pub setup: Option<Setup>,
    pub entry: Entry,
    pub values: Vec<(String, Exact)>,
}

/// From the worker. The answer to a call is an `Option<Exact>`.
#[derive(Deserialize, Serialize)]
pub enum Report {
    Call(Request),
    Done(Result<String, Complaint>),
}

pub fn send(mut pipe: impl Write, message: &impl Serialize) -> io::Result<()> {
    let mut line = serde_json::to_vec(message)?;
    line.push(b'\n');
    pipe.write_all(&line)
}

/// The next message, and its length.
pub fn receive<T: DeserializeOwned>(mut pipe: impl BufRead) -> io::Result<(T, usize)> {
    let mut line = Vec::new();
    pipe.read_until(b'\n', &mut line)?;
    Ok((serde_json::from_slice(&line)?, line.len()))
}
