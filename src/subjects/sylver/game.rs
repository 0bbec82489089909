//! The game in a page: what `play-sylver.js` is given.

use serde::Serialize;

use super::exhibits::board_figure;
use crate::exhibits::{Exhibit, Game};
use crate::language::Language;
use crate::sylver::Position;
use crate::{Error, Integer, Quantity, Result};

const MAX_NAMED: usize = 100;
const MAX_POSITIONS: usize = 20;

#[derive(Serialize)]
struct Setup {
    positions: Vec<Vec<usize>>,
    /// Each lost position is its legal moves as a hexadecimal number, in which bit n stands for the move n.
    lost: String,
}

pub fn new(positions: &[Position], language: Language) -> Result<Game> {
    Integer::from(positions.len()).within(1, MAX_POSITIONS, Quantity::Positions)?;
    let mut lost = std::collections::BTreeSet::new();
    let mut starts = Vec::new();
    for position in positions {
        if !position.is_legal(1) {
            return Err(Error::input("error-game-over", &[]));
        }
        let named = position.named().iter().map(|number| number.within(1, MAX_NAMED, Quantity::NamedNumber));
        starts.push(named.collect::<Result<Vec<_>>>()?);
        lost.extend(position.lost_positions()?);
    }
    let lost: Vec<String> = lost.iter().map(|moves| format!("{moves:x}")).collect();
    let still = Exhibit::Figure(board_figure(&positions[0], &[], language)?);
    Ok(Game::new("sylver", &["sums", "turns"], &Setup { positions: starts, lost: lost.join(" ") }, still))
}
