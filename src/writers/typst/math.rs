//! Formulas as Typst code. The functions that are not Typst's own are in `formulas.typ`.

use super::code::{anchor, colour, joined, listed, literal};
use crate::markup::tree::Side;
use crate::markup::tree::breaks::{LONG, pieces, width};
use crate::markup::tree::math::{
    Array, Atom, Column, Enclosure, Face, Family, Formula, Mark, Node, ROUNDHAND, Rule, Style, Tag,
};
use crate::writers::ems;

/// An array of more lines, with no rules and no brackets, goes on over pages as `align` does.
const TALLEST_ARRAY: usize = 25;

pub fn inline(row: &[Atom]) -> String {
    let code = atoms(row, Style::Text);
    let is_tall = ["frac(", "unbarred(", "arrayed("].iter().any(|call| code.contains(call));
    measurable(format!("{}({code})", if is_tall { "in-line" } else { "math.equation" }))
}

/// A long formula in a line of text.
pub fn running(row: &[Atom]) -> String {
    let piece = |mut piece: Vec<Atom>| {
        let gap = std::mem::take(&mut piece[0].gap);
        format!("({}, {}, {})", ems(gap), atoms(&piece, Style::Text), width(&piece) > LONG / 2)
    };
    measurable(format!("running{}", listed(pieces(row).into_iter().map(piece))))
}

pub fn display(formula: &Formula, row: &[Atom]) -> String {
    let line = |cells: &[Vec<Atom>], style, gap, own: &Option<Tag>| {
        let set = |row: &[Atom]| in_style(style, atoms(row, style));
        let broken = |cell: &Vec<Atom>| listed(pieces(cell).iter().map(|piece| set(piece)));
        let is_long = cells.iter().map(|cell| width(cell)).sum::<usize>() > LONG / 2;
        let pieces = if is_long { format!("() => {}", listed(cells.iter().map(broken))) } else { "none".to_owned() };
        format!(
            "(cells: {}, pieces: {pieces}, gap: {}, tag: {})",
            listed(cells.iter().map(|cell| set(cell))),
            ems(gap),
            tag(own)
        )
    };
    let column = |column: &Column| format!("({}, {}, {})", column.side.name(), ems(column.before), ems(column.after));
    let is_plain = |array: &Array| {
        let rules = array
            .columns
            .iter()
            .map(|column| &column.rules_left)
            .chain(array.lines.iter().map(|line| &line.rules_above));
        rules.chain([&array.rules_right, &array.rules_below]).all(Vec::is_empty)
    };
    let (columns, lines) = match row {
        [Atom { node: Node::Array(array), look, .. }]
            if (array.is_lines || (array.lines.len() > TALLEST_ARRAY && is_plain(array)))
                && *look == Default::default()
                || formula.lines().is_some_and(|array| array.lines.iter().any(|line| line.tag.is_some())) =>
        {
            let lines = array.lines.iter().map(|own| line(&own.cells, array.style, own.gap, &own.tag));
            (listed(array.columns.iter().map(column)), listed(lines))
        }
        _ => ("((center, 0em, 0em),)".to_owned(), listed([line(&[row.to_vec()], Style::Display, 0.0, &None)])),
    };
    measurable(format!("displayed({columns}, {lines}, {})", tag(&formula.tag)))
}

/// Some parts measure themselves as they are made, which Typst allows only in a context.
fn measurable(code: String) -> String {
    if code.contains("arrayed(") || code.contains("lapped(") { format!("(context {code})") } else { code }
}

/// The number of a formula that is shown as source.
pub fn lone_tag(formula: &Formula) -> String {
    formula
        .tag
        .as_ref()
        .map_or_else(|| "[]".to_owned(), |_| measurable(format!("align(right, math.equation({}))", tag(&formula.tag))))
}

fn tag(tag: &Option<Tag>) -> String {
    let set = |tag: &Tag| {
        joined([anchor(tag.ids.first().map(String::as_str)), in_style(Style::Text, atoms(&tag.words, Style::Text))])
    };
    tag.as_ref().map_or_else(|| "none".to_owned(), set)
}

fn in_style(style: Style, code: String) -> String {
    let name = match style {
        Style::Display => "display",
        Style::Text => "inline",
        Style::Script => "script",
        Style::ScriptScript => "sscript",
    };
    format!("math.{name}({code}, cramped: false)")
}

/// A space between any two atoms, even of no width, keeps Typst from adding its own.
fn atoms(row: &[Atom], style: Style) -> String {
    let run = |(place, run): (usize, &[Atom])| {
        let (look, style) = (&run[0].look, run[0].look.style.unwrap_or(style));
        let mut code = joined(run.iter().enumerate().flat_map(|(index, atom)| {
            let is_plain = |atom: &Atom| matches!(atom.node, Node::Variable(_) | Node::Number(_));
            let needs_space =
                atom.gap > 0.0 || (place + index > 0 && !(index > 0 && is_plain(atom) && is_plain(&run[index - 1])));
            needs_space.then(|| format!("h({})", ems(atom.gap))).into_iter().chain([node(&atom.node, style)])
        }));
        code = look.style.map_or_else(|| code.clone(), |style| in_style(style, code.clone()));
        code = look.scale.map_or_else(|| code.clone(), |scale| format!("text(size: {}, {code})", ems(scale)));
        look.colour.as_ref().map_or_else(|| code.clone(), |own| format!("text(fill: {}, {code})", colour(own)))
    };
    let mut runs: Vec<String> = row.chunk_by(|one, other| one.look == other.look).enumerate().map(run).collect();
    if runs.len() == 1 { runs.remove(0) } else { joined(runs) }
}

fn symbol(sign: char) -> String {
    format!("symbol({})", literal(&sign.to_string()))
}

fn node(node: &Node, style: Style) -> String {
    let script = if style < Style::Script { Style::Script } else { Style::ScriptScript };
    let row = |row: &[Atom]| atoms(row, style);
    // What is put in a box has to be told its style again.
    let boxed = |body: &[Atom]| in_style(style, atoms(body, style));
    let fence =
        |class: &str, sign: &Option<char>| sign.map(|sign| format!("math.class(\"{class}\", {})", symbol(sign)));
    match node {
        Node::Variable(sign) | Node::Large(sign) => symbol(*sign),
        Node::Name(letter) if let Some(letter) = letter.strip_suffix(ROUNDHAND) => {
            format!("text(features: (\"ss01\",), {})", literal(letter))
        }
        Node::Name(text) | Node::Sign(text) => match text.parse::<char>() {
            Ok(sign) if sign.is_alphabetic() || sign == '∂' => format!("math.upright({})", symbol(sign)),
            Ok(sign) => symbol(sign),
            Err(_) => literal(text),
        },
        Node::Number(digits) => literal(digits),
        Node::Text(words, face) => text(words, *face),
        Node::Space(width) => format!("h({})", ems(*width)),
        Node::Group(body) => row(body),
        Node::Scripts { base, below, above, are_limits } => {
            let (base, names) = (row(std::slice::from_ref(base)), if *are_limits { ["b", "t"] } else { ["br", "tr"] });
            let scripts = names
                .into_iter()
                .zip([below, above])
                .filter_map(|(name, own)| Some(format!("{name}: {}", atoms(own.as_ref()?, script))));
            format!(
                "math.attach{}",
                listed([if *are_limits { format!("math.limits({base})") } else { base }].into_iter().chain(scripts))
            )
        }
        Node::Fraction { over, under, has_bar } => {
            let inner = if style == Style::Display { Style::Text } else { script };
            format!(
                "{}({}, {})",
                if *has_bar { "math.frac" } else { "unbarred" },
                atoms(over, inner),
                atoms(under, inner)
            )
        }
        Node::Root { body, index } => {
            format!(
                "math.root({}, {})",
                index.as_ref().map_or_else(|| "none".to_owned(), |index| atoms(index, Style::ScriptScript)),
                row(body)
            )
        }
        Node::Fenced { open, body, close } => {
            let has_array = matches!(body[..], [Atom { node: Node::Array(_), .. }]);
            let inside = format!("h({0});{1};h({0})", if has_array { "0.15em" } else { "0em" }, row(body));
            format!(
                "math.lr({})",
                joined(fence("opening", open).into_iter().chain([inside]).chain(fence("closing", close)))
            )
        }
        Node::Middle(sign) => format!("math.mid({})", symbol(*sign)),
        Node::Sized(sign, height) => {
            format!("math.lr(math.class(\"fence\", {}), size: {})", symbol(*sign), ems(*height))
        }
        Node::Arrow(sign) => format!("math.stretch({}, size: 100% + 0.8em)", symbol(*sign)),
        Node::Marked(base, mark) => marked(row(base), *mark),
        Node::Enclosed(body, enclosure) => match enclosure {
            Enclosure::Frame { has_border, border, fill } => {
                let paint =
                    |own: &Option<_>, otherwise: &str| own.as_ref().map_or_else(|| otherwise.to_owned(), colour);
                format!(
                    "framed({}, {}, {})",
                    boxed(body),
                    if *has_border { paint(border, "auto") } else { "none".to_owned() },
                    paint(fill, "none")
                )
            }
            Enclosure::Circle => format!("circled({})", boxed(body)),
            Enclosure::Corner => format!("cornered({})", boxed(body)),
            Enclosure::Overline => format!("math.overline({})", row(body)),
            Enclosure::Underline => format!("math.underline({})", row(body)),
            Enclosure::StruckUp => format!("math.cancel({})", row(body)),
            Enclosure::StruckDown => format!("math.cancel({}, inverted: true)", row(body)),
            Enclosure::Crossed => format!("math.cancel({}, cross: true)", row(body)),
            Enclosure::StruckThrough => format!("math.cancel({}, angle: 90deg, length: 100%)", row(body)),
        },
        Node::Phantom(body) => format!("hide({})", row(body)),
        Node::Smashed(body) => format!("smashed({})", boxed(body)),
        Node::Lapped(body, side) => {
            let share = match side {
                Side::Left => 1.0,
                Side::Centre => 0.5,
                Side::Right => 0.0,
            };
            format!("lapped({}, {share})", boxed(body))
        }
        Node::Raised(body, lift) => format!("raised({}, {})", boxed(body), ems(*lift)),
        Node::Rule { width, height, lift } => format!("ruled({}, {}, {})", ems(*width), ems(*height), ems(*lift)),
        Node::Array(array) => cells(array),
        Node::Reference(reference) => text(&reference.words, Face::default()),
    }
}

fn text(words: &str, Face { family, is_bold, is_italic }: Face) -> String {
    let family = match family {
        Family::Serif => 0,
        Family::Sans => 1,
        Family::Mono => 2,
    };
    format!("worded({}, {family}, {is_bold}, {is_italic})", literal(words))
}

fn marked(base: String, mark: Mark) -> String {
    let function = match (mark.accent, mark.sign) {
        (Some(accent), _) => return format!("math.accent({base}, {})", literal(&accent.to_string())),
        (None, '⏞') => "overbrace",
        (None, '⏟') => "underbrace",
        (None, '⎴') => "overbracket",
        (None, '⎵') => "underbracket",
        (None, '⏜') => "overparen",
        (None, '⏝') => "underparen",
        (None, sign) => {
            return format!(
                "math.attach(math.limits({base}), {}: {})",
                if mark.is_under { "b" } else { "t" },
                symbol(sign)
            );
        }
    };
    format!("math.{function}({base})")
}

fn cells(array: &Array) -> String {
    let rules = |rules: &Vec<Rule>| listed(rules.iter().map(|&rule| (rule == Rule::Dashed).to_string()));
    let column = |column: &Column| format!("({}, {}, {})", column.side.name(), ems(column.before), ems(column.after));
    let lines = array
        .lines
        .iter()
        .map(|line| listed(line.cells.iter().map(|cell| in_style(array.style, atoms(cell, array.style)))));
    format!(
        "arrayed({}, {}, {}, {}, {}, {}, {})",
        listed(array.columns.iter().map(column)),
        listed(lines),
        ems(if array.style < Style::Script { 0.95 } else { 0.7 }),
        ems(array.leading),
        listed(array.lines.iter().map(|line| ems(line.gap))),
        listed(array.columns.iter().map(|column| &column.rules_left).chain([&array.rules_right]).map(rules)),
        listed(array.lines.iter().map(|line| &line.rules_above).chain([&array.rules_below]).map(rules)),
    )
}
