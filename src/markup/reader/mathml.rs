//! MathML that an author or a notebook's output has written, as a row of atoms.

use super::elements::{Element, Inline, Node, Role, text_of};
use super::tex::{class_of, space_out};
use crate::language::NO_BREAK_SPACE;
use crate::markup::tree::Side;
use crate::markup::tree::math::{Array, Atom, Class, Column, Enclosure, Line, Node as Math, Row, Style};

/// `None` if it has an element that the tree lacks.
pub fn row(nodes: &[Node]) -> Option<Row> {
    let atoms = elements(nodes).map(|(name, element)| atoms(name, element)).collect::<Option<Vec<_>>>()?;
    let has_bare_text = nodes.iter().any(|node| matches!(node, Node::Text(..)) && !node.is_blank());
    (!has_bare_text).then(|| space_out(atoms.concat(), Style::Text))
}

fn elements(nodes: &[Node]) -> impl Iterator<Item = (&str, &Element)> {
    nodes.iter().filter_map(|node| match node {
        Node::Element(element @ Element { role: Role::Inline(Inline::Math(name)), .. }) => {
            Some((name.as_str(), element))
        }
        _ => None,
    })
}

fn atoms(name: &str, element: &Element) -> Option<Row> {
    let (inside, attribute) = (&element.children, |key| element.attributes.get(key));
    let text = text_of(inside).trim().replace(['\u{2061}', '\u{2062}', '\u{2063}', '\u{2064}'], "");
    let part = |index: usize| elements(inside).nth(index).and_then(|(name, part)| atoms(name, part));
    let scripts = |below: Option<usize>, above: Option<usize>, are_limits| {
        let script = |index: Option<usize>| index.map_or(Some(None), |index| part(index).map(Some));
        let mut base = part(0)?;
        let base = if base.len() == 1 { base.remove(0) } else { Atom::new(Class::Ordinary, Math::Group(base)) };
        Some(vec![Atom::new(
            base.class,
            Math::Scripts { base: Box::new(base), below: script(below)?, above: script(above)?, are_limits },
        )])
    };
    let node = match name {
        _ if attribute("mathvariant").is_some_and(|variant| !matches!(variant, "normal" | "italic")) => return None,
        "mi" | "mn" | "mo" | "mtext" if text.is_empty() => return Some(Row::new()),
        "mi" => text
            .parse()
            .ok()
            .filter(|_| attribute("mathvariant") != Some("normal"))
            .map_or(Math::Name(text), Math::Variable),
        "mn" => Math::Number(text),
        "mo" => {
            let (sign, class) = (text.replace('-', "−"), text.parse().map_or(Class::Relation, class_of));
            let large = text.parse().ok().filter(|_| class == Class::Operator);
            return Some(vec![Atom::new(class, large.map_or(Math::Sign(sign), Math::Large))]);
        }
        "mtext" | "ms" => return Some(vec![Atom::text(&text.replace(' ', &NO_BREAK_SPACE.to_string()))]),
        "mspace" => return Some(vec![Atom::new(Class::Space, Math::Space(0.25))]),
        "mrow" | "mstyle" | "mpadded" | "mtd" => Math::Group(row(inside)?),
        "semantics" => return part(0),
        "mphantom" => Math::Phantom(row(inside)?),
        "msub" | "munder" => return scripts(Some(1), None, name == "munder"),
        "msup" | "mover" => return scripts(None, Some(1), name == "mover"),
        "msubsup" | "munderover" => return scripts(Some(1), Some(2), name == "munderover"),
        "mfrac" => {
            let has_bar = !matches!(attribute("linethickness"), Some("0" | "0px" | "0em" | "0pt"));
            Math::Fraction { over: part(0)?, under: part(1)?, has_bar }
        }
        "msqrt" => Math::Root { body: row(inside)?, index: None },
        "mroot" => Math::Root { body: part(0)?, index: Some(part(1)?) },
        "mfenced" if elements(inside).count() == 1 => {
            let fence = |key, usual| attribute(key).map_or(Some(usual), |sign: &str| sign.chars().next());
            Math::Fenced { open: fence("open", '('), body: row(inside)?, close: fence("close", ')') }
        }
        "menclose" => Math::Enclosed(row(inside)?, enclosure(attribute("notation")?)?),
        "mtable" => Math::Array(array(inside)?),
        _ => return None,
    };
    Some(vec![Atom::new(Class::Ordinary, node)])
}

fn enclosure(notation: &str) -> Option<Enclosure> {
    Some(match notation {
        "updiagonalstrike" => Enclosure::StruckUp,
        "downdiagonalstrike" => Enclosure::StruckDown,
        "horizontalstrike" => Enclosure::StruckThrough,
        "top" => Enclosure::Overline,
        "bottom" => Enclosure::Underline,
        "box" => Enclosure::Frame { has_border: true, border: None, fill: None },
        _ => return None,
    })
}

fn array(rows: &[Node]) -> Option<Array> {
    let line = |(_, line): (&str, &Element)| {
        let cells = elements(&line.children).map(|(_, cell)| row(&cell.children)).collect::<Option<_>>()?;
        Some(Line { cells, ..Line::default() })
    };
    let mut lines: Vec<Line> = elements(rows).map(line).collect::<Option<_>>()?;
    let count = lines.iter().map(|line| line.cells.len()).max()?;
    lines.iter_mut().for_each(|line| line.cells.resize(count, Row::new()));
    let columns = vec![Column { side: Side::Centre, before: 0.4, after: 0.4, rules_left: Vec::new() }; count];
    Some(Array {
        columns,
        lines,
        rules_right: Vec::new(),
        rules_below: Vec::new(),
        style: Style::Text,
        leading: 0.25,
        is_lines: false,
    })
}
