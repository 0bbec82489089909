//! Where a long formula may go on to the next line.

use super::math::{Atom, Class, Node, Row};
use crate::language::NO_BREAK_SPACE;

/// A formula of more characters may be too wide for a phone or for a column of a sheet.
pub const LONG: usize = 24;
/// Brackets round more characters than this no longer keep them on one line.
const LONGEST_WHOLE: usize = 50;
const DIGITS_IN_PIECE: usize = 12;

/// About how many characters wide the row is.
pub fn width(row: &[Atom]) -> usize {
    let of = |row: &Option<Row>| row.as_deref().map_or(0, width);
    let of_atom = |atom: &Atom| match &atom.node {
        Node::Variable(_) | Node::Middle(_) | Node::Sized(..) => 1,
        Node::Large(_) | Node::Arrow(_) | Node::Reference(_) => 2,
        Node::Name(text) | Node::Number(text) | Node::Sign(text) | Node::Text(text, _) => text.chars().count(),
        Node::Space(ems) | Node::Rule { width: ems, .. } => (ems * 2.0) as usize,
        Node::Group(row) | Node::Phantom(row) | Node::Smashed(row) | Node::Lapped(row, _) => width(row),
        Node::Marked(row, _) | Node::Enclosed(row, _) | Node::Raised(row, _) => width(row),
        Node::Scripts { base, below, above, .. } => width(std::slice::from_ref(base)) + of(below).max(of(above)),
        Node::Fraction { over, under, .. } => width(over).max(width(under)),
        Node::Root { body, .. } | Node::Fenced { body, .. } => width(body) + 2,
        Node::Array(array) => (0..array.columns.len())
            .map(|column| 2 + array.lines.iter().map(|line| width(&line.cells[column])).max().unwrap_or(0))
            .sum(),
    };
    row.iter().map(|atom| of_atom(atom) + usize::from(atom.gap > 0.2)).sum()
}

/// The row in parts, between any two of which a line may end.
pub fn pieces(row: &[Atom]) -> Vec<Row> {
    let mut pieces = vec![Row::new()];
    row.iter().for_each(|atom| add(atom.clone(), &mut pieces));
    pieces.retain(|piece| !piece.is_empty());
    pieces
}

fn add(atom: Atom, pieces: &mut Vec<Row>) {
    let is_long = width(std::slice::from_ref(&atom)) > LONGEST_WHOLE;
    let part = |index: usize, node| Atom { node, gap: if index == 0 { atom.gap } else { 0.0 }, ..atom.clone() };
    let (open, body, close) = match &atom.node {
        Node::Group(body) if is_long => (None, body, None),
        Node::Fenced { open, body, close } if is_long && body.len() > 2 => (*open, body, *close),
        Node::Number(digits) if digits.len() > 2 * DIGITS_IN_PIECE && digits.is_ascii() => {
            let parts = digits.as_bytes().chunks(DIGITS_IN_PIECE).map(String::from_utf8_lossy).enumerate();
            return apart(parts.map(|(index, digits)| part(index, Node::Number(digits.into()))), pieces);
        }
        Node::Text(words, face) if words.chars().count() > LONG => {
            let parts = words.split_inclusive(NO_BREAK_SPACE).enumerate();
            return apart(parts.map(|(index, word)| part(index, Node::Text(word.to_owned(), *face))), pieces);
        }
        _ => return push(atom, pieces),
    };
    let is_tall = body.iter().any(|atom| matches!(atom.node, Node::Fraction { .. } | Node::Array(_)));
    let height = if is_tall { 2.4 } else { 1.2 };
    let fence = |class, sign: Option<char>| sign.map(|sign| Atom::new(class, Node::Sized(sign, height)));
    let inside =
        fence(Class::Opening, open).into_iter().chain(body.iter().cloned()).chain(fence(Class::Closing, close));
    for (index, mut inner) in inside.enumerate() {
        inner.gap += if index == 0 { atom.gap } else { 0.0 };
        inner.look = inner.look.within(&atom.look);
        if let Node::Middle(sign) = inner.node {
            inner.node = Node::Sized(sign, height);
        }
        add(inner, pieces);
    }
}

fn apart(atoms: impl Iterator<Item = Atom>, pieces: &mut Vec<Row>) {
    for (index, atom) in atoms.enumerate() {
        pieces.extend((index > 0).then(Row::new));
        push(atom, pieces);
    }
}

fn push(atom: Atom, pieces: &mut Vec<Row>) {
    let piece = pieces.last().map_or(&[][..], Vec::as_slice);
    let may_break = match (piece.last().map(|last| last.class), atom.class) {
        (_, Class::Relation | Class::Closing | Class::Punctuation | Class::Space) => false,
        // A sign alone at the start of a line, as in `&= x`, stays with what follows it.
        (Some(Class::Binary | Class::Relation | Class::Punctuation), _) => width(piece) > 2 || pieces.len() > 1,
        (Some(Class::Space), _) => width(piece) >= DIGITS_IN_PIECE,
        _ => width(piece) > LONGEST_WHOLE / 2 && !matches!(atom.node, Node::Scripts { .. } | Node::Number(_)),
    };
    match pieces.last_mut() {
        Some(piece) if !may_break => piece.push(atom),
        _ => pieces.push(vec![atom]),
    }
}

impl super::math::Look {
    /// The look of an atom that has been taken out of another.
    pub fn within(self, outer: &Self) -> Self {
        Self {
            style: self.style.or(outer.style),
            scale: self.scale.into_iter().chain(outer.scale).reduce(|inner, outer| inner * outer),
            colour: self.colour.or_else(|| outer.colour.clone()),
        }
    }
}
