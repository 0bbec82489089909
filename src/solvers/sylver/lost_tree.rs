//! The lost positions, stored as a tree of their canonical paths.
//!
//! A position's canonical path adds its new generators to the root in ascending order. The tree holds only the paths
//! that lead to a lost position, at eight bytes a step.

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Limit;
use super::kunz::{Code, ENDLESS};
use super::members::Members;
use crate::platform::locked;

/// One step of a path.
#[derive(Clone, Copy)]
pub struct Branch {
    /// The generator added.
    pub code: Code,
    /// The largest legal move of the position reached, if that is lost; [`ENDLESS`] if it is not.
    pub last_gap: Code,
    /// Where its own branches start.
    pub branches: Fork,
}

/// The index of a run of branches that ascend and end with [`Branch::END`].
pub type Fork = u32;

pub const NO_BRANCHES: Fork = 0;

impl Branch {
    const END: Self = Self { code: ENDLESS, last_gap: ENDLESS, branches: NO_BRANCHES };

    pub fn is_lost(&self) -> bool {
        self.last_gap != ENDLESS
    }

    /// Whether it leads to any lost position.
    pub fn is_kept(&self) -> bool {
        self.is_lost() || self.branches != NO_BRANCHES
    }

    #[inline(always)]
    fn packed(self) -> u64 {
        u64::from(self.code) | u64::from(self.last_gap) << 16 | u64::from(self.branches) << 32
    }

    #[inline(always)]
    fn unpacked(word: u64) -> Self {
        Self { code: word as Code, last_gap: (word >> 16) as Code, branches: (word >> 32) as Fork }
    }
}

/// The high half of a [`Fork`] is a page, and the low half a place in it.
const PAGE_BITS: u32 = 16;

/// Several threads read a page while one fills it, so its branches are atomic. A lock orders a write before its reads.
type Page = Arc<[AtomicU64]>;

/// One thread's view of the tree. A clone adds its forks to the same tree, in pages of its own.
pub struct LostTree {
    shared: Arc<Mutex<Vec<Page>>>,
    pages: Vec<Page>,
    /// Of those pages.
    bytes: usize,
    /// The part of a page that this view may fill.
    room: Range<usize>,
    modulus: u32,
    residue_bits: u32,
}

impl Clone for LostTree {
    fn clone(&self) -> Self {
        Self { shared: self.shared.clone(), pages: self.pages.clone(), room: 0..0, ..*self }
    }
}

impl Serialize for LostTree {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let pages = Vec::from_iter(self.pages.iter().map(|page| &**page));
        (self.modulus, self.residue_bits, pages).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for LostTree {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (modulus, residue_bits, pages) = <(u32, u32, Vec<Vec<AtomicU64>>)>::deserialize(deserializer)?;
        let mut tree = Self::new(modulus, residue_bits);
        locked(&tree.shared).extend(pages.into_iter().skip(1).map(Page::from));
        tree.catch_up();
        Ok(tree)
    }
}

impl LostTree {
    pub fn new(modulus: u32, residue_bits: u32) -> Self {
        let pages = vec![Page::from([AtomicU64::new(Branch::END.packed())])];
        Self { shared: Arc::new(Mutex::new(pages.clone())), pages, bytes: 0, room: 0..0, modulus, residue_bits }
    }

    /// Takes in the pages that other views have added.
    pub fn catch_up(&mut self) {
        for page in &locked(&self.shared)[self.pages.len()..] {
            self.bytes += size_of_val(&**page);
            self.pages.push(page.clone());
        }
    }

    /// Pages grow with the tree, as most trees are tiny.
    #[cold]
    fn add_page(&mut self, least: usize) -> Result<(), Limit> {
        let length = (self.bytes / 8).clamp(256, 1 << PAGE_BITS).max(least);
        let page = Page::from_iter((0..length).map(|_| AtomicU64::new(0)));
        let mut shared = locked(&self.shared);
        let start = shared.len() << PAGE_BITS;
        Fork::try_from(start as u64 + length as u64).map_err(|_| Limit::Memory)?;
        shared.push(page);
        drop(shared);
        self.room = start..start + length;
        self.catch_up();
        Ok(())
    }

    #[inline(always)]
    fn slots(&self, fork: Fork) -> &[AtomicU64] {
        &self.pages[(fork >> PAGE_BITS) as usize][(fork % (1 << PAGE_BITS)) as usize..]
    }

    #[inline(always)]
    pub fn slot(&self, fork: Fork) -> *const AtomicU64 {
        self.slots(fork).as_ptr()
    }

    /// The branches from this one on, with the end of their run and whatever follows it.
    #[inline(always)]
    pub fn run(&self, fork: Fork) -> impl Iterator<Item = Branch> {
        self.slots(fork).iter().map(|slot| Branch::unpacked(slot.load(Ordering::Relaxed)))
    }

    /// Moves on to the first branch of a run whose code is at least this, or to its end.
    #[inline(always)]
    pub fn seek(&self, fork: &mut Fork, code: Code) -> Branch {
        let found = (*fork..).zip(self.run(*fork)).find(|(_, branch)| branch.code >= code);
        let branch;
        (*fork, branch) = found.unwrap_or((NO_BRANCHES, Branch::END));
        branch
    }

    #[inline(always)]
    pub fn add_fork(&mut self, branches: &[Branch]) -> Result<Fork, Limit> {
        if branches.is_empty() {
            return Ok(NO_BRANCHES);
        }
        if self.room.len() <= branches.len() {
            self.add_page(branches.len() + 1)?;
        }
        let fork = self.room.start as Fork;
        for (slot, branch) in self.slots(fork).iter().zip(branches.iter().chain([&Branch::END])) {
            slot.store(branch.packed(), Ordering::Relaxed);
        }
        self.room.start += branches.len() + 1;
        Ok(fork)
    }

    pub fn bytes(&self) -> usize {
        self.bytes
    }

    pub fn residue_bits(&self) -> u32 {
        self.residue_bits
    }

    pub fn number(&self, code: Code) -> u32 {
        (u32::from(code) >> self.residue_bits) * self.modulus + u32::from(code) % (1 << self.residue_bits)
    }

    /// Each branch of a fork, with the number that it adds.
    pub fn branches(&self, fork: Fork) -> impl Iterator<Item = (u32, Branch)> {
        let branches = self.run(fork).take_while(|branch| branch.code != ENDLESS);
        branches.map(|branch| (self.number(branch.code), branch))
    }

    /// Calls `found` with every lost position under a fork, whose own position is `members`.
    pub fn each_lost(
        &self,
        members: &Members,
        fork: Fork,
        found: &mut impl FnMut(Members) -> Result<(), Limit>,
    ) -> Result<(), Limit> {
        for (number, branch) in self.branches(fork) {
            let after = members.with(number);
            self.each_lost(&after, branch.branches, found)?;
            if branch.is_lost() {
                found(after)?;
            }
        }
        Ok(())
    }
}
