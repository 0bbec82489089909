//! TeX's spaces between atoms, and the joining of digits into numbers and of letters into words.

use unicode_normalization::UnicodeNormalization;

use crate::markup::tree::math::{Atom, Class, Enclosure, Node, Row, Style};

/// What `\not` comes as.
pub const NEGATION: &str = "\u{338}";

pub fn space_out(atoms: Row, style: Style) -> Row {
    let mut row = joined(atoms);
    let seen: Vec<usize> = (0..row.len()).filter(|&index| row[index].class != Class::Space).collect();
    let mut before = None;
    for (place, &index) in seen.iter().enumerate() {
        use Class::{Binary, Closing, Opening, Operator, Punctuation, Relation};
        let after = seen.get(place + 1).map(|&next| row[next].class);
        let atom = &mut row[index];
        // A sign with nothing to join, as in −1, is an ordinary one.
        if atom.class == Binary
            && (matches!(before, None | Some(Binary | Operator | Relation | Opening | Punctuation))
                || matches!(after, None | Some(Relation | Closing | Punctuation)))
        {
            atom.class = Class::Ordinary;
        }
        atom.gap = before.map_or(0.0, |before| gap(before, atom.class, atom.look.style.unwrap_or(style)));
        before = Some(atom.class);
    }
    row
}

/// The table in chapter 18 of The TeXbook.
fn gap(left: Class, right: Class, style: Style) -> f64 {
    use Class::{Binary, Closing, Inner, Opening, Operator, Ordinary, Punctuation, Relation};
    let eighteenths = match (left, right) {
        (Operator, Ordinary | Operator) | (Ordinary | Closing | Inner, Operator) => 3,
        _ if style >= Style::Script => 0,
        (Opening, _) | (Relation, Relation | Closing | Punctuation) => 0,
        (Punctuation, _) => 3,
        (Relation, _) | (_, Relation) => 5,
        (Binary, _) | (_, Binary) => 4,
        (Inner, Closing) => 0,
        (Inner, _) | (_, Inner) => 3,
        _ => 0,
    };
    f64::from(eighteenths) / 18.0
}

fn joined(atoms: Row) -> Row {
    let mut row = Row::new();
    for mut atom in atoms {
        if row
            .pop_if(|last| atom.class != Class::Space && matches!(&last.node, Node::Sign(sign) if sign == NEGATION))
            .is_some()
        {
            atom = negated(atom);
        }
        let look = atom.look.clone();
        // The last digit of 10^2 comes as the base.
        let base = match &mut atom.node {
            Node::Scripts { base, .. } => &mut base.node,
            node => node,
        };
        if let Node::Number(digits) = base {
            let (count, start) = match row.as_slice() {
                [.., Atom { node: Node::Number(start), .. }] => (1, start.clone()),
                [.., Atom { node: Node::Number(start), .. }, point] => {
                    decimal_point(point).map_or((0, String::new()), |point| (2, format!("{start}{point}")))
                }
                _ => (0, String::new()),
            };
            if row[row.len() - count..].iter().all(|earlier| earlier.look == look) {
                row.truncate(row.len() - count);
                *digits = start + digits;
            }
        }
        match (row.last_mut().filter(|last| last.look == look && last.class == atom.class), &atom.node) {
            (Some(Atom { node: Node::Text(words, face), .. }), Node::Text(more, same)) if face == same => {
                *words += more
            }
            (Some(Atom { node: Node::Name(name), class: Class::Ordinary, .. }), Node::Name(more))
                if name.chars().chain(more.chars()).all(|letter| letter.is_ascii_alphabetic()) =>
            {
                *name += more
            }
            (Some(Atom { node: Node::Space(width), .. }), Node::Space(more)) => *width += more,
            _ => row.push(atom),
        }
    }
    row.iter_mut()
        .filter(|atom| matches!(&atom.node, Node::Sign(sign) if sign == NEGATION))
        .for_each(|alone| alone.node = Node::Sign("/".into()));
    row
}

/// A full stop, or a comma in braces.
fn decimal_point(atom: &Atom) -> Option<&str> {
    match &atom.node {
        Node::Sign(sign) if atom.class == Class::Ordinary && matches!(sign.as_str(), "." | ",") => Some(sign),
        _ => None,
    }
}

fn negated(atom: Atom) -> Atom {
    let composed = match &atom.node {
        Node::Sign(sign) | Node::Name(sign) => Some(format!("{sign}{NEGATION}").nfc().collect::<String>()),
        _ => None,
    };
    match composed.filter(|sign| sign.chars().count() == 1) {
        Some(sign) => Atom { node: Node::Sign(sign), ..atom },
        None => {
            let inner = Atom::new(Class::Ordinary, atom.node);
            Atom { node: Node::Enclosed(vec![inner], Enclosure::StruckUp), ..atom }
        }
    }
}
