//! One thread's walk under a child of the root.

use super::Open;
use super::turns::Turns;
use crate::solvers::budget::{Limit, Meter};
use crate::solvers::sylver::kunz::{Code, ENDLESS, Kunz};
use crate::solvers::sylver::lost_tree::{Branch, Fork, LostTree, NO_BRANCHES};

/// A move that an earlier branch has decided, and the position that it leads to.
#[derive(Clone, Copy)]
pub struct Cursor<V> {
    pub vector: V,
    /// That position's first branch in the tree that the walk has not yet passed.
    pub next: Fork,
    /// As in [`Branch`].
    pub last_gap: Code,
    /// From this generator on, it can no longer come to a lost position. It is set when the cursor's turns are filed.
    until: Code,
}

impl<V> Cursor<V> {
    #[inline(always)]
    pub fn new(vector: V, branch: Branch) -> Self {
        Self { vector, next: branch.branches, last_gap: branch.last_gap, until: ENDLESS }
    }
}

/// A position on the current path.
struct Stop<V> {
    vector: V,
    /// Its last generator.
    code: Code,
    last_gap: Code,
    /// Where its cursors start.
    first: usize,
    depth: usize,
}

/// Is told, of a child of the root, that its branches below this code are these and no others.
pub type Herald<'a> = &'a dyn Fn(Code, Code, &[Branch]);

pub struct Walk<'a, K: Kunz> {
    kunz: &'a K,
    pub meter: Meter<'a>,
    herald: Herald<'a>,
    horizon: Code,
    pub tree: LostTree,
    /// The cursors of each position on the current path, the deepest last.
    pub cursors: Vec<Cursor<K::Vector>>,
    turns: Turns,
    /// The branches that each position on the path has so far.
    pending: Vec<Branch>,
    /// For each depth, `words` words with a bit for each child whose whole subtree is won.
    skipped: Vec<u64>,
    words: usize,
    pub open: Vec<Open>,
    /// How many open positions are held elsewhere.
    pub earlier_open: usize,
}

/// The steps for a child of a position with so many cursors. Long vectors take longer.
#[inline(always)]
pub fn child_steps(kunz: &impl Kunz, cursors: usize) -> usize {
    (4 + cursors) * (1 + kunz.modulus() as usize / 32)
}

impl<'a, K: Kunz> Walk<'a, K> {
    /// No move that is met has a code above `largest`.
    pub fn new(
        kunz: &'a K,
        [horizon, largest]: [Code; 2],
        tree: LostTree,
        meter: Meter<'a>,
        herald: Herald<'a>,
    ) -> Self {
        let (words, (cursors, pending, open, earlier_open)) = (usize::from(largest) / 64 + 1, Default::default());
        let skipped = vec![0; words * (kunz.modulus() as usize + 2)];
        Self {
            kunz,
            meter,
            herald,
            horizon,
            tree,
            cursors,
            turns: Turns::new(largest),
            pending,
            skipped,
            words,
            open,
            earlier_open,
        }
    }

    /// Decides a child of the root, whose own cursors have been set.
    pub fn under(&mut self, child: K::Vector, generator: Code, root_gap: Code) -> Result<Branch, Limit> {
        self.pending.clear();
        self.turns.truncate(0);
        for index in 0..self.cursors.len() {
            self.file_turns(index, generator - 1, generator, 0);
        }
        self.child(child, generator, root_gap, [0, 0], 0)
    }

    #[inline(always)]
    fn enter(&mut self, stop: Stop<K::Vector>) -> Result<Branch, Limit> {
        let proof = self.kunz.proof();
        K::enter(
            #[inline(always)]
            move || self.visit(stop),
            proof,
        )
    }

    /// Decides a position and all its subtree.
    #[inline(always)]
    fn visit(&mut self, Stop { vector, code, last_gap, first, depth }: Stop<K::Vector>) -> Result<Branch, Limit> {
        let (first_pending, first_turn) = (self.pending.len(), self.turns.len());
        let end = if last_gap == ENDLESS { self.horizon } else { last_gap };
        // If a move leads to a lost position, it still does after any numbers above that position's last gap are added.
        let mut won_up_to = ENDLESS;
        let (mut word, marks) = (usize::from(code) / 64, depth * self.words);
        self.skipped[marks + word..=marks + word.max(usize::from(end) / 64)].fill(0);
        for index in first..self.cursors.len() {
            won_up_to = won_up_to.min(self.cursors[index].last_gap);
            self.file_turns(index, code, end, marks);
        }

        let mut untried = self.kunz.gap_bits(&vector, word) & (!1 << (code % 64));
        loop {
            untried &= !self.skipped[marks + word];
            if untried == 0 {
                word += 1;
                if 64 * word > usize::from(end.min(won_up_to)) {
                    break;
                }
                untried = self.kunz.gap_bits(&vector, word);
                continue;
            }
            let generator = (64 * word) as Code + untried.trailing_zeros() as Code;
            untried &= untried - 1;
            if generator > end.min(won_up_to) {
                break;
            }
            if depth == 1 {
                (self.herald)(code, generator, &self.pending);
            }
            self.meter.spend(child_steps(self.kunz, self.cursors.len() - first))?;
            let child = self.kunz.after(&vector, generator, last_gap);
            let branch = self.child(child, generator, last_gap, [first, first_turn], depth)?;
            if branch.is_kept() {
                won_up_to = won_up_to.min(branch.last_gap);
                self.pending.push(branch);
                self.cursors.push(Cursor::new(child, branch));
                self.file_turns(self.cursors.len() - 1, generator, end, marks);
            }
        }

        let branches = self.tree.add_fork(&self.pending[first_pending..])?;
        self.pending.truncate(first_pending);
        if last_gap == ENDLESS && won_up_to >= self.horizon {
            self.open.push(Open::new(self.kunz.unpack(&vector), won_up_to, &self.tree));
        }
        let open_bytes = (self.earlier_open + self.open.len()) * (size_of::<Open>() + 4 * self.kunz.modulus() as usize);
        self.meter.hold(self.tree.bytes() + size_of_val(self.cursors.as_slice()) + self.turns.bytes() + open_bytes)?;
        self.turns.truncate(first_turn);
        self.cursors.truncate(first);
        Ok(Branch { code, last_gap: if won_up_to == ENDLESS { last_gap } else { ENDLESS }, branches })
    }

    /// Files a cursor's branches up to `end`, and moves it past those up to `passed`.
    ///
    /// If A + x + y is lost and has no gap above y, then x wins in A + y and in all its subtree, so y is marked as skipped.
    #[inline(always)]
    fn file_turns(&mut self, index: usize, passed: Code, end: Code, marks: usize) {
        let cursor = &mut self.cursors[index];
        let (mut last, mut behind) = (0, 0);
        for branch in self.tree.run(cursor.next) {
            if branch.code > end {
                last = if branch.code == ENDLESS { last } else { ENDLESS };
                break;
            }
            K::prefetch(self.tree.slot(branch.branches));
            self.skipped[marks + usize::from(branch.code) / 64] |=
                u64::from(branch.last_gap < branch.code) << (branch.code % 64);
            self.turns.push(branch, index);
            (last, behind) = (branch.code, behind + Fork::from(branch.code <= passed));
        }
        cursor.next += behind;
        cursor.until = if cursor.last_gap == ENDLESS { last } else { ENDLESS };
    }

    /// Carries the parent's cursors over to a child that was not skipped, and decides it.
    #[inline(always)]
    fn child(
        &mut self,
        child: K::Vector,
        generator: Code,
        parent_gap: Code,
        [first_cursor, first_turn]: [usize; 2],
        depth: usize,
    ) -> Result<Branch, Limit> {
        let (last_gap, end) = (self.kunz.last_gap(&child), self.cursors.len());
        if last_gap < generator {
            // It has no children, and a winning move would have had it skipped.
            return Ok(Branch { code: generator, last_gap, branches: NO_BRANCHES });
        }
        // A cursor stays where it is if the generator changes nothing there. That cannot be foreseen, so there is no `if`.
        self.cursors.extend_from_within(first_cursor..);
        let (cursors, mut kept) = (&mut self.cursors[end..], 0);
        for index in 0..cursors.len() {
            let stays = !self.kunz.is_legal(&cursors[index].vector, generator) & (cursors[index].until > generator);
            cursors[kept] = cursors[index];
            kept += usize::from(stays);
        }
        self.cursors.truncate(end + kept);
        for turn in self.turns.at(generator, first_turn) {
            let vector = self.kunz.after(&self.cursors[turn.cursor as usize].vector, generator, parent_gap);
            self.cursors.push(Cursor::new(vector, turn.branch));
        }
        self.enter(Stop { vector: child, code: generator, last_gap, first: end, depth: depth + 1 })
    }
}
