use std::collections::HashMap;
use std::ops::ControlFlow;
use std::time::Duration;

use esep::sylver::{Basis, Branch, Budget, Limit, Position, Progress, Search, Verdict};
use esep::{Integer, Outcome};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::oracles::{all_semigroups, gaps, sylver_after, sylver_winning_moves};

fn solve(named: impl IntoIterator<Item = impl Into<Integer>>) -> Verdict {
    Position::new(named).unwrap().solve(Budget::steps(5_000_000))
}

fn check_against_oracle(position: &Position, legal: &[usize], known: &mut HashMap<Vec<usize>, Vec<usize>>) {
    assert_eq!(position.legal_moves().collect::<Vec<_>>(), legal);
    let (verdict, moves) = (solve(position.named()), sylver_winning_moves(legal, known));
    assert_eq!(verdict.moves, moves, "{legal:?}");
    assert_eq!(verdict.outcome, if moves.is_empty() { Outcome::Loss } else { Outcome::Win });
    assert!(verdict.complete && verdict.basis == Basis::Search);

    let mut enders = legal.to_vec();
    for &number in legal {
        let left = sylver_after(legal, number);
        let ruled_out: Vec<_> =
            legal.iter().copied().filter(|other| *other != number && !left.contains(other)).collect();
        assert_eq!(position.rules_out(number).unwrap(), ruled_out);
        enders.retain(|ender| !left.contains(ender));
    }
    assert_eq!(position.ender().into_iter().collect::<Vec<_>>(), enders, "{legal:?}");
}

#[test]
fn every_small_position_matches_the_rules_played_out() {
    let (semigroups, known) = (all_semigroups(10), &mut HashMap::new());
    // OEIS A007323: 1, 2, 4, 7, 12, 23, 39, 67, 118, 204.
    assert_eq!(semigroups.len(), 477);
    for legal in semigroups {
        let named = (2..=2 * legal.last().unwrap() + 1).filter(|number| !legal.contains(number));
        check_against_oracle(&Position::new(named).unwrap(), &legal, known);
    }
}

#[test]
fn positions_wider_than_a_machine_word_match_too() {
    for named in [[2, 131], [3, 70], [4, 47], [2, 389]] {
        check_against_oracle(&Position::new(named).unwrap(), &gaps(&named).unwrap(), &mut HashMap::new());
    }
    assert_eq!(solve([3, 1031]).moves, [2]);
}

#[test]
fn openings_say_what_they_rest_on() {
    let cases: [(u64, Outcome, &[u64], Basis); 15] = [
        (1, Outcome::Win, &[], Basis::Rules),
        (2, Outcome::Win, &[3], Basis::Search),
        (3, Outcome::Win, &[2], Basis::Search),
        (4, Outcome::Win, &[6], Basis::QuietEnd),
        (5, Outcome::Loss, &[], Basis::Hutchings),
        (6, Outcome::Win, &[4, 9], Basis::QuietEnd),
        (8, Outcome::Win, &[12, 14], Basis::Period),
        (9, Outcome::Win, &[6], Basis::QuietEnd),
        (12, Outcome::Win, &[8], Basis::WinningWays),
        (16, Outcome::Unknown, &[], Basis::None),
        (18, Outcome::Unknown, &[], Basis::None),
        (70, Outcome::Win, &[5, 7], Basis::Hutchings),
        (1 << 60, Outcome::Unknown, &[], Basis::None),
        (1_000_000_007, Outcome::Loss, &[], Basis::Hutchings),
        (1_000_000_007 * 998_244_353, Outcome::Win, &[998_244_353, 1_000_000_007], Basis::Hutchings),
    ];
    for (opening, outcome, moves, basis) in cases {
        let verdict = solve([opening]);
        assert_eq!((verdict.outcome, verdict.basis), (outcome, basis), "{opening}");
        assert_eq!(verdict.moves, moves, "{opening}");
    }
    assert_eq!(solve([8]).cited_moves, [12]);
}

#[test]
fn a_small_opening_that_a_theorem_settles_gets_its_other_answers_too() {
    // G. Sicherman's published lists.
    for (opening, moves) in [(10, [5, 14, 26]), (14, [7, 8, 10])] {
        let verdict = Position::new([opening]).unwrap().solve(Budget::steps(u64::MAX));
        assert_eq!(verdict.moves, moves);
        assert_eq!(verdict.cited_moves, moves[..1]);
        assert_eq!((verdict.basis, verdict.complete, verdict.stopped_by), (Basis::Hutchings, false, None));
    }
}

#[test]
fn a_move_that_is_easy_to_prove_is_found_though_the_moves_before_it_are_not() {
    // The move is from rudi-cilibrasi/sylver-coinage.
    let verdict = Position::new([16, 40, 83]).unwrap().solve(Budget::steps(60_000_000));
    assert_eq!(verdict.moves, [25]);
    assert_eq!((verdict.basis, verdict.complete), (Basis::Search, false));
}

#[test]
fn a_number_that_is_only_probably_prime_gets_no_verdict() {
    let mersenne = Integer::from(2).pow(127) - 1;
    assert_eq!(solve([&mersenne]).outcome, Outcome::Unknown);
    let doubled = solve([mersenne * 2]);
    assert_eq!((doubled.outcome, doubled.complete, doubled.moves), (Outcome::Win, false, vec![]));
}

#[test]
fn a_shared_large_prime_wins_and_order_does_not_matter() {
    assert_eq!(solve([10, 15]).moves, [5]);
    assert_eq!(solve([10, 5]).outcome, Outcome::Loss);
    assert_eq!(solve([12, 6, 4]).outcome, Outcome::Loss);
}

#[test]
fn a_search_that_runs_out_claims_only_what_it_proved() {
    let budgets = [
        (Budget::steps(50), Limit::Steps),
        (Budget::time(Duration::ZERO), Limit::Time),
        (Budget::steps(u64::MAX).with_memory(10_000), Limit::Memory),
    ];
    for (budget, limit) in budgets {
        let with_ender = Position::new([19, 23]).unwrap().solve(budget);
        assert_eq!(
            (with_ender.outcome, with_ender.basis, with_ender.stopped_by),
            (Outcome::Win, Basis::Ender, Some(limit))
        );
        let without = Position::new([23, 29, 31]).unwrap().solve(budget);
        assert_eq!((without.outcome, without.basis, without.complete), (Outcome::Unknown, Basis::None, false));
    }
    let huge = solve([Integer::from(10).pow(30), Integer::from(10).pow(30) + 1]);
    assert_eq!((huge.basis, huge.stopped_by), (Basis::Ender, Some(Limit::Size)));
    for named in [&[1_u64 << 60][..], &[2000, 2002], &[1000, 1001]] {
        assert_eq!(solve(named).stopped_by, Some(Limit::Size), "{named:?}");
    }
}

#[test]
fn what_was_found_before_an_interrupt_is_kept() {
    let until = |last| {
        move |progress: Progress| {
            if progress.number > last { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        }
    };
    let verdict = Position::new([6, 44, 82]).unwrap().solve_watched(Budget::steps(u64::MAX), &until(1000));
    assert_eq!((verdict.moves, verdict.complete, verdict.stopped_by), (vec![4.into()], false, Some(Limit::Interrupt)));
    let verdict = Position::new([13, 17]).unwrap().solve_watched(Budget::steps(u64::MAX), &until(27));
    assert_eq!((verdict.moves, verdict.complete), (vec![15.into(), 27.into()], false));
}

/// G. Sicherman's results.
#[test]
fn infinite_positions_are_proved_lost_or_won() {
    let cases: [(&[u32], &[u32], Basis); 6] = [
        (&[4, 6], &[], Basis::QuietEnd),
        (&[6, 9], &[], Basis::QuietEnd),
        (&[8, 10, 22], &[], Basis::Period),
        (&[10, 16, 24], &[], Basis::Period),
        (&[8, 30, 34], &[49337], Basis::Search),
        (&[6, 44, 82], &[4, 5_993_171], Basis::Search),
    ];
    for (named, moves, basis) in cases {
        let verdict = Position::new(named).unwrap().solve(Budget::steps(u64::MAX));
        assert!(verdict.moves == moves && verdict.basis == basis && verdict.complete, "{verdict:?}");
    }
}

#[test]
fn the_tree_marks_the_winning_moves_at_every_depth() {
    fn check(branches: &[Branch], legal: &[usize]) {
        let winning = sylver_winning_moves(legal, &mut HashMap::new());
        assert_eq!(branches.len(), legal.len() - 1);
        for (branch, &number) in branches.iter().zip(&legal[1..]) {
            assert_eq!((branch.number.clone(), branch.wins), (number.into(), winning.contains(&number)));
            check(&branch.replies, &sylver_after(legal, number));
        }
    }
    check(&Position::new([4, 5]).unwrap().tree().unwrap().branches, &[1, 2, 3, 6, 7, 11]);
    assert!(Position::new([7, 8]).unwrap().tree().is_err());
}

#[test]
fn illegal_moves_and_endless_lists_are_errors() {
    assert!(Position::new([4, 5]).unwrap().after(9).is_err());
    assert!(Position::new([0]).is_err());
    assert!(Position::new([4, 6]).unwrap().rules_out(5).is_err());
}

proptest! {
    #![proptest_config(crate::seeded(40))]

    #[test]
    fn random_positions_match_the_rules_played_out(named in vec(4..16_usize, 2..5)) {
        let legal = gaps(&named).filter(|legal| legal.len() <= 24);
        prop_assume!(legal.is_some());
        check_against_oracle(&Position::new(&named).unwrap(), &legal.unwrap(), &mut HashMap::new());
    }
}

/// More threads than most machines have cores, so that they interleave in many ways.
fn on_five_threads(count: usize, job: &(dyn Fn(usize) + Sync)) -> esep::Result<()> {
    std::thread::scope(|scope| (0..count.min(5)).for_each(|index| _ = scope.spawn(move || job(index))));
    (5..count).for_each(job);
    Ok(())
}

#[test]
fn threads_change_no_verdict_even_one_that_is_cut_short() {
    let (threads, mut stops) = (std::sync::Mutex::new(std::collections::HashSet::new()), 0);
    let watcher = |_| {
        threads.lock().unwrap().insert(std::thread::current().id());
        std::ops::ControlFlow::Continue(())
    };
    for named in [&[13, 14][..], &[11, 17], &[14, 19, 36], &[16, 20, 34], &[18, 24, 27], &[12, 16, 20], &[16, 22]] {
        for steps in [300_000, 700_000, 2_000_000, 20_000_000] {
            let position = Position::new(named).unwrap();
            let alone = position.solve(Budget::steps(steps));
            assert_eq!(position.solve_watched(Budget::steps(steps).with_workers(on_five_threads), &watcher), alone);
            stops += usize::from(alone.stopped_by.is_some());
        }
    }
    assert!((8..24).contains(&stops) && threads.lock().unwrap().len() > 5, "{stops}");
}

#[test]
fn a_search_in_pieces_finds_what_a_whole_one_does() {
    let watcher = &|_| ControlFlow::Continue(());
    // Each method: the sieve, the automaton alone and after the sieve, gcd 3, and the rounds of a composite gcd.
    for named in
        [&[13, 14][..], &[16, 20, 34], &[8, 30, 34], &[20, 22, 24, 26, 28, 30, 32], &[12, 15, 18], &[16, 20], &[10]]
    {
        let position = Position::new(named).unwrap();
        let enough = (10..).find(|power| position.solve(Budget::steps(1 << power)).stopped_by.is_none()).unwrap();
        // No piece could do it alone.
        let steps = 1 << (enough - 1);
        let (mut search, mut pieces) = (Search::new(position.clone()), 1);
        let verdict = loop {
            let verdict = search.run(Budget::steps(steps).with_workers(on_five_threads), watcher);
            #[cfg(feature = "portable")]
            {
                search = Search::load(&search.save().unwrap()).unwrap();
            }
            if verdict.stopped_by.is_none() {
                break verdict;
            }
            pieces += 1;
            assert!(pieces < 20, "{named:?} does not get on");
        };
        assert_eq!(verdict, position.solve(Budget::steps(u64::MAX)));
        assert_eq!(search.run(Budget::steps(steps), watcher), verdict);
    }
}

#[test]
#[cfg(feature = "portable")]
fn searches_saved_in_format_1_go_on() {
    for name in ["13-17", "8-30-34", "16-20"] {
        let mut search = Search::load(&std::fs::read(format!("tests/fixtures/searches/{name}.bin")).unwrap()).unwrap();
        let budget = Budget::steps(u64::MAX);
        assert_eq!(search.run(budget, &|_| ControlFlow::Continue(())), search.position().solve(budget));
    }
}

#[test]
fn the_automaton_keeps_to_the_memory() {
    let most = std::sync::atomic::AtomicUsize::new(0);
    let watcher = |progress: Progress| {
        most.fetch_max(progress.percent.map_or(0, |_| progress.memory), std::sync::atomic::Ordering::Relaxed);
        ControlFlow::Continue(())
    };
    let budget = Budget::steps(u64::MAX).with_workers(on_five_threads);
    let solve = |bytes| Position::new([16, 20, 46]).unwrap().solve_watched(budget.with_memory(bytes), &watcher);
    assert_eq!(solve(2 << 20).stopped_by, Some(Limit::Memory));
    assert_eq!(solve(16 << 20).outcome, Outcome::Loss);
    assert!((1 << 20..16 << 20).contains(&most.into_inner()));
}

#[test]
fn threads_change_no_certificate_and_keep_to_the_memory() {
    let (budget, watcher) = (Budget::steps(u64::MAX), &|_| std::ops::ControlFlow::Continue(()));
    for named in [&[13, 14][..], &[16, 20, 34], &[16, 20, 46]] {
        let certificate = |budget| Position::new(named).unwrap().certify(budget, watcher).unwrap().1.unwrap();
        assert!(certificate(budget) == certificate(budget.with_workers(on_five_threads)));
    }
    let cramped = Position::new([19, 23]).unwrap().solve(budget.with_memory(3 << 20).with_workers(on_five_threads));
    assert_eq!(cramped.stopped_by, Some(Limit::Memory));
}
