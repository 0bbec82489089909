//! How its results show themselves in a notebook.

use super::{DIVISION_COLUMNS, candidates_table};
use crate::exhibits::show::rows::{numbers, show, show_explanation, yes_or_no};
use crate::exhibits::table::Align::{Left, Right};
use crate::exhibits::{Explain, Explanation, Show};
use crate::language::{Language, say};
use crate::{Result, coconuts};

show_explanation!(
    coconuts::Puzzle,
    coconuts::Halving,
    coconuts::ContinuedFractions,
    coconuts::NegativeNuts,
    coconuts::BlueNuts,
    coconuts::BaseDigits
);
show!(
    coconuts::Solution,
    Explain::explain,
    [
        ("column-sailors", Right),
        ("coconuts-monkey", Right),
        ("notebook-version", Left),
        ("notebook-smallest", Right),
        ("coconuts-k", Right)
    ],
    |solution, language| {
        let puzzle = &solution.puzzle;
        let mut cells =
            numbers([&puzzle.sailors().into(), puzzle.monkey(), &solution.smallest, &solution.multiplier], language)?;
        cells.insert(
            2,
            say!(
                language,
                if puzzle.morning() == coconuts::Morning::Even { "column-williams" } else { "column-older" }
            )?,
        );
        Ok(cells)
    }
);
show!(
    coconuts::Replay,
    Explain::explain,
    [("coconuts-heap", Right), ("notebook-divisions", Right), ("notebook-solves", Left)],
    |replay, language| {
        let divisions = replay.night.iter().chain(&replay.morning).count();
        Ok(vec![language.number(&replay.start), language.number(divisions), yes_or_no(replay.is_solution(), language)?])
    }
);
show!(coconuts::Division, DIVISION_COLUMNS, |turn, language| numbers(
    [&turn.heap, &turn.monkey, &turn.share, &turn.left],
    language
));
show!(
    coconuts::Failure,
    [("coconuts-turn", Left), ("coconuts-heap", Right), ("remainder", Right)],
    |failure, language| {
        let turn = failure.sailor.map_or_else(
            || say!(language, "coconuts-morning"),
            |number| say!(language, "coconuts-sailor", number = number),
        )?;
        Ok(vec![turn, language.number(&failure.heap), language.number(&failure.remainder)])
    }
);
show!(coconuts::ForcedDigit, [("digits-digit", Right), ("digits-so-far", Right)], |forced, language| numbers(
    [&forced.digit.into(), &forced.heap_so_far],
    language
));

impl Show for coconuts::Candidate {
    fn show(&self, language: Language) -> Result<Explanation> {
        Self::show_all(std::slice::from_ref(self), language)
    }

    fn show_all(items: &[Self], language: Language) -> Result<Explanation> {
        candidates_table(items, language)?.show(language)
    }
}
