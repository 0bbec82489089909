//! The forms that an answer can take.

use super::Question;
use crate::Result;
use crate::language::{Language, say};

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Number,
    NumberOrNone,
    /// Numbers in any order.
    Set,
    Sequence,
    /// x and y, or none.
    Pair,
    /// Heaps in any order, or none.
    Position,
    /// So many of each coin, or none.
    Counts,
}

impl Question {
    pub fn form(&self) -> Form {
        match self {
            Self::NimMove { .. } | Self::WythoffMove { .. } => Form::Position,
            Self::Payment { .. } => Form::Counts,
            Self::NimTakes { .. } | Self::Each { .. } => Form::Sequence,
            Self::Equation { .. } => Form::Pair,
            Self::TakeMove { .. }
            | Self::SylverMove { .. }
            | Self::SylverEnder { .. }
            | Self::SylverPrimeReply { .. } => Form::NumberOrNone,
            Self::Gaps { .. } | Self::SylverLegalMoves { .. } | Self::SylverRulesOut { .. } => Form::Set,
            Self::NimLosingHeap { .. }
            | Self::NimLosingCount { .. }
            | Self::WayCount { .. }
            | Self::LargestGap { .. }
            | Self::GapCount { .. }
            | Self::SylverLongestGame { .. }
            | Self::CoconutsSmallest { .. }
            | Self::CoconutsLeft { .. }
            | Self::CoconutsStart { .. }
            | Self::CoconutsUnchanged { .. }
            | Self::HalfNut { .. }
            | Self::Number { .. } => Form::Number,
        }
    }

    /// The sentence that says how to write an answer.
    pub fn answer_form(&self, language: Language) -> Result<String> {
        let id = match self.form() {
            Form::Number => "form-number",
            Form::NumberOrNone => "form-number-or-none",
            Form::Set => "form-set",
            Form::Sequence => "form-sequence",
            Form::Pair => "form-pair",
            Form::Position => "form-position",
            Form::Counts => "form-counts",
        };
        say!(language, id)
    }

    /// Whether it asks for a winning move, so that "the second player wins" is an answer.
    pub fn is_of_move(&self) -> bool {
        matches!(
            self,
            Self::NimTakes { .. } | Self::TakeMove { .. } | Self::SylverMove { .. } | Self::SylverPrimeReply { .. }
        ) || self.form() == Form::Position
    }

    /// Whether it may have several right answers, of which a pupil may name more than one.
    pub fn has_choice(&self) -> bool {
        self.form() == Form::Counts || (self.is_of_move() && self.form() != Form::Sequence)
    }
}
