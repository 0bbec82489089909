//! Markdown, TeX and HTML into the document tree.
//!
//! `containers` finds the lines that open and close panels, and `scan` takes the formulas out. pulldown-cmark reads
//! what is left, `elements` nests its events with the raw HTML, and `blocks` and `inlines` make the tree of them.

mod attributes;
mod blocks;
mod containers;
mod directives;
mod elements;
mod html;
mod inlines;
mod mathml;
mod numbers;
mod references;
pub mod scan;
mod syntax;
mod tables;
mod tex;
mod typography;

use std::collections::HashMap;

pub use typography::tie_words;

use super::tree::math::Formula;
use super::tree::{Block, Content, Document, Inline, Picture, Spot, Target};
use crate::kit::calls::Placed;
use crate::language::Language;
use crate::platform::Files;
use crate::{Error, Result};

/// Whom a text was written for.
#[derive(Clone, Copy, PartialEq)]
pub enum Dialect {
    /// For esep. A slip in it stops the build.
    Own,
    /// For GitHub, Pandoc, Quarto, MyST or the like. What does not fit gets a warning.
    Foreign,
    Notebook,
}

/// The files round a document, which its images and links may name.
pub trait Surroundings {
    fn picture(&self, address: &str, report: &mut Report, spot: Spot) -> Result<Picture>;

    /// For an address with no scheme, that leads out of the document.
    fn target(&self, address: &str, report: &mut Report, spot: Spot) -> Result<Target>;

    /// The text of a file that the document takes in. `None` if there is no such file in sight.
    fn included(&self, _address: &str) -> Result<Option<String>> {
        Ok(None)
    }
}

/// Markdown whose calls have been run.
pub struct Text<'a> {
    pub markdown: &'a str,
    /// The place in the source of the line with this index.
    pub spot: &'a dyn Fn(usize) -> Spot,
    pub exhibits: &'a [Placed],
    pub surroundings: &'a dyn Surroundings,
}

/// What reading has found besides the tree.
#[derive(Default)]
pub struct Report {
    pub file: String,
    /// With any of these the document is not fit to publish.
    pub faults: Vec<Error>,
    pub warnings: Vec<Error>,
    /// The images and attachments, by path in the site.
    pub files: Files,
    pub links: Vec<SiteLink>,
    /// What a translation must have too.
    pub outline: Vec<Part>,
}

/// A link to another file of the site, which can only be checked when the whole site is known.
pub struct SiteLink {
    pub written: String,
    pub path: String,
    pub id: Option<String>,
    pub spot: Spot,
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

impl Report {
    pub fn warn(&mut self, error: Error, spot: Spot) {
        self.warnings.push(spot.locate(error, &self.file));
    }

    pub fn fault(&mut self, error: Error, spot: Spot) {
        self.faults.push(spot.locate(error, &self.file));
    }

    fn part(&mut self, written: String, spot: Spot) {
        if let Spot::Line(line) = spot {
            self.outline.push(Part { written, line });
        }
    }
}

/// Reads one document, in one piece or cell by cell. It goes on past an author's faults, so that all are reported.
pub struct Reader {
    dialect: Dialect,
    language: Language,
    tex: tex::Reader,
    /// By label, in lower case.
    footnotes: HashMap<String, Footnote>,
    /// The heading that has become the title.
    title: Option<numbers::Labelled>,
    pub report: Report,
}

struct Footnote {
    label: String,
    blocks: Vec<Block>,
    spot: Spot,
}

/// One text being read.
struct Reading<'a> {
    reader: &'a mut Reader,
    text: &'a Text<'a>,
    /// For each placeholder, the formula as it was written and as it was read.
    formulas: Vec<(String, Formula)>,
}

impl Reader {
    pub fn new(file: &str, dialect: Dialect, language: Language) -> Self {
        let numbering = if dialect == Dialect::Own { tex::Numbering::Whole } else { tex::Numbering::EachLine };
        let report = Report { file: file.to_owned(), ..Report::default() };
        Self { dialect, language, tex: tex::Reader::new(numbering), footnotes: HashMap::new(), title: None, report }
    }

    pub fn markdown(&mut self, text: &Text) -> Result<Vec<Block>> {
        let (markdown, lines, headers) = containers::mark(text, self)?;
        let scanned = scan::scan(&markdown, self.dialect);
        let spot = |line: usize| (text.spot)(lines.get(line).or(lines.last()).copied().unwrap_or_default());
        for (line, excerpt) in &scanned.strays {
            self.report.warn(Error::input("warning-stray-tex", &[("text", excerpt)]), spot(*line));
        }
        let formulas = self.formulas(&scanned, &spot);
        let spot = |line: usize| spot(scanned.source_line(line));
        let nodes = elements::of_markdown(&scanned.text, &headers, &spot, self)?;
        Reading { reader: self, text, formulas }.blocks(nodes)
    }

    /// HTML with no Markdown in it. `has_tex` says whether to look for formulas.
    pub fn html(&mut self, text: &Text, has_tex: bool) -> Result<Vec<Block>> {
        let scanned = scan::scan_html(text.markdown, has_tex);
        let formulas = self.formulas(&scanned, text.spot);
        let nodes = elements::of_html(&scanned.text, (text.spot)(0), self)?;
        Reading { reader: self, text, formulas }.blocks(nodes)
    }

    /// Plain text with formulas, as in a title.
    pub fn words(&mut self, words: &str, spot: Spot) -> Vec<Inline> {
        let scanned = scan::scan_html(&words.replace('<', "\u{fdd8}"), true);
        let restored = |text: &str| text.replace('\u{fdd8}', "<");
        let inline = |piece| match piece {
            scan::Piece::Text(text) => Inline::Text(restored(text)),
            scan::Piece::Formula(index) => {
                let (written, _) = &scanned.formulas[index];
                let written =
                    tex::Written { tex: restored(&written.tex), source: restored(&written.source), is_display: false };
                Inline::Formula(Box::new(self.formula(&written, spot)))
            }
        };
        scan::pieces(&scanned.text, scanned.formulas.len()).map(inline).collect()
    }

    /// Takes the macros that a front matter defines.
    pub fn define(&mut self, tex: &str, spot: Spot) {
        self.formula(&tex::Written { tex: tex.to_owned(), source: tex.to_owned(), is_display: false }, spot);
    }

    /// A notebook's `text/latex`, if it is one formula with no delimiters.
    pub fn bare_formula(&mut self, tex: &str, spot: Spot) -> Block {
        let formula =
            self.formula(&tex::Written { tex: tex.to_owned(), source: tex.to_owned(), is_display: true }, spot);
        Block { content: Content::Paragraph(vec![Inline::Formula(Box::new(formula))]), spot }
    }

    fn formulas(&mut self, scanned: &scan::Scanned, spot: &dyn Fn(usize) -> Spot) -> Vec<(String, Formula)> {
        let read =
            |(written, line): &(tex::Written, usize)| (written.source.clone(), self.formula(written, spot(*line)));
        scanned.formulas.iter().map(read).collect()
    }

    fn formula(&mut self, written: &tex::Written, spot: Spot) -> Formula {
        let (formula, error) = self.tex.read(written, spot);
        match error {
            Some(error) if tex::is_limit(&error) => self.object(error, spot),
            Some(error) => self.report.warn(error, spot),
            None => {}
        }
        formula
    }

    /// A fault in a text that was written for esep, and a warning in any other.
    fn object(&mut self, error: Error, spot: Spot) {
        if self.dialect == Dialect::Own { self.report.fault(error, spot) } else { self.report.warn(error, spot) }
    }

    /// Numbers what has been read, follows its references, and sets its quotation marks and ties.
    pub fn finish(mut self, mut document: Document) -> Result<(Document, Report)> {
        let targets = numbers::assign(&mut document, &mut self);
        references::resolve(&mut document, &targets, &mut self)?;
        typography::set(&mut document, self.language, self.dialect);
        self.report.faults.sort_by_key(Error::line);
        self.report.warnings.sort_by_key(Error::line);
        self.report.outline.sort_by_key(|part| part.line);
        Ok((document, self.report))
    }
}
