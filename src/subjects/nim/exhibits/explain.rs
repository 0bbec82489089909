use super::{columns_table, heaps_figure};
use crate::exhibits::explanation::if_it_fits;
use crate::exhibits::{Explain, Explanation, Table};
use crate::language::{Language, say};
use crate::nim::{Move, Play, Solution};
use crate::{Integer, Result};

impl Explain for Solution {
    fn explain(&self, language: Language) -> Result<Explanation> {
        let mut text = Explanation::default();
        let (heaps, is_misere) = (self.position.heaps(), self.play == Play::Misere);
        let rule = say!(language, if is_misere { "nim-rule-misere" } else { "nim-rule-normal" })?;
        text.paragraph(say!(language, "nim-position", heaps = language.list(heaps), rule = rule)?);
        text.append(self.outcome.explain(language)?);

        let non_empty = heaps.iter().filter(|&heap| *heap > 0).count();
        match (is_misere, self.position.large_heaps()) {
            _ if non_empty == 0 => text.paragraph(say!(language, "nim-empty")?),
            (true, 0) => text.paragraph(say!(language, "nim-misere-ones", count = non_empty)?),
            (true, 1) => text.paragraph(say!(language, "nim-misere-one-large")?),
            (true, _) => {
                text.paragraph(say!(language, "nim-misere-as-normal")?);
                explain_nim_sum(self, &mut text, language)?;
            }
            (false, _) => explain_nim_sum(self, &mut text, language)?,
        }

        if !self.moves.is_empty() {
            text.paragraph(say!(language, "nim-moves", count = self.moves.len())?);
            let shown = self.moves.iter().take(Table::SHOWN_ROWS).map(|chosen| move_sentence(self, chosen, language));
            let more = (self.moves.len() > Table::SHOWN_ROWS).then(|| say!(language, "list-cut"));
            text.lines(shown.chain(more).collect::<Result<Vec<_>>>()?);
        }
        Ok(text)
    }
}

fn explain_nim_sum(solution: &Solution, text: &mut Explanation, language: Language) -> Result<()> {
    text.paragraph(say!(language, "nim-method")?);
    text.figure_if_it_fits(heaps_figure(&solution.position, language))?;
    if let Some(table) = if_it_fits(columns_table(&solution.position, language))? {
        text.table(table);
    }
    text.paragraph(match solution.nim_sum.bit_len().checked_sub(1) {
        None => say!(language, "nim-sum-zero")?,
        Some(top) => say!(language, "nim-sum-positive", sum = solution.nim_sum, power = Integer::from(2).pow(top))?,
    });
    Ok(())
}

fn move_sentence(solution: &Solution, chosen: &Move, language: Language) -> Result<String> {
    let after = language.list(solution.position.after(chosen)?.heaps());
    let size = &solution.position.heaps()[chosen.heap];
    say!(language, "nim-move", heap = chosen.heap + 1, size = size, take = chosen.take, after = after)
}
