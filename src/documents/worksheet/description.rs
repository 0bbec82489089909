//! The file that says what is on a sheet.

use std::collections::BTreeMap;
use std::path::Path;
use std::str::FromStr;
use std::sync::Arc;

use serde::Deserialize;
use toml::Spanned;

use super::deal::Likeness;
use super::kinds::{Level, Stage};
use super::question::Given;
use super::{deal, slot};
use crate::documents::calls::Memo;
use crate::documents::engine::Author;
use crate::documents::expand::{Expander, Genre, Source};
use crate::documents::overrides::Overrides;
use crate::documents::surroundings::Nearby;
use crate::documents::text;
use crate::embedded::REPORTS;
use crate::language::{Language, choose};
use crate::{Error, Integer, Result};

const FORMAT: u32 = 2;

/// A built-in sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Topic {
    /// `nim`.
    Nim,
    /// `frobenius`: the coin problem.
    Frobenius,
    /// `sylver`.
    Sylver,
    /// `coconuts`.
    Coconuts,
    /// `mixed`: some of each.
    Mixed,
}

impl Topic {
    /// Each topic with its name.
    pub const NAMED: &[(&str, Self)] = &[
        ("nim", Self::Nim),
        ("frobenius", Self::Frobenius),
        ("sylver", Self::Sylver),
        ("coconuts", Self::Coconuts),
        ("mixed", Self::Mixed),
    ];

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        Self::NAMED.iter().find(|(_, topic)| *topic == self).map_or("", |(name, _)| name)
    }
}

impl FromStr for Topic {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        choose(name, Self::NAMED)
    }
}

/// Which problems a sheet has, and in what order.
#[derive(Clone, Debug)]
pub struct Description {
    pub(super) topic: Option<Topic>,
    pub(super) edition: u32,
    pub(super) file: String,
    source: String,
    pub(super) contents: Contents,
    pub(super) overrides: Arc<Overrides>,
    /// Where its pictures are.
    pub(super) nearby: Nearby,
}

/// A text in each language, by the language's code.
pub type Translated = BTreeMap<String, Spanned<String>>;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Contents {
    format: u32,
    pub title: Spanned<Translated>,
    /// The subjects whose rules head the sheet; by default those of its built-in kinds.
    pub rules: Option<Spanned<Vec<String>>>,
    #[serde(default)]
    pub intro: Translated,
    #[serde(rename = "problem")]
    pub entries: Vec<Spanned<Entry>>,
}

/// One `[[problem]]`: a built-in `kind`, or a teacher's own `text`.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Entry {
    pub levels: Option<Vec<u32>>,
    pub count: Option<usize>,
    pub items: Option<usize>,
    pub star: bool,
    pub space: Option<usize>,
    pub stage: Option<Stage>,

    pub kind: Option<String>,
    pub level: Option<u32>,
    pub numbers: Option<Vec<Given>>,

    pub text: Translated,
    pub figure: Option<Spanned<String>>,
    pub hint: Translated,
    pub answer: Translated,
    pub solution: Translated,
    pub check: Option<Spanned<toml::Table>>,
    pub part: Vec<Part>,
    pub values: BTreeMap<String, Spanned<toml::Value>>,
    #[serde(rename = "let")]
    pub definitions: BTreeMap<String, Spanned<String>>,
    #[serde(rename = "where")]
    pub condition: Option<Spanned<String>>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Part {
    pub text: Translated,
    pub answer: Translated,
    pub solution: Translated,
    pub check: Option<Spanned<toml::Table>>,
}

impl Description {
    /// The newest edition of the built-in sheets.
    pub const EDITION: u32 = 2;

    /// A built-in sheet, in an edition from 1 to [`Self::EDITION`].
    pub fn built_in(topic: Topic, edition: u32) -> Result<Self> {
        // An edition that has the problems of the one before it has no file of its own.
        let with_file = |edition| {
            let path = format!("{}/worksheet-{edition}.toml", topic.name());
            Some((REPORTS.get_file(&path)?, path))
        };
        let found = (edition <= Self::EDITION).then(|| (1..=edition).rev().find_map(with_file)).flatten();
        let (file, path) = found.ok_or_else(|| Self::no_edition(edition))?;
        Ok(Self {
            topic: Some(topic),
            edition,
            ..Self::parse(file.contents(), &format!("reports/{path}"), Arc::default(), Nearby::default())?
        })
    }

    /// A teacher's own sheet. In an article project, or in one of its folders, it has the project's nouns and layouts;
    /// elsewhere, the nouns in the `nouns.toml` beside it.
    pub fn open(path: &Path) -> Result<Self> {
        let bytes = text::read_at_most(path, text::MAX_SOURCE_BYTES)?;
        let nearby = Nearby::of(path);
        let mut overrides = nearby.project().map(Overrides::read).transpose()?.unwrap_or_default();
        if nearby.project().is_none() {
            overrides.read_nouns(path.parent().unwrap_or(Path::new("")))?;
        }
        Self::parse(&bytes, &path.display().to_string(), Arc::new(overrides), nearby)
    }

    pub(crate) fn parse(bytes: &[u8], file: &str, overrides: Arc<Overrides>, nearby: Nearby) -> Result<Self> {
        let source = text::decode_prose(bytes, file)?;
        let contents = text::parse_versioned_toml(&source, file, FORMAT)?;
        // A kind never changes, so a teacher's own sheet has one edition for good.
        Ok(Self { topic: None, edition: 1, file: file.to_owned(), source, contents, overrides, nearby })
    }

    /// How many different sheets there are at level 1, 2 or 3.
    pub fn variant_count(&self, level: u32) -> Result<Integer> {
        deal::variant_count(&slot::slots(self, Level::new(level)?)?, &self.file)
    }

    pub(super) fn likeness(&self) -> Likeness {
        if self.edition > 1 || self.contents.format > 1 { Likeness::AsRead } else { Likeness::AsDrawn }
    }

    pub(crate) fn title(&self, language: Language) -> Result<String> {
        let source = self.translation(self.contents.title.get_ref(), language)?.filter(|source| !source.is_empty());
        let missing =
            || self.locate(&self.contents.title)(Error::input("error-sheet-translation", &[("code", &language)]));
        Ok(source.ok_or_else(missing)?.text.trim().to_owned())
    }

    #[cfg(feature = "cli")]
    pub(crate) fn is_own(&self) -> bool {
        self.topic.is_none()
    }

    pub(crate) fn depends_on_level(&self) -> bool {
        let mut entries = self.contents.entries.iter().map(Spanned::get_ref);
        entries.any(|entry| entry.levels.is_some() || (entry.kind.is_some() && entry.level.is_none()))
    }

    /// The levels that have problems. Only the first, if no problem depends on the level.
    pub(crate) fn levels(&self) -> Vec<u32> {
        let entries = || self.contents.entries.iter().map(Spanned::get_ref);
        let has_problems =
            |level: &u32| entries().any(|entry| entry.levels.as_ref().is_none_or(|levels| levels.contains(level)));
        (1..=if self.depends_on_level() { 3 } else { 1 }).filter(has_problems).collect()
    }

    pub(super) fn expander(&self, language: Language, genre: Genre) -> Expander {
        let author = if self.topic.is_none() { Author::User } else { Author::Esep };
        Expander::new(language, &self.overrides.nouns, &Memo::default(), author, genre)
    }

    pub(crate) fn no_edition(edition: u32) -> Error {
        Error::input("error-edition", &[("edition", &edition), ("newest", &Self::EDITION)])
    }

    pub(super) fn line_of<T>(&self, item: &Spanned<T>) -> usize {
        let start = item.span().start;
        // TOML drops a line end that follows the opening quotes.
        let skips_line = ["\"\"\"\n", "'''\n"].iter().any(|opening| self.source[start..].starts_with(opening));
        text::line_at(&self.source, start) + usize::from(skips_line)
    }

    pub(super) fn locate<T>(&self, item: &Spanned<T>) -> impl Fn(Error) -> Error {
        let line = self.line_of(item);
        move |error| error.at(&self.file, Some(line))
    }

    pub(super) fn source(&self, text: &Spanned<String>) -> Result<Source> {
        // In "\frac" or "\times" TOML has read the backslash as the start of a control character.
        if text.get_ref().contains(|letter: char| {
            letter.is_control() && letter != '\n' && !self.source[text.span()].contains(letter)
        }) {
            return Err(self.locate(text)(Error::input("error-toml-backslash", &[])));
        }
        Ok(Source::from_line(
            &self.file,
            self.line_of(text),
            &text.get_ref().replace(|letter| !text::is_printable(letter), ""),
        ))
    }

    /// `None` if the text exists, but not in this language.
    pub(super) fn translation(&self, texts: &Translated, language: Language) -> Result<Option<Source>> {
        let mut found = texts.is_empty().then(Source::default);
        for (code, text) in texts {
            let named =
                code.parse().and_then(|named| Language::published_among(&[named])).map_err(self.locate(text))?;
            if named == [language] {
                found = Some(self.source(text)?);
            }
        }
        Ok(found)
    }
}
