//! Markdown's events and raw HTML's tags, nested into one tree of elements.

use std::ops::Range;

use pulldown_cmark::{Alignment, BrokenLink, CodeBlockKind, Event, LinkType, Parser, Tag, TagEnd};

use super::Reader;
use super::attributes::Attributes;
use super::containers::TITLE;
use super::directives::Header;
use super::syntax::options;
use crate::markup::tree::{Numbering, Side, Spot, Style};
use crate::{Error, Result};

/// Whatever reads the tree goes through it recursively.
const MAX_DEPTH: usize = 150;

#[derive(Clone)]
pub enum Node {
    /// At most one line.
    Text(String, Spot),
    Element(Element),
}

#[derive(Clone)]
pub struct Element {
    pub role: Role,
    pub attributes: Attributes,
    pub children: Vec<Node>,
    pub spot: Spot,
}

#[derive(Clone)]
pub enum Role {
    Block(Block),
    Inline(Inline),
}

#[derive(Clone)]
pub enum Block {
    Paragraph,
    /// Of a panel.
    Title,
    /// Of a figure or a table.
    Caption,
    Heading(u8),
    Quote,
    Listing(String),
    List(Option<Numbering>),
    Item,
    Terms,
    Term,
    Definition,
    Table,
    TableHead,
    Row,
    Cell {
        is_header: bool,
        side: Option<Side>,
    },
    Rule,
    Footnote(String),
    Panel(Header),
    Division,
}

#[derive(Clone)]
pub enum Inline {
    Styled(Style),
    Span,
    Code,
    Link {
        address: String,
        title: String,
    },
    Image {
        address: String,
        title: String,
    },
    Break,
    Note(String),
    /// An element of MathML.
    Math(String),
    /// A script, a style sheet, or what the author has hidden.
    Unseen,
}

impl Node {
    pub fn is_blank(&self) -> bool {
        matches!(self, Self::Text(text, _) if text.trim_ascii().is_empty())
    }

    pub fn block(&self) -> Option<&Block> {
        if let Self::Element(Element { role: Role::Block(block), .. }) = self { Some(block) } else { None }
    }
}

/// All the text in the nodes.
pub fn text_of(nodes: &[Node]) -> String {
    let of_node = |node: &Node| match node {
        Node::Text(text, _) => text.clone(),
        Node::Element(Element { role: Role::Inline(Inline::Break), .. }) => "\n".to_owned(),
        Node::Element(Element { role: Role::Inline(Inline::Unseen), .. }) => String::new(),
        Node::Element(element) => text_of(&element.children),
    };
    nodes.iter().map(of_node).collect()
}

/// What ends an element.
#[derive(Clone, PartialEq)]
pub enum Closer {
    Markdown(TagEnd),
    Tag(String),
    /// The index of a header.
    Marker(usize),
}

pub struct Open {
    pub element: Element,
    pub closer: Closer,
    /// The tag as it was written, if it is to be text unless it is closed, as in "the group <a>".
    pub doubt: Option<String>,
}

pub struct Builder<'a> {
    pub open: Vec<Open>,
    roots: Vec<Node>,
    pub headers: &'a [Header],
    pub reader: &'a mut Reader,
    pub spot: Spot,
    pub is_markdown: bool,
    /// Those of the table that is being read.
    sides: Vec<Alignment>,
}

pub fn of_html(html: &str, spot: Spot, reader: &mut Reader) -> Result<Vec<Node>> {
    let mut builder = Builder { is_markdown: false, ..Builder::new(&[], reader, spot) };
    builder.html(html, &|_| spot, false)?;
    Ok(builder.finish())
}

/// `spot` gives the place of a line of the Markdown.
pub fn of_markdown(
    markdown: &str,
    headers: &[Header],
    spot: &dyn Fn(usize) -> Spot,
    reader: &mut Reader,
) -> Result<Vec<Node>> {
    let line_ends: Vec<usize> = markdown.match_indices('\n').map(|(offset, _)| offset).collect();
    let line = |offset: usize| line_ends.partition_point(|&end| end < offset);
    let mut undefined = Vec::new();
    let note_undefined = |link: BrokenLink| {
        // dp[i][100] and a[i][j-1] are mathematics, and no links.
        let is_index =
            markdown[..link.span.start].ends_with(|last: char| last.is_alphanumeric() || "])_".contains(last));
        let is_word = link.reference.split(|letter: char| !letter.is_alphabetic()).any(|word| word.chars().count() > 2);
        if link.link_type == LinkType::Reference && is_word && !is_index {
            undefined.push((link.reference.to_string(), link.span.start));
        }
        None
    };
    let parser = Parser::new_with_broken_link_callback(markdown, options(reader.dialect), Some(note_undefined));
    let mut events = parser.into_offset_iter().collect::<Vec<_>>().into_iter();
    let mut builder = Builder::new(headers, reader, spot(0));
    let mut cells_end = 0;
    while let Some((event, range)) = events.next() {
        builder.spot = spot(line(range.start));
        let source = &markdown[range.clone()];
        match event {
            Event::Start(Tag::HtmlBlock) => {
                let lines = events.by_ref().map_while(|(event, _)| match event {
                    Event::Html(line) | Event::Text(line) => Some(line.into_string()),
                    _ => None,
                });
                builder.html(&lines.collect::<String>(), &|index| spot(line(range.start) + index), false)?
            }
            Event::Start(Tag::Paragraph) if let Some((block, text)) = as_written(source) => {
                events.find(|(event, _)| *event == Event::End(TagEnd::Paragraph));
                builder.leaf(Role::Block(block), text);
            }
            Event::Start(Tag::Paragraph) if source.starts_with(TITLE) => {
                builder.start(Role::Block(Block::Title), Attributes::default(), Closer::Markdown(TagEnd::Paragraph))?
            }
            Event::End(TagEnd::TableRow) => {
                builder.surplus_cells(markdown.get(cells_end..range.end).unwrap_or_default());
                builder.end(&Closer::Markdown(TagEnd::TableRow));
            }
            event => {
                cells_end = if event == Event::End(TagEnd::TableCell) { range.end } else { cells_end };
                if matches!(event, Event::Text(_)) && !builder.is_in_code() {
                    undefined.extend(undefined_note(markdown, &range).map(|label| (label, range.start)));
                }
                builder.event(event)?
            }
        }
    }
    undefined.dedup();
    for (label, offset) in undefined {
        builder.reader.report.warn(Error::input("warning-undefined-label", &[("label", &label)]), spot(line(offset)));
    }
    Ok(builder.finish())
}

/// A paragraph that is not to be read as Markdown: a title of ours, or a table that is drawn with + and -.
fn as_written(source: &str) -> Option<(Block, &str)> {
    let is_drawn = source.starts_with("+--") && source.trim_end().ends_with("-+") && source.contains("\n|");
    let title =
        source.strip_prefix([TITLE]).and_then(|rest| rest.strip_prefix(TITLE)).map(|title| (Block::Title, title));
    title.or(is_drawn.then(|| (Block::Listing(String::new()), source)))
}

/// The `^label` of a footnote's mark that has stayed text.
fn undefined_note(markdown: &str, range: &Range<usize>) -> Option<String> {
    let word = markdown[range.start..].strip_prefix("[^")?.split_inclusive([']', '[', ' ', '\n']).next()?;
    word.strip_suffix(']').filter(|_| !markdown[..range.start].ends_with('\\')).map(|label| format!("^{label}"))
}

impl<'a> Builder<'a> {
    fn new(headers: &'a [Header], reader: &'a mut Reader, spot: Spot) -> Self {
        Self { open: Vec::new(), roots: Vec::new(), headers, reader, spot, is_markdown: true, sides: Vec::new() }
    }

    fn finish(mut self) -> Vec<Node> {
        self.close_from(0);
        self.roots
    }

    fn children(&mut self) -> &mut Vec<Node> {
        self.open.last_mut().map_or(&mut self.roots, |open| &mut open.element.children)
    }

    pub fn is_in_code(&self) -> bool {
        self.open
            .iter()
            .any(|open| matches!(open.element.role, Role::Block(Block::Listing(_)) | Role::Inline(Inline::Code)))
    }

    pub fn text(&mut self, text: &str) {
        let (spot, text) = (self.spot, text.trim_start_matches(TITLE));
        match self.children().last_mut() {
            Some(Node::Text(before, _)) if !before.ends_with('\n') => *before += text,
            _ => self.children().push(Node::Text(text.to_owned(), spot)),
        }
    }

    pub fn leaf(&mut self, role: Role, text: &str) {
        let (spot, attributes) = (self.spot, Attributes::default());
        let children = Vec::from_iter((!text.is_empty()).then(|| Node::Text(text.to_owned(), spot)));
        self.children().push(Node::Element(Element { role, attributes, children, spot }));
    }

    pub fn start(&mut self, role: Role, attributes: Attributes, closer: Closer) -> Result<()> {
        if self.open.len() >= MAX_DEPTH {
            return Err(self.spot.locate(Error::too_deep(MAX_DEPTH), &self.reader.report.file));
        }
        let element = Element { role, attributes, children: Vec::new(), spot: self.spot };
        self.open.push(Open { element, closer, doubt: None });
        Ok(())
    }

    /// Ends the innermost element that this closes, with all that is open in it.
    pub fn end(&mut self, closer: &Closer) {
        if let Some(depth) = self.open.iter().rposition(|open| open.closer == *closer) {
            self.close(depth);
        }
    }

    pub fn close(&mut self, depth: usize) {
        self.open[depth].doubt = None;
        self.close_from(depth);
    }

    pub fn close_from(&mut self, depth: usize) {
        while let Some(Open { element, doubt, .. }) = (self.open.len() > depth).then(|| self.open.pop()).flatten() {
            match doubt {
                Some(tag) => {
                    self.text(&tag);
                    self.children().extend(element.children);
                }
                None => self.children().push(Node::Element(element)),
            }
        }
    }

    /// pulldown-cmark drops what a row has beyond the columns of the head.
    fn surplus_cells(&mut self, rest: &str) {
        let surplus = rest.trim_matches(['|', ' ', '\t', '\n']);
        if !surplus.is_empty() {
            self.reader.report.warn(Error::input("warning-surplus-cells", &[]), self.spot);
            for cell in surplus.split('|') {
                self.leaf(Role::Block(Block::Cell { is_header: false, side: None }), cell);
            }
        }
    }

    pub fn event(&mut self, event: Event) -> Result<()> {
        match event {
            Event::Start(tag) => {
                let (closer, role) = (Closer::Markdown(tag.to_end()), self.role(tag));
                self.start(role, Attributes::default(), closer)?
            }
            Event::End(end) => self.end(&Closer::Markdown(end)),
            Event::Text(text) | Event::InlineMath(text) | Event::DisplayMath(text) => self.text(&text),
            Event::Code(code) => self.leaf(Role::Inline(Inline::Code), &code),
            Event::Html(html) | Event::InlineHtml(html) => {
                let spot = self.spot;
                self.html(&html, &|_| spot, true)?
            }
            Event::FootnoteReference(label) => self.leaf(Role::Inline(Inline::Note(label.into_string())), ""),
            Event::SoftBreak => self.text("\n"),
            Event::HardBreak => self.leaf(Role::Inline(Inline::Break), ""),
            Event::Rule => self.leaf(Role::Block(Block::Rule), ""),
            Event::TaskListMarker(is_done) => self.text(if is_done { "☑ " } else { "☐ " }),
        }
        Ok(())
    }

    fn role(&mut self, tag: Tag) -> Role {
        let styled = |style| Role::Inline(Inline::Styled(style));
        Role::Block(match tag {
            Tag::Paragraph => Block::Paragraph,
            Tag::Heading { level, .. } => Block::Heading(level as u8),
            Tag::BlockQuote(_) => Block::Quote,
            Tag::CodeBlock(CodeBlockKind::Fenced(info)) => {
                // Quarto's `{python}` and Pandoc's `{.c}`.
                let name = info.trim_start_matches(['{', '.', ' ']).split([' ', ',', '}']).next().unwrap_or_default();
                Block::Listing(name.to_owned())
            }
            Tag::CodeBlock(CodeBlockKind::Indented) | Tag::MetadataBlock(_) => Block::Listing(String::new()),
            Tag::HtmlBlock => Block::Division,
            Tag::List(start) => Block::List(start.map(|start| Numbering { start, sample: '1' })),
            Tag::Item => Block::Item,
            Tag::FootnoteDefinition(label) => Block::Footnote(label.into_string()),
            Tag::DefinitionList => Block::Terms,
            Tag::DefinitionListTitle => Block::Term,
            Tag::DefinitionListDefinition => Block::Definition,
            Tag::Table(sides) => {
                self.sides = sides;
                Block::Table
            }
            Tag::TableHead => Block::TableHead,
            Tag::TableRow => Block::Row,
            Tag::TableCell => {
                let column = self.children().len();
                let side = match self.sides.get(column) {
                    Some(Alignment::Left) => Some(Side::Left),
                    Some(Alignment::Center) => Some(Side::Centre),
                    Some(Alignment::Right) => Some(Side::Right),
                    Some(Alignment::None) | None => None,
                };
                Block::Cell {
                    is_header: self.open.last().is_some_and(|row| row.closer == Closer::Markdown(TagEnd::TableHead)),
                    side,
                }
            }
            Tag::Emphasis => return styled(Style::Emphasis),
            Tag::Strong => return styled(Style::Strong),
            Tag::Strikethrough => return styled(Style::Struck),
            Tag::Superscript => return styled(Style::Raised),
            Tag::Subscript => return styled(Style::Lowered),
            Tag::Link { link_type, dest_url, title, .. } => {
                let scheme = if link_type == LinkType::Email { "mailto:" } else { "" };
                return Role::Inline(Inline::Link {
                    address: format!("{scheme}{dest_url}"),
                    title: title.into_string(),
                });
            }
            Tag::Image { dest_url, title, .. } => {
                return Role::Inline(Inline::Image { address: dest_url.into_string(), title: title.into_string() });
            }
        })
    }
}
