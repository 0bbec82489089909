//! Tables, figures and explanations for the coin problem.
//!
//! ```
//! use esep::exhibits::frobenius::*;
//! use esep::prelude::*;
//!
//! let lang = Language::English;
//! let coins = Coins::new([4, 5])?;
//! assert!(amounts_table(&coins, 8..=12, lang)?.to_string().contains("4 + 5"));
//! let least = apery_table(&coins, lang)?;
//! println!("{}\n{least}", least.title());
//!
//! assert!(mirror_figure(&coins, lang)?.description().contains("11"));
//! let figures = [residue_figure(&coins, lang)?, blank_figure(&coins, lang)?, heat_map_figure(10, lang)?];
//! # Ok::<(), esep::Error>(())
//! ```

mod explain;
mod figures;
mod json;
mod show;

pub use figures::{blank_figure, columns_figure, heat_map_figure, mirror_figure, residue_figure};

use crate::exhibits::Table;
use crate::exhibits::notation::sum_of_coins;
use crate::exhibits::table::{Align, RowStyle};
use crate::frobenius::Coins;
use crate::language::{Language, say};
use crate::{Integer, Quantity, Result};

/// A way to make the amount as a formula, such as 4 · 6 + 20; `None` if there is no way.
///
/// ```
/// use esep::{exhibits::frobenius::way_to_make, frobenius::Coins, language::Language};
///
/// assert_eq!(way_to_make(&Coins::new([4, 5])?, 9, Language::English)?.unwrap(), "4 + 5");
/// # Ok::<(), esep::Error>(())
/// ```
pub fn way_to_make(coins: &Coins, amount: impl Into<Integer>, language: Language) -> Result<Option<String>> {
    Ok(coins.pay(amount)?.counts.map(|counts| sum_of_coins(&counts, coins.values(), language)))
}

/// Each of at most 1000 amounts with a way to make it. Those that cannot be made are marked.
pub fn amounts_table(
    coins: &Coins,
    amounts: impl IntoIterator<Item = impl Into<Integer>>,
    language: Language,
) -> Result<Table> {
    let columns = [("frobenius-amount", Align::Right), ("frobenius-way", Align::Left)];
    let mut table = Table::headed("frobenius-amounts-title", &columns, language)?;
    for (index, amount) in amounts.into_iter().map(Into::into).enumerate() {
        Integer::from(index + 1).within(0, Table::MAX_ROWS, Quantity::TableSize)?;
        let way = way_to_make(coins, &amount, language)?;
        let style = RowStyle::marked_if(way.is_none());
        table.push(style, [language.number(amount), way.map_or_else(|| say!(language, "frobenius-no-way"), Ok)?]);
    }
    Ok(table)
}

/// The least amount for each remainder modulo the smallest coin, with the largest marked. At most 30 remainders.
pub fn apery_table(coins: &Coins, language: Language) -> Result<Table> {
    let (smallest, largest) = (coins.smallest(), coins.largest_missing_multiple() + coins.smallest());
    (&smallest / coins.gcd()).within(1, Table::SHOWN_ROWS, Quantity::TableSize)?;
    let columns = [("remainder", Align::Right), ("frobenius-least", Align::Right), ("frobenius-way", Align::Left)];
    let mut table = Table::headed("frobenius-apery-title", &columns, language)?;
    for least in coins.apery() {
        let way = if least == 0 { "—".to_owned() } else { way_to_make(coins, &least, language)?.unwrap_or_default() };
        table.push(
            RowStyle::marked_if(least == largest),
            [language.number(&least % &smallest), language.number(least), way],
        );
    }
    Ok(table)
}

/// `None` also where finding them would take a pass over a long table.
fn quick_pseudo_frobenius(coins: &Coins) -> Option<Vec<Integer>> {
    (coins.minimal_generators().len() <= 3 || coins.smallest() <= 10_000).then(|| coins.pseudo_frobenius())?
}
