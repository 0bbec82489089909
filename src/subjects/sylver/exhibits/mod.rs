//! Tables, figures and explanations for Sylver coinage.
//!
//! ```
//! use std::ops::ControlFlow;
//! use esep::exhibits::sylver::*;
//! use esep::prelude::*;
//!
//! let lang = Language::English;
//! let position = sylver::Position::new([4, 5])?;
//! let board = board_figure(&position, &position.solve(Budget::default()).moves, lang)?;
//! let figures = [board, blank_figure(&position, lang)?, tree_figure(&position.tree()?, lang)?, openings_figure(lang)?];
//!
//! assert!(openings_table(5, lang)?.to_string().contains("wins"));
//! let replies = sylver::Position::new([16])?.answer_replies(6, Budget::default(), &|_| ControlFlow::Continue(()))?;
//! println!("{}", replies_table(&replies, lang)?);
//! # Ok::<(), esep::Error>(())
//! ```

mod explain;
mod figures;
mod json;
mod show;

pub use figures::{blank_figure, board_figure, openings_figure, tree_figure};

use crate::exhibits::Table;
use crate::exhibits::notation::list_start;
use crate::exhibits::table::{Align, RowStyle};
use crate::language::{Language, say};
use crate::sylver::{Basis, Budget, Position, Replies, Verdict};
use crate::{Integer, Outcome, Quantity, Result};

/// Exhibits limit a search by its steps, so that they come out the same on every run.
pub(super) fn solve(position: &Position) -> Verdict {
    // With a higher gcd there is no end to the moves, and a search that finds nothing uses all that it is given.
    position.solve(Budget::steps(if *position.coins().gcd() <= 3 { 500_000_000 } else { 100_000 }))
}

/// Each legal move of a finite position and what it rules out, with the winning moves marked. At most 30 moves.
///
/// ```
/// use esep::{exhibits::sylver::moves_table, language::Language, sylver::{Budget, Position}};
///
/// let verdict = Position::new([4, 5])?.solve(Budget::default());
/// assert!(moves_table(&verdict, Language::English)?.to_string().contains("3  6, 7, 11"));
/// # Ok::<(), esep::Error>(())
/// ```
pub fn moves_table(verdict: &Verdict, language: Language) -> Result<Table> {
    const SHOWN_NUMBERS: usize = 8;
    let position = &verdict.position;
    position.move_count(Table::SHOWN_ROWS)?;
    let columns = [("sylver-move", Align::Right), ("sylver-rules-out", Align::Left), ("sylver-result", Align::Left)];
    let mut table = Table::headed("sylver-moves-title", &columns, language)?;
    for number in position.legal_moves() {
        let ruled_out = position.rules_out(&number)?;
        let ruled_out = if ruled_out.is_empty() {
            "—".to_owned()
        } else {
            list_start(ruled_out.into_iter(), SHOWN_NUMBERS, language)
        };
        let wins = verdict.moves.contains(&number);
        let result = if wins {
            say!(language, "sylver-wins")?
        } else if number == 1 {
            say!(language, "sylver-loses-at-once")?
        } else if !verdict.complete {
            say!(language, "sylver-unknown")?
        } else {
            match solve(&position.after(&number)?).moves.first() {
                Some(reply) => say!(language, "sylver-loses-to", reply = reply)?,
                None => say!(language, "sylver-loses")?,
            }
        };
        table.push(RowStyle::marked_if(wins), [language.number(number), ruled_out, result]);
    }
    Ok(table)
}

/// The openings from 2 to `max`, at most 1000: whether each wins, the known replies, and what that rests on.
pub fn openings_table(max: usize, language: Language) -> Result<Table> {
    let max = Integer::from(max).within(2, Table::MAX_ROWS, Quantity::TableSize)?;
    let mut table = Table::headed("sylver-openings-title", &ANSWER_COLUMNS, language)?;
    for opening in 2..=max {
        add_answer(&mut table, &opening.into(), &solve(&Position::new([opening])?), language)?;
    }
    Ok(table)
}

/// Each move with the answer that beats it, and what that rests on.
pub fn replies_table(replies: &Replies, language: Language) -> Result<Table> {
    let mut table = Table::headed("sylver-moves-title", &ANSWER_COLUMNS, language)?;
    replies.verdicts.iter().try_for_each(|(number, verdict)| add_answer(&mut table, number, verdict, language))?;
    Ok(table)
}

const ANSWER_COLUMNS: [(&str, Align); 4] = [
    ("sylver-move", Align::Right),
    ("sylver-result", Align::Left),
    ("sylver-reply", Align::Left),
    ("sylver-basis", Align::Left),
];

/// The verdict is on the position after the move, so it is the opponent's.
fn add_answer(table: &mut Table, number: &Integer, verdict: &Verdict, language: Language) -> Result<()> {
    let result = match verdict.outcome {
        Outcome::Win => "sylver-loses",
        Outcome::Loss => "sylver-wins",
        Outcome::Unknown => "sylver-unknown",
    };
    // The row names one source, so it has either the computed answers or the cited ones.
    let shown =
        verdict.moves.iter().filter(|&answer| verdict.basis.is_computed() != verdict.cited_moves.contains(answer));
    let answers = if verdict.moves.is_empty() { "—".to_owned() } else { language.list(shown) };
    let cells = [language.number(number), say!(language, result)?, answers, basis_name(verdict.basis, language)?];
    table.push(RowStyle::marked_if(verdict.outcome == Outcome::Unknown), cells);
    Ok(())
}

fn basis_name(basis: Basis, language: Language) -> Result<String> {
    match basis {
        Basis::Rules | Basis::Search | Basis::QuietEnd | Basis::Period => say!(language, "sylver-source-search"),
        Basis::Ender | Basis::Hutchings => say!(language, "sylver-source-theorem"),
        Basis::WinningWays => say!(language, "sylver-source-book"),
        Basis::None => Ok("—".to_owned()),
    }
}
