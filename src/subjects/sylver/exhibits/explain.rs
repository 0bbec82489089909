use super::{board_figure, moves_table, replies_table};
use crate::exhibits::explanation::{Block, if_it_fits};
use crate::exhibits::notation::list_start;
use crate::exhibits::{Explain, Explanation};
use crate::language::{Language, say};
use crate::sylver::{Basis, Limit, Position, Replies, Verdict, Verified};
use crate::{Outcome, Result};

const SHOWN_MOVES: usize = 40;

impl Explain for Position {
    fn explain(&self, language: Language) -> Result<Explanation> {
        let mut text = Explanation::default();
        text.paragraph(say!(language, "sylver-position", named = language.list(self.named()))?);
        if self.is_legal(1) {
            explain_legal_moves(self, &mut text, language)?;
            text.figure_if_it_fits(board_figure(self, &[], language))?;
        } else {
            text.paragraph(say!(language, "sylver-basis-rules")?);
        }
        Ok(text)
    }
}

impl Explain for Verdict {
    fn explain(&self, language: Language) -> Result<Explanation> {
        let mut text = Explanation::default();
        let position = &self.position;
        text.paragraph(say!(language, "sylver-position", named = language.list(position.named()))?);
        text.append(self.outcome.explain(language)?);
        if !self.moves.is_empty() {
            let id = if self.complete { "sylver-all-moves" } else { "sylver-some-moves" };
            text.paragraph(say!(language, id, moves = language.list(&self.moves))?);
        }
        if self.basis != Basis::Rules {
            explain_legal_moves(position, &mut text, language)?;
            text.figure_if_it_fits(board_figure(position, &self.moves, language))?;
            if position.is_finite()
                && let Some(table) = if_it_fits(moves_table(self, language))?
            {
                text.table(table);
            }
        }
        text.paragraph(say!(language, basis_message(self))?);
        if self.basis.is_computed() && !self.cited_moves.is_empty() {
            text.paragraph(say!(language, "sylver-cited-moves", moves = language.list(&self.cited_moves))?);
        }
        let computed = Vec::from_iter(self.moves.iter().filter(|number| !self.cited_moves.contains(number)));
        if !self.basis.is_computed() && !computed.is_empty() {
            text.paragraph(say!(language, "sylver-computed-moves", moves = language.list(computed))?);
        }
        self.stopped_by.iter().try_for_each(|limit| limit.explain(language).map(|why| text.append(why)))?;
        Ok(text)
    }
}

impl Explain for Limit {
    fn explain(&self, language: Language) -> Result<Explanation> {
        let id = match self {
            Self::Time => "sylver-stopped-time",
            Self::Steps => "sylver-stopped-steps",
            Self::Memory => "sylver-stopped-memory",
            Self::Size => "sylver-stopped-size",
            Self::Interrupt => "sylver-stopped-interrupt",
        };
        Ok(Block::Paragraph(say!(language, id)?).into())
    }
}

impl Explain for Replies {
    fn explain(&self, language: Language) -> Result<Explanation> {
        let mut text = Explanation::default();
        text.paragraph(say!(language, "sylver-position", named = language.list(self.position.named()))?);
        text.paragraph(say!(language, "sylver-replies")?);
        text.table(replies_table(self, language)?);
        let limit = self.verdicts.iter().find_map(|(_, verdict)| verdict.stopped_by);
        limit.iter().try_for_each(|limit| limit.explain(language).map(|why| text.append(why)))?;
        Ok(text)
    }
}

impl Explain for Verified {
    fn explain(&self, language: Language) -> Result<Explanation> {
        let mut text = Explanation::default();
        text.paragraph(say!(language, "sylver-position", named = language.list(&self.position))?);
        text.append(self.outcome.explain(language)?);
        if !self.moves.is_empty() {
            text.paragraph(say!(language, "sylver-verified-moves", moves = language.list(&self.moves))?);
        }
        text.paragraph(say!(language, "sylver-verified", count = self.positions)?);
        if self.uses_quiet_end {
            text.paragraph(say!(language, "sylver-verified-quiet-end")?);
        }
        Ok(text)
    }
}

fn explain_legal_moves(position: &Position, text: &mut Explanation, language: Language) -> Result<()> {
    text.paragraph(match position.coins().genus() {
        Some(count) => say!(language, "sylver-finite", count = count)?,
        None => say!(language, "sylver-infinite", gcd = position.coins().gcd())?,
    });
    text.lines([list_start(position.legal_moves(), SHOWN_MOVES, language)]);
    if let Some(ender) = position.ender().filter(|ender| *ender > 1) {
        text.paragraph(say!(language, "sylver-ender", ender = ender)?);
    }
    Ok(())
}

fn basis_message(verdict: &Verdict) -> &'static str {
    match verdict.basis {
        Basis::Rules => "sylver-basis-rules",
        Basis::Search => "sylver-basis-search",
        Basis::QuietEnd => "sylver-basis-quiet-end",
        Basis::Period => "sylver-basis-period",
        Basis::Ender => "sylver-basis-ender",
        Basis::Hutchings if verdict.outcome == Outcome::Loss => "sylver-basis-prime",
        Basis::Hutchings => "sylver-basis-prime-factor",
        Basis::WinningWays => "sylver-basis-book",
        Basis::None if verdict.position.coins().minimal_generators() == [16] => "sylver-basis-open",
        Basis::None => "sylver-basis-none",
    }
}
