use clap::ValueEnum;
use clap::builder::{PossibleValue, PossibleValuesParser};
use polars::prelude::DataFrame;

use super::console::Console;
use crate::exhibits::{Json, Table};
use crate::kit::Survey;
use crate::kit::commands::{Status, Terminal, numbers};
use crate::language::choose;
use crate::{Error, Result, subjects};

/// Print a survey table
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "Examples:\n  esep table nim --max 7\n  esep table frobenius --max 20 --format csv"
)]
pub struct Arguments {
    /// Which table
    #[arg(value_parser = PossibleValuesParser::new(surveys().map(|(name, survey)| PossibleValue::new(name).help(survey.about))))]
    survey: String,
    #[arg(long, value_name = "N", help = max_help())]
    max: Option<String>,
    /// The form of the output
    #[arg(long, default_value = "text")]
    format: Format,
    /// The same as --format json
    #[arg(long, conflicts_with = "format")]
    json: bool,
}

fn surveys() -> impl Iterator<Item = (&'static str, Survey)> {
    subjects::all().filter_map(|(name, subject)| Some((name, subject.survey?)))
}

fn max_help() -> String {
    let defaults: Vec<String> = surveys().map(|(name, survey)| format!("{} for {name}", survey.usual_max)).collect();
    format!("The largest heap, coin or number of sailors [default: {}]", defaults.join(", "))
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
        let survey = choose(&self.survey, &Vec::from_iter(surveys()))?;
        let frame = (survey.frame)(max.unwrap_or(survey.usual_max.into()))?;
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
