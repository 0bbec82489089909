//! Sets computed numbers as a textbook does, so that what is printed is what was computed: 5 + (−3), (−3)², 2,5 and ⅓.

use std::cell::LazyCell;
use std::sync::LazyLock;

use regex::Regex;

use super::{Expanded, Genre, Printed};
use crate::Error;
use crate::language::Language;
use crate::language::fractions::{Exact, Notation};
use crate::markup::reader::Dialect;
use crate::markup::reader::scan::{Span, scan};
use crate::text::pattern;

static NUMBER: LazyLock<Regex> =
    pattern!(r"[-−]?(?:[0-9]+(?:\u{a0}[0-9]{3})*(?:\.[0-9]+)?(?:e-?[0-9]+)?|\binf\b|\bNaN\b)");
static NUMBERS_ALONE: LazyLock<Regex> = pattern!(r"^[-−+*·×/:;,()\[\]=0-9.\s]*$");
/// A subscript or a power, or a command that waits for its first or second argument.
static WANTS_ARGUMENT: LazyLock<Regex> = pattern!(
    r"(?:[_^]|\\(?:sqrt(?:\[[^\]]*\])?|overline|pmod|[cdt]?frac|[dt]?binom)|\\(?:[cdt]?frac|[dt]?binom)\s*(?:\{(?:[^{}]|\{[^{}]*\})*\}|[0-9]))\s*$"
);
static SIGN_IN_FORMULA: LazyLock<Regex> =
    pattern!(r"(?:[-−–+*/·⋅×÷±]|[0-9a-zA-Z)}]\s*:|\\(?:cdot|times|div|pm|mp|ast|bmod|oplus))(?:\s|~|\\[,;: ])*$");
/// In prose a dash or a colon is a sign only after a number, a bracket or a lone Latin letter.
static SIGN_IN_PROSE: LazyLock<Regex> =
    pattern!(r"(?:[−+·⋅×÷±]|(?:[0-9)²³]|\b[0-9]*[a-z])[$*]*(?:\s*(?:[-/*]|\\\*)|\s+[:–]))\s*$|(?:^|[\s(])-$");
/// A factor with no sign after it, as in `2x` and then −3.
static FACTOR: LazyLock<Regex> = pattern!(r"(?:[0-9)]|(?:^|[^\\a-zA-Z])[a-zA-Z]+)\s*$");
/// The digits of one number, as in `\overline{1{{ a }}}`.
static DIGITS_OF_ONE: LazyLock<Regex> = pattern!(r"\\overline\s*\{[^{}]*$");
static OPENING_MARKUP: LazyLock<Regex> = pattern!(r"(?:(?:\\(?:mathbf|boldsymbol|textbf|mathrm))?\{\s*|\$|\*\*)+$");
/// Or a factorial. Braces, dollars and bold type group nothing on paper.
static POWER: LazyLock<Regex> = pattern!(r"^(?:[\s}$]|\*\*)*(?:[\^²³ⁿ]|<sup>)|^\s*!\s*[$=+-]");
static DEGREES: LazyLock<Regex> = pattern!(r"^[\s}]*\^\s*\{?\s*\\circ");
static DIVISION: LazyLock<Regex> = pattern!(r"/\s*$");

pub(super) fn set(expanded: &mut Expanded, values: &[Printed], dialect: Dialect, genre: Genre, language: Language) {
    let source = std::mem::take(&mut expanded.markdown);
    let spans = LazyCell::new(|| scan(&source, dialect).spans);
    let (mut output, mut end, mut line) = (String::new(), 0, 0);
    for (index, value) in values.iter().enumerate() {
        // A number just before it has chosen no sign for it.
        let is_number = |earlier: &Printed| {
            source[earlier.range.clone()].ends_with(|last: char| last.is_ascii_digit())
                && source.get(earlier.range.end..value.range.start).is_some_and(|gap| gap.trim().is_empty())
        };
        let follows_tag = value.follows_tag && !values[..index].last().is_some_and(is_number);
        let text = &source[value.range.clone()];
        let has_numbers_alone = NUMBERS_ALONE.is_match(text);
        for found in NUMBER.find_iter(text) {
            let (mut start, stop) = (value.range.start + found.start(), value.range.start + found.end());
            // Within a longer value, such as "5-3", a minus may be no sign of the number's own.
            let lead = tail(&text[..found.start()]);
            if lead.trim_end().ends_with(|last: char| last.is_alphanumeric() || ")}]|".contains(last))
                && !SIGN_IN_FORMULA.is_match(lead)
            {
                start = stop - found.as_str().trim_start_matches(['-', '−']).len();
            }
            let span = spans.get(spans.partition_point(|(range, _)| range.end <= start));
            let span = span.filter(|(range, _)| range.start <= start).map(|(_, span)| *span);
            let (is_whole, in_formula) = (found.len() == text.trim().len(), span == Some(Span::Formula));
            let is_in_a_sum = is_whole || has_numbers_alone;
            if !(in_formula || (span.is_none() && genre == Genre::Sheet && is_in_a_sum)) {
                continue;
            }
            output += &source[end..start];
            line += source[end..start].matches('\n').count();
            let place = Place { before: tail(&output), after: &source[stop..], is_whole, in_formula, follows_tag };
            let (number, doubt) = place.set(&source[start..stop], genre == Genre::Sheet, language);
            let doubt =
                doubt.map(|id| (Error::input(id, &[("value", &&source[start..stop])]), expanded.source_line(line)));
            expanded.doubts.extend(doubt);
            (output, end) = (output + &number, stop);
        }
    }
    expanded.markdown = output + &source[end..];
}

/// As much as it takes to tell what a number follows.
fn tail(text: &str) -> &str {
    &text[text.floor_char_boundary(text.len().saturating_sub(100))..]
}

struct Place<'a> {
    before: &'a str,
    after: &'a str,
    /// Whether the number is all that its tag printed.
    is_whole: bool,
    in_formula: bool,
    /// Whether a statement just before it may have chosen its sign.
    follows_tag: bool,
}

impl Place<'_> {
    /// The number as it should stand here, and the id of a warning if that is unsure.
    fn set(&self, written: &str, is_on_sheet: bool, language: Language) -> (String, Option<&'static str>) {
        let size = written.trim_start_matches(['-', '−']);
        let is_float = size.contains(['.', 'e', 'n', 'N']);
        // A width, a length in TeX or a date has its own way to write numbers.
        let is_notation = ["width=", "height=", "."].iter().any(|lead| self.before.ends_with(lead))
            || self.after.strip_prefix('.').is_some_and(|rest| rest.starts_with(|next: char| next.is_ascii_digit()))
            || ["cm", "mm", "em", "pt", "px", "ex"].iter().any(|unit| self.after.starts_with(unit));
        if is_float && is_notation {
            return (written.to_owned(), None);
        }
        let exact = (is_float && is_on_sheet).then(|| size.parse().ok().and_then(Exact::of));
        let (digits, mut doubt) = match exact {
            Some(Some(exact)) => {
                (exact.written(if self.in_formula { Notation::Tex } else { Notation::Markdown }, language), None)
            }
            Some(None) => (size.to_owned(), Some("warning-inexact-number")),
            None => (size.to_owned(), None),
        };
        let is_negative = size.len() < written.len() && digits != "0";
        let is_fraction = digits.contains("\\frac");
        let sign = match is_negative {
            true if self.in_formula && written.starts_with('-') => "-",
            true => "−",
            false => "",
        };
        let number = format!("{sign}{digits}");
        if self.is_whole && self.in_formula && WANTS_ARGUMENT.is_match(self.before) {
            return (format!("{{{number}}}"), doubt);
        }
        let before = self.visibly_before();
        let is_raised = (is_negative || is_fraction) && POWER.is_match(self.after) && !DEGREES.is_match(self.after);
        let has_sign_before = match self.in_formula && !self.before.trim_end().ends_with('$') {
            true => SIGN_IN_FORMULA.is_match(before),
            false => SIGN_IN_PROSE.is_match(before),
        };
        // Markdown would not end bold type between a bracket and a power.
        let ends_bold_type = self.after.starts_with("**");
        let is_argument = WANTS_ARGUMENT.is_match(self.before.trim_end_matches([' ', '{']));
        if (is_negative && has_sign_before)
            || (is_raised && self.is_whole && !is_argument && !ends_bold_type)
            || (is_fraction && DIVISION.is_match(before))
        {
            let is_tall = is_fraction && self.in_formula;
            return (if is_tall { format!("\\left({number}\\right)") } else { format!("({number})") }, doubt);
        }
        let near = if self.in_formula { self.before.trim_end() } else { self.before };
        let runs_together = match is_negative {
            true => {
                !self.follows_tag
                    && if self.in_formula {
                        FACTOR.is_match(near)
                    } else {
                        near.ends_with(|last: char| last.is_ascii_digit() || last == ')')
                    }
            }
            false => {
                self.in_formula && near.ends_with(|last: char| last.is_ascii_digit()) && !DIGITS_OF_ONE.is_match(near)
            }
        };
        if is_on_sheet && ((is_raised && !is_argument) || (self.is_whole && runs_together)) {
            doubt = Some("warning-bare-value");
        }
        // After a bar, TeX would space a minus as a subtraction.
        (if is_negative && self.in_formula && near.ends_with('|') { format!("{{{number}}}") } else { number }, doubt)
    }

    /// Without the markup that shows nothing on paper, unless it opens a script or an argument.
    fn visibly_before(&self) -> &str {
        let bare = OPENING_MARKUP.find(self.before).map_or(self.before, |markup| &self.before[..markup.start()]);
        if self.in_formula && WANTS_ARGUMENT.is_match(bare) { self.before } else { bare }
    }
}
