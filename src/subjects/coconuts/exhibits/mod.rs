//! Tables, figures and explanations for the monkey and the coconuts.
//!
//! ```
//! use esep::exhibits::coconuts::*;
//! use esep::prelude::*;
//!
//! let lang = Language::English;
//! let puzzle = Puzzle::new(3, 1, Morning::Even)?;
//! let (replay, blue) = (puzzle.replay(25)?, puzzle.by_blue_nuts()?);
//! assert!(night_table(&replay, lang)?.to_string().contains("16"));
//! assert!(!blank_table(&puzzle, 25, lang)?.to_string().contains("16"));
//! assert!(blue_table(&blue, lang)?.to_string().contains("27"));
//! println!("{}", candidates_table(&blue.candidates, lang)?);
//! println!("{}", digits_table(&puzzle.by_base_digits()?, lang)?);
//!
//! assert!(night_figure(&replay, lang)?.description().contains("25"));
//! let figures = [halving_figure(&coconuts::halving(3, 1)?, lang)?, growth_figure(12, lang)?];
//! # Ok::<(), esep::Error>(())
//! ```

mod explain;
mod figures;
pub(super) mod json;
mod methods;
mod show;

pub use figures::{growth_figure, halving_figure, night_figure};
pub use methods::{blue_table, candidates_table, digits_table};

use crate::coconuts::{Division, Failure, Puzzle, Replay};
use crate::exhibits::Table;
use crate::exhibits::table::{Align, RowStyle};
use crate::language::{Language, say};
use crate::{Integer, Quantity, Result};

const DIVISION_COLUMNS: [(&str, Align); 4] = [
    ("coconuts-heap", Align::Right),
    ("coconuts-monkey", Align::Right),
    ("coconuts-share", Align::Right),
    ("coconuts-left", Align::Right),
];

/// The divisions of a replay, a row each. A division that fails is marked.
///
/// ```
/// use esep::{coconuts::{Morning, Puzzle}, exhibits::coconuts::replay_table, language::Language};
///
/// let replay = Puzzle::new(5, 1, Morning::Even)?.replay(3121)?;
/// assert!(replay_table(&replay, Language::English)?.to_string().contains("1020"));
/// # Ok::<(), esep::Error>(())
/// ```
pub fn replay_table(replay: &Replay, language: Language) -> Result<Table> {
    let mut table = division_table(language)?;
    let sailors = replay.puzzle.sailors();
    for (index, Division { heap, monkey, share, left }) in replay.night.iter().chain(&replay.morning).enumerate() {
        let numbers = [heap, monkey, share, left].map(|number| language.number(number));
        table.push(RowStyle::Plain, [turn_name(index, sailors, language)?].into_iter().chain(numbers));
    }
    if let Some(failure) = &replay.failure {
        let turn = turn_name(replay.night.len(), sailors, language)?;
        table.push(
            RowStyle::Marked,
            [turn, language.number(&failure.heap), language.number(&failure.monkey), "?".to_owned(), "?".to_owned()],
        );
    }
    table.cut(language)
}

/// The same without the morning.
pub fn night_table(replay: &Replay, language: Language) -> Result<Table> {
    let failure = replay.failure.clone().filter(|failure| failure.sailor.is_some());
    replay_table(&Replay { morning: None, failure, ..replay.clone() }, language)
}

/// The night's table for a pupil to fill in, with just the first heap in it. At most 30 sailors.
pub fn blank_table(puzzle: &Puzzle, heap: impl Into<Integer>, language: Language) -> Result<Table> {
    let sailors = Integer::from(puzzle.sailors()).within(0, Table::SHOWN_ROWS, Quantity::TableSize)?;
    let (mut table, mut first) = (division_table(language)?, Some(language.number(heap)));
    for index in 0..sailors {
        let given = [turn_name(index, sailors, language)?, first.take().unwrap_or_default()];
        table.push(RowStyle::Plain, given.into_iter().chain(vec![String::new(); DIVISION_COLUMNS.len() - 1]));
    }
    Ok(table)
}

fn division_table(language: Language) -> Result<Table> {
    Table::headed(
        "coconuts-replay-title",
        &[&[("coconuts-turn", Align::Left)], &DIVISION_COLUMNS[..]].concat(),
        language,
    )
}

/// Who could not divide the heap, and what was over or lacking.
pub(super) fn failure_sentence(replay: &Replay, failure: &Failure, language: Language) -> Result<String> {
    let is_short = failure.heap >= 0 && failure.heap < failure.monkey;
    let id = match (failure.sailor, is_short) {
        (Some(_), false) => "replay-night-failure",
        (Some(_), true) => "replay-night-shortage",
        (None, false) => "replay-morning-failure",
        (None, true) => "replay-morning-shortage",
    };
    say!(
        language,
        id,
        sailor = failure.sailor.unwrap_or_default(),
        nuts = failure.heap,
        monkey = failure.monkey,
        rest = &failure.heap - &failure.monkey,
        sailors = replay.puzzle.sailors(),
        remainder = failure.remainder,
    )
}

/// "Sailor 3" for the division with index 2, and "Morning" for the one after the last sailor.
fn turn_name(index: usize, sailors: usize, language: Language) -> Result<String> {
    if index < sailors {
        say!(language, "coconuts-sailor", number = index + 1)
    } else {
        say!(language, "coconuts-morning")
    }
}
