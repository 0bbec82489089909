//! Perfect play from a small position, whatever the players do.

use rustc_hash::FxHashMap;

use super::Position;
use crate::Result;

/// The legal moves, with bit n for the move n. The largest is less than twice their number, so 40 of them fit.
type Moves = u128;
const MAX_MOVES: usize = 40;

impl Position {
    /// Every lost position that a game from this one can reach. A move wins exactly when it leaves one of them.
    pub(crate) fn lost_positions(&self) -> Result<Vec<Moves>> {
        self.move_count(MAX_MOVES)?;
        let moves = self.legal_moves().filter_map(|number| number.to_usize()).map(|number| 1 << number).sum();
        let mut known = FxHashMap::default();
        is_lost(moves, &mut known);
        Ok(known.into_iter().filter(|&(_, is_lost)| is_lost).map(|(moves, _)| moves).collect())
    }
}

fn is_lost(moves: Moves, known: &mut FxHashMap<Moves, bool>) -> bool {
    if let Some(&is_lost) = known.get(&moves) {
        return is_lost;
    }
    let legal = (2..Moves::BITS).filter(|number| moves >> number & 1 == 1);
    // The search goes on past a winning move, since a player may miss it.
    let is_lost = legal.filter(|&number| is_lost(after(moves, number), known)).count() == 0;
    known.insert(moves, is_lost);
    is_lost
}

fn after(moves: Moves, number: u32) -> Moves {
    !(number..Moves::BITS).step_by(number as usize).fold(!moves, |sums, multiple| sums | !moves << multiple)
}
