//! The shapes of one block, and the moves between shapes.

use super::gaps::Gaps;
use super::rows::{Candidates, Links};
use super::table::Table;
use crate::solvers::budget::{Limit, Meter};
use crate::solvers::sylver::members::Members;

/// So many shapes take about a millisecond.
const POLLED_SHAPES: usize = 1 << 14;

/// T moved up by 0, 1, 2 and so on to its last gap.
fn translates<const N: usize>(members: &Members) -> Vec<Gaps<N>> {
    let gaps = Gaps::from_iter(members.gaps().map(|gap| gap as usize / 2));
    (0..=members.last_gap() as usize / 2).map(|distance| gaps.shifted(distance)).collect()
}

/// In the sieve's order, so that a move within a row leads to an earlier shape. The last ideal is T itself.
fn each_ideal<const N: usize>(
    translates: &[Gaps<N>],
    ideal: Gaps<N>,
    mut least: usize,
    found: &mut impl FnMut(Gaps<N>) -> Result<(), Limit>,
) -> Result<(), Limit> {
    while let Some(generator) = ideal.first_from(least) {
        least = generator + 1;
        each_ideal(translates, ideal & translates[generator], least, found)?;
    }
    found(ideal)
}

/// Fails with [`Limit::Size`] if there are more than `most`.
pub fn count<const N: usize>(members: &Members, most: usize, meter: &mut Meter) -> Result<usize, Limit> {
    let (translates, mut count) = (translates::<N>(members), 0);
    each_ideal(&translates, translates[0], 1, &mut |_| {
        count += 1;
        if count > most { Err(Limit::Size) } else { meter.spend(1) }
    })?;
    Ok(count)
}

pub struct Shapes<const N: usize> {
    translates: Vec<Gaps<N>>,
    /// The numbers in each residue class of T's smallest positive member.
    classes: Vec<Gaps<N>>,
    ideals: Table,
}

impl<const N: usize> Shapes<N> {
    /// There are `count` of them, and `modulus` is the smallest positive member of T.
    pub fn new(members: &Members, modulus: usize, count: usize, meter: &mut Meter) -> Result<Self, Limit> {
        let (translates, mut words) = (translates::<N>(members), Vec::with_capacity(2 * N * count));
        each_ideal(&translates, translates[0], 1, &mut |ideal| {
            words.extend_from_slice(ideal.words());
            if words.len().is_multiple_of(2 * N * POLLED_SHAPES) { meter.poll() } else { Ok(()) }
        })?;
        let class = |residue: usize| (residue..translates.len()).step_by(modulus).collect();
        Ok(Self { classes: (0..modulus).map(class).collect(), ideals: Table::new(words, 2 * N, 2 * N), translates })
    }

    fn last_gap(&self) -> usize {
        self.translates.len() - 1
    }

    /// For each shape and class, the shape after the largest odd move in that class.
    pub fn links(&self, meter: &mut Meter) -> Result<Links, Limit> {
        let (modulus, find) = (self.classes.len(), self.ideals.finder());
        let mut links = Links::new(self.ideals.len(), modulus);
        for (shape, ideal) in self.ideals.ideals::<N>().enumerate() {
            for (residue, &class) in self.classes.iter().enumerate() {
                let (after, rows) = match (ideal & class).last() {
                    Some(gap) => (ideal & self.translates[gap], 0),
                    None => (self.translates[0] & ideal.shifted(modulus - residue), modulus - residue),
                };
                // A move leaves an ideal, and all of those are listed.
                links.set(shape, residue, find(after).unwrap_or(shape), rows);
            }
            if shape.is_multiple_of(POLLED_SHAPES) {
                meter.poll()?;
            }
        }
        Ok(links)
    }

    /// A + A, which is where the sums of two odd members lie.
    fn sums(&self, ideal: Gaps<N>) -> Gaps<N> {
        let least = |(residue, &class)| (ideal & class).last().map_or(residue, |gap| gap + self.classes.len());
        let generators = self.classes.iter().enumerate().map(least).filter(|&least| least <= self.last_gap());
        generators.fold(ideal, |sums, least| sums & ideal.shifted(least))
    }

    /// What the even moves leave open in the rows of a batch. Each move is halved, and has the lost shapes that it may reach.
    ///
    /// In the first rows two odd members may add up to an even move. The shape is then the position after that move.
    pub fn candidates<'a>(
        &self,
        moves: impl Iterator<Item = (usize, &'a Table)>,
        (words, is_first): (usize, bool),
        meter: &mut Meter,
    ) -> Result<Candidates, Limit> {
        let (last_gap, count) = (self.last_gap(), self.ideals.len());
        let first_words = if is_first { last_gap / 128 + 1 } else { 0 };
        let mut candidates = Candidates::new(count, words, first_words);
        let mirrors =
            Vec::from_iter(self.ideals.ideals().take_while(|_| is_first).map(|ideal| self.sums(ideal).mirrored()));
        for (number, lost) in moves.filter(|(_, lost)| is_first || lost.len() > 0) {
            let find = lost.finder::<N>();
            // Sums that make a move make the largest in its class too, so that one stands for all.
            let is_largest =
                self.translates[0].first_from(number + self.classes.len()) != Some(number + self.classes.len());
            let copied_words = if is_largest { first_words } else { 0 };
            // Neighbours often lead to the same shape. No ideal has the gap 0.
            let (mut previous, mut rows) = (Gaps::from_iter([0]), &[][..]);
            for (shape, ideal) in self.ideals.ideals::<N>().enumerate() {
                let after = ideal.closed(number, last_gap);
                if after != previous {
                    (previous, rows) = (after, find(after).map_or(&[][..], |record| lost.rest(record)));
                }
                candidates.rule_out(shape, rows);
                for word in 0..copied_words {
                    let made = rows_that_make(&mirrors[shape], number, word);
                    candidates.copy(shape, word, made, rows.get(word).copied().unwrap_or_default());
                }
            }
            meter.poll()?;
        }
        Ok(candidates)
    }

    /// The shapes that are lost in any row, with so many words of those rows.
    pub fn lost(&self, decided: &Candidates, words: usize) -> Table {
        let lost =
            || self.ideals.ideals::<N>().zip(decided.rows()).filter(|(_, rows)| rows.iter().any(|&word| word != 0));
        let record_words = 2 * N + words;
        let mut records = Vec::with_capacity(record_words * lost().count());
        for (ideal, rows) in lost() {
            records.extend_from_slice(ideal.words());
            records.extend_from_slice(&rows[..words]);
        }
        Table::new(records, 2 * N, record_words)
    }
}

/// A word of the rows whose odd number o has `number` − o among the mirrored sums.
#[inline(always)]
fn rows_that_make<const N: usize>(mirror: &[[u64; N]; 2], number: usize, word: usize) -> u64 {
    let (sums, start) = (&mirror[number % 2], (Gaps::<N>::BITS - number) / 2 + 64 * word);
    let word = |index: usize| sums.get(index).copied().unwrap_or_default();
    word(start / 64) >> (start % 64) | word(start / 64 + 1).unbounded_shl(64 - start as u32 % 64)
}
