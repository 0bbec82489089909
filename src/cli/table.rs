use clap::ValueEnum;
use polars::prelude::DataFrame;

use super::console::{Console, Status};
use super::numbers;
use crate::exhibits::{Json, Table, surveys};
use crate::{Error, Result};

/// Print a survey table
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "Examples:\n  esep table nim --max 7\n  esep table frobenius --max 20 --format csv"
)]
pub struct Arguments {
    /// Which table
    survey: Survey,
    /// The largest heap, coin or number of sailors [default: 15 for nim, otherwise 10]
    #[arg(long, value_name = "N")]
    max: Option<String>,
    /// The form of the output
    #[arg(long, default_value = "text")]
    format: Format,
    /// The same as --format json
    #[arg(long, conflicts_with = "format")]
    json: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Survey {
    /// Losing positions with three heaps
    Nim,
    /// Frobenius numbers of coprime pairs
    Frobenius,
    /// The least heap for each number of sailors
    Coconuts,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Text,
    Csv,
    Json,
    Html,
}

impl Arguments {
    pub fn run(self, console: &Console) -> Result<Status> {
        let max = numbers::optional(self.max.as_deref())?;
        let frame = match self.survey {
            Survey::Nim => surveys::losing_positions(max.unwrap_or(15.into()))?,
            Survey::Frobenius => surveys::frobenius_pairs(max.unwrap_or(10.into()))?,
            Survey::Coconuts => surveys::coconut_heaps(max.unwrap_or(10.into()))?,
        };
        console.print(&match if self.json { Format::Json } else { self.format } {
            Format::Text => Table::from_frame(&frame, console.language)?.to_string(),
            Format::Html => Table::from_frame(&frame, console.language)?.to_html()?,
            Format::Csv => to_csv(&frame)?,
            Format::Json => frame.to_json().to_string(),
        })
    }
}

fn names(frame: &DataFrame) -> impl Iterator<Item = String> {
    frame.columns().iter().map(|column| column.name().to_string())
}

fn row(frame: &DataFrame, index: usize) -> Result<Vec<String>> {
    frame
        .columns()
        .iter()
        .map(|column| Ok(column.get(index).map_err(Error::internal)?.str_value().into_owned()))
        .collect()
}

fn to_csv(frame: &DataFrame) -> Result<String> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(names(frame)).map_err(Error::internal)?;
    for index in 0..frame.height() {
        writer.write_record(row(frame, index)?).map_err(Error::internal)?;
    }
    String::from_utf8(writer.into_inner().map_err(Error::internal)?).map_err(Error::internal)
}
