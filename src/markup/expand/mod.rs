//! Runs the template calls in a source, keeping track of which source line each line came from.

mod braces;
mod keyboard;
mod marks;
mod textbook;

use std::ops::Range;

use super::engine::{Author, Engine, Entry, Values, arithmetic, tags};
use super::reader::Dialect;
use crate::kit::calls::{Placed, Registry, Resources, Tray};
use crate::language::Language;
use crate::text::line_at;
use crate::{Error, Result, subjects};
use braces::Braces;
pub use marks::code_ranges;
use marks::{LINE_MARK, LITERAL_BRACE, VALUE_AFTER_TAG, VALUE_END, VALUE_START};

#[derive(Clone, Debug, Default)]
pub struct Source {
    pub file: String,
    pub text: String,
}

impl Source {
    /// A piece of a file that starts on this line, from 1. Blank lines keep its line numbers true.
    pub fn from_line(file: &str, line: usize, text: &str) -> Self {
        Self { file: file.to_owned(), text: "\n".repeat(line - 1) + text }
    }

    pub fn is_empty(&self) -> bool {
        self.text.trim().is_empty()
    }
}

/// Markdown with every call replaced by its result.
#[derive(Default)]
pub struct Expanded {
    pub markdown: String,
    /// The tables, figures and games that the Markdown has placeholders for.
    pub exhibits: Vec<Placed>,
    /// What each `{{ … }}` printed, with its line in the source.
    pub printed: Vec<(String, usize)>,
    pub has_calls: bool,
    /// For each line of the Markdown, the line of the source.
    source_lines: Vec<usize>,
    /// Of values that may be read as other mathematics than was meant, with their lines.
    pub doubts: Vec<(Error, usize)>,
}

/// What one `{{ … }}` printed.
struct Printed {
    /// In the Markdown.
    range: Range<usize>,
    /// Whether a statement or another value came just before it, which may have chosen its sign.
    follows_tag: bool,
}

impl Expanded {
    /// The source's line behind the Markdown's line with this index.
    pub fn source_line(&self, line_index: usize) -> usize {
        self.source_lines.get(line_index).or(self.source_lines.last()).copied().unwrap_or(1)
    }

    /// Puts the file that each of Quarto's `{{< include FILE >}}` names in its place. Gives the lines of those not found.
    pub fn include(&mut self, read: &dyn Fn(&str) -> Result<Option<String>>) -> Result<Vec<(String, usize)>> {
        const MAX_BYTES: usize = 10_000_000;
        let (mut markdown, mut lines, mut missing) = (String::new(), Vec::new(), Vec::new());
        let code =
            if self.markdown.contains("{{< include ") { code_ranges(&self.markdown) } else { return Ok(missing) };
        let mut offset = 0;
        for (index, line) in self.markdown.split_inclusive('\n').enumerate() {
            let name = line.trim().strip_prefix("{{< include ").and_then(|rest| rest.strip_suffix(">}}"));
            let name = name
                .map(|name| name.trim().trim_matches('"'))
                .filter(|_| !code.iter().any(|range| range.contains(&offset)));
            let text = name.filter(|_| markdown.len() < MAX_BYTES).map(read).transpose()?.flatten();
            missing.extend(name.filter(|_| text.is_none()).map(|name| (name.to_owned(), self.source_line(index))));
            for own in text.as_deref().unwrap_or(line).lines() {
                markdown.extend([own, "\n"]);
                lines.push(self.source_line(index));
            }
            offset += line.len();
        }
        (self.markdown, self.source_lines) = (markdown, lines);
        Ok(missing)
    }

    fn add_line(&mut self, marked: &str, printed: &mut Vec<Printed>) {
        let pieces: Vec<&str> = marked.split(LINE_MARK).collect();
        let number = pieces.get(1).and_then(|number| number.parse().ok()).filter(|&number| number > 0);
        let source_line = number.unwrap_or(self.source_lines.last().map_or(1, |previous| previous + 1));
        let line: String = pieces.into_iter().step_by(2).collect();
        let values = line.split([VALUE_START, VALUE_AFTER_TAG]).skip(1).filter_map(|rest| rest.split(VALUE_END).next());
        self.printed.extend(values.map(|value| (value.to_owned(), source_line)));
        self.source_lines.push(source_line);
        for letter in line.chars().chain(['\n']) {
            let end = self.markdown.len();
            match letter {
                VALUE_START | VALUE_AFTER_TAG => {
                    printed.push(Printed { range: end..end, follows_tag: letter == VALUE_AFTER_TAG })
                }
                VALUE_END => printed.last_mut().into_iter().for_each(|value| value.range.end = end),
                _ => self.markdown.push(letter),
            }
        }
    }
}

/// What the text is for. Only on a sheet is a value such as `2.5` sure to be a number, and not a version or a width.
#[derive(Clone, Copy, PartialEq)]
pub enum Genre {
    Article,
    Sheet,
    /// The value is read back, and not shown.
    Expression,
    /// The same, by Tera's own arithmetic, on which the deal of format 1 rests.
    FirstCondition,
}

/// Tera, with our calls in one language.
pub struct Expander {
    engine: Engine,
    tray: Tray,
    language: Language,
    genre: Genre,
    is_exact: bool,
}

impl Expander {
    pub fn new(language: Language, resources: Resources, author: Author, genre: Genre) -> Self {
        let Registry { callable, tray, .. } = subjects::calls(language, resources);
        let is_exact = matches!(author, Author::User(_)) && genre != Genre::FirstCondition;
        Self { engine: Engine::new(Vec::new(), callable, author), tray, language, genre, is_exact }
    }

    fn is_call(&self, name: &str) -> bool {
        self.engine.callable.names().any(|call| call == name)
    }

    /// Expands `source` after running `values`, whose own output is dropped.
    pub fn expand(&self, values: &Source, source: &Source, context: &Values) -> Result<Expanded> {
        self.run(values, source, context, Dialect::Own)
    }

    /// A text that was written for another tool has that tool's tags, and is run only if it also has a call of ours.
    pub fn expand_foreign(&self, values: &Source, source: &Source, warnings: &mut Vec<Error>) -> Result<Expanded> {
        let is_call = |name: &str| self.is_call(name);
        if !values.is_empty() || Braces::new(&source.text, "", Dialect::Foreign, &is_call, false).has_own_call() {
            return self.run(values, source, &Values::new(), Dialect::Foreign);
        }
        let guards = ["{% raw %}", "{% endraw %}", "{%raw%}", "{%endraw%}"];
        let markdown = guards.into_iter().fold(source.text.clone(), |text, guard| text.replace(guard, ""));
        let (mut line, mut end) = (1, 0);
        for (offset, rest) in Braces::new(&markdown, "", Dialect::Foreign, &is_call, false).foreign_tags() {
            (line, end) = (line + markdown[end..offset].matches('\n').count(), offset);
            let tag: String = rest.split_inclusive('}').next().unwrap_or_default().chars().take(40).collect();
            if !["highlight", "math", "hint", "< include "].iter().any(|read| tag.contains(read)) {
                warnings.push(Error::input("warning-foreign-tag", &[("text", &tag)]).at(&source.file, Some(line)));
            }
        }
        Ok(Expanded { source_lines: (1..=markdown.lines().count()).collect(), markdown, ..Expanded::default() })
    }

    fn run(&self, values: &Source, source: &Source, context: &Values, dialect: Dialect) -> Result<Expanded> {
        let prelude = format!("{}\n{LINE_MARK}0{LINE_MARK}", values.text);
        let prelude_lines = line_at(&prelude, prelude.len()) - 1;
        let is_given = |name: &str| context.contains_key(name) || self.is_call(name);
        // A problem's text has a blank line for each line of the file above it, and is run for every sheet.
        let text = if self.genre == Genre::Article { &source.text } else { source.text.trim_start_matches('\n') };
        let skipped = source.text.len() - text.len();
        let braces = Braces::new(text, &values.text, dialect, &is_given, !context.is_empty());
        let (marked, has_calls) = marks::marked(text, &braces);
        let template = tags::with_plain_spaces(&(prelude + &marked));
        let exact = if self.is_exact { arithmetic::rewritten(&template, context) } else { template.clone() };
        let rendered = self.engine.run(Entry::Text(exact), context).map_err(|fault| {
            let fault = fault.with_source(&template);
            let error = fault.error;
            // A runaway leaves no line, so the values are tried without the text.
            let values_fail = || {
                let alone = Entry::Text(tags::with_plain_spaces(&values.text));
                !values.is_empty() && self.engine.run(alone, context).is_err()
            };
            match fault.line {
                Some(line) if line <= prelude_lines => error.at(&values.file, Some(line)),
                None if values_fail() => error.at(&values.file, None),
                line => error.at(&source.file, line.map(|line| line - prelude_lines + skipped)),
            }
        });
        let (exhibits, rendered) = (self.tray.take(), rendered?);

        let mut expanded = Expanded { exhibits, has_calls, ..Expanded::default() };
        let after_prelude = rendered.find(LINE_MARK).unwrap_or(0);
        let mut printed = Vec::new();
        for line in rendered[after_prelude..].replace(LITERAL_BRACE, "{").lines() {
            expanded.add_line(line, &mut printed);
        }
        let printed_lines = expanded.printed.iter_mut().map(|(_, line)| line);
        expanded.source_lines.iter_mut().chain(printed_lines).for_each(|line| *line += skipped);
        if matches!(self.genre, Genre::Article | Genre::Sheet) {
            textbook::set(&mut expanded, &printed, dialect, self.genre, self.language);
            if dialect == Dialect::Own {
                expanded.markdown = keyboard::with_product_signs(expanded.markdown);
            }
        }
        if self.genre == Genre::Sheet {
            expanded.markdown = keyboard::with_mixed_numbers(expanded.markdown);
        }
        if self.genre == Genre::Sheet && self.language.locale().has_decimal_comma {
            expanded.markdown = keyboard::with_decimal_commas(expanded.markdown);
        }
        Ok(expanded)
    }
}
