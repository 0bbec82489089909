//! Going through a tree in the order in which it is read.

use super::{Block, Content, Inline, Output, Spot};

pub trait Visit {
    /// Before what is inside it.
    fn block(&mut self, _: &mut Block) {}

    /// The whole text of a paragraph, a heading, a cell or a caption.
    fn text(&mut self, _: &mut Vec<Inline>, _: Spot) {}
}

pub fn walk(blocks: &mut [Block], visitor: &mut dyn Visit) {
    for block in blocks {
        visitor.block(block);
        let spot = block.spot;
        match &mut block.content {
            Content::Paragraph(words)
            | Content::Plain(words)
            | Content::Caption(words)
            | Content::Heading { words, .. } => visitor.text(words, spot),
            Content::Quote(blocks) | Content::Division(_, blocks) => walk(blocks, visitor),
            Content::List { items, .. } => items.iter_mut().for_each(|item| walk(item, visitor)),
            Content::Terms(terms) => {
                for (term, definition) in terms {
                    visitor.text(term, spot);
                    walk(definition, visitor);
                }
            }
            Content::Table(table) => table.rows.iter_mut().flatten().for_each(|cell| walk(&mut cell.blocks, visitor)),
            Content::Panel(panel) => {
                visitor.text(&mut panel.title, spot);
                walk(&mut panel.blocks, visitor);
                visitor.text(&mut panel.caption, spot);
            }
            Content::Cell(cell) => {
                for output in &mut cell.outputs {
                    match output {
                        Output::Blocks(blocks) => walk(blocks, visitor),
                        // The page shows its own HTML, so nothing in it is numbered or linked to.
                        Output::Html(..) | Output::Text(..) | Output::Picture(_) => {}
                    }
                }
            }
            Content::Listing(_) | Content::Rule | Content::Picture(_) | Content::Anchor(_) | Content::Exhibit(_) => {}
        }
    }
}

/// Calls `visit` for each inline, and then for those inside it.
pub fn walk_inlines(inlines: &mut [Inline], visit: &mut dyn FnMut(&mut Inline)) {
    for inline in inlines {
        visit(inline);
        match inline {
            Inline::Styled(_, inside) => walk_inlines(inside, visit),
            Inline::Link(link) => walk_inlines(&mut link.words, visit),
            Inline::Text(_) | Inline::Code(_) | Inline::Break | Inline::Formula(_) | Inline::Image(_) => {}
            Inline::Note { .. } | Inline::Anchor(_) => {}
        }
    }
}
