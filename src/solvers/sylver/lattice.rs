//! The infinite positions beyond one whose gcd is prime, and what is known of each.
//!
//! There are finitely many. A move that is a multiple of the gcd leads to another of them, and any other move, called
//! *coprime* here, leads to a finite position.

use rustc_hash::FxHashMap;

use super::budget::Meter;
use super::members::Members;
use super::sieve::Open;
use super::{Basis, Findings, Goal, Limit};
use crate::Outcome;

/// An open position. One that is not open is won, and so is every finite position beyond it and beyond the horizon.
pub struct Node {
    pub members: Members,
    /// If a coprime move wins: the last gap that it leaves. No coprime move above that can win.
    pub won_up_to: Option<u64>,
    /// Why no coprime move wins but those found, once that is known.
    pub exhausted: Option<Basis>,
    /// The moves to other open positions, with their indices.
    pub children: Vec<(u32, usize)>,
    /// Whether it has no move to an infinite position beyond the horizon.
    pub is_explored: bool,
    pub outcome: Outcome,
    /// The strongest theorem that the outcome rests on.
    pub basis: Basis,
}

impl Node {
    /// Whether it has a winning move that answers this coprime number, and every greater one.
    pub fn is_closed_at(&self, number: u64) -> bool {
        self.won_up_to.is_some_and(|last_gap| last_gap < number)
    }
}

pub struct Lattice {
    /// A position comes after those that it has moves to. The last is the root, which is here even if it is not open.
    pub nodes: Vec<Node>,
}

impl Lattice {
    pub fn new(root: &Members, mut open: Vec<Open>, horizon: u32, meter: &mut Meter) -> Result<Self, Limit> {
        if open.last().is_none_or(|last| last.members != *root) {
            open.push(Open { members: root.clone(), won_up_to: Some(0) });
        }
        let (mut indices, mut nodes) = (FxHashMap::default(), Vec::new());
        for Open { members, won_up_to } in open {
            meter.spend(members.last_gap().min(horizon) as usize * (1 + members.least.len() / 8))?;
            let moves = members.gaps().take_while(|&number| number <= horizon);
            let children = moves.filter_map(|number| Some((number, *indices.get(&members.with(number))?))).collect();
            // The Quiet End Theorem: in d·S with S symmetric, a coprime move that lies in S leaves an ender.
            let is_quiet = members.last_gap() / members.gcd() <= horizon && members.is_symmetric();
            indices.insert(members.clone(), nodes.len());
            nodes.push(Node {
                won_up_to,
                exhausted: is_quiet.then_some(Basis::QuietEnd),
                is_explored: members.last_gap() <= horizon,
                outcome: Outcome::Unknown,
                basis: Basis::None,
                members,
                children,
            });
        }
        let mut lattice = Self { nodes };
        lattice.settle();
        Ok(lattice)
    }

    pub fn root_index(&self) -> usize {
        self.nodes.len() - 1
    }

    pub fn root(&self) -> &Node {
        &self.nodes[self.root_index()]
    }

    /// The moves of a position, with the positions that they lead to.
    pub fn moves_of<'a>(&'a self, node: &'a Node) -> impl Iterator<Item = (u32, &'a Node)> {
        node.children.iter().map(|&(number, child)| (number, &self.nodes[child]))
    }

    /// Draws every conclusion about outcomes that follows from what is known of the coprime moves.
    pub fn settle(&mut self) {
        for index in 0..self.nodes.len() {
            let node = &self.nodes[index];
            let lost_child = self.moves_of(node).map(|(_, child)| child).find(|child| child.outcome == Outcome::Loss);
            let (outcome, basis) = match (lost_child, node.exhausted) {
                _ if node.outcome != Outcome::Unknown => continue,
                _ if node.won_up_to.is_some() => (Outcome::Win, Basis::Search),
                (Some(child), _) => (Outcome::Win, child.basis),
                (None, Some(basis)) if self.are_children_known(node) => {
                    let by_period = self.moves_of(node).any(|(_, child)| child.basis == Basis::Period);
                    (Outcome::Loss, if by_period { Basis::Period } else { basis })
                }
                _ => continue,
            };
            (self.nodes[index].outcome, self.nodes[index].basis) = (outcome, basis);
        }
    }

    /// Takes note of what is known of the root, with the coprime moves below `next` decided, and gives whether that is enough.
    pub fn conclude(&self, next: u64, goal: Goal, findings: &mut Findings) -> bool {
        let root = self.root();
        for (number, child) in self.moves_of(root).filter(|(_, child)| child.outcome == Outcome::Loss) {
            findings.add([number], child.basis);
        }
        if (root.exhausted.is_some() || root.is_closed_at(next)) && self.are_children_known(root) {
            findings.complete = Some(root.basis);
        }
        findings.meets(goal)
    }

    /// The root's moves that are known to lose. An answer to one of them loses too, unless it rules that move out.
    pub fn answered(&self) -> Vec<u32> {
        let mut answered = Vec::new();
        for (number, child) in self.moves_of(self.root()).filter(|(_, child)| child.outcome == Outcome::Win) {
            let answers = self.moves_of(child).filter(|(_, next)| next.outcome == Outcome::Loss);
            let answers = answers.map(|(answer, _)| answer);
            answered
                .extend(answers.filter(|&answer| !self.root().members.with(answer).contains(number)).chain([number]));
        }
        answered
    }

    fn are_children_known(&self, node: &Node) -> bool {
        node.is_explored && self.moves_of(node).all(|(_, child)| child.outcome != Outcome::Unknown)
    }

    /// The positions whose coprime moves from `number` on could still tell something about the root's winning moves.
    pub fn in_doubt(&self, number: u64) -> Vec<usize> {
        let undecided = self.reached(&[self.root_index()], |node| node.outcome == Outcome::Unknown);
        let is_in_doubt =
            |&index: &usize| self.nodes[index].exhausted.is_none() && !self.nodes[index].is_closed_at(number);
        undecided.into_iter().filter(is_in_doubt).collect()
    }

    /// The given positions, and all that moves lead to from them by way of positions that pass the test; ascending.
    fn reached(&self, starts: &[usize], passes: impl Fn(&Node) -> bool) -> Vec<usize> {
        let mut is_reached = vec![false; starts.iter().max().map_or(0, |last| last + 1)];
        starts.iter().for_each(|&start| is_reached[start] = true);
        for index in (0..is_reached.len()).rev() {
            if is_reached[index] {
                self.nodes[index]
                    .children
                    .iter()
                    .for_each(|&(_, child)| is_reached[child] |= passes(&self.nodes[child]));
            }
        }
        (0..is_reached.len()).filter(|&index| is_reached[index]).collect()
    }
}
