//! The forms that an answer can take.

use crate::language::{Language, say};
use crate::{Integer, Result};

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Number,
    NumberOrNone,
    /// Numbers in any order.
    Set,
    Sequence,
    /// x and y, or none.
    Pair,
    /// Heaps in any order, of which the empty ones may be left out; or none.
    Position,
    /// The same, but with a number for each heap.
    Places,
    /// So many of each coin, or none.
    Counts,
    /// One that the question reads and words itself. With the id of the message that says how to write it.
    Own(&'static str),
}

impl Form {
    /// The sentence that says how to write an answer.
    pub fn instruction(self, language: Language) -> Result<String> {
        let id = match self {
            Self::Number => "form-number",
            Self::NumberOrNone => "form-number-or-none",
            Self::Set => "form-set",
            Self::Sequence => "form-sequence",
            Self::Pair => "form-pair",
            Self::Position | Self::Places => "form-position",
            Self::Counts => "form-counts",
            Self::Own(id) => id,
        };
        say!(language, id)
    }

    pub fn word(self, answer: &[Integer], language: Language) -> String {
        match (self, answer) {
            (Self::Position | Self::Places, heaps) => format!("({})", language.list(heaps).replace(' ', "\u{a0}")),
            (Self::Pair, [x, y]) => {
                format!("x\u{a0}=\u{a0}{}, y\u{a0}=\u{a0}{}", language.number(x), language.number(y))
            }
            (_, numbers) => language.list(numbers),
        }
    }
}
