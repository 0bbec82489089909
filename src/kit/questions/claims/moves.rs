//! What the claims of an answer say about a move in a game of heaps.

use std::collections::BTreeMap;

use super::{Claim, Heap};
use crate::Integer;

/// The claims, gathered.
pub struct Moves<'a> {
    heaps: &'a [Integer],
    /// Whether "из 3" is taken for the third heap even though one has 3 coins.
    prefers_place: bool,
    /// What is left in each heap that is named, by its index.
    pub left: BTreeMap<usize, Integer>,
    pub positions: Vec<Vec<Integer>>,
    /// What is taken from no heap in particular.
    pub loose_takes: Vec<Integer>,
}

impl<'a> Moves<'a> {
    /// `None` if a claim is about something else, or contradicts another.
    pub fn gather(heaps: &'a [Integer], claims: &[Claim], prefers_place: bool) -> Option<Self> {
        let (left, positions, loose_takes) = Default::default();
        let mut moves = Self { heaps, prefers_place, left, positions, loose_takes };
        claims.iter().try_for_each(|claim| moves.add(claim)).map(|()| moves)
    }

    fn add(&mut self, claim: &Claim) -> Option<()> {
        let only_named = self.left.keys().next().copied().filter(|_| self.left.len() == 1 && self.heaps.len() > 1);
        match claim {
            Claim::Take(_, take) if *take < 0 => None,
            Claim::Taken(takes)
                if let [take] = &takes[..]
                    && self.heaps.len() == 1 =>
            {
                self.add(&Claim::Take(Heap::Both, take.clone()))
            }
            Claim::Taken(takes) if let [take] = &takes[..] => {
                self.loose_takes.push(take.clone());
                Some(())
            }
            Claim::Take(heap, take) => {
                self.named(heap)?.into_iter().try_for_each(|index| self.leave(index, &self.heaps[index] - take))
            }
            Claim::Leave(heap, left) => {
                self.named(heap)?.into_iter().try_for_each(|index| self.leave(index, left.clone()))
            }
            Claim::Left(left) => self.add(&Claim::Numbers(left.clone())),
            // "Взять 1 из первой, останется 2".
            Claim::Numbers(numbers) if let ([left], Some(index)) = (&numbers[..], only_named) => {
                self.leave(index, left.clone())
            }
            Claim::Numbers(position) => {
                self.positions.push(position.clone());
                Some(())
            }
            Claim::Runs(runs)
                if let [run] = &runs[..]
                    && run.len() == self.heaps.len()
                    && run.len() > 2 =>
            {
                self.add(&Claim::Numbers(run.clone()))
            }
            Claim::Change(old, new) if let ([old], [new]) = (&old[..], &new[..]) => {
                self.leave(self.of_size(old)?, new.clone())
            }
            Claim::Change(old, new) if sorted_heaps(old) == sorted_heaps(self.heaps) => {
                self.add(&Claim::Numbers(new.clone()))
            }
            Claim::Sums(sides) if let [difference, result] = &sides[..] => match (&difference[..], &result[..]) {
                ([old, take], [new]) if let ([old], [sign, take], [new]) = (&old[..], &take[..], &new[..]) => {
                    (*sign == -1 && old - take == *new).then_some(())?;
                    self.leave(self.of_size(old)?, new.clone())
                }
                _ => None,
            },
            _ => None,
        }
    }

    fn leave(&mut self, index: usize, left: Integer) -> Option<()> {
        (*self.left.entry(index).or_insert_with(|| left.clone()) == left).then_some(())
    }

    /// Of equal heaps, one that has been named already.
    fn of_size(&self, size: &Integer) -> Option<usize> {
        self.left.keys().copied().chain(0..self.heaps.len()).find(|&index| self.heaps[index] == *size)
    }

    fn named(&self, heap: &Heap) -> Option<Vec<usize>> {
        let at_place = |place: &Integer| place.to_usize()?.checked_sub(1).filter(|&index| index < self.heaps.len());
        let index = match heap {
            Heap::Both => return Some((0..self.heaps.len()).collect()),
            Heap::Place(place) => at_place(place)?,
            Heap::Either(number) if self.prefers_place => at_place(number).or(self.of_size(number))?,
            Heap::Either(number) => self.of_size(number).or(at_place(number))?,
        };
        Some(vec![index])
    }

    pub fn after(&self) -> Vec<Integer> {
        self.heaps.iter().enumerate().map(|(index, heap)| self.left.get(&index).unwrap_or(heap).clone()).collect()
    }

    /// Each position that the answer moves to.
    pub fn into_positions(self) -> Option<Vec<Vec<Integer>>> {
        let (after, total) = (self.after(), |heaps: &[Integer]| heaps.iter().cloned().sum::<Integer>());
        // Only an empty heap may be left out.
        let lengths = sorted_heaps(self.heaps).len().saturating_sub(1).max(1)..=self.heaps.len();
        let fits = |position: &Vec<Integer>| {
            lengths.contains(&position.len())
                && (self.left.is_empty() || sorted_heaps(position) == sorted_heaps(&after))
                && self.loose_takes.iter().all(|take| total(self.heaps) - take == total(position))
        };
        let positions = if self.left.is_empty() {
            self.positions.clone()
        } else {
            [std::slice::from_ref(&after), &self.positions[..]].concat()
        };
        (!positions.is_empty() && positions.iter().all(fits)).then_some(positions)
    }
}

/// Pupils write heaps in any order, and leave out empty ones.
pub fn sorted_heaps(heaps: &[Integer]) -> Vec<Integer> {
    let mut sorted: Vec<Integer> = heaps.iter().filter(|&heap| *heap != 0).cloned().collect();
    sorted.sort();
    sorted
}
