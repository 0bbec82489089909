//! The kinds of problem of edition 2. Printed codes rest on each pool and its order.

use std::ops::RangeInclusive;

use super::kinds::{ender, longest_game, prime_reply, winning_move};
use super::questions::{LegalMoves, RulesOut};
use crate::Integer;
use crate::frobenius::Coins;
use crate::kit::kinds::{Kind, Pool, ascending, is_denied, only_answer, sets, singles};
use crate::kit::questions::{Each, Given, Question};
use crate::solvers::primes::is_prime;
use crate::subjects::frobenius::questions::LargestGap;

pub const KINDS: &[Kind] = &[
    Kind::fixed("sylver-first-games", |_| vec![winner(&[2, 3]), winner(&[3, 4, 5]), winner(&[4, 5, 6, 7])]),
    Kind::varied(
        "sylver-cross-out",
        &["move"],
        |_| {
            let with_moves = |named: Vec<Given>| (4..=12).map(move |number| [&[number], &named[..]].concat());
            let rules_out_two = |n: &Vec<Given>| only_answer(rules_out(n)).is_some_and(|gone| gone.len() == 2);
            vec![with_seven_moves(Ender::Absent).into_iter().flat_map(with_moves).filter(rules_out_two).collect()]
        },
        |n| vec![LegalMoves { named: n[1..].into() }.into(), rules_out(n)],
    ),
    Kind::argued("sylver-two-and-three"),
    // The legal moves are 1, 2, 3 and one more.
    Kind::varied(
        "sylver-last-safe",
        &[],
        |_| vec![positions(3..=5, 4..=9, 4)],
        |n| vec![winner(n), winner(&[4, 6, 9, 11])],
    ),
    Kind::fixed("sylver-four-six", |_| vec![first_replies()]),
    Kind::varied(
        "sylver-pair-up",
        &["lower", "upper"],
        |_| vec![sets(&[17..=25, 31..=39], |n| n[0] % 4 == 1 && n[1] % 4 == 3)],
        |n| vec![reply(n[0]), reply(n[1])],
    ),
    Kind::varied(
        "sylver-long-game",
        &["odd"],
        |_| vec![singles((41..=99).step_by(2))],
        |n| vec![longest_game(&[3, 5]), longest_game(&[2, n[0]])],
    ),
    Kind::argued("sylver-always-ends"),
    Kind::fixed("sylver-short-games", |_| vec![winner(&[4, 5, 6, 7]), winner(&[4, 5, 6]), winner(&[4, 5])]),
    Kind::varied(
        "sylver-pairing",
        &["odd"],
        |_| vec![singles((21..=51).step_by(2))],
        |n| vec![first_replies(), reply(n[0])],
    ),
    Kind::varied("sylver-fragile", &[], |_| vec![with_seven_moves(Ender::Present)], |n| vec![ender(&[4, 5]), ender(n)]),
    Kind::argued("sylver-steal"),
    Kind::varied(
        "sylver-coprime",
        &["a", "b"],
        |_| vec![ascending(2, 11..=19, |n| Integer::from(n[0]).gcd(n[1]) == 1)],
        |n| vec![LargestGap { coins: n.into() }.into()],
    ),
    Kind::argued("sylver-hutchings"),
    Kind::varied(
        "sylver-composite",
        &["opening"],
        |_| {
            let primes = (11..=47).filter(|&number: &Given| is_prime(&number.into()) == Some(true));
            vec![singles(primes.flat_map(|prime| [4 * prime, 6 * prime, 9 * prime]))]
        },
        |n| vec![prime_reply(n)],
    ),
    Kind::argued("sylver-four-opening"),
];

fn winner(named: &[Given]) -> Question {
    winning_move(named).between_players()
}

fn reply(odd: Given) -> Question {
    winning_move(&[4, 6, odd])
}

fn first_replies() -> Question {
    Each::of([5, 7, 9, 11].map(reply))
}

fn rules_out(n: &[Given]) -> Question {
    RulesOut { named: n[1..].into(), number: n[0] }.into()
}

#[derive(PartialEq)]
enum Ender {
    Present,
    Absent,
}

/// Positions from 4 and 6 would give away the pairs.
fn with_seven_moves(wanted: Ender) -> Pool {
    let suits =
        |named: &Vec<Given>| !named.starts_with(&[4, 6]) && is_denied(ender(named)) == (wanted == Ender::Absent);
    positions(3..=4, 4..=13, 7).into_iter().filter(suits).collect()
}

/// Those with no spare number, and with so many legal moves.
fn positions(lengths: RangeInclusive<usize>, numbers: RangeInclusive<Given>, moves: Given) -> Pool {
    let suits = |named: &[Given]| {
        Coins::new(named).is_ok_and(|coins| coins.genus() == Some(moves.into()) && coins.minimal_generators() == named)
    };
    lengths.flat_map(|length| ascending(length, numbers.clone(), suits)).collect()
}
