//! Exact fractions, as a description gives them and as pupils type them.

use std::sync::LazyLock;

use regex::Regex;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use serde_json::Value;
use unicode_normalization::UnicodeNormalization;

use crate::Integer;
use crate::kit::questions::Answer;
use crate::language::Language;
use crate::language::fractions::Exact;
use crate::text::pattern;

const MAX_PLACES: usize = 30;

/// In its lowest terms, with a positive denominator. In an [`Answer`] it takes two places.
#[derive(Clone, PartialEq, Eq)]
pub struct Rational {
    pub numerator: Integer,
    pub denominator: Integer,
}

/// How a number was typed.
#[derive(Clone, Copy, PartialEq)]
pub enum Notation {
    Whole,
    Decimal,
    Common { is_reduced: bool },
    Mixed { is_reduced: bool },
}

impl Rational {
    /// The denominator must be positive.
    fn new(numerator: Integer, denominator: Integer) -> Self {
        let gcd = numerator.gcd(&denominator);
        Self { numerator: numerator / &gcd, denominator: denominator / gcd }
    }

    pub fn whole(numerator: Integer) -> Self {
        Self { numerator, denominator: Integer::ONE }
    }

    pub fn is_whole(&self) -> bool {
        self.denominator == 1
    }

    pub fn all_in(answer: &[Integer]) -> Vec<Self> {
        let of = |[numerator, denominator]: &[Integer; 2]| Self::new(numerator.clone(), denominator.clone());
        answer.as_chunks().0.iter().map(of).collect()
    }

    pub fn answer(numbers: impl IntoIterator<Item = Self>) -> Answer {
        numbers.into_iter().flat_map(|number| [number.numerator, number.denominator]).collect()
    }

    pub fn compare(&self, other: &Self) -> std::cmp::Ordering {
        (&self.numerator * &other.denominator).cmp(&(&other.numerator * &self.denominator))
    }

    /// `3`, `-3/4`, `0,75`, `1 3/4` or `1¾`.
    pub fn read(text: &str) -> Option<(Self, Notation)> {
        static NUMBER: LazyLock<Regex> = pattern!(concat!(
            r"^(?:(?<minus>[-−–—])|\+)?\s*(?:(?<whole>0|[1-9][0-9]*)(?:[.,](?<places>[0-9]+))?",
            r"|(?:(?<units>[1-9][0-9]*)(?:\s+(?:целых|целая|бүтін))?\s+)?(?<over>0|[1-9][0-9]*)\s*[/⁄∕]\s*(?<under>[1-9][0-9]*))$"
        ));
        let spelt_out = |sign: char| match sign {
            '¼'..='¾' | '⅐'..='⅞' => format!(" {}", sign.nfkc()),
            other => other.to_string(),
        };
        let text: String = text.chars().map(spelt_out).collect();
        let found = NUMBER.captures(text.trim())?;
        let digits = |name| found.name(name).map_or("", |digits| digits.as_str());
        let (size, notation) = if found.name("whole").is_some() {
            let places = digits("places");
            let size =
                Self::new(format!("{}{places}", digits("whole")).parse().ok()?, Integer::from(10).pow(places.len()));
            (size, if places.is_empty() { Notation::Whole } else { Notation::Decimal })
        } else {
            let (over, under): (Integer, Integer) = (digits("over").parse().ok()?, digits("under").parse().ok()?);
            let is_reduced = over.gcd(&under) == 1 && under > 1;
            match digits("units").parse::<Integer>() {
                // "12 345/7" may have its digits in groups.
                Ok(_) if over >= under => return None,
                Ok(units) => (Self::new(units * &under + over, under), Notation::Mixed { is_reduced }),
                Err(_) => (Self::new(over, under), Notation::Common { is_reduced }),
            }
        };
        Some((if found.name("minus").is_some() { Self { numerator: -size.numerator, ..size } } else { size }, notation))
    }

    /// As a keyboard has it: `-7/4`.
    pub fn common(&self) -> String {
        if self.is_whole() { self.numerator.to_string() } else { format!("{}/{}", self.numerator, self.denominator) }
    }

    /// `-1 3/4`.
    pub fn mixed(&self) -> String {
        match (&self.numerator / &self.denominator, self.numerator.abs() % &self.denominator) {
            (units, rest) if units != 0 && rest != 0 => format!("{units} {rest}/{}", self.denominator),
            _ => self.common(),
        }
    }

    /// `-1.75`, if it ends.
    pub fn decimal(&self) -> Option<String> {
        let ten = Integer::from(10);
        let places = (0..=MAX_PLACES).find(|&places| ten.pow(places) % &self.denominator == 0)?;
        let digits = (self.numerator.abs() * ten.pow(places) / &self.denominator).to_string();
        let digits = format!("{digits:0>width$}", width = places + 1);
        let (whole, rest) = digits.split_at(digits.len() - places);
        Some(format!("{}{whole}{}{rest}", if self.numerator < 0 { "-" } else { "" }, if places > 0 { "." } else { "" }))
    }
}

/// One of the keyboard's forms as a book prints it.
pub fn printed(typed: &str, language: Language) -> String {
    let point = if language.locale().has_decimal_comma { "," } else { "." };
    typed.replace('-', "−").replace(' ', "\u{a0}").replace('.', point)
}

impl Serialize for Rational {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.common().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Rational {
    /// A template's division gives a float, which stands for the fraction that is as near as it can tell.
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let value = Value::deserialize(deserializer)?;
        let of_float = |float: f64| {
            let Exact { numerator, denominator } = Exact::of(float.abs())?;
            Some(Self::new(Integer::from(numerator) * float.signum() as i32, denominator.into()))
        };
        let number = match &value {
            Value::Number(number) if number.is_f64() => number.as_f64().and_then(of_float),
            Value::String(text) => Self::read(text).map(|(number, _)| number),
            other => Self::read(&other.to_string()).map(|(number, _)| number),
        };
        number.ok_or_else(|| de::Error::custom(format_args!("`{value}` is no exact number")))
    }
}
