//! How its results show themselves in a notebook.

use super::{basis_name, tree_figure};
use crate::exhibits::explanation::if_it_fits;
use crate::exhibits::show::rows::{or_dash, outcome, show, show_explanation};
use crate::exhibits::table::Align::{Left, Right};
use crate::exhibits::{Explain, Explanation, Show};
use crate::language::Language;
use crate::{Outcome, Result, sylver};

show!(
    sylver::Position,
    Explain::explain,
    [("notebook-position", Left), ("notebook-legal-moves", Right), ("notebook-ender", Right)],
    |position, language| {
        let moves = position.coins().genus().map_or_else(|| "∞".to_owned(), |count| language.number(count));
        Ok(vec![language.list(position.named()), moves, or_dash(position.ender(), language)])
    }
);
show!(
    sylver::Verdict,
    Explain::explain,
    [("notebook-position", Left), ("notebook-mover", Left), ("notebook-moves", Left), ("sylver-basis", Left)],
    |verdict, language| {
        let moves = or_dash(&verdict.moves, language)
            + if verdict.complete || verdict.moves.is_empty() { "" } else { ", …?" };
        let basis = basis_name(verdict.basis, language)?;
        Ok(vec![language.list(verdict.position.named()), outcome(verdict.outcome, language)?, moves, basis])
    }
);
show!(sylver::Branch, [("sylver-move", Right), ("sylver-result", Left), ("sylver-reply", Left)], |branch, language| {
    let replies = branch.replies.iter().filter(|reply| reply.wins).map(|reply| &reply.number);
    let result = outcome(if branch.wins { Outcome::Win } else { Outcome::Loss }, language)?;
    Ok(vec![language.number(&branch.number), result, or_dash(replies, language)])
});

show_explanation!(sylver::Replies, sylver::Verified);

impl Show for sylver::Tree {
    fn show(&self, language: Language) -> Result<Explanation> {
        match if_it_fits(tree_figure(self, language))? {
            Some(figure) => figure.show(language),
            None => self.branches.show(language),
        }
    }
}
