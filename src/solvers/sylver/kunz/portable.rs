//! Kunz vectors for any processor, modulus and count.

use super::{Code, ENDLESS, Kunz};

/// For a modulus of at most `LANES`.
pub struct Portable<const LANES: usize> {
    pub modulus: usize,
    /// Enough for the modulus, and no more than `LANES` needs.
    pub residue_bits: u32,
}

impl<const LANES: usize> Kunz for Portable<LANES> {
    type Vector = [u16; LANES];
    type Proof = ();

    fn proof(&self) {}

    fn enter<T>(work: impl FnOnce() -> T, (): ()) -> T {
        work()
    }

    fn modulus(&self) -> u32 {
        self.modulus as u32
    }

    fn residue_bits(&self) -> u32 {
        self.residue_bits
    }

    fn vector(&self, counts: &[u16]) -> Self::Vector {
        std::array::from_fn(|lane| counts.get(lane).copied().unwrap_or_default())
    }

    fn count(&self, vector: &Self::Vector, residue: usize) -> u16 {
        vector[residue]
    }

    fn add_once(&self, vector: &Self::Vector, quotient: u32, residue: u32) -> Self::Vector {
        let (mut result, residue) = (*vector, residue as usize);
        let (stay, wrap) = vector[..self.modulus].split_at(self.modulus - residue);
        let (low, high) = result[..self.modulus].split_at_mut(residue);
        for (lanes, sources, addend) in [(high, stay, quotient), (low, wrap, quotient + 1)] {
            let addend = u16::try_from(addend).unwrap_or(u16::MAX);
            lanes.iter_mut().zip(sources).for_each(|(lane, source)| *lane = source.saturating_add(addend).min(*lane));
        }
        result
    }

    fn last_gap(&self, vector: &Self::Vector) -> Code {
        let lanes = (0..)
            .zip(&vector[..self.modulus])
            .map(|(residue, &count)| u32::from(count) << self.residue_bits() | residue);
        let highest = lanes.max().unwrap_or_default().saturating_sub(1 << self.residue_bits());
        Code::try_from(highest).unwrap_or(ENDLESS)
    }

    fn gap_bits(&self, vector: &Self::Vector, word: usize) -> u64 {
        (0..64).fold(0, |bits, bit| bits | u64::from(self.is_legal(vector, (64 * word + bit) as Code)) << bit)
    }
}
