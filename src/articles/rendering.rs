//! How one article or notebook is to be rendered, and what comes of it.

use crate::language::Language;
use crate::markup::manuscript::Manuscript;
use crate::platform::{Workers, side_by_side};
use crate::writers::print::Imprint;
use crate::writers::theme::Theme;
use crate::{Error, Result};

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

/// An article or a notebook on A4.
#[derive(Debug)]
#[non_exhaustive]
pub struct Printed {
    /// The PDF.
    pub pdf: Vec<u8>,
    /// What could not be shown as it was written.
    pub warnings: Vec<Error>,
}

impl Printed {
    pub(super) fn of(
        manuscript: &Manuscript,
        mut warnings: Vec<Error>,
        theme: &Theme,
        workers: Workers,
    ) -> Result<Self> {
        // As a worker's job, Typst has the stack that it needs.
        let print = |manuscript: &&Manuscript| theme.press()?.article(manuscript, Imprint::default());
        let (pdf, more) = side_by_side(workers, &[manuscript], print)?.pop().unwrap_or_default();
        warnings.extend(more);
        Ok(Self { pdf, warnings })
    }
}
