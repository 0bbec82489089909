//! The checks for ordinary school problems.

mod choices;
mod factors;
mod fractions;
mod lists;
pub mod rational;

use std::sync::LazyLock;

use regex::Regex;

use super::{Check, Number};
use crate::text::pattern;
pub use choices::OPTION_LETTERS;
pub use fractions::read_number;
pub use lists::{read_tuple, word_list};

pub const CHECKS: &[Check] = &[
    Check::of::<Number>(),
    Check::of::<fractions::Fraction>(),
    Check::of::<fractions::Decimal>(),
    Check::of::<lists::Set>(),
    Check::of::<lists::Tuple>(),
    Check::of::<choices::YesOrNo>(),
    Check::of::<choices::Choice>(),
    Check::of::<factors::Factorisation>(),
];

/// A typed answer without the word "answer" before it, and without a full stop after it.
fn bare(text: &str) -> &str {
    static OPENING: LazyLock<Regex> = pattern!(r"(?i)^\s*(?:ответ|жауабы|жауап|answer)\b\s*:?");
    let text = text[OPENING.find(text).map_or(0, |opening| opening.end())..].trim();
    text.strip_suffix(['.', '!']).unwrap_or(text).trim_end()
}
