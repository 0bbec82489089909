//! Which columns of a class list hold the names, and what else is of account.

use std::collections::BTreeSet;

use super::grid::{Row, tidy};
use super::headers::{self, HEADER_ROWS, Role};
use super::names;
use super::vocabulary::{ADULTS, DEPARTED, has_any, says_gone, words};
use crate::{Error, Result};

#[derive(Clone)]
pub struct Columns {
    /// In the order in which their words are joined.
    pub names: Vec<usize>,
    /// The class, and its letter if that has a column.
    pub class: Vec<usize>,
    /// Whatever stands here says that the pupil has left.
    pub departure: Option<usize>,
    pub language: Option<usize>,
    pub level: Option<usize>,
    /// The first row under the header; 0 if there is none.
    pub first_row: usize,
}

impl Columns {
    pub fn find(rows: &[Row], chosen: Option<&str>) -> Result<Self> {
        let found = headers::find(rows).unwrap_or_default();
        let (mut first_row, header) = (found.end, &rows[found]);
        let headed = |fits: fn(&str) -> bool| header.iter().find_map(|row| row.texts().position(fits));
        let names = match chosen {
            // A header may have commas of its own.
            Some(chosen) => column_named(chosen, rows, &mut first_row)
                .map(|column| vec![column])
                .or_else(|_| chosen.split(',').map(|name| column_named(name, rows, &mut first_row)).collect())?,
            None => by_header(header, &sample(&rows[first_row..]))?,
        };
        let class = headed(headers::is_of_class);
        let is_of_departure = |cell: &str| (has_any(&words(cell), DEPARTED) || says_gone(cell)) && !cell.contains('/');
        Ok(Self {
            names,
            class: class.into_iter().chain(class.and(headed(headers::is_of_class_letter))).collect(),
            departure: headed(is_of_departure),
            language: headed(headers::is_of_language),
            level: headed(headers::is_of_level),
            first_row,
        })
    }

    /// Several columns of whole names are lists side by side, to be read one after another.
    pub fn lists(&self, rows: &[Row]) -> Vec<Self> {
        let sample = sample(&rows[self.first_row..]);
        if self.names.len() < 2 || self.names.iter().any(|&column| has_single_words(&sample, column)) {
            return vec![self.clone()];
        }
        let header = self.first_row.checked_sub(1).map(|last| &rows[last]);
        let list = |&column: &usize| {
            // Each list has its other columns as far from its names as the first has.
            let shifted = |class: &usize| (class + column).checked_sub(*self.names.iter().min()?);
            let own = |first: &usize, fits: fn(&str) -> bool| {
                shifted(first).filter(|&own| header.is_some_and(|row| fits(row.cell(own))))
            };
            Self {
                names: vec![column],
                class: self.class.iter().filter_map(|class| own(class, headers::is_of_class)).collect(),
                departure: None,
                language: self.language.and_then(|first| own(&first, headers::is_of_language)),
                level: self.level.and_then(|first| own(&first, headers::is_of_level)),
                first_row: self.first_row,
            }
        };
        self.names.iter().map(list).collect()
    }
}

fn by_header(header: &[Row], rows: &[&Row]) -> Result<Vec<usize>> {
    let Some(last) = header.last() else { return by_contents(rows) };
    // "Родитель" may stand over a second "ФИО".
    let is_of_adult = |column: usize| {
        let over = |row: &Row| row.texts().take(column + 1).filter(|cell| !cell.is_empty()).last().map(words);
        header.iter().filter_map(over).any(|words| has_any(&words, ADULTS))
    };
    let with_role = |role| -> Vec<usize> {
        let has_role = |&column: &usize| headers::role(last.cell(column)) == Some(role) && !is_of_adult(column);
        let all: Vec<usize> = (0..last.cells.len()).filter(has_role).collect();
        // A form may ask for "Ваше ФИО" and for "ФИО ребёнка".
        let of_pupil: Vec<usize> =
            all.iter().copied().filter(|&column| headers::names_pupil(last.cell(column))).collect();
        if of_pupil.len() == 1 { of_pupil } else { all }
    };
    let mut names = match [Role::Whole, Role::Surname, Role::Given, Role::Patronymic].map(with_role) {
        [whole, surnames, given, _] if whole.len() > 1 || surnames.len() > 1 || given.len() > 1 => {
            return Err(ambiguous(&[whole, surnames, given].concat(), last));
        }
        // "Name" beside "Surname" is a given name; beside both a surname and a given name, it repeats them.
        [whole, surnames, ..] if surnames.is_empty() && !whole.is_empty() => whole,
        [whole, surnames, given, patronymics] => {
            [surnames, if given.is_empty() { whole } else { given }, patronymics].concat()
        }
    };
    // The header was a title, over the column of numbers.
    if !rows.is_empty() && names.iter().all(|&column| names_in(rows, column).is_empty()) {
        return by_contents(rows);
    }
    // One header, merged or not, may stand over the surname and the columns after it.
    if let [first] = names[..]
        && has_single_words(rows, first)
    {
        let goes_on = |&column: &usize| last.cell(column).is_empty() && names_in(rows, column).len() * 3 > rows.len();
        names.extend((first + 1..first + 3).take_while(goes_on));
    }
    Ok(names)
}

/// Finds a column by its header, and then moves `first_row` under that header; or else by its letter or number.
fn column_named(name: &str, rows: &[Row], first_row: &mut usize) -> Result<usize> {
    let name = tidy(name).to_lowercase();
    for (index, row) in
        rows.iter().take(HEADER_ROWS).enumerate().filter(|_| name.chars().count() > 1 && name.parse::<usize>().is_err())
    {
        if let Some(column) = row.texts().position(|cell| cell.to_lowercase() == name) {
            *first_row = index + 1;
            return Ok(column);
        }
    }
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or_default();
    let latin = name.replace('а', "a").replace('в', "b").replace('с', "c").replace('е', "e");
    let is_meant = |&column: &usize| latin == (column + 1).to_string() || latin == letter(column).to_lowercase();
    (0..width).find(is_meant).ok_or_else(|| {
        Error::input("error-name-column", &[("name", &name), ("last", &letter(width.saturating_sub(1)))])
    })
}

fn letter(column: usize) -> String {
    rust_xlsxwriter::utility::column_number_to_name(column as u16)
}

fn ambiguous(columns: &[usize], sample: &Row) -> Error {
    let described: Vec<String> = columns
        .iter()
        .map(|&column| format!("{} ({})", letter(column), names::without_personal_numbers(sample.cell(column))))
        .collect();
    Error::input("error-ambiguous-names", &[("columns", &described.join(", ")), ("first", &letter(columns[0]))])
}

/// What stands in a column where a name could, in the first rows.
fn names_in(rows: &[&Row], column: usize) -> Vec<String> {
    rows.iter()
        .map(|row| row.cell(column))
        .filter(|cell| names::is_likely(cell))
        .map(|cell| names::read(cell).name)
        .collect()
}

/// A column of "да" and "нет", or of one teacher's name, repeats itself.
fn has_names(rows: &[&Row], column: usize) -> bool {
    let names = names_in(rows, column);
    names.len() * 2 > rows.len() && (BTreeSet::from_iter(&names).len() * 2 > names.len() || names.len() == 1)
}

fn has_single_words(rows: &[&Row], column: usize) -> bool {
    let names = names_in(rows, column);
    names.iter().filter(|name| name.contains(' ')).count() * 3 <= names.len()
}

/// The rows that tell what the columns hold.
fn sample(rows: &[Row]) -> Vec<&Row> {
    let has_name = |row: &&Row| row.texts().any(names::is_likely);
    rows.iter().take(4 * HEADER_ROWS).filter(has_name).take(HEADER_ROWS).collect()
}

/// With no header: the one column that looks like names, or neighbouring columns of single words.
fn by_contents(rows: &[&Row]) -> Result<Vec<usize>> {
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(1);
    let candidates: Vec<usize> = (0..width).filter(|&column| has_names(rows, column)).collect();
    let of_whole_names: Vec<usize> =
        candidates.iter().copied().filter(|&column| !has_single_words(rows, column)).collect();
    match (candidates.as_slice(), of_whole_names.as_slice()) {
        ([], _) => Ok((0..width).rev().max_by_key(|&column| names_in(rows, column).len()).into_iter().collect()),
        ([_], _) => Ok(candidates),
        ([first, .., last], []) if last - first < 3 && last - first + 1 == candidates.len() => Ok(candidates),
        // After a single word, two words may be the rest of the same name.
        ([first, ..], [only]) if first == only => Ok(of_whole_names),
        _ => Err(ambiguous(&candidates, rows[rows.len() / 2])),
    }
}
