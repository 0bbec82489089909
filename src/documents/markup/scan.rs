//! Finds the formulas before Markdown is read, so that their `*`, `|` and `+` are never taken for markup.

use std::cell::Cell;
use std::collections::HashSet;
use std::ops::Range;

use pulldown_cmark::{Event, Parser, Tag};

use super::containers::item_marker;
use super::tex::{self, Written};
use super::{Dialect, elements};
use crate::documents::address::{SVG, UNKNOWN_TYPE, data_url, media_type};

// Unicode keeps these for a program's own use.
/// Stands on both sides of what a `math` fence holds.
pub const MATH_FENCE: char = '\u{fdd7}';
/// A placeholder is an index between these. To emphasis, the dollar signs are what the formula's own would be.
const OPENING: &str = "$\u{fdd4}";
const CLOSING: &str = "\u{fdd4}$";
/// No Markdown and no TeX is read in these.
const OPAQUE_TAGS: [&str; 6] = ["pre", "code", "script", "style", "textarea", "math"];
const DEFINITIONS: [&str; 5] =
    ["\\newcommand", "\\renewcommand", "\\providecommand", "\\def\\", "\\DeclareMathOperator"];

#[derive(Default)]
pub struct Scanned {
    /// With a placeholder for each formula.
    pub text: String,
    /// Each with the index of its line in the source.
    pub formulas: Vec<(Written, usize)>,
    /// What looks like TeX and has stayed text, with the index of its line.
    pub strays: Vec<(usize, String)>,
    /// For each line of `text` but the first, the index of its line in the source.
    lines: Vec<usize>,
    /// Where the formulas and the code are in the source.
    pub spans: Vec<(Range<usize>, Span)>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Span {
    Formula,
    Code,
}

impl Scanned {
    pub fn source_line(&self, line: usize) -> usize {
        line.checked_sub(1).and_then(|line| self.lines.get(line).or(self.lines.last())).copied().unwrap_or(0)
    }
}

pub enum Piece<'a> {
    Text(&'a str),
    Formula(usize),
}

/// The text and its placeholders, of which there are `count`.
pub fn pieces(mut text: &str, count: usize) -> impl Iterator<Item = Piece<'_>> {
    std::iter::from_fn(move || {
        let placeholder = |(start, _): (usize, &str)| {
            let (index, after) = text[start + OPENING.len()..].split_once(CLOSING)?;
            Some((start, index.parse().ok().filter(|&index| index < count)?, after))
        };
        let (piece, rest) = match text.match_indices(OPENING).find_map(placeholder) {
            _ if text.is_empty() => return None,
            Some((0, index, after)) => (Piece::Formula(index), after),
            Some((start, ..)) => (Piece::Text(&text[..start]), &text[start..]),
            None => (Piece::Text(text), ""),
        };
        text = rest;
        Some(piece)
    })
}

pub fn scan(markdown: &str, dialect: Dialect) -> Scanned {
    let is_code = |(event, range): (Event, _)| matches!(event, Event::Start(Tag::CodeBlock(_))).then_some(range);
    let may_have_code = ["```", "~~~", "    ", "\t"].iter().any(|sign| markdown.contains(sign));
    let parser = may_have_code.then(|| Parser::new_ext(markdown, elements::options(dialect)).into_offset_iter());
    let code = parser.into_iter().flatten().filter_map(is_code).collect();
    let mut scanned = Scanner::new(markdown, dialect, true, true).run(code);
    if dialect == Dialect::Foreign {
        read_as_kramdown(markdown, &mut scanned);
    }
    scanned
}

pub fn scan_html(html: &str, has_tex: bool) -> Scanned {
    Scanner::new(html, Dialect::Notebook, false, has_tex).run(Vec::new())
}

/// For Jekyll, `$$` within a line is an inline formula. Such a text has few formulas between single dollars, or none.
fn read_as_kramdown(markdown: &str, scanned: &mut Scanned) {
    let ranges = scanned.spans.iter().filter(|(_, span)| *span == Span::Formula).map(|(range, _)| range);
    let is_within_line = |range: &Range<usize>| {
        let before = markdown[..range.start].rsplit('\n').next().unwrap_or_default();
        let after = markdown[range.end..].split('\n').next().unwrap_or_default();
        let source = &markdown[range.clone()];
        source.starts_with("$$")
            && !source.contains('\n')
            && before.chars().chain(after.chars()).any(char::is_alphabetic)
    };
    let within: Vec<bool> = ranges.map(is_within_line).collect();
    let inline = scanned.formulas.iter().filter(|(written, _)| !written.is_display).count();
    if within.iter().filter(|&&is_within| is_within).count() > 2 + inline {
        scanned.formulas.iter_mut().zip(within).for_each(|((written, _), is_within)| written.is_display &= !is_within);
    }
}

struct Scanner<'a> {
    source: &'a str,
    dialect: Dialect,
    is_markdown: bool,
    has_tex: bool,
    offset: usize,
    line: usize,
    line_start: usize,
    paragraph_end: Cell<usize>,
    /// The lines of tables in which every bar parts two cells, by index.
    full_rows: HashSet<usize>,
    /// The closers that are nowhere in the rest of the source.
    absent: HashSet<String>,
    scanned: Scanned,
}

/// A formula that starts where the scanner is.
struct Found {
    length: usize,
    /// Where its TeX is, from its start.
    tex: Range<usize>,
    is_display: bool,
}

impl<'a> Scanner<'a> {
    fn new(source: &'a str, dialect: Dialect, is_markdown: bool, has_tex: bool) -> Self {
        let (full_rows, absent, scanned) = (full_rows(source), HashSet::new(), Scanned::default());
        Self {
            source,
            dialect,
            is_markdown,
            has_tex,
            offset: 0,
            line: 0,
            line_start: 0,
            paragraph_end: Cell::new(0),
            full_rows,
            absent,
            scanned,
        }
    }

    fn run(mut self, code: Vec<Range<usize>>) -> Scanned {
        let mut code = code.into_iter().peekable();
        while self.offset < self.source.len() {
            while code.next_if(|range| range.end <= self.offset).is_some() {}
            let limit = code.peek().map_or(self.source.len(), |range| range.start);
            if limit <= self.offset {
                self.copy_code(code.peek().map_or(0, |range| range.end - self.offset));
                continue;
            }
            match self.source[self.offset..limit].find(['$', '\\', '`', '<', ']', '{', MATH_FENCE]) {
                Some(0) => self.at_sign(),
                Some(length) => self.copy(length),
                None => self.copy(limit - self.offset),
            }
        }
        self.scanned
    }

    fn rest(&self) -> &'a str {
        &self.source[self.offset..]
    }

    /// The text that a formula or a code span may reach over.
    fn ahead(&self) -> &'a str {
        let rest = self.rest();
        &rest[..rest.floor_char_boundary(10 * tex::MAX_BYTES)]
    }

    /// The same, up to the end of the paragraph.
    fn near(&self) -> &'a str {
        if self.paragraph_end.get() <= self.offset {
            self.paragraph_end.set(self.offset + paragraph(self.rest()).len());
        }
        let ahead = self.ahead();
        &ahead[..ahead.len().min(self.paragraph_end.get() - self.offset)]
    }

    fn before(&self) -> &'a str {
        &self.source[self.line_start..self.offset]
    }

    fn is_at_line_start(&self) -> bool {
        let before = self.before().trim_start_matches([' ', '\t', '>']);
        before.len() == item_marker(before)
    }

    fn skip(&mut self, length: usize) {
        for (at, _) in self.rest()[..length].match_indices('\n') {
            (self.line, self.line_start) = (self.line + 1, self.offset + at + 1);
        }
        self.offset += length;
    }

    fn copy(&mut self, length: usize) {
        let (text, line) = (&self.rest()[..length], self.line);
        self.scanned.text += text;
        self.skip(length);
        self.scanned.lines.extend(line + 1..=self.line);
    }

    fn copy_code(&mut self, length: usize) {
        self.scanned.spans.push((self.offset..self.offset + length, Span::Code));
        self.copy(length);
    }

    fn at_sign(&mut self) {
        let rest = self.rest();
        if let Some(found) = self.has_tex.then(|| self.formula()).flatten() {
            return self.take(found);
        }
        let run = |sign: char| rest.len() - rest.trim_start_matches(sign).len();
        match rest.as_bytes()[0] {
            b'`' if self.is_markdown => match code_span(self.near(), run('`')) {
                Some(length) => self.copy_code(length),
                None => self.copy(run('`')),
            },
            b'<' => self.at_tag(),
            // To CommonMark `![x](my picture.svg)` is text, but every author means a picture.
            b']' if let Some(path) = spaced_path(rest).filter(|_| self.is_markdown) => {
                self.scanned.text += &format!("](<{path}>)");
                self.skip(path.len() + "]()".len())
            }
            // The address of a link.
            b']' if self.is_markdown && rest.starts_with("](") => {
                let end = rest
                    .find([')', ' ', '\n'])
                    .filter(|&end| rest[..end].contains(['/', '\\']) || !rest[..end].contains('$'));
                self.copy(end.unwrap_or(1))
            }
            b'$' => {
                let is_digit = |letter: char| letter.is_ascii_digit();
                let is_price = rest[1..].starts_with(is_digit) || self.before().trim_end().ends_with(is_digit);
                self.note_stray(run('$') > 1 || !is_price);
                self.copy(run('$'))
            }
            b'\\' => {
                let name = &rest
                    [1..rest[1..].find(|letter: char| !letter.is_ascii_alphabetic()).map_or(rest.len(), |end| end + 1)];
                self.note_stray(!matches!(name, "" | "ref" | "eqref") && rest[1 + name.len()..].starts_with('{'));
                self.copy(if rest[1..].starts_with(|next: char| next.is_ascii_punctuation()) { 2 } else { 1 })
            }
            _ => self.copy(rest.ceil_char_boundary(1)),
        }
    }

    fn note_stray(&mut self, is_stray: bool) {
        if is_stray && self.scanned.strays.last().is_none_or(|(line, _)| *line != self.line) {
            let excerpt = self.rest().chars().take_while(|&letter| letter != '\n').take(25).collect();
            self.scanned.strays.push((self.line, excerpt));
        }
    }

    /// How far the rest goes, up to the end of `closer`.
    fn through(&mut self, closer: &str) -> Option<usize> {
        let end = (!self.absent.contains(closer)).then(|| self.rest().find(closer))?;
        self.absent.extend(end.is_none().then(|| closer.to_owned()));
        Some(end? + closer.len())
    }

    fn at_tag(&mut self) {
        let rest = self.ahead();
        let name =
            &rest[1..rest[1..].find(|letter: char| !letter.is_ascii_alphanumeric()).map_or(rest.len(), |end| end + 1)];
        // As a picture it is safe, and blank lines in it do not matter.
        if let Some(length) = (name == "svg").then(|| self.through("</svg>")).flatten() {
            let svg = &self.rest()[..length];
            let space = if svg.contains("xmlns=") { "<svg" } else { "<svg xmlns=\"http://www.w3.org/2000/svg\"" };
            self.scanned.text += &format!("<img src=\"{}\">", data_url(SVG, svg.replacen("<svg", space, 1).as_bytes()));
            return self.skip(length);
        }
        let closer = if rest.starts_with("<!--") {
            Some("-->".to_owned())
        } else {
            OPAQUE_TAGS.contains(&name).then(|| format!("</{name}>"))
        };
        match closer.and_then(|closer| self.through(&closer)) {
            Some(length) => self.copy_code(length),
            None if rest[1 + name.len()..].starts_with("://") => self.copy(rest.find(['>', ' ', '\n']).unwrap_or(1)),
            None => self.copy(1),
        }
    }

    fn take(&mut self, Found { length, tex, is_display }: Found) {
        let depth = self
            .before()
            .chars()
            .take_while(|sign| matches!(sign, ' ' | '\t' | '>'))
            .filter(|&sign| sign == '>')
            .count();
        let unquoted = |text: &str| {
            let mut lines = text.split('\n');
            let first = lines.next().unwrap_or_default().to_owned();
            lines.fold(first, |text, line| {
                text + "\n" + (0..depth).fold(line, |line, _| line.trim_start().strip_prefix('>').unwrap_or(line))
            })
        };
        // In raw HTML an author has had to write these so.
        let tex = unquoted(&self.rest()[tex]).replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&");
        let source = unquoted(&self.rest()[..length]).replace(MATH_FENCE, "$$");
        self.scanned.text += &format!("{OPENING}{}{CLOSING}", self.scanned.formulas.len());
        self.scanned.formulas.push((Written { tex, source, is_display }, self.line));
        self.scanned.spans.push((self.offset..self.offset + length, Span::Formula));
        self.skip(length);
    }

    fn formula(&self) -> Option<Found> {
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

/// The name of a file, with spaces in it, that stands between `](` and `)` at the start of the text.
fn spaced_path(text: &str) -> Option<&str> {
    let inside = text.strip_prefix("](")?;
    let path = &inside[..inside.find([')', '(', '\n', '"', '<']).filter(|&end| inside[end..].starts_with(')'))?];
    (path.trim().contains(' ') && media_type(path) != UNKNOWN_TYPE).then_some(path)
}

/// The text up to its first blank line.
fn paragraph(text: &str) -> &str {
    let is_blank = |&(at, _): &(usize, &str)| text[at + 1..].trim_start_matches([' ', '\t', '>']).starts_with('\n');
    &text[..text.match_indices('\n').find(is_blank).map_or(text.len(), |(at, _)| at)]
}

/// The length of the code span that starts with so many backticks.
fn code_span(text: &str, ticks: usize) -> Option<usize> {
    let mut offset = ticks;
    loop {
        let start = offset + text.get(offset..)?.find('`')?;
        offset = text.len() - text[start..].trim_start_matches('`').len();
        if offset - start == ticks {
            return Some(offset);
        }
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

fn full_rows(markdown: &str) -> HashSet<usize> {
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
