//! An answer to each of the opponent's replies, which is how an opening is attacked.

use std::sync::Mutex;
use std::thread;

use super::budget::Meter;
use super::search::search;
use super::{Budget, Goal, Position, Verdict, Watcher};
use crate::{Error, Integer, Quantity, Result};

/// What is known after each move from a position.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Replies {
    /// The position.
    pub position: Position,
    /// For each move, ascending, the verdict on the position after it. The search stops at the first winning answer.
    pub verdicts: Vec<(Integer, Verdict)>,
}

impl Position {
    /// Looks for a winning answer to each legal move from 2 to `last`, which is at most 1000. Moves that leave an ender
    /// above 1 are left out: they lose by the ender theorem.
    ///
    /// Two moves are searched at a time, each with half of the memory. The time is for all of them together.
    ///
    /// ```
    /// use std::ops::ControlFlow;
    /// use esep::sylver::{Budget, Position};
    ///
    /// let replies = Position::new([16])?.answer_replies(6, Budget::default(), &|_| ControlFlow::Continue(()))?;
    /// let answers: Vec<_> = replies.verdicts.iter().map(|(_, verdict)| verdict.moves[0].clone()).collect();
    /// assert_eq!(answers, [3, 6, 7]);
    /// # Ok::<(), esep::Error>(())
    /// ```
    pub fn answer_replies(&self, last: impl Into<Integer>, budget: Budget, watcher: Watcher) -> Result<Replies> {
        const SEARCHES: usize = 2;
        let moves = (2..=last.into().within(2, 1000, Quantity::LastReply)?).filter(|number| self.is_legal(number));
        let mut waiting = moves
            .map(|number| Ok((number.into(), self.after(number)?)))
            .collect::<Result<Vec<(Integer, Position)>>>()?;
        waiting.retain(|(_, after)| after.ender().is_none_or(|ender| ender == 1));
        let (waiting, meter) = (Mutex::new(waiting.into_iter()), Meter::start(budget, watcher).shared(SEARCHES));
        let work = || {
            let taken = std::iter::from_fn(|| waiting.lock().ok()?.next());
            taken
                .map(|(number, after)| (number, search(&after, Goal::OneMove, &mut meter.clone()).into_verdict(&after)))
                .collect::<Vec<_>>()
        };
        let done = thread::scope(|scope| [(); SEARCHES].map(|()| scope.spawn(work)).map(|thread| thread.join()));
        let mut verdicts = done
            .into_iter()
            .collect::<Result<Vec<_>, _>>()
            .map_err(|_| Error::internal("a search has failed"))?
            .concat();
        verdicts.sort_by(|(one, _), (other, _)| one.cmp(other));
        Ok(Replies { position: self.clone(), verdicts })
    }
}
