//! What Tera needs in order to run an author's templates: limits on their work, and errors that say where and how.

mod fault;
mod meter;
mod metering;

use tera::{ErrorKind, TeraResult};

pub use fault::Fault;
pub use meter::{Meter, check_time};
pub use metering::metered;

/// Gives `parse` the metered template. If that has a syntax error, it gets the author's own text, to word it in.
pub fn with_metering<T>(template: &str, mut parse: impl FnMut(&str) -> TeraResult<T>) -> TeraResult<T> {
    match parse(&metered(template)) {
        Err(error) if matches!(error.kind(), ErrorKind::SyntaxError(_)) => parse(template),
        result => result,
    }
}
