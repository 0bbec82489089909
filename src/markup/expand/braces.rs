//! Tells Tera's braces from those of TeX, of code, and of other tools' templates.

use std::cell::LazyCell;
use std::collections::HashSet;
use std::ops::Range;

use crate::markup::engine::tags;
use crate::markup::reader::Dialect;
use crate::markup::reader::scan::{Span, scan};
use crate::text::is_among;

const KEYWORDS: &str = "if elif else endif for endfor set set_global endset break continue raw endraw filter endfilter \
    component endcomponent";

/// So much of a tag is enough to tell whose it is.
const LONGEST_JUDGED: usize = 2000;

type Spans = Vec<(Range<usize>, Span)>;

pub struct Braces<'a> {
    text: &'a str,
    dialect: Dialect,
    /// Whether a name is one of esep's calls, or a value that the text is given.
    is_given: &'a dyn Fn(&str) -> bool,
    /// What the text and its values define.
    defined: HashSet<&'a str>,
    has_values: bool,
    has_context: bool,
    spans: LazyCell<Spans, Box<dyn FnOnce() -> Spans + 'a>>,
}

impl<'a> Braces<'a> {
    pub fn new(
        text: &'a str,
        values: &'a str,
        dialect: Dialect,
        is_given: &'a dyn Fn(&str) -> bool,
        has_context: bool,
    ) -> Self {
        let defined: HashSet<&str> = [values, text].into_iter().flat_map(defined_names).collect();
        let spans = LazyCell::new(Box::new(move || scan(text, dialect).spans) as Box<dyn FnOnce() -> Spans>);
        Self { text, dialect, is_given, has_values: has_context || !defined.is_empty(), has_context, defined, spans }
    }

    fn span_at(&self, offset: usize) -> Option<&(Range<usize>, Span)> {
        self.spans
            .get(self.spans.partition_point(|(range, _)| range.end <= offset))
            .filter(|(range, _)| range.start <= offset)
    }

    /// The Tera tag that starts at this offset, if one does. An unclosed tag runs to the end.
    pub fn tag_at(&self, offset: usize) -> Option<&'a str> {
        let (before, rest) = self.text.split_at(offset);
        let is_spaced = || rest[2..].trim_start_matches('-').starts_with(char::is_whitespace);
        let is_tag = match rest.get(..2)? {
            "{%" => is_keyword(words(&rest[2..]).next().unwrap_or_default()) || self.span_at(offset).is_none(),
            // `{#id}` names a heading.
            "{#" => is_spaced() && (rest.contains("#}") || self.span_at(offset).is_none()),
            "{{" if rest[2..].starts_with("< include ") => false,
            "{{" if rest[2..].starts_with('<') && rest[3..].starts_with(char::is_alphabetic) => true,
            "{{" if self.has_context && self.has_only_values(&rest[2..]) => true,
            // In `x^{{{ n }}}` the first brace is TeX's, and in `x^{{10}}` both are.
            "{{" if !rest.starts_with("{{{") && (is_spaced() || !(expects_tex_argument(before) || holds_tex(rest))) => {
                // A prime in TeX opens no string.
                let tag = tags::leading(&rest[..rest.floor_char_boundary(LONGEST_JUDGED)]);
                let is_primed = tag
                    .split_once('\'')
                    .is_some_and(|(start, _)| !start.contains('"') && start.ends_with(is_before_prime));
                let tag = if is_primed { tag.split_inclusive("}}").next().unwrap_or(tag) } else { tag };
                self.is_call(tag, offset, is_spaced() && !expects_tex_argument(before))
            }
            _ => false,
        };
        is_tag.then(|| tags::leading(rest))
    }

    /// As `\frac{{a}}{7}` has, in a problem with a value `a`.
    fn has_only_values(&self, after_braces: &str) -> bool {
        let inside = after_braces.split(|sign: char| !sign.is_ascii_alphanumeric() && !" +-*/()".contains(sign)).next();
        let inside = inside.filter(|inside| after_braces[inside.len()..].starts_with("}}")).unwrap_or_default();
        let mut names = words(inside).filter(|word| word.parse::<u64>().is_err()).peekable();
        names.peek().is_some() && names.all(|name| self.defined.contains(name) || (self.is_given)(name))
    }

    /// In a formula or in code, braces are Tera's only if they name something that it knows. Where there are values,
    /// spaced braces in the open are taken for a call too, so that a misspelt name is not printed.
    fn is_call(&self, tag: &str, offset: usize, is_in_the_open: bool) -> bool {
        let bare = without_strings(&tag[2..]);
        let inside = bare.trim_end_matches('}');
        let is_tex = inside.contains(['\\', '$']) || inside.matches('}').count() > inside.matches('{').count();
        if !is_tex
            && (has_named_argument(inside)
                || words(inside).any(|word| self.defined.contains(word) || (self.is_given)(word)))
        {
            return true;
        }
        let Some((range, span)) = self.span_at(offset) else { return true };
        let is_html = *span == Span::Code && self.text[range.start..].starts_with('<');
        let values = inside.split('|').next().unwrap_or_default();
        let is_constant = values.chars().all(|sign| sign.is_ascii_digit() || " \u{a0}+-*/%().\"~".contains(sign))
            || values.trim_start().starts_with('[');
        !is_tex
            && !is_html
            && ((is_constant && self.dialect == Dialect::Own)
                || (is_in_the_open && self.has_values && !inside.contains(['^', '{'])))
    }

    /// Whether a text that was not written for esep sets a value or makes one of esep's calls.
    pub fn has_own_call(&self) -> bool {
        self.outside_code().any(|(_, rest)| {
            let tag = rest[2..].split(['}', '\n']).next().unwrap_or_default();
            let is_own = |part: &str| words(part).next().is_some_and(self.is_given);
            match &rest[..2] {
                "{%" => words(tag).next() == Some("set") || tag.contains("range(end="),
                _ => {
                    !tag.contains('\\')
                        && ((has_named_argument(tag) || tag.contains("()")) && is_own(tag)
                            || (tag.starts_with(' ') && tag.split('|').skip(1).any(is_own)))
                }
            }
        })
    }

    /// The offsets of the tags in prose, which another tool would have run.
    pub fn foreign_tags(&self) -> impl Iterator<Item = (usize, &'a str)> {
        let is_tag = |rest: &str| rest[2..].starts_with([' ', '<', '%', '-']) || rest[2..].starts_with("site.");
        self.outside_code().filter(move |(offset, rest)| self.span_at(*offset).is_none() && is_tag(rest))
    }

    fn outside_code(&self) -> impl Iterator<Item = (usize, &'a str)> {
        let openings = self.text.match_indices('{').map(|(offset, _)| (offset, &self.text[offset..]));
        openings.filter(|(offset, rest)| {
            rest[1..].starts_with(['{', '%']) && !matches!(self.span_at(*offset), Some((_, Span::Code)))
        })
    }
}

fn is_before_prime(letter: char) -> bool {
    letter.is_alphanumeric() || matches!(letter, ')' | '}')
}

fn is_keyword(word: &str) -> bool {
    is_among(word, KEYWORDS)
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric() && letter != '_').filter(|word| !word.is_empty())
}

/// The names after `set`, between `for` and `in`, and among a component's parameters.
fn defined_names(template: &str) -> impl Iterator<Item = &str> {
    template.split("{%").skip(1).flat_map(|rest| {
        let mut words = words(rest.split("%}").next().unwrap_or_default());
        match words.next() {
            Some("set" | "set_global") => words.take(1).collect(),
            Some("for") => words.take_while(|&word| word != "in").take(2).chain(["loop"]).collect(),
            Some("component") => words.take(50).chain(["body"]).collect(),
            _ => Vec::new(),
        }
    })
}

/// As `nim(heaps=…` has.
fn has_named_argument(expression: &str) -> bool {
    expression.match_indices('(').any(|(at, _)| {
        let name = expression[at + 1..].split_once('=').map_or("", |(name, _)| name.trim());
        let is_name =
            |name: &str| name.len() > 1 && name.chars().all(|letter| letter.is_ascii_lowercase() || letter == '_');
        is_name(name) && words(&expression[..at]).last().is_some_and(is_name)
    })
}

/// With nothing between its quotation marks.
fn without_strings(expression: &str) -> String {
    expression
        .split('"')
        .step_by(2)
        .collect::<Vec<_>>()
        .join("\"\"")
        .split('\'')
        .step_by(2)
        .collect::<Vec<_>>()
        .join("\"\"")
}

fn expects_tex_argument(before: &str) -> bool {
    let before_word = before.trim_end_matches(|letter: char| letter.is_ascii_alphabetic());
    before.ends_with(['^', '_', '}']) || (before_word.len() < before.len() && before_word.ends_with('\\'))
}

/// As `{{a}\over{b}}` and `{{\pi}}` do.
fn holds_tex(braces: &str) -> bool {
    let sign = braces[2..].find(['{', '}', '\\', '"', '\'']).map_or("", |at| &braces[2 + at..]);
    sign.starts_with(['}', '\\']) && !sign.starts_with("}}")
}
