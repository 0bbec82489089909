//! The kinds of problem of edition 2. Printed codes rest on each pool and its order.

use super::kinds::{left, smallest, start};
use super::questions::{HalfNut, Unchanged};
use crate::kit::kinds::{Kind, Pool, only_answer, sets, singles};
use crate::kit::questions::{Each, Given, Question};

pub const KINDS: &[Kind] = &[
    Kind::fixed("coconuts-act", |_| vec![left(&[2, 1, 15]), left(&[3, 1, 25])]),
    Kind::varied(
        "coconuts-night",
        &["heap"],
        // No heap turns up in the table of another, or in `coconuts-extra`.
        |_| vec![singles((5..=11).filter(|k| k % 3 != 0).map(|k| 27 * k - 2))],
        |n| vec![left(&[3, 1, n[0]])],
    ),
    Kind::varied(
        "coconuts-rewind",
        &["few", "many"],
        // The larger heaps are beyond those of `coconuts-night`, which would give them away.
        |_| vec![sets(&[10..=24, 100..=160], |n| (n[1] + 2) % 8 == 0)],
        |n| vec![start(&[2, 1, n[0]]), start(&[3, 1, n[1]])],
    ),
    Kind::varied(
        "coconuts-halves",
        &["left"],
        |_| vec![singles(2..=9)],
        |n| vec![HalfNut { sailors: 3, left: n[0] }.into()],
    ),
    Kind::varied(
        "coconuts-two-sailors",
        &["above"],
        |_| vec![multiples(100, 2..=9)],
        |n| vec![Each::of(least_heaps(2).take(3)), smallest(&[2, 1], false, n[0])],
    ),
    Kind::argued("coconuts-extra"),
    Kind::varied("coconuts-greedy", &["monkey"], |_| vec![singles(2..=9)], |n| vec![smallest(&[2, n[0]], false, 0)]),
    Kind::fixed("coconuts-breakfast", |_| vec![smallest(&[3, 1], true, 0)]),
    Kind::varied(
        "coconuts-difference",
        &["above"],
        |_| vec![multiples(100, 3..=9)],
        |n| vec![smallest(&[3, 1], false, n[0])],
    ),
    Kind::varied(
        "coconuts-blue",
        &["heap"],
        |_| vec![singles((2..=9).map(|k| 2700 * k - 2))],
        |n| vec![left(&[3, 1, n[0]])],
    ),
    Kind::fixed("coconuts-four", |_| vec![smallest(&[4, 1], false, 0)]),
    Kind::fixed("coconuts-five", |_| vec![smallest(&[5, 1], false, 0)]),
    // With a larger gift the first heap would leave an empty share.
    Kind::varied("coconuts-gift", &["monkey"], |_| vec![singles(2..=7)], |n| vec![smallest(&[3, n[0]], true, 0)]),
    Kind::fixed("coconuts-debt", |_| vec![Unchanged { sailors: 5, monkey: 1 }.into(), smallest(&[5, 1], true, 0)]),
    Kind::varied(
        "coconuts-fixed-point",
        &["sailors", "monkey"],
        |_| vec![sets(&[4..=7, 2..=5], |_| true)],
        |n| vec![Unchanged { sailors: n[0], monkey: n[1] }.into()],
    ),
    Kind::varied(
        "coconuts-survive",
        &["heap"],
        |_| vec![singles((2..=9).map(|k| 2560 * k - 3))],
        |n| vec![left(&[4, 1, n[0]])],
    ),
    Kind::varied("coconuts-older", &["monkey"], |_| vec![singles(2..=9)], |n| vec![smallest(&[4, n[0]], true, 0)]),
    Kind::fixed("coconuts-parity", |_| vec![smallest(&[4, 1], false, 0)]),
    Kind::varied(
        "coconuts-period-of",
        &["above"],
        |_| vec![multiples(10_000, 2..=9)],
        |n| vec![smallest(&[4, 1], false, n[0])],
    ),
    Kind::argued("coconuts-forever"),
];

fn multiples(round: Given, times: std::ops::RangeInclusive<Given>) -> Pool {
    singles(times.map(|times| times * round))
}

/// The least heap, then the least above it, and so on.
fn least_heaps(sailors: Given) -> impl Iterator<Item = Question> {
    let above = move |heap| smallest(&[sailors, 1], false, heap);
    std::iter::successors(Some(above(0)), move |last| Some(above(only_answer(last.clone())?[0])))
}
