//! Lines that `\\` has parted, and the numbers of lines.

use super::space_out;
use crate::markup::tree::Side;
use crate::markup::tree::math::{Array, Atom, Class, Column, Line, Node, Row, Style, Tag};

/// The room between the lines of a display.
pub const JOT: f64 = 0.45;

/// A row in the making. Each line but the last has ended in `\\`, with so much more room after it.
#[derive(Default)]
pub struct Lines {
    pub ended: Vec<(Row, f64)>,
    pub last: Row,
}

/// One row, or the lines that `\\` has parted, one under another.
pub fn stacked(Lines { mut ended, last }: Lines, style: Style) -> Row {
    ended.push((last, 0.0));
    let has_breaks = ended.len() > 1;
    ended.retain(|(row, _)| !has_breaks || row.iter().any(|atom| atom.class != Class::Space));
    if ended.len() <= 1 {
        return space_out(ended.pop().unwrap_or_default().0, style);
    }
    let line = |(row, gap)| Line { cells: vec![space_out(row, style)], gap, ..Line::default() };
    let array = Array {
        columns: vec![Column { side: Side::Centre, before: 0.0, after: 0.0, rules_left: Vec::new() }],
        lines: ended.into_iter().map(line).collect(),
        rules_right: Vec::new(),
        rules_below: Vec::new(),
        style,
        leading: JOT,
        is_lines: true,
    };
    vec![Atom::new(Class::Ordinary, Node::Array(array))]
}

/// Leaves numbers only where a writer looks for them: on the whole, and on the lines of an array that is the whole.
pub fn bring_out_tags(row: &mut Row, whole: &mut Option<Tag>) {
    // An `equation` is its one cell.
    while let [Atom { node: Node::Array(array), look, .. }] = row.as_mut_slice()
        && let [line] = array.lines.as_mut_slice()
        && (array.is_lines && line.cells.len() == 1 && *look == Default::default())
    {
        merge(whole, line.tag.take());
        *row = line.cells.remove(0);
    }
    match row.as_mut_slice() {
        [Atom { node: Node::Array(array), .. }] => {
            array.lines.iter_mut().flat_map(|line| &mut line.cells).flatten().for_each(|atom| from_inside(atom, whole));
            if !array.is_lines {
                from_inside(&mut row[0], whole);
            }
        }
        atoms => atoms.iter_mut().for_each(|atom| from_inside(atom, whole)),
    }
}

/// The whole takes the labels of an inner `align`, whose own tags become its last column.
fn from_inside(atom: &mut Atom, whole: &mut Option<Tag>) {
    atom.node.each_mut(&mut |inner| from_inside(inner, whole));
    let Node::Array(array) = &mut atom.node else { return };
    let tags: Vec<Tag> = array.lines.iter_mut().map(|line| line.tag.take().unwrap_or_default()).collect();
    let has_words = tags.iter().any(|tag| !tag.words.is_empty());
    array.columns.extend(has_words.then(|| Column {
        side: Side::Right,
        before: 2.0,
        after: 0.0,
        rules_left: Vec::new(),
    }));
    for (line, Tag { ids, words }) in array.lines.iter_mut().zip(tags) {
        line.cells.extend(has_words.then_some(words));
        merge(whole, (!ids.is_empty()).then(|| Tag { ids, words: Row::new() }));
    }
}

fn merge(whole: &mut Option<Tag>, other: Option<Tag>) {
    if let Some(other) = other {
        let whole = whole.get_or_insert_default();
        whole.ids.extend(other.ids);
        whole.words.extend(other.words);
    }
}

/// Labels that stand in no line go to the whole, or else to the first line that has a number.
pub fn add_labels(row: &mut Row, whole: &mut Option<Tag>, ids: Vec<String>) {
    let first = match row.as_mut_slice() {
        [Atom { node: Node::Array(array), .. }] => array.lines.iter_mut().find_map(|line| line.tag.as_mut()),
        _ => None,
    };
    match first {
        Some(first) if whole.is_none() => first.ids.extend(ids),
        _ => whole.get_or_insert_default().ids.extend(ids),
    }
}
