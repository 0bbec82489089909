//! The kinds of problem of edition 1. Printed codes rest on each pool and its order.

use super::questions::{LosingCount, LosingHeap, Takes, WinningMove};
use crate::kit::kinds::{Kind, Level, Pool, Stage, ascending, is_denied, only_answer, sets, split};
use crate::kit::questions::{Each, Given, Question};
use crate::subjects::games::questions::{TakeMove, WythoffMove};

pub const KINDS: &[Kind] = &[
    Kind {
        name: "nim-play",
        stage: Some(Stage::Play),
        is_series: false,
        names: &[],
        pools: |level| {
            let (heaps, sizes) = level.pick([(2, 3..=12), (3, 1..=7), (3, 3..=11)]);
            vec![ascending(heaps, sizes, |heaps| has_one_move(heaps) && heaps[heaps.len() - 1] > heaps[0] + 2)]
        },
        questions: |heaps| vec![winning_move(heaps)],
    },
    Kind {
        name: "nim-winner",
        stage: Some(Stage::Compute),
        is_series: true,
        names: &[],
        pools: winner_pools,
        questions: |heaps| vec![winning_move(heaps)],
    },
    Kind {
        name: "nim-saloon",
        stage: Some(Stage::Compute),
        is_series: false,
        names: &["a", "b", "stake"],
        pools: |level| {
            let sizes = level.pick([1..=5, 3..=14, 9..=30]);
            // If the stake were the heap to take from, the first part would answer the second.
            let spares_stake =
                |heaps: &[Given]| only_answer(winning_move(heaps)).is_some_and(|after| after[2] == heaps[2]);
            vec![sets(&[sizes.clone(), sizes.clone(), sizes], |n| {
                n[0] < n[1] && !n[..2].contains(&n[2]) && spares_stake(n)
            })]
        },
        questions: |heaps| vec![winning_move(heaps), LosingHeap { heaps: heaps[..2].into() }.into()],
    },
    Kind {
        name: "nim-all-moves",
        stage: Some(Stage::Compute),
        is_series: true,
        names: &[],
        pools: |level| {
            let (heaps, sizes) = level.pick([(3, 1..=7), (3, 4..=15), (5, 7..=21)]);
            vec![ascending(heaps, sizes, |heaps| winning_move(heaps).answers().is_ok_and(|moves| moves.len() == 3))]
        },
        questions: |heaps| vec![Takes { heaps: heaps.into() }.into()],
    },
    Kind {
        name: "nim-misere",
        stage: Some(Stage::Compute),
        is_series: true,
        names: &[],
        pools: |level| {
            let beside_ones = |ones: usize| (3..=12).map(move |heap| [vec![1; ones], vec![heap]].concat());
            let one_large = level.pick([1..=2, 2..=3, 3..=4]).flat_map(beside_ones).collect();
            let (heaps, sizes) = level.pick([(2, 2..=7), (3, 2..=9), (3, 5..=15)]);
            vec![one_large, ascending(heaps, sizes, has_one_move)]
        },
        questions: |heaps| vec![WinningMove { heaps: heaps.into(), misere: true }.into()],
    },
    Kind {
        name: "nim-pattern",
        stage: Some(Stage::Pattern),
        is_series: false,
        names: &["first", "from", "far"],
        pools: |level| {
            vec![sets(
                &level.pick([[1..=1, 2..=4, 30..=99], [2..=3, 4..=7, 100..=199], [4..=7, 8..=12, 1000..=1099]]),
                |_| true,
            )]
        },
        questions: |n| {
            let third = |second| LosingHeap { heaps: vec![n[0], second] }.into();
            vec![Each::of((n[1]..n[1] + 6).map(third)), third(n[2])]
        },
    },
    Kind {
        name: "nim-count",
        stage: Some(Stage::Pattern),
        is_series: false,
        names: &["small", "large"],
        pools: |level| {
            let ranges = level.pick([[1..=2, 3..=4], [2..=4, 7..=31], [3..=6, 31..=1023]]);
            vec![sets(&ranges, |n| level.number() == 1 || (n[1] + 1).count_ones() == 1)]
        },
        questions: |limits| limits.iter().map(|&max| LosingCount { max }.into()).collect(),
    },
    Kind {
        name: "nim-take",
        stage: Some(Stage::Pattern),
        is_series: false,
        names: &["near", "far"],
        pools: |level| {
            let (takes, heaps): ([&[Given]; 3], _) = level.pick([
                ([&[1, 2], &[1, 2, 3], &[1, 2, 3, 4]], [7..=14, 40..=70]),
                ([&[1, 3, 4], &[1, 4], &[1, 2, 6]], [9..=16, 100..=140]),
                ([&[2, 4, 7], &[1, 4, 6], &[2, 5, 6]], [14..=21, 1000..=1040]),
            ]);
            let with =
                |take: &[Given]| sets(&heaps, |_| true).into_iter().map(|n| [&n, take].concat()).collect::<Vec<_>>();
            vec![
                takes
                    .into_iter()
                    .flat_map(with)
                    .filter(|n| take_moves(n).into_iter().all(|question| only_answer(question).is_some()))
                    .collect(),
            ]
        },
        questions: take_moves,
    },
    Kind {
        name: "nim-wythoff",
        stage: Some(Stage::Pattern),
        is_series: true,
        names: &[],
        pools: |level| {
            vec![ascending(2, level.pick([3..=9, 6..=15, 10..=24]), |n| only_answer(wythoff_move(n)).is_some())]
        },
        questions: |heaps| vec![wythoff_move(heaps)],
    },
    Kind { names: &["size"], pools: |_| vec![sets(&[20..=99], |_| true)], ..Kind::proof("nim-symmetry") },
    Kind::proof("nim-theorem"),
    Kind::proof("nim-odd"),
];

fn winning_move(heaps: &[Given]) -> Question {
    WinningMove { heaps: heaps.into(), misere: false }.into()
}

fn take_moves(n: &[Given]) -> Vec<Question> {
    n[..2].iter().map(|&heap| TakeMove { heap, take: n[2..].into() }.into()).collect()
}

fn wythoff_move(heaps: &[Given]) -> Question {
    WythoffMove { heaps: [heaps[0], heaps[1]] }.into()
}

fn has_one_move(heaps: &[Given]) -> bool {
    only_answer(winning_move(heaps)).is_some()
}

/// Positions with exactly one winning move, then lost ones. On the first level they yield to pairing off equal heaps.
fn winner_pools(level: Level) -> Vec<Pool> {
    let suits = |heaps: &[Given]| has_one_move(heaps) || is_denied(winning_move(heaps));
    let with_twins = || {
        let positions = sets(&[2..=12, 2..=12, 2..=12], |n| n[0] < n[1] && n[1] <= n[2]);
        positions.into_iter().map(|n| vec![n[0], n[1], n[0], n[2]]).filter(|heaps| suits(heaps)).collect()
    };
    let triples = |sizes, largest: Given| ascending(3, sizes, |heaps| heaps[2] >= largest && suits(heaps));
    let pool = level.pick::<&dyn Fn() -> Pool>([&with_twins, &|| triples(2..=15, 8), &|| triples(8..=31, 16)])();
    split(pool, has_one_move)
}
