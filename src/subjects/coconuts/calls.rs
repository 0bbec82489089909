//! What an article can call. A solver's call gives what its command prints with `--json`.

use super::{exhibits, game};
use crate::Result;
use crate::coconuts::{Morning, Puzzle, halving};
use crate::kit::calls::{Arguments, Registry};

pub fn register(registry: &mut Registry) {
    registry.solver("coconuts", |given| Ok(Box::new(puzzle(given)?.solve())));
    registry.solver("coconuts_replay", |given| Ok(Box::new(puzzle(given)?.replay(given.integer("heap")?)?)));
    registry.solver("coconuts_by_fractions", |given| Ok(Box::new(puzzle(given)?.by_continued_fractions()?)));
    registry.solver("coconuts_by_negative", |given| Ok(Box::new(puzzle(given)?.by_negative_nuts()?)));
    registry.solver("coconuts_by_blue", |given| Ok(Box::new(puzzle(given)?.by_blue_nuts()?)));
    registry.solver("coconuts_by_base", |given| Ok(Box::new(puzzle(given)?.by_base_digits()?)));
    registry.solver("half_nut", |given| Ok(Box::new(halving(given.integer("sailors")?, given.integer("left")?)?)));

    registry.table("coconuts_replay_table", |given| {
        exhibits::replay_table(&puzzle(given)?.replay(given.integer("heap")?)?, given.language)
    });
    registry.table("coconuts_night_table", |given| {
        exhibits::night_table(&puzzle(given)?.replay(given.integer("heap")?)?, given.language)
    });
    registry.table("coconuts_blank_table", |given| {
        exhibits::blank_table(&puzzle(given)?, given.integer("heap")?, given.language)
    });
    registry.table("coconuts_candidates_table", |given| {
        exhibits::candidates_table(&puzzle(given)?.by_blue_nuts()?.candidates, given.language)
    });
    registry
        .table("coconuts_blue_table", |given| exhibits::blue_table(&puzzle(given)?.by_blue_nuts()?, given.language));
    registry.table("coconuts_digits_table", |given| {
        exhibits::digits_table(&puzzle(given)?.by_base_digits()?, given.language)
    });
    registry.figure("coconuts_night_figure", |given| {
        exhibits::night_figure(&puzzle(given)?.replay(given.integer("heap")?)?, given.language)
    });
    registry.figure("coconuts_growth_figure", |given| exhibits::growth_figure(given.size("max")?, given.language));
    registry.figure("half_nut_figure", |given| {
        exhibits::halving_figure(&halving(given.integer("sailors")?, given.integer("left")?)?, given.language)
    });
    registry.game("coconuts_play", |given| {
        let puzzle = puzzle(given)?;
        let heap = given.optional("heap").map_or_else(|| Ok(puzzle.solve().smallest), |_| given.integer("heap"))?;
        game::new(&puzzle, heap, given.language)
    });
}

fn puzzle(given: &Arguments) -> Result<Puzzle> {
    let morning = given.choice("morning", Morning::Even, &[("even", Morning::Even), ("monkey", Morning::Monkey)])?;
    let puzzle = Puzzle::new(given.integer_or("sailors", 5)?, given.integer_or("monkey", 1)?, morning)?;
    Ok(if given.flag("allow_empty")? { puzzle.allowing_empty_shares() } else { puzzle })
}
