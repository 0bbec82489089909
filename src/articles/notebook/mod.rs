//! A Jupyter notebook as an article.

mod cells;
mod format;
mod outputs;
mod pictures;
mod sanitise;

use std::path::Path;

use super::article::{Article, Edition};
use super::rendering::{Printed, Rendered, Rendering, Trust};
use crate::markup::manuscript::Manuscript;
use crate::platform::{Directory, Platform, Workers};
use crate::writers::theme::Theme;
use crate::{Error, Result, text};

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
    folder: Option<Directory>,
    workers: Workers,
    content: format::Content,
}

impl Notebook {
    /// The largest notebook, in bytes.
    pub const MAX_BYTES: u64 = 200_000_000;

    /// Reads a file. Pictures that it refers to are taken from its folder.
    pub fn open_on(platform: &Platform, path: &Path) -> Result<Self> {
        Self::open_with_source(platform, path).map(|(notebook, _)| notebook)
    }

    pub(crate) fn open_with_source(platform: &Platform, path: &Path) -> Result<(Self, Vec<u8>)> {
        let bytes = platform.store.read_at_most(path, Self::MAX_BYTES)?;
        let folder = Some(Directory::around(&platform.store, path));
        Ok((Self::parse(&bytes, &path.display().to_string(), folder, platform.workers)?, bytes))
    }

    /// Reads a notebook's text. `name` stands for it in messages.
    pub fn from_json_on(platform: &Platform, json: &str, name: &str) -> Result<Self> {
        Self::parse(json.as_bytes(), name, None, platform.workers)
    }

    fn parse(bytes: &[u8], name: &str, folder: Option<Directory>, workers: Workers) -> Result<Self> {
        Ok(Self { name: name.to_owned(), folder, workers, content: format::parse(&text::decode(bytes, name)?, name)? })
    }

    /// The same notebook with the outputs of a new run.
    #[cfg(feature = "cli")]
    pub(crate) fn executed(self, json: &str) -> Result<Self> {
        Self::parse(json.as_bytes(), &self.name, self.folder, self.workers)
    }

    #[cfg(feature = "cli")]
    pub(crate) fn is_rust(&self) -> bool {
        self.content.programming_language() == "rust"
    }

    /// One self-contained page, from the stored outputs.
    pub fn render(&self, rendering: &Rendering) -> Result<Rendered> {
        let (theme, (manuscript, warnings)) = (Theme::built_in(), self.read(rendering)?);
        let edition = Edition { lang: manuscript.language.code(), ..Edition::default() };
        let html = Article::of(&manuscript, &*theme.layout()?, None)?.on_its_own(&theme, edition, None)?;
        Ok(Rendered { html, warnings })
    }

    /// The same as a PDF, in which what the page folds is shown.
    pub fn print(&self, rendering: &Rendering) -> Result<Printed> {
        // Paper runs no script, so it needs the picture or the text that stands for one.
        let (manuscript, warnings) = self.read(&Rendering { trust: Trust::Untrusted, ..*rendering })?;
        Printed::of(&manuscript, warnings, &Theme::built_in(), self.workers)
    }

    pub(crate) fn read(&self, rendering: &Rendering) -> Result<(Manuscript, Vec<Error>)> {
        cells::read(self, rendering)
    }
}
