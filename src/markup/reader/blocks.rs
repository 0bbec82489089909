//! Elements as the tree's blocks.

use super::attributes::Attributes;
use super::directives::{Header, Syntax};
use super::elements::{Block as Tag, Element, Inline as InlineTag, Node, Role, text_of};
use super::{Dialect, Footnote, Reading};
use crate::kit::calls::EXHIBIT_MARK;
use crate::markup::tree::{Block, Content, Form, Inline, Kind, Listing, Panel, Spot};
use crate::{Error, Result};

impl Reading<'_> {
    pub fn blocks(&mut self, nodes: Vec<Node>) -> Result<Vec<Block>> {
        let (mut blocks, mut loose) = (Vec::new(), Vec::new());
        for node in nodes.into_iter().flat_map(with_styles_inside) {
            match node {
                Node::Element(Element { role: Role::Block(tag), attributes, children, spot }) => {
                    self.paragraph(std::mem::take(&mut loose), Content::Plain, &mut blocks)?;
                    self.block(tag, attributes, children, spot, &mut blocks)?;
                }
                inline => loose.push(inline),
            }
        }
        self.paragraph(loose, Content::Plain, &mut blocks)?;
        Ok(blocks)
    }

    /// The same where text needs a paragraph round it.
    fn paragraphs(&mut self, nodes: Vec<Node>) -> Result<Vec<Block>> {
        Ok(as_paragraphs(self.blocks(nodes)?))
    }

    fn block(
        &mut self,
        tag: Tag,
        attributes: Attributes,
        mut children: Vec<Node>,
        spot: Spot,
        blocks: &mut Vec<Block>,
    ) -> Result<()> {
        if !matches!(tag, Tag::Heading(_) | Tag::Panel(_)) {
            blocks.extend(attributes.id.clone().map(|id| Block { content: Content::Anchor(id), spot }));
        }
        let content = match tag {
            Tag::Paragraph if attributes.side().is_none() => {
                return self.paragraph(coloured(children, &attributes, spot), Content::Paragraph, blocks);
            }
            Tag::Division => Content::Division(attributes.side(), self.blocks(coloured(children, &attributes, spot))?),
            Tag::Paragraph => {
                Content::Division(attributes.side(), self.paragraphs(coloured(children, &attributes, spot))?)
            }
            Tag::Item | Tag::Term | Tag::Definition | Tag::Title | Tag::TableHead | Tag::Row | Tag::Cell { .. } => {
                blocks.extend(self.paragraphs(children)?);
                return Ok(());
            }
            Tag::Caption => Content::Caption(self.inlines(children)?),
            Tag::Heading(level) => {
                let id = take_attributes(&mut children).and_then(|own| own.id).or(attributes.id);
                Content::Heading { level, id, words: self.inlines(children)? }
            }
            Tag::Quote => match take_alert(&mut children) {
                Some(header) => return self.panel(header, children, spot, blocks),
                None => Content::Quote(self.paragraphs(children)?),
            },
            Tag::Listing(language) => {
                let text = self.restored(&text_of(&children));
                if text.contains(EXHIBIT_MARK) {
                    self.reader.report.fault(Error::input("error-exhibit-in-text", &[]), spot);
                }
                Content::Listing(Listing { language, text })
            }
            Tag::List(numbering) => {
                let item = |node| match node {
                    Node::Element(Element { role: Role::Block(Tag::Item), children, .. }) => self.blocks(children),
                    stray => self.blocks(vec![stray]),
                };
                Content::List {
                    numbering,
                    items: children.into_iter().filter(|node| !node.is_blank()).map(item).collect::<Result<_>>()?,
                }
            }
            Tag::Terms => Content::Terms(self.terms(children)?),
            Tag::Table => return self.table(children, spot, blocks),
            Tag::Rule => Content::Rule,
            Tag::Footnote(label) => {
                let footnote = Footnote { blocks: self.paragraphs(children)?, label: label.clone(), spot };
                let repeated = self.reader.footnotes.insert(label.to_lowercase(), footnote);
                let warn = |earlier: Footnote| {
                    self.reader
                        .report
                        .warn(Error::input("warning-repeated-footnote", &[("label", &label)]), earlier.spot)
                };
                repeated.into_iter().for_each(warn);
                return Ok(());
            }
            Tag::Panel(header) => return self.panel(header, children, spot, blocks),
        };
        blocks.push(Block { content, spot });
        Ok(())
    }

    /// The exhibits and the picture that start a paragraph stand before it, even with no blank line after them.
    fn paragraph(
        &mut self,
        mut nodes: Vec<Node>,
        content: fn(Vec<Inline>) -> Content,
        blocks: &mut Vec<Block>,
    ) -> Result<()> {
        let spot_of = |node: &Node| match node {
            Node::Text(_, spot) | Node::Element(Element { spot, .. }) => *spot,
        };
        nodes.drain(..nodes.iter().take_while(|node| node.is_blank()).count());
        while let Some(Node::Text(text, spot)) = nodes.first_mut()
            && let Some((index, rest)) =
                text.trim_start().strip_prefix(EXHIBIT_MARK).and_then(|rest| rest.split_once(EXHIBIT_MARK))
            && let Some(placed) = index.parse().ok().and_then(|index: usize| self.text.exhibits.get(index))
        {
            self.reader.report.part(placed.call.clone(), *spot);
            blocks.push(Block { content: Content::Exhibit(Box::new(placed.exhibit.clone())), spot: *spot });
            *text = rest.to_owned();
            nodes.drain(..usize::from(nodes[0].is_blank()));
        }
        let Some(spot) = nodes.first().map(spot_of) else { return Ok(()) };
        if self.reader.dialect != Dialect::Own {
            if self.table_caption(&mut nodes, blocks)? || self.captioned_image(&nodes, blocks)? {
                return Ok(());
            }
            // kramdown's attributes for the paragraph.
            nodes.retain(|node| !matches!(node, Node::Text(text, _) if text.starts_with("{:") && Attributes::trailing(text).is_some_and(|(before, _)| before.is_empty())));
        }
        let mut words = self.inlines(nodes)?;
        match (words.pop_if(|last| matches!(last, Inline::Image(_))), words.is_empty()) {
            (Some(Inline::Image(image)), true) if matches!(content(Vec::new()), Content::Paragraph(_)) => {
                blocks.push(Block { content: Content::Picture(image), spot })
            }
            (last, _) => {
                words.extend(last);
                blocks.extend((!words.is_empty()).then(|| Block { content: content(words), spot }));
            }
        }
        Ok(())
    }

    /// Pandoc makes a figure of an image that stands alone. Says whether this was one that asks for a number or has a sentence.
    fn captioned_image(&mut self, nodes: &[Node], blocks: &mut Vec<Block>) -> Result<bool> {
        let [Node::Element(Element { role: Role::Inline(InlineTag::Image { .. }), children, spot, .. }), after @ ..] =
            nodes
        else {
            return Ok(false);
        };
        let written = text_of(after);
        let id = match Attributes::leading(&written) {
            Some((attributes, rest)) if rest.trim().is_empty() => attributes.id.filter(|id| id.starts_with("fig")),
            _ if after.iter().all(Node::is_blank) => None,
            _ => return Ok(false),
        };
        if id.is_none()
            && (self.reader.dialect == Dialect::Notebook || text_of(children).split_whitespace().count() < 5)
        {
            return Ok(false);
        }
        let (spot, caption) = (*spot, self.inlines(children.clone())?);
        let image = |inline| {
            if let Inline::Image(image) = inline {
                Some(Block { content: Content::Picture(image), spot })
            } else {
                None
            }
        };
        let picture = self.inlines(nodes.to_vec())?.into_iter().filter_map(image).collect();
        match id {
            Some(_) => blocks.push(Block {
                content: Content::Panel(Box::new(Panel { id, caption, ..Panel::new(Kind::FIGURE, picture) })),
                spot,
            }),
            None => blocks.extend(picture.into_iter().chain([Block { content: Content::Caption(caption), spot }])),
        }
        Ok(true)
    }

    fn terms(&mut self, children: Vec<Node>) -> Result<Vec<(Vec<Inline>, Vec<Block>)>> {
        let mut terms = Vec::new();
        for node in children.into_iter().filter(|node| !node.is_blank()) {
            match node {
                Node::Element(Element { role: Role::Block(Tag::Term), children, .. }) => {
                    terms.push((self.inlines(children)?, Vec::new()))
                }
                definition => {
                    terms.extend(terms.is_empty().then(Default::default));
                    let last = terms.len() - 1;
                    terms[last].1.extend(self.paragraphs(vec![definition])?);
                }
            }
        }
        Ok(terms)
    }

    fn panel(&mut self, header: Header, mut children: Vec<Node>, spot: Spot, blocks: &mut Vec<Block>) -> Result<()> {
        let first = children.iter().position(|node| !node.is_blank());
        let is_title = |&first: &usize| match children[first].block() {
            Some(Tag::Heading(_)) => header.syntax == Syntax::Pandoc && header.title.is_empty(),
            tag => matches!(tag, Some(Tag::Title)),
        };
        let Some(kind) = header.kind else {
            blocks.extend(header.id.map(|id| Block { content: Content::Anchor(id), spot }));
            blocks.extend(self.paragraphs(children)?);
            return Ok(());
        };
        let title = match first.filter(is_title).map(|first| children.remove(first)) {
            Some(Node::Element(mut title)) => {
                take_attributes(&mut title.children);
                self.inlines(title.children)?
            }
            _ => Vec::new(),
        };
        let (is_retitled, is_folded) = (header.is_retitled(), header.is_folded);
        let mut panel =
            Panel { id: header.id, title, is_retitled, is_folded, ..Panel::new(kind, self.paragraphs(children)?) };
        if kind.form == Form::Captioned && !self.find_caption(&mut panel, header.syntax, spot) {
            blocks.extend(panel.id.map(|id| Block { content: Content::Anchor(id), spot }));
            blocks.extend(panel.blocks);
            return Ok(());
        }
        blocks.push(Block { content: Content::Panel(Box::new(panel)), spot });
        Ok(())
    }

    /// The caption is the title or the last paragraph. Says whether the panel is to be numbered.
    fn find_caption(&mut self, panel: &mut Panel, syntax: Syntax, spot: Spot) -> bool {
        // An image with its caption on the next line.
        if let Some(Block { content: Content::Paragraph(words), spot }) = panel.blocks.last_mut() {
            let is_picture = |inline: &&Inline| {
                matches!(inline, Inline::Image(_)) || matches!(inline, Inline::Text(text) if text.trim().is_empty())
            };
            let (count, spot) = (words.iter().take_while(is_picture).count(), *spot);
            let picture = |inline| {
                if let Inline::Image(image) = inline {
                    Some(Block { content: Content::Picture(image), spot })
                } else {
                    None
                }
            };
            let pictures: Vec<Block> = words.drain(..count).filter_map(picture).collect();
            super::inlines::trim(words);
            let is_empty = words.is_empty();
            let last = panel.blocks.len() - 1;
            panel.blocks.splice(last..last + usize::from(is_empty), pictures);
        }
        let has_more = panel.blocks.len() > 1 && (syntax == Syntax::Own || panel.title.is_empty());
        match panel.blocks.pop_if(|last| has_more && matches!(last.content, Content::Paragraph(_))) {
            Some(Block { content: Content::Paragraph(words), .. }) if panel.title.is_empty() => panel.caption = words,
            Some(Block { content: Content::Paragraph(words), .. }) => {
                panel.caption = [std::mem::take(&mut panel.title), vec![Inline::Text(". ".to_owned())], words].concat()
            }
            _ => panel.caption = std::mem::take(&mut panel.title),
        }
        if panel.caption.is_empty() && syntax == Syntax::Own {
            self.reader.object(Error::input("error-no-caption", &[]), spot);
        }
        !panel.caption.is_empty() || panel.id.is_some()
    }
}

pub fn as_paragraphs(mut blocks: Vec<Block>) -> Vec<Block> {
    for block in &mut blocks {
        if let Content::Plain(words) = &mut block.content {
            block.content = match &words[..] {
                [Inline::Image(image)] => Content::Picture(image.clone()),
                _ => Content::Paragraph(std::mem::take(words)),
            };
        }
    }
    blocks
}

/// Takes the `{#id}` off the end of a heading or a caption.
pub fn take_attributes(nodes: &mut [Node]) -> Option<Attributes> {
    let Node::Text(text, _) = nodes.last_mut()? else { return None };
    let (before, attributes) = Attributes::trailing(text)?;
    // A heading may have closing hashes before them.
    let bare = before.trim_end_matches('#');
    text.truncate(if bare.ends_with(' ') { bare.len() } else { before.len() });
    Some(attributes)
}

/// Takes the `[!NOTE]` off the start of a quotation. What follows it on its line is a title.
fn take_alert(children: &mut Vec<Node>) -> Option<Header> {
    let Node::Element(Element { role: Role::Block(Tag::Paragraph), children: words, spot, .. }) =
        children.first_mut()?
    else {
        return None;
    };
    let Node::Text(first, _) = words.first_mut()? else { return None };
    let (header, rest) = Header::of_alert(first)?;
    *first = rest.to_owned();
    let end = words
        .iter()
        .position(|node| matches!(node, Node::Text(text, _) if text.ends_with('\n')))
        .map_or(0, |end| end + 1);
    let title = Element {
        role: Role::Block(Tag::Title),
        attributes: Attributes::default(),
        children: words.drain(..end).collect(),
        spot: *spot,
    };
    children.insert(0, Node::Element(title));
    Some(header)
}

fn coloured(children: Vec<Node>, attributes: &Attributes, spot: Spot) -> Vec<Node> {
    let attributes = Attributes { id: None, ..attributes.clone() };
    match attributes.colour() {
        Some(_) => vec![Node::Element(Element { role: Role::Inline(InlineTag::Span), attributes, children, spot })],
        None => children,
    }
}

/// HTML may put `<b>` or `<font>` round whole blocks. The tree has it inside each.
fn with_styles_inside(node: Node) -> Vec<Node> {
    fn holds_blocks(element: &Element) -> bool {
        !matches!(element.role, Role::Inline(InlineTag::Unseen | InlineTag::Math(_) | InlineTag::Code))
            && element
                .children
                .iter()
                .any(|child| matches!(child, Node::Element(inner) if child.block().is_some() || holds_blocks(inner)))
    }
    fn wrapped(style: &Element, children: Vec<Node>) -> Vec<Node> {
        let (mut nodes, mut run) = (Vec::new(), Vec::<Node>::new());
        let end_run = |run: Vec<Node>| {
            (!run.iter().all(Node::is_blank)).then(|| Node::Element(Element { children: run, ..style.clone() }))
        };
        for child in children.into_iter().flat_map(with_styles_inside) {
            match child {
                Node::Element(block @ Element { role: Role::Block(_), .. }) => {
                    nodes.extend(end_run(std::mem::take(&mut run)));
                    nodes.push(Node::Element(Element { children: wrapped(style, block.children), ..block }));
                }
                inline => run.push(inline),
            }
        }
        nodes.into_iter().chain(end_run(run)).collect()
    }
    match node {
        Node::Element(mut style @ Element { role: Role::Inline(_), .. }) if holds_blocks(&style) => {
            let children = std::mem::take(&mut style.children);
            wrapped(&style, children)
        }
        node => vec![node],
    }
}
