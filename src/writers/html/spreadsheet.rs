//! A page's table as CSV that Excel reads properly in a Russian or Kazakh locale.

use crate::{Error, Integer, Result};

/// Excel rounds a longer number.
const EXACT_DIGITS: usize = 15;

/// UTF-8 with a byte order mark, semicolons and CRLF.
pub fn to_csv(rows: impl IntoIterator<Item = Vec<String>>) -> Result<Vec<u8>> {
    let mut writer = csv::WriterBuilder::new()
        .delimiter(b';')
        .terminator(csv::Terminator::CRLF)
        .flexible(true)
        .from_writer(Vec::from("\u{feff}"));
    for row in rows {
        writer.write_record(row.iter().map(|cell| for_excel(cell))).map_err(Error::internal)?;
    }
    writer.into_inner().map_err(Error::internal)
}

/// A number loses its spaces. A tab at the end keeps Excel from reading text as a date or a rounded number, and an
/// apostrophe at the start keeps it from running text as a formula.
fn for_excel(cell: &str) -> String {
    let text = cell.replace('\u{a0}', " ");
    let has_digits_alone = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let unsigned = text.strip_prefix(['−', '-']).unwrap_or(&text);
    let number = text.parse::<Integer>().ok().filter(|_| unsigned == "0" || !unsigned.starts_with(['0', '+']));
    let is_decimal =
        unsigned.split_once(',').is_some_and(|parts| has_digits_alone(parts.0) && has_digits_alone(parts.1));
    match number {
        Some(number) if number.abs().to_string().len() <= EXACT_DIGITS => number.to_string(),
        Some(number) => format!("{number}\t"),
        None if is_decimal => text.replace('−', "-"),
        None if text.starts_with(['=', '+', '-', '@']) && text.len() > 1 => format!("'{text}"),
        None if text.starts_with(|first: char| first.is_ascii_digit() || first == '(') => text + "\t",
        None => text,
    }
}
