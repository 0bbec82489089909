//! The branches that lie ahead of the cursors on a path, filed by their generators.

use crate::solvers::sylver::kunz::Code;
use crate::solvers::sylver::lost_tree::Branch;

/// A branch that a cursor takes if the walk adds its generator.
#[derive(Clone, Copy)]
pub struct Turn {
    pub branch: Branch,
    pub cursor: u32,
    /// What [`Turns::newest`] had for this generator before.
    earlier: u32,
}

pub struct Turns {
    /// Those of the deepest position are last.
    turns: Vec<Turn>,
    /// For each generator, how many turns there are up to its last.
    newest: Vec<u32>,
}

impl Turns {
    pub fn new(largest: Code) -> Self {
        Self { turns: Vec::new(), newest: vec![0; usize::from(largest) + 1] }
    }

    pub fn len(&self) -> usize {
        self.turns.len()
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.turns.as_slice())
    }

    #[inline(always)]
    pub fn push(&mut self, branch: Branch, cursor: usize) {
        let earlier = std::mem::replace(&mut self.newest[usize::from(branch.code)], self.turns.len() as u32 + 1);
        self.turns.push(Turn { branch, cursor: cursor as u32, earlier });
    }

    #[inline(always)]
    pub fn truncate(&mut self, length: usize) {
        for turn in self.turns[length..].iter().rev() {
            self.newest[usize::from(turn.branch.code)] = turn.earlier;
        }
        self.turns.truncate(length);
    }

    /// Those for a generator, from the index `first` on.
    #[inline(always)]
    pub fn at(&self, generator: Code, first: usize) -> impl Iterator<Item = &Turn> {
        let mut count = self.newest[usize::from(generator)] as usize;
        std::iter::from_fn(move || {
            let turn = (count > first).then(|| &self.turns[count - 1])?;
            count = turn.earlier as usize;
            Some(turn)
        })
    }
}
