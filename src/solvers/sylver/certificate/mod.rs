//! The proof of a verdict, as text that [`super::verify`] checks. `docs/sylver.md` has the formats.

mod finite;
mod periodic;

use std::fmt::{Display, Write};

use super::budget::Meter;
use super::members::Members;
use super::{Budget, Goal, Limit, Position, Search, Verdict, Watcher};
use crate::{Error, Result};

/// A proof of a position's outcome.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Certificate(String);

impl Certificate {
    /// The contents of its file.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl Position {
    /// Solves a position with gcd 1 or 2 in which 1 is legal, and proves the verdict, or says which limit prevented that.
    /// With gcd 2 the search ends at the first winning moves that it finds.
    ///
    /// ```
    /// use std::ops::ControlFlow;
    /// use esep::sylver::{Budget, Position, verify};
    ///
    /// let (verdict, certificate) = Position::new([5, 7])?.certify(Budget::default(), &|_| ControlFlow::Continue(()))?;
    /// assert_eq!(verify(certificate.unwrap().as_str())?.moves, verdict.moves);
    /// # Ok::<(), esep::Error>(())
    /// ```
    pub fn certify(&self, budget: Budget, watcher: Watcher) -> Result<(Verdict, Result<Certificate, Limit>)> {
        Search::new(self.clone()).certify(budget, watcher)
    }
}

impl Search {
    /// The same as [`Position::certify`], going on from where this search has got to.
    pub fn certify(&mut self, budget: Budget, watcher: Watcher) -> Result<(Verdict, Result<Certificate, Limit>)> {
        let gcd = self.position.coins().gcd().clone();
        if gcd > 2 {
            return Err(Error::InfinitePosition { gcd });
        }
        if !self.position.is_legal(1) {
            return Err(Error::input("error-game-over", &[]));
        }
        let meter = &mut Meter::start(budget, watcher);
        let verdict = self.go(if gcd == 1 { Goal::AllMoves } else { Goal::OneMove }, meter);
        let text = verdict.stopped_by.map_or_else(|| Members::of(&self.position), Err).and_then(|root| {
            match &self.bookmark.finite.sifted {
                Some(sifted) => finite::write(&root, sifted, meter),
                None => periodic::write(&root, &verdict.moves, self.bookmark.prime.run.as_mut(), meter),
            }
        });
        Ok((verdict, text.map(Certificate)))
    }
}

fn header(format: u32, root: &Members, moves: &[impl Display]) -> String {
    format!("esep-sylver-certificate {format}\nposition{}\nwinning{}\n", spaced(&root.generators()), spaced(moves))
}

fn spaced(numbers: &[impl Display]) -> String {
    numbers.iter().fold(String::new(), |mut text, number| {
        let _ = write!(text, " {number}");
        text
    })
}
