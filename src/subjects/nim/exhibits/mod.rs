//! Tables, figures and explanations for Nim.
//!
//! ```
//! use esep::exhibits::nim::*;
//! use esep::prelude::*;
//!
//! let lang = Language::English;
//! assert!(blank_figure(&nim::Position::from([3, 4, 5]), lang)?.description().contains("3, 4, 5"));
//! let figures = [fractal_figure(62, lang)?, losing_count_figure(31, lang)?];
//! # Ok::<(), esep::Error>(())
//! ```

mod explain;
mod figures;
mod json;
mod show;

pub use figures::{blank_figure, fractal_figure, heaps_figure, losing_count_figure};

use crate::exhibits::Table;
use crate::exhibits::table::{Align, RowStyle};
use crate::language::{Language, say};
use crate::nim::Position;
use crate::{Integer, Quantity, Result};

/// The heaps in columns of powers of two, with the nim-sum under them. Heaps must be below 2¹⁶.
///
/// ```
/// use esep::{exhibits::nim::columns_table, language::Language, nim::Position};
///
/// let table = columns_table(&Position::from([3, 9, 13]), Language::English)?;
/// assert!(table.to_string().ends_with("Nim-sum      7  ·  4  2  1"));
/// # Ok::<(), esep::Error>(())
/// ```
pub fn columns_table(position: &Position, language: Language) -> Result<Table> {
    check_heaps(position, usize::from(u16::MAX), Quantity::TableSize)?;
    let columns = position.columns();
    let labels = [(String::new(), Align::Left), (say!(language, "nim-coins")?, Align::Right)];
    let powers = columns.iter().map(|column| (language.number(&column.power), Align::Right));
    let mut table = Table::new(say!(language, "nim-columns-title")?, labels.into_iter().chain(powers));
    let cell = |power: &Integer, occurs: bool| if occurs { language.number(power) } else { "·".to_owned() };
    for (index, heap) in position.heaps().iter().enumerate() {
        let labels = [say!(language, "nim-heap", number = index + 1)?, language.number(heap)];
        table.push(
            RowStyle::Plain,
            labels.into_iter().chain(columns.iter().map(|column| cell(&column.power, column.occurs[index]))),
        );
    }
    let labels = [say!(language, "nim-sum")?, language.number(position.nim_sum())];
    table.push(RowStyle::Total, labels.into_iter().chain(columns.iter().map(|column| cell(&column.power, column.odd))));
    table.cut(language)
}

fn check_heaps(position: &Position, most: usize, quantity: Quantity) -> Result<()> {
    position.heaps().iter().try_for_each(|heap| heap.within(0, most, quantity).map(drop))
}

/// Each move from a lost position of up to 100 coins, with a reply that wins: "(0, 2, 3) → (0, 2, 2); …".
#[cfg(feature = "portable")]
pub(crate) fn replies(position: &Position, play: crate::nim::Play, language: Language) -> Result<String> {
    position.heaps().iter().cloned().sum::<crate::Integer>().within(1, 100, crate::Quantity::TableSize)?;
    let shown = |position: &Position| format!("({})", language.list(position.heaps()).replace(' ', "\u{a0}"));
    let mut lines = Vec::new();
    for (heap, size) in position.heaps().iter().enumerate() {
        for take in 1..=size.to_usize().unwrap_or_default() {
            let after = position.after(&crate::nim::Move { heap, take: take.into() })?;
            let reply = after.solve(play).moves.pop().ok_or_else(|| crate::Error::input("nim-not-lost", &[]))?;
            lines.push(format!("{}\u{a0}→\u{a0}{}", shown(&after), shown(&after.after(&reply)?)));
        }
    }
    Ok(lines.join("; "))
}
