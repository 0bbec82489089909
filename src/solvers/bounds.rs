//! Whole numbers as they come in: read from text, and held to their limits.

use std::str::FromStr;

use crate::{Error, Integer, Quantity, Result};

impl Integer {
    pub(crate) fn at_least(self, least: impl Into<Self>, quantity: Quantity) -> Result<Self> {
        let least = least.into();
        if self < least { Err(Error::TooSmall { quantity, value: self, least }) } else { Ok(self) }
    }

    /// The value as a size or an index, if it lies in `least..=most`.
    pub(crate) fn within(&self, least: usize, most: usize, quantity: Quantity) -> Result<usize> {
        let value = self.clone().at_least(least, quantity)?;
        let fitting = value.to_usize().filter(|&size| size <= most);
        fitting.ok_or(Error::TooLarge { quantity, value, most: most.into() })
    }
}

impl FromStr for Integer {
    type Err = Error;

    /// Reads decimal digits, with a hyphen, a minus or an en dash as the sign, and with spaces between groups of three.
    fn from_str(text: &str) -> Result<Self> {
        let trimmed = text.trim();
        let negative = trimmed.strip_prefix(['-', '−', '–']);
        let unsigned = negative.or(trimmed.strip_prefix('+')).unwrap_or(trimmed);
        let groups: Vec<&str> = unsigned.split(char::is_whitespace).collect();
        let well_grouped = match groups.as_slice() {
            [first, rest @ ..] if !rest.is_empty() => {
                (1..=3).contains(&first.len()) && rest.iter().all(|group| group.len() == 3)
            }
            _ => true,
        };
        let digits = groups.concat();
        Self::from(digits.len()).within(0, Self::MAX_DIGITS, Quantity::Digits)?;
        let magnitude = Self::from_digits(&digits).filter(|_| well_grouped);
        let magnitude = magnitude.ok_or_else(|| Error::NotAnInteger { text: text.to_owned() })?;
        Ok(if negative.is_some() { -magnitude } else { magnitude })
    }
}
