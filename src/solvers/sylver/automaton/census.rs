//! Listing the blocks that an automaton needs, as long as its first batch would be cheap enough.

use rustc_hash::FxHashMap;

use super::block::{Batch, Block};
use super::rows::MAX_MODULUS;
use super::{Automaton, MAX_LIMBS, limbs_for, shapes};
use crate::solvers::budget::{Limit, Meter};
use crate::solvers::sylver::members::Members;

/// With more, a block's cells could not be indexed by 32 bits.
const MAX_SHAPES: u64 = (1 << 32) / (MAX_MODULUS as u64 + 8);

pub struct Census {
    blocks: Vec<Block>,
    indices: FxHashMap<Members, usize>,
    steps_left: u64,
    bytes: usize,
}

fn first_batch(last_gap: u32) -> Batch {
    // It has the rows up to the last gap, and so all those in which two odd members may make an even move.
    Batch { first_row: 0, words: last_gap as usize / 128 + 1, snapshot_row: 0 }
}

impl Census {
    pub fn new(steps: u64) -> Self {
        Self { blocks: Vec::new(), indices: FxHashMap::default(), steps_left: steps, bytes: 0 }
    }

    /// Adds a position with gcd 2 and all beyond it, or gives false. After that no more may be added.
    pub fn admit(&mut self, members: &Members, meter: &mut Meter) -> Result<bool, Limit> {
        let listed = self.blocks.len();
        match self.list(members, first_batch(members.last_gap()), meter) {
            Err(Limit::Size) => {
                self.blocks.truncate(listed);
                Ok(false)
            }
            ended => ended.map(|_| true),
        }
    }

    fn list(&mut self, members: &Members, batch: Batch, meter: &mut Meter) -> Result<usize, Limit> {
        /// Of a block, whatever its shapes.
        const BLOCK_STEPS: u64 = 200;
        if let Some(&index) = self.indices.get(members) {
            return Ok(index);
        }
        let modulus = (1..=MAX_MODULUS).find(|&half| members.contains(2 * half as u32));
        let limbs = limbs_for(members.last_gap());
        let modulus = modulus.filter(|_| limbs <= MAX_LIMBS).ok_or(Limit::Size)?;
        let mut children = Vec::new();
        for number in members.gaps() {
            meter.spend(members.least.len() / 2)?;
            children.push((number as usize / 2, self.list(&members.with(number), batch, meter)?));
        }
        self.steps_left = self.steps_left.checked_sub(BLOCK_STEPS).ok_or(Limit::Size)?;
        let mut block = Block::new(members.clone(), modulus, limbs, children);
        let most = (self.steps_left / block.shape_steps(batch)).min(MAX_SHAPES) as usize;
        block.shapes = match limbs {
            1 => shapes::count::<1>(members, most, meter),
            2 => shapes::count::<2>(members, most, meter),
            _ => shapes::count::<MAX_LIMBS>(members, most, meter),
        }?;
        self.steps_left -= block.steps(batch);
        self.bytes += 2 * (size_of::<Block>() + size_of_val(&*members.least)) + size_of_val(&*block.children);
        meter.hold(self.bytes)?;
        self.indices.insert(members.clone(), self.blocks.len());
        self.blocks.push(block);
        Ok(self.blocks.len() - 1)
    }

    /// `None` if nothing was admitted.
    pub fn into_automaton(self) -> Option<Automaton> {
        let last_gap = self.blocks.iter().map(|block| block.members.last_gap()).max()?;
        Some(Automaton { blocks: self.blocks, batch: first_batch(last_gap), listed_bytes: self.bytes })
    }
}
