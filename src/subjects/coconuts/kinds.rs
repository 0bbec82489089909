//! The kinds of problem of edition 1. Printed codes rest on each pool and its order.

use super::questions::{HalfNut, Left, Smallest, Start, Unchanged};
use crate::Integer;
use crate::kit::kinds::{Kind, Level, Pool, Stage, answer_in, only_answer, sets};
use crate::kit::questions::{Given, Question};
use crate::subjects::diophantine::questions::LeastPositive;

pub const KINDS: &[Kind] = &[
    Kind {
        name: "coconuts-play",
        stage: Some(Stage::Play),
        is_series: false,
        names: &["sailors", "monkey", "heap"],
        pools: |level| {
            let ranges =
                level.pick([[3..=3, 1..=3, 40..=200], [4..=4, 1..=3, 200..=1300], [4..=4, 2..=7, 1300..=2100]]);
            vec![sets(&ranges, |n| only_answer(left(n)).is_some())]
        },
        questions: |n| vec![left(n)],
    },
    Kind {
        name: "coconuts-half",
        stage: Some(Stage::Compute),
        is_series: false,
        names: &["sailors", "left"],
        pools: |level| vec![sets(&level.pick([[3..=3, 1..=9], [4..=5, 1..=9], [8..=10, 2..=9]]), |_| true)],
        questions: |n| vec![HalfNut { sailors: n[0], left: n[1] }.into()],
    },
    Kind {
        name: "coconuts-backwards",
        stage: Some(Stage::Compute),
        is_series: false,
        names: &["sailors", "monkey", "left"],
        pools: |level| {
            let ranges = level.pick([[3..=3, 4..=6, 10..=60], [3..=3, 4..=9, 60..=160], [4..=4, 8..=12, 100..=500]]);
            vec![sets(&ranges, |n| only_answer(start(n)).is_some())]
        },
        questions: |n| vec![start(n)],
    },
    Kind {
        name: "coconuts-equation",
        stage: Some(Stage::Compute),
        is_series: true,
        names: &["a", "b", "c"],
        pools: |level| {
            let (ranges, x) = level.pick([
                ([3..=7, 4..=9, 1..=3], 3..=7),
                ([8..=13, 14..=27, 1..=3], 8..=20),
                ([31..=64, 71..=99, 1..=1], 25..=70),
            ]);
            vec![sets(&ranges, |n| Integer::from(n[0]).gcd(n[1]) == 1 && answer_in(equation(n), &x))]
        },
        questions: |n| vec![equation(n)],
    },
    Kind {
        name: "coconuts-smallest",
        stage: Some(Stage::Compute),
        is_series: false,
        names: &["sailors", "monkey"],
        pools: |level| vec![puzzles(level)],
        questions: |n| vec![smallest(n, false, 0)],
    },
    Kind {
        name: "coconuts-next",
        stage: Some(Stage::Pattern),
        is_series: false,
        names: &["sailors", "monkey", "heap", "above"],
        pools: |level| {
            // The gifts differ from those of `puzzles`, so that a sheet does not print the answer to its own problem.
            let (ranges, round) = level.pick([
                ([2..=2, 10..=14, 1..=9], 100),
                ([3..=3, 9..=13, 1..=9], 1000),
                ([4..=4, 1..=7, 1..=9], 10_000),
            ]);
            let complete =
                |n: Vec<Given>| Some(vec![n[0], n[1], only_answer(smallest(&n, false, 0))?[0], n[2] * round]);
            vec![sets(&ranges, |_| true).into_iter().filter_map(complete).collect()]
        },
        questions: |n| vec![smallest(n, false, n[2]), smallest(n, false, n[3])],
    },
    Kind {
        name: "coconuts-negative",
        stage: Some(Stage::Pattern),
        is_series: false,
        names: &["sailors", "monkey"],
        // Where the sailors could share the gift evenly, both versions have the same answer.
        pools: |level| vec![puzzles(level).into_iter().filter(|n| n[1] % n[0] != 0).collect()],
        questions: |n| vec![Unchanged { sailors: n[0], monkey: n[1] }.into(), smallest(n, true, 0)],
    },
    Kind::proof("coconuts-whole"),
    Kind::proof("coconuts-period"),
];

fn puzzles(level: Level) -> Pool {
    sets(&level.pick([[2..=2, 1..=9], [3..=3, 1..=8], [5..=5, 1..=7]]), |_| true)
}

pub fn left(n: &[Given]) -> Question {
    Left { sailors: n[0], monkey: n[1], heap: n[2] }.into()
}

pub fn start(n: &[Given]) -> Question {
    Start { sailors: n[0], monkey: n[1], left: n[2] }.into()
}

fn equation(n: &[Given]) -> Question {
    LeastPositive { a: n[0], b: n[1], c: n[2] }.into()
}

pub fn smallest(n: &[Given], older: bool, above: Given) -> Question {
    Smallest { sailors: n[0], monkey: n[1], older, above }.into()
}
