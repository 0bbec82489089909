//! How its results show themselves in a notebook.

use super::columns_table;
use crate::exhibits::Explain;
use crate::exhibits::explanation::{Block, if_it_fits};
use crate::exhibits::show::rows::{outcome, show, yes_or_no};
use crate::exhibits::table::Align::{Left, Right};
use crate::language::say;
use crate::{Integer, nim};

show!(
    nim::Position,
    |position, language| match if_it_fits(columns_table(position, language))? {
        Some(table) => Ok(Block::Table(table).into()),
        None => Self::show_all(std::slice::from_ref(position), language),
    },
    [("notebook-position", Left), ("nim-sum", Right)],
    |position, language| Ok(vec![language.list(position.heaps()), language.number(position.nim_sum())])
);
show!(
    nim::Solution,
    Explain::explain,
    [("notebook-position", Left), ("nim-sum", Right), ("notebook-mover", Left), ("notebook-move-count", Right)],
    |solution, language| {
        let (heaps, moves) = (language.list(solution.position.heaps()), language.number(solution.moves.len()));
        Ok(vec![heaps, language.number(&solution.nim_sum), outcome(solution.outcome, language)?, moves])
    }
);
show!(nim::Move, [("notebook-from", Left), ("notebook-take", Right)], |chosen, language| {
    Ok(vec![say!(language, "nim-heap", number = Integer::from(chosen.heap) + 1)?, language.number(&chosen.take)])
});
show!(
    nim::Column,
    [("notebook-power", Right), ("notebook-occurs", Right), ("notebook-odd", Left)],
    |column, language| {
        let times = column.occurs.iter().filter(|&&occurs| occurs).count();
        Ok(vec![language.number(&column.power), language.number(times), yes_or_no(column.odd, language)?])
    }
);
