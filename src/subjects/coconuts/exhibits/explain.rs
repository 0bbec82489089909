use super::{failure_sentence, halving_figure, night_figure, replay_table};
use crate::coconuts::{Halving, Morning, Puzzle, Replay, Solution};
use crate::exhibits::notation::power;
use crate::exhibits::{Explain, Explanation};
use crate::language::{Language, say};
use crate::{Integer, Result};

/// With more sailors the replay's numbers are too long for a table.
const MOST_REPLAYED_SAILORS: usize = 12;

impl Explain for Puzzle {
    fn explain(&self, language: Language) -> Result<Explanation> {
        let mut text = Explanation::default();
        let morning = say!(
            language,
            if self.morning() == Morning::Even { "coconuts-terms-even" } else { "coconuts-terms-monkey" }
        )?;
        let shares = say!(
            language,
            if self.allows_empty_shares() { "coconuts-terms-empty" } else { "coconuts-terms-non-empty" }
        )?;
        let id = if *self.monkey() == 0 { "coconuts-terms-no-monkey" } else { "coconuts-terms" };
        text.paragraph(say!(
            language,
            id,
            sailors = self.sailors(),
            monkey = self.monkey(),
            morning = morning,
            shares = shares
        )?);
        Ok(text)
    }
}

impl Explain for Solution {
    fn explain(&self, language: Language) -> Result<Explanation> {
        let (puzzle, sailors) = (&self.puzzle, self.puzzle.sailors());
        let mut text = puzzle.explain(language)?;
        text.answer(say!(language, "coconuts-answer", smallest = self.smallest)?);
        text.paragraph(say!(
            language,
            "coconuts-formula",
            form = night_form("k", puzzle, language),
            multiplier = self.multiplier
        )?);
        text.lines([format!(
            "{} = {}",
            night_form(&language.number(&self.multiplier), puzzle, language),
            language.number(&self.smallest)
        )]);
        text.paragraph(say!(
            language,
            "coconuts-step",
            power = power(sailors, sailors + 1, language),
            step = self.step
        )?);
        if sailors <= MOST_REPLAYED_SAILORS {
            let replay = puzzle.replay(&self.smallest)?;
            text.paragraph(say!(language, "coconuts-check")?);
            text.table(replay_table(&replay, language)?);
            text.figure_if_it_fits(night_figure(&replay, language))?;
        }
        Ok(text)
    }
}

/// k · 5⁵ − 4: the heaps that pass the night.
pub(super) fn night_form(multiplier: &str, puzzle: &Puzzle, language: Language) -> String {
    let product = format!("{multiplier} · {}", power(puzzle.sailors(), puzzle.sailors(), language));
    if puzzle.offset() == 0 { product } else { format!("{product} − {}", language.number(puzzle.offset())) }
}

impl Explain for Replay {
    fn explain(&self, language: Language) -> Result<Explanation> {
        let mut text = self.puzzle.explain(language)?;
        text.answer(say!(
            language,
            if self.is_solution() { "replay-solves" } else { "replay-fails" },
            heap = self.start
        )?);
        text.table(replay_table(self, language)?);
        text.paragraph(match &self.failure {
            Some(failure) => failure_sentence(self, failure, language)?,
            None if self.is_solution() => say!(
                language,
                "replay-totals",
                totals = language.list(self.sailor_totals()),
                monkey = self.monkey_total()
            )?,
            None => say!(language, "replay-small-shares")?,
        });
        if self.start > 0 {
            text.figure_if_it_fits(night_figure(self, language))?;
        }
        Ok(text)
    }
}

impl Explain for Halving {
    fn explain(&self, language: Language) -> Result<Explanation> {
        let mut text = Explanation::default();
        let left = self.heaps.last().unwrap_or(&Integer::ZERO).clone();
        text.paragraph(say!(language, "halving-terms", sailors = self.heaps.len().saturating_sub(1), left = left)?);
        text.answer(say!(language, "halving-answer", start = self.start)?);
        text.paragraph(say!(language, "halving-method")?);
        text.lines([self.heaps.iter().rev().map(|heap| language.number(heap)).collect::<Vec<_>>().join(" → ")]);
        text.figure_if_it_fits(halving_figure(self, language))?;
        Ok(text)
    }
}
