//! The finite automaton over the odd moves of positions with gcd 2. See `docs/sylver.md`.
//!
//! Here a position 2T, and every number in it, is halved. A finite position beyond it is a *shape* (T, A) in the *row* of
//! its least odd member o: its odd members are o + 2A, where A is an ideal of T that starts at 0. The shapes of one T are a
//! *block*. Rows are decided in batches, one block after another, and a block's moves are worked out anew for each batch.

mod block;
mod census;
mod gaps;
mod rows;
mod shapes;
mod table;

use std::cmp::Reverse;
use std::sync::atomic::{AtomicU64, Ordering};

use serde::{Deserialize, Serialize};

use super::Limit;
use super::budget::Meter;
use crate::platform::{in_turn, side_by_side_or_alone};
use block::{Batch, State, odd_number};
pub use block::{Block, Period};
pub use census::Census;
use table::Table;

/// Of the widest masks, which hold the halved gaps below 2048.
const MAX_LIMBS: usize = 16;
/// Work of fewer steps is over before threads would have started.
const SOLO_STEPS: u64 = 100_000;
/// A batch of more than one word has at most so many words for all its shapes.
const BATCH_WORDS: usize = 1 << 19;

fn limbs_for(last_gap: u32) -> usize {
    match last_gap as usize / 256 + 1 {
        limbs @ ..=2 => limbs,
        limbs => limbs.max(MAX_LIMBS),
    }
}

#[derive(Serialize, Deserialize)]
pub struct Automaton {
    /// A block comes after those that it has moves to.
    blocks: Vec<Block>,
    batch: Batch,
    /// Of the blocks without their states.
    listed_bytes: usize,
}

impl Automaton {
    pub fn blocks(&self) -> &[Block] {
        &self.blocks
    }

    pub fn bytes(&self) -> usize {
        self.listed_bytes + self.blocks.iter().map(|block| block.state.bytes()).sum::<usize>()
    }

    /// The least odd number whose row is not decided.
    pub fn odd(&self) -> u64 {
        odd_number(self.batch.first_row)
    }

    /// Decides the next batch for these blocks, which must have had all the earlier ones. If it is stopped, the next call goes on
    /// with the blocks that are left.
    pub fn advance(&mut self, wanted: &[usize], meter: &mut Meter) -> Result<(), Limit> {
        let last_uses = self.last_uses(wanted);
        let mut waiting = Vec::from_iter((0..self.blocks.len()).filter(|&index| last_uses[index].is_some()));
        for (block, _) in self.blocks.iter_mut().zip(&last_uses).filter(|(_, last_use)| last_use.is_none()) {
            block.state = State::default();
        }
        if self.batch.words == 0 {
            self.begin_batch(waiting.iter().map(|&index| self.blocks[index].shapes).sum());
        }
        let steps = |indices: &[usize]| indices.iter().map(|&index| self.blocks[index].steps(self.batch)).sum::<u64>();
        let whole = steps(&waiting);
        waiting.retain(|&index| self.blocks[index].state.row < self.batch.end_row());
        let done = AtomicU64::new(whole - steps(&waiting));
        // A move leaves fewer even moves, so blocks with equally many do not depend on each other.
        let levels = Vec::from_iter(self.blocks.iter().map(|block| block.children.len()));
        waiting.sort_by_key(|&index| (levels[index], Reverse(self.blocks[index].shapes)));
        meter.progress.number = odd_number(self.batch.end_row() - 1);
        for mut left in waiting.chunk_by(|&one, &other| levels[one] == levels[other]) {
            let level = levels[left[0]];
            while !left.is_empty() {
                let group;
                (group, left) = left.split_at(self.how_many_fit(left, meter)?);
                self.decide(group, (&done, whole), meter)?;
            }
            for (block, _) in self.blocks.iter_mut().zip(&last_uses).filter(|&(_, &last_use)| last_use == Some(level)) {
                block.state.lost = Table::default();
            }
        }
        self.batch = Batch { first_row: self.batch.end_row(), words: 0, ..self.batch };
        Ok(())
    }

    /// For each block that the wanted ones need, the most even moves of a block that reads it.
    fn last_uses(&self, wanted: &[usize]) -> Vec<Option<usize>> {
        let mut last_uses = vec![None; self.blocks.len()];
        wanted.iter().for_each(|&index| last_uses[index] = Some(self.blocks[index].children.len()));
        for (index, block) in self.blocks.iter().enumerate().rev() {
            // The first batch may be resumed, and a block that closed in it still gives values to the first rows of others.
            if self.batch.first_row > 0 && !block.is_open_at(self.batch.first_row) {
                last_uses[index] = None;
            }
            let reader = last_uses[index].map(|_| block.children.len());
            block.children.iter().for_each(|&(_, child)| last_uses[child] = last_uses[child].max(reader));
        }
        last_uses
    }

    /// R. Brent's way to find a cycle: each row is compared with one snapshot, taken again after ever longer stretches.
    fn begin_batch(&mut self, shapes: usize) {
        let Batch { first_row, snapshot_row, .. } = self.batch;
        self.batch.words = ((first_row / 128).min((BATCH_WORDS / shapes.max(1)) as u64) as usize).max(1);
        // A block that has closed since the snapshot is no longer compared, though its rows are not what they were.
        let has_closed = |block: &Block| block.is_open_at(snapshot_row) && !block.is_open_at(first_row);
        if first_row >= 2 * snapshot_row || self.blocks.iter().any(has_closed) {
            self.batch.snapshot_row = first_row;
            self.blocks.iter_mut().for_each(|block| block.state.snapshot = Vec::new());
        }
    }

    /// How many of the first blocks the memory allows to be decided at once.
    fn how_many_fit(&self, waiting: &[usize], meter: &mut Meter) -> Result<usize, Limit> {
        let held = self.bytes();
        let totals = waiting.iter().scan(held, |bytes, &index| {
            let working = usize::try_from(self.blocks[index].working_bytes(self.batch)).unwrap_or(usize::MAX);
            *bytes = bytes.saturating_add(working);
            Some(*bytes)
        });
        let count = totals.take_while(|&bytes| meter.hold(bytes).is_ok()).count();
        meter.progress.memory = held;
        if count == 0 { Err(Limit::Memory) } else { Ok(count) }
    }

    /// The steps are spent beforehand, so that where they run out does not depend on the threads.
    fn decide(&mut self, group: &[usize], (done, whole): (&AtomicU64, u64), meter: &mut Meter) -> Result<(), Limit> {
        let (blocks, batch) = (&self.blocks, self.batch);
        let steps = group.iter().map(|&index| blocks[index].steps(batch)).sum();
        meter.spend_in_all(steps)?;
        let work = |&index: &usize| {
            let (block, meter) = (&blocks[index], &mut meter.clone());
            meter.progress.percent = Some((done.load(Ordering::Relaxed) / whole.div_ceil(100)) as u8);
            let decided = meter.poll().and_then(|()| match block.limbs {
                1 => block.decide::<1>(blocks, batch, meter),
                2 => block.decide::<2>(blocks, batch, meter),
                _ => block.decide::<MAX_LIMBS>(blocks, batch, meter),
            });
            done.fetch_add(block.steps(batch), Ordering::Relaxed);
            decided
        };
        let workers = if steps < SOLO_STEPS || group.len() == 1 { in_turn } else { meter.workers() };
        let mut ended = Ok(());
        for (&index, result) in group.iter().zip(side_by_side_or_alone(workers, group, work)) {
            ended = ended.and(result.map(|decided| self.blocks[index].take(decided, batch)));
        }
        ended
    }
}
