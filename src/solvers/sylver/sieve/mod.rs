//! The sieve, which finds every lost finite position that can be reached from a root. See `docs/sylver.md`.
//!
//! It walks the canonical paths depth first, smaller generators first. At a position A whose last generator is n, a move
//! above n leads to a child. A move x below n leads to A + x, which an earlier branch has decided. When A grows by y,
//! A + x either stays as it is or takes the branch y of the tree of lost positions. So each such move is a *cursor*
//! in that tree, and is dropped for good once no lost position lies ahead of it.

mod relay;
mod turns;
mod walk;

use serde::{Deserialize, Serialize};

use super::budget::Meter;
use super::kunz::{Code, ENDLESS, Kunz, Portable};
use super::lost_tree::{Fork, LostTree, NO_BRANCHES};
use super::members::Members;
use super::{Goal, Limit};

/// What to sift.
#[derive(Clone, Copy)]
pub struct Task<'a> {
    pub root: &'a Members,
    /// In an infinite position, only moves up to this are tried. The values of the finite positions met are exact.
    pub horizon: u32,
    pub goal: Goal,
}

#[derive(Serialize, Deserialize)]
pub struct Sifted {
    /// The root's moves to a lost finite position, ascending.
    pub moves: Vec<u32>,
    #[serde(skip)]
    pub stopped_by: Option<Limit>,
    pub tree: LostTree,
    /// The root's branches.
    pub fork: Fork,
    /// The last child of the root that is decided, if there is one to go on from.
    reached: Option<Code>,
    /// The infinite positions in which a move beyond the horizon could still win. A position comes after those that its
    /// moves lead to. Every other one that was reached has a winning move, which also answers any move beyond the horizon.
    pub open: Vec<Open>,
}

impl Sifted {
    pub fn bytes(&self) -> usize {
        let of_open = |open: &Open| size_of::<Open>() + size_of_val(&*open.members.least);
        self.tree.bytes() + self.open.iter().map(of_open).sum::<usize>()
    }

    /// The root's moves that are known to have a winning answer: two generators that make a lost position answer each other.
    pub fn answered(&self) -> impl Iterator<Item = u32> {
        let pairs = self.tree.branches(self.fork).flat_map(|(first, branch)| {
            let lost = self.tree.branches(branch.branches).filter(|(_, next)| next.is_lost());
            lost.map(move |(second, _)| [first, second])
        });
        pairs.flatten()
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Open {
    pub members: Members,
    /// The least last gap among the lost finite positions that it has a move to.
    pub won_up_to: Option<u64>,
}

impl Open {
    fn new(members: Members, won_up_to: Code, tree: &LostTree) -> Self {
        Self { members, won_up_to: (won_up_to != ENDLESS).then(|| tree.number(won_up_to).into()) }
    }
}

impl Task<'_> {
    /// No finite position that is met has a larger legal move (A. Brauer's bound).
    fn largest_number(&self) -> u32 {
        (self.root.gcd() - 1).saturating_mul(self.horizon).saturating_add(self.root.last_gap())
    }

    /// Goes on from an earlier sifting for the same root and horizon, on the best instructions that this processor has.
    pub fn resume(self, earlier: Option<Sifted>, meter: &mut Meter) -> Sifted {
        let earlier = earlier.filter(|earlier| earlier.reached.is_some());
        #[cfg(target_arch = "x86_64")]
        {
            use super::kunz::{Avx2, Lanes16, Lanes32};
            let fits_bytes = self.largest_number() / self.root.modulus() < Avx2::MAX_COUNT;
            // Another processor may have left it, with codes of another width.
            let lanes = earlier.as_ref().map(|earlier| 1 << earlier.tree.residue_bits());
            match (Avx2::detect().filter(|_| fits_bytes), self.root.least.len(), lanes) {
                (Some(proof), modulus @ ..=16, None | Some(16)) => {
                    return self.sift_with(Lanes16::new(modulus, proof), earlier, meter);
                }
                (Some(proof), modulus @ 17..=32, _) => {
                    return self.sift_with(Lanes32::new(modulus, proof), earlier, meter);
                }
                _ => {}
            }
        }
        self.resume_portably(earlier, meter)
    }

    pub fn resume_portably(self, earlier: Option<Sifted>, meter: &mut Meter) -> Sifted {
        let modulus = self.root.least.len();
        let residue_bits =
            earlier.as_ref().map_or(modulus.next_power_of_two().ilog2(), |earlier| earlier.tree.residue_bits());
        match modulus {
            ..=32 => self.sift_with(Portable::<32> { modulus, residue_bits }, earlier, meter),
            33..=128 => self.sift_with(Portable::<128> { modulus, residue_bits }, earlier, meter),
            _ => self.sift_with(Portable::<1024> { modulus, residue_bits }, earlier, meter),
        }
    }

    fn sift_with<K: Kunz>(self, kunz: K, earlier: Option<Sifted>, meter: &mut Meter) -> Sifted {
        let earlier = earlier.unwrap_or_else(|| {
            let (moves, stopped_by, reached, open) = Default::default();
            Sifted {
                moves,
                stopped_by,
                tree: LostTree::new(kunz.modulus(), kunz.residue_bits()),
                fork: NO_BRANCHES,
                reached,
                open,
            }
        });
        match kunz.code(self.largest_number().saturating_add(kunz.modulus())) {
            Some(largest) => relay::sift(self, &kunz, largest, earlier, meter),
            None => Sifted { stopped_by: Some(Limit::Size), ..earlier },
        }
    }
}
