//! A teacher's own problem: its words, and the numbers that it may take.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Deserialize;
use serde_json::Value;
use toml::Spanned;

use super::description::{Description, Entry, Likeness, Part};
use super::distinct::keep_distinct;
use super::supply::{self, Instance, LETTERS, Supply};
use super::wording::{PartWording, Wording};
use crate::exhibits::json;
use crate::kit::kinds::Level;
use crate::kit::questions::{Given, Question};
use crate::language::Language;
use crate::language::fractions::Exact;
use crate::markup::engine;
use crate::markup::expand::{Expander, Genre, Source};
use crate::{Error, Integer, Quantity, Result, subjects};

const MAX_COMBINATIONS: usize = 10_000;

type Values = BTreeMap<String, Value>;

#[derive(Deserialize)]
#[serde(untagged, deny_unknown_fields)]
enum Choices {
    Numbers(Vec<Given>),
    Decimals(Vec<f64>),
    Lists(Vec<Vec<Given>>),
    Range { from: Given, to: Given },
    One(Given),
    OneDecimal(f64),
}

pub fn has_own_keys(entry: &Entry) -> bool {
    let texts = [&entry.text, &entry.hint, &entry.answer, &entry.solution, &entry.definitions];
    let has_values = !entry.values.is_empty() || entry.condition.is_some() || entry.check.is_some();
    has_values || entry.figure.is_some() || !entry.part.is_empty() || texts.iter().any(|text| !text.is_empty())
}

pub fn supply(description: &Description, entry: &Entry, level: Level) -> Result<Supply> {
    let whole = Part {
        text: BTreeMap::new(),
        answer: entry.answer.clone(),
        solution: entry.solution.clone(),
        check: entry.check.clone(),
    };
    let parts = match entry.part.as_slice() {
        [] => std::slice::from_ref(&whole),
        _ if !whole.answer.is_empty() || !whole.solution.is_empty() || whole.check.is_some() => {
            return Err(Error::input("error-answer-beside-parts", &[]));
        }
        parts => parts,
    };
    Integer::from(parts.len()).within(1, LETTERS.len(), Quantity::Items)?;

    let mut wordings = BTreeMap::new();
    for language in Language::publishable() {
        wordings.extend(wording(description, entry, parts, language)?.map(|wording| (language, wording)));
    }
    let evaluator = Evaluator {
        description,
        expander: description.expander(Language::FALLBACK, Genre::Expression),
        definitions: definitions(description, entry),
    };
    let (mut pool, stopwatch) = (Vec::new(), description.author().stopwatch());
    for values in combinations(description, entry)? {
        stopwatch.check()?;
        let context = supply::for_template(&values).collect();
        if entry.condition.as_ref().map_or(Ok(true), |condition| evaluator.holds(condition, &context))? {
            let question =
                |part: &Part| part.check.as_ref().map(|check| evaluator.question(check, &context)).transpose();
            pool.push(Arc::new(Instance { questions: parts.iter().map(question).collect::<Result<_>>()?, values }));
        }
    }
    if pool.is_empty() {
        return Err(Error::input("error-no-values", &[]));
    }
    let mut supply = Supply {
        kind: "own".to_owned(),
        subject: None,
        stage: None,
        wordings,
        definitions: evaluator.definitions,
        pools: vec![pool],
    };
    if description.likeness() == Likeness::AsRead {
        keep_distinct(&mut supply, description, level)?;
    }
    Ok(supply)
}

/// `None` if any of its texts is missing in this language.
fn wording(description: &Description, entry: &Entry, parts: &[Part], language: Language) -> Result<Option<Wording>> {
    let mut is_whole = true;
    let mut translation = |texts| {
        description.translation(texts, language).map(|source| {
            is_whole &= source.is_some();
            source.unwrap_or_default()
        })
    };
    let mut wording =
        Wording { text: translation(&entry.text)?, hint: translation(&entry.hint)?, ..Wording::default() };
    wording.figure = entry.figure.as_ref().map_or(Ok(Source::default()), |figure| description.source(figure))?;
    for part in parts {
        let (text, answer, solution) =
            (translation(&part.text)?, translation(&part.answer)?, translation(&part.solution)?);
        wording.parts.push(PartWording { text, answer, solution });
    }
    Ok(is_whole.then_some(wording))
}

/// Each `let` as a `{% set %}` on its own line of the file, so that they run in the order written.
fn definitions(description: &Description, entry: &Entry) -> Source {
    let mut definitions: Vec<_> = entry.definitions.iter().collect();
    definitions.sort_by_key(|(_, expression)| expression.span().start);
    let mut text = String::new();
    for (name, expression) in definitions {
        text += &"\n".repeat(description.line_of(expression).saturating_sub(text.matches('\n').count() + 1));
        text += &format!("{{% set {name} = {} %}}", expression.get_ref());
    }
    Source { file: description.file.clone(), text }
}

/// Every way to choose the values, with the names in alphabetical order and the last one changing fastest.
fn combinations(description: &Description, entry: &Entry) -> Result<Vec<Values>> {
    let mut combinations = vec![Values::new()];
    for (name, listed) in &entry.values {
        let choices = choices(listed.get_ref(), combinations.len()).map_err(description.locate(listed))?;
        let with = |values: &Values, choice: &Value| {
            values.clone().into_iter().chain([(name.clone(), choice.clone())]).collect()
        };
        combinations =
            combinations.iter().flat_map(|values| choices.iter().map(move |choice| with(values, choice))).collect();
    }
    Ok(combinations)
}

fn choices(listed: &toml::Value, combinations_so_far: usize) -> Result<Vec<Value>> {
    let check = |count: Integer| (count * combinations_so_far).within(1, MAX_COMBINATIONS, Quantity::Combinations);
    let listed: Vec<Value> = match listed.clone().try_into().map_err(|_| Error::input("error-values", &[]))? {
        Choices::Numbers(numbers) => numbers.into_iter().map(Value::from).collect(),
        Choices::Decimals(numbers) => numbers.into_iter().map(decimal).collect::<Result<_>>()?,
        Choices::OneDecimal(number) => vec![decimal(number)?],
        Choices::Lists(lists) => lists.into_iter().map(Value::from).collect(),
        Choices::Range { from, to } => {
            check(Integer::from(to) - from + 1).map(|_| (from..=to).map(Value::from).collect())?
        }
        Choices::One(number) => vec![number.into()],
    };
    check(listed.len().into())?;
    let mut seen = std::collections::HashSet::new();
    Ok(listed.into_iter().filter(|choice| seen.insert(choice.to_string())).collect())
}

/// A whole number stays one for the solvers, though it is typed as `2.0` or stands among decimals.
fn decimal(number: f64) -> Result<Value> {
    let exact = Exact::of(number.abs()).ok_or_else(|| Error::input("error-values", &[]))?;
    Ok(if exact.denominator == 1 {
        (exact.numerator as Given * number.signum() as Given).into()
    } else {
        number.into()
    })
}

struct Evaluator<'a> {
    description: &'a Description,
    expander: Expander,
    definitions: Source,
}

impl Evaluator<'_> {
    /// Tera prints numbers, truth values and lists of them as JSON.
    fn value(&self, expression: &str, line: usize, context: &engine::Values) -> Result<Value> {
        let source = Source::from_line(&self.description.file, line, &format!("{{{{ {expression} }}}}"));
        let printed = self.expander.expand(&self.definitions, &source, context)?.markdown;
        Ok(serde_json::from_str(&printed).unwrap_or_else(|_| printed.trim().into()))
    }

    fn holds(&self, condition: &Spanned<String>, context: &engine::Values) -> Result<bool> {
        let value = self.value(condition.get_ref(), self.description.line_of(condition), context)?;
        value.as_bool().ok_or_else(|| {
            self.description.locate(condition)(Error::input("error-not-a-condition", &[("value", &value)]))
        })
    }

    fn question(&self, check: &Spanned<toml::Table>, context: &engine::Values) -> Result<Question> {
        let mut fields = serde_json::Map::new();
        for (name, field) in check.get_ref() {
            let value = match field.as_str().filter(|_| name != "ask") {
                Some(expression) => self.value(expression, self.description.line_of(check), context)?,
                None => json::of(field),
            };
            // Division gives a float even where it leaves no remainder.
            let value = match value.as_f64().filter(|_| value.is_f64()) {
                Some(number) => decimal(number).ok().filter(Value::is_i64).ok_or_else(|| {
                    self.description.locate(check)(Error::input(
                        "error-check-fraction",
                        &[("name", name), ("value", &value)],
                    ))
                })?,
                None => value,
            };
            fields.insert(name.clone(), value);
        }
        let faulty = |error: serde_json::Error| {
            self.description.locate(check)(Error::input("error-check", &[("detail", &error)]))
        };
        subjects::question(fields).map_err(faulty)
    }
}
