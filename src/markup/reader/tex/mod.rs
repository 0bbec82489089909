//! TeX into the tree. katex-rs expands and parses it; each kind of node that it gives is converted, or refused.

mod arrays;
mod atoms;
mod compounds;
mod environments;
mod fault;
mod habits;
mod lines;
mod macros;
mod signs;
mod spacing;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::LazyLock;

use katex::macros::builtins::BUILTIN_MACROS;
use katex::parser::parse_node::AnyParseNode;
use katex::types::ParseErrorKind;
use katex::{KatexContext, ParseError, Settings, TrustSetting};

use crate::language::NO_BREAK_SPACE;
use crate::markup::tree::Spot;
use crate::markup::tree::math::{Atom, Formula, Node, Row, Style, Tag};
use crate::{Error, Result};
use atoms::Converter;
pub use environments::is_environment;
pub use signs::class_of;
pub use spacing::space_out;

pub const MAX_BYTES: usize = 10_000;
const MAX_DEPTH: usize = 40;
const MAX_EXPANSIONS: usize = 10_000;

/// KaTeX as it comes, for our additions to call.
static PLAIN: LazyLock<KatexContext> = LazyLock::new(KatexContext::default);
static EXTENDED: LazyLock<KatexContext> = LazyLock::new(|| {
    let mut context = KatexContext::default();
    macros::define_functions(&mut context);
    environments::define(&mut context);
    context
});

/// How an `align` or a `gather` is numbered when it has at most one label and says nothing else of its numbers.
#[derive(Clone, Copy, PartialEq)]
pub enum Numbering {
    EachLine,
    /// As format 1 of the article project has it.
    Whole,
}

/// Reads the formulas of one document in order, and keeps the macros that they define.
pub struct Reader {
    settings: Settings,
    work: macros::Work,
    numbering: Numbering,
    has_own_macros: bool,
}

/// A formula as it stands in the source.
#[derive(Clone, Debug)]
pub struct Written {
    pub tex: String,
    /// With the delimiters.
    pub source: String,
    pub is_display: bool,
}

impl Reader {
    pub fn new(numbering: Numbering) -> Self {
        let work = macros::Work::default();
        let settings = Settings::builder()
            // Authors put `align` between single dollars too.
            .display_mode(true)
            .global_group(true)
            // Otherwise `\href` is printed as its own name. No address of it reaches the tree.
            .trust(TrustSetting::Bool(true))
            .max_expand(MAX_EXPANSIONS)
            .macros(macros::built_in(&work))
            .build();
        Self { settings, work, numbering, has_own_macros: false }
    }

    /// A formula that cannot be set keeps its source and its labels, and comes with the reason.
    pub fn read(&mut self, written: &Written, spot: Spot) -> (Formula, Option<Error>) {
        let is_display = written.is_display || ["\\tag", "\\label"].iter().any(|name| written.tex.contains(name));
        match self.convert(&written.tex, is_display) {
            Ok((row, tag)) => (Formula { body: Ok(row), is_display, tag, spot }, None),
            Err(error) => {
                let label = |rest: &str| Some(rest.split_once('}')?.0.to_owned());
                let ids: Vec<String> = written.tex.split("\\label{").skip(1).filter_map(label).collect();
                let tag = (!ids.is_empty()).then(|| Tag { ids, words: Row::new() });
                (Formula { body: Err(written.source.clone()), is_display, tag, spot }, Some(error))
            }
        }
    }

    fn convert(&mut self, tex: &str, is_display: bool) -> Result<(Row, Option<Tag>)> {
        check(tex)?;
        self.has_own_macros |= ["def", "command", "\\let", "\\Declare"].iter().any(|name| tex.contains(name));
        // The parser recurses for each command that takes the next one as its argument.
        let commands =
            tex.matches(['\\', '{', '^', '_']).count() + if self.has_own_macros { MAX_EXPANSIONS } else { 8 };
        let stack = commands * 64_000;
        let converted = stacker::maybe_grow(stack, stack, || {
            let plain = prepared(habits::without_markdown_escapes(tex).as_deref().unwrap_or(tex));
            let nodes = self.parse_leniently(&plain).map_err(|error| fault::of(&error, tex))?;
            Converter::whole(&nodes, if is_display { Style::Display } else { Style::Text }, tex)
        });
        let (mut row, mut tag) = converted?;
        let says_no_more = tex.matches("\\label").count() <= 1
            && !["\\tag", "\\notag", "\\nonumber", "{eqnarray", "{alignat", "{flalign"]
                .iter()
                .any(|word| tex.contains(word));
        if let [Atom { node: Node::Array(array), .. }] = row.as_mut_slice()
            && (!is_display || tex.contains("{multline") || (self.numbering == Numbering::Whole && says_no_more))
        {
            for own in array.lines.iter_mut().filter_map(|line| line.tag.take()) {
                let whole = tag.get_or_insert_default();
                whole.ids.extend(own.ids);
                whole.words.extend(own.words);
            }
        }
        Ok((row, tag.filter(|_| is_display)))
    }

    /// A bare `&` is taken as MathJax and MyST take it: for an `aligned`.
    fn parse_leniently(&self, tex: &str) -> Result<Vec<AnyParseNode>, ParseError> {
        self.parse(tex).or_else(|error| match &*error.kind {
            ParseErrorKind::ExpectedToken { expected, found } if expected == "EOF" && found == "&" => {
                self.parse(&format!("\\begin{{aligned}}{tex}\n\\end{{aligned}}"))
            }
            _ => match habits::with_text_escaped(tex) {
                escaped if escaped != tex => self.parse_leniently(&escaped),
                _ => Err(error),
            },
        })
    }

    fn parse(&self, tex: &str) -> Result<Vec<AnyParseNode>, ParseError> {
        self.work.restart();
        // A formula that has failed leaves its colour behind.
        self.settings.macros.borrow_mut().remove("\\current@color");
        catch_unwind(AssertUnwindSafe(|| katex::parse(&EXTENDED, tex, &self.settings)))
            .unwrap_or_else(|_| Err(ParseError::new(ParseErrorKind::NullArgument)))
    }
}

fn is_command(name: &str) -> bool {
    let name = format!("\\{name}");
    PLAIN.functions.contains_key(&name) || PLAIN.symbols.get_math(&name).is_some() || BUILTIN_MACROS.contains_key(&name)
}

/// Whether the error is one of esep's limits, and no fault of the TeX.
pub fn is_limit(error: &Error) -> bool {
    matches!(error.id(), Some("error-nesting" | "error-formula-length"))
}

fn check(tex: &str) -> Result<()> {
    let step = |depth: &mut usize, letter| {
        *depth = (*depth + usize::from(letter == '{')).saturating_sub(usize::from(letter == '}'));
        Some(*depth)
    };
    if tex.chars().scan(0, step).any(|depth| depth > MAX_DEPTH) {
        return Err(Error::too_deep(MAX_DEPTH));
    }
    if tex.len() > MAX_BYTES {
        return Err(Error::input("error-formula-length", &[("most", &MAX_BYTES)]));
    }
    // To TeX, the rest of `50% = 0.5` is a comment. No author means that.
    let is_percentage = |(before, after): (&str, &str)| {
        before.ends_with(|last: char| last.is_ascii_digit()) && (!after.trim().is_empty() || !tex.trim().contains('\n'))
    };
    match tex.lines().filter_map(|line| line.split_once('%')).any(is_percentage) {
        true => Err(fault::worded("error-tex-percent", tex, "")),
        false => Ok(()),
    }
}

fn prepared(tex: &str) -> String {
    let mut prepared = String::new();
    for (offset, letter) in tex.char_indices() {
        let is_digit = |letter: char| letter.is_ascii_digit();
        // The `num` filter parts digit groups with no-break spaces, which TeX would ignore.
        let parts_digits = || tex[..offset].ends_with(is_digit) && tex[offset..].chars().nth(1).is_some_and(is_digit);
        match letter {
            NO_BREAK_SPACE if parts_digits() => prepared += "\\,",
            NO_BREAK_SPACE => prepared.push(' '),
            '\u{200b}' | '\u{feff}' => {}
            _ => prepared.push(letter),
        }
    }
    environments::without_positions(prepared)
}
