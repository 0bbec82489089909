//! What an article can call. A solver's call gives what its command prints with `--json`.

use std::ops::ControlFlow;

use super::{exhibits, game};
use crate::kit::calls::{Arguments, Registry, integers};
use crate::sylver::{Budget, Position, Replies};
use crate::{Error, Quantity, Result};

pub fn register(registry: &mut Registry) {
    registry.solver("sylver", |given| Ok(Box::new(exhibits::solve(&position(given)?))));
    registry.solver("sylver_replies", |given| Ok(Box::new(replies(given)?)));
    // It takes minutes to compute, so the output of its command is kept with the article.
    registry.value("sylver_opening_16", |_| {
        let stored = crate::embedded::REPORTS.get_file("sylver/opening-16.json").map(|file| file.contents());
        serde_json::from_slice::<serde_json::Value>(stored.unwrap_or_default()).map_err(Error::internal)
    });
    registry.value("sylver_rules_out", |given| position(given)?.rules_out(given.integer("number")?));

    registry.table("sylver_moves_table", |given| {
        exhibits::moves_table(&exhibits::solve(&position(given)?), given.language)
    });
    registry.table("sylver_replies_table", |given| exhibits::replies_table(&replies(given)?, given.language));
    registry.table("sylver_openings_table", |given| exhibits::openings_table(given.size("max")?, given.language));
    registry.figure("sylver_board_figure", |given| {
        let position = position(given)?;
        let winning = if given.flag("winning")? { exhibits::solve(&position).moves } else { Vec::new() };
        exhibits::board_figure(&position, &winning, given.language)
    });
    registry.figure("sylver_tree_figure", |given| exhibits::tree_figure(&position(given)?.tree()?, given.language));
    registry.figure("sylver_blank_figure", |given| exhibits::blank_figure(&position(given)?, given.language));
    registry.figure("sylver_openings_figure", |given| exhibits::openings_figure(given.language));
    registry.game("sylver_play", |given| {
        let positions = given.list("positions")?.iter().map(|named| Position::new(integers(named)?));
        game::new(&positions.collect::<Result<Vec<_>>>()?, given.language)
    });
}

fn position(given: &Arguments) -> Result<Position> {
    Position::new(given.integers("named")?)
}

fn replies(given: &Arguments) -> Result<Replies> {
    let last = given.integer("max")?.within(2, 50, Quantity::TableSize)?;
    position(given)?.answer_replies_on(given.workers, last, Budget::steps(20_000_000), &|_| ControlFlow::Continue(()))
}
