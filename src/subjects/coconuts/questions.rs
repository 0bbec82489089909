//! What its problems can ask, how each answer is read, and why a wrong one is wrong.

use serde::{Deserialize, Serialize};

use super::exhibits;
use super::exhibits::json::morning_name;
use crate::coconuts::{Morning, Puzzle, halving};
use crate::kit::questions::claims::{Bearing, Claim};
use crate::kit::questions::{Answer, Ask, Check, Command, Given, Refutation, one, tell, unanswerable};
use crate::{Integer, Quantity, Result};

pub const CHECKS: &[Check] = &[
    Check::of::<Smallest>(),
    Check::of::<Left>(),
    Check::of::<Start>(),
    Check::of::<Unchanged>(),
    Check::of::<HalfNut>(),
];

/// The least heap that solves the puzzle and exceeds `above`.
#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Smallest {
    pub sailors: Given,
    pub monkey: Given,
    #[serde(default)]
    pub older: bool,
    #[serde(default)]
    pub above: Given,
}

impl Ask for Smallest {
    fn name() -> &'static str {
        "coconuts-smallest"
    }

    fn answers(&self) -> Result<Vec<Answer>> {
        let solution = puzzle(self.sailors, self.monkey, self.older)?.solve();
        let next = (&solution.smallest - self.above - 1).rem_euclid(&solution.step) + self.above + 1;
        Ok(one(next.max(solution.smallest)))
    }

    fn command(&self) -> Result<Option<Command>> {
        let Self { sailors, monkey, older, .. } = *self;
        let puzzle = puzzle(sailors, monkey, older)?;
        let morning = morning_name(puzzle.morning());
        Command::of(format!("coconuts --sailors {sailors} --monkey {monkey} --morning {morning}"), puzzle.solve())
    }

    fn refute(&self, given: &[Integer], _: &[Integer], why: &mut Refutation) -> Result<()> {
        let [heap] = given else { return Ok(()) };
        let replay = puzzle(self.sailors, self.monkey, self.older)?.replay(heap)?;
        match replay.is_solution() {
            true if *heap <= self.above => tell!(why, "mark-heap-too-small", above = Integer::from(self.above)),
            true => tell!(why, "mark-not-least"),
            false => why.show(&replay),
        }
    }

    fn bearing(&self, claim: &Claim) -> Option<Bearing> {
        matches!(claim, Claim::Least).then_some(Bearing::Idle)
    }
}

/// What the night leaves of a heap.
#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Left {
    pub sailors: Given,
    pub monkey: Given,
    pub heap: Given,
}

impl Ask for Left {
    fn name() -> &'static str {
        "coconuts-left"
    }

    fn answers(&self) -> Result<Vec<Answer>> {
        let replay = puzzle(self.sailors, self.monkey, false)?.replay(self.heap)?;
        Ok(one(replay.night.get(replay.puzzle.sailors() - 1).ok_or_else(unanswerable)?.left.clone()))
    }

    fn command(&self) -> Result<Option<Command>> {
        replayed(self.sailors, self.monkey, &self.heap.into())
    }

    fn refute(&self, _: &[Integer], _: &[Integer], why: &mut Refutation) -> Result<()> {
        night(why, self.sailors, self.monkey, &self.heap.into())
    }
}

/// The heap of which the night leaves `left`.
#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Start {
    pub sailors: Given,
    pub monkey: Given,
    pub left: Given,
}

impl Ask for Start {
    fn name() -> &'static str {
        "coconuts-start"
    }

    fn answers(&self) -> Result<Vec<Answer>> {
        let Self { sailors, monkey, left } = *self;
        Integer::from(sailors).within(2, Puzzle::MAX_TRACED_SAILORS, Quantity::TracedSailors)?;
        let before = |left: Integer, _| (&left % (sailors - 1) == 0).then(|| left / (sailors - 1) * sailors + monkey);
        (0..sailors).try_fold(left.into(), before).map(one).ok_or_else(unanswerable)
    }

    fn command(&self) -> Result<Option<Command>> {
        replayed(self.sailors, self.monkey, &self.answers()?[0][0])
    }

    fn refute(&self, given: &[Integer], _: &[Integer], why: &mut Refutation) -> Result<()> {
        let [heap] = given else { return Ok(()) };
        night(why, self.sailors, self.monkey, heap)
    }
}

/// The heap, not a positive one, that a sailor's division leaves unchanged.
#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Unchanged {
    pub sailors: Given,
    pub monkey: Given,
}

impl Ask for Unchanged {
    fn name() -> &'static str {
        "coconuts-unchanged"
    }

    fn answers(&self) -> Result<Vec<Answer>> {
        Ok(one(-puzzle(self.sailors, self.monkey, false)?.offset()))
    }

    fn refute(&self, given: &[Integer], _: &[Integer], why: &mut Refutation) -> Result<()> {
        let [heap] = given else { return Ok(()) };
        night(why, self.sailors, self.monkey, heap)
    }
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct HalfNut {
    pub sailors: Given,
    pub left: Given,
}

impl Ask for HalfNut {
    fn name() -> &'static str {
        "half-nut"
    }

    fn answers(&self) -> Result<Vec<Answer>> {
        Ok(one(halving(self.sailors, self.left)?.start))
    }

    fn command(&self) -> Result<Option<Command>> {
        let Self { sailors, left } = *self;
        Command::of(format!("coconuts --sailors {sailors} --half-nut {left}"), halving(sailors, left)?)
    }

    fn refute(&self, given: &[Integer], _: &[Integer], why: &mut Refutation) -> Result<()> {
        let Some(mut heap) = given.first().cloned() else { return Ok(()) };
        for sailor in 1..=self.sailors {
            if &heap % 2 == 0 {
                return tell!(why, "mark-nut-cut", sailor = Integer::from(sailor), heap = heap);
            }
            heap = (heap - 1) / 2;
        }
        tell!(why, "mark-nuts-left", left = heap)
    }
}

fn puzzle(sailors: Given, monkey: Given, older: bool) -> Result<Puzzle> {
    Puzzle::new(sailors, monkey, if older { Morning::Monkey } else { Morning::Even })
}

fn replayed(sailors: Given, monkey: Given, heap: &Integer) -> Result<Option<Command>> {
    let line = format!("coconuts --sailors {sailors} --monkey {monkey} --heap {heap}");
    Command::of(line, puzzle(sailors, monkey, false)?.replay(heap)?)
}

/// The night alone: these questions say nothing of a division in the morning.
fn night(why: &mut Refutation, sailors: Given, monkey: Given, heap: &Integer) -> Result<()> {
    let replay = puzzle(sailors, monkey, false)?.replay(heap)?;
    why.text.table(exhibits::night_table(&replay, why.language)?);
    match replay.failure.as_ref().filter(|failure| failure.sailor.is_some()) {
        Some(failure) => {
            exhibits::failure_sentence(&replay, failure, why.language).map(|sentence| why.text.paragraph(sentence))
        }
        None => Ok(()),
    }
}
