use plotters::prelude::Color;
use plotters::style::text_anchor::HPos;

use crate::exhibits::Figure;
use crate::exhibits::canvas::{BLUE, Canvas, INK, Look, MUTED, PAPER, RULE, WIDTH, font};
use crate::frobenius::Coins;
use crate::language::{Language, say};
use crate::{Error, Integer, Quantity, Result};

/// The amounts from 0 up, in a column for each remainder modulo the smallest coin, with the gaps dark.
///
/// The smallest coin is at most 12, and the grid has at most 20 rows.
pub fn residue_figure(coins: &Coins, language: Language) -> Result<Figure> {
    const TOP: i32 = 44;
    const ROW: i32 = 30;
    let columns = coins.smallest().within(1, 12, Quantity::FigureSize)? as i32;
    let rows = (coins.largest_missing_multiple() / columns + 3).within(1, 20, Quantity::FigureSize)? as i32;
    let pitch = ((WIDTH - 4) / columns).min(56);
    let left = (WIDTH - columns * pitch) / 2;
    let description = say!(language, "frobenius-grid-description", coins = language.list(coins.values()))?;

    Canvas::draw(description, TOP + rows * ROW + 10 + 3 * Canvas::LEGEND_LINE, |canvas| {
        let title = say!(language, "frobenius-grid-title", smallest = coins.smallest())?;
        canvas.text(&title, (WIDTH / 2, 10), &font(13, MUTED, HPos::Center))?;
        for column in 0..columns {
            canvas.text(
                &language.number(column),
                (left + column * pitch + pitch / 2, 32),
                &font(13, MUTED, HPos::Center),
            )?;
        }
        for amount in 0..rows * columns {
            let look = match (coins.can_make(amount), coins.can_make(amount - columns)) {
                (false, _) => Look::Solid,
                (true, false) => Look::Ringed,
                (true, true) => Look::Quiet,
            };
            let corner = (left + amount % columns * pitch + 2, TOP + amount / columns * ROW + 2);
            canvas.cell(corner, (pitch - 4, ROW - 4), look, &language.number(amount))?;
        }
        let legend = [
            (Look::Solid, say!(language, "frobenius-cannot")?),
            (Look::Ringed, say!(language, "frobenius-first-in-column")?),
            (Look::Quiet, say!(language, "frobenius-can")?),
        ];
        canvas.legend((left.min(70) + 2, TOP + rows * ROW + 8), &legend)
    })
}

/// A grid to colour: a row for each remainder modulo the smallest coin, and as many columns as the largest coin is worth.
///
/// The smallest coin is at most 12, and the largest at most 24.
pub fn blank_figure(coins: &Coins, language: Language) -> Result<Figure> {
    const ROW: i32 = 26;
    let rows = coins.smallest().within(1, 12, Quantity::FigureSize)? as i32;
    let columns = coins.values().iter().max().unwrap_or(&Integer::ONE).within(1, 24, Quantity::FigureSize)? as i32;
    let pitch = ((WIDTH - 2) / columns).clamp(28, 40);
    let width = WIDTH.max(columns * pitch + 2);
    let description = say!(language, "frobenius-blank-description", smallest = coins.smallest())?;

    Canvas::draw_sized(description, (width.unsigned_abs(), (rows * ROW + 2).unsigned_abs()), |canvas| {
        (0..rows * columns).try_for_each(|amount| {
            let corner = ((width - columns * pitch) / 2 + amount / rows * pitch, 1 + amount % rows * ROW);
            canvas.cell(corner, (pitch, ROW), Look::Open, &language.number(amount))
        })
    })
}

/// The grid of [`residue_figure`], to be coloured. It ends with the row in which every column has been made.
pub fn columns_figure(coins: &Coins, language: Language) -> Result<Figure> {
    const ROW: i32 = 23;
    let columns = coins.smallest().within(1, 12, Quantity::FigureSize)? as i32;
    let rows = (coins.largest_missing_multiple() / columns + 2).within(1, 20, Quantity::FigureSize)? as i32;
    let pitch = ((WIDTH - 2) / columns).min(44);
    let description = say!(language, "frobenius-columns-description", smallest = coins.smallest())?;

    Canvas::draw(description, rows * ROW + 2, |canvas| {
        (0..rows * columns).try_for_each(|amount| {
            let corner = ((WIDTH - columns * pitch) / 2 + amount % columns * pitch, 1 + amount / columns * ROW);
            canvas.cell(corner, (pitch, ROW), Look::Open, &language.number(amount))
        })
    })
}

/// Each amount over the one that completes it to the Frobenius number, which is from 1 to 119.
pub fn mirror_figure(coins: &Coins, language: Language) -> Result<Figure> {
    const BAND: i32 = 86;
    let infinite = || Error::input("error-no-frobenius", &[("gcd", coins.gcd())]);
    let largest = coins.frobenius().ok_or_else(infinite)?.within(1, 119, Quantity::FigureSize)? as i32;
    let pairs = largest / 2 + 1;
    let bands = (pairs + 9) / 10;
    let per_band = (pairs + bands - 1) / bands;
    let pitch = ((WIDTH - 4) / per_band).min(52);
    let left = (WIDTH - per_band * pitch) / 2;
    let description = say!(language, "frobenius-mirror-description", largest = Integer::from(largest))?;

    Canvas::draw(description, bands * BAND + 2 * Canvas::LEGEND_LINE, |canvas| {
        for pair in 0..pairs {
            let (x, y) = (left + pair % per_band * pitch, pair / per_band * BAND + 2);
            canvas.line([(x + pitch / 2, y + 28), (x + pitch / 2, y + 42)], MUTED.into())?;
            for (amount, top) in [(pair, y), (largest - pair, y + 42)] {
                let look = if coins.can_make(amount) { Look::Quiet } else { Look::Solid };
                canvas.cell((x + 2, top), (pitch - 4, 28), look, &language.number(amount))?;
            }
        }
        let legend =
            [(Look::Solid, say!(language, "frobenius-cannot")?), (Look::Quiet, say!(language, "frobenius-can")?)];
        canvas.legend((left.min(70) + 2, bands * BAND - 2), &legend)
    })
}

/// The Frobenius number of each pair of coins from 2 to `max`, darker where it is larger. `max` is from 3 to 12.
pub fn heat_map_figure(max: usize, language: Language) -> Result<Figure> {
    /// The middle shades are left out: no text is legible on them.
    const SHADES: [f64; 5] = [0.10, 0.24, 0.42, 0.80, 1.0];
    const MARGIN: i32 = 28;
    let max = Integer::from(max).within(3, 12, Quantity::FigureSize)? as i32;
    let pitch = ((WIDTH - MARGIN) / (max - 1)).min(44);
    let left = (WIDTH + MARGIN - (max - 1) * pitch) / 2;
    let bottom = MARGIN + (max - 1) * pitch;
    let darkest = Coins::new([max - 1, max])?.largest_missing_multiple() + 1;

    Canvas::draw(say!(language, "frobenius-heat-description")?, bottom + 30, |canvas| {
        let axis = font(13, MUTED, HPos::Center);
        for a in 2..=max {
            let offset = (a - 2) * pitch;
            canvas.text(&language.number(a), (left + offset + pitch / 2, MARGIN / 2), &axis)?;
            canvas.text(&language.number(a), (left - MARGIN / 2, MARGIN + offset + pitch / 2), &axis)?;
            for b in 2..=max {
                let (x, y) = (left + (b - 2) * pitch, MARGIN + offset);
                let centre = (x + pitch / 2, y + pitch / 2);
                let Some(largest) = Coins::new([a, b])?.frobenius() else {
                    canvas.circle(centre, 2, RULE.filled())?;
                    continue;
                };
                let shade = SHADES[(&largest * SHADES.len() / &darkest).to_usize().unwrap_or_default()];
                canvas.rectangle((x + 1, y + 1), (pitch - 2, pitch - 2), BLUE.mix(shade).filled())?;
                let text = font(13, if shade > 0.5 { PAPER } else { INK }, HPos::Center);
                canvas.text(&language.number(largest), (centre.0, centre.1 + 1), &text)?;
            }
        }
        canvas.circle((left + 8, bottom + 17), 2, RULE.filled())?;
        canvas.text(&say!(language, "frobenius-heat-none")?, (left + 20, bottom + 17), &font(13, INK, HPos::Left))
    })
}
