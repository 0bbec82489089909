//! Questions whose answers can be computed, and so checked.

mod answers;
mod command;
mod form;
mod marking;
mod refutation;
mod spellings;
mod typed;

use serde::{Deserialize, Serialize};

pub use answers::Answer;
pub use form::Form;
pub use marking::Mark;

use crate::coconuts::{Morning, Puzzle};
use crate::{Integer, Result, nim};

/// What one part of a problem asks. A description's `check` and the manifest spell it the same way.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(tag = "ask", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Question {
    /// The position after a winning move, if there is one.
    NimMove {
        heaps: Vec<Given>,
        #[serde(default)]
        misere: bool,
    },
    /// For each heap, how many coins a winning move takes from it; 0 if none does.
    NimTakes {
        heaps: Vec<Given>,
    },
    /// The one more heap that makes the position lost.
    NimLosingHeap {
        heaps: Vec<Given>,
    },
    /// How many ordered triples of heaps up to `max` are lost.
    NimLosingCount {
        max: Given,
    },
    /// The heap after a winning move of a subtraction game, if there is one.
    TakeMove {
        heap: Given,
        take: Vec<Given>,
    },
    /// The heaps after a winning move of Wythoff's game, if there is one.
    WythoffMove {
        heaps: [Given; 2],
    },
    WayCount {
        coins: Vec<Given>,
        amount: Given,
    },
    /// A count for each coin, if the amount can be made.
    Payment {
        coins: Vec<Given>,
        amount: Given,
    },
    Gaps {
        coins: Vec<Given>,
    },
    /// The largest multiple of the gcd that cannot be made.
    LargestGap {
        coins: Vec<Given>,
    },
    GapCount {
        coins: Vec<Given>,
    },
    SylverLegalMoves {
        named: Vec<Given>,
    },
    SylverRulesOut {
        named: Vec<Given>,
        number: Given,
    },
    /// A winning move in a finite position, if there is one.
    SylverMove {
        named: Vec<Given>,
    },
    SylverEnder {
        named: Vec<Given>,
    },
    /// The most moves that can still be made, the naming of 1 included.
    SylverLongestGame {
        named: Vec<Given>,
    },
    /// A prime that beats an opening from 4 up.
    SylverPrimeReply {
        opening: Given,
    },
    /// The least heap that solves the puzzle and exceeds `above`.
    CoconutsSmallest {
        sailors: Given,
        monkey: Given,
        #[serde(default)]
        older: bool,
        #[serde(default)]
        above: Given,
    },
    /// What the night leaves of a heap.
    CoconutsLeft {
        sailors: Given,
        monkey: Given,
        heap: Given,
    },
    /// The heap of which the night leaves `left`.
    CoconutsStart {
        sailors: Given,
        monkey: Given,
        left: Given,
    },
    /// The heap, not a positive one, that a sailor's division leaves unchanged.
    CoconutsUnchanged {
        sailors: Given,
        monkey: Given,
    },
    HalfNut {
        sailors: Given,
        left: Given,
    },
    /// The least positive x and y with ax − by = c.
    Equation {
        a: Given,
        b: Given,
        c: Given,
    },
    /// A number that the description works out itself.
    Number {
        value: Given,
    },
    /// The answers to several questions in turn, each of which is one number.
    #[serde(skip_deserializing)]
    Each {
        questions: Vec<Question>,
    },
}

/// A number in a problem's statement.
pub type Given = i64;

fn play(misere: bool) -> nim::Play {
    if misere { nim::Play::Misere } else { nim::Play::Normal }
}

fn puzzle(sailors: Given, monkey: Given, older: bool) -> Result<Puzzle> {
    Puzzle::new(sailors, monkey, if older { Morning::Monkey } else { Morning::Even })
}

fn integers(numbers: &[Given]) -> Vec<Integer> {
    numbers.iter().map(Integer::from).collect()
}
