//! Questions whose answers can be computed, and so checked.

mod ask;
pub mod claims;
mod form;
mod general;
mod marking;
mod question;
mod refutation;
pub mod school;
mod setting;
mod spellings;
mod typed;

pub use ask::{Ask, Command, MOST_LISTED, one, unanswerable};
pub use form::Form;
pub use general::{Each, Number};
pub use marking::Mark;
pub use question::{Check, Question};
pub(crate) use refutation::{Refutation, tell};
pub use setting::Setting;

use crate::Integer;

/// A number in a problem's statement.
pub type Given = i64;

/// The numbers of one right answer. None at all means "there is no such thing".
pub type Answer = Vec<Integer>;

pub fn integers(numbers: &[Given]) -> Vec<Integer> {
    numbers.iter().map(Integer::from).collect()
}

/// As a command takes them.
pub fn spaced(numbers: &[Given]) -> String {
    numbers.iter().map(Given::to_string).collect::<Vec<_>>().join(" ")
}
