//! How the sheets will be printed.

use crate::language::Language;
use crate::writers::print::{Pages, impose};

/// How much of a page a sheet takes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SheetSize {
    /// A4, with room to work.
    #[default]
    Whole,
    /// Two sheets to a page, to be cut apart, with no room to work.
    Half,
}

/// How the sheets will be printed.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Printing {
    /// Russian and Kazakh by default.
    pub languages: Vec<Language>,
    /// Whole pages by default.
    pub size: SheetSize,
    /// Whether to add blank pages, so that each sheet starts on a new leaf when both sides are printed.
    pub is_duplex: bool,
    /// Whether to write the sheets for Word too.
    pub has_docx: bool,
}

impl Default for Printing {
    fn default() -> Self {
        Self { languages: Language::PUBLISHED.into(), size: SheetSize::Whole, is_duplex: false, has_docx: false }
    }
}

impl Printing {
    /// The pages of each sheet, as they go on paper.
    pub(super) fn arrange(&self, mut sheets: Vec<Pages>) -> Pages {
        if self.size == SheetSize::Half {
            sheets = sheets.chunks(2).map(impose::one_above_another).collect();
        }
        if self.is_duplex { sheets.into_iter().flat_map(impose::to_whole_leaves).collect() } else { sheets.concat() }
    }
}
