use super::{grundy_figure, grundy_table, last_shown};
use crate::exhibits::table::{Align, RowStyle};
use crate::exhibits::{Explain, Explanation, Table};
use crate::games::{Game, Grundy, Moves, Rule, Solution};
use crate::language::{Language, say};
use crate::nim::Play;
use crate::{Result, wythoff};

impl Explain for Game {
    fn explain(&self, language: Language) -> Result<Explanation> {
        let mut text = Explanation::default();
        if self.rules().is_empty() {
            text.paragraph(say!(language, "games-no-moves")?);
        } else if self.is_subtraction() {
            text.paragraph(say!(
                language,
                "games-subtraction",
                takes = language.list(self.rules().iter().map(|rule| rule.take))
            )?);
        } else {
            let line = |rule: &Rule| {
                let choices = [
                    (rule.may_empty, "games-leave-none"),
                    (rule.may_shrink, "games-leave-one"),
                    (rule.may_split, "games-leave-two"),
                ];
                let choices = choices.into_iter().filter(|(may, _)| *may).map(|(_, id)| say!(language, id));
                say!(
                    language,
                    "games-rule",
                    take = rule.take,
                    choices = choices.collect::<Result<Vec<_>>>()?.join("; ")
                )
            };
            text.paragraph(say!(language, "games-octal")?);
            text.lines(some_lines(self.rules().iter().map(line), language)?);
        }
        Ok(text)
    }
}

/// The first lines of a list, and a note if there are more.
fn some_lines(mut lines: impl Iterator<Item = Result<String>>, language: Language) -> Result<Vec<String>> {
    let shown: Vec<Result<String>> = lines.by_ref().take(Table::SHOWN_ROWS).collect();
    shown.into_iter().chain(lines.next().map(|_| say!(language, "list-cut"))).collect()
}

fn rules(grundy: &Grundy, language: Language) -> Result<Explanation> {
    let mut text = grundy.game.explain(language)?;
    text.paragraph(say!(language, if grundy.play == Play::Misere { "games-misere" } else { "games-normal" })?);
    Ok(text)
}

fn period_sentence(grundy: &Grundy, language: Language) -> Result<String> {
    match grundy.period {
        Some(period) => say!(language, "games-period", preperiod = period.preperiod, period = period.length),
        None => say!(language, "games-no-period", last = grundy.computed() - 1),
    }
}

/// The rules, the period, and the values of the heaps up to `last`.
pub fn values_explanation(grundy: &Grundy, last: usize, language: Language) -> Result<Explanation> {
    let mut text = rules(grundy, language)?;
    text.answer(period_sentence(grundy, language)?);
    text.paragraph(say!(language, "games-method")?);
    text.table(grundy_table(grundy, last, language)?);
    text.figure_if_it_fits(grundy_figure(grundy, last.max(1), language))?;
    Ok(text)
}

impl Explain for Grundy {
    fn explain(&self, language: Language) -> Result<Explanation> {
        values_explanation(self, last_shown(self), language)
    }
}

impl Explain for Solution {
    fn explain(&self, language: Language) -> Result<Explanation> {
        let mut text = rules(&self.grundy, language)?;
        text.append(self.outcome.explain(language)?);
        text.paragraph(say!(language, "games-method")?);
        if self.heaps.iter().any(|heap| *heap >= self.grundy.computed()) {
            text.paragraph(period_sentence(&self.grundy, language)?);
        }
        let mut table =
            Table::headed("games-values", &[("games-heap", Align::Right), ("games-value", Align::Right)], language)?;
        self.heaps
            .iter()
            .zip(&self.values)
            .for_each(|(heap, value)| table.push(RowStyle::Plain, [language.number(heap), language.number(value)]));
        if self.heaps.len() > 1 {
            table.push(RowStyle::Total, [say!(language, "nim-sum")?, language.number(self.nim_sum)]);
            text.paragraph(say!(language, "games-sums")?);
        }
        text.table(table.cut(language)?);
        if !self.moves.is_empty() {
            text.paragraph(say!(language, "nim-moves", count = self.move_count())?);
            text.lines(some_lines(self.moves.iter().map(|moves| move_sentence(moves, language)), language)?);
        }
        Ok(text)
    }
}

fn move_sentence(moves: &Moves, language: Language) -> Result<String> {
    let id = match (moves.take, moves.left.len()) {
        (0, _) => "games-move-split",
        (_, 1) => "games-move-take",
        _ => "games-move-take-and-split",
    };
    let sentence = say!(language, id, heap = moves.heap + 1, take = moves.take, left = language.and_list(&moves.left))?;
    if moves.count == 1 {
        return Ok(sentence);
    }
    Ok(format!("{sentence} {}", say!(language, "games-move-series", step = moves.step, count = moves.count)?))
}

impl Explain for wythoff::Solution {
    fn explain(&self, language: Language) -> Result<Explanation> {
        let mut text = Explanation::default();
        let rule = say!(language, if self.play == Play::Misere { "nim-rule-misere" } else { "nim-rule-normal" })?;
        text.paragraph(say!(language, "wythoff-position", heaps = language.list(&self.heaps), rule = rule)?);
        text.append(self.outcome.explain(language)?);
        let difference = (&self.heaps[0] - &self.heaps[1]).abs();
        let pair = language.list(wythoff::lost_pair(&difference, self.play));
        text.paragraph(say!(language, "wythoff-method", difference = difference, pair = pair)?);
        if self.play == Play::Misere {
            text.paragraph(say!(language, "wythoff-misere")?);
        }
        if !self.moves.is_empty() {
            text.paragraph(say!(language, "nim-moves", count = self.moves.len())?);
            text.lines(
                self.moves.iter().map(|after| format!("{} → {}", language.list(&self.heaps), language.list(after))),
            );
        }
        Ok(text)
    }
}
