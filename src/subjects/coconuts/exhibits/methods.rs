//! The four methods, step by step.

use super::explain::night_form;
use super::{replay_table, turn_name};
use crate::coconuts::{BaseDigits, BlueNuts, Candidate, ContinuedFractions, Morning, NegativeNuts, Puzzle};
use crate::exhibits::notation::power;
use crate::exhibits::table::{Align, RowStyle};
use crate::exhibits::{Explain, Explanation, Table};
use crate::language::{Language, say};
use crate::{Integer, Result};

/// The heaps that pass the night, each tried against the morning. The one that suits it is marked.
pub fn candidates_table(candidates: &[Candidate], language: Language) -> Result<Table> {
    let columns =
        ["coconuts-k", "coconuts-evening-heap", "coconuts-morning-heap", "remainder"].map(|id| (id, Align::Right));
    let mut table = Table::headed("coconuts-candidates-title", &columns, language)?;
    for Candidate { multiplier, heap, morning_heap, remainder } in candidates {
        table.push(
            RowStyle::marked_if(*remainder == 0),
            [multiplier, heap, morning_heap, remainder].map(|number| language.number(number)),
        );
    }
    table.cut(language)
}

/// The heap before each division, with the blue nuts and without them.
pub fn blue_table(trace: &BlueNuts, language: Language) -> Result<Table> {
    let columns = [("coconuts-turn", Align::Left), ("blue-with", Align::Right), ("blue-without", Align::Right)];
    let mut table = Table::headed("blue-title", &columns, language)?;
    for (index, heap) in trace.heaps.iter().enumerate() {
        let turn = turn_name(index, trace.puzzle.sailors(), language)?;
        table.push(RowStyle::Plain, [turn, language.number(heap), language.number(heap - &trace.blue)]);
    }
    table.cut(language)
}

/// The digit that each division forces, and the number that the digits make so far.
pub fn digits_table(trace: &BaseDigits, language: Language) -> Result<Table> {
    let columns = [("coconuts-turn", Align::Left), ("digits-digit", Align::Right), ("digits-so-far", Align::Right)];
    let mut table = Table::headed("digits-title", &columns, language)?;
    for (index, forced) in trace.digits.iter().enumerate() {
        let turn = turn_name(index, trace.puzzle.sailors(), language)?;
        table.push(RowStyle::Plain, [turn, language.number(forced.digit), language.number(&forced.heap_so_far)]);
    }
    table.cut(language)
}

/// The terms, the method's own steps, and the answer.
fn solved(
    puzzle: &Puzzle,
    smallest: &Integer,
    language: Language,
    steps: impl FnOnce(&mut Explanation) -> Result<()>,
) -> Result<Explanation> {
    let mut text = puzzle.explain(language)?;
    steps(&mut text)?;
    text.answer(say!(language, "coconuts-answer", smallest = smallest)?);
    Ok(text)
}

fn explain_morning(
    puzzle: &Puzzle,
    candidates: &[Candidate],
    text: &mut Explanation,
    language: Language,
) -> Result<()> {
    let id = if puzzle.morning() == Morning::Even { "coconuts-choose-even" } else { "coconuts-choose-monkey" };
    text.paragraph(say!(language, id, form = night_form("k", puzzle, language), sailors = puzzle.sailors())?);
    text.table(candidates_table(candidates, language)?);
    Ok(())
}

impl Explain for ContinuedFractions {
    fn explain(&self, language: Language) -> Result<Explanation> {
        solved(&self.puzzle, &self.smallest, language, |text| {
            text.paragraph(say!(language, "fractions-method")?);
            text.append(self.working.explain(language)?);
            text.paragraph(say!(language, "fractions-choice", x = self.smallest, y = self.morning_share)?);
            Ok(())
        })
    }
}

impl Explain for NegativeNuts {
    fn explain(&self, language: Language) -> Result<Explanation> {
        let puzzle = &self.replay.puzzle;
        solved(puzzle, &self.smallest, language, |text| {
            text.paragraph(say!(language, "negative-method", heap = self.replay.start)?);
            text.table(replay_table(&self.replay, language)?);
            text.paragraph(say!(
                language,
                "negative-period",
                power = power(puzzle.sailors(), puzzle.sailors(), language)
            )?);
            explain_morning(puzzle, &self.candidates, text, language)
        })
    }
}

impl Explain for BlueNuts {
    fn explain(&self, language: Language) -> Result<Explanation> {
        let sailors = self.puzzle.sailors();
        solved(&self.puzzle, &self.smallest, language, |text| {
            text.paragraph(say!(language, "blue-method", blue = self.blue, power = power(sailors, sailors, language))?);
            explain_morning(&self.puzzle, &self.candidates, text, language)?;
            text.paragraph(say!(language, "coconuts-check")?);
            text.table(blue_table(self, language)?);
            Ok(())
        })
    }
}

impl Explain for BaseDigits {
    fn explain(&self, language: Language) -> Result<Explanation> {
        let sailors = self.puzzle.sailors();
        solved(&self.puzzle, &self.smallest, language, |text| {
            text.paragraph(say!(language, "digits-method", base = sailors)?);
            text.table(digits_table(self, language)?);
            if self.digits.last().is_some_and(|last| last.heap_so_far != self.smallest) {
                text.paragraph(say!(language, "digits-too-small", power = power(sailors, sailors + 1, language))?);
            }
            Ok(())
        })
    }
}
