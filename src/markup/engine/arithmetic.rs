//! Makes Tera compute as school does: −a² is −(a²), 0.1 + 0.2 is 0.3, and 0.7 holds 0.1 seven times.
//!
//! Its operators cannot be replaced, so each tag is rewritten with brackets and with the filters that are here.

use std::sync::LazyLock;

use regex::Regex;
use tera::{Error, Kwargs, State, Tera, TeraResult, Value};

use super::{Values, tags};
use crate::language::fractions::snapped;
use crate::text::{is_among, pattern};

/// Each with the spaces after it.
static TOKEN: LazyLock<Regex> =
    pattern!(r#"(?s)(?:"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|`[^`]*`|[0-9]+\.[0-9]+|\w+|\*\*|//|[=!<>]=|\.\.\.|.)\s*"#);
/// What binds more loosely than a comparison, and `~`, which takes texts.
const BETWEEN_CLAUSES: &str = ", = : ~ ... and or not if elif else in is for set set_global";
const COMPARISONS: &str = "== != < <= > >=";
/// A float holds every whole number up to this.
const MAX_WHOLE: f64 = 9e15;
const MAX_DEPTH: usize = 40;

pub fn rewritten(template: &str, values: &Values) -> String {
    let is_expression = |tag: &str| !tag.starts_with("{#") && !["<", "</", "component"].contains(&tags::keyword(tag));
    let insides = tags::all(template).filter(|range| is_expression(&template[range.clone()])).filter_map(|range| {
        let tag = &template[range.clone()];
        let inside = tag.get(2..)?.strip_suffix("}}").or(tag[2..].strip_suffix("%}"))?;
        let (start, inside) = inside.strip_prefix('-').map_or((2, inside), |rest| (3, rest));
        let inside = inside.strip_suffix('-').unwrap_or(inside);
        let start = range.start + start + (inside.len() - inside.trim_start().len());
        (!inside.starts_with('<')).then(|| start..start + inside.trim().len())
    });
    let insides = Vec::from_iter(insides);
    let tokens = |range: &std::ops::Range<usize>| TOKEN.find_iter(&template[range.clone()]).map(|token| token.as_str());
    let is_inexact =
        |token: &str| token.trim_end() == "/" || (token.contains('.') && token.trim_end().parse::<f64>().is_ok());
    let rewriter =
        Rewriter { has_floats: insides.iter().flat_map(tokens).any(is_inexact) || values.values().any(has_float) };
    let (mut output, mut end) = (String::new(), 0);
    for range in &insides {
        if let Some(expression) = rewriter.nested(tokens(range)) {
            output.extend([&template[end..range.start], &expression]);
            end = range.end;
        }
    }
    output + &template[end..]
}

fn has_float(value: &Value) -> bool {
    value.is_f64() || value.as_array().is_some_and(|items| items.iter().any(has_float))
}

struct Rewriter {
    has_floats: bool,
}

fn is_one_of(token: &str, signs: &str) -> bool {
    is_among(token.trim_end(), signs)
}

/// Each run of tokens as `rewrite` makes it, with the signs that part them.
fn between(tokens: &[String], parts: impl Fn(usize) -> bool, rewrite: impl Fn(&[String]) -> String) -> String {
    let (mut output, mut start) = (String::new(), 0);
    for place in (0..tokens.len()).filter(|&place| parts(place)) {
        output += &(rewrite(&tokens[start..place]) + &tokens[place]);
        start = place + 1;
    }
    output + &rewrite(&tokens[start..])
}

impl Rewriter {
    /// What is in brackets becomes one token. `None` if they do not pair, which is for Tera to report.
    fn nested<'a>(&self, tokens: impl Iterator<Item = &'a str>) -> Option<String> {
        let mut open = vec![Vec::<String>::new()];
        for token in tokens {
            if is_one_of(token, "( [ {") {
                (open.len() < MAX_DEPTH).then(|| open.push(vec![token.to_owned()]))?;
            } else if is_one_of(token, ") ] }") {
                let group = open.pop()?;
                open.last_mut()?.push(group[0].clone() + &self.clauses(&group[1..]) + token);
            } else {
                open.last_mut()?.push(token.to_owned());
            }
        }
        <[_; 1]>::try_from(open).ok().map(|[tokens]| self.clauses(&tokens))
    }

    fn clauses(&self, tokens: &[String]) -> String {
        between(tokens, |place| is_one_of(&tokens[place], BETWEEN_CLAUSES), |clause| self.comparison(clause))
    }

    fn comparison(&self, tokens: &[String]) -> String {
        let compares = |place: usize| is_one_of(&tokens[place], COMPARISONS);
        let is_at_risk = self.has_floats && (0..tokens.len()).any(compares);
        between(tokens, compares, |side| match self.sum(side) {
            sum if is_at_risk
                && !side.is_empty()
                && !tokens.iter().any(|token| token.starts_with(['"', '\'', '`'])) =>
            {
                format!(" ({sum}) | exactly ")
            }
            sum => sum,
        })
    }

    fn sum(&self, tokens: &[String]) -> String {
        let follows_operand = |place: usize| place > 0 && !is_one_of(&tokens[place - 1], "+ - * / // % **");
        between(tokens, |place| is_one_of(&tokens[place], "+ -") && follows_operand(place), |term| self.term(term))
    }

    fn term(&self, tokens: &[String]) -> String {
        let signs = tokens.iter().filter(|token| is_one_of(token, "* / // %"));
        let mut factors = tokens.split(|token| is_one_of(token, "* / // %")).map(|factor| self.factor(factor));
        let first = factors.next().unwrap_or_default();
        signs.zip(factors).fold(first, |left, (sign, right)| match sign.trim_end() {
            "//" if self.has_floats => format!(" ({left}) | exact_quotient(by={right}) {}", &sign[2..]),
            "%" if self.has_floats => format!(" ({left}) | exact_remainder(by={right}) {}", &sign[1..]),
            _ => left + sign + &right,
        })
    }

    fn factor(&self, tokens: &[String]) -> String {
        let filter = |(place, token): (usize, &String)| match token.trim_end() {
            _ if !self.has_floats || place == 0 || !is_one_of(&tokens[place - 1], "|") => token.clone(),
            "round" => format!("exact_{token}"),
            "int" => format!("exactly | {token}"),
            _ => token.clone(),
        };
        let factor: String = tokens.iter().enumerate().map(filter).collect();
        match factor.strip_prefix('-') {
            Some(power) if tokens.iter().any(|token| is_one_of(token, "**")) => format!("-({power})"),
            _ => factor,
        }
    }
}

fn exactly(value: &Value) -> Value {
    match (value.as_f64().filter(|_| value.is_f64()), value.as_array()) {
        (Some(number), _) => snapped(number).into(),
        (_, Some(items)) => Vec::from_iter(items.iter().map(exactly)).into(),
        _ => value.clone(),
    }
}

/// The quotient and the remainder, which is never negative, as with Tera's own operators.
fn divided(number: &Value, kwargs: &Kwargs) -> TeraResult<[Value; 2]> {
    let by = kwargs.must_get::<Value>("by")?;
    let refuse = |words: &str| Err(Error::message(words));
    let whole = |value: &Value| value.as_i128().filter(|_| !value.is_f64());
    let float = |value: &Value| value.as_f64().or(whole(value).map(|whole| whole as f64));
    match (whole(number).zip(whole(&by)), float(number).zip(float(&by))) {
        (_, Some((_, 0.0))) => refuse("Cannot divide by 0"),
        (Some((number, by)), _) if let Some(quotient) = number.checked_div_euclid(by) => {
            Ok([quotient.into(), number.rem_euclid(by).into()])
        }
        (_, Some((number, by))) => {
            let ratio = snapped(number / by.abs());
            let quotient = ratio.floor() * by.signum();
            let quotient = if quotient.abs() < MAX_WHOLE { (quotient as i64).into() } else { quotient.into() };
            Ok([quotient, (snapped(ratio - ratio.floor()) * by.abs()).into()])
        }
        _ => refuse(&format!("Expected both operands to be numbers, and not `{}` and `{}`", number.name(), by.name())),
    }
}

fn rounded(number: f64, kwargs: Kwargs, _: &State) -> TeraResult<f64> {
    let scale = 10_f64.powi(kwargs.get("precision")?.unwrap_or_default());
    let round = match kwargs.get::<&str>("method")? {
        None => f64::round,
        Some("ceil") => f64::ceil,
        Some("floor") => f64::floor,
        Some(other) => return Err(Error::message(format!("The method `{other}` is neither `ceil` nor `floor`"))),
    };
    Ok(round(snapped(number * scale)) / scale)
}

pub fn register(tera: &mut Tera) {
    tera.register_filter("exactly", |value: Value, _: Kwargs, _: &State| exactly(&value));
    tera.register_filter("exact_round", rounded);
    for (place, name) in ["exact_quotient", "exact_remainder"].into_iter().enumerate() {
        let part =
            move |number: Value, kwargs: Kwargs, _: &State| divided(&number, &kwargs).map(|both| both[place].clone());
        tera.register_filter(name, part);
    }
}
