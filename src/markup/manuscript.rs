//! An article or a notebook that has been read into the tree, ready to be written in any medium.

use std::path::Path;

use super::engine::Values;
use super::expand::{Expanded, Expander, Source};
use super::front::{FrontMatter, Opening};
use super::reader::{self, Dialect, Reader, Report, Surroundings};
use super::tree::{Block, Content, Document, Spot, Visit, plain, walk};
use crate::language::Language;
use crate::{Error, Result, text};

pub struct Manuscript {
    /// The path of its page under the language's folder, without `.html`.
    pub subject: String,
    pub language: Language,
    pub file: String,
    /// Its title and summary are the document's, as plain text.
    pub front: FrontMatter,
    pub document: Document,
    /// Whether esep has computed anything in it.
    pub is_computed: bool,
    /// What each `{{ … }}` printed, with its line in the source.
    pub printed: Vec<(String, usize)>,
}

/// An article's source, and what it may call and name.
pub struct Sources<'a> {
    pub subject: &'a str,
    pub article: &'a Source,
    pub values: &'a Source,
    pub expander: &'a Expander,
    pub surroundings: &'a dyn Surroundings,
}

impl Manuscript {
    pub fn read(sources: &Sources, opening: Opening, language: Language) -> Result<(Self, Report)> {
        let Opening { mut front, dialect, text, definitions, warnings, .. } = opening;
        let Source { file, text: whole } = sources.article;
        let (source, mut reader) = (Source { file: file.clone(), text }, Reader::new(file, dialect, language));
        reader.report.warnings = warnings;
        let mut expanded = match dialect {
            Dialect::Own => sources.expander.expand(sources.values, &source, &Values::new())?,
            _ => sources.expander.expand_foreign(sources.values, &source, &mut reader.report.warnings)?,
        };
        for (name, line) in expanded.include(&|name| sources.surroundings.included(name))? {
            reader.report.warn(Error::input("warning-include", &[("link", &name)]), Spot::Line(line));
        }
        let key_spot = |key| Spot::Line(text::line_of_key(whole, key).unwrap_or(1));
        definitions.iter().for_each(|tex| reader.define(tex, Spot::Line(1)));
        let mut blocks = read_expanded(&mut reader, &expanded, sources.surroundings)?;

        let mut title = reader.words(&front.title, key_spot("title"));
        if dialect != Dialect::Own && (title.is_empty() || starts_with_heading(&blocks, &plain::of_inlines(&title))) {
            title = reader.take_title(&mut blocks).unwrap_or_else(|| reader.words(&untitled(sources), Spot::Line(1)));
        }
        let lead = reader.words(&front.summary, key_spot("summary"));
        let (mut document, mut report) = reader.finish(Document { title, lead, blocks, footnotes: Vec::new() })?;
        (front.title, front.summary) = (plain::of_inlines(&document.title), plain::of_inlines(&document.lead));
        front.author = reader::tie_words(&front.author, language);
        if let Some(id) =
            front.cover.take_if(|id| figure(&mut document.blocks, id).is_none()).filter(|_| report.faults.is_empty())
        {
            let error = Error::input("error-cover", &[("id", &id)]);
            if dialect == Dialect::Own {
                report.fault(error, key_spot("cover"))
            } else {
                report.warn(error, key_spot("cover"))
            }
        }
        let Expanded { has_calls: is_computed, printed, .. } = expanded;
        Ok((
            Self {
                subject: sources.subject.to_owned(),
                language,
                file: file.clone(),
                front,
                document,
                is_computed,
                printed,
            },
            report,
        ))
    }

    /// What the figure that stands for it shows first.
    pub fn cover(&self) -> Option<Block> {
        figure(&mut self.document.blocks.clone(), self.front.cover.as_ref()?)?.into_iter().next()
    }
}

pub fn read_expanded(reader: &mut Reader, expanded: &Expanded, surroundings: &dyn Surroundings) -> Result<Vec<Block>> {
    let spot = |line| Spot::Line(expanded.source_line(line));
    reader.markdown(&reader::Text {
        markdown: &expanded.markdown,
        spot: &spot,
        exhibits: &expanded.exhibits,
        surroundings,
    })
}

fn untitled(sources: &Sources) -> String {
    Path::new(sources.subject).file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// Some tools show the title of the front matter, and others want it said again.
fn starts_with_heading(blocks: &[Block], title: &str) -> bool {
    let first = blocks.iter().find(|block| !matches!(block.content, Content::Anchor(_)));
    matches!(first, Some(Block { content: Content::Heading { level: 1, words, .. }, .. }) if plain::of_inlines(words) == title)
}

/// The blocks of the figure with this id.
fn figure(blocks: &mut [Block], id: &str) -> Option<Vec<Block>> {
    struct Finder<'a>(&'a str, Option<Vec<Block>>);
    impl Visit for Finder<'_> {
        fn block(&mut self, block: &mut Block) {
            if let Content::Panel(panel) = &block.content
                && (panel.kind.name, panel.id.as_deref()) == ("figure", Some(self.0))
            {
                self.1 = Some(panel.blocks.clone());
            }
        }
    }
    let mut finder = Finder(id, None);
    walk(blocks, &mut finder);
    finder.1
}
