//! Russian nouns after numbers.

use std::collections::BTreeMap;
use std::str::FromStr;
use std::sync::LazyLock;

use serde::Deserialize;

use super::locale::{Locale, cyrillic_count};
use super::{Language, NO_BREAK_SPACE, choose};
use crate::{Error, Integer, Result, embedded};

pub(super) static LOCALE: Locale = Locale {
    codes: &["ru"],
    names: &["рус", "орыс", "rus"],
    is_publishable: true,
    has_decimal_comma: true,
    has_guillemets: true,
    leaning_letters: "авикосуяАВИКОСУЯ",
    and_list: |others, last| {
        format!("{} и{NO_BREAK_SPACE}{}", Language::Russian.list(others), Language::Russian.number(last))
    },
    grammar: |function, number, arguments| match (function, arguments) {
        ("COUNT", [noun, case]) => count(number, noun, case.parse().ok()?).ok(),
        ("PLURAL", []) => Some(format!("{:?}", Plural::of(number)).to_lowercase()),
        _ => None,
    },
    samples: &[("^0*$|000$", 0), ("(1.|[05-9])$", 5), ("1$", 1), ("^.$", 2), ("", 22)],
    filters: (&["count", "agree"], "check-russian-filter"),
    is_language_of: |prose| {
        cyrillic_count(prose) * 3 > prose.matches(|letter: char| letter.is_ascii_alphabetic()).count()
    },
};

/// The case of a number with its noun.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Case {
    /// `nom`: 21 монета.
    Nominative,
    /// `gen`: из 21 монеты.
    Genitive,
    /// `dat`: к 21 монете.
    Dative,
    /// `acc`: взять 21 монету.
    Accusative,
    /// `ins`: с 21 монетой.
    Instrumental,
    /// `prep`: о 21 монете.
    Prepositional,
    /// `each`, after «по»: по 21 монете, по 2 монеты.
    Each,
}

impl FromStr for Case {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        use Case::*;
        let names = [
            ("nom", Nominative),
            ("gen", Genitive),
            ("dat", Dative),
            ("acc", Accusative),
            ("ins", Instrumental),
            ("prep", Prepositional),
            ("each", Each),
        ];
        choose(name, &names)
    }
}

/// The three ways in which a number governs a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plural {
    /// Ends in 1, but not in 11.
    One,
    /// Ends in 2, 3 or 4, but not in 12, 13 or 14.
    Few,
    /// The rest.
    Many,
}

impl Plural {
    /// The class of a number, whatever its sign.
    pub fn of(number: impl Into<Integer>) -> Self {
        match (number.into().abs() % 100).to_i64().map(|last| (last / 10, last % 10)) {
            Some((tens, 1)) if tens != 1 => Self::One,
            Some((tens, 2..=4)) if tens != 1 => Self::Few,
            _ => Self::Many,
        }
    }
}

/// A noun, or a noun with its adjective, in the six cases.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Noun {
    singular: [String; 6],
    plural: [String; 6],
    /// The form after 2, 3 and 4, where it is not the genitive singular: 2 выигрышных хода.
    few: Option<String>,
    #[serde(default)]
    animate: bool,
}

impl Noun {
    fn after(&self, number: &Integer, case: Case) -> &str {
        const GENITIVE: usize = 1;
        let index = match case {
            Case::Nominative => 0,
            Case::Genitive => GENITIVE,
            Case::Dative | Case::Each => 2,
            Case::Accusative => 3,
            Case::Instrumental => 4,
            Case::Prepositional => 5,
        };
        let is_direct = matches!(case, Case::Nominative | Case::Accusative | Case::Each);
        // Вижу двух моряков, but вижу двадцать два моряка.
        let is_animate_object = self.animate && case == Case::Accusative && number.abs() < 5;
        // Ноль, тысяча and миллион are nouns themselves, and take the genitive in every case.
        let ends_in_noun = number % 1000 == 0;
        match Plural::of(number) {
            Plural::One => &self.singular[index],
            Plural::Few if is_direct && !is_animate_object => self.few.as_ref().unwrap_or(&self.singular[GENITIVE]),
            _ if is_direct || ends_in_noun => &self.plural[GENITIVE],
            _ => &self.plural[index],
        }
    }
}

/// Counted nouns, by their dictionary form.
#[derive(Clone, Debug, Default, Deserialize)]
pub(crate) struct Nouns(BTreeMap<String, Noun>);

impl Nouns {
    fn built_in() -> Result<&'static Self> {
        static NOUNS: LazyLock<Result<Nouns>> = LazyLock::new(|| {
            let files = embedded::templates_in("messages/ru").chain(embedded::of_subjects());
            let lists = files.filter(|(name, _)| *name == "nouns.toml").map(|(_, bytes)| toml::from_slice(bytes));
            let lists: Vec<Nouns> = lists.collect::<Result<_, _>>().map_err(Error::internal)?;
            Ok(Nouns(lists.into_iter().flat_map(|list| list.0).collect()))
        });
        NOUNS.as_ref().map_err(Error::internal)
    }

    /// The noun is one of these, or else a built-in one.
    pub fn count(&self, number: &Integer, noun: &str, case: Case) -> Result<String> {
        let known = || Ok::<_, Error>(self.0.iter().chain(&Self::built_in()?.0));
        let Some((_, forms)) = known()?.find(|(name, _)| *name == noun) else {
            let names: Vec<&str> = known()?.map(|(name, _)| name.as_str()).collect();
            return Err(Error::input("error-noun", &[("noun", &noun), ("known", &names.join(", "))]));
        };
        let form = forms.after(number, case);
        Ok(format!("{}{NO_BREAK_SPACE}{form}", Language::Russian.number(number)))
    }
}

/// A number with a noun in the right form. Fails, listing the known nouns, if this one is not among them.
///
/// ```
/// use esep::language::russian::{Case, count};
///
/// assert_eq!(count(2, "моряк", Case::Accusative)?, "2\u{a0}моряков");
/// assert_eq!(count(22, "моряк", Case::Accusative)?, "22\u{a0}моряка");
/// # Ok::<(), esep::Error>(())
/// ```
pub fn count(number: impl Into<Integer>, noun: &str, case: Case) -> Result<String> {
    Nouns::default().count(&number.into(), noun, case)
}
