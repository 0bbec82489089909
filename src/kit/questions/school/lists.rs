//! Several numbers, in any order or in a given one.

use std::sync::LazyLock;

use regex::Regex;
use serde::{Deserialize, Serialize};

use super::bare;
use super::rational::{Rational, printed};
use crate::kit::questions::claims::{self, Claim};
use crate::kit::questions::{Answer, Ask, Form, MOST_LISTED, Refutation, tell};
use crate::language::Language;
use crate::text::pattern;
use crate::{Integer, Quantity, Result};

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Set {
    values: Vec<Rational>,
    /// Whether the key has them as decimals.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    decimals: bool,
}

impl Ask for Set {
    fn name() -> &'static str {
        "set"
    }

    fn answers(&self) -> Result<Vec<Answer>> {
        Integer::from(self.values.len()).within(0, MOST_LISTED, Quantity::AnswerLength)?;
        Ok(vec![as_set(self.values.clone())])
    }

    fn form(&self) -> Form {
        Form::Own("form-own-set")
    }

    fn refute(&self, given: &[Integer], right: &[Integer], why: &mut Refutation) -> Result<()> {
        let (given, right) = (Rational::all_in(given), Rational::all_in(right));
        for (id, these, those) in [("mark-stray", &given, &right), ("mark-missing", &right, &given)] {
            let only_these = Rational::answer(these.iter().filter(|number| !those.contains(number)).cloned());
            if !only_these.is_empty() {
                tell!(why, id, numbers = word_numbers(&only_these, self.decimals, why.language))?;
            }
        }
        Ok(())
    }

    fn word(&self, answer: &[Integer], language: Language) -> Result<String> {
        Ok(word_numbers(answer, self.decimals, language))
    }

    fn listed(&self, answer: &[Integer]) -> Vec<String> {
        Rational::all_in(answer).iter().map(Rational::common).collect()
    }

    fn spelt(&self, answer: &[Integer]) -> Option<Vec<String>> {
        Some(spellings(answer, ['{', '}']))
    }

    fn read_whole(&self, text: &str) -> Option<Vec<Answer>> {
        // "±3" is both roots.
        static BOTH_SIGNS: LazyLock<Regex> = pattern!(r"±\s*([0-9]+(?:[.,/][0-9]+)?)");
        static ROOT: LazyLock<Regex> = pattern!(r"(?i)\b[xх][0-9₀-₉]?(?:,[0-9₀-₉])?\s*=\s*");
        static OR: LazyLock<Regex> = pattern!(r"(?i)\s+(?:или|немесе|or)\s+");
        static INTERVAL: LazyLock<Regex> = pattern!(r"^[(\[][^;,]+[;,][^;]+[)\]]$");
        static EMPTY: LazyLock<Regex> = pattern!(concat!(
            r"(?i)^(?:(?:корней|решений) нет|нет (?:корней|решений)|пустое множество|(?:түбірі|түбірлері|шешімі) жоқ|бос жиын",
            r"|no (?:roots|solutions))$"
        ));
        let text = bare(text);
        if EMPTY.is_match(text) {
            return Some(vec![Answer::new()]);
        } else if INTERVAL.is_match(text) && text.matches([';', ',']).count() <= 1 + usize::from(text.contains(';')) {
            return Some(Vec::new());
        }
        // "x = 3 or x = −3" gives both roots, where "3 or −3" may be a doubt.
        let text = if ROOT.is_match(text) {
            ROOT.replace_all(&OR.replace_all(text, "; "), "").into_owned()
        } else {
            text.to_owned()
        };
        let text = BOTH_SIGNS.replace_all(&text, "-$1; $1");
        let expects_whole = self.values.iter().all(Rational::is_whole);
        // Fractions that are parted by bare commas or spaces can be read in too many ways.
        static RUN_ON: LazyLock<Regex> = pattern!(r"[0-9],[0-9]+,[0-9]|[0-9] +[0-9]+ +[0-9]+/|/[0-9]+ +[0-9]+ +[0-9]");
        if !expects_whole && RUN_ON.is_match(&text) {
            return Some(Vec::new());
        }
        let readings = read_lists(&text, expects_whole);
        (!readings.is_empty()).then(|| readings.into_iter().map(as_set).collect())
    }

    fn read(&self, claims: &[Claim], _: bool) -> Option<Vec<Answer>> {
        claims::in_form(Form::Set, claims).map(|whole| vec![as_set(whole.into_iter().map(Rational::whole).collect())])
    }
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Tuple {
    values: Vec<Rational>,
    /// Whether the key has them as decimals.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    decimals: bool,
}

impl Ask for Tuple {
    fn name() -> &'static str {
        "tuple"
    }

    fn answers(&self) -> Result<Vec<Answer>> {
        Integer::from(self.values.len()).within(1, MOST_LISTED, Quantity::AnswerLength)?;
        Ok(vec![Rational::answer(self.values.clone())])
    }

    fn form(&self) -> Form {
        Form::Own("form-tuple")
    }

    fn refute(&self, given: &[Integer], _: &[Integer], why: &mut Refutation) -> Result<()> {
        let slip = Rational::all_in(given).iter().zip(&self.values).position(|(given, right)| given != right);
        slip.map_or(Ok(()), |place| tell!(why, "mark-slip", number = place + 1))
    }

    fn word(&self, answer: &[Integer], language: Language) -> Result<String> {
        Ok(format!("({})", word_numbers(answer, self.decimals, language)))
    }

    fn listed(&self, answer: &[Integer]) -> Vec<String> {
        Rational::all_in(answer).iter().map(Rational::common).collect()
    }

    fn spelt(&self, answer: &[Integer]) -> Option<Vec<String>> {
        Some(spellings(answer, ['(', ')']))
    }

    fn read_whole(&self, text: &str) -> Option<Vec<Answer>> {
        Some(read_tuple(text, &self.values)).filter(|readings| !readings.is_empty())
    }

    fn read(&self, claims: &[Claim], _: bool) -> Option<Vec<Answer>> {
        let length = self.values.len();
        let whole = if length == 2 { claims::in_form(Form::Pair, claims) } else { claims::sequence(claims, length) };
        whole.map(|whole| vec![Rational::answer(whole.into_iter().map(Rational::whole))])
    }
}

fn as_set(mut numbers: Vec<Rational>) -> Answer {
    numbers.sort_by(Rational::compare);
    numbers.dedup();
    Rational::answer(numbers)
}

/// With semicolons, as school books have them, since a comma may be a decimal one.
pub fn word_list(answer: &[Integer], language: Language) -> String {
    word_numbers(answer, false, language)
}

fn word_numbers(answer: &[Integer], are_decimals: bool, language: Language) -> String {
    let typed = |number: &Rational| number.decimal().filter(|_| are_decimals).unwrap_or_else(|| number.common());
    Vec::from_iter(Rational::all_in(answer).iter().map(|number| printed(&typed(number), language))).join("; ")
}

fn spellings(answer: &[Integer], [open, close]: [char; 2]) -> Vec<String> {
    let numbers = Rational::all_in(answer);
    let decimals: Option<Vec<String>> = numbers.iter().map(Rational::decimal).collect();
    let with_commas = decimals.iter().map(|decimals| decimals.iter().map(|one| one.replace('.', ",")).collect());
    let notations: Vec<Vec<String>> = with_commas.chain([numbers.iter().map(Rational::common).collect()]).collect();
    let separators =
        if numbers.iter().all(Rational::is_whole) { &["; ", ";", ", ", ",", " "][..] } else { &["; ", ";"] };
    let lists = notations.iter().chain(&decimals).flat_map(|items| separators.iter().map(|mark| items.join(mark)));
    lists.flat_map(|list| [format!("{open}{list}{close}"), list]).collect()
}

/// The readings that have as many numbers as the example.
pub fn read_tuple(text: &str, example: &[Rational]) -> Vec<Answer> {
    let readings = read_lists(text, example.iter().all(Rational::is_whole));
    readings.into_iter().filter(|numbers| numbers.len() == example.len()).map(Rational::answer).collect()
}

/// "1,5" may be one number or two, and so may "1 1/2".
fn read_lists(text: &str, expects_whole: bool) -> Vec<Vec<Rational>> {
    static AT_SEMICOLONS: LazyLock<Regex> = pattern!(r";|,\s+|\s(?:и|және|мен|пен|бен|and)\s");
    let text = bare(text);
    let inside = ["()", "{}", "[]"].iter().find_map(|pair| text.strip_prefix(&pair[..1])?.strip_suffix(&pair[1..]));
    let pieces: Vec<&str> = AT_SEMICOLONS.split(inside.unwrap_or(text)).collect();
    let mut splitters: [fn(char) -> bool; 3] = [|_| false, char::is_whitespace, |mark| mark == ',' || mark == ' '];
    // Beside a semicolon, a comma is a decimal one.
    if expects_whole && !text.contains(';') {
        splitters.reverse();
    }
    let read = |is_between: fn(char) -> bool| {
        let items = pieces.iter().flat_map(|piece| piece.split(is_between)).filter(|item| !item.trim().is_empty());
        let numbers: Option<Vec<Rational>> = items.map(|item| Some(Rational::read(item)?.0)).collect();
        numbers.filter(|numbers| !numbers.is_empty())
    };
    splitters.into_iter().filter_map(read).collect()
}
