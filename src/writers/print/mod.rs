//! PDFs, set by Typst from the layouts under `templates/print/`.
//!
//! Text reaches a layout as JSON, or inside string literals, so none of it is ever read as markup.

mod article;
pub mod impose;
mod world;

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use serde::Serialize;
use serde_json::Value;
use typst::diag::SourceDiagnostic;
use typst::foundations::Smart;
use typst::introspection::Tag;
use typst::layout::{Abs, Frame, FrameItem, Point};
use typst::model::DocumentInfo;
use typst::text::Locale;
use typst::{World as _, WorldExt};
use typst_layout::{Page, PagedDocument};
use typst_pdf::PdfOptions;
use typst_render::RenderOptions;

use super::overrides::Overrides;
use crate::exhibits::json;
use crate::language::Language;
use crate::platform::Files;
use crate::text::line_at;
use crate::{Error, Result};
pub use article::Imprint;
pub use world::Stock;
use world::{Parts, World};

pub type Pages = Vec<Page>;

pub struct Press {
    overrides: Arc<Overrides>,
    stock: Arc<Stock>,
    /// The images that a document names.
    files: RefCell<Files>,
    /// The characters met so far that no font has.
    missing: RefCell<BTreeSet<char>>,
}

impl Press {
    pub fn new(overrides: Arc<Overrides>, stock: Arc<Stock>) -> Self {
        Self { overrides, stock, files: RefCell::default(), missing: RefCell::default() }
    }

    pub fn add_files(&self, files: Files) {
        self.files.borrow_mut().extend(files);
    }

    pub fn into_missing(self) -> BTreeSet<char> {
        self.missing.into_inner()
    }

    pub fn has_glyph(&self, letter: char) -> bool {
        self.stock.has_glyph(letter)
    }

    /// Runs `LAYOUT.typ`, which reads `data.json`. A text is there as Typst `code`.
    pub fn set(&self, layout: &str, data: &impl Serialize) -> Result<Pages> {
        let data = for_typst(data);
        let mut document = self.compile(layout, &data, Parts::Short)?;
        if document.pages().iter().any(has_tall_part) {
            document = self.compile(layout, &data, Parts::Tall)?;
        }
        Ok(document.pages().to_vec())
    }

    /// Joins pages from separate documents. It is not tagged, as their structure trees cannot be joined.
    pub fn pdf(&self, pages: Pages, title: &str, language: Language) -> Result<Vec<u8>> {
        let locale = Smart::Custom(Locale::new(language.code().parse().map_err(Error::internal)?, None));
        let info = DocumentInfo { title: Some(title.into()), locale, ..Default::default() };
        self.export(&PagedDocument::new(pages.into(), info), PdfOptions { tagged: false, ..Default::default() })
    }

    /// One whole document as a tagged PDF.
    fn document(&self, layout: &str, data: &impl Serialize) -> Result<Vec<u8>> {
        let document = self.compile(layout, &for_typst(data), Parts::Short)?;
        self.export(&document, PdfOptions::default())
    }

    /// The first page as a PNG, 1200 pixels on its longer side, with its width and height in points.
    pub fn picture(&self, layout: &str, data: &impl Serialize) -> Result<(Vec<u8>, [f64; 2])> {
        let pages = self.set(layout, data)?;
        let page = pages.first().ok_or_else(|| Error::internal("no page"))?;
        let pixel_per_pt = (1200.0 / page.frame.width().max(page.frame.height()).to_pt().max(1.0)).into();
        typst_render::render(page, &RenderOptions { pixel_per_pt, ..Default::default() })
            .encode_png()
            .map(|png| (png, [page.frame.width().to_pt(), page.frame.height().to_pt()]))
            .map_err(Error::internal)
    }

    fn compile(&self, layout: &str, data: &str, parts: Parts) -> Result<PagedDocument> {
        /// Typst's cache keeps what so many of the latest documents have used. The sheets of a class share much.
        const CACHED_DOCUMENTS: usize = 16;
        /// Clearing it reads all of it, so that is done only after so many.
        const BETWEEN_CLEARINGS: usize = 4;
        static COMPILED: AtomicUsize = AtomicUsize::new(1);
        let files = self.files.borrow();
        let world = World::new(&self.stock, layout, data.to_owned(), parts, &files)?;
        let document = typst::compile::<PagedDocument>(&world).output;
        if COMPILED.fetch_add(1, Ordering::Relaxed).is_multiple_of(BETWEEN_CLEARINGS) {
            typst::comemo::evict(CACHED_DOCUMENTS / BETWEEN_CLEARINGS);
        }
        let document = document.map_err(|faults| self.fault(&faults, Some(&world)))?;
        document.pages().iter().for_each(|page| self.note_missing(&page.frame));
        Ok(document)
    }

    fn export(&self, document: &PagedDocument, options: PdfOptions) -> Result<Vec<u8>> {
        let options = PdfOptions { creator: Smart::Custom(Some("esep".to_owned())), ..options };
        typst_pdf::pdf(document, &options).map_err(|faults| self.fault(&faults, None))
    }

    /// With the file and the line, if the fault is in a project's own layout.
    fn fault(&self, diagnostics: &[SourceDiagnostic], world: Option<&World>) -> Error {
        let Some(first) = diagnostics.first() else { return Error::internal("Typst has failed") };
        let error = Error::input("error-print", &[("detail", &first.message)]);
        let place = world.zip(first.span.id()).and_then(|(world, id)| {
            let (_, own) = self.overrides.templates.iter().find(|(name, _)| world::file_id(name) == Some(id))?;
            Some((&own.path, line_at(world.source(id).ok()?.text(), world.range(first.span)?.start)))
        });
        match place {
            Some((path, line)) => error.at(path, Some(line)),
            None => error,
        }
    }

    fn note_missing(&self, frame: &Frame) {
        for (_, item) in frame.items() {
            match item {
                FrameItem::Group(group) => self.note_missing(&group.frame),
                FrameItem::Text(run) => {
                    let lacking =
                        run.glyphs.iter().filter(|glyph| glyph.id == 0).filter_map(|glyph| run.text.get(glyph.range()));
                    self.missing
                        .borrow_mut()
                        .extend(lacking.flat_map(str::chars).filter(|&letter| !self.stock.has_glyph(letter)));
                }
                _ => {}
            }
        }
    }
}

/// Whether a block that `kept-whole` has marked at both ends may run off the page.
fn has_tall_part(page: &Page) -> bool {
    fn marks(frame: &Frame, top: Abs) -> Vec<Abs> {
        let of_item = |(place, item): &(Point, FrameItem)| match item {
            FrameItem::Group(group) => marks(&group.frame, top + place.y),
            FrameItem::Tag(Tag::Start(mark, _)) if mark.label().is_some_and(|label| &*label.resolve() == "whole") => {
                vec![top + place.y]
            }
            _ => Vec::new(),
        };
        frame.items().flat_map(of_item).collect()
    }
    marks(&page.frame, Abs::zero()).as_chunks().0.iter().any(|&[start, end]| end - start > page.frame.height() * 0.7)
}

pub fn missing_glyph_warnings(missing: &BTreeSet<char>) -> Vec<Error> {
    Vec::from_iter(
        (!missing.is_empty()).then(|| Error::input("warning-missing-glyphs", &[("letters", &named(missing))])),
    )
}

/// Each with its code point, as they may be hard to tell apart.
pub fn named(letters: &BTreeSet<char>) -> String {
    letters.iter().map(|&letter| format!("{letter} (U+{:04X})", u32::from(letter))).collect::<Vec<_>>().join(", ")
}

pub fn is_invisible(letter: char) -> bool {
    letter.is_whitespace()
        || matches!(letter, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{2064}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}

fn for_typst(data: &impl Serialize) -> String {
    let mut data = json::of(data);
    remove_html(&mut data);
    data.to_string()
}

/// A worksheet's texts come in the forms of both media.
fn remove_html(data: &mut Value) {
    match data {
        Value::Array(items) => items.iter_mut().for_each(remove_html),
        Value::Object(fields) => {
            fields.remove("html");
            fields.values_mut().for_each(remove_html);
        }
        _ => {}
    }
}
