//! The kinds of problem of edition 1. Printed codes rest on each pool and its order.

use std::ops::RangeInclusive;

use super::questions::{GapCount, Gaps, LargestGap, Payment, WayCount};
use crate::Integer;
use crate::frobenius::Coins;
use crate::kit::kinds::{Kind, Level, Pool, Stage, answer_in, ascending, is_denied, only_answer, sets, split};
use crate::kit::questions::{Each, Given, Question};

pub const KINDS: &[Kind] = &[
    Kind {
        name: "frobenius-pay",
        stage: Some(Stage::Play),
        is_series: true,
        names: &["a", "b", "amount"],
        pools: |level| {
            let ranges = level.pick([[3..=5, 5..=9, 11..=30], [5..=7, 8..=12, 26..=60], [7..=11, 12..=17, 60..=120]]);
            let takes_both = |n: &[Given]| {
                only_answer(payment(n))
                    .is_some_and(|counts| counts.iter().all(|&count| count > 0) && counts[0] + counts[1] > 3)
            };
            let pool =
                sets(&ranges, |n| is_coprime_pair(n) && n[2] > 2 * n[1] && (takes_both(n) || is_denied(payment(n))));
            split(pool, takes_both)
        },
        questions: |n| vec![payment(n)],
    },
    Kind {
        name: "frobenius-grid",
        stage: Some(Stage::Compute),
        is_series: false,
        names: &["a", "b"],
        pools: |level| vec![pairs(level.pick([4..=5, 5..=6, 6..=8]), level.pick([6..=12, 12..=20, 21..=30]))],
        questions: |coins| vec![Gaps { coins: coins.into() }.into(), largest_gap(coins)],
    },
    Kind {
        name: "frobenius-three",
        stage: Some(Stage::Compute),
        is_series: true,
        names: &[],
        pools: three_coin_pools,
        questions: |coins| vec![largest_gap(coins)],
    },
    Kind {
        name: "frobenius-common",
        stage: Some(Stage::Compute),
        is_series: false,
        names: &["a", "b", "gcd"],
        pools: |level| {
            let reduced = pairs(level.pick([2..=3, 3..=5, 5..=7]), level.pick([2..=4, 6..=20, 20..=36]));
            let scaled = |pair: Vec<Given>| {
                level.pick([2..=5, 2..=6, 6..=15]).map(move |gcd| vec![pair[0] * gcd, pair[1] * gcd, gcd])
            };
            vec![reduced.into_iter().flat_map(scaled).collect()]
        },
        questions: |n| vec![largest_gap(&n[..2])],
    },
    Kind {
        name: "frobenius-ways",
        stage: Some(Stage::Compute),
        is_series: false,
        names: &["amount"],
        pools: |level| {
            let (coins, amounts): (&[Given], _) =
                level.pick([(&[2, 5][..], 31..=70), (&[2, 5, 10], 31..=60), (&[1, 5, 10], 61..=100)]);
            vec![amounts.map(|amount| [&[amount], coins].concat()).collect()]
        },
        questions: |n| vec![WayCount { coins: n[1..].into(), amount: n[0] }.into()],
    },
    Kind {
        name: "frobenius-pattern",
        stage: Some(Stage::Pattern),
        is_series: false,
        names: &["a", "far", "b1", "b2", "b3"],
        pools: |level| {
            let starts =
                sets(&level.pick([[2..=3, 31..=70], [3..=4, 100..=160], [4..=5, 1000..=1060]]), is_coprime_pair);
            let with_small_cases = |n: Vec<Given>| {
                let partners = (n[0] + 1..).filter(|&b| is_coprime_pair(&[n[0], b]));
                [n.clone(), partners.skip(n[1] as usize / 2 % 3).take(3).collect()].concat()
            };
            vec![starts.into_iter().map(with_small_cases).collect()]
        },
        questions: |n| vec![Each::of(n[2..].iter().map(|&b| largest_gap(&[n[0], b]))), largest_gap(&n[..2])],
    },
    Kind {
        name: "frobenius-mirror",
        stage: Some(Stage::Pattern),
        is_series: false,
        names: &["a", "b", "c", "d"],
        pools: |level| {
            let small = pairs(level.pick([2..=4, 3..=4, 3..=5]), level.pick([3..=5, 4..=9, 6..=12]));
            let large = ascending(2, level.pick([5..=9, 11..=21, 31..=51]), is_coprime_pair);
            vec![small.iter().flat_map(|small| large.iter().map(|large| [&small[..], large].concat())).collect()]
        },
        questions: |n| n.chunks(2).map(|coins| GapCount { coins: coins.into() }.into()).collect(),
    },
    Kind {
        names: &["a", "b"],
        // The larger coin is beyond those of the other kinds, whose answers this statement would give away.
        pools: |level| vec![sets(&level.pick([[3..=4, 13..=19], [5..=6, 14..=19], [7..=9, 18..=23]]), is_coprime_pair)],
        ..Kind::proof("frobenius-beyond")
    },
    Kind::proof("frobenius-theorem"),
    Kind::proof("frobenius-half"),
];

fn payment(n: &[Given]) -> Question {
    Payment { coins: n[..2].into(), amount: n[2] }.into()
}

pub fn largest_gap(coins: &[Given]) -> Question {
    LargestGap { coins: coins.into() }.into()
}

/// Whether the first two numbers are coprime and ascending.
pub fn is_coprime_pair(n: &[Given]) -> bool {
    n[0] < n[1] && Integer::from(n[0]).gcd(n[1]) == 1
}

/// Coprime pairs, by their smaller coin and their number of gaps.
fn pairs(smaller: RangeInclusive<Given>, gaps: RangeInclusive<Given>) -> Pool {
    sets(&[smaller, 3..=25], |coins| {
        is_coprime_pair(coins) && answer_in(GapCount { coins: coins.into() }.into(), &gaps)
    })
}

/// Three coins that are all needed. On the third level no two of them are coprime.
fn three_coin_pools(level: Level) -> Vec<Pool> {
    let (ranges, largest) = level.pick([
        ([4..=5, 5..=11, 6..=14], 6..=14),
        ([6..=7, 8..=15, 11..=22], 25..=43),
        ([6..=12, 10..=21, 15..=35], 29..=100),
    ]);
    let has_coprime_pair =
        |n: &[Given]| [[n[0], n[1]], [n[0], n[2]], [n[1], n[2]]].iter().any(|pair| is_coprime_pair(pair));
    let are_all_needed =
        |n: &[Given]| Coins::new(n).is_ok_and(|coins| *coins.gcd() == 1 && coins.minimal_generators() == n);
    let suits = |n: &[Given]| (level.number() < 3 || !has_coprime_pair(n)) && are_all_needed(n);
    vec![sets(&ranges, |n| suits(n) && answer_in(largest_gap(n), &largest))]
}
