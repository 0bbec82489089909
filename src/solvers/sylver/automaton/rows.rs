//! Deciding the shapes of one block, row after row.
//!
//! The odd moves fall into the residue classes of the block's smallest number. In a class, a smaller move rules out the
//! largest one, so it leads to the same position whether or not the largest is made first. A shape's *cell* has a bit for each
//! class in which a move wins, or all the bits if the shape is lost. So one look-up for each class stands for all its moves.

/// A bit for each class, which is counted from the number 1 and not from the row.
pub type Cell = u16;

/// The most classes that a cell holds.
pub const MAX_MODULUS: usize = Cell::BITS as usize;

type DecideRow = fn(&Links, &mut [u16], &mut [Cell], u64);

/// For each shape and class, the cell after the largest move, counted from the start of the window.
pub struct Links {
    targets: Vec<u32>,
    shapes: usize,
    modulus: usize,
    /// The modulus, rounded up to one that has a loop of its own.
    width: usize,
    decide_row: DecideRow,
}

impl Links {
    pub fn new(shapes: usize, modulus: usize) -> Self {
        let (width, decide_row): (usize, DecideRow) = match modulus {
            ..=3 => (3, decide_row::<3>),
            4 => (4, decide_row::<4>),
            5..=6 => (6, decide_row::<6>),
            7..=8 => (8, decide_row::<8>),
            9..=10 => (10, decide_row::<10>),
            _ => (MAX_MODULUS, decide_row::<MAX_MODULUS>),
        };
        Self { targets: vec![0; shapes * width], shapes, modulus, width, decide_row }
    }

    /// The largest move in a class leads to a shape so many rows back.
    #[inline(always)]
    pub fn set(&mut self, shape: usize, residue: usize, after: usize, rows: usize) {
        self.targets[shape * self.width + residue] = ((self.modulus - rows) * self.shapes + after) as u32;
    }
}

/// For each shape, the rows of a batch in which it may be lost, and in the end those in which it is.
pub struct Candidates {
    open: Vec<u64>,
    words: usize,
    /// The first rows in which it is lost whatever its odd moves are.
    copied: Vec<u64>,
    first_words: usize,
}

impl Candidates {
    pub fn new(shapes: usize, words: usize, first_words: usize) -> Self {
        let mut open = vec![u64::MAX; shapes * words];
        if first_words > 0 {
            // Whoever names 1 loses.
            open.iter_mut().step_by(words).for_each(|rows| *rows &= !1);
        }
        Self { open, words, copied: vec![0; shapes * first_words], first_words }
    }

    pub fn rows(&self) -> impl Iterator<Item = &[u64]> {
        self.open.chunks_exact(self.words)
    }

    #[inline(always)]
    pub fn rule_out(&mut self, shape: usize, rows: &[u64]) {
        self.open[shape * self.words..].iter_mut().zip(rows).for_each(|(open, rows)| *open &= !rows);
    }

    /// In these rows the shape is another position, which is lost in the rows `lost`.
    #[inline(always)]
    pub fn copy(&mut self, shape: usize, word: usize, rows: u64, lost: u64) {
        self.open[shape * self.words + word] &= !rows;
        self.copied[shape * self.first_words + word] |= rows & lost;
    }

    /// Eight rows of each shape: those that are open in the low byte, and those that are copied in the high one.
    fn flags(&self, byte: usize, flags: &mut [u16]) {
        let (word, shift) = (byte / 8, byte % 8 * 8);
        for (flags, rows) in flags.iter_mut().zip(self.rows()) {
            *flags = u16::from((rows[word] >> shift) as u8);
        }
        if word < self.first_words {
            for (flags, copied) in flags.iter_mut().zip(self.copied.chunks_exact(self.first_words)) {
                *flags |= ((copied[word] >> shift) as u16) << 8;
            }
        }
    }

    fn set(&mut self, byte: usize, flags: &[u16]) {
        let (word, shift) = (byte / 8, byte % 8 * 8);
        for (rows, flags) in self.open.chunks_exact_mut(self.words).zip(flags) {
            rows[word] = rows[word] & !(0xff << shift) | u64::from((flags | flags >> 8) as u8) << shift;
        }
    }

    fn clear_from(&mut self, row: usize) {
        for rows in self.open.chunks_exact_mut(self.words) {
            for (word, rows) in rows.iter_mut().enumerate().skip(row / 64) {
                *rows &= !(u64::MAX << row.saturating_sub(64 * word));
            }
        }
    }
}

/// `cells` are those of the window and then of this row.
fn decide_row<const WIDTH: usize>(links: &Links, flags: &mut [u16], cells: &mut [Cell], row: u64) {
    let (modulus, first_class) = (links.modulus, (row % links.modulus as u64) as usize);
    let bits: [u32; WIDTH] = std::array::from_fn(|link| match first_class + link {
        _ if link >= modulus => 0,
        class if class >= modulus => 1 << (class - modulus),
        class => 1 << class,
    });
    let (all, open) = (Cell::MAX >> (MAX_MODULUS - modulus), 1 << (row % 8));
    let targets = links.targets.as_chunks::<WIDTH>().0;
    for ((targets, flags), place) in targets.iter().zip(flags).zip(modulus * links.shapes..) {
        let mut winning = 0;
        for link in 0..WIDTH {
            winning |= u32::from(cells[targets[link] as usize]) & bits[link];
        }
        *flags &= !(open * u16::from(winning != 0));
        cells[place] = if *flags & (open * 0x101) != 0 { all } else { winning as Cell };
    }
}

/// A block in the middle of a batch.
pub struct Rows {
    links: Links,
    /// The window as it was at a multiple of eight rows, and those eight.
    cells: Vec<Cell>,
    candidates: Candidates,
    flags: Vec<u16>,
    first_row: u64,
    /// How many rows of the batch are decided.
    pub done: usize,
}

impl Rows {
    /// `window` is the cells of the rows before `first_row`, a multiple of 64. It is empty at the very start.
    pub fn new(links: Links, candidates: Candidates, window: &[Cell], first_row: u64) -> Self {
        let mut cells = vec![0; (links.modulus + 8) * links.shapes];
        cells[..window.len()].copy_from_slice(window);
        Self { flags: vec![0; links.shapes], links, cells, candidates, first_row, done: 0 }
    }

    /// Decides the next row, and gives whether its odd number wins in the block's own position.
    pub fn step(&mut self) -> bool {
        let (byte, bit) = (self.done / 8, self.done % 8);
        if bit == 0 {
            self.candidates.flags(byte, &mut self.flags);
        }
        let cells = &mut self.cells[bit * self.links.shapes..];
        (self.links.decide_row)(&self.links, &mut self.flags, cells, self.first_row + self.done as u64);
        if bit == 7 {
            self.candidates.set(byte, &self.flags);
            self.cells.copy_within(8 * self.links.shapes.., 0);
        }
        self.done += 1;
        self.flags.last().is_some_and(|flags| flags >> bit & 0x101 != 0)
    }

    /// The cells of the last rows, which are all that the future depends on.
    pub fn window(&self) -> &[Cell] {
        &self.cells[self.done % 8 * self.links.shapes..][..self.links.modulus * self.links.shapes]
    }

    /// Whether the window is, cell for cell, what it was so many rows ago.
    pub fn repeats(&self, earlier: &[Cell], rows: u64) -> bool {
        let modulus = self.links.modulus;
        let turn = rows % modulus as u64;
        let turned = |&cell: &Cell| {
            let wide = u32::from(cell) << turn;
            (wide | wide >> modulus) as Cell & Cell::MAX >> (MAX_MODULUS - modulus)
        };
        self.window().iter().copied().rev().eq(earlier.iter().rev().map(turned))
    }

    /// The rows in which each shape is lost. In those that were not decided, none is.
    pub fn finish(mut self) -> Candidates {
        if !self.done.is_multiple_of(8) {
            self.candidates.set(self.done / 8, &self.flags);
        }
        self.candidates.clear_from(self.done);
        self.candidates
    }
}
