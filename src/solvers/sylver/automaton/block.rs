//! One position 2T with all its shapes, taken through a batch of rows.

use serde::{Deserialize, Serialize};

use super::rows::{Cell, Rows};
use super::shapes::Shapes;
use super::table::{INDEX_BYTES, Table};
use crate::solvers::budget::{Limit, Meter};
use crate::solvers::sylver::members::Members;

#[derive(Serialize, Deserialize)]
pub struct Block {
    pub members: Members,
    /// The smallest positive member of T.
    pub(super) modulus: usize,
    /// Of 128 bits in each of its masks of gaps.
    pub(super) limbs: usize,
    pub(super) shapes: usize,
    /// Each halved even move, with the block that it leads to.
    pub(super) children: Vec<(usize, usize)>,
    /// The odd moves that win, ascending.
    pub wins: Vec<u64>,
    /// The least last gap that one of them leaves. No shape is lost in a row above that.
    pub won_up_to: Option<u64>,
    pub period: Option<Period>,
    pub(super) state: State,
}

/// From the odd number `first` on, a shape of this block or of one beyond it is lost exactly if it is so `length` further on.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Period {
    pub first: u64,
    pub length: u64,
}

#[derive(Default, Serialize, Deserialize)]
pub(super) struct State {
    /// The first row that is not decided.
    pub row: u64,
    window: Vec<Cell>,
    /// The window at the snapshot's row. It is empty while that is the present one.
    pub snapshot: Vec<Cell>,
    /// The lost shapes of the last batch.
    pub lost: Table,
    /// A bit for each row of that batch after which this block and all beyond it were as at the snapshot.
    repeats: Vec<u64>,
}

impl State {
    pub fn bytes(&self) -> usize {
        size_of::<Cell>() * (self.window.len() + self.snapshot.len()) + self.lost.bytes() + 8 * self.repeats.len()
    }
}

/// The rows that are being decided.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(super) struct Batch {
    pub first_row: u64,
    /// Of 64 rows each. It is 0 until the batch is begun.
    pub words: usize,
    pub snapshot_row: u64,
}

impl Batch {
    pub fn end_row(&self) -> u64 {
        self.first_row + 64 * self.words as u64
    }
}

/// What a batch adds to a block.
pub(super) struct Decided {
    wins: Vec<u64>,
    won_up_to: Option<u64>,
    state: State,
}

pub(super) fn odd_number(row: u64) -> u64 {
    2 * row + 1
}

fn is_open(won_up_to: Option<u64>, row: u64) -> bool {
    won_up_to.is_none_or(|last_gap| last_gap >= odd_number(row))
}

impl Block {
    /// Its shapes are yet to be counted.
    pub(super) fn new(members: Members, modulus: usize, limbs: usize, children: Vec<(usize, usize)>) -> Self {
        let (shapes, wins, won_up_to, period, state) = Default::default();
        Self { members, modulus, limbs, shapes, children, wins, won_up_to, period, state }
    }

    /// Whether a shape could be lost in this row or a later one.
    pub(super) fn is_open_at(&self, row: u64) -> bool {
        is_open(self.won_up_to, row)
    }

    /// A shape takes about as long as so many steps of the sieve.
    pub(super) fn shape_steps(&self, batch: Batch) -> u64 {
        ((self.limbs + 1) * (2 * self.modulus + self.children.len()) / 2 + batch.words * (2 * self.modulus + 2)) as u64
    }

    pub(super) fn steps(&self, batch: Batch) -> u64 {
        self.shapes as u64 * self.shape_steps(batch)
    }

    /// The most that deciding a batch takes at any moment, with what it leaves.
    pub(super) fn working_bytes(&self, batch: Batch) -> u64 {
        let (record, sums) = (16 * self.limbs + INDEX_BYTES + 8 * batch.words, 24 * self.limbs);
        let links_and_window = 4 * self.modulus.next_power_of_two().max(3) + 4 * self.modulus + 18;
        self.shapes as u64 * (2 * record + sums + links_and_window) as u64
    }

    /// The open blocks that its moves lead to must have had the batch.
    pub(super) fn decide<const N: usize>(
        &self,
        blocks: &[Block],
        batch: Batch,
        meter: &mut Meter,
    ) -> Result<Decided, Limit> {
        let moves = self.children.iter().map(|&(number, child)| (number, &blocks[child]));
        let moves = moves.filter(|(_, child)| child.state.row == batch.end_row());
        let is_first = batch.first_row == 0;
        let mut repeats = vec![if is_first { 0 } else { u64::MAX }; batch.words];
        for (_, child) in moves.clone() {
            repeats.iter_mut().zip(&child.state.repeats).for_each(|(ours, theirs)| *ours &= theirs);
        }

        let shapes = Shapes::<N>::new(&self.members, self.modulus, self.shapes, meter)?;
        let lost_after = moves.map(|(number, child)| (number, &child.state.lost));
        let candidates = shapes.candidates(lost_after, (batch.words, is_first), meter)?;
        let mut rows = Rows::new(shapes.links(meter)?, candidates, &self.state.window, batch.first_row);
        let snapshot = if self.state.snapshot.is_empty() { &self.state.window } else { &self.state.snapshot };
        let (mut wins, mut won_up_to, mut unpolled) = (Vec::new(), self.won_up_to, 0);
        for (index, row) in (batch.first_row..batch.end_row()).enumerate() {
            if is_open(won_up_to, row) && rows.step() {
                wins.push(odd_number(row));
                won_up_to = Some(self.last_gap_after(odd_number(row)).min(won_up_to.unwrap_or(u64::MAX)));
            }
            let (word, bit) = (&mut repeats[index / 64], 1 << (index % 64));
            if *word & bit != 0 && !(won_up_to.is_none() && rows.repeats(snapshot, row + 1 - batch.snapshot_row)) {
                *word &= !bit;
            }
            unpolled += self.shapes;
            if unpolled >= 1 << 16 {
                unpolled = meter.poll().map(|()| 0)?;
            }
        }
        let window = if is_open(won_up_to, batch.end_row()) { rows.window().to_vec() } else { Vec::new() };
        let words = rows.done.div_ceil(64);
        let lost = shapes.lost(&rows.finish(), words);
        Ok(Decided {
            wins,
            won_up_to,
            state: State { row: batch.end_row(), window, snapshot: Vec::new(), lost, repeats },
        })
    }

    fn last_gap_after(&self, odd: u64) -> u64 {
        match u32::try_from(odd).ok().filter(|&odd| odd <= self.members.last_gap()) {
            Some(small) => self.members.with(small).last_gap().into(),
            None => odd + u64::from(self.members.last_gap()),
        }
    }

    pub(super) fn take(&mut self, Decided { wins, won_up_to, state }: Decided, batch: Batch) {
        let before = std::mem::replace(&mut self.state, state);
        self.state.snapshot = if before.snapshot.is_empty() { before.window } else { before.snapshot };
        self.wins.extend(wins);
        self.won_up_to = won_up_to;
        if let Some((word, rows)) = (0..).zip(&self.state.repeats).find(|&(_, &rows)| rows != 0) {
            let row = batch.first_row + 64 * word + u64::from(rows.trailing_zeros()) + 1;
            let length = 2 * (row - batch.snapshot_row);
            self.period.get_or_insert(Period { first: odd_number(batch.snapshot_row), length });
        }
    }
}
