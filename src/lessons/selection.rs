//! Which of a sheet's problems are printed, as one number that a code can hold.

use super::supply::Slot;
use crate::{Error, Integer, Quantity, Result};

/// Zero is all of them. An even number has a bit for each problem; an odd one lists them in another order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Selection(u128);

/// One more than the most problems on a sheet.
const BASE: u128 = 41;
/// So many fit in the 120 bits that a code has for them.
const MOST_REORDERED: usize = 22;

impl Selection {
    pub fn of_number(number: u128) -> Self {
        Self(number)
    }

    pub fn number(self) -> u128 {
        self.0
    }

    /// The problems with these numbers, or all; and of those, as many from the first on as fit in the minutes.
    pub fn of(slots: &[Slot], only: &[usize], minutes: Option<usize>) -> Result<Self> {
        let all = Vec::from_iter(1..=slots.len());
        let mut numbers = if only.is_empty() { all.clone() } else { only.to_vec() };
        for (place, number) in numbers.iter().enumerate() {
            if !all.contains(number) {
                return Err(Error::input("error-no-such-problem", &[("number", number), ("count", &slots.len())]));
            } else if numbers[..place].contains(number) {
                return Err(Error::input("error-problem-twice", &[("number", number)]));
            }
        }
        if let Some(minutes) = minutes {
            let first = slots[numbers[0] - 1].minutes;
            numbers.truncate(fitting(numbers.iter().map(|number| &slots[number - 1]), minutes));
            numbers.first().ok_or_else(|| Error::input("error-nothing-fits", &[("least", &first)]))?;
        }
        Ok(Self(match () {
            _ if numbers == all => 0,
            _ if numbers.is_sorted() => numbers.iter().map(|number| 1 << number).sum(),
            _ => {
                Integer::from(numbers.len()).within(1, MOST_REORDERED, Quantity::Problems)?;
                2 * numbers.iter().rev().fold(0, |list, &number| list * BASE + number as u128) + 1
            }
        }))
    }

    /// The indices of the problems on a sheet of so many. `None` if this is no selection from them.
    pub fn places(self, count: usize) -> Option<Vec<usize>> {
        let numbers: Vec<usize> = match self.0 {
            0 => (1..=count).collect(),
            bits if bits.is_multiple_of(2) => (1..128).filter(|number| bits >> number & 1 == 1).collect(),
            list => std::iter::successors(Some(list / 2), |rest| Some(rest / BASE).filter(|&rest| rest > 0))
                .map(|rest| (rest % BASE) as usize)
                .collect(),
        };
        numbers.iter().map(|number| number.checked_sub(1).filter(|&place| place < count)).collect()
    }
}

/// How many problems, from the first on, fit in the minutes. None is skipped, as each leans on those before it.
pub fn fitting<'a>(slots: impl IntoIterator<Item = &'a Slot>, minutes: usize) -> usize {
    slots.into_iter().scan(minutes, |left, slot| left.checked_sub(slot.minutes).map(|rest| *left = rest)).count()
}
