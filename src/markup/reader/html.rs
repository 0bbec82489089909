//! Raw HTML as elements. No tag or attribute is passed on, so nothing in it can run; a tag that is not HTML's is text.

use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};
use pulldown_cmark::{Event, Parser, Tag, TagEnd};

use super::attributes::Attributes;
use super::containers::MARKER;
use super::directives::Header;
use super::elements::{Block, Builder, Closer, Inline, Open, Role};
use crate::markup::tree::{Kind, Numbering, Spot, Style};
use crate::text::is_among;
use crate::{Error, Result};

const DIVISIONS: &str = "div section article main header footer nav aside address center figure form fieldset \
    html body tbody tfoot colgroup hgroup noscript";
const SPANS: &str = "span font abbr acronym big time label button select option bdi bdo nobr picture ruby rt rp data output \
    wbr col meta link input source track param base canvas textarea";
const EMPTY: &str = "br hr img wbr col meta link input source track param base embed";
const FLAGS: &str = "open hidden controls autoplay loop muted async defer allowfullscreen checked disabled selected markdown \
    nowrap noshade reversed scoped download border seamless playsinline";

impl Builder<'_> {
    /// `spot` gives the place of a line of the HTML.
    pub fn html(&mut self, html: &str, spot: &dyn Fn(usize) -> Spot, is_inline: bool) -> Result<()> {
        let mut emitter = DefaultEmitter::<usize>::new_with_span();
        emitter.naively_switch_states(!is_inline);
        let (mut line, mut end) = (0, 0);
        for token in Tokenizer::new_with_emitter(html, emitter).flatten() {
            let span = match &token {
                Token::StartTag(tag) => tag.span,
                Token::EndTag(tag) => tag.span,
                Token::String(text) | Token::Comment(text) => text.span,
                Token::Doctype(doctype) => doctype.span,
                Token::ProcessingInstruction(instruction) => instruction.span,
                Token::Error(_) => continue,
            };
            let source = html.get(span.start..span.end).unwrap_or_default();
            self.spot = spot(line);
            (line, end) = (line + html.get(end..span.end).map_or(0, |read| read.matches('\n').count()), span.end);
            match token {
                Token::StartTag(tag) => self.start_tag(&tag, source, is_inline)?,
                Token::EndTag(tag) => self.end_tag(&String::from_utf8_lossy(&tag.name), source),
                Token::String(text) => self.html_text(&String::from_utf8_lossy(&text))?,
                Token::Comment(comment) => self.comment(&String::from_utf8_lossy(&comment), source)?,
                Token::Doctype(_) | Token::Error(_) => {}
                Token::ProcessingInstruction(_) => self.text(source),
            }
        }
        // A tag that never ends gives no token.
        html.get(end..).filter(|rest| !rest.trim().is_empty()).map_or(Ok(()), |rest| self.html_text(rest))
    }

    fn comment(&mut self, comment: &str, source: &str) -> Result<()> {
        let index = |sign| comment.strip_prefix(MARKER)?.strip_prefix(sign)?.parse::<usize>().ok();
        if let Some((index, header)) = index('+').and_then(|index| Some((index, self.headers.get(index)?))) {
            return self.start(Role::Block(Block::Panel(header.clone())), Attributes::default(), Closer::Marker(index));
        }
        match index('-') {
            Some(index) => self.end(&Closer::Marker(index)),
            None if source.starts_with("<!--") || source.starts_with("<?xml") => {}
            None => self.text(source),
        }
        Ok(())
    }

    fn html_text(&mut self, text: &str) -> Result<()> {
        if self.is_in_code() {
            // HTML drops a line end that follows <pre>.
            let is_first = self
                .open
                .last()
                .is_some_and(|open| open.closer == Closer::Tag("pre".to_owned()) && open.element.children.is_empty());
            self.text(text.strip_prefix('\n').filter(|_| is_first).unwrap_or(text));
            return Ok(());
        }
        let space = |is_there: bool| if is_there { " " } else { "" };
        let is_blank = |letter: char| letter.is_ascii_whitespace();
        let words = text.split_ascii_whitespace().collect::<Vec<_>>().join(" ");
        self.text(space(text.starts_with(is_blank) && !words.is_empty()));
        // Jupyter, Pandoc and MkDocs read Markdown inside HTML, and authors rely on that.
        let has_markdown = words.starts_with("**") || ["](", " **", "`"].iter().any(|sign| words.contains(sign));
        if self.is_markdown && has_markdown && !words.contains('<') {
            for event in Parser::new(&format!("\u{fdd9}{words}")) {
                if !matches!(event, Event::Start(Tag::Paragraph) | Event::End(TagEnd::Paragraph)) {
                    self.event(event)?;
                }
            }
        } else {
            self.text(&words);
        }
        self.text(space(text.ends_with(is_blank)));
        Ok(())
    }

    fn start_tag(&mut self, tag: &StartTag<usize>, source: &str, is_inline: bool) -> Result<()> {
        let name = String::from_utf8_lossy(&tag.name).into_owned();
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        let mut attributes = Attributes {
            values: tag.attributes.iter().map(|(name, value)| (text(name), text(value))).collect(),
            ..Attributes::default()
        };
        let anchor = attributes.get("name").filter(|_| name == "a");
        attributes.id = attributes.get("id").or(anchor).filter(|id| !id.is_empty()).map(str::to_owned);
        attributes.classes =
            attributes.get("class").unwrap_or_default().split_whitespace().map(str::to_owned).collect();
        attributes.values.extend((name == "center").then(|| ("align".to_owned(), name.clone())));
        // As in "if a<b and c>d".
        let is_prose =
            is_inline && !source.contains('=') && attributes.values.iter().any(|(key, _)| !is_among(key, FLAGS));
        let Some(role) = self.role_of(&name, &attributes).filter(|_| !is_prose) else {
            self.text(source);
            return Ok(());
        };
        if let Role::Block(block) = &role {
            self.make_room(block);
        }
        let is_doubtful = is_inline && attributes.values.is_empty() && matches!(role, Role::Inline(_));
        let is_empty = is_among(&name, EMPTY) || (tag.self_closing && name != "div");
        self.start(role, attributes, Closer::Tag(name))?;
        let depth = self.open.len() - 1;
        self.open[depth].doubt = is_doubtful.then(|| source.to_owned());
        if is_empty {
            self.close(depth);
        }
        Ok(())
    }

    /// Ends what HTML ends without a tag: a paragraph at a block, an item at the next one, and so on.
    fn make_room(&mut self, next: &Block) {
        let ends = |open: &Open| match (&open.element.role, next) {
            (Role::Block(Block::Paragraph), _) => Some(true),
            (Role::Inline(_), _) => Some(false),
            _ if !matches!(open.closer, Closer::Tag(_)) => None,
            (Role::Block(Block::Item), Block::Item) => Some(true),
            (Role::Block(Block::Term | Block::Definition), Block::Term | Block::Definition) => Some(true),
            (Role::Block(Block::Cell { .. }), Block::Cell { .. } | Block::Row)
            | (Role::Block(Block::Row), Block::Row) => Some(true),
            _ => None,
        };
        let reached = self.open.iter().enumerate().rev().map_while(|(depth, open)| Some((depth, ends(open)?)));
        if let Some((depth, _)) = reached.filter(|(_, ends)| *ends).last() {
            self.open[depth..].iter_mut().for_each(|open| open.doubt = None);
            self.close_from(depth);
        }
    }

    fn end_tag(&mut self, name: &str, source: &str) {
        let closer = Closer::Tag(name.to_owned());
        // A tag does not end what Markdown has begun, but for a paragraph.
        let is_within_reach =
            |open: &&Open| matches!(open.closer, Closer::Tag(_) | Closer::Markdown(TagEnd::Paragraph));
        match self.open.iter().rev().take_while(is_within_reach).position(|open| open.closer == closer) {
            Some(above) => self.close(self.open.len() - 1 - above),
            None if name == "br" => self.leaf(Role::Inline(Inline::Break), ""),
            // Emphasis that overlaps the element is not cut short for it.
            None if role(name, &Attributes::default()).is_some() || is_among(name, "iframe video audio object") => {}
            None => self.text(source),
        }
    }

    fn role_of(&mut self, name: &str, attributes: &Attributes) -> Option<Role> {
        let is_in_math =
            self.open.last().is_some_and(|open| matches!(open.element.role, Role::Inline(Inline::Math(_))));
        if name == "math" || is_in_math {
            return Some(Role::Inline(Inline::Math(name.to_owned())));
        }
        if is_among(name, "script iframe video audio object embed") {
            self.reader.report.warn(Error::input("warning-tag", &[("name", &name)]), self.spot);
        }
        if is_among(name, "iframe video audio object embed") {
            let address = attributes
                .get("src")
                .or(attributes.get("data"))
                .filter(|address| !address.starts_with("//") && !address.starts_with("data:"));
            let link = |address: &str| Inline::Link { address: address.to_owned(), title: String::new() };
            return Some(Role::Inline(address.map_or(Inline::Span, link)));
        }
        let is_hidden = attributes.style("display") == Some("none") || attributes.get("hidden").is_some();
        role(name, attributes).map(|role| if is_hidden { Role::Inline(Inline::Unseen) } else { role })
    }
}

fn role(name: &str, attributes: &Attributes) -> Option<Role> {
    let value = |key| attributes.get(key).unwrap_or_default().to_owned();
    let styled = |style| Some(Role::Inline(Inline::Styled(style)));
    let panel = |kind, is_folded| {
        Block::Panel(Header { kind: Some(kind), id: attributes.id.clone(), is_folded, ..Header::default() })
    };
    let is_alert = ["alert", "admonition", "callout"].iter().any(|class| attributes.has_class(class));
    Some(Role::Block(match name {
        "p" => Block::Paragraph,
        "h1" | "h2" | "h3" | "h4" | "h5" | "h6" => Block::Heading(name.as_bytes()[1] - b'0'),
        "blockquote" => Block::Quote,
        "pre" => Block::Listing(String::new()),
        "ul" | "menu" => Block::List(None),
        "ol" => {
            let sample = value("type").parse().ok().filter(|sample| "aAiI".contains(*sample)).unwrap_or('1');
            Block::List(Some(Numbering { start: value("start").parse::<u32>().map_or(1, u64::from), sample }))
        }
        "li" => Block::Item,
        "dl" => Block::Terms,
        "dt" => Block::Term,
        "dd" => Block::Definition,
        "table" => Block::Table,
        "thead" => Block::TableHead,
        "tr" => Block::Row,
        "td" | "th" => Block::Cell { is_header: name == "th", side: attributes.side() },
        "caption" | "figcaption" => Block::Caption,
        "summary" | "legend" => Block::Title,
        "hr" => Block::Rule,
        "details" => panel(Kind::DETAILS, true),
        "div" if is_alert => {
            let named =
                attributes.classes.iter().filter_map(|class| Kind::named(class)).find(|kind| kind.class == "note");
            panel(named.unwrap_or(Kind::NOTE), false)
        }
        _ if is_among(name, DIVISIONS) => Block::Division,
        "em" | "i" | "cite" | "dfn" | "var" | "q" => return styled(Style::Emphasis),
        "strong" | "b" => return styled(Style::Strong),
        "del" | "s" | "strike" => return styled(Style::Struck),
        "u" | "ins" => return styled(Style::Underlined),
        "sup" => return styled(Style::Raised),
        "sub" => return styled(Style::Lowered),
        "small" => return styled(Style::Small),
        "mark" => return styled(Style::Highlighted),
        _ => {
            return Some(Role::Inline(match name {
                "code" | "tt" | "kbd" | "samp" => Inline::Code,
                "a" if attributes.get("href").is_some() => {
                    Inline::Link { address: value("href"), title: value("title") }
                }
                "img" => Inline::Image { address: value("src"), title: value("title") },
                "br" => Inline::Break,
                "script" | "style" | "head" | "title" | "template" => Inline::Unseen,
                _ if name == "a" || is_among(name, SPANS) => Inline::Span,
                _ => return None,
            }));
        }
    }))
}
