//! A position in machine words.

use serde::{Deserialize, Serialize};

use super::{Limit, Position};

/// The numbers that may no longer be named, as the least of them in each residue class of one named number.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Members {
    /// [`Members::NONE`] for a class in which every number is legal.
    pub least: Box<[u32]>,
}

impl Members {
    pub const NONE: u32 = u32::MAX;
    const MAX_MODULUS: usize = 1024;
    const MAX_GENERATOR: usize = 1 << 16;

    /// Modulo the position's smallest number.
    pub fn of(position: &Position) -> Result<Self, Limit> {
        let small = |number: &crate::Integer| number.to_usize().filter(|&number| number <= Self::MAX_GENERATOR);
        let generators: Option<Vec<usize>> = position.coins().minimal_generators().iter().map(small).collect();
        let generators = generators.filter(|generators| generators[0] <= Self::MAX_MODULUS).ok_or(Limit::Size)?;
        let least = (0..generators[0]).map(|residue| if residue == 0 { 0 } else { Self::NONE }).collect();
        Ok(generators.iter().fold(Self { least }, |members, &number| members.with(number as u32)))
    }

    pub fn modulus(&self) -> u32 {
        self.least.len() as u32
    }

    pub fn contains(&self, number: u32) -> bool {
        number >= self.least[(number % self.modulus()) as usize]
    }

    /// The position after naming `number`: it is added once, then twice more, then four times more, and so on.
    pub fn with(&self, number: u32) -> Self {
        let (mut least, modulus) = (self.least.clone(), self.least.len());
        for multiple in (0..modulus.next_power_of_two().ilog2()).map(|doublings| number << doublings) {
            // Once a multiple is in the position already, so are all the greater ones that it would add.
            if self.contains(multiple) {
                break;
            }
            let shift = multiple as usize % modulus;
            for from in 0..modulus {
                let to = if from + shift < modulus { from + shift } else { from + shift - modulus };
                least[to] = least[to].min(least[from].saturating_add(multiple));
            }
        }
        Self { least }
    }

    pub fn gcd(&self) -> u32 {
        self.modulus() / self.classes().count() as u32
    }

    /// The largest legal multiple of the gcd; 0 if there is none.
    pub fn last_gap(&self) -> u32 {
        self.classes().max().unwrap_or_default().saturating_sub(self.modulus())
    }

    /// The legal multiples of the gcd, ascending. In a finite position these are all the legal moves.
    pub fn gaps(&self) -> impl Iterator<Item = u32> {
        (0..=self.last_gap()).step_by(self.gcd() as usize).filter(|&number| !self.contains(number))
    }

    /// How many [`Members::gaps`] there are.
    pub fn gap_count(&self) -> usize {
        self.classes().map(|least| (least / self.modulus()) as usize).sum()
    }

    /// Whether the position divided by its gcd has exactly half of the numbers up to its last gap, and is not all of ℕ.
    pub fn is_symmetric(&self) -> bool {
        2 * self.gap_count() as u32 == self.last_gap() / self.gcd() + 1
    }

    /// The fewest numbers that give the position.
    pub fn generators(&self) -> Vec<u32> {
        let mut candidates: Vec<u32> = self.classes().filter(|&least| least > 0).chain([self.modulus()]).collect();
        candidates.sort();
        let is_sum = |number: u32| candidates.iter().any(|&part| part < number && self.contains(number - part));
        candidates.iter().copied().filter(|&number| !is_sum(number)).collect()
    }

    fn classes(&self) -> impl Iterator<Item = u32> {
        self.least.iter().copied().filter(|&least| least != Self::NONE)
    }
}
