//! The kinds of problem of edition 2. Printed codes rest on each pool and its order.

use std::ops::RangeInclusive;

use super::kinds::{is_coprime_pair, largest_gap};
use super::questions::{GapCount, Gaps, Payment, WayCount};
use crate::kit::kinds::{Kind, Pool, ascending, sets, singles};
use crate::kit::questions::{Each, Given, Question};

pub const KINDS: &[Kind] = &[
    Kind::fixed("frobenius-shop", |_| vec![payment([3, 5], 11), payment([3, 5], 7), gaps(&[3, 5])]),
    Kind::varied(
        "frobenius-purse",
        &["amount"],
        // The only way has three large coins, so each pupil finds it at the fourth try.
        |_| vec![singles((1..=6).map(|small| 4 * small + 3 * 7))],
        |n| vec![payment([4, 7], n[0]), payment([4, 7], 17)],
    ),
    Kind::varied(
        "frobenius-run",
        &["a", "b", "amount"],
        |level| {
            let needs_both = |n: &[Given]| n[2] % n[0] != 0 && n[2] % n[1] != 0;
            let small = level.pick([3, 4, 4]);
            vec![sets(&[small..=small, 5..=5, 45..=99], |n| needs_both(n) && way_count([n[0], n[1]], n[2]) == 4)]
        },
        |n| vec![payment([n[0], n[1]], n[2])],
    ),
    // With a coin of 3, the grid would do the work of `frobenius-three-and`.
    Kind::varied("frobenius-columns", &["a", "b"], |_| vec![with_twelve_gaps(4..=5)], |n| vec![gaps(n)]),
    Kind::varied(
        "frobenius-three-and",
        &["far"],
        |_| vec![singles((31..=70).filter(|far| far % 3 != 0))],
        |n| vec![Each::of([4, 5, 7, 8].map(|near| largest_gap(&[3, near]))), largest_gap(&[3, n[0]])],
    ),
    Kind::fixed("frobenius-even-coins", |_| vec![payment([4, 6], 1001)]),
    Kind::argued("frobenius-change"),
    Kind::varied(
        "frobenius-odd-coin",
        &["odd"],
        |_| vec![singles((15..=41).step_by(2))],
        |n| vec![largest_gap(&[4, 6, n[0]])],
    ),
    Kind::fixed("frobenius-market", |_| vec![payment([4, 5], 23), gaps(&[4, 5])]),
    Kind::varied(
        "frobenius-remainders",
        &["n"],
        // The remainders of its multiples come in no order.
        |_| vec![singles((26..=59).filter(|coin| matches!(coin % 5, 2 | 3)))],
        |n| vec![largest_gap(&[5, n[0]])],
    ),
    Kind::varied(
        "frobenius-formula",
        &["a", "b"],
        |_| vec![ascending(2, 11..=19, is_coprime_pair)],
        |n| vec![Each::of([[3, 4], [3, 7], [4, 7], [6, 7]].map(|coins| largest_gap(&coins))), largest_gap(n)],
    ),
    Kind::argued("frobenius-proof"),
    Kind::varied(
        "frobenius-shared",
        &["a", "b", "gcd"],
        |_| {
            let scaled = |n: &Vec<Given>| vec![n[0] * n[2], n[1] * n[2], n[2]];
            vec![sets(&[4..=7, 5..=9, 3..=7], is_coprime_pair).iter().map(scaled).collect()]
        },
        |n| vec![largest_gap(&n[..2])],
    ),
    // The coins 5 and 7 belong to `frobenius-way-count`.
    Kind::varied("frobenius-reflect", &["a", "b"], |_| vec![with_twelve_gaps(3..=4)], |n| vec![gaps(n)]),
    Kind::varied(
        "frobenius-halves",
        &["a", "b"],
        |_| vec![ascending(2, 21..=39, is_coprime_pair)],
        |n| vec![GapCount { coins: n.into() }.into()],
    ),
    Kind::varied(
        "frobenius-way-count",
        &["amount"],
        |_| vec![singles((700..=1400).filter(|amount| amount % 35 > 7 && way_count([5, 7], amount % 35) == 1))],
        |n| vec![WayCount { coins: vec![5, 7], amount: n[0] }.into()],
    ),
    Kind::varied(
        "frobenius-in-a-row",
        &["n"],
        |_| vec![singles((22..=58).step_by(2))],
        |n| vec![largest_gap(&[n[0], n[0] + 1, n[0] + 2])],
    ),
    Kind::fixed("frobenius-products", |_| vec![largest_gap(&[6, 10, 15])]),
];

fn payment(coins: [Given; 2], amount: Given) -> Question {
    Payment { coins: coins.into(), amount }.into()
}

fn gaps(coins: &[Given]) -> Question {
    Gaps { coins: coins.into() }.into()
}

fn way_count([small, large]: [Given; 2], amount: Given) -> usize {
    (0..=amount / large).filter(|count| (amount - count * large) % small == 0).count()
}

fn with_twelve_gaps(smaller: RangeInclusive<Given>) -> Pool {
    sets(&[smaller, 3..=13], |n| is_coprime_pair(n) && (n[0] - 1) * (n[1] - 1) == 2 * 12)
}
