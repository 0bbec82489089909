//! Which columns of a table have the code, the name and each problem.

use std::sync::LazyLock;

use regex::Regex;

use crate::lessons::roster::grid::Row;
use crate::lessons::roster::headers::{self, HEADER_ROWS, Role};
use crate::lessons::roster::vocabulary::{has_any, words};
use crate::lessons::sheet::task_number;
use crate::text::pattern;

/// "2б", "Задача 2 б)", "2-есеп, б)" or "2б. Кто выиграет?". In "2. В кучке…" the letter is a word.
static TASK: LazyLock<Regex> = pattern!(concat!(
    r"^(?:(?:ответ|жауап|answer)\w*\s+(?:(?:к|на|to)\s+)?)?(?:(?:задач|задани|вопрос|есеп|тапсырма|сұрақ|problem|task|question)\w*\s*)?[№#]?\s*",
    r"(?<number>[1-9][0-9]?)\*?(?:[-\s](?:есеп|тапсырма|сұрақ|задача|задание)\w*)?",
    r"(?:(?<place>\.[1-9][0-9]?)|(?<glued>\p{L})|[\s.,]*\(?(?<apart>\p{L})(?:\)|$))?(?:$|\s*[-–—.:*★()\[](?:$|[^0-9]))"
));

static ORDINAL: LazyLock<Regex> = pattern!(r"^[0-9]+[.)]\s+");
const CODE: &str = "код коды кодын кодыңыз code";
const VARIANT: &str = "вариант варианта нұсқа нұсқасы нұсқаңыз variant";

pub struct Header {
    /// The index of its row.
    pub place: usize,
    pub code: Option<usize>,
    pub variant: Option<usize>,
    pub names: Vec<usize>,
    /// Each column with its task's number.
    pub tasks: Vec<(usize, String)>,
    /// How many columns it has.
    pub width: usize,
}

impl Header {
    /// The first row with a column for a problem, and one for codes or names.
    pub fn find(rows: &[Row]) -> Option<Self> {
        let of_row = |(place, row): (usize, &Row)| {
            let texts = without_ordinals(row);
            let is_remark = |cell: &str| {
                cell.strip_suffix(']')
                    .and_then(|rest| rest.rsplit_once(" ["))
                    .is_some_and(|(own, _)| texts.contains(&own))
            };
            let cells = || texts.iter().copied().enumerate().filter(|(_, cell)| !is_remark(cell));
            let tasks: Vec<_> = cells().filter_map(|(column, cell)| Some((column, number(cell)?))).collect();
            let others = || cells().filter(|(column, _)| tasks.iter().all(|(own, _)| own != column));
            // A form puts the name of the account before the one that the pupil has typed.
            let with_role =
                |role| others().rfind(|(_, cell)| headers::role(cell) == Some(role)).map(|(column, _)| column);
            let names = match [Role::Whole, Role::Surname, Role::Given, Role::Patronymic].map(with_role) {
                [Some(whole), None, ..] => vec![whole],
                [whole, surname, given, patronymic] => {
                    [surname, given.or(whole), patronymic].into_iter().flatten().collect()
                }
            };
            let headed = |known| others().find(|(_, cell)| has_any(&words(cell), known)).map(|(column, _)| column);
            let (code, variant) = (headed(CODE), headed(VARIANT));
            let is_header = !tasks.is_empty() && (code.is_some() || !names.is_empty());
            is_header.then_some(Self { place, code, variant, names, width: row.cells.len(), tasks })
        };
        rows.iter().take(HEADER_ROWS).enumerate().find_map(of_row)
    }

    pub fn is_like(&self, other: &Self) -> bool {
        (self.code, &self.names) == (other.code, &other.names)
    }

    /// Whether the column is not one that says whose a row is.
    pub fn is_unread(&self, column: usize) -> bool {
        !self.names.iter().chain(&self.code).chain(&self.variant).any(|&own| own == column)
    }

    pub fn name(&self, row: &Row) -> String {
        let parts = self.names.iter().map(|&column| row.cell(column)).filter(|part| !part.is_empty());
        parts.collect::<Vec<_>>().join(" ")
    }

    pub fn code<'a>(&self, row: &'a Row) -> &'a str {
        self.code.map_or("", |column| row.cell(column))
    }
}

fn number(cell: &str) -> Option<String> {
    let cell = cell.to_lowercase();
    let found = TASK.captures(&cell)?;
    let letter = ["place", "glued", "apart"].into_iter().find_map(|name| found.name(name));
    task_number(&format!("{}{}", &found["number"], letter.map_or("", |letter| letter.as_str())))
}

/// A form may number all its questions: "1. Класс", "4. Задача 2". Those numbers are no problem's.
fn without_ordinals(row: &Row) -> Vec<&str> {
    let rest = |cell| ORDINAL.find(cell).map(|ordinal| &cell[ordinal.end()..]);
    let is_heading = |rest: &str| {
        let (words, is_worded_task) = (words(rest), rest.contains(char::is_alphabetic) && number(rest).is_some());
        let is_field =
            words.len() <= 2 && [CODE, VARIANT, "класс сынып сыныбы"].iter().any(|known| has_any(&words, known));
        is_worded_task || is_field || headers::role(rest).is_some()
    };
    let is_numbered = row.texts().filter_map(rest).any(is_heading);
    row.texts().map(|cell| rest(cell).filter(|_| is_numbered).unwrap_or(cell)).collect()
}
