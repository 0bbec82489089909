//! A built-in sheet as a description to edit.

use std::fmt::Write;

use super::Description;
use super::contents::{Entry, Translated, is_at};
use super::wording::{self, Book, Wording, Wordings};
use crate::kit::kinds::{Level, Stage};
use crate::language::{Language, say};
use crate::markup::expand::Source;
use crate::{Error, Result, subjects};

/// What [`Description::written_out`] puts into the file.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Excerpt {
    /// One level, or all three.
    pub level: Option<u32>,
    /// Those whose problems are written out. Russian and Kazakh by default.
    pub languages: Vec<Language>,
    /// Whether to write hints, notes and solutions too. They are printed in any case.
    pub has_solutions: bool,
}

impl Default for Excerpt {
    fn default() -> Self {
        Self { level: None, languages: Language::PUBLISHED.into(), has_solutions: false }
    }
}

/// A built-in problem's statement as it is written, for a form to reword.
#[cfg(feature = "cli")]
#[derive(serde::Serialize)]
pub struct Words {
    text: String,
    parts: Vec<String>,
}

#[cfg(feature = "cli")]
impl Words {
    pub fn of_kind(name: &str, language: Language) -> Result<Option<Self>> {
        let (kind, number) = subjects::kind(name)?;
        let wording = wording::built_in(Book { subject: kind.subject(), number }, name)?.remove(&language);
        let parts = |own: &Wording| own.parts.iter().map(|part| part.text.text.trim().to_owned()).collect();
        Ok(wording.map(|own| Self { text: own.text.text.trim().to_owned(), parts: parts(&own) }))
    }
}

impl Description {
    /// A built-in sheet as the text of a description, with comments in `language`. Unedited, it deals the same numbers.
    pub fn written_out(&self, excerpt: &Excerpt, language: Language) -> Result<String> {
        if self.topic.is_none() {
            return Ok(self.source.clone());
        }
        let mut file = File { text: String::new(), excerpt, languages: Language::published_among(&excerpt.languages)? };
        let level = excerpt.level.map(Level::new).transpose()?;
        say!(language, "describe-opening")?.lines().for_each(|line| file.line(format_args!("# {line}")));
        // The format decides the deal, as the edition did.
        file.line(format_args!("format = {}", self.edition.max(self.contents.format).min(super::description::FORMAT)));
        level.iter().for_each(|level| file.line(format_args!("level = {}", level.number())));
        file.translated("title", self.contents.title.get_ref());
        file.translated("intro", &self.contents.intro);
        say!(language, "describe-header")?.lines().for_each(|line| file.line(format_args!("# {line}")));

        let is_wanted = |levels: &Option<Vec<u32>>| level.is_none_or(|level| is_at(levels.as_ref(), level.number()));
        for notes in self.contents.notes.iter().filter(|notes| is_wanted(&notes.levels)) {
            file.table("notes", &notes.levels);
            for (key, texts) in [("aim", &notes.aim), ("bring", &notes.bring), ("next", &notes.next)] {
                file.translated(key, texts);
            }
        }
        for entry in self.contents.entries.iter().map(|entry| entry.get_ref()).filter(|entry| is_wanted(&entry.levels))
        {
            file.problem(entry, level, language)?;
        }
        Ok(file.text)
    }
}

struct File<'a> {
    text: String,
    excerpt: &'a Excerpt,
    languages: Vec<Language>,
}

impl File<'_> {
    fn line(&mut self, line: std::fmt::Arguments) {
        let _ = writeln!(self.text, "{line}");
    }

    fn table(&mut self, name: &str, levels: &Option<Vec<u32>>) {
        self.line(format_args!("\n[[{name}]]"));
        if let (Some(levels), None) = (levels, self.excerpt.level) {
            self.line(format_args!("levels = {levels:?}"));
        }
    }

    /// In single quotes, which keep TeX as it is.
    fn string(&mut self, key: std::fmt::Arguments, text: &str) {
        match text.trim() {
            "" => {}
            text if text.contains(['\n', '\'']) => self.line(format_args!("{key} = '''\n{text}\n'''")),
            text => self.line(format_args!("{key} = '{text}'")),
        }
    }

    /// In every language, since a description has no built-in title or notes to fall back on.
    fn translated(&mut self, key: &str, texts: &Translated) {
        for (language, text) in
            Language::publishable().filter_map(|language| Some((language, texts.get(language.code())?)))
        {
            self.string(format_args!("{key}.{language}"), text.get_ref());
        }
    }

    fn worded(&mut self, key: &str, wordings: &Wordings, source: impl Fn(&Wording) -> &Source) {
        for language in self.languages.clone() {
            wordings
                .get(&language)
                .iter()
                .for_each(|own| self.string(format_args!("{key}.{language}"), &source(own).text));
        }
    }

    fn problem(&mut self, entry: &Entry, level: Option<Level>, language: Language) -> Result<()> {
        let (kind, number) = subjects::kind(entry.kind.as_deref().unwrap_or_default())?;
        self.table("problem", &entry.levels);
        self.line(format_args!("kind = \"{}\"", kind.name));
        let first = entry.levels.iter().flatten().next().map(|&level| Level::new(level)).transpose()?;
        let pool = (kind.pools)(level.or(first).unwrap_or(Level::ALL[1])).concat();
        if let [example, _, ..] = &pool[..] {
            self.line(format_args!("# numbers = {example:?}  # {}", say!(language, "describe-numbers")?));
        }
        let numbers = [
            ("level", entry.level.map(|level| level as usize)),
            ("count", entry.count),
            ("items", entry.items),
            ("minutes", entry.minutes),
            ("space", entry.space),
        ];
        numbers
            .iter()
            .for_each(|(key, value)| value.iter().for_each(|value| self.line(format_args!("{key} = {value}"))));
        entry.numbers.iter().for_each(|numbers| self.line(format_args!("numbers = {numbers:?}")));
        entry
            .stage
            .iter()
            .for_each(|stage: &Stage| self.line(format_args!("stage = \"{}\"", format!("{stage:?}").to_lowercase())));
        entry.new_page.then(|| self.line(format_args!("new_page = true")));
        entry.star.then(|| self.line(format_args!("star = true")));

        let wordings = wording::built_in(Book { subject: kind.subject(), number }, kind.name)?;
        let parts = wordings.values().next().ok_or_else(|| Error::internal("no wording"))?.parts.clone();
        self.worded("text", &wordings, |wording| &wording.text);
        if self.excerpt.has_solutions {
            self.worded("hint", &wordings, |wording| &wording.hint);
            self.worded("note", &wordings, |wording| &wording.note);
        }
        for (place, part) in parts.iter().enumerate() {
            if !part.text.is_empty() {
                self.line(format_args!("\n[[problem.part]]"));
                self.worded("text", &wordings, |wording| &wording.parts[place].text);
            }
            if self.excerpt.has_solutions {
                self.worded("answer", &wordings, |wording| &wording.parts[place].answer);
                self.worded("solution", &wordings, |wording| &wording.parts[place].solution);
            }
        }
        Ok(())
    }
}
