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

pub struct Header {
    /// The index of its row.
    pub place: usize,
    pub code: Option<usize>,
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
            let cells = || row.texts().enumerate();
            let tasks: Vec<_> = cells().filter_map(|(column, cell)| Some((column, number(cell)?))).collect();
            let others = || cells().filter(|(column, _)| tasks.iter().all(|(own, _)| own != column));
            let with_role =
                |role| others().find(|(_, cell)| headers::role(cell) == Some(role)).map(|(column, _)| column);
            let names = match [Role::Whole, Role::Surname, Role::Given, Role::Patronymic].map(with_role) {
                [Some(whole), None, ..] => vec![whole],
                [whole, surname, given, patronymic] => {
                    [surname, given.or(whole), patronymic].into_iter().flatten().collect()
                }
            };
            let code = others()
                .find(|(_, cell)| has_any(&words(cell), "код коды кодын кодыңыз code"))
                .map(|(column, _)| column);
            let is_header = !tasks.is_empty() && (code.is_some() || !names.is_empty());
            is_header.then_some(Self { place, code, names, width: row.cells.len(), tasks })
        };
        rows.iter().take(HEADER_ROWS).enumerate().find_map(of_row)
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
