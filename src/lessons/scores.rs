//! The score sheet: pupils by problems.

use rust_xlsxwriter::{Format, FormatAlign, FormatBorder, Formula, Workbook, XlsxError, utility};
use serde::Serialize;

use super::compose::{Composer, Heading};
use crate::language::say;
use crate::{Error, Result};

/// The ways to type the mark that earns half a point.
const FLAWED: [&str; 3] = ["±", "+-", "+/-"];

#[derive(Serialize)]
pub struct Scores {
    problems: Vec<Problem>,
    rows: Vec<Heading>,
}

#[derive(Serialize)]
struct Problem {
    /// 7*.
    number: String,
    letters: Vec<&'static str>,
}

impl Scores {
    pub fn new(composer: &Composer) -> Result<Self> {
        let lesson = composer.lesson;
        let problem = |index: usize| Problem {
            number: format!("{}{}", index + 1, if lesson.slots[index].star { "*" } else { "" }),
            letters: lesson.sheets[0].tasks_of(index).iter().map(|task| task.letter).collect(),
        };
        let rows = lesson.sheets.iter().map(|sheet| composer.heading(sheet)).collect::<Result<_>>()?;
        Ok(Self { problems: (0..lesson.slots.len()).map(problem).collect(), rows })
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
        let headers: Vec<String> = leading
            .into_iter()
            .chain(tasks)
            .chain([format!("{}\n{}", label("sheet-total")?, label("sheet-scores-points")?)])
            .collect();
        self.workbook(&label("sheet-scores")?, &headers).map_err(Error::internal)
    }

    fn workbook(&self, name: &str, headers: &[String]) -> Result<Vec<u8>, XlsxError> {
        const FIRST_TASK: u16 = 3;
        let total = headers.len() as u16 - 1;
        let plain = Format::new().set_border(FormatBorder::Thin);
        let centred = plain.clone().set_align(FormatAlign::Center);
        // Formatted as text, a name stays text even when the teacher edits its cell.
        let (text, header) = (
            plain.clone().set_num_format("@"),
            centred.clone().set_bold().set_text_wrap().set_align(FormatAlign::VerticalCenter),
        );

        let mut workbook = Workbook::new();
        let sheet = workbook.add_worksheet().set_name(name)?;
        sheet.write_row_with_format(0, 0, headers, &header)?.set_freeze_panes(1, FIRST_TASK)?;
        sheet.set_column_range_width(0, total, 4.5)?.set_column_width(1, 32)?.set_column_width(2, 19)?;
        sheet
            .set_column_width(total, 33)?
            .set_row_height(0, 32)?
            .set_landscape()
            .set_paper_size(9)
            .set_print_fit_to_pages(1, 0)
            .set_repeat_rows(0, 0)?;
        for (row, heading) in (1..).zip(&self.rows) {
            sheet.write_number_with_format(row, 0, row, &centred)?;
            sheet.write_string_with_format(row, 1, heading.pupil.as_ref().unwrap_or(&heading.variant), &text)?;
            sheet.write_string_with_format(row, 2, &heading.code, &text)?;
            (FIRST_TASK..total).try_for_each(|column| sheet.write_blank(row, column, &centred).map(drop))?;
            let marks = utility::cell_range(row, FIRST_TASK, row, total - 1);
            let count = |sign: &str| format!("SUMPRODUCT(--(TRIM({marks})=\"{sign}\"))");
            let flawed = FLAWED.map(count).join("+");
            let formula = Formula::new(format!("=SUM({marks})+{}+({flawed})/2", count("+")));
            sheet.write_formula_with_format(row, total, formula, &header)?;
        }
        workbook.save_to_buffer()
    }
}
