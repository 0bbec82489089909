//! Arithmetic as a keyboard has it, which Markdown or TeX would set as something else: 2*3*4, 0,5 and 2 1/3.

use std::sync::LazyLock;

use regex::Regex;

use crate::markup::reader::Dialect;
use crate::markup::reader::scan::{Span, scan};
use crate::text::pattern;

static STARS: LazyLock<Regex> = pattern!(r"\*+|\n\s*\n");
/// With its neighbours, which tell a decimal from a list or a pair.
static DIGITS_AND_COMMAS: LazyLock<Regex> = pattern!(r"[(\[{]?[0-9]+(?:,[0-9]+)+(?:[)\]}]|,\S)?");

/// Two stars in turn that each stand between factors are signs, and no emphasis.
pub fn with_product_signs(markdown: String) -> String {
    let is_factor = |letter: char| letter.is_ascii_digit() || letter.is_ascii_lowercase();
    let is_sign = |star: &regex::Match| {
        star.as_str() == "*"
            && markdown[..star.start()].ends_with(|last| is_factor(last) || last == ')')
            && markdown[star.end()..].starts_with(|next| is_factor(next) || next == '(')
    };
    let mut stars = Vec::from_iter(STARS.find_iter(&markdown));
    if stars.iter().filter(|star| is_sign(star)).count() < 2 {
        return markdown;
    }
    let spans = scan(&markdown, Dialect::Own).spans;
    let is_in_prose = |offset: usize| {
        spans.get(spans.partition_point(|(range, _)| range.end <= offset)).is_none_or(|(range, _)| range.start > offset)
    };
    stars.retain(|star| is_in_prose(star.start()));
    let runs = stars.chunk_by(|one, next| is_sign(one) && is_sign(next)).filter(|run| run.len() > 1);
    with_insertions(&markdown, runs.flatten().map(|star| (star.start(), "\\")))
}

/// TeX leaves a space after a comma, unless it is in braces.
pub fn with_decimal_commas(markdown: String) -> String {
    if !markdown.contains('$') || !DIGITS_AND_COMMAS.is_match(&markdown) {
        return markdown;
    }
    let mut insertions = Vec::new();
    for (range, _) in scan(&markdown, Dialect::Own).spans.into_iter().filter(|(_, span)| *span == Span::Formula) {
        for found in DIGITS_AND_COMMAS.find_iter(&markdown[range.clone()]) {
            let (text, start) = (found.as_str(), range.start + found.start());
            let is_pair = text.starts_with(['(', '[']) && text.ends_with([')', ']']);
            let is_index = text.starts_with('{') && markdown[..start].ends_with(['_', '\\']);
            if let (&[(comma, _)], false) = (&Vec::from_iter(text.match_indices(','))[..], is_pair || is_index) {
                insertions.extend([(start + comma, "{"), (start + comma + 1, "}")]);
            }
        }
    }
    with_insertions(&markdown, insertions.into_iter())
}

/// TeX drops spaces, and so would make 21/3 of two and a third.
pub fn with_mixed_numbers(markdown: String) -> String {
    static MIXED: LazyLock<Regex> = pattern!(r"([0-9]) +([0-9]+) ?/ ?([0-9]+)");
    if !MIXED.is_match(&markdown) {
        return markdown;
    }
    let (mut output, mut end) = (String::new(), 0);
    for (range, _) in scan(&markdown, Dialect::Own).spans.into_iter().filter(|(_, span)| *span == Span::Formula) {
        output.extend([&markdown[end..range.start], &MIXED.replace_all(&markdown[range.clone()], r"$1\frac{$2}{$3}")]);
        end = range.end;
    }
    output + &markdown[end..]
}

fn with_insertions(text: &str, insertions: impl Iterator<Item = (usize, &'static str)>) -> String {
    let (mut output, mut end) = (String::new(), 0);
    for (offset, addition) in insertions {
        output.extend([&text[end..offset], addition]);
        end = offset;
    }
    output + &text[end..]
}
