//! How its results show themselves in a notebook.

use super::{STEP_COLUMNS, equation_text, family_lines, step_cells};
use crate::exhibits::Explain;
use crate::exhibits::show::rows::show;
use crate::exhibits::table::Align::Left;
use crate::language::{Language, say};
use crate::{Result, diophantine};

fn answer(answer: &diophantine::Answer, language: Language) -> Result<String> {
    match answer {
        diophantine::Answer::Family(family) => Ok(family_lines(family, language).join(", ")),
        diophantine::Answer::EveryPair => say!(language, "diophantine-every-pair"),
        diophantine::Answer::Unsolvable => say!(language, "diophantine-unsolvable"),
    }
}

show!(
    diophantine::Solution,
    Explain::explain,
    [("notebook-equation", Left), ("notebook-solutions", Left)],
    |solution, language| { Ok(vec![equation_text(&solution.equation, language), answer(&solution.answer, language)?]) }
);
show!(diophantine::Equation, [("notebook-equation", Left)], |equation, language| Ok(vec![equation_text(
    equation, language
)]));
show!(diophantine::Answer, [("notebook-solutions", Left)], |one, language| Ok(vec![answer(one, language)?]));
show!(diophantine::Family, [("notebook-solutions", Left)], |family, language| Ok(vec![
    family_lines(family, language).join(", ")
]));
show!(diophantine::Step, STEP_COLUMNS, |step, language| Ok(step_cells(step, language)));
