//! Whether a formula starts at a sign, and where it ends. Prices, escaped brackets and prose only look like one.

use std::collections::HashSet;

use super::{Found, MATH_FENCE, Scanner};
use crate::markup::reader::syntax::item_marker;
use crate::markup::reader::{Dialect, tex};

const DEFINITIONS: [&str; 5] =
    ["\\newcommand", "\\renewcommand", "\\providecommand", "\\def\\", "\\DeclareMathOperator"];

impl Scanner<'_> {
    pub(super) fn formula(&self) -> Option<Found> {
        let rest = self.ahead();
        let between = |opener: &str, closer: &str, end: usize, is_display| Found {
            length: end + closer.len(),
            tex: opener.len()..end,
            is_display,
        };
        let literal = |opener: &str, closer: &str, is_display| {
            let end = opener.len() + self.near().strip_prefix(opener)?.find(closer)?;
            Some(between(opener, closer, end, is_display))
        };
        match rest.as_bytes()[0] {
            b'$' if rest.starts_with("$$") => {
                let end = self.display_end("$$", "$$")?;
                Some(between("$$", "$$", end, true))
                    .filter(|found| !rest[found.tex.clone()].trim_matches(['$', ' ']).is_empty())
            }
            b'$' => literal("$`", "`$", false)
                .filter(|found| !rest[found.tex.clone()].contains('`'))
                .or_else(|| Some(between("$", "$", self.inline_end()?, false))),
            b'{' => literal("{math}`", "`", false).or_else(|| literal("{% m %}", "{% em %}", false)),
            b'\\' if let Some(name) = rest.strip_prefix("\\begin{").and_then(|rest| Some(rest.split_once('}')?.0)) => {
                let (opener, closer) = (format!("\\begin{{{name}}}"), format!("\\end{{{name}}}"));
                let length = tex::is_environment(name).then(|| self.display_end(&opener, &closer))?? + closer.len();
                Some(Found { length, tex: 0..length, is_display: true })
            }
            b'\\' if DEFINITIONS.iter().any(|name| rest.starts_with(name)) && self.is_at_line_start() => {
                let length = first_outside_braces(self.near(), 0, "\n").unwrap_or(self.near().len());
                Some(Found { length, tex: 0..length, is_display: false })
            }
            b'\\' => {
                let slash = if rest.starts_with("\\\\") { "\\\\" } else { "\\" };
                let is_display = rest[slash.len()..].starts_with('[');
                let [opener, closer] =
                    (if is_display { ["[", "]"] } else { ["(", ")"] }).map(|sign| format!("{slash}{sign}"));
                let end = rest.starts_with(&opener).then(|| self.display_end(&opener, &closer))??;
                let found = between(&opener, &closer, end, is_display);
                self.is_meant(&rest[found.tex.clone()], &found).then_some(found)
            }
            _ => {
                let fence = MATH_FENCE.to_string();
                Some(between(
                    &fence,
                    &fence,
                    fence.len() + self.rest().strip_prefix(MATH_FENCE)?.find(MATH_FENCE)?,
                    true,
                ))
            }
        }
    }

    /// In Markdown `\[1\]` and `\(see above\)` are escaped brackets.
    fn is_meant(&self, tex: &str, found: &Found) -> bool {
        let has_command =
            tex.split('\\').skip(1).any(|rest| rest.starts_with(|first: char| first.is_ascii_alphabetic()));
        if !found.is_display {
            return has_command || (tex.contains(char::is_alphanumeric) && !is_prose(tex) && !tex.contains("\\_"));
        }
        let is_alone = self.is_at_line_start()
            && self.rest()[found.length..].split('\n').next().is_some_and(|rest| rest.trim().len() < 2);
        let is_index = self.before().ends_with(|last: char| last.is_alphanumeric() || last == ']');
        let has_signs = tex.contains(['^', '=']) || (is_alone && tex.contains(['_', '+', '<', '>']));
        let may_have_signs = self.dialect != Dialect::Own || is_alone || tex.contains('^');
        (self.is_at_line_start() && tex.starts_with(char::is_whitespace))
            || has_command
            || (has_signs && may_have_signs && !is_index && !is_prose(tex))
    }

    /// Where the closer is. A blank line may stand before it, if there is nothing but TeX round that.
    fn display_end(&self, opener: &str, closer: &str) -> Option<usize> {
        // The plain search is much the quicker, and spares a text of many openers the other.
        let rest = Some(self.ahead()).filter(|rest| rest[opener.len()..].contains(closer))?;
        let near = self.near();
        let find = |text: &str| {
            let (mut depth, mut offset) = (1, opener.len());
            loop {
                let end =
                    first_outside_braces(text, offset, closer).or_else(|| first_unescaped(text, offset, closer))?;
                depth += if opener.starts_with("\\begin") { text[offset..end].matches(opener).count() } else { 0 };
                (depth, offset) = (depth - 1, end + closer.len());
                if depth == 0 {
                    return Some(end);
                }
            }
        };
        let is_tex = |tex: &str| {
            let is_markup = |line: &str| ["#", "```", "<!--"].iter().any(|start| line.trim_start().starts_with(start));
            !tex.lines().any(is_markup)
                && first_outside_braces(tex, 0, "$").is_none()
                && !tex.split("\n\n").skip(1).any(is_sentence)
        };
        let may_go_on =
            self.is_at_line_start() || opener.starts_with("\\begin") || rest[opener.len()..].starts_with("\\begin");
        let near_end = find(near)
            .filter(|&end| !(rest[..end].contains("\n<!--") || (opener == "$$" && rest[..end].contains("`$"))));
        near_end.or_else(|| may_go_on.then(|| find(rest))?.filter(|&end| is_tex(&rest[opener.len()..end])))
    }

    fn inline_end(&self) -> Option<usize> {
        let (rest, is_digit) = (self.near(), |letter: char| letter.is_ascii_digit());
        let end = first_outside_braces(rest, 1, "$").or_else(|| first_unescaped(rest, 1, "$"))?;
        let (tex, after) = (&rest[1..end], &rest[end + 1..]);
        let starts_block = |line: &str| {
            let words = line.trim_start_matches([' ', '\t', '>']);
            (item_marker(words) > 0 && is_sentence(tex))
                || ["#", "| ", "```", "<!--"].iter().any(|start| words.starts_with(start))
        };
        let parts_cells =
            self.full_rows.contains(&self.line) && (first_unescaped(tex, 0, "|").is_some() || tex.contains('\n'));
        let has_code = self.is_markdown && first_outside_braces(tex, 0, "`").is_some();
        if tex.trim().is_empty()
            || parts_cells
            || has_code
            || tex.contains("</")
            || tex.lines().skip(1).any(starts_block)
        {
            return None;
        }
        let (is_open, is_shut) = (!tex.starts_with(char::is_whitespace), !tex.ends_with(char::is_whitespace));
        let has_signs = tex.contains(['\\', '^', '_', '=']);
        // $5–$6 and 5$, 6$ are prices.
        let is_price = (tex.starts_with(is_digit)
            && after.starts_with(is_digit)
            && !tex.ends_with(|last: char| last.is_alphanumeric() || ")}".contains(last)))
            || (self.before().ends_with(is_digit)
                && tex.ends_with(is_digit)
                && !tex.starts_with(char::is_alphanumeric)
                && !has_signs);
        let is_loose_formula = || {
            (is_open || has_signs || !self.before().ends_with(char::is_alphanumeric))
                && (is_shut
                    || !after.starts_with(|next: char| next.is_ascii_alphanumeric() || next == '\\')
                    || (has_signs && !is_sentence(tex) && !tex.starts_with(is_digit)))
                && !(if has_signs { is_sentence(tex) } else { is_prose(tex) })
        };
        (!is_price && ((is_open && is_shut) || is_loose_formula())).then_some(end)
    }
}

/// Each offset from `from` on that is not escaped, with the depth of braces there.
fn unescaped(text: &str, from: usize) -> impl Iterator<Item = (usize, usize)> {
    let (mut depth, mut is_escaped) = (0_usize, false);
    text.bytes().enumerate().skip(from).filter_map(move |(offset, byte)| {
        if std::mem::take(&mut is_escaped) {
            return None;
        }
        is_escaped = byte == b'\\';
        depth = (depth + usize::from(byte == b'{')).saturating_sub(usize::from(byte == b'}'));
        Some((offset, depth))
    })
}

fn first_unescaped(text: &str, from: usize, sought: &str) -> Option<usize> {
    unescaped(text, from)
        .map(|(offset, _)| offset)
        .find(|&offset| text.as_bytes()[offset..].starts_with(sought.as_bytes()))
}

/// A dollar sign in braces belongs to a `\text`. In any other braces it shows that they were never closed.
fn first_outside_braces(text: &str, from: usize, sought: &str) -> Option<usize> {
    let is_there = |offset: usize| text.as_bytes()[offset..].starts_with(sought.as_bytes());
    let first = unescaped(text, from).find(|&(offset, _)| is_there(offset))?;
    let may_hold = sought != "$" || ["text", "box", "tag"].iter().any(|name| text[from..first.0].contains(name));
    let found = unescaped(text, from).find(|&(offset, depth)| depth == 0 && is_there(offset));
    found
        .filter(|&found| found == first || (may_hold && !matches!(sought, "$$" | "\\]" | "\\)")))
        .map(|(offset, _)| offset)
}

/// The words that are no commands and stand in no braces.
fn bare_words(tex: &str) -> Vec<String> {
    const NAMES: &str = "sin cos tan tg ctg cot log ln lg exp mod max min gcd lcm lim det dx dy dt";
    let mut depth = 0_usize;
    let outside = |letter: char| {
        depth = (depth + usize::from(letter == '{')).saturating_sub(usize::from(letter == '}'));
        if depth == 0 { letter } else { '}' }
    };
    let is_word = |word: &str| {
        let word = word.trim_matches(|sign: char| ",.;:!?*«»\"".contains(sign));
        let is_long = !word.is_ascii() || (word.len() > 1 && word[1..].chars().all(char::is_lowercase));
        is_long
            && word.chars().all(|letter| letter.is_alphabetic() && !('Ͱ'..='Ͽ').contains(&letter))
            && !NAMES.split(' ').any(|name| name == word)
    };
    let text: String = tex.chars().map(outside).collect();
    text.split_whitespace().map(|word| if is_word(word) { word.to_owned() } else { String::new() }).collect()
}

/// Whether it has a word, and no sign that would make a product of that.
fn is_prose(tex: &str) -> bool {
    let words = bare_words(tex);
    let has_signs = tex.contains(['\\', '^', '_', '=', '+', '<', '>']);
    words.iter().any(|word| {
        !word.is_empty() && (!word.is_ascii() || word.len() > 3 || words.len() > 1 || word == "and" || word == "or")
    }) && !has_signs
        || is_sentence(tex)
}

/// Whether it has three words in a row, or two that are not Latin.
fn is_sentence(tex: &str) -> bool {
    let words = bare_words(tex);
    words.windows(3).any(|words| words.iter().all(|word| !word.is_empty()))
        || words.windows(2).any(|words| words.iter().all(|word| !word.is_ascii()))
}

pub fn full_rows(markdown: &str) -> HashSet<usize> {
    let cells = |line: &str| {
        let line = line.trim_start_matches([' ', '>']).trim_end();
        let line = line.strip_prefix('|').unwrap_or(line);
        let line = line.strip_suffix('|').unwrap_or(line);
        1 + unescaped(line, 0).filter(|&(offset, _)| line.as_bytes()[offset] == b'|').count()
    };
    let lines: Vec<&str> = markdown.lines().collect();
    let is_rule =
        |line: &str| line.contains('|') && line.contains('-') && line.chars().all(|sign| "|-: >".contains(sign));
    let (mut rows, mut columns) = (HashSet::new(), None);
    for (index, line) in lines.iter().enumerate() {
        columns = lines
            .get(index + 1)
            .filter(|next| is_rule(next))
            .map(|rule| cells(rule))
            .or(columns.filter(|_| !line.trim().is_empty()));
        rows.extend(columns.filter(|&columns| columns == cells(line)).map(|_| index));
    }
    rows
}
