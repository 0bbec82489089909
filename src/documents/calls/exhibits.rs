//! Calls that put a table, a figure or a game on the page.

use super::arguments::{Arguments, integers, list};
use super::{Registry, solvers};
use crate::coconuts::halving;
use crate::diophantine::Equation;
use crate::documents::play::Game;
use crate::exhibits::{Figure, Table, coconuts, diophantine, frobenius, games, nim, surveys, sylver};
use crate::language::fractions::{Exact, Notation};
use crate::sylver::Position;
use crate::{Error, Integer, Quantity, Result};

pub fn register(registry: &mut Registry) {
    registry.table("nim_columns_table", |given| nim::columns_table(&given.nim_position()?, given.language));
    registry.table("nim_survey_table", |given| {
        Table::from_frame(&surveys::losing_positions(given.survey_size()?)?, given.language)
    });
    registry.figure("nim_heaps_figure", |given| nim::heaps_figure(&given.nim_position()?, given.language));
    registry.figure("nim_blank_figure", |given| nim::blank_figure(&given.nim_position()?, given.language));
    registry.figure("nim_fractal_figure", |given| nim::fractal_figure(given.size("total")?, given.language));
    registry.figure("nim_count_figure", |given| nim::losing_count_figure(given.size("max")?, given.language));

    registry.table("grundy_table", |given| {
        games::grundy_table(&given.game()?.grundy(given.play()?)?, given.size("max")?, given.language)
    });
    registry.figure("grundy_figure", |given| {
        let (grundy, last) = (given.game()?.grundy(given.play()?)?, given.size("max")?);
        if given.optional("x_title").is_none() {
            return games::grundy_figure(&grundy, last, given.language);
        }
        let x_title = given.text("x_title")?;
        check_plain(&x_title)?;
        games::grundy_figure_along(&x_title, &grundy, last, given.language)
    });
    registry.table("wythoff_table", |given| games::wythoff_table(given.size("max")?, given.language));
    registry.figure("wythoff_figure", |given| games::wythoff_figure(given.size("max")?, given.language));

    registry.table("frobenius_amounts_table", |given| {
        frobenius::amounts_table(&given.coins()?, given.integers("amounts")?, given.language)
    });
    registry.table("frobenius_apery_table", |given| frobenius::apery_table(&given.coins()?, given.language));
    registry.table("frobenius_survey_table", |given| {
        Table::from_frame(&surveys::frobenius_pairs(given.survey_size()?)?, given.language)
    });
    registry.figure("frobenius_grid_figure", |given| frobenius::residue_figure(&given.coins()?, given.language));
    registry.figure("frobenius_blank_figure", |given| frobenius::blank_figure(&given.coins()?, given.language));
    registry.figure("frobenius_mirror_figure", |given| frobenius::mirror_figure(&given.coins()?, given.language));
    registry.figure("frobenius_heat_figure", |given| frobenius::heat_map_figure(given.size("max")?, given.language));
    registry.function("way_to_make", |given| {
        let way = |given: &Arguments| frobenius::way_to_make(&given.coins()?, given.integer("amount")?, given.language);
        Ok(given.all_used_by(way)?.into())
    });

    registry.table("sylver_moves_table", |given| {
        sylver::moves_table(&sylver::solve(&given.sylver_position()?), given.language)
    });
    registry.table("sylver_replies_table", |given| sylver::replies_table(&solvers::replies(given)?, given.language));
    registry.table("sylver_openings_table", |given| sylver::openings_table(given.size("max")?, given.language));
    registry.figure("sylver_board_figure", |given| {
        let position = given.sylver_position()?;
        let winning = if given.flag("winning")? { sylver::solve(&position).moves } else { Vec::new() };
        sylver::board_figure(&position, &winning, given.language)
    });
    registry
        .figure("sylver_tree_figure", |given| sylver::tree_figure(&given.sylver_position()?.tree()?, given.language));
    registry.figure("sylver_blank_figure", |given| sylver::blank_figure(&given.sylver_position()?, given.language));
    registry.figure("sylver_openings_figure", |given| sylver::openings_figure(given.language));

    registry.table("coconuts_replay_table", |given| {
        coconuts::replay_table(&given.puzzle()?.replay(given.integer("heap")?)?, given.language)
    });
    registry.table("coconuts_night_table", |given| {
        coconuts::night_table(&given.puzzle()?.replay(given.integer("heap")?)?, given.language)
    });
    registry.table("coconuts_blank_table", |given| {
        coconuts::blank_table(&given.puzzle()?, given.integer("heap")?, given.language)
    });
    registry.table("coconuts_candidates_table", |given| {
        coconuts::candidates_table(&given.puzzle()?.by_blue_nuts()?.candidates, given.language)
    });
    registry
        .table("coconuts_blue_table", |given| coconuts::blue_table(&given.puzzle()?.by_blue_nuts()?, given.language));
    registry.table("coconuts_digits_table", |given| {
        coconuts::digits_table(&given.puzzle()?.by_base_digits()?, given.language)
    });
    registry.table("coconuts_survey_table", |given| {
        Table::from_frame(&surveys::coconut_heaps(given.survey_size()?)?, given.language)
    });
    registry.figure("coconuts_night_figure", |given| {
        coconuts::night_figure(&given.puzzle()?.replay(given.integer("heap")?)?, given.language)
    });
    registry.figure("coconuts_growth_figure", |given| coconuts::growth_figure(given.size("max")?, given.language));
    registry.figure("half_nut_figure", |given| {
        coconuts::halving_figure(&halving(given.integer("sailors")?, given.integer("left")?)?, given.language)
    });

    registry.table("diophantine_steps_table", |given| {
        diophantine::steps_table(&Equation::new(given.integer("a")?, given.integer("b")?, 0).solve(), given.language)
    });

    registry.table("table", own_table);
    registry.figure("graph", own_graph);

    registry.game("nim_play", |given| Game::nim(&given.nim_position()?, given.play()?, given.language));
    registry.game("frobenius_play", |given| Game::frobenius(&given.coins()?, given.language));
    registry.game("sylver_play", |given| {
        let positions = given.list("positions")?.iter().map(|named| Position::new(integers(named)?));
        Game::sylver(&positions.collect::<Result<Vec<_>>>()?, given.language)
    });
    registry.game("coconuts_play", |given| {
        let puzzle = given.puzzle()?;
        let heap = given.optional("heap").map_or_else(|| Ok(puzzle.solve().smallest), |_| given.integer("heap"))?;
        Game::coconuts(&puzzle, heap, given.language)
    });
}

fn own_table(given: &Arguments) -> Result<Table> {
    let headers: Vec<String> = given.list("headers")?.iter().map(ToString::to_string).collect();
    Integer::from(headers.len()).within(1, Table::SHOWN_ROWS, Quantity::TableColumns)?;
    let row = |row| match list(row)? {
        cells if cells.len() == headers.len() => Ok(cells.iter().map(cell_text).collect()),
        _ => Err(Error::input("error-row-length", &[("row", row), ("length", &headers.len())])),
    };
    let rows = at_most_a_table(given.list("rows")?)?.iter().map(row).collect::<Result<Vec<Vec<String>>>>()?;
    rows.iter().chain([&headers]).flatten().try_for_each(|cell| check_plain(cell))?;
    Table::of_texts(headers, rows, given.language)
}

/// A quotient is a float, which Tera prints with a point and with the noise in its last digits.
fn cell_text(cell: &tera::Value) -> String {
    let float = cell.as_f64().filter(|_| cell.is_f64());
    let Some((is_negative, exact)) = float.and_then(|float| Some((float < 0.0, Exact::of(float.abs())?))) else {
        return cell.to_string();
    };
    let sign = if exact.denominator == 1 { "-" } else { "−" };
    format!("{}{}", if is_negative && exact.numerator > 0 { sign } else { "" }, exact.written(Notation::Plain))
}

fn own_graph(given: &Arguments) -> Result<Figure> {
    let point = |point| match <[Integer; 2]>::try_from(integers(point)?) {
        Ok([x, y]) => Ok((x, y)),
        Err(_) => Err(Error::input("error-row-length", &[("row", point), ("length", &2)])),
    };
    let points = at_most_a_table(given.list("points")?)?.iter().map(point).collect::<Result<Vec<_>>>()?;
    let [x_title, y_title] = [given.text("x_title")?, given.text("y_title")?];
    check_plain(&x_title).and(check_plain(&y_title))?;
    Figure::graph(&x_title, &y_title, points, given.language)
}

fn check_plain(text: &str) -> Result<()> {
    if text.matches('$').count() > 1 { Err(Error::input("error-plain-text", &[("text", &text)])) } else { Ok(()) }
}

fn at_most_a_table<T>(rows: &[T]) -> Result<&[T]> {
    Integer::from(rows.len()).within(1, Table::MAX_ROWS, Quantity::TableRows).map(|_| rows)
}
