//! The game in a page: what `play-frobenius.js` is given.

use serde::Serialize;

use super::exhibits::{apery_table, residue_figure};
use crate::exhibits::{Exhibit, Game};
use crate::frobenius::Coins;
use crate::language::Language;
use crate::{Quantity, Result};

/// The grid of amounts is drawn for any coins up to this.
const MAX_COIN: usize = 101;
/// The reader is told the answer for coins up to this, whose sums a script still counts exactly.
const MAX_TYPED_COIN: usize = 2_000_000;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Setup {
    coins: Vec<usize>,
    max_coin: usize,
    max_typed_coin: usize,
}

pub fn new(coins: &Coins, language: Language) -> Result<Game> {
    let values = coins.values().iter().map(|coin| coin.within(1, MAX_COIN, Quantity::Coin)).collect::<Result<_>>()?;
    let setup = Setup { coins: values, max_coin: MAX_COIN, max_typed_coin: MAX_TYPED_COIN };
    let still = Exhibit::figure_or(residue_figure(coins, language), || apery_table(coins, language))?;
    Ok(Game::new("frobenius", &["fields", "sums"], &setup, still))
}
