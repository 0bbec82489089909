//! What its problems can ask, how each answer is read, and why a wrong one is wrong.

use serde::{Deserialize, Serialize};

use crate::kit::questions::claims::{self, Bearing, Claim, Moves, Words, sorted_heaps};
use crate::kit::questions::{Answer, Ask, Check, Command, Form, Given, Refutation, integers, one, spaced, tell};
use crate::nim::{self, Play, Position};
use crate::{Integer, Result};

pub const CHECKS: &[Check] =
    &[Check::of::<WinningMove>(), Check::of::<Takes>(), Check::of::<LosingHeap>(), Check::of::<LosingCount>()];

const NIM_SUM: Words = Words { measure: "ним-сумм- ним-қосынды- nim-sum", ..Words::NONE };

/// The position after a winning move, if there is one.
#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct WinningMove {
    pub heaps: Vec<Given>,
    #[serde(default)]
    pub misere: bool,
}

impl Ask for WinningMove {
    fn name() -> &'static str {
        "nim-move"
    }

    fn answers(&self) -> Result<Vec<Answer>> {
        let position = Position::new(&self.heaps)?;
        let after = |chosen: &nim::Move| Ok(position.after(chosen)?.heaps().to_vec());
        position.solve(play(self.misere)).moves.iter().map(after).collect()
    }

    fn form(&self) -> Form {
        Form::Position
    }

    fn command(&self) -> Result<Option<Command>> {
        solved(&self.heaps, self.misere)
    }

    fn refute(&self, given: &[Integer], _: &[Integer], why: &mut Refutation) -> Result<()> {
        if given.is_empty() { tell!(why, "mark-move-missed") } else { nim_move(why, &self.heaps, given, self.misere) }
    }

    /// By the plainest reason that the position has.
    fn refute_existence(&self, why: &mut Refutation) -> Result<()> {
        const MOST_LISTED_MOVES: Given = 12;
        let (position, heaps) = (Position::new(&self.heaps)?, sorted_heaps(&integers(&self.heaps)));
        if !self.misere && heaps.chunks(2).all(|pair| pair.len() == 2 && pair[0] == pair[1]) {
            tell!(why, "nim-mark-paired")
        } else if self.heaps.iter().sum::<Given>() <= MOST_LISTED_MOVES && heaps.iter().any(|heap| *heap > 1) {
            tell!(
                why,
                "mark-each-move-answered",
                replies = super::exhibits::replies(&position, play(self.misere), why.language)?
            )
        } else {
            why.show(&position.solve(play(self.misere)))
        }
    }

    fn key_note(&self) -> Option<&'static str> {
        Some("sheet-nim-note")
    }

    fn words(&self) -> Words {
        NIM_SUM
    }

    fn bearing(&self, claim: &Claim) -> Option<Bearing> {
        bearing_of_sum(&self.heaps, claim).filter(|_| !self.misere)
    }

    fn read(&self, claims: &[Claim], is_less_usual: bool) -> Option<Vec<Answer>> {
        let heaps = integers(&self.heaps);
        // Two heaps may be one illegal move, or two moves to choose from.
        Moves::gather(&heaps, claims, is_less_usual).filter(|moves| moves.left.len() < 2)?.into_positions()
    }
}

/// For each heap, how many coins a winning move takes from it; 0 if none does.
#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Takes {
    pub heaps: Vec<Given>,
}

impl Ask for Takes {
    fn name() -> &'static str {
        "nim-takes"
    }

    fn answers(&self) -> Result<Vec<Answer>> {
        let mut takes = self.denial();
        Position::new(&self.heaps)?.winning_moves().into_iter().for_each(|won| takes[won.heap] = won.take);
        Ok(vec![takes])
    }

    fn form(&self) -> Form {
        Form::Sequence
    }

    fn command(&self) -> Result<Option<Command>> {
        solved(&self.heaps, false)
    }

    fn refute(&self, given: &[Integer], right: &[Integer], why: &mut Refutation) -> Result<()> {
        let first_slip = given.iter().zip(right).position(|(given, right)| given != right);
        let Some(heap) = first_slip.filter(|&heap| given[heap] != 0) else { return tell!(why, "mark-move-missed") };
        if given[heap] < 0 || given[heap] > self.heaps[heap] {
            return tell!(why, "mark-cannot-take", heap = heap + 1, size = Integer::from(self.heaps[heap]));
        }
        let mut after = integers(&self.heaps);
        after[heap] -= &given[heap];
        nim_move(why, &self.heaps, &after, false)
    }

    fn is_of_move(&self) -> bool {
        true
    }

    fn denial(&self) -> Answer {
        vec![Integer::ZERO; self.heaps.len()]
    }

    fn words(&self) -> Words {
        NIM_SUM
    }

    fn bearing(&self, claim: &Claim) -> Option<Bearing> {
        bearing_of_sum(&self.heaps, claim)
    }

    fn read(&self, claims: &[Claim], is_less_usual: bool) -> Option<Vec<Answer>> {
        takes(&integers(&self.heaps), claims, is_less_usual).map(|takes| vec![takes])
    }
}

/// The one more heap that makes the position lost.
#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct LosingHeap {
    pub heaps: Vec<Given>,
}

impl Ask for LosingHeap {
    fn name() -> &'static str {
        "nim-losing-heap"
    }

    fn answers(&self) -> Result<Vec<Answer>> {
        Ok(one(Position::new(&self.heaps)?.nim_sum()))
    }

    fn command(&self) -> Result<Option<Command>> {
        solved(&self.heaps, false)
    }

    fn refute(&self, given: &[Integer], _: &[Integer], why: &mut Refutation) -> Result<()> {
        match given {
            [heap] if *heap >= 0 => nim_reply(why, &[&integers(&self.heaps), given].concat(), false),
            _ => Ok(()),
        }
    }

    fn words(&self) -> Words {
        NIM_SUM
    }
}

/// How many ordered triples of heaps up to `max` are lost.
#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct LosingCount {
    pub max: Given,
}

impl Ask for LosingCount {
    fn name() -> &'static str {
        "nim-losing-count"
    }

    fn answers(&self) -> Result<Vec<Answer>> {
        nim::count_losing(3, self.max).map(one)
    }
}

fn play(misere: bool) -> Play {
    if misere { Play::Misere } else { Play::Normal }
}

fn solved(heaps: &[Given], misere: bool) -> Result<Option<Command>> {
    let line = format!("nim {}{}", spaced(heaps), if misere { " --misere" } else { "" });
    Command::of(line, Position::new(heaps)?.solve(play(misere)))
}

/// A nim-sum that a pupil names may be the one before the move, or after it.
fn bearing_of_sum(heaps: &[Given], claim: &Claim) -> Option<Bearing> {
    let Claim::Measure(sum) = claim else { return None };
    Some(match Position::new(heaps) {
        _ if *sum == 0 => Bearing::DenialIfAlone,
        Ok(position) if position.nim_sum() == *sum => Bearing::Verdict(true),
        _ => Bearing::Nonsense,
    })
}

/// A heap that is not named gives no winning move.
fn takes(heaps: &[Integer], claims: &[Claim], prefers_place: bool) -> Option<Answer> {
    match claims {
        [Claim::Taken(takes)] if takes.len() == heaps.len() => return Some(takes.clone()),
        _ if let Some(takes) = claims::sequence(claims, heaps.len()) => return Some(takes),
        _ => {}
    }
    let as_take = |claim: &Claim| match claim {
        Claim::ForHeap(heap, take) => Claim::Take(heap.clone(), take.clone()),
        other => other.clone(),
    };
    let moves = Moves::gather(heaps, &claims.iter().map(as_take).collect::<Vec<_>>(), prefers_place)?;
    let is_plain = moves.positions.is_empty() && moves.loose_takes.is_empty();
    is_plain.then(|| heaps.iter().zip(moves.after()).map(|(heap, left)| heap - left).collect())
}

fn nim_move(why: &mut Refutation, heaps: &[Given], after: &[Integer], misere: bool) -> Result<()> {
    let mut gone = sorted_heaps(&integers(heaps));
    let mut new = sorted_heaps(after);
    new.retain(|heap| gone.iter().position(|old| old == heap).map(|place| gone.remove(place)).is_none());
    match (gone.as_slice(), new.as_slice()) {
        ([_], []) => nim_reply(why, after, misere),
        ([from], [to]) if to < from && *to > 0 => nim_reply(why, after, misere),
        _ => tell!(why, "mark-no-such-move", position = why.language.list(after)),
    }
}

fn nim_reply(why: &mut Refutation, heaps: &[Integer], misere: bool) -> Result<()> {
    let (position, language) = (Position::new(heaps)?, why.language);
    let Some(reply) = position.solve(play(misere)).moves.pop() else { return tell!(why, "mark-last-coin") };
    let after = language.list(position.after(&reply)?.heaps());
    tell!(why, "mark-nim-reply", position = language.list(heaps), after = after)
}
