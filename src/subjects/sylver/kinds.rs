//! The kinds of problem of edition 1. Printed codes rest on each pool and its order.

use std::ops::RangeInclusive;

use super::questions::{Ender, LegalMoves, LongestGame, PrimeReply, RulesOut, WinningMove};
use crate::frobenius::Coins;
use crate::kit::kinds::{Kind, Pool, Stage, answer_in, ascending, is_denied, only_answer, sets, split};
use crate::kit::questions::{Each, Given, Question};

pub const KINDS: &[Kind] = &[
    Kind {
        name: "sylver-play",
        stage: Some(Stage::Play),
        is_series: false,
        names: &[],
        pools: |level| {
            let (moves, most_left) = level.pick([(5..=7, 5), (7..=9, 7), (9..=12, 8)]);
            let ends_soon =
                |named: &[Given], won: Given| answer_in(longest_game(&[named, &[won]].concat()), &(3..=most_left));
            let suits =
                |named: &Vec<Given>| only_answer(winning_move(named)).is_some_and(|won| ends_soon(named, won[0]));
            // Positions from 4 and 6 belong to `sylver-pairs`.
            vec![
                positions(2..=3, moves).into_iter().filter(|named| !named.starts_with(&[4, 6])).filter(suits).collect(),
            ]
        },
        questions: |named| vec![LegalMoves { named: named.into() }.into(), winning_move(named)],
    },
    Kind {
        name: "sylver-rules-out",
        stage: Some(Stage::Compute),
        is_series: true,
        names: &["a", "b", "number"],
        pools: |level| {
            let (ranges, count) = level.pick([
                ([3..=5, 5..=9, 4..=9], 2..=3),
                ([5..=6, 7..=9, 4..=13], 3..=5),
                ([6..=8, 7..=11, 9..=20], 4..=7),
            ]);
            vec![sets(&ranges, |n| {
                n[0] < n[1] && only_answer(rules_out(n)).is_some_and(|gone| count.contains(&gone.len()))
            })]
        },
        questions: |n| vec![rules_out(n)],
    },
    Kind {
        name: "sylver-winner",
        stage: Some(Stage::Compute),
        is_series: true,
        names: &[],
        pools: |level| {
            let mut pool = positions(2..=4, level.pick([3..=5, 5..=7, 7..=9]));
            pool.retain(|named| is_denied(winning_move(named)) || only_answer(winning_move(named)).is_some());
            // With 3 named, 2 wins at a glance.
            pool.retain(|named| level.number() == 1 || named[0] > 3);
            split(pool, |named| !is_denied(winning_move(named)))
        },
        questions: |named| vec![winning_move(named)],
    },
    Kind {
        name: "sylver-opening",
        stage: Some(Stage::Compute),
        is_series: true,
        names: &["opening"],
        pools: |level| {
            let has_reply = |n: &[Given]| prime_reply(n).answers().is_ok_and(|replies| !replies[0].is_empty());
            vec![sets(&[level.pick([10..=50, 51..=150, 200..=500])], has_reply)]
        },
        questions: |n| vec![prime_reply(n)],
    },
    Kind {
        name: "sylver-longest",
        stage: Some(Stage::Compute),
        is_series: true,
        names: &[],
        pools: |level| vec![positions(2..=2, level.pick([4..=9, 10..=18, 20..=36]))],
        questions: |named| vec![longest_game(named)],
    },
    Kind {
        name: "sylver-ender",
        stage: Some(Stage::Pattern),
        is_series: true,
        names: &[],
        pools: |level| split(positions(2..=3, level.pick([3..=5, 6..=8, 9..=11])), |named| !is_denied(ender(named))),
        questions: |named| vec![ender(named)],
    },
    Kind {
        name: "sylver-pairs",
        stage: Some(Stage::Pattern),
        is_series: false,
        names: &["from", "far"],
        pools: |level| {
            vec![sets(&level.pick([[5..=7, 17..=39], [5..=9, 41..=79], [7..=11, 81..=119]]), |n| {
                n[0] % 2 == 1 && n[1] % 2 == 1
            })]
        },
        questions: |n| {
            let reply = |odd| winning_move(&[4, 6, odd]);
            vec![Each::of([n[0], n[0] + 2, n[0] + 4].map(reply)), reply(n[1])]
        },
    },
    Kind::proof("sylver-two-three"),
    Kind::proof("sylver-stealing"),
    Kind::proof("sylver-ends"),
];

pub fn winning_move(named: &[Given]) -> Question {
    WinningMove { named: named.into() }.into()
}

pub fn longest_game(named: &[Given]) -> Question {
    LongestGame { named: named.into() }.into()
}

pub fn ender(named: &[Given]) -> Question {
    Ender { named: named.into() }.into()
}

fn rules_out(n: &[Given]) -> Question {
    RulesOut { named: n[..2].into(), number: n[2] }.into()
}

pub fn prime_reply(n: &[Given]) -> Question {
    PrimeReply { opening: n[0] }.into()
}

/// Finite positions with no spare number, by how many numbers are named and how many moves are legal.
fn positions(lengths: RangeInclusive<usize>, moves: RangeInclusive<Given>) -> Pool {
    let suits = |named: &[Given]| {
        let fits = |coins: Coins| {
            coins.minimal_generators() == named
                && coins.genus().and_then(|count| count.to_i64()).is_some_and(|count| moves.contains(&count))
        };
        named[0] <= 8 && Coins::new(named).is_ok_and(fits)
    };
    lengths.flat_map(|length| ascending(length, 3..=17, suits)).collect()
}
