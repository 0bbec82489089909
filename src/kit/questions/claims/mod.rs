//! What the phrases of a typed answer claim, and the answers that claims add up to.

mod moves;

pub use moves::{Moves, sorted_heaps};

use super::{Answer, Form};
use crate::Integer;

const MAX_RUN: usize = 10_000;

/// A question's own words, with spaces between them. One that ends in a hyphen takes any ending, and a hyphen inside one
/// may be typed as a space or left out.
#[derive(Clone, Copy)]
pub struct Words {
    /// Those that add nothing to an answer, such as its unit.
    pub idle: &'static str,
    /// Those for a quantity that a pupil may give as a reason.
    pub measure: &'static str,
}

impl Words {
    pub const NONE: Self = Self { idle: "", measure: "" };
}

/// How a phrase names a heap.
#[derive(Clone)]
pub enum Heap {
    /// From 1: "из первой".
    Place(Integer),
    /// "Из кучки 3" or just "из 3": by its size, or else by its place.
    Either(Integer),
    Both,
}

#[derive(Clone)]
pub enum Claim {
    /// Whether there is such a move, way or number.
    Exists(bool),
    /// Whether the one to move wins.
    Wins(bool),
    /// The value of the quantity that the question has a word for.
    Measure(Integer),
    /// That the number given is the greatest one, or the least.
    Greatest,
    Least,
    /// Whether these amounts can be made, or the one in question if none is named.
    Makeable(Vec<Integer>, bool),
    Numbers(Vec<Integer>),
    /// With dashes: "1-3, 6" has the runs 1, 3 and 6.
    Runs(Vec<Vec<Integer>>),
    /// With no heap named.
    Taken(Vec<Integer>),
    Left(Vec<Integer>),
    Take(Heap, Integer),
    Leave(Heap, Integer),
    /// "Первая — 7".
    ForHeap(Heap, Integer),
    /// A position, or one heap, before and after.
    Change(Vec<Integer>, Vec<Integer>),
    /// Equal sides, each a sum of products, with a negative factor for what is subtracted.
    Sums(Vec<Vec<Vec<Integer>>>),
    /// A count, and a coin.
    Coins(Integer, Integer),
    /// `X` or `Y`, and its value.
    Unknown(char, Integer),
}

/// What a claim says of one question.
pub enum Bearing {
    /// Nothing.
    Idle,
    /// Whether there is such a move, way or number.
    Verdict(bool),
    /// That there is none, unless one is given too.
    DenialIfAlone,
    /// The same as this other claim.
    Detail(Claim),
    /// That the answer cannot be read.
    Nonsense,
}

/// The answer to a question that reads its numbers in no way of its own.
pub fn in_form(form: Form, claims: &[Claim]) -> Option<Answer> {
    match (form, claims) {
        (
            Form::Pair,
            [Claim::Unknown('X', x), Claim::Unknown('Y', y)] | [Claim::Unknown('Y', y), Claim::Unknown('X', x)],
        ) => Some(vec![x.clone(), y.clone()]),
        (Form::Pair, _) => sequence(claims, 2),
        (Form::Set, _) => set(claims),
        (Form::Number | Form::NumberOrNone, [Claim::Unknown('X', number)]) => Some(vec![number.clone()]),
        (Form::Number | Form::NumberOrNone, [Claim::Sums(sides)]) => result(sides).map(|number| vec![number]),
        (Form::Number | Form::NumberOrNone, _) => sequence(claims, 1),
        (Form::Sequence | Form::Position | Form::Places | Form::Counts, [Claim::Numbers(numbers)]) => {
            Some(numbers.clone())
        }
        (Form::Sequence | Form::Position | Form::Places | Form::Counts | Form::Own(_), _) => None,
    }
}

pub fn sequence(claims: &[Claim], length: usize) -> Option<Answer> {
    let numbers = match claims {
        [Claim::Numbers(numbers)] => numbers,
        [Claim::Runs(runs)]
            if length > 2
                && let [run] = &runs[..] =>
        {
            run
        }
        _ => return None,
    };
    (numbers.len() == length).then(|| numbers.clone())
}

/// "1-3" is a range, and "1-2-3" a list.
fn set(claims: &[Claim]) -> Option<Answer> {
    let members = |run: &Vec<Integer>| match &run[..] {
        [from, to] => {
            let (from, to) = (from.to_usize()?, to.to_usize()?);
            (from < to && to <= MAX_RUN).then(|| (from..=to).map(Integer::from).collect())
        }
        _ => Some(run.clone()),
    };
    match claims {
        [Claim::Numbers(numbers)] => Some(numbers.clone()),
        [Claim::Runs(runs)] if runs.len() <= 200 => {
            Some(runs.iter().map(members).collect::<Option<Vec<_>>>()?.concat())
        }
        _ => None,
    }
}

/// Of one side of an equality.
pub fn value(side: &[Vec<Integer>]) -> Integer {
    side.iter().map(|factors| factors.iter().fold(Integer::ONE, |product, factor| product * factor)).sum()
}

/// The number that ends a true equality.
fn result(sides: &[Vec<Vec<Integer>>]) -> Option<Integer> {
    let [.., _, last] = sides else { return None };
    let [number] = &last.concat()[..] else { return None };
    sides.iter().all(|side| value(side) == *number).then(|| number.clone())
}
