//! The score sheet: pupils by problems.

use rust_xlsxwriter::{Color, Format, FormatAlign, FormatBorder, Formula, Workbook, XlsxError, utility};
use serde::Serialize;

use super::compose::{Composer, Heading};
use super::sheet::Sheet;
use crate::language::{Language, say};
use crate::{Error, Result};

/// The ways to type the mark that earns half the points.
pub const FLAWED: [&str; 3] = ["±", "+-", "+/-"];
const FIRST_TASK: u16 = 3;

/// In a lesson's folder.
pub fn file(language: Language) -> String {
    format!("teacher/scores-{language}.xlsx")
}

#[derive(Serialize)]
pub struct Scores {
    /// With several levels, each has as many letters as it has at any.
    problems: Vec<Problem>,
    rows: Vec<Row>,
    /// The most points for each task, with a row for each level. Empty on a sheet with no points.
    points: Vec<Worth>,
}

#[derive(Serialize)]
struct Problem {
    /// 7*.
    number: String,
    letters: Vec<&'static str>,
}

#[derive(Serialize)]
struct Row {
    #[serde(flatten)]
    heading: Heading,
    /// Whether the sheet has each column's task.
    tasks: Vec<bool>,
}

#[derive(Serialize)]
struct Worth {
    label: String,
    level: String,
    points: Vec<Option<f64>>,
}

impl Scores {
    pub fn new(composer: &Composer) -> Result<Self> {
        let (lesson, samples) = (composer.lesson, composer.lesson.samples());
        let problem = |index: usize| {
            let having = || samples.iter().filter(|sheet| index < sheet.hand.len());
            let tasks = having().map(|sheet| sheet.tasks_of(index)).max_by_key(Vec::len)?;
            let star = if having().all(|sheet| sheet.ladder.slots[index].star) { "*" } else { "" };
            Some(Problem {
                number: format!("{}{star}", index + 1),
                letters: tasks.iter().map(|task| task.letter).collect(),
            })
        };
        let problems: Vec<Problem> = (0..).map_while(problem).collect();
        let points = |sheet: &Sheet| {
            let of_problem = |(index, problem): (usize, &Problem)| {
                let tasks = if index < sheet.hand.len() { sheet.tasks_of(index) } else { Vec::new() };
                Vec::from_iter((0..problem.letters.len()).map(|place| tasks.get(place).map(|task| task.points())))
            };
            Vec::from_iter(problems.iter().enumerate().flat_map(of_problem))
        };
        let row = |sheet| {
            Ok(Row { heading: composer.heading(sheet)?, tasks: points(sheet).iter().map(Option::is_some).collect() })
        };
        let worth = |sheet: &&Sheet| {
            Ok(Worth {
                label: say!(composer.language, "sheet-most-points")?,
                level: composer.level(sheet)?,
                points: points(sheet),
            })
        };
        let has_points = samples.iter().any(|sheet| sheet.ladder.has_points());
        Ok(Self {
            rows: lesson.sheets.iter().map(row).collect::<Result<_>>()?,
            points: samples.iter().filter(|_| has_points).map(worth).collect::<Result<_>>()?,
            problems,
        })
    }

    pub fn to_xlsx(&self, composer: &Composer) -> Result<Vec<u8>> {
        let label = |id| say!(composer.language, id);
        let tasks = self.problems.iter().flat_map(|problem| {
            problem.letters.iter().map(|letter| {
                let digits = problem.number.trim_end_matches('*');
                format!("{digits}{letter}{}", &problem.number[digits.len()..])
            })
        });
        let leading = ["№".to_owned(), label("sheet-pupil")?, label("sheet-code")?];
        let counting = label(if self.points.is_empty() { "sheet-scores-points" } else { "sheet-scores-shares" })?;
        let headers: Vec<String> =
            leading.into_iter().chain(tasks).chain([format!("{}\n{counting}", label("sheet-total")?)]).collect();
        self.workbook(&label("sheet-scores")?, &headers).map_err(Error::internal)
    }

    fn workbook(&self, name: &str, headers: &[String]) -> Result<Vec<u8>, XlsxError> {
        let total = headers.len() as u16 - 1;
        let plain = Format::new().set_border(FormatBorder::Thin);
        let centred = plain.clone().set_align(FormatAlign::Center);
        let absent = centred.clone().set_background_color(Color::RGB(0xD9_D9_D9));
        // Formatted as text, a name stays text even when the teacher edits its cell.
        let (text, header) = (
            plain.clone().set_num_format("@"),
            centred.clone().set_bold().set_text_wrap().set_align(FormatAlign::VerticalCenter),
        );

        let mut workbook = Workbook::new();
        let sheet = workbook.add_worksheet().set_name(name)?;
        sheet.write_row_with_format(0, 0, headers, &header)?.set_freeze_panes(1, FIRST_TASK)?;
        sheet.set_column_range_width(0, total, 4.5)?.set_column_width(1, 32)?.set_column_width(2, 22)?;
        sheet
            .set_column_width(total, 36)?
            .set_row_height(0, 32)?
            .set_landscape()
            .set_paper_size(9)
            .set_print_fit_to_pages(1, 0)
            .set_repeat_rows(0, 0)?;
        let after_pupils = self.rows.len() as u32 + 1;
        for (row, Row { heading, tasks }) in (1..).zip(&self.rows) {
            sheet.write_number_with_format(row, 0, row, &centred)?;
            sheet.write_string_with_format(row, 1, heading.pupil.as_ref().unwrap_or(&heading.variant), &text)?;
            sheet.write_string_with_format(row, 2, &heading.code, &text)?;
            for (column, has_task) in (FIRST_TASK..).zip(tasks) {
                sheet.write_blank(row, column, if *has_task { &centred } else { &absent })?;
            }
            let worth = (after_pupils..).zip(&self.points).find(|(_, worth)| worth.level == heading.level);
            let formula = total_formula(row, FIRST_TASK..total, worth.map(|(row, _)| row));
            sheet.write_formula_with_format(row, total, Formula::new(formula), &header)?;
        }
        for (row, worth) in (after_pupils..).zip(&self.points) {
            sheet.write_row_with_format(row, 0, ["", &worth.label, &worth.level], &header)?;
            sheet.write_row_with_format(row, FIRST_TASK, worth.points.iter().copied(), &header)?;
            let sum = Formula::new(format!("SUM({})", utility::cell_range(row, FIRST_TASK, row, total - 1)));
            sheet.write_formula_with_format(
                row,
                total,
                sum.set_result(worth.points.iter().flatten().sum::<f64>().to_string()),
                &header,
            )?;
        }
        workbook.save_to_buffer()
    }
}

/// A row's numbers, with a task's points for each plus and half of them for each flawed one. `worth` is their row.
pub fn total_formula(row: u32, columns: std::ops::Range<u16>, worth: Option<u32>) -> String {
    let marks = utility::cell_range(row, columns.start, row, columns.end - 1);
    let points =
        worth.map(|row| format!(",{}", utility::cell_range_absolute(row, columns.start, row, columns.end - 1)));
    let count =
        |sign: &str| format!("SUMPRODUCT(--(TRIM({marks})=\"{sign}\"){})", points.as_deref().unwrap_or_default());
    format!("SUM({marks})+{}+({})/2", count("+"), FLAWED.map(count).join("+"))
}
