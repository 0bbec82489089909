//! The kinds of problem of edition 2. Printed codes rest on each pool and its order.

use super::questions::{LosingHeap, Takes, WinningMove};
use crate::kit::kinds::{Kind, ascending, sets, singles};
use crate::kit::questions::{Each, Given, Question};
use crate::subjects::games::questions::TakeMove;

pub const KINDS: &[Kind] = &[
    Kind::fixed("nim-first-games", |_| vec![winner(&[1, 1]), winner(&[2, 2]), winner(&[2, 5])]),
    Kind::varied(
        "nim-two-heaps",
        &["a", "b"],
        |_| vec![sets(&[21..=39, 24..=48], |n| is_a_little_more(n) && n[0] != 25)],
        |n| vec![winner(&[25, 25]), winner(n)],
    ),
    Kind::varied(
        "nim-many-heaps",
        &["m", "a", "b", "c"],
        |_| {
            let has_one_move = |n: &[Given]| n[1] < n[2] && n[2] < n[3] && givers(&[n[1], n[2], n[1], n[3]]).len() == 1;
            vec![sets(&[6..=15, 6..=13, 7..=14, 8..=15], has_one_move)]
        },
        |n| vec![winner(&[n[0]; 3]), winner(&[4, 5, 4, 5]), winner(&[n[1], n[2], n[1], n[3]])],
    ),
    Kind::fixed("nim-one-two-three", |_| vec![winner(&[1, 3, 8])]),
    Kind::fixed("nim-saloon-bet", |_| vec![winning_move(&[3, 4, 5], false)]),
    Kind::varied(
        "nim-one-coin",
        &["even", "odd"],
        |_| vec![sets(&[30..=64, 65..=99], |n| n[0] % 2 == 0 && n[1] % 2 == 1 && n[1] != n[0] + 1)],
        |n| vec![third(1, 6), third(1, n[0]), third(1, n[1])],
    ),
    Kind::varied(
        "nim-giveaway",
        &["a", "b"],
        |_| vec![sets(&[11..=19, 14..=28], is_a_little_more)],
        |n| vec![giveaway(&[1, 1]), giveaway(&[2, 2]), giveaway(n)],
    ),
    Kind::fixed("nim-third-heap", |_| vec![third(2, 4)]),
    Kind::fixed("nim-short-games", |_| vec![winner(&[3, 3]), winner(&[3, 7]), winner(&[1, 2, 3])]),
    Kind::fixed("nim-complete", |_| vec![third(1, 4), third(2, 4)]),
    Kind::varied(
        "nim-powers",
        &["a", "b"],
        |_| vec![ascending(2, 9..=30, |n| (n[0] & n[1]).count_ones() == 1 && unpaired(n).count_ones() == 3)],
        |n| vec![third(n[0], n[1])],
    ),
    Kind::varied(
        "nim-balance",
        &[],
        |_| {
            // The heap to take from is not the largest, and must gain a power as well as lose one.
            let suits = |n: &[Given]| matches!(givers(n)[..], [heap] if heap < n[2] && unpaired(n) & !heap != 0);
            vec![ascending(3, 9..=31, |n| unpaired(n).count_ones() == 3 && suits(n))]
        },
        |n| vec![winning_move(&[3, 9, 12], false), winning_move(n, false)],
    ),
    Kind::argued("nim-rule"),
    Kind::varied(
        "nim-three-moves",
        &[],
        |_| vec![ascending(4, 3..=15, |n| unpaired(n).count_ones() == 2 && givers(n).len() == 3)],
        |n| vec![Takes { heaps: n.into() }.into()],
    ),
    Kind::varied(
        "nim-table",
        &["far"],
        |_| vec![singles(100..=199)],
        |n| vec![Each::of((0..8).map(|second| third(2, second))), third(2, n[0])],
    ),
    Kind::varied(
        "nim-binary",
        &["a", "b"],
        |_| vec![sets(&[17..=31, 33..=63], |n| (n[0] & n[1]).count_ones() == 2 && unpaired(n).count_ones() == 4)],
        |n| vec![third(n[0], n[1])],
    ),
    Kind::varied(
        "nim-giveaway-rule",
        &[],
        |_| vec![ascending(3, 5..=15, |n| unpaired(n).count_ones() == 2 && givers(n).len() == 1)],
        |n| vec![giveaway(&[1, 1, 6]), giveaway(n)],
    ),
    Kind::varied(
        "nim-limited",
        &["heap"],
        |_| vec![singles((41..=99).filter(|heap| heap % 4 != 0))],
        |n| vec![Question::from(TakeMove { heap: n[0], take: vec![1, 2, 3] }).between_players()],
    ),
    Kind::argued("nim-stairs"),
];

fn winning_move(heaps: &[Given], misere: bool) -> Question {
    WinningMove { heaps: heaps.into(), misere }.into()
}

fn winner(heaps: &[Given]) -> Question {
    winning_move(heaps, false).between_players()
}

fn giveaway(heaps: &[Given]) -> Question {
    winning_move(heaps, true).between_players()
}

fn third(first: Given, second: Given) -> Question {
    LosingHeap { heaps: vec![first, second] }.into()
}

fn is_a_little_more(two: &[Given]) -> bool {
    (3..=9).contains(&(two[1] - two[0]))
}

fn unpaired(heaps: &[Given]) -> Given {
    heaps.iter().fold(0, |sum, heap| sum ^ heap)
}

/// The heaps that a winning move can take from.
fn givers(heaps: &[Given]) -> Vec<Given> {
    heaps.iter().copied().filter(|heap| heap ^ unpaired(heaps) < *heap).collect()
}
