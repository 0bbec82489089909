//! Tables, from Markdown or from HTML.

use super::Reading;
use super::blocks::take_attributes;
use super::elements::{Block as Tag, Element, Node, Role};
use crate::Result;
use crate::markup::tree::{Block, Content, Kind, Panel, Spot, Table, TableCell};

const MAX_SPAN: usize = 100;

impl Reading<'_> {
    /// What stands in a table outside its cells comes before it, as in a browser.
    pub fn table(&mut self, children: Vec<Node>, spot: Spot, blocks: &mut Vec<Block>) -> Result<()> {
        let (mut table, mut strays) = (Table::default(), Vec::new());
        self.rows(children, &mut table, &mut strays)?;
        table.rows.retain(|row| !row.is_empty());
        if table.head == 0 && table.rows.len() > 1 && table.rows[0].iter().all(|cell| cell.is_header) {
            table.head = 1;
        }
        table.head = table.head.min(table.rows.len());
        self.reader.report.part("| … | … |".to_owned(), spot);
        blocks.extend(self.blocks(strays)?);
        blocks.extend((!table.rows.is_empty()).then_some(Block { content: Content::Table(table), spot }));
        Ok(())
    }

    fn rows(&mut self, nodes: Vec<Node>, table: &mut Table, strays: &mut Vec<Node>) -> Result<()> {
        for node in nodes {
            match node {
                Node::Element(Element {
                    role: Role::Block(tag @ (Tag::TableHead | Tag::Row | Tag::Division)),
                    children,
                    ..
                }) => {
                    table.rows.extend(table.rows.last().is_none_or(|row| !row.is_empty()).then(Vec::new));
                    self.rows(children, table, strays)?;
                    if matches!(tag, Tag::TableHead) {
                        table.head = table.rows.iter().filter(|row| !row.is_empty()).count();
                    }
                }
                Node::Element(Element {
                    role: Role::Block(Tag::Cell { is_header, side }),
                    attributes,
                    children,
                    ..
                }) => {
                    let span = |key| {
                        attributes
                            .get(key)
                            .and_then(|span| span.trim().parse().ok())
                            .unwrap_or(1_usize)
                            .clamp(1, MAX_SPAN)
                    };
                    let cell = TableCell {
                        blocks: self.blocks(children)?,
                        side,
                        is_header,
                        span: (span("colspan"), span("rowspan")),
                    };
                    match table.rows.last_mut() {
                        Some(row) => row.push(cell),
                        None => table.rows.push(vec![cell]),
                    }
                }
                stray => strays.push(stray),
            }
        }
        Ok(())
    }

    /// Pandoc's `: Caption {#tbl-id}` after a table. Says whether the paragraph was one.
    pub fn table_caption(&mut self, nodes: &mut Vec<Node>, blocks: &mut Vec<Block>) -> Result<bool> {
        let (Some(Node::Text(first, _)), Some(Block { content: Content::Table(_), spot })) =
            (nodes.first_mut(), blocks.last())
        else {
            return Ok(false);
        };
        let Some(rest) = first.strip_prefix(": ").or(first.strip_prefix("Table: ")) else { return Ok(false) };
        *first = rest.to_owned();
        let (spot, id) = (*spot, take_attributes(nodes).and_then(|attributes| attributes.id));
        let caption = self.inlines(std::mem::take(nodes))?;
        let panel = Panel { id, caption, ..Panel::new(Kind::TABLE, blocks.pop().into_iter().collect()) };
        blocks.push(Block { content: Content::Panel(Box::new(panel)), spot });
        Ok(true)
    }
}
