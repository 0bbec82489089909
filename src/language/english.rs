//! English, for explanations and errors.

use super::locale::Locale;
use super::{Language, NO_BREAK_SPACE};

pub static LOCALE: Locale = Locale {
    codes: &["en"],
    names: &[],
    is_publishable: false,
    has_decimal_comma: false,
    has_guillemets: false,
    leaning_letters: "",
    and_list: |others, last| format!("{} and {}", Language::English.list(others), Language::English.number(last)),
    grammar: |function, number, arguments| {
        let is_one = number.abs() == 1;
        match (function, arguments) {
            ("COUNT", [noun]) => Some(format!(
                "{}{NO_BREAK_SPACE}{noun}{}",
                Language::English.number(number),
                if is_one { "" } else { "s" }
            )),
            ("PLURAL", []) => Some(if is_one { "one" } else { "other" }.to_owned()),
            _ => None,
        }
    },
    samples: &[("^1$", 1), ("", 2)],
    filters: (&[], ""),
    is_language_of: |_| false,
};
