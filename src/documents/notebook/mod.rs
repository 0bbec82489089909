//! A Jupyter notebook as an article.

mod cells;
mod format;
mod older;
mod outputs;
mod pictures;
mod sanitise;

use std::path::{Path, PathBuf};

use super::alone::{self, Printed};
use super::article::{Article, Edition};
use super::layout::Layout;
use super::manuscript::Manuscript;
use super::overrides::Overrides;
use super::text;
use crate::language::Language;
use crate::{Error, Result};

/// A notebook in nbformat 3 or 4.
///
/// ```
/// use esep::documents::{Notebook, Rendering};
///
/// let source = r##"{"nbformat": 4, "cells": [{"cell_type": "markdown", "source": "# Сәлем"}]}"##;
/// let page = Notebook::from_json(source, "hello.ipynb")?.render(&Rendering::default())?;
/// assert!(page.html.contains("<h1>Сәлем</h1>"));
/// # Ok::<(), esep::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Notebook {
    /// The file's name, for messages.
    name: String,
    /// Where its pictures are.
    folder: Option<PathBuf>,
    content: format::Content,
}

/// How to render a notebook or an article.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Rendering {
    /// The language of the page's labels; by default, the one that the notebook is written in.
    pub language: Option<Language>,
    /// Whether the code is shown.
    pub code: Code,
    /// Whether scripts are kept.
    pub trust: Trust,
}

/// Whether a notebook's code is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Code {
    /// Shown, except where a cell's tags say otherwise.
    #[default]
    Shown,
    /// Left out.
    Hidden,
}

/// Whether a notebook's outputs may run scripts in the reader's browser.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Trust {
    /// Scripts, style sheets, frames and whatever loads from the network are removed.
    #[default]
    Untrusted,
    /// Outputs are kept as they are.
    Trusted,
}

/// A notebook or an article as a page.
#[derive(Debug)]
#[non_exhaustive]
pub struct Rendered {
    /// A complete page that needs no other file.
    pub html: String,
    /// What could not be shown as it was written.
    pub warnings: Vec<Error>,
}

impl Notebook {
    /// The largest notebook, in bytes.
    pub const MAX_BYTES: u64 = 200_000_000;

    /// Reads a file. Pictures that it refers to are taken from its folder.
    pub fn open(path: &Path) -> Result<Self> {
        Self::open_with_source(path).map(|(notebook, _)| notebook)
    }

    pub(crate) fn open_with_source(path: &Path) -> Result<(Self, String)> {
        let folder = std::path::absolute(path).ok().and_then(|path| Some(path.parent()?.to_owned()));
        let name = path.display().to_string();
        let source = text::decode(&text::read_at_most(path, Self::MAX_BYTES)?, &name)?;
        Ok((Self { content: format::parse(&source, &name)?, name, folder }, source))
    }

    /// Reads a notebook's text. `name` stands for it in messages.
    pub fn from_json(json: &str, name: &str) -> Result<Self> {
        Self::parse(json.as_bytes(), name, None)
    }

    pub(crate) fn parse(bytes: &[u8], name: &str, folder: Option<PathBuf>) -> Result<Self> {
        Ok(Self { name: name.to_owned(), folder, content: format::parse(&text::decode(bytes, name)?, name)? })
    }

    /// The same notebook with the outputs of a new run.
    #[cfg(feature = "cli")]
    pub(crate) fn executed(self, json: &str) -> Result<Self> {
        Self::parse(json.as_bytes(), &self.name, self.folder)
    }

    #[cfg(feature = "cli")]
    pub(crate) fn is_rust(&self) -> bool {
        self.content.programming_language() == "rust"
    }

    /// One self-contained page, from the stored outputs.
    pub fn render(&self, rendering: &Rendering) -> Result<Rendered> {
        let (layout, (manuscript, warnings)) = (Layout::built_in()?, self.read(rendering)?);
        let edition = Edition { lang: manuscript.language.code(), ..Edition::default() };
        let html = Article::of(&manuscript, layout, None)?.on_its_own(layout, &Overrides::default(), edition, None)?;
        Ok(Rendered { html, warnings })
    }

    /// The same as a PDF, in which what the page folds is shown.
    pub fn print(&self, rendering: &Rendering) -> Result<Printed> {
        // Paper runs no script, so it needs the picture or the text that stands for one.
        let (manuscript, warnings) = self.read(&Rendering { trust: Trust::Untrusted, ..*rendering })?;
        alone::print(&manuscript, warnings, &Default::default())
    }

    pub(crate) fn read(&self, rendering: &Rendering) -> Result<(Manuscript, Vec<Error>)> {
        cells::read(self, rendering)
    }
}
