//! The game in a page: what `play-nim.js` is given.

use serde::Serialize;

use super::exhibits::{blank_figure, columns_table};
use crate::exhibits::{Exhibit, Game};
use crate::language::Language;
use crate::nim::{Play, Position};
use crate::{Integer, Quantity, Result};

const MAX_HEAPS: usize = 12;
const MAX_HEAP: usize = 65_535;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Setup {
    heaps: Vec<usize>,
    misere: bool,
    max_heaps: usize,
    max_heap: usize,
}

pub fn new(position: &Position, play: Play, language: Language) -> Result<Game> {
    Integer::from(position.heaps().len()).within(1, MAX_HEAPS, Quantity::HeapCount)?;
    let heaps = position.heaps().iter().map(|heap| heap.within(1, MAX_HEAP, Quantity::Heap)).collect::<Result<_>>()?;
    let setup = Setup { heaps, misere: play == Play::Misere, max_heaps: MAX_HEAPS, max_heap: MAX_HEAP };
    let still = Exhibit::figure_or(blank_figure(position, language), || columns_table(position, language))?;
    Ok(Game::new("nim", &["fields", "turns"], &setup, still))
}
