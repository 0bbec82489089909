//! The table and explanation for a linear Diophantine equation.

mod json;
mod show;

use crate::Result;
use crate::diophantine::{Answer, Equation, Family, Solution, Step};
use crate::exhibits::notation::{factor, linear, list_start};
use crate::exhibits::table::{Align, RowStyle};
use crate::exhibits::{Explain, Explanation, Table};
use crate::language::{Language, say};

/// Euclid's divisions, with the convergent that each gives. The one that solves the equation is marked.
///
/// ```
/// use esep::{diophantine::Equation, exhibits::diophantine::steps_table, language::Language};
///
/// let table = steps_table(&Equation::new(7, 5, 1).solve(), Language::English)?;
/// assert!(table.to_string().contains("5 = 2 · 2 + 1"));
/// # Ok::<(), esep::Error>(())
/// ```
pub fn steps_table(solution: &Solution, language: Language) -> Result<Table> {
    let mut table = Table::headed("diophantine-steps-title", &STEP_COLUMNS, language)?;
    let total = solution.steps.len();
    for index in Table::shown_rows(total) {
        table.push(RowStyle::marked_if(index + 2 == total), step_cells(&solution.steps[index], language));
    }
    table.mark_cut(total, language)?;
    Ok(table)
}

const STEP_COLUMNS: [(&str, Align); 2] =
    [("diophantine-division", Align::Left), ("diophantine-convergent", Align::Right)];

fn step_cells(step: &Step, language: Language) -> Vec<String> {
    let [dividend, quotient, divisor, remainder, numerator, denominator] =
        [&step.dividend, &step.quotient, &step.divisor, &step.remainder, &step.numerator, &step.denominator]
            .map(|number| language.number(number));
    vec![format!("{dividend} = {quotient} · {divisor} + {remainder}"), format!("{numerator}/{denominator}")]
}

fn equation_text(Equation { a, b, c }: &Equation, language: Language) -> String {
    format!("{} = {}", linear(&[(a, "x"), (b, "y")], language), language.number(c))
}

fn family_lines(family: &Family, language: Language) -> [String; 2] {
    [("x", &family.x, &family.step_x), ("y", &family.y, &family.step_y)]
        .map(|(unknown, start, step)| format!("{unknown} = {}", linear(&[(start, ""), (step, "t")], language)))
}

impl Explain for Solution {
    fn explain(&self, language: Language) -> Result<Explanation> {
        let mut text = Explanation::default();
        text.paragraph(say!(language, "diophantine-equation", equation = equation_text(&self.equation, language))?);
        match &self.answer {
            Answer::EveryPair => text.answer(say!(language, "diophantine-every-pair")?),
            Answer::Unsolvable => {
                text.answer(say!(language, "diophantine-unsolvable")?);
                text.paragraph(match self.gcd == 0 {
                    true => say!(language, "diophantine-zero")?,
                    false => say!(language, "diophantine-not-a-multiple", gcd = self.gcd, c = self.equation.c)?,
                });
            }
            Answer::Family(family) => {
                text.answer(say!(language, "diophantine-solvable")?);
                text.lines(family_lines(family, language));
                explain_working(self, family, &mut text, language)?;
            }
        }
        Ok(text)
    }
}

fn explain_working(solution: &Solution, family: &Family, text: &mut Explanation, language: Language) -> Result<()> {
    let Some((first, rest)) = solution.steps.split_first() else {
        text.paragraph(say!(language, "diophantine-one-unknown")?);
        return Ok(());
    };
    let Equation { a, b, c } = &solution.equation;
    let identity = |x, y, right| {
        let [a, x, b, y] = [a, x, b, y].map(|number| factor(number, language));
        format!("{a} · {x} + {b} · {y} = {}", language.number(right))
    };
    let (u, v) = &solution.bezout;
    if rest.is_empty() {
        text.paragraph(say!(language, "diophantine-divides")?);
    } else {
        let terms = list_start(rest.iter().map(|step| step.quotient.clone()), Table::SHOWN_ROWS, language);
        let [dividend, divisor, whole] =
            [&first.dividend, &first.divisor, &first.quotient].map(|number| language.number(number));
        text.paragraph(say!(language, "diophantine-euclid")?);
        text.lines([format!("{dividend}/{divisor} = [{whole}; {terms}]")]);
        text.table(steps_table(solution, language)?);
        text.paragraph(say!(language, "diophantine-bezout")?);
    }
    text.lines([identity(u, v, &solution.gcd)]);
    let scale = c / &solution.gcd;
    text.paragraph(say!(
        language,
        "diophantine-scale",
        scale = scale,
        x = u * &scale,
        y = v * &scale,
        step = family.step_x
    )?);
    text.lines([identity(&family.x, &family.y, c)]);
    Ok(())
}
