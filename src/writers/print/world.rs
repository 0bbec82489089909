//! All that Typst can see: the layouts and fonts, one file of data, and a document's images.

use std::sync::LazyLock;

use typst::diag::{FileError, FileResult};
use typst::foundations::{Bytes, Datetime, Duration};
use typst::syntax::{FileId, RootedPath, Source, VirtualPath, VirtualRoot};
use typst::text::{Font, FontBook};
use typst::utils::LazyHash;
use typst::{Library, LibraryExt};

use crate::platform::Files;
use crate::writers::overrides::{Overrides, Role};
use crate::{Error, Result, embedded};

static LIBRARY: LazyLock<LazyHash<Library>> = LazyLock::new(|| LazyHash::new(Library::default()));
static FONTS: LazyLock<Vec<Font>> = LazyLock::new(|| {
    embedded::templates_in("print/fonts").flat_map(|(_, bytes)| Font::iter(Bytes::new(bytes))).collect()
});

pub fn file_id(name: &str) -> Option<FileId> {
    Some(RootedPath::new(VirtualRoot::Project, VirtualPath::new(name).ok()?).intern())
}

/// What stays the same from one document to the next.
pub struct Stock {
    layouts: Vec<Source>,
    /// A project's own files, such as a logo.
    added: Vec<(Option<FileId>, Bytes)>,
    fonts: Vec<Font>,
    book: LazyHash<FontBook>,
}

impl Stock {
    pub fn new(overrides: &Overrides) -> Self {
        let parse = |(name, bytes)| Some(Source::new(file_id(name)?, String::from_utf8_lossy(bytes).into_owned()));
        let own_fonts =
            overrides.in_role(Role::PaperFont).flat_map(|(_, bytes)| Font::iter(Bytes::new(bytes.to_vec())));
        let fonts: Vec<Font> = FONTS.iter().cloned().chain(own_fonts).collect();
        Self {
            layouts: overrides.in_role(Role::Paper).filter_map(parse).collect(),
            added: overrides.added().map(|(name, own)| (file_id(name), Bytes::new(own.bytes.clone()))).collect(),
            book: LazyHash::new(FontBook::from_fonts(&fonts)),
            fonts,
        }
    }

    pub fn has_glyph(&self, letter: char) -> bool {
        self.fonts.iter().any(|font| font.info().coverage.contains(letter.into()))
    }
}

/// Whether a part of a sheet is known to be too tall to keep whole. A layout finds it in `has-tall-part.json`.
#[derive(Clone, Copy)]
pub enum Parts {
    Short,
    Tall,
}

pub struct World<'a> {
    stock: &'a Stock,
    main: FileId,
    data: Bytes,
    parts: Parts,
    files: &'a Files,
}

impl<'a> World<'a> {
    pub fn new(stock: &'a Stock, layout: &str, data: String, parts: Parts, files: &'a Files) -> Result<Self> {
        let main =
            file_id(&format!("{layout}.typ")).ok_or_else(|| Error::internal(format_args!("no layout {layout}")))?;
        Ok(Self { stock, main, data: Bytes::from_string(data), parts, files })
    }
}

impl typst::World for World<'_> {
    fn library(&self) -> &LazyHash<Library> {
        &LIBRARY
    }

    fn book(&self) -> &LazyHash<FontBook> {
        &self.stock.book
    }

    fn main(&self) -> FileId {
        self.main
    }

    fn source(&self, id: FileId) -> FileResult<Source> {
        self.stock.layouts.iter().find(|source| source.id() == id).cloned().ok_or(FileError::AccessDenied)
    }

    fn file(&self, id: FileId) -> FileResult<Bytes> {
        let image = || {
            self.files.iter().find(|(path, _)| file_id(path) == Some(id)).map(|(_, bytes)| Bytes::new(bytes.clone()))
        };
        let added = || self.stock.added.iter().find(|(own, _)| *own == Some(id)).map(|(_, bytes)| bytes.clone());
        let data = (Some(id) == file_id("data.json")).then(|| self.data.clone());
        let is_tall = || {
            (Some(id) == file_id("has-tall-part.json"))
                .then(|| Bytes::from_string(matches!(self.parts, Parts::Tall).to_string()))
        };
        data.or_else(is_tall).or_else(image).or_else(added).ok_or(FileError::AccessDenied)
    }

    fn font(&self, index: usize) -> Option<Font> {
        self.stock.fonts.get(index).cloned()
    }

    fn today(&self, _: Option<Duration>) -> Option<Datetime> {
        None
    }
}
