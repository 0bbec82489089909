//! Positions as Kunz vectors: for each residue class of the root's smallest number, how many of its numbers are legal.
//!
//! Naming x is a rotation, an addition and a minimum, done for x, 2x, 4x and so on. The idea of playing Sylver coinage
//! on such vectors is from the project rudi-cilibrasi/sylver-coinage.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod portable;

#[cfg(target_arch = "x86_64")]
pub use avx2::{Avx2, Lanes16, Lanes32};
pub use portable::Portable;

use super::members::Members;

/// A number, with its quotient by the modulus in the high bits and its residue in the low ones. Codes sort as numbers do.
pub type Code = u16;

/// Above every number.
pub const ENDLESS: Code = Code::MAX;

/// Operations on the vectors of one modulus. A lane's greatest value stands for infinitely many legal numbers.
pub trait Kunz: Sync {
    type Vector: Copy + Send + Sync;

    fn modulus(&self) -> u32;

    /// How many low bits of a code hold the residue.
    fn residue_bits(&self) -> u32;

    fn vector(&self, counts: &[u16]) -> Self::Vector;

    /// A lane, with [`u16::MAX`] for infinity.
    fn count(&self, vector: &Self::Vector, residue: usize) -> u16;

    /// The members, and each member plus the number.
    fn add_once(&self, vector: &Self::Vector, quotient: u32, residue: u32) -> Self::Vector;

    /// [`ENDLESS`] for an infinite position.
    fn last_gap(&self, vector: &Self::Vector) -> Code;

    /// A bit for each legal number with a code from 64 · `word` on.
    fn gap_bits(&self, vector: &Self::Vector, word: usize) -> u64;

    /// Runs `work` with these instructions enabled, so that the operations above are inlined into it.
    fn enter<T>(work: impl FnOnce() -> T, proof: Self::Proof) -> T;

    /// Starts to fetch memory that will soon be read.
    fn prefetch<T>(_: *const T) {}

    /// Shows that the processor has the instructions.
    type Proof: Copy;

    fn proof(&self) -> Self::Proof;

    #[inline(always)]
    fn is_legal(&self, vector: &Self::Vector, code: Code) -> bool {
        let (quotient, residue) = self.split(code);
        u32::from(self.count(vector, residue as usize)) > quotient
    }

    /// The position after a move. No legal move is above `last_gap`.
    #[inline(always)]
    fn after(&self, vector: &Self::Vector, code: Code, last_gap: Code) -> Self::Vector {
        let (mut quotient, mut residue) = self.split(code);
        let (mut vector, mut multiple) = (*vector, 1);
        loop {
            vector = self.add_once(&vector, quotient, residue);
            let carry = u32::from(2 * residue >= self.modulus());
            (quotient, residue, multiple) = (2 * quotient + carry, 2 * residue - carry * self.modulus(), 2 * multiple);
            if (quotient << self.residue_bits() | residue) > last_gap.into() || multiple >= self.modulus() {
                return vector;
            }
        }
    }

    #[inline(always)]
    fn split(&self, code: Code) -> (u32, u32) {
        (u32::from(code) >> self.residue_bits(), u32::from(code) & ((1 << self.residue_bits()) - 1))
    }

    /// `None` if the number is too large for a code.
    fn code(&self, number: u32) -> Option<Code> {
        let code = u64::from(number / self.modulus()) << self.residue_bits() | u64::from(number % self.modulus());
        Code::try_from(code).ok().filter(|&code| code != ENDLESS)
    }

    fn pack(&self, members: &Members) -> Self::Vector {
        let count = |&least: &u32| if least == Members::NONE { u16::MAX } else { (least / self.modulus()) as u16 };
        self.vector(&members.least.iter().map(count).collect::<Vec<_>>())
    }

    fn unpack(&self, vector: &Self::Vector) -> Members {
        let least = |residue: u32| match self.count(vector, residue as usize) {
            u16::MAX => Members::NONE,
            count => u32::from(count) * self.modulus() + residue,
        };
        Members { least: (0..self.modulus()).map(least).collect() }
    }
}
