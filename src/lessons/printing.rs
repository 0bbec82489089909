//! How the sheets will be printed.

use crate::language::Language;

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
}

impl Default for Printing {
    fn default() -> Self {
        Self { languages: Language::PUBLISHED.into(), size: SheetSize::Whole, is_duplex: false }
    }
}
