//! Tera's errors as ours, with a hint.

use tera::ErrorKind;

use super::metering::next_tag;
use crate::Error;
use crate::documents::text::line_at;

/// Words of Tera's messages, and ours for the same fault.
const KNOWN: [(&str, &str); 13] = [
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
    ("Iteration not possible", "error-template-loop"),
];

pub struct Fault {
    pub error: Error,
    /// The template's name in Tera.
    pub template: Option<String>,
    pub line: Option<usize>,
}

impl Fault {
    /// `names` are the calls that a misspelt one may have meant.
    pub fn of(error: &tera::Error, names: &[String]) -> Self {
        let (detail, template, line) = match error.kind() {
            ErrorKind::SyntaxError(report) | ErrorKind::RenderingError(report) => {
                (report.message().to_owned(), Some(report.filename().to_owned()), Some(report.span().start_line))
            }
            other => from_printed_report(&other.to_string()),
        };
        let quoted = detail.split('`').nth(1).unwrap_or_default();
        let error = if ["Unknown function", "Unknown filter"].iter().any(|start| detail.starts_with(start)) {
            let nearest = names.iter().min_by_key(|name| strsim::damerau_levenshtein(name, quoted));
            match nearest.filter(|name| strsim::normalized_damerau_levenshtein(name, quoted) >= 0.5) {
                Some(nearest) => Error::input("error-misspelt-call", &[("name", &quoted), ("nearest", nearest)]),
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
        } else if matches!(error.kind(), ErrorKind::SyntaxError(_)) {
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
        let (mut open, mut rest) = (Vec::new(), template);
        while let Some((_, tag, after)) = next_tag(rest) {
            let keyword = tag
                .strip_prefix("{%")
                .and_then(|inside| inside.split([' ', '\u{a0}', '-', '%']).find(|word| !word.is_empty()));
            rest = after;
            match keyword.unwrap_or_default() {
                name @ ("if" | "for" | "filter" | "block" | "component" | "raw") => {
                    open.push((name, template.len() - after.len() - tag.len()))
                }
                "set" if !tag.contains('=') => open.push(("set", template.len() - after.len() - tag.len())),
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

/// Unknown names reach us only as text: `error: MESSAGE`, and then `--> TEMPLATE:LINE:COLUMN`.
fn from_printed_report(report: &str) -> (String, Option<String>, Option<usize>) {
    let detail = report.lines().next().unwrap_or_default().trim_start_matches("error: ").to_owned();
    let place = report.lines().find_map(|line| line.trim_start().strip_prefix("--> ")).unwrap_or_default();
    let mut parts = place.rsplitn(3, ':').skip(1);
    let line = parts.next().and_then(|line| line.parse().ok());
    (detail, parts.next().map(str::to_owned), line)
}
