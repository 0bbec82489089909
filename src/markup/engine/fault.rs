//! Tera's errors as ours, with a hint.

use super::job::{Complaint, MAX_OUTPUT_BYTES};
use super::tags;
use crate::Error;
use crate::kit::calls::Callable;
use crate::text::line_at;

/// Words of Tera's messages, and ours for the same fault.
const KNOWN: [(&str, &str); 15] = [
    ("Unexpected end of input", "error-template-end"),
    ("Unknown tag", "error-template-tag"),
    ("is missing its closing", "error-template-quote"),
    ("Unexpected character", "error-template-character"),
    ("Closing comment tag", "error-template-end"),
    ("but expected }}", "error-template-brackets"),
    ("Found `}}` but", "error-template-brackets"),
    ("Found `%}` but", "error-template-brackets"),
    ("divide by 0", "error-template-zero"),
    ("Field `", "error-template-field"),
    ("undefined", "error-template-undefined"),
    ("`none`", "error-no-value"),
    ("exceeds the limit of 100000", "error-template-range"),
    ("render recursion depth", "error-template-recursion"),
    ("Iteration not possible", "error-template-loop"),
];

pub struct Fault {
    pub error: Error,
    /// The template's name in Tera.
    pub template: Option<String>,
    pub line: Option<usize>,
}

impl Fault {
    pub(super) fn unplaced(error: Error) -> Self {
        Self { error, template: None, line: None }
    }

    pub(super) fn of(complaint: Complaint, callable: &Callable) -> Self {
        let Complaint { detail, template, line, is_of_syntax, is_too_long } = complaint;
        let quoted = detail.split('`').nth(1).unwrap_or_default();
        let error = if is_too_long {
            Error::input("error-template-size", &[("most", &(MAX_OUTPUT_BYTES / 1_000_000))])
        } else if ["Unknown function", "Unknown filter"].iter().any(|start| detail.starts_with(start)) {
            let nearest = callable.names().min_by_key(|name| strsim::damerau_levenshtein(name, quoted));
            match nearest.filter(|name| strsim::normalized_damerau_levenshtein(name, quoted) >= 0.5) {
                Some(nearest) => Error::input("error-misspelt-call", &[("name", &quoted), ("nearest", &nearest)]),
                None => Error::input("error-unknown-call", &[("name", &quoted)]),
            }
        } else if detail.starts_with("Variable `") && detail.contains("not defined") {
            Error::input("error-unknown-variable", &[("name", &quoted)])
        } else if detail.starts_with("Found `.`") {
            Error::input("error-field-of-call", &[])
        } else if detail.contains("but expected identifier") {
            Error::input("error-unnamed-argument", &[("detail", &detail.trim_end_matches('.'))])
        } else if detail.contains("operands to be numbers") && detail.contains("`string`") {
            Error::input("error-text-in-arithmetic", &[])
        } else if let Some((_, id)) = KNOWN.iter().find(|(words, _)| detail.contains(words)) {
            Error::input(id, &[("name", &quoted)])
        } else if is_of_syntax {
            Error::input("error-template-syntax", &[("detail", &detail.trim_end_matches('.'))])
        } else {
            Error::input("error-template", &[("detail", &detail)])
        };
        Self { error, template, line }
    }

    /// Tera finds an unclosed block only at the end of the text, or at the end of another block.
    pub fn with_source(self, template: &str) -> Self {
        if !matches!(self.error.id(), Some("error-template-end" | "error-template-tag")) {
            return self;
        }
        let mut open = Vec::new();
        for range in tags::all(template) {
            let tag = &template[range.clone()];
            match tags::keyword(tag) {
                name @ ("if" | "for" | "filter" | "block" | "component" | "raw") => open.push((name, range.start)),
                "set" if tags::starts_capture(tag) => open.push(("set", range.start)),
                closer => match open.iter().rposition(|(name, _)| closer.strip_prefix("end") == Some(name)) {
                    Some(depth) if depth + 1 == open.len() => drop(open.pop()),
                    Some(_) => break,
                    None if closer.starts_with("end") => return self,
                    None => {}
                },
            }
        }
        match open.pop() {
            Some((name, offset)) => Self {
                error: Error::input("error-template-open", &[("name", &name)]),
                line: Some(line_at(template, offset)),
                ..self
            },
            None => self,
        }
    }
}
