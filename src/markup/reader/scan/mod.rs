//! Finds the formulas before Markdown is read, so that their `*`, `|` and `+` are never taken for markup.

mod delimiters;

use std::cell::Cell;
use std::collections::HashSet;
use std::ops::Range;

use pulldown_cmark::{Event, Parser, Tag};

use self::delimiters::full_rows;
use super::Dialect;
use super::syntax::{item_marker, options};
use super::tex::{self, Written};
use crate::markup::address::{SVG, UNKNOWN_TYPE, data_url, media_type};

// Unicode keeps these for a program's own use.
/// Stands on both sides of what a `math` fence holds.
pub const MATH_FENCE: char = '\u{fdd7}';
/// A placeholder is an index between these. To emphasis, the dollar signs are what the formula's own would be.
const OPENING: &str = "$\u{fdd4}";
const CLOSING: &str = "\u{fdd4}$";
/// No Markdown and no TeX is read in these.
const OPAQUE_TAGS: [&str; 6] = ["pre", "code", "script", "style", "textarea", "math"];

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
    let parser = may_have_code.then(|| Parser::new_ext(markdown, options(dialect)).into_offset_iter());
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
