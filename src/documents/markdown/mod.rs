//! Expanded Markdown to HTML.

mod blocks;
pub mod cell;
mod displays;
mod exhibits;
mod formulas;
mod inline;
mod links;
mod math;
mod parse;
mod references;
mod typography;
mod writer;

use std::collections::BTreeMap;

use pulldown_cmark::{Event, Tag};
use serde::Serialize;

pub use typography::tie_words;

use super::Project;
use super::expand::Expanded;
use super::layout::Layout;
use super::output::Files;
use crate::language::Language;
use crate::{Error, Result};

/// An event, and the index of the Markdown line that it starts on.
type Located<'a> = (Event<'a>, usize);

pub struct Setting<'a> {
    pub language: Language,
    pub layout: &'a Layout,
    /// `None` for a worksheet's text, which has no files around it.
    pub place: Option<Place<'a>>,
}

#[derive(Clone, Copy)]
pub struct Place<'a> {
    pub project: &'a Project,
    pub subject: &'a str,
    pub medium: Medium,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Medium {
    Site,
    /// One file, with everything inside it.
    Mail,
    Paper,
}

#[derive(Default, Serialize)]
pub struct Body {
    pub html: String,
    /// The second-level headings.
    pub contents: Vec<Section>,
    pub footnotes: Vec<Footnote>,
    /// The names of the scripts that its games need.
    pub scripts: Vec<String>,
    /// The picture of each figure that has an id.
    #[serde(skip)]
    pub figures: BTreeMap<String, String>,
    /// Its images, attachments and downloads, by path in the site.
    #[serde(skip)]
    pub files: Files,
    #[serde(skip)]
    pub links: Vec<SiteLink>,
    /// What a translation must have too.
    #[serde(skip)]
    pub outline: Vec<Part>,
    /// With any of these the page is not fit to publish.
    #[serde(skip)]
    pub faults: Vec<Error>,
    #[serde(skip)]
    pub warnings: Vec<Error>,
}

#[derive(Serialize)]
pub struct Section {
    pub id: String,
    pub html: String,
}

#[derive(Serialize)]
pub struct Footnote {
    number: usize,
    html: String,
}

/// A link to another file of the site, which can only be checked when the whole site is known.
pub struct SiteLink {
    pub written: String,
    pub path: String,
    pub id: Option<String>,
    pub line: usize,
}

pub struct Part {
    /// As an author writes it, without the words: `## … {#proof}`, `::: theorem`.
    pub written: String,
    pub line: usize,
}

impl Part {
    pub fn is_heading(&self) -> bool {
        self.written.starts_with('#')
    }
}

/// Goes on past an author's faults, so that all of them are in the body.
pub fn to_html(source: &Expanded, setting: &Setting) -> Result<Body> {
    let mut report = Report { source, body: Body::default() };
    let (markdown, blocks) = blocks::extract(&mut report);
    let events = parse::events(&markdown, &mut report);
    let (events, formulas) = formulas::number(events, &mut report);
    let events = references::resolve(events, &blocks, &formulas, setting.language, &mut report)?;
    let mut body = writer::write(events, &blocks, formulas, setting, report)?;
    body.faults.sort_by_key(Error::line);
    body.outline.sort_by_key(|part| part.line);
    Ok(body)
}

/// Whether an event is part of a code block, given whether the one before it was.
fn continues_code(in_code: bool, event: &Event) -> bool {
    matches!(event, Event::Start(Tag::CodeBlock(_))) || (in_code && matches!(event, Event::Text(_)))
}

/// The body in the making, and the means to say where in the source something is.
struct Report<'a> {
    source: &'a Expanded,
    body: Body,
}

impl Report<'_> {
    fn fault(&mut self, error: Error, line_index: usize) {
        self.body.faults.push(self.source.locate(error, line_index));
    }

    fn warn(&mut self, error: Error, line_index: usize) {
        self.body.warnings.push(self.source.locate(error, line_index));
    }

    fn part(&mut self, written: String, line_index: usize) {
        self.body.outline.push(Part { written, line: self.source.source_line(line_index) });
    }
}
