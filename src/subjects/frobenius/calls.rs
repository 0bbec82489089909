//! What an article can call. A solver's call gives what its command prints with `--json`.

use super::{exhibits, game};
use crate::exhibits::Table;
use crate::frobenius::Coins;
use crate::kit::calls::{Arguments, Registry};
use crate::{Quantity, Result};

pub fn register(registry: &mut Registry) {
    registry.solver("frobenius", |given| match given.optional("amount") {
        Some(_) => Ok(Box::new(coins(given)?.pay(given.integer("amount")?)?)),
        None => Ok(Box::new(coins(given)?)),
    });
    registry.value("frobenius_ways", |given| {
        let payment = coins(given)?.pay(given.integer("amount")?)?;
        let count = payment.way_count().unwrap_or_else(|| (Table::MAX_ROWS + 1).into());
        count.within(0, Table::MAX_ROWS, Quantity::TableSize)?;
        Ok(payment.ways()?.collect::<Vec<_>>())
    });

    registry.table("frobenius_amounts_table", |given| {
        exhibits::amounts_table(&coins(given)?, given.integers("amounts")?, given.language)
    });
    registry.table("frobenius_apery_table", |given| exhibits::apery_table(&coins(given)?, given.language));
    registry.figure("frobenius_grid_figure", |given| exhibits::residue_figure(&coins(given)?, given.language));
    registry.figure("frobenius_blank_figure", |given| exhibits::blank_figure(&coins(given)?, given.language));
    registry.figure("frobenius_columns_figure", |given| exhibits::columns_figure(&coins(given)?, given.language));
    registry.figure("frobenius_mirror_figure", |given| exhibits::mirror_figure(&coins(given)?, given.language));
    registry.figure("frobenius_heat_figure", |given| exhibits::heat_map_figure(given.size("max")?, given.language));
    registry.function("way_to_make", |given| {
        let way = |given: &Arguments| exhibits::way_to_make(&coins(given)?, given.integer("amount")?, given.language);
        Ok(given.all_used_by(way)?.into())
    });
    registry.game("frobenius_play", |given| game::new(&coins(given)?, given.language));
}

fn coins(given: &Arguments) -> Result<Coins> {
    Coins::new(given.integers("coins")?)
}
