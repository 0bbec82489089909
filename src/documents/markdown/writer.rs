//! Walks a document's events, and sets its blocks, formulas and footnotes in the layout's components.

use std::iter::Peekable;
use std::vec::IntoIter;

use math_core::MathDisplay;
use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd};
use serde_json::json;

use super::blocks::{self, Block};
use super::formulas::Numbered;
use super::inline::{Flow, render};
use super::math::to_mathml;
use super::references::Footnotes;
use super::{Body, Footnote, Located, Report, Section, Setting};
use crate::documents::calls::EXHIBIT_MARK;
use crate::{Error, Result};

/// Deeper nesting than any article needs would only exhaust the stack.
const MAX_DEPTH: usize = 20;

pub fn write<'a>(
    events: Vec<Located<'a>>,
    blocks: &'a [Block],
    formulas: Vec<Option<Numbered>>,
    setting: &'a Setting<'a>,
    report: Report<'a>,
) -> Result<Body> {
    let mut writer = Writer {
        events: events.into_iter().peekable(),
        blocks: blocks.iter(),
        formulas: formulas.into_iter(),
        setting,
        report,
        line_index: 0,
        captioned: None,
        is_unlinked: false,
        downloads: Default::default(),
        footnotes: Footnotes::default(),
        definitions: Vec::new(),
    };
    let html = render(writer.flow(0)?);
    let Writer { mut report, footnotes, definitions, .. } = writer;
    // A keyboard must be able to scroll a wide listing.
    report.body.html = html.replace("<pre><code", "<pre tabindex=\"0\"><code");
    for (label, html, line_index) in definitions {
        match footnotes.number(&label) {
            Some(number) => report.body.footnotes.push(Footnote { number, html }),
            None => report.warn(Error::input("warning-uncited-footnote", &[("label", &label)]), line_index),
        }
    }
    report.body.footnotes.sort_by_key(|footnote| footnote.number);
    Ok(report.body)
}

pub struct Writer<'a> {
    pub events: Peekable<IntoIter<Located<'a>>>,
    blocks: std::slice::Iter<'a, Block>,
    pub formulas: IntoIter<Option<Numbered>>,
    pub setting: &'a Setting<'a>,
    pub(super) report: Report<'a>,
    /// Of the event being written.
    pub line_index: usize,
    /// The figure or table block that is open, if one is.
    pub captioned: Option<&'a Block>,
    /// Whether the link that is open leads nowhere in this medium.
    pub is_unlinked: bool,
    /// How many downloads have had each name.
    pub downloads: std::collections::HashMap<String, usize>,
    footnotes: Footnotes,
    /// Each footnote's label, text and line.
    definitions: Vec<(String, String, usize)>,
}

impl<'a> Writer<'a> {
    /// The events up to the end of the block, footnote or document that is being read.
    fn flow(&mut self, depth: usize) -> Result<Vec<Event<'a>>> {
        let mut flow = Flow::new(self.setting.language);
        while let Some((event, line_index)) = self.events.next() {
            self.line_index = line_index;
            match event {
                Event::Html(marker) if marker.trim() == blocks::CLOSE => break,
                Event::End(TagEnd::FootnoteDefinition) => break,
                _ if depth > MAX_DEPTH => {
                    return Err(self.report.source.locate(Error::too_deep(MAX_DEPTH), line_index));
                }
                event => match self.add(event, &mut flow, depth) {
                    Err(error @ Error::Input(_)) => self.report.fault(error, line_index),
                    other => other?,
                },
            }
        }
        Ok(flow.events)
    }

    fn add(&mut self, event: Event<'a>, flow: &mut Flow<'a>, depth: usize) -> Result<()> {
        let (layout, line_index) = (self.setting.layout, self.line_index);
        match event {
            Event::Html(_) => flow.html(self.block(depth + 1)?),
            Event::Start(Tag::FootnoteDefinition(label)) => {
                let html = render(self.flow(depth + 1)?);
                self.definitions.push((label.to_string(), html, line_index));
            }
            Event::FootnoteReference(label) => {
                let (number, first) = self.footnotes.cite(&label);
                self.report.part("[^…]".to_owned(), line_index);
                flow.html(layout.component("footnote_mark", &json!({"number": number, "first": first}))?);
            }
            Event::DisplayMath(tex) => match self.formulas.next().flatten() {
                Some(Numbered { number, id, .. }) => {
                    let parts = json!({"mathml": to_mathml(&tex, MathDisplay::Block)?, "number": number, "id": id});
                    flow.html(layout.component("numbered_formula", &parts)?);
                }
                None => flow.push(Event::DisplayMath(tex))?,
            },
            Event::Text(text) if text.contains(EXHIBIT_MARK) => self.exhibits(&text, flow)?,
            Event::End(TagEnd::Table) => self.end_of_table(flow)?,
            Event::Start(Tag::Image { dest_url, .. }) => self.image(&dest_url, flow)?,
            Event::Start(link @ Tag::Link { .. }) => self.link(link, flow)?,
            Event::End(TagEnd::Link) if std::mem::take(&mut self.is_unlinked) => {}
            Event::End(TagEnd::Paragraph) if flow.is_at_paragraph_start() => drop(flow.events.pop()),
            Event::End(TagEnd::Heading(HeadingLevel::H2)) => {
                self.report.body.contents.extend(last_section(&flow.events));
                flow.push(event)?;
            }
            event => flow.push(event)?,
        }
        Ok(())
    }

    fn block(&mut self, depth: usize) -> Result<String> {
        let block = self.blocks.next().ok_or_else(|| Error::input("error-block-not-open", &[]))?;
        let outer = std::mem::replace(&mut self.captioned, block.has_caption().then_some(block));
        let mut events = self.flow(depth)?;
        self.captioned = outer;
        let mut caption = Vec::new();
        if block.has_caption() {
            let start = events.iter().rposition(|event| *event == Event::Start(Tag::Paragraph));
            let start = start.filter(|&start| start > 0 && events.last() == Some(&Event::End(TagEnd::Paragraph)));
            caption = events.split_off(start.ok_or_else(|| Error::input("error-no-caption", &[]))?);
            caption.retain(|event| !matches!(event, Event::Start(Tag::Paragraph) | Event::End(TagEnd::Paragraph)));
        }
        let content = render(events);
        if let Some(id) = block.id.as_ref().filter(|_| block.kind == "figure") {
            self.report.body.figures.entry(id.clone()).or_insert_with(|| content.clone());
        }
        let (label, title) = (block.label(self.setting.language)?, self.title(&block.title)?);
        let parts = json!({"kind": block.kind, "id": block.id, "label": label, "title": title, "content": content, "caption": render(caption)});
        self.setting.layout.component("block", &parts)
    }

    /// A title is plain text with formulas.
    fn title(&self, title: &str) -> Result<String> {
        let (mut flow, mut end) = (Flow::new(self.setting.language), 0);
        for (event, range) in Parser::new_ext(title, Options::ENABLE_MATH).into_offset_iter() {
            if let Event::InlineMath(_) = event {
                flow.push(Event::Text(title[end..range.start].into()))?;
                flow.push(event)?;
                end = range.end;
            }
        }
        flow.push(Event::Text(title[end..].into()))?;
        Ok(render(flow.events))
    }
}

/// The heading that the events end inside.
fn last_section(events: &[Event]) -> Option<Section> {
    // In the contents the whole heading is one link.
    let is_link = |event: &&Event| matches!(event, Event::Start(Tag::Link { .. }) | Event::End(TagEnd::Link));
    events.iter().enumerate().rev().find_map(|(start, event)| match event {
        Event::Start(Tag::Heading { id: Some(id), .. }) => {
            let html = render(events[start + 1..].iter().filter(|event| !is_link(event)).cloned());
            Some(Section { id: id.to_string(), html })
        }
        _ => None,
    })
}
