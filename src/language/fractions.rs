//! The number that a template's float stands for.

use super::Language;

/// A float holds some 16 digits, and a few operations spoil the last of them.
const NOISE: f64 = 1e-14;
/// With more digits in its two terms, some fraction is near any number.
const MAX_PRODUCT_OF_TERMS: f64 = 1e11;
const MAX_DECIMAL_PLACES: u32 = 9;

/// A fraction in its lowest terms, which is not negative.
#[derive(Clone, Copy)]
pub struct Exact {
    pub numerator: u64,
    pub denominator: u64,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Notation {
    Plain,
    Markdown,
    Tex,
}

impl Exact {
    /// The first convergent of its continued fraction that is as near as a float can tell, if one with few digits is.
    pub fn of(size: f64) -> Option<Self> {
        // What a subtraction leaves of two equal numbers.
        let size = if size < NOISE { 0.0 } else { size };
        let (mut rest, mut earlier, mut last) = (size, (0.0, 1.0), (1.0, 0.0));
        loop {
            let whole = rest.floor();
            (earlier, last) = (last, (whole * last.0 + earlier.0, whole * last.1 + earlier.1));
            let (numerator, denominator): (f64, f64) = last;
            let most = if size.fract() == 0.0 { 1.0 / NOISE } else { MAX_PRODUCT_OF_TERMS };
            if !numerator.is_finite() || numerator.max(1.0) * denominator > most {
                return None;
            }
            if (numerator / denominator - size).abs() <= NOISE * size.max(1.0) {
                return Some(Self { numerator: numerator as u64, denominator: denominator as u64 });
            }
            rest = 1.0 / (rest - whole);
        }
    }

    /// A decimal if there is one, and otherwise a common fraction.
    pub fn written(self, notation: Notation, language: Language) -> String {
        let Self { numerator, denominator } = self;
        match (0..=MAX_DECIMAL_PLACES).find(|&places| 10_u64.pow(places).is_multiple_of(denominator)) {
            Some(0) => numerator.to_string(),
            Some(places) => {
                let (whole, rest) =
                    (numerator / denominator, numerator % denominator * (10_u64.pow(places) / denominator));
                let comma = if notation == Notation::Tex { "{,}" } else { "," };
                let sign = if language.locale().has_decimal_comma { comma } else { "." };
                format!("{whole}{sign}{rest:0width$}", width = places as usize)
            }
            None if notation == Notation::Plain => format!("{numerator}/{denominator}"),
            None if notation == Notation::Tex => format!("\\frac{{{numerator}}}{{{denominator}}}"),
            None => format!("$\\frac{{{numerator}}}{{{denominator}}}$"),
        }
    }
}

/// The float nearest to the short fraction that it stands for, if there is one.
pub fn snapped(number: f64) -> f64 {
    Exact::of(number.abs()).map_or(number, |exact| (exact.numerator as f64 / exact.denominator as f64).copysign(number))
}
