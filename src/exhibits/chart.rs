//! Line charts with axes.

use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use super::Figure;
use super::canvas::{BLUE, Canvas, INK, MUTED, PAPER, RED, RULE, WIDTH, font};
use crate::language::Language;
use crate::{Error, Integer, Result};

pub struct Chart<'a> {
    pub description: String,
    pub x_title: String,
    pub y_title: String,
    pub y_label: &'a dyn Fn(i64) -> String,
    /// At most two: the first has filled points, the second hollow ones. Only two need names.
    pub series: Vec<(String, Vec<(i64, f64)>)>,
}

impl Chart<'_> {
    pub fn draw(self) -> Result<Figure> {
        const PLOT_HEIGHT: i32 = 270;
        let points = || self.series.iter().flat_map(|(_, points)| points);
        let x_least = points().map(|&(x, _)| x).min().unwrap_or(0);
        let x_most = points().map(|&(x, _)| x).max().unwrap_or(0);
        let y_most = points().map(|&(_, y)| y).fold(1.0, f64::max);
        let y_least = points().map(|&(_, y)| y).fold(0.0, f64::min);
        let label_width = [y_least, y_most]
            .map(|y| 20 + 8 * (self.y_label)(y as i64).chars().count() as i32)
            .into_iter()
            .fold(0, i32::max);
        let legend_lines = if self.series.len() > 1 { self.series.len() as i32 } else { 0 };
        let height = PLOT_HEIGHT + legend_lines * Canvas::LEGEND_LINE;

        Canvas::draw(self.description.clone(), height, |canvas| {
            let mut chart = ChartBuilder::on(&canvas.area)
                .margin_top(28)
                .margin_right(12)
                .margin_bottom(height - PLOT_HEIGHT + 22)
                .x_label_area_size(24)
                .y_label_area_size(label_width)
                .build_cartesian_2d(x_least..x_most.max(x_least + 1), y_least..y_most * 1.04)
                .map_err(Error::internal)?;
            let whole_label = |y: &f64| if y.fract() == 0.0 { (self.y_label)(*y as i64) } else { String::new() };
            let mut mesh = chart.configure_mesh();
            mesh.light_line_style(TRANSPARENT)
                .bold_line_style(RULE)
                .axis_style(MUTED)
                .disable_x_mesh()
                .x_labels(if x_most.max(-x_least) < 1000 { 10 } else { 4 })
                .y_labels(((y_most - y_least) as usize).saturating_add(1).min(8));
            mesh.label_style(font(13, INK, HPos::Center))
                .y_label_formatter(&whole_label)
                .draw()
                .map_err(Error::internal)?;
            canvas.text(&self.y_title, (2, 10), &font(13, MUTED, HPos::Left))?;
            canvas.text(&self.x_title, (WIDTH - 8, PLOT_HEIGHT - 12), &font(13, MUTED, HPos::Right))?;

            for (line, ((name, points), (colour, fill))) in
                (0..).zip(self.series.iter().zip([(BLUE, BLUE), (RED, PAPER)]))
            {
                let radius = if points.len() > 40 { 2 } else { 3 };
                let mark = |at| {
                    canvas.circle(at, radius, fill.filled()).and(canvas.circle(at, radius, colour.stroke_width(1)))
                };
                chart.draw_series(LineSeries::new(points.iter().copied(), colour)).map_err(Error::internal)?;
                points.iter().try_for_each(|point| mark(chart.backend_coord(point)))?;
                if legend_lines > 0 {
                    let y = PLOT_HEIGHT + 8 + line * Canvas::LEGEND_LINE;
                    canvas.line([(52, y), (76, y)], colour.into())?;
                    mark((64, y))?;
                    canvas.text(name, (84, y), &font(13, INK, HPos::Left))?;
                }
            }
            Ok(())
        })
    }
}

impl Figure {
    /// Points joined by a line, with a title on each axis. Coordinates are at most 10⁹ in size.
    ///
    /// ```
    /// use esep::{exhibits::Figure, language::Language};
    ///
    /// let figure = Figure::graph("n", "n²", (1..=10).map(|n| (n, n * n)), Language::English)?;
    /// assert!(figure.svg().contains("n²"));
    /// # Ok::<(), esep::Error>(())
    /// ```
    pub fn graph(
        x_title: &str,
        y_title: &str,
        points: impl IntoIterator<Item = (impl Into<Integer>, impl Into<Integer>)>,
        language: Language,
    ) -> Result<Self> {
        let coordinate = |number: Integer| {
            number.abs().within(0, 1_000_000_000, crate::Quantity::FigureSize).map(|_| number.to_f64())
        };
        let points = points.into_iter().map(|(x, y)| Ok((coordinate(x.into())? as i64, coordinate(y.into())?)));
        let chart = Chart {
            description: format!("{y_title}, {x_title}"),
            x_title: x_title.to_owned(),
            y_title: y_title.to_owned(),
            y_label: &|y| language.number(y),
            series: vec![(String::new(), points.collect::<Result<_>>()?)],
        };
        chart.draw()
    }
}
