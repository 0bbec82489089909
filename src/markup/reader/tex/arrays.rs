//! Environments as arrays.

use katex::parser::parse_node::{AlignSpec, AnyParseNode, ColSeparationType, ParseNodeArray, ParseNodeArrayTag};

use super::atoms::{Converter, State, style_of};
use super::lines::JOT;
use super::signs::ems;
use crate::Result;
use crate::markup::tree::Side;
use crate::markup::tree::math::{Array, Atom, Class, Column, Line, Node, Row, Rule, Style, Tag};

impl Converter<'_> {
    pub fn array(&mut self, parsed: &ParseNodeArray, state: State) -> Result<Atom> {
        let styling =
            |cell: &AnyParseNode| if let AnyParseNode::Styling(cell) = cell { Some(style_of(cell)) } else { None };
        let style = parsed.body.iter().flatten().find_map(styling).unwrap_or(Style::Text);
        let rules = |index: usize| {
            let dashed = parsed.h_lines_before_row.get(index).into_iter().flatten();
            dashed.map(|&is_dashed| if is_dashed { Rule::Dashed } else { Rule::Solid }).collect()
        };
        let mut lines = Vec::new();
        for (index, row) in parsed.body.iter().enumerate().filter(|(_, row)| !row.is_empty()) {
            let earlier = self.labels.len();
            let cell = |cell: &AnyParseNode| match cell {
                AnyParseNode::Styling(cell) if cell.body.len() == 1 => {
                    self.argument(&cell.body[0], state.in_cell(style))
                }
                cell => self.argument(cell, state.in_cell(style)),
            };
            let cells = row.iter().map(cell).collect::<Result<_>>()?;
            let asked = parsed.tags.as_ref().map(|tags| tags.get(index));
            let mut tag = match asked.flatten() {
                Some(ParseNodeArrayTag::Nodes(words)) => Some(self.tag(words, state)?),
                Some(ParseNodeArrayTag::Bool(true)) => Some(Tag::default()),
                Some(ParseNodeArrayTag::Bool(false)) | None => None,
            };
            if asked.is_some() && self.labels.len() > earlier {
                tag.get_or_insert_default().ids = self.labels.split_off(earlier);
            }
            let gap = parsed.row_gaps.get(index).and_then(Option::as_ref).map_or(0.0, ems);
            lines.push(Line { cells, rules_above: rules(index), gap, tag });
        }
        let (columns, rules_right) = columns(parsed, lines.iter().map(|line| line.cells.len()).max().unwrap_or(0));
        lines.iter_mut().for_each(|line| line.cells.resize(columns.len(), Row::new()));
        let has_jot = parsed.add_jot == Some(true);
        let leading = if has_jot { JOT } else { ((parsed.arraystretch.min(5.0) - 1.0) * 1.2 + 0.25).max(0.0) };
        let rules_below: Vec<Rule> = rules(parsed.body.len());
        let is_ruled = !rules_below.is_empty() || lines.iter().any(|line| !line.rules_above.is_empty());
        let is_lines = (has_jot || parsed.tags.is_some()) && parsed.is_cd != Some(true) && !is_ruled;
        let array = Array { columns, lines, rules_right, rules_below, style, leading, is_lines };
        Ok(Atom::new(Class::Ordinary, Node::Array(array)))
    }
}

/// The columns, and the rules after the last one.
fn columns(parsed: &ParseNodeArray, count: usize) -> (Vec<Column>, Vec<Rule>) {
    let usual = if parsed.col_separation_type == Some(ColSeparationType::Small) { 0.2 } else { 0.5 };
    let (mut columns, mut rules) = (Vec::new(), Vec::new());
    for spec in parsed.cols.iter().flatten() {
        match spec {
            AlignSpec::Separator { separator } => rules.push(if separator == "|" { Rule::Solid } else { Rule::Dashed }),
            AlignSpec::Align { .. } if columns.len() == count => {}
            AlignSpec::Align { align, pregap, postgap } => {
                let side = match align.as_str() {
                    "l" => Side::Left,
                    "r" => Side::Right,
                    _ => Side::Centre,
                };
                let (before, after) = (pregap.unwrap_or(usual), postgap.unwrap_or(usual));
                columns.push(Column { side, before, after, rules_left: std::mem::take(&mut rules) });
            }
        }
    }
    while columns.len() < count {
        columns.push(Column {
            side: Side::Centre,
            before: usual,
            after: usual,
            rules_left: std::mem::take(&mut rules),
        });
    }
    if parsed.hskip_before_and_after != Some(true) {
        columns.first_mut().into_iter().for_each(|first| first.before = 0.0);
        columns.last_mut().into_iter().for_each(|last| last.after = 0.0);
    }
    (columns, rules)
}
