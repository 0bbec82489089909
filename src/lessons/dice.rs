//! The generator that picks a sheet's numbers: SHA-256 in counter mode.
//!
//! Printed codes rest on every byte of this file's output, so none of it may change.

use sha2::{Digest, Sha256};

/// The first eight bytes of the SHA-256 of the parts, big-endian.
pub fn hash(parts: &[&[u8]]) -> u64 {
    let digest = Sha256::digest(parts.concat());
    digest[..8].iter().fold(0, |number, &byte| number << 8 | u64::from(byte))
}

pub struct Dice<'a> {
    /// Empty but for an exam.
    secret: &'a [u8],
    seed: u32,
    sheet: u32,
    rolls: u64,
}

impl<'a> Dice<'a> {
    pub fn new(secret: &'a [u8], seed: u32, sheet: usize) -> Self {
        Self { secret, seed, sheet: sheet as u32, rolls: 0 }
    }

    /// A number below `sides`, which must be positive.
    pub fn roll(&mut self, sides: usize) -> usize {
        let number = hash(&[
            b"esep",
            &self.seed.to_be_bytes(),
            &self.sheet.to_be_bytes(),
            &self.rolls.to_be_bytes(),
            self.secret,
        ]);
        self.rolls += 1;
        (number % sides as u64) as usize
    }
}
