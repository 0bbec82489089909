//! How its results show themselves in a notebook.

use crate::exhibits::Explain;
use crate::exhibits::show::rows::{numbers, outcome, show, show_explanation};
use crate::exhibits::table::Align::{self, Left, Right};
use crate::{games, wythoff};

const GAME_COLUMNS: [(&str, Align); 3] =
    [("notebook-position", Left), ("notebook-mover", Left), ("notebook-move-count", Right)];
show!(games::Solution, Explain::explain, GAME_COLUMNS, |solution, language| {
    Ok(vec![
        language.list(&solution.heaps),
        outcome(solution.outcome, language)?,
        language.number(solution.move_count()),
    ])
});
show!(wythoff::Solution, Explain::explain, GAME_COLUMNS, |solution, language| {
    Ok(vec![
        language.list(&solution.heaps),
        outcome(solution.outcome, language)?,
        language.number(solution.moves.len()),
    ])
});
show_explanation!(games::Game, games::Grundy);
show!(games::Period, [("games-preperiod", Right), ("games-period-length", Right)], |period, language| {
    numbers([&period.preperiod.into(), &period.length.into()], language)
});
