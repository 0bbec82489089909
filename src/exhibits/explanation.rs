use std::fmt;

use serde::Serialize;
use textwrap::{Options, WordSplitter};

use super::{Figure, Table};
use crate::language::{Language, say};
use crate::{Error, Outcome, Result};

/// A result that can explain itself.
pub trait Explain {
    /// The answer and the reasons for it, as a teacher would give them.
    fn explain(&self, language: Language) -> Result<Explanation>;
}

/// Sentences, formulas, tables and figures in order. It prints as text, without the figures.
///
/// ```
/// use esep::prelude::*;
///
/// let lang = Language::English;
/// let coins = Coins::new([4, 5])?;
/// let mut both = coins.explain(lang)?;
/// both.append(coins.pay(13)?.explain(lang)?);
/// assert!(both.to_text(60).contains("13"));
/// # Ok::<(), esep::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Explanation {
    pub(crate) blocks: Vec<Block>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", content = "content", rename_all = "lowercase")]
pub(crate) enum Block {
    /// The answer itself.
    Answer(String),
    Paragraph(String),
    /// Formulas or items, one to a line.
    Lines(Vec<String>),
    Table(Table),
    Figure(Figure),
}

impl Explain for Outcome {
    fn explain(&self, language: Language) -> Result<Explanation> {
        let id = match self {
            Self::Win => "outcome-win",
            Self::Loss => "outcome-loss",
            Self::Unknown => "outcome-unknown",
        };
        Ok(Block::Answer(say!(language, id)?).into())
    }
}

impl From<Block> for Explanation {
    fn from(block: Block) -> Self {
        Self { blocks: vec![block] }
    }
}

impl Explanation {
    pub(crate) fn answer(&mut self, text: String) {
        self.blocks.push(Block::Answer(text));
    }

    pub(crate) fn paragraph(&mut self, text: String) {
        self.blocks.push(Block::Paragraph(text));
    }

    pub(crate) fn lines(&mut self, lines: impl IntoIterator<Item = String>) {
        self.blocks.push(Block::Lines(lines.into_iter().collect()));
    }

    pub(crate) fn table(&mut self, table: Table) {
        self.blocks.push(Block::Table(table));
    }

    /// Adds the figure, unless the numbers are too large to draw.
    pub(crate) fn figure_if_it_fits(&mut self, figure: Result<Figure>) -> Result<()> {
        self.blocks.extend(if_it_fits(figure)?.map(Block::Figure));
        Ok(())
    }

    /// Continues with another explanation.
    pub fn append(&mut self, other: Self) {
        self.blocks.extend(other.blocks);
    }

    /// Plain text that is never empty: a lone figure gives its description.
    pub(crate) fn to_plain(&self) -> String {
        match self.blocks.as_slice() {
            [Block::Figure(figure)] => figure.description.clone(),
            _ => self.to_string(),
        }
    }

    /// Plain text, with sentences wrapped to `width` characters.
    pub fn to_text(&self, width: usize) -> String {
        // A break at a hyphen would part a Kazakh number from its suffix.
        let options = Options::new(width).break_words(false).word_splitter(WordSplitter::NoHyphenation);
        let item = |line: &String| textwrap::fill(line, options.clone().initial_indent("  ").subsequent_indent("    "));
        let text = |block: &Block| match block {
            Block::Answer(text) | Block::Paragraph(text) => Some(textwrap::fill(text, &options)),
            Block::Lines(lines) => Some(lines.iter().map(item).collect::<Vec<_>>().join("\n")),
            Block::Table(table) => Some(textwrap::indent(&table.to_string(), "  ")),
            Block::Figure(_) => None,
        };
        self.blocks.iter().filter_map(text).collect::<Vec<_>>().join("\n\n")
    }
}

impl fmt::Display for Explanation {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.to_text(80))
    }
}

/// `None` for an exhibit that was refused for its size; any other error stands.
pub(crate) fn if_it_fits<T>(exhibit: Result<T>) -> Result<Option<T>> {
    match exhibit {
        Err(Error::TooLarge { .. }) => Ok(None),
        other => other.map(Some),
    }
}
