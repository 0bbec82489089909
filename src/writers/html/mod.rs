//! The tree as HTML. Panels, pictures and exhibits go through the layout's components, which a project may override.

mod components;
mod exhibits;
mod highlight;
mod mathml;
mod spreadsheet;

use std::collections::{BTreeMap, HashMap};

use serde::Serialize;

use super::layout::Layout;
use super::overrides::Overrides;
use crate::Result;
use crate::language::{Language, say};
use crate::markup::address::{data_url, url_path};
use crate::markup::tree::breaks::width;
use crate::markup::tree::math::{Atom, Formula, Node};
use crate::markup::tree::{
    Block, Cell, Content, Document, Form, Image, Inline, Link, Listing, Output, Panel, Picture, Style, Table, Target,
    Width, plain, walk_inlines,
};
use crate::platform::Files;
use components::OutputKind;
pub use highlight::highlight;
pub use mathml::RARE_CLASS;

#[derive(Clone, Copy)]
pub struct Setting<'a> {
    pub language: Language,
    pub layout: &'a Layout,
    /// `None` for a notebook or a worksheet's text, which have no games and no downloads.
    pub home: Option<Home<'a>>,
    /// For a notebook's code. It is handed in, so that a program for worksheets alone links no grammars.
    pub highlight: fn(&str, &str) -> Result<String>,
}

#[derive(Clone, Copy)]
pub struct Home<'a> {
    pub overrides: &'a Overrides,
    /// What its downloads are named after.
    pub subject: &'a str,
    pub medium: Medium<'a>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Medium<'a> {
    Site,
    /// A site's article as one file, with everything inside it.
    Mail {
        base_url: Option<&'a str>,
    },
    /// One file that belongs to no site.
    Alone,
}

#[derive(Default, Serialize)]
pub struct Body {
    pub html: String,
    /// The second-level headings.
    pub contents: Vec<Section>,
    pub footnotes: Vec<Footnote>,
    /// The names of the scripts that its games need.
    pub scripts: Vec<String>,
    /// Whether it starts with a paragraph that is long enough for a large initial.
    pub has_initial: bool,
    #[serde(skip)]
    pub title: String,
    #[serde(skip)]
    pub lead: String,
    /// The picture of each figure that has an id.
    #[serde(skip)]
    pub figures: BTreeMap<String, String>,
    /// Its downloads, by path in the site.
    #[serde(skip)]
    pub files: Files,
}

#[derive(Serialize)]
pub struct Section {
    pub id: String,
    pub html: String,
}

#[derive(Serialize)]
pub struct Footnote {
    number: usize,
    pub html: String,
}

pub fn write(document: &Document, setting: Setting) -> Result<Body> {
    let mut writer =
        Writer { setting, body: Body::default(), captioned: None, downloads: HashMap::new(), is_in_link: false };
    (writer.body.title, writer.body.lead) = (writer.inlines(&document.title)?, writer.inlines(&document.lead)?);
    if let Some(Block { content: Content::Paragraph(words), .. }) = document.blocks.first() {
        let is_plain = matches!(&words[..], [Inline::Text(start), ..] if start.starts_with(char::is_alphabetic));
        writer.body.has_initial = is_plain && plain::of_inlines(words).chars().count() > 100;
    }
    writer.body.html = writer.blocks(&document.blocks)?;
    for (index, blocks) in document.footnotes.iter().enumerate() {
        let html = writer.blocks(blocks)?;
        writer.body.footnotes.push(Footnote { number: index + 1, html });
    }
    Ok(writer.body)
}

pub fn escaped(text: &str) -> String {
    let mut html = String::new();
    // Writing to a string cannot fail.
    let _ = pulldown_cmark_escape::escape_html(&mut html, text);
    html
}

/// ` name="value"`, or nothing if there is no value.
fn attribute(name: &str, value: &str) -> String {
    if value.is_empty() { String::new() } else { format!(" {name}=\"{}\"", escaped(value)) }
}

pub struct Writer<'a> {
    pub setting: Setting<'a>,
    pub body: Body,
    /// The figure or table panel that is open, if one is.
    pub captioned: Option<&'a Panel>,
    /// How many downloads have had each name.
    pub downloads: HashMap<String, usize>,
    is_in_link: bool,
}

impl<'a> Writer<'a> {
    fn blocks(&mut self, blocks: &'a [Block]) -> Result<String> {
        blocks.iter().map(|block| self.block(block)).collect()
    }

    fn block(&mut self, block: &'a Block) -> Result<String> {
        Ok(match &block.content {
            Content::Paragraph(words) => format!("<p>{}</p>\n", self.inlines(words)?),
            Content::Plain(words) => self.inlines(words)?,
            Content::Heading { level, id, words } => {
                let (id, html) = (id.clone().unwrap_or_default(), self.inlines(words)?);
                if *level == 2 {
                    let html = self.without_links(words)?;
                    self.body.contents.push(Section { id: id.clone(), html });
                }
                format!("<h{level}{}>{html}</h{level}>\n", attribute("id", &id))
            }
            Content::Listing(Listing { language, text }) => {
                let class = attribute(
                    "class",
                    &if language.is_empty() { String::new() } else { format!("language-{language}") },
                );
                // A keyboard must be able to scroll a wide listing.
                format!("<pre tabindex=\"0\"><code{class}>{}</code></pre>\n", escaped(text))
            }
            Content::Quote(blocks) => format!("<blockquote>\n{}</blockquote>\n", self.blocks(blocks)?),
            Content::List { numbering, items } => {
                let items: String =
                    items.iter().map(|item| Ok(format!("<li>{}</li>\n", self.blocks(item)?))).collect::<Result<_>>()?;
                let unusual = |name, value: String| if value == "1" { String::new() } else { attribute(name, &value) };
                match numbering {
                    Some(own) => format!(
                        "<ol{}{}>\n{items}</ol>\n",
                        unusual("start", own.start.to_string()),
                        unusual("type", own.sample.into())
                    ),
                    None => format!("<ul>\n{items}</ul>\n"),
                }
            }
            Content::Terms(terms) => {
                let term = |(term, blocks): &'a (Vec<_>, Vec<_>)| {
                    Ok(format!("<dt>{}</dt>\n<dd>{}</dd>\n", self.inlines(term)?, self.blocks(blocks)?))
                };
                format!("<dl>\n{}</dl>\n", terms.iter().map(term).collect::<Result<String>>()?)
            }
            Content::Table(table) => self.table(table)? + &self.table_download(table)?,
            Content::Rule => "<hr />\n".to_owned(),
            Content::Panel(panel) => self.panel(panel)?,
            Content::Division(side, blocks) => {
                let style = side.map(|side| format!("text-align: {}", side.name())).unwrap_or_default();
                format!("<div{}>\n{}</div>\n", attribute("style", &style), self.blocks(blocks)?)
            }
            Content::Picture(image) => {
                let html = self.image(image, true)?;
                // The index page is one folder up.
                self.keep_as_cover(&html.replace("src=\"../", "src=\""));
                html + "\n"
            }
            Content::Caption(words) => format!("<p class=\"caption\">{}</p>\n", self.inlines(words)?),
            Content::Anchor(id) => anchor(id),
            Content::Exhibit(exhibit) => self.exhibit(exhibit)?,
            Content::Cell(cell) => self.cell(cell)?,
        })
    }

    fn table(&mut self, table: &'a Table) -> Result<String> {
        let mut html = "<div class=\"esep-table\" tabindex=\"0\"><table>".to_owned();
        for (part, rows) in [("thead", &table.rows[..table.head]), ("tbody", &table.rows[table.head..])] {
            let mut lines = String::new();
            for row in rows {
                lines += "<tr>";
                for cell in row {
                    let side =
                        cell.side.map(|side| format!(" style=\"text-align: {}\"", side.name())).unwrap_or_default();
                    let span =
                        |name, count: usize| if count > 1 { format!(" {name}=\"{count}\"") } else { String::new() };
                    let (name, spans) = (
                        if cell.is_header { "th" } else { "td" },
                        span("colspan", cell.span.0) + &span("rowspan", cell.span.1),
                    );
                    lines += &format!("<{name}{side}{spans}>{}</{name}>", self.blocks(&cell.blocks)?);
                }
                lines += "</tr>\n";
            }
            html.extend((!rows.is_empty()).then(|| format!("<{part}>{lines}</{part}>")));
        }
        Ok(html + "</table></div>\n")
    }

    fn panel(&mut self, panel: &'a Panel) -> Result<String> {
        let outer = self.captioned;
        self.captioned = Some(panel).filter(|panel| panel.kind.form == Form::Captioned);
        let content = self.blocks(&panel.blocks)?;
        self.keep_as_cover(&content);
        self.captioned = outer;
        let (mut label, mut title) =
            (panel.kind.label(panel.number, self.setting.language)?, self.inlines(&panel.title)?);
        let is_folded = panel.is_folded && panel.kind.form != Form::Titled && panel.kind.form != Form::Captioned;
        if is_folded && !panel.is_retitled && !title.is_empty() {
            title = format!("{}. {title}", escaped(&label));
        } else if panel.is_retitled
            && !is_folded
            && matches!(panel.title[..], [Inline::Text(_), ..])
            && title == escaped(&plain::of_inlines(&panel.title))
        {
            (label, title) = (plain::of_inlines(&panel.title), String::new());
        }
        let kind = if is_folded { "hint" } else { panel.kind.class };
        let (id, caption) = (panel.id.as_deref(), self.inlines(&panel.caption)?);
        self.setting.layout.component(&components::Panel { kind, id, label, title, content, caption })
    }

    fn cell(&mut self, cell: &'a Cell) -> Result<String> {
        let output = |output: &'a Output| {
            let shown = |kind, content, alt, width| components::Output { kind, content, alt, width };
            Ok(match output {
                Output::Text(stream, text) => shown(OutputKind::Text(*stream), text.clone(), "", None),
                Output::Picture(image) => {
                    let width = if let Some(Width::Pixels(pixels)) = image.width { Some(pixels) } else { None };
                    shown(OutputKind::Image, self.src(&image.source).unwrap_or_default(), &image.alt, width)
                }
                Output::Blocks(blocks) => shown(OutputKind::Html, self.blocks(blocks)?, "", None),
                Output::Html(html, _) => shown(OutputKind::Html, html.clone(), "", None),
            })
        };
        let outputs = cell.outputs.iter().map(output).collect::<Result<Vec<_>>>()?;
        let code = cell.code.as_ref().map(|code| (self.setting.highlight)(&code.text, &code.language)).transpose()?;
        let label = say!(self.setting.language, "page-code")?;
        self.setting.layout.component(&components::CodeCell {
            code,
            folded: cell.is_code_folded,
            fold_label: label,
            outputs,
        })
    }

    fn inlines(&mut self, inlines: &[Inline]) -> Result<String> {
        inlines.iter().map(|inline| self.inline(inline)).collect()
    }

    /// In the contents the whole heading is one link, and its ids stay with the heading itself.
    fn without_links(&mut self, words: &[Inline]) -> Result<String> {
        let mut words = words.to_vec();
        walk_inlines(&mut words, &mut |inline| match inline {
            Inline::Link(link) => link.target = Target::Nowhere,
            Inline::Note { .. } | Inline::Anchor(_) => *inline = Inline::Text(String::new()),
            _ => {}
        });
        self.inlines(&words)
    }

    fn inline(&mut self, inline: &Inline) -> Result<String> {
        Ok(match inline {
            Inline::Text(text) => escaped(text),
            Inline::Code(code) => format!("<code>{}</code>", escaped(code)),
            Inline::Styled(style, inside) => {
                let (name, attributes) = match style {
                    Style::Emphasis => ("em", String::new()),
                    Style::Strong => ("strong", String::new()),
                    Style::Struck => ("del", String::new()),
                    Style::Underlined => ("u", String::new()),
                    Style::Raised => ("sup", String::new()),
                    Style::Lowered => ("sub", String::new()),
                    Style::Small => ("small", String::new()),
                    Style::Highlighted => ("mark", String::new()),
                    Style::Coloured(colour) => {
                        ("span", attribute("style", &format!("color: {}", mathml::css_colour(colour))))
                    }
                    Style::Unbroken => ("span", attribute("class", "unbroken")),
                };
                format!("<{name}{attributes}>{}</{name}>", self.inlines(inside)?)
            }
            Inline::Break => "<br />\n".to_owned(),
            Inline::Formula(formula) => self.formula(formula)?,
            Inline::Link(Link { target, title, words, .. }) => {
                let href = self.href(target).filter(|_| !self.is_in_link);
                let outer = self.is_in_link;
                self.is_in_link |= href.is_some();
                let words = self.inlines(words)?;
                self.is_in_link = outer;
                href.map_or_else(
                    || words.clone(),
                    |href| format!("<a href=\"{href}\"{}>{words}</a>", attribute("title", title)),
                )
            }
            Inline::Image(image) => self.image(image, false)?,
            Inline::Note { number, is_first, .. } => {
                self.setting.layout.component(&components::FootnoteMark { number: *number, first: *is_first })?
            }
            Inline::Anchor(id) => anchor(id),
        })
    }

    fn formula(&self, formula: &Formula) -> Result<String> {
        let has_numbered_lines = formula.lines().filter(|array| array.lines.iter().any(|line| line.tag.is_some()));
        let (set, width) = match (&formula.body, has_numbered_lines) {
            (Err(source), _) if !formula.is_display => {
                return Ok(format!("<code class=\"tex\">{}</code>", escaped(source)));
            }
            (Err(source), _) => (format!("<code class=\"tex\">{}</code>", escaped(source)), usize::MAX),
            (Ok(row), _) if !formula.is_display => return Ok(mathml::inline(row)),
            (Ok(_), Some(array)) => (mathml::numbered_lines(array), usize::MAX),
            (Ok(row), None) => (mathml::display(row), width(row)),
        };
        let Some(tag) = &formula.tag else {
            // A keyboard must be able to scroll what may be wider than a phone.
            return Ok(format!(
                "<span class=\"formula\"{}>{set}</span>",
                if width > 12 { " tabindex=\"0\"" } else { "" }
            ));
        };
        let (layout, id) = (self.setting.layout, tag.ids.first());
        match &tag.words[..] {
            [Atom { node: Node::Text(words, _), .. }]
                if let Some(number) = words.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')) =>
            {
                layout.component(&components::NumberedFormula { mathml: set, number, id })
            }
            words => layout.component(&components::TaggedFormula { mathml: set, tag: mathml::inline(words), id }),
        }
    }

    /// Escaped. `None` if the link has nowhere to lead in this medium.
    fn href(&self, target: &Target) -> Option<String> {
        let address = match (target, self.setting.home.map_or(Medium::Alone, |home| home.medium)) {
            (Target::Here(id), _) => format!("#{id}"),
            (Target::Web(address), _) | (Target::AsWritten(address), Medium::Site | Medium::Alone) => address.clone(),
            (Target::Site(path), Medium::Site) => format!("../{path}"),
            (Target::Site(path), Medium::Mail { base_url }) => format!("{}{path}", base_url?),
            (Target::Site(_), Medium::Alone) | (Target::AsWritten(_), Medium::Mail { .. }) | (Target::Nowhere, _) => {
                return None;
            }
        };
        let mut href = String::new();
        pulldown_cmark_escape::escape_href(&mut href, &address).ok().map(|()| href)
    }

    fn src(&self, picture: &Picture) -> Option<String> {
        let medium = self.setting.home.map_or(Medium::Alone, |home| home.medium);
        match picture {
            Picture::Held { path: Some(path), .. } if medium == Medium::Site => Some(format!("../{}", url_path(path))),
            Picture::Held { media_type, bytes, .. } => Some(data_url(media_type, bytes)),
            Picture::Elsewhere(Target::Web(address)) => Some(address.clone()),
            Picture::Elsewhere(Target::AsWritten(address)) if !matches!(medium, Medium::Mail { .. }) => {
                Some(address.clone())
            }
            Picture::Elsewhere(_) | Picture::Linked(_) => None,
        }
    }

    fn image(&mut self, image: &Image, is_figure: bool) -> Result<String> {
        let Some(src) = self.src(&image.source) else {
            let words = self.inline(&image.stand_in())?;
            return Ok(if is_figure { format!("<p>{words}</p>") } else { words });
        };
        let (layout, alt) = (self.setting.layout, &image.alt);
        let (percent, pixels) = match image.width {
            Some(Width::Percent(percent)) => (Some(percent), None),
            Some(Width::Pixels(pixels)) => (None, Some(pixels)),
            None => (None, None),
        };
        if pixels.is_none() && image.title.is_empty() {
            return layout.component(&components::Image { src, alt, width: percent, is_figure });
        }
        layout.component(&components::Picture { src, alt, title: &image.title, percent, pixels, is_figure })
    }
}

fn anchor(id: &str) -> String {
    if id.is_empty() { String::new() } else { format!("<span{}></span>", attribute("id", id)) }
}
