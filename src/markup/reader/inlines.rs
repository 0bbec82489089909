//! Elements as the tree's inlines.

use std::collections::VecDeque;

use super::attributes::Attributes;
use super::elements::{Element, Inline as Tag, Node, Role, text_of};
use super::scan::{Piece, pieces};
use super::{Dialect, Footnote, Reading, mathml};
use crate::kit::calls::EXHIBIT_MARK;
use crate::markup::address;
use crate::markup::tree::math::{Atom, Formula, Node as MathNode};
use crate::markup::tree::{Block, Content, Image, Inline, Link, Spot, Style, Target, Wording, plain};
use crate::{Error, Result};

const SCHEMES: [&str; 6] = ["https", "http", "mailto", "tel", "ftp", "irc"];

impl Reading<'_> {
    /// With no spaces at its ends.
    pub fn inlines(&mut self, nodes: Vec<Node>) -> Result<Vec<Inline>> {
        let mut inlines = self.run(nodes)?;
        trim(&mut inlines);
        Ok(inlines)
    }

    /// The text with each formula as it was written.
    pub fn restored(&self, text: &str) -> String {
        let source = |piece| match piece {
            Piece::Text(text) => text,
            Piece::Formula(index) => self.formulas[index].0.as_str(),
        };
        pieces(text, self.formulas.len()).map(source).collect()
    }

    fn run(&mut self, nodes: Vec<Node>) -> Result<Vec<Inline>> {
        let (mut inlines, mut nodes) = (Vec::new(), VecDeque::from(nodes));
        while let Some(node) = nodes.pop_front() {
            match node {
                Node::Text(text, spot) => self.text(&text, spot, &mut nodes, &mut inlines)?,
                Node::Element(element) => self.element(element, &mut nodes, &mut inlines)?,
            }
        }
        Ok(inlines)
    }

    fn text(&mut self, text: &str, spot: Spot, after: &mut VecDeque<Node>, inlines: &mut Vec<Inline>) -> Result<()> {
        if text.contains(EXHIBIT_MARK) {
            self.reader.report.fault(Error::input("error-exhibit-in-text", &[]), spot);
        }
        if self.reader.dialect == Dialect::Foreign
            && let Some((before, note)) = text.split_once("^[")
            && let Some(words) = take_bracketed(note, spot, after)
        {
            self.text(before, spot, &mut VecDeque::new(), inlines)?;
            let label = format!("^{}", self.reader.footnotes.len());
            let blocks = vec![Block { content: Content::Paragraph(self.inlines(words)?), spot }];
            self.reader.footnotes.insert(label.clone(), Footnote { label: label.clone(), blocks, spot });
            inlines.push(Inline::Note { label, number: 0, is_first: false, spot });
            return Ok(());
        }
        for piece in pieces(text, self.formulas.len()) {
            match piece {
                Piece::Formula(index) => inlines.extend(shown(self.formulas[index].1.clone())),
                Piece::Text(words) => {
                    let words = take_label(words, inlines);
                    with_references(&self.without_spans(words), spot, inlines)
                }
            }
        }
        Ok(())
    }

    /// Pandoc's `[words]{.class}` is its words.
    fn without_spans(&self, text: &str) -> String {
        let span = |(before, after): (&str, &str)| {
            let ((start, words), (_, rest)) =
                (before.rsplit_once('[')?, Attributes::leading(&text[text.len() - after.len() - 1..])?);
            Some(format!("{start}{words}{}", self.without_spans(rest)))
        };
        text.split_once("]{")
            .filter(|_| self.reader.dialect == Dialect::Foreign && text.len() < 5000)
            .and_then(span)
            .unwrap_or_else(|| text.to_owned())
    }

    fn element(&mut self, element: Element, after: &mut VecDeque<Node>, inlines: &mut Vec<Inline>) -> Result<()> {
        let Element { role, attributes, children, spot } = element;
        inlines.extend(attributes.id.clone().map(Inline::Anchor));
        let tag = match role {
            Role::Inline(tag) => tag,
            // A block where only words can stand has a line of its own.
            Role::Block(_) => {
                let words = self.inlines(children)?;
                inlines.extend(
                    inlines.iter().any(|inline| !is_space(inline)).then_some(Inline::Break).into_iter().chain(words),
                );
                inlines.extend(
                    after.iter().any(|node| !node.is_blank() && node.block().is_none()).then_some(Inline::Break),
                );
                return Ok(());
            }
        };
        let inline = match tag {
            Tag::Styled(style) => Inline::Styled(style, styled(self.run(children)?, &attributes)),
            Tag::Span => {
                inlines.extend(styled(self.run(children)?, &attributes));
                return Ok(());
            }
            Tag::Code => {
                let code = self.restored(&text_of(&children));
                take_role(inlines)
                    .map_or_else(|| Ok(Inline::Code(code.clone())), |role| self.role(&role, &code, spot))?
            }
            Tag::Link { address, title } => {
                take_attributes(after);
                let (address, mut words) = (self.restored(&address), self.run(children)?);
                let target = self.target(&address, spot)?;
                if attributes.get("src").or(attributes.get("data")).is_some() {
                    words = vec![Inline::Text(address)];
                }
                Inline::Link(Link { target, title: self.restored(&title), words, spot })
            }
            Tag::Image { address, title } => {
                let own = take_attributes(after).unwrap_or(attributes);
                let written = plain::of_inlines(&self.inlines(children)?);
                let alt = own
                    .get("fig-alt")
                    .or(own.get("alt"))
                    .filter(|_| written.is_empty())
                    .map_or(written, |alt| self.restored(alt));
                if matches!(own.width(), Some(None)) {
                    self.reader.report.warn(Error::input("warning-image-width", &[]), spot);
                }
                self.reader.report.part("![…](…)".to_owned(), spot);
                let source = self.text.surroundings.picture(&self.restored(&address), &mut self.reader.report, spot)?;
                Inline::Image(Image {
                    source,
                    alt: alt.replace('\n', " "),
                    title: self.restored(&title),
                    width: own.width().flatten(),
                    spot,
                })
            }
            Tag::Break => Inline::Break,
            Tag::Note(label) => Inline::Note { label, number: 0, is_first: false, spot },
            Tag::Math(_) => {
                let body = mathml::row(&children).ok_or_else(|| text_of(&children));
                if body.is_err() {
                    self.reader.report.warn(Error::input("warning-mathml", &[]), spot);
                }
                Inline::Formula(Box::new(Formula {
                    body,
                    is_display: attributes.get("display") == Some("block"),
                    tag: None,
                    spot,
                }))
            }
            Tag::Unseen => return Ok(()),
        };
        inlines.push(inline);
        Ok(())
    }

    fn target(&mut self, address: &str, spot: Spot) -> Result<Target> {
        let address = address.trim();
        Ok(match (address::scheme(address), address.strip_prefix('#')) {
            (Some(scheme), _) if SCHEMES.contains(&scheme.as_str()) => Target::Web(address.to_owned()),
            _ if self.is_label(address) => Target::Here(address.to_owned()),
            (Some(_), _) => {
                self.reader.report.warn(Error::input("warning-link", &[("link", &address::excerpt(address))]), spot);
                Target::Nowhere
            }
            (None, _) if address.is_empty() || address == "#" => Target::AsWritten(address.to_owned()),
            (None, Some(id)) => Target::Here(address::decoded(id)),
            (None, None) if address.starts_with("//") => Target::Web(format!("https:{address}")),
            (None, None) => self.text.surroundings.target(address, &mut self.reader.report, spot)?,
        })
    }

    /// In MyST a link may name a label with no `#`.
    fn is_label(&self, address: &str) -> bool {
        let definitions = || {
            [
                format!("({address})=\n"),
                format!("label: {address}\n"),
                format!("name: {address}\n"),
                format!("$$ ({address})"),
            ]
        };
        self.reader.dialect == Dialect::Foreign
            && !address.contains(['/', '.', '#'])
            && definitions().iter().any(|definition| self.text.markdown.contains(definition))
    }

    /// MyST's {role}`content`, where the content may be `words <target>`.
    fn role(&mut self, role: &str, content: &str, spot: Spot) -> Result<Inline> {
        let (words, id) = content.strip_suffix('>').and_then(|rest| rest.rsplit_once('<')).unwrap_or(("", content));
        let text = |words: &str| vec![Inline::Text(words.trim().to_owned())];
        Ok(match role {
            "eq" => reference(id, "(#)", spot),
            "ref" | "numref" | "prf:ref" => {
                reference(id, &words.trim().replace("%s", "#").replace("{number}", "#"), spot)
            }
            "sub" | "subscript" => Inline::Styled(Style::Lowered, text(content)),
            "sup" | "superscript" => Inline::Styled(Style::Raised, text(content)),
            "index" | "abbr" if words.is_empty() => Inline::Text(content.to_owned()),
            "doc" | "term" | "download" | "index" => {
                Inline::Styled(Style::Emphasis, text(if words.is_empty() { id } else { words }))
            }
            _ if role.starts_with("cite") => Inline::Text(format!("[{content}]")),
            _ => Inline::Code(content.to_owned()),
        })
    }
}

/// A formula that only defines macros shows nothing, and one that is only a reference is a link.
fn shown(formula: Formula) -> Option<Inline> {
    match formula.body.as_deref() {
        Ok([]) if formula.tag.is_none() => None,
        Ok([Atom { node: MathNode::Reference(to), .. }]) if !formula.is_display => {
            Some(reference(&to.id, if to.wording == Wording::Bracketed { "(#)" } else { "#" }, formula.spot))
        }
        _ => Some(Inline::Formula(Box::new(formula))),
    }
}

pub fn reference(id: &str, words: &str, spot: Spot) -> Inline {
    let words = Vec::from_iter((!words.is_empty()).then(|| Inline::Text(words.to_owned())));
    Inline::Link(Link { target: Target::Here(id.trim().to_owned()), title: String::new(), words, spot })
}

/// Adds text in which `\eqref{id}` and `\ref{id}` are links.
fn with_references(mut text: &str, spot: Spot, inlines: &mut Vec<Inline>) {
    let first = |text: &str| {
        let start = |(opening, words): (&str, &'static str)| Some((text.find(opening)?, opening.len(), words));
        let (start, length, words) = [("\\eqref{", "(#)"), ("\\ref{", "#")].into_iter().filter_map(start).min()?;
        Some((start, start + length, start + text[start..].find('}')?, words))
    };
    while let Some((start, id, end, words)) = first(text) {
        inlines.extend([Inline::Text(text[..start].to_owned()), reference(&text[id..end], words, spot)]);
        text = &text[end + 1..];
    }
    match inlines.last_mut() {
        Some(Inline::Text(before)) => *before += text,
        _ => inlines.extend((!text.is_empty()).then(|| Inline::Text(text.to_owned()))),
    }
}

/// Gives a displayed formula the `{#id}`, or MyST's `(id)`, that follows it, and returns the text after that.
fn take_label<'a>(text: &'a str, inlines: &mut [Inline]) -> &'a str {
    let Some(Inline::Formula(formula)) = inlines.iter_mut().rfind(|inline| !is_space(inline)) else { return text };
    let braced = Attributes::leading(text.trim_start()).and_then(|(attributes, rest)| Some((attributes.id?, rest)));
    let bracketed = || {
        let id = text.strip_prefix(" (")?.trim_end().strip_suffix(')')?;
        let is_id = id.len() > 3
            && id.starts_with(|first: char| first.is_ascii_alphabetic())
            && id.contains(['_', '-', ':'])
            && !id.contains(' ');
        (is_id && id.is_ascii()).then(|| (id.to_owned(), ""))
    };
    let Some((id, rest)) = formula.is_display.then(|| braced.or_else(bracketed)).flatten() else { return text };
    match formula.tags_mut().into_iter().next() {
        Some(tag) => tag.ids.insert(0, id),
        None => formula.tag.get_or_insert_default().ids.push(id),
    }
    rest
}

/// The `{…}` that follows an image or a link.
fn take_attributes(after: &mut VecDeque<Node>) -> Option<Attributes> {
    let Node::Text(text, _) = after.front_mut()? else { return None };
    let (attributes, rest) = Attributes::leading(text)?;
    *text = rest.to_owned();
    Some(attributes)
}

/// The `{role}` before a code span.
fn take_role(inlines: &mut [Inline]) -> Option<String> {
    const ROLES: &str =
        "eq ref numref prf:ref doc term download index abbr sub sup subscript superscript kbd code literal";
    let Inline::Text(text) = inlines.last_mut()? else { return None };
    let (before, role) = text.strip_suffix('}')?.rsplit_once('{')?;
    let role = (role.starts_with("cite") || ROLES.split(' ').any(|known| known == role)).then(|| role.to_owned())?;
    text.truncate(before.len());
    Some(role)
}

/// The nodes up to the bracket that closes one just before `start`. What follows that is put back.
fn take_bracketed(start: &str, spot: Spot, after: &mut VecDeque<Node>) -> Option<Vec<Node>> {
    let (first, mut depth) = (Node::Text(start.to_owned(), spot), 1);
    let (index, end) = [&first].into_iter().chain(after.iter()).enumerate().find_map(|(index, node)| {
        let Node::Text(text, _) = node else { return None };
        let closes = |&(_, sign): &(usize, &str)| {
            depth += if sign == "[" { 1 } else { -1 };
            depth == 0
        };
        Some((index, text.match_indices(['[', ']']).find(closes)?.0))
    })?;
    let mut inside: Vec<Node> = [first].into_iter().chain(after.drain(..index)).collect();
    if let Some(Node::Text(text, spot)) = inside.last_mut() {
        after.push_front(Node::Text(text[end + 1..].to_owned(), *spot));
        text.truncate(end);
    }
    Some(inside)
}

/// What a tag's `color` and `style` add.
fn styled(inside: Vec<Inline>, attributes: &Attributes) -> Vec<Inline> {
    let has = |property, values: &[&str]| attributes.style(property).is_some_and(|value| values.contains(&value));
    let styles = [
        has("font-weight", &["bold", "600", "700", "800", "900"]).then_some(Style::Strong),
        has("font-style", &["italic"]).then_some(Style::Emphasis),
        has("text-decoration", &["line-through"]).then_some(Style::Struck),
        has("text-decoration", &["underline"]).then_some(Style::Underlined),
        attributes.style("background-color").map(|_| Style::Highlighted),
        attributes.colour().map(Style::Coloured),
    ];
    styles.into_iter().flatten().fold(inside, |inside, style| vec![Inline::Styled(style, inside)])
}

fn is_space(inline: &Inline) -> bool {
    matches!(inline, Inline::Text(text) if text.trim_ascii().is_empty())
}

pub fn trim(inlines: &mut Vec<Inline>) {
    inlines.drain(..inlines.iter().take_while(|inline| is_space(inline)).count());
    while inlines.pop_if(|last| is_space(last)).is_some() {}
    if let Some(Inline::Text(first)) = inlines.first_mut() {
        *first = first.trim_ascii_start().to_owned();
    }
    if let Some(Inline::Text(last)) = inlines.last_mut() {
        last.truncate(last.trim_ascii_end().len());
    }
}
