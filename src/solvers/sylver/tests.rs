//! The fast searches against the plain one.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::automaton::{Automaton, Census};
use super::budget::{Meter, UNWATCHED};
use super::members::Members;
use super::periodic::{Run, try_small_moves};
use super::plain_search::{self, Search};
use super::sieve::{Sifted, Task};
use super::{Budget, Findings, Goal, Position};

fn meter() -> Meter<'static> {
    Meter::start(Budget::steps(u64::MAX), UNWATCHED)
}

fn members(named: &[u32]) -> Members {
    Members::of(&Position::new(named).unwrap()).unwrap()
}

/// By the processor's own instructions and by the portable ones, which must agree.
fn sift(root: &Members, horizon: u32) -> Sifted {
    let task = Task { root, horizon, goal: Goal::AllMoves };
    let (best, portable) = (task.resume(None, &mut meter()), task.resume_portably(None, &mut meter()));
    assert_eq!((&best.moves, best.tree.bytes(), best.stopped_by), (&portable.moves, portable.tree.bytes(), None));
    best
}

fn is_lost(named: &[u32], oracle: &mut Search) -> bool {
    plain_search::winning_moves(&Position::new(named).unwrap(), oracle).is_empty()
}

fn check(named: &[u32], oracle: &mut Search) {
    assert_eq!(
        sift(&members(named), 0).moves,
        plain_search::winning_moves(&Position::new(named).unwrap(), oracle),
        "{named:?}"
    );
}

#[test]
fn the_sieve_matches_on_every_semigroup_up_to_genus_15() {
    let (mut level, mut counts, mut oracle) = (vec![vec![1_u32]], Vec::new(), Search::default());
    for _ in 1..=15 {
        let mut next = Vec::new();
        for gaps in &level {
            let last = *gaps.last().unwrap();
            let named: Vec<u32> = (2..=2 * last + 1).filter(|number| !gaps.contains(number)).collect();
            check(&named, &mut oracle);
            let is_generator = |&&number: &&u32| {
                number > last && !named.iter().any(|&part| part < number && named.contains(&(number - part)))
            };
            next.extend(named.iter().filter(is_generator).map(|&gap| [&gaps[..], &[gap]].concat()));
        }
        counts.push(std::mem::replace(&mut level, next).len());
    }
    // OEIS A007323.
    assert_eq!(counts[10..], [343, 592, 1001, 1693, 2857]);
}

#[test]
fn any_modulus_works_whatever_its_vectors() {
    // The modulus need not be the smallest number, which lets small games try the widest vectors.
    let moves = plain_search::winning_moves(&Position::new([7, 8, 17]).unwrap(), &mut Search::default());
    assert!(!moves.is_empty());
    for modulus in [15, 16, 17, 31, 32, 33, 128, 129, 1000] {
        let least = (0..modulus).map(|residue| if residue == 0 { 0 } else { Members::NONE }).collect();
        assert_eq!(sift(&Members { least }.with(7).with(8).with(17), 0).moves, moves, "{modulus}");
    }
    assert_eq!(sift(&members(&[3, 1031]), 0).moves, [2]);
    assert_eq!(sift(&members(&[4, 6, 1029]), 0).moves, [1031]);
}

/// Takes every position beyond the root through the odd moves up to `last`.
fn automaton(root: &Members, last: u64) -> Automaton {
    let mut census = Census::new(u64::MAX);
    assert!(census.admit(root, &mut meter()).unwrap());
    let mut automaton = census.into_automaton().unwrap();
    let all = Vec::from_iter(0..automaton.blocks().len());
    while automaton.odd() <= last {
        automaton.advance(&all, &mut meter()).unwrap();
    }
    automaton
}

#[test]
fn the_automatons_winning_moves_are_the_sieves_in_every_position() {
    let mut late_wins = 0;
    for named in [
        &[8, 10, 22][..],
        &[12, 16, 20, 22, 26, 30],
        &[12, 14, 16, 20],
        &[16, 20, 30, 34, 38, 42],
        &[12, 16, 20, 42, 50],
        &[14, 18, 26, 38],
        &[24, 26, 28, 30, 32, 34, 36, 38, 40, 42, 44],
    ] {
        for block in automaton(&members(named), 701).blocks() {
            let finite = sift(&members(&block.members.generators()), 701).moves;
            let wins = Vec::from_iter(block.wins.iter().map(|&odd| odd as u32).filter(|&odd| odd <= 701));
            assert_eq!(wins, finite, "{:?}", block.members.generators());
            assert!(wins.is_empty() || block.period.is_none());
            late_wins += wins.iter().filter(|&&odd| odd > 128).count();
        }
    }
    assert!(late_wins >= 4, "{late_wins}");
}

#[test]
fn no_winning_move_is_taken_for_answered() {
    let (mut by_sieve, mut by_automaton, mut even_wins) = (0, 0, 0);
    for named in
        [&[8, 18][..], &[8, 26], &[10, 16], &[12, 14], &[12, 22], &[12, 26], &[14, 16], &[16, 20, 30], &[16, 22]]
    {
        let (root, mut whole) = (members(named), Findings::default());
        assert_eq!(root.gap_count(), root.gaps().count());
        let mut run = Run::whole(&root, u64::MAX, &mut meter()).unwrap().unwrap();
        run.go(&root, Goal::AllMoves, &mut whole, &mut meter()).unwrap();
        even_wins += root.gaps().filter(|&number| whole.moves.contains_key(&number.into())).count();

        let mut answered = BTreeSet::from_iter(sift(&root, 15).answered());
        let sifted = answered.len();
        for steps in [10_000, 100_000, 1_000_000, 10_000_000] {
            let mut found = Findings::default();
            try_small_moves(&root, &mut answered, steps, &mut found, &mut meter()).unwrap();
            assert!(found.moves.keys().all(|number| whole.moves.contains_key(number)), "{named:?}");
        }
        assert!(answered.iter().all(|&number| !whole.moves.contains_key(&number.into())), "{named:?}");
        (by_sieve, by_automaton) = (by_sieve + sifted, by_automaton + answered.len() - sifted);
    }
    assert!(by_sieve > 50 && by_automaton > 20 && even_wins > 5, "{by_sieve} {by_automaton} {even_wins}");
}

#[test]
fn masks_of_every_width_give_the_sieves_winning_moves() {
    for (named, last_gap) in [(&[4, 258][..], 254), (&[6, 140, 262], 256), (&[4, 522], 518)] {
        let root = members(named);
        assert_eq!(root.last_gap(), last_gap);
        let automaton = automaton(&root, 255);
        for block in automaton.blocks().iter().rev().step_by(automaton.blocks().len() / 6) {
            let wins = Vec::from_iter(block.wins.iter().map(|&odd| odd as u32).filter(|&odd| odd <= 255));
            assert_eq!(
                wins,
                sift(&members(&block.members.generators()), 255).moves,
                "{:?}",
                block.members.generators()
            );
        }
    }
}

#[test]
fn a_sifting_goes_on_with_other_instructions_than_it_began_with() {
    for named in [&[7, 30][..], &[13, 14], &[17, 18, 21]] {
        let root = members(named);
        let task = Task { root: &root, horizon: 0, goal: Goal::AllMoves };
        let mut whole = meter();
        let moves = task.resume(None, &mut whole).moves;
        let half = || Meter::start(Budget::steps(whole.steps() / 2), UNWATCHED);
        let (best, portable) = (task.resume(None, &mut half()), task.resume_portably(None, &mut half()));
        assert!(best.stopped_by.is_some() && portable.stopped_by.is_some());
        let mut rest = meter();
        assert_eq!(task.resume_portably(Some(best), &mut rest).moves, moves);
        assert!(rest.steps() < whole.steps());
        assert_eq!(task.resume(Some(portable), &mut meter()).moves, moves);
    }
}

#[test]
fn every_shape_of_the_first_rows_has_its_plain_value() {
    for named in [&[8, 10, 22][..], &[6, 14, 16], &[8, 12, 26, 30], &[6, 9], &[9, 12, 15]] {
        let (root, mut oracle) = (members(named), Search::default());
        let horizon = 2 * root.last_gap() + 3;
        let (sifted, mut lost) = (sift(&root, horizon), BTreeSet::new());
        let mut note = |position: Members| {
            lost.insert(position.generators());
            Ok(())
        };
        sifted.tree.each_lost(&root, sifted.fork, &mut note).unwrap();
        let mut waiting: Vec<Members> =
            (2..=horizon).filter(|number| number % root.gcd() != 0).map(|number| root.with(number)).collect();
        let mut seen = BTreeSet::new();
        while let Some(position) = waiting.pop() {
            if seen.insert(position.generators()) {
                waiting.extend(position.gaps().skip(1).map(|number| position.with(number)));
            }
        }
        seen.retain(|position| is_lost(position, &mut oracle));
        assert_eq!(lost, seen, "{named:?}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(16), failure_persistence: None, max_global_rejects: 100_000, ..ProptestConfig::default() })]

    #[test]
    fn the_sieve_matches_on_larger_positions(named in prop::collection::vec(6..40_u32, 2..9)) {
        let genus = Position::new(&named).unwrap().coins().genus();
        prop_assume!(genus.is_some_and(|genus| genus > 15 && genus < 42));
        check(&named, &mut Search::default());
    }

    #[test]
    fn a_complete_verdict_with_gcd_2_agrees_with_every_finite_position_after_it(halves in prop::collection::vec(2..12_u32, 2..5)) {
        let named: Vec<u32> = halves.iter().map(|half| 2 * half).collect();
        let position = Position::new(&named).unwrap();
        prop_assume!(*position.coins().gcd() == 2 && position.coins().largest_missing_multiple() < 40);
        let (verdict, mut oracle) = (position.solve(Budget::steps(50_000_000)), Search::default());
        prop_assume!(verdict.complete);
        for odd in (3..100).step_by(2) {
            prop_assert_eq!(verdict.moves.contains(&odd.into()), is_lost(&[&named[..], &[odd]].concat(), &mut oracle));
        }
        for even in members(&named).gaps() {
            let after = position.after(even).unwrap().solve(Budget::steps(50_000_000));
            prop_assert_eq!(verdict.moves.contains(&even.into()), after.outcome == crate::Outcome::Loss);
        }
    }
}

#[cfg(feature = "documents")]
#[test]
fn the_lost_positions_of_a_page_are_those_that_the_search_finds_lost() {
    let start = Position::new([6, 7]).unwrap();
    let lost = start.lost_positions().unwrap();
    let (mut waiting, mut seen) = (vec![start], std::collections::BTreeSet::new());
    while let Some(position) = waiting.pop() {
        let moves: u128 = position.legal_moves().map(|number| 1 << number.to_usize().unwrap()).sum();
        if seen.insert(moves) {
            assert_eq!(lost.contains(&moves), position.solve(Budget::default()).outcome == crate::Outcome::Loss);
            waiting.extend(position.legal_moves().skip(1).map(|number| position.after(number).unwrap()));
        }
    }
    assert!(lost.len() > 10 && lost.iter().all(|moves| seen.contains(moves)));
}
