//! Who wins each finite position beyond an infinite one with gcd 2, found by trying every move.
//!
//! Numbers are halved, and the infinite position is 2T. A finite one has the even members 2T and the odd members o + 2A, where
//! o = 2 · row + 1 and the *ideal* A starts at 0.

use std::collections::BTreeMap;
use std::collections::hash_map::Entry;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering};

use rustc_hash::FxHashMap;

use super::sets::{Modulus, Set, union};
use crate::platform::side_by_side_or_alone;
use crate::solvers::budget::{Limit, Meter};

/// An ideal in a map, which may be half empty.
const ENTRY_BYTES: usize = 2 * size_of::<(Set, u32)>();
/// In place of an ideal that is lost in no row.
const NEVER_LOST: u32 = u32::MAX;

/// The values for one T.
#[derive(Default)]
pub struct Table {
    /// Of the ideals that are lost in some row.
    numbers: FxHashMap<Set, u32>,
    /// How many ideals there are. The last is T itself.
    pub ideals: usize,
    /// For each 64 rows, a word for each ideal. Nothing is lost in the later rows that were asked for.
    lost: Vec<u64>,
}

impl Table {
    #[inline]
    pub fn is_lost(&self, ideal: usize, row: usize) -> bool {
        self.word(ideal, row / 64) >> (row % 64) & 1 == 1
    }

    #[inline]
    fn word(&self, ideal: usize, word: usize) -> u64 {
        if ideal < self.ideals { self.lost.get(word * self.ideals + ideal).copied().unwrap_or_default() } else { 0 }
    }

    /// Whether naming the row's odd number wins in 2T.
    pub fn wins(&self, row: usize) -> bool {
        self.is_lost(self.ideals - 1, row)
    }
}

/// The budget, as all the threads spend it.
pub struct Account<'a> {
    meter: Meter<'a>,
    steps: AtomicU64,
    bytes: AtomicUsize,
}

impl<'a> Account<'a> {
    pub fn new(meter: &Meter<'a>) -> Self {
        Self { meter: meter.clone(), steps: AtomicU64::new(0), bytes: AtomicUsize::new(0) }
    }

    pub fn spend(&self, steps: usize, bytes: usize) -> Result<(), Limit> {
        let mut meter = self.meter.clone();
        meter.resume_at(self.steps.fetch_add(steps as u64, Ordering::Relaxed) + steps as u64);
        meter.hold(self.bytes.fetch_add(bytes, Ordering::Relaxed).saturating_add(bytes))?;
        meter.poll()
    }

    fn release(&self, bytes: usize) {
        self.bytes.fetch_sub(bytes, Ordering::Relaxed);
    }
}

/// Adds T and every set that even moves lead to, each with so many rows unless it has some already.
pub fn reach(
    modulus: Modulus,
    set: Set,
    rows: usize,
    reached: &mut FxHashMap<Set, usize>,
    account: &Account,
) -> Result<(), Limit> {
    let mut waiting = vec![set];
    while let Some(set) = waiting.pop() {
        if let Entry::Vacant(entry) = reached.entry(set) {
            entry.insert(rows);
            account.spend(10 * modulus.last_gap(&set), 2 * ENTRY_BYTES)?;
            let after = modulus.gaps(set).map(|gap| modulus.with_multiples(&set, gap));
            waiting.extend(after.filter(|after| !reached.contains_key(after)));
        }
    }
    Ok(())
}

/// The tables of these sets, for at least so many rows each.
pub fn tables(
    modulus: Modulus,
    mut wanted: Vec<(usize, Set)>,
    account: &Account,
) -> Result<FxHashMap<Set, Table>, Limit> {
    wanted.sort();
    let mut reached = FxHashMap::default();
    wanted.into_iter().rev().try_for_each(|(rows, set)| reach(modulus, set, rows, &mut reached, account))?;
    let mut by_genus = BTreeMap::<usize, Vec<_>>::new();
    reached
        .into_iter()
        .for_each(|(set, rows)| by_genus.entry(modulus.gaps(set).count()).or_default().push((set, rows)));
    let mut tables = FxHashMap::default();
    for level in by_genus.values() {
        let work = |&(set, rows): &(Set, usize)| Moves::new(modulus, set, &tables, account)?.decide(rows, account);
        for (&(set, _), table) in level.iter().zip(side_by_side_or_alone(account.meter.workers(), level, work)) {
            tables.insert(set, table?);
        }
    }
    Ok(tables)
}

/// Where every move leads from each ideal of one T.
struct Moves<'a> {
    modulus: Modulus,
    set: Set,
    last_gap: usize,
    ideals: Vec<Set>,
    numbers: FxHashMap<Set, u32>,
    /// The gaps of T, with the tables after them.
    even_moves: Vec<(usize, &'a Table)>,
    /// For each ideal, the one after each even move, in that move's table.
    even: Vec<u32>,
    /// The one after the odd move o + 2g, for each gap g of T; [`NEVER_LOST`] if that is not legal.
    above: Vec<u32>,
    /// The one after the odd move o − 2d, for each d from 1 to the last gap. A smaller move leaves T itself.
    below: Vec<u32>,
    bytes: usize,
}

impl<'a> Moves<'a> {
    fn new(modulus: Modulus, set: Set, tables: &'a FxHashMap<Set, Table>, account: &Account) -> Result<Self, Limit> {
        let last_gap = modulus.last_gap(&set);
        let even_moves =
            Vec::from_iter(modulus.gaps(set).map(|gap| (gap, &tables[&modulus.with_multiples(&set, gap)])));
        let ideal_bytes = 4 * (2 * even_moves.len() + last_gap) + 3 * size_of::<Set>() + 8;
        let (mut ideals, mut waiting) = (Vec::new(), vec![(set, 0)]);
        // The order is reversed below, so that a move within a row leads to an earlier ideal.
        while let Some((ideal, added)) = waiting.pop() {
            if ideals.len() % 64 == 0 {
                account.spend(64 * 4 * last_gap, 64 * (ideal_bytes + ENTRY_BYTES))?;
            }
            ideals.push(ideal);
            let gaps =
                even_moves.iter().map(|&(gap, _)| gap).filter(|&gap| gap > added && !modulus.contains(&ideal, gap));
            waiting.extend(gaps.map(|gap| (union(&ideal, &modulus.plus(&set, gap)), gap)));
        }
        ideals.reverse();
        let numbers: FxHashMap<Set, u32> = ideals.iter().copied().zip(0..).collect();
        let [mut even, mut above, mut below] =
            [even_moves.len(), even_moves.len(), last_gap].map(|moves| Vec::with_capacity(moves * ideals.len()));
        for some in ideals.chunks(1024) {
            account.spend(0, 0)?;
            for ideal in some {
                for &(gap, table) in &even_moves {
                    let is_legal = !modulus.contains(ideal, gap);
                    even.push(table.numbers.get(&modulus.with_multiples(ideal, gap)).copied().unwrap_or(NEVER_LOST));
                    above.push(if is_legal { numbers[&union(ideal, &modulus.plus(&set, gap))] } else { NEVER_LOST });
                }
                below.extend((1..=last_gap).map(|distance| numbers[&union(&set, &modulus.plus(ideal, distance))]));
            }
        }
        let bytes = ideals.len().next_multiple_of(64) * (ideal_bytes + ENTRY_BYTES);
        Ok(Self { modulus, set, last_gap, ideals, numbers, even_moves, even, above, below, bytes })
    }

    /// The table after each even move from an ideal, with the ideal that it leads to.
    fn after_even(&self, ideal: usize) -> impl Iterator<Item = (&Table, usize)> {
        let targets = &self.even[ideal * self.even_moves.len()..];
        self.even_moves.iter().zip(targets).map(|(&(_, table), &target)| (table, target as usize))
    }

    /// If two odd members add up to an even move, the position is really the one after that move. This gives its value.
    fn value_of_closure(&self, ideal: usize, sums: &Set, row: usize) -> Option<bool> {
        let sums = self.modulus.plus(sums, 2 * row + 1);
        let (&made, _) = self.modulus.least(&sums).iter().zip(self.set).find(|&(&sum, least)| sum < least)?;
        let place = self.even_moves.binary_search_by_key(&usize::from(made), |&(gap, _)| gap).ok()?;
        Some(self.even_moves[place].1.is_lost(self.even[ideal * self.even_moves.len() + place] as usize, row))
    }

    fn has_winning_odd_move(&self, table: &Table, ideal: usize, row: usize) -> bool {
        let above = &self.above[ideal * self.even_moves.len()..][..self.even_moves.len()];
        let below = &self.below[ideal * self.last_gap..][..self.last_gap];
        above.iter().any(|&after| table.is_lost(after as usize, row))
            || below.iter().zip((0..row).rev()).any(|(&after, row)| table.is_lost(after as usize, row))
    }

    fn decide(mut self, rows: usize, account: &Account) -> Result<Table, Limit> {
        let count = self.ideals.len();
        let mut table = Table { ideals: count, ..Table::default() };
        let sums = |ideal: &Set| {
            self.modulus
                .least(ideal)
                .iter()
                .fold(*ideal, |sums, &least| union(&sums, &self.modulus.plus(ideal, least.into())))
        };
        let (sums, mut won_by_even) = (Vec::from_iter(self.ideals.iter().map(sums)), Vec::new());
        // Row 0 is the move 1, which loses.
        for row in 1..rows {
            // An odd move that far back leads to T itself from every ideal, so if it wins there, it wins from now on.
            if row > self.last_gap && table.wins(row - self.last_gap - 1) {
                break;
            }
            if row == 1 || row % 64 == 0 {
                account.spend(count * (64 + 2 * self.last_gap), 8 * count)?;
                table.lost.resize(table.lost.len() + count, 0);
                let won =
                    |ideal| self.after_even(ideal).fold(0, |rows, (table, after)| rows | table.word(after, row / 64));
                won_by_even = Vec::from_iter((0..count).map(won));
            } else if count > 1024 {
                account.spend(0, 0)?;
            }
            for ideal in 0..count {
                let closure =
                    if 2 * row < self.last_gap { self.value_of_closure(ideal, &sums[ideal], row) } else { None };
                let is_lost = closure.unwrap_or_else(|| {
                    won_by_even[ideal] >> (row % 64) & 1 == 0 && !self.has_winning_odd_move(&table, ideal, row)
                });
                table.lost[row / 64 * count + ideal] |= u64::from(is_lost) << (row % 64);
            }
        }
        self.numbers
            .retain(|_, &mut ideal| table.lost.iter().skip(ideal as usize).step_by(count).any(|&rows| rows != 0));
        self.numbers.shrink_to_fit();
        account.release(self.bytes - self.numbers.len() * ENTRY_BYTES);
        Ok(Table { numbers: self.numbers, ..table })
    }
}
