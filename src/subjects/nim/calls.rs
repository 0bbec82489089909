//! What an article can call. A solver's call gives what its command prints with `--json`.

use super::{exhibits, game};
use crate::Result;
use crate::kit::calls::{Arguments, Registry, integer};
use crate::nim::{self, Position};
use crate::subjects::games::calls::play;

pub fn register(registry: &mut Registry) {
    registry.solver("nim", |given| Ok(Box::new(position(given)?.solve(play(given)?))));
    registry.value("nim_losing_count", |given| nim::count_losing(given.size("heaps")?, given.integer("max")?));
    registry.value("nim_losing_with_total", |given| {
        nim::count_losing_with_total(given.size("heaps")?, given.integer("total")?)
    });

    registry.table("nim_columns_table", |given| exhibits::columns_table(&position(given)?, given.language));
    registry.figure("nim_heaps_figure", |given| exhibits::heaps_figure(&position(given)?, given.language));
    registry.figure("nim_blank_figure", |given| exhibits::blank_figure(&position(given)?, given.language));
    registry.figure("nim_fractal_figure", |given| exhibits::fractal_figure(given.size("total")?, given.language));
    registry.figure("nim_count_figure", |given| exhibits::losing_count_figure(given.size("max")?, given.language));
    registry.game("nim_play", |given| game::new(&position(given)?, play(given)?, given.language));

    registry.function("nim_replies", |given| {
        Ok(given.all_used_by(|given| exhibits::replies(&position(given)?, play(given)?, given.language))?.into())
    });

    registry.filter("powers", |value, given| {
        let columns = Position::new([integer(value)?])?.columns();
        let powers: Vec<String> =
            columns.iter().filter(|column| column.odd).map(|column| given.language.number(&column.power)).collect();
        Ok(if powers.is_empty() { given.language.number(0) } else { powers.join("\u{a0}+\u{a0}") })
    });
}

fn position(given: &Arguments) -> Result<Position> {
    Position::new(given.integers("heaps")?)
}
