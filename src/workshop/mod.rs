//! What the workshop's pages ask of esep: JSON in and JSON out, the same over loopback and in WebAssembly.
//!
//! It is no part of the library's interface, since a page and its core always come from one build.

#[cfg(feature = "cli")]
mod catalogue;
mod dealt;
mod faults;
#[cfg(feature = "cli")]
pub(crate) mod pages;
mod printer;
mod requests;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::exhibits::json;
use crate::language::Language;
use crate::platform::Platform;
use crate::{Error, Result};
use faults::Fault;

/// It is told how many steps are done, and how many there are.
pub type Progress<'a> = &'a (dyn Fn(usize, usize) + Sync);

struct Context<'a> {
    platform: &'a Platform,
    /// The page's.
    language: Language,
    progress: Progress<'a>,
}

type Reply = Result<Value, Fault>;

/// Answers every request that needs no typesetting. A module that calls only this has no Typst in it.
pub fn answer_without_printer(platform: &Platform, request: &[u8]) -> Vec<u8> {
    reply(platform, request, &|_, _| (), requests::answer)
}

/// Gives `{"Ok": …}` or `{"Err": {"field", "message"}}`.
pub fn answer(platform: &Platform, request: &[u8], progress: Progress) -> Vec<u8> {
    reply(platform, request, progress, |context, ask, request| {
        printer::answer(context, ask, request).unwrap_or_else(|| requests::answer(context, ask, request))
    })
}

fn reply(
    platform: &Platform,
    request: &[u8],
    progress: Progress,
    answer: fn(&Context, &str, &[u8]) -> Reply,
) -> Vec<u8> {
    #[derive(Deserialize)]
    struct Heading {
        ask: String,
        lang: String,
    }
    let heading =
        read(request).and_then(|Heading { ask, lang }| Ok((ask, Language::published_among(&[lang.parse()?])?[0])));
    let reply = match heading {
        Ok((ask, language)) => answer(&Context { platform, language, progress }, &ask, request),
        Err(error) => Err(Fault::of(&error, None, Language::FALLBACK)),
    };
    json::of(&reply).to_string().into()
}

fn read<T: DeserializeOwned>(request: &[u8]) -> Result<T> {
    serde_json::from_slice(request).map_err(|_| Error::input("error-saved-lesson", &[]))
}

impl Context<'_> {
    /// For a request that is about no lesson's fields.
    fn plain(&self, result: Result<Value>) -> Reply {
        result.map_err(|error| Fault::of(&error, None, self.language))
    }
}
