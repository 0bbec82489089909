//! Kazakh suffixes on numbers. A suffix follows the sound of the number's last spoken word.

use std::str::FromStr;

use super::locale::{Locale, cyrillic_count};
use super::{Language, NO_BREAK_SPACE, choose};
use crate::{Error, Integer, Result};

pub(super) static LOCALE: Locale = Locale {
    // `kz` is the country's code.
    codes: &["kk", "kz", "кк"],
    names: &["қаз", "каз", "kaz", "qaz"],
    is_publishable: true,
    has_decimal_comma: true,
    has_guillemets: true,
    leaning_letters: "",
    and_list: |others, last| match others {
        [first] => format!("{} {}", inflect(first, Suffix::And), Language::Kazakh.number(last)),
        _ => format!("{} және {}", Language::Kazakh.list(others), Language::Kazakh.number(last)),
    },
    grammar: |function, number, arguments| match (function, arguments) {
        ("SUFFIX", [suffix]) => Some(inflect(number, suffix.parse().ok()?)),
        _ => None,
    },
    samples: &SAMPLES,
    filters: (&["suffix"], "check-kazakh-filter"),
    // A Russian text may quote a Kazakh name; in Kazakh about one letter in eight is its own.
    is_language_of: |prose| prose.matches(|letter| "әғқңөұүһі".contains(letter)).count() * 30 > cyrillic_count(prose),
};

/// One for each word that a numeral can end in.
#[rustfmt::skip]
const SAMPLES: [(&str, u64); 23] = [
    ("^0*$", 0), ("[1-9]0{9,11}$", 1_000_000_000), ("0{6}$", 1_000_000), ("000$", 1000), ("00$", 100),
    ("10$", 10), ("20$", 20), ("30$", 30), ("40$", 40), ("50$", 50), ("60$", 60), ("70$", 70), ("80$", 80), ("90$", 90),
    ("1$", 1), ("2$", 2), ("3$", 3), ("4$", 4), ("5$", 5), ("6$", 6), ("7$", 7), ("8$", 8), ("9$", 9),
];

/// What is joined to a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Suffix {
    /// `gen`, ілік: 10-ның.
    Genitive,
    /// `dat`, барыс: 40-қа.
    Dative,
    /// `acc`, табыс: 6-ны.
    Accusative,
    /// `loc`, жатыс: 5-те.
    Locative,
    /// `abl`, шығыс, also "so many each": 10-нан.
    Ablative,
    /// `ins`, көмектес: 8-бен.
    Instrumental,
    /// `ord`, the short ordinal: 3-ші. Before a noun, write a bare hyphen instead: 3-үйінді.
    Ordinal,
    /// `poss`, "so many of them": 2-сі.
    Possessive,
    /// `poss_acc`: 2-сін.
    PossessiveAccusative,
    /// `and`, a separate word: 4 пен.
    And,
    /// `too`, a separate word: 3 те.
    Too,
}

impl FromStr for Suffix {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        use Suffix::*;
        let names = [
            ("gen", Genitive),
            ("dat", Dative),
            ("acc", Accusative),
            ("loc", Locative),
            ("abl", Ablative),
            ("ins", Instrumental),
            ("ord", Ordinal),
            ("poss", Possessive),
            ("poss_acc", PossessiveAccusative),
            ("and", And),
            ("too", Too),
        ];
        choose(name, &names)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum LastSound {
    Vowel,
    Nasal,
    /// л, р, and the у of елу.
    Liquid,
    Z,
    Voiceless,
}

/// The last word of the number as it is read aloud.
fn last_word(number: &Integer) -> &'static str {
    const UNITS: [&str; 9] = ["бір", "екі", "үш", "төрт", "бес", "алты", "жеті", "сегіз", "тоғыз"];
    const TENS: [&str; 9] = ["он", "жиырма", "отыз", "қырық", "елу", "алпыс", "жетпіс", "сексен", "тоқсан"];
    let digits = number.abs().to_string();
    let last_non_zero = digits.bytes().rev().enumerate().find(|&(_, digit)| digit != b'0');
    match last_non_zero.map(|(zeros, digit)| (zeros, usize::from(digit - b'1'))) {
        None => "нөл",
        Some((0, digit)) => UNITS[digit],
        Some((1, digit)) => TENS[digit],
        Some((2, _)) => "жүз",
        Some((3..=5, _)) => "мың",
        Some((9..=11, _)) => "миллиард",
        // Триллион, квадриллион and all larger names end alike.
        Some(_) => "миллион",
    }
}

fn last_sound(word: &str) -> LastSound {
    match word.chars().next_back() {
        Some('а' | 'ы' | 'і') => LastSound::Vowel,
        Some('н' | 'ң') => LastSound::Nasal,
        Some('л' | 'р' | 'у') => LastSound::Liquid,
        Some('з') => LastSound::Z,
        _ => LastSound::Voiceless,
    }
}

/// A number with a suffix.
///
/// ```
/// use esep::language::kazakh::{Suffix, inflect};
///
/// assert_eq!(inflect(40, Suffix::Dative), "40-қа");
/// assert_eq!(inflect(10, Suffix::Ablative), "10-нан");
/// ```
pub fn inflect(number: impl Into<Integer>, suffix: Suffix) -> String {
    use LastSound::*;
    let number = number.into();
    let word = last_word(&number);
    let (low, high, voiceless_k, voiced_k) =
        if word.contains(['а', 'о', 'ы']) { ('а', 'ы', 'қ', 'ғ') } else { ('е', 'і', 'к', 'г') };
    let sound = last_sound(word);
    let dental = |takes_n: &[LastSound]| match sound {
        Voiceless => 'т',
        _ if takes_n.contains(&sound) => 'н',
        _ => 'д',
    };
    let labial = match sound {
        Voiceless => 'п',
        Z => 'б',
        _ => 'м',
    };
    let possessive = if sound == Vowel { format!("с{high}") } else { high.to_string() };
    let ending = match suffix {
        Suffix::Genitive => format!("{}{high}ң", dental(&[Vowel, Nasal])),
        Suffix::Dative => format!("{}{low}", if sound == Voiceless { voiceless_k } else { voiced_k }),
        Suffix::Accusative => format!("{}{high}", dental(&[Vowel])),
        Suffix::Locative | Suffix::Too => format!("{}{low}", dental(&[])),
        Suffix::Ablative => format!("{}{low}н", dental(&[Nasal])),
        Suffix::Instrumental | Suffix::And => format!("{labial}ен"),
        Suffix::Ordinal => format!("ш{high}"),
        Suffix::Possessive => possessive,
        Suffix::PossessiveAccusative => possessive + "н",
    };
    let joint = if matches!(suffix, Suffix::And | Suffix::Too) { NO_BREAK_SPACE } else { '-' };
    format!("{}{joint}{ending}", Language::Kazakh.number(number))
}
