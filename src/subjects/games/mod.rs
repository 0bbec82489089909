//! Subtraction games, octal games and Wythoff's game.

#[cfg(feature = "portable")]
pub(super) mod calls;
#[cfg(feature = "cli")]
pub(super) mod command;
pub mod exhibits;
#[cfg(feature = "portable")]
pub(super) mod questions;

#[cfg(feature = "portable")]
use crate::kit::Subject;

#[cfg(feature = "portable")]
pub(super) const SUBJECT: Subject = Subject {
    calls: calls::register,
    checks: questions::CHECKS,
    #[cfg(feature = "cli")]
    commands: &[command::COMMAND],
    ..Subject::BARE
};
