//! Positions with gcd 2, decided by the automaton and the lattice together.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::automaton::{Automaton, Block, Census};
use super::budget::Meter;
use super::lattice::Lattice;
use super::members::Members;
use super::sieve::Open;
use super::{Basis, Findings, Goal, Limit};

#[derive(Serialize, Deserialize)]
pub struct Run {
    pub automaton: Automaton,
    /// A horizon beyond every even move and what the sieve left open there, if the automaton has only what is in doubt.
    sifted: Option<(u32, Vec<Open>)>,
}

impl Run {
    /// For the root and all beyond it. `None` if the first batch would take more steps.
    pub fn whole(root: &Members, steps: u64, meter: &mut Meter) -> Result<Option<Self>, Limit> {
        let mut census = Census::new(steps);
        census.admit(root, meter)?;
        Ok(census.into_automaton().map(|automaton| Self { automaton, sifted: None }))
    }

    /// The same for the positions that a sifting has left in doubt.
    pub fn after_sieve(
        lattice: &Lattice,
        (horizon, open): (u32, Vec<Open>),
        steps: u64,
        meter: &mut Meter,
    ) -> Result<Option<Self>, Limit> {
        let mut census = Census::new(steps);
        for node in lattice.in_doubt(horizon.into()) {
            if !census.admit(&lattice.nodes[node].members, meter)? {
                return Ok(None);
            }
        }
        Ok(census.into_automaton().map(|automaton| Self { automaton, sifted: Some((horizon, open)) }))
    }

    pub fn has_every_position(&self) -> bool {
        self.sifted.is_none()
    }

    /// Ends when the goal is met.
    pub fn go(
        &mut self,
        root: &Members,
        goal: Goal,
        findings: &mut Findings,
        meter: &mut Meter,
    ) -> Result<Lattice, Limit> {
        if self.automaton.odd() == 1 {
            self.automaton.advance(&Vec::from_iter(0..self.automaton.blocks().len()), meter)?;
        }
        let blocks = self.automaton.blocks();
        let (horizon, open) = self.sifted.clone().unwrap_or_else(|| {
            let open = |block: &Block| Open { members: block.members.clone(), won_up_to: block.won_up_to };
            (root.last_gap(), blocks.iter().map(open).collect())
        });
        let mut lattice = Lattice::new(root, open, horizon, meter)?;
        let indices: FxHashMap<&Members, usize> = blocks.iter().map(|block| &block.members).zip(0..).collect();
        let block_of = Vec::from_iter(lattice.nodes.iter().map(|node| indices.get(&node.members).copied()));
        let mut ended = Ok(());
        loop {
            let blocks = self.automaton.blocks();
            for (node, block) in
                lattice.nodes.iter_mut().zip(&block_of).filter_map(|(node, &at)| Some((node, &blocks[at?])))
            {
                node.won_up_to = node.won_up_to.into_iter().chain(block.won_up_to).min();
                node.exhausted = node.exhausted.or(block.period.map(|_| Basis::Period));
            }
            findings.add(block_of[lattice.root_index()].iter().flat_map(|&root| &blocks[root].wins), Basis::Search);
            lattice.settle();
            let next = self.automaton.odd().max(horizon.into());
            if lattice.conclude(next, goal, findings) {
                return Ok(lattice);
            }
            ended?;
            let in_doubt = Vec::from_iter(lattice.in_doubt(next).into_iter().filter_map(|node| block_of[node]));
            ended = meter.spend(lattice.nodes.len()).and_then(|()| self.automaton.advance(&in_doubt, meter));
        }
    }
}

/// The steps that the small even moves deserve beside a sifting of so many. The fewer the even moves, the greater the part
/// of them that can be tried, and the better the chance.
pub fn share_of_small_moves(root: &Members, sifting: u64) -> u64 {
    /// With so many even moves, they get as much as the sieve.
    const FAIR_MOVES: u64 = 128;
    sifting.saturating_mul(FAIR_MOVES.pow(2)) / (root.gap_count() as u64).pow(2).max(FAIR_MOVES.pow(2) / 8)
}

/// Looks for a winning move among the even ones that leave the smallest positions, for about so many steps. It passes over
/// those that are `answered`, and adds to them.
pub fn try_small_moves(
    root: &Members,
    answered: &mut BTreeSet<u32>,
    steps: u64,
    findings: &mut Findings,
    meter: &mut Meter,
) -> Result<(), Limit> {
    let mut children =
        Vec::from_iter(root.gaps().filter(|number| !answered.contains(number)).map(|number| root.with(number)));
    children.sort_by_cached_key(|child| child.gap_count());
    let (mut census, mut beyond) = (Census::new(steps), Findings::default());
    let search = |meter: &mut Meter| {
        for child in &children {
            if !census.admit(child, meter)? {
                break;
            }
        }
        if let Some(automaton) = census.into_automaton() {
            answered.extend(Run { automaton, sifted: None }.go(root, Goal::OneMove, &mut beyond, meter)?.answered());
        }
        Ok::<(), Limit>(())
    };
    // Whatever stopped it, short of the whole budget, the root's own search may still do better.
    let ended = meter.within(steps.saturating_mul(2), search).map(drop);
    beyond.moves.into_iter().for_each(|(number, basis)| findings.add([number], basis));
    ended
}
