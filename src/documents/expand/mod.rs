//! Runs the template calls in a source, keeping track of which source line each line came from.

mod marks;

use std::sync::Arc;

use tera::{Context, Tera};

use super::calls::{Calls, Memo, Placed};
use super::engine::{self, Meter};
use super::text::line_at;
use crate::language::Language;
use crate::language::russian::Nouns;
use crate::{Error, Result};
pub use marks::code_ranges;
use marks::{LINE_MARK, LITERAL_BRACE, VALUE_END, VALUE_START};

#[derive(Clone, Default)]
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
    pub file: String,
    /// For each line of the Markdown, the line of the source.
    source_lines: Vec<usize>,
}

impl Expanded {
    /// The source's line behind the Markdown's line with this index.
    pub fn source_line(&self, line_index: usize) -> usize {
        self.source_lines.get(line_index).or(self.source_lines.last()).copied().unwrap_or(1)
    }

    pub fn locate(&self, error: Error, line_index: usize) -> Error {
        error.at(&self.file, Some(self.source_line(line_index)))
    }

    fn add_line(&mut self, marked: &str) {
        let pieces: Vec<&str> = marked.split(LINE_MARK).collect();
        let number = pieces.get(1).and_then(|number| number.parse().ok()).filter(|&number| number > 0);
        let source_line = number.unwrap_or(self.source_lines.last().map_or(1, |previous| previous + 1));
        let line: String = pieces.into_iter().step_by(2).collect();
        let values = line.split(VALUE_START).skip(1).filter_map(|rest| rest.split(VALUE_END).next());
        self.printed.extend(values.map(|value| (value.to_owned(), source_line)));
        self.source_lines.push(source_line);
        self.markdown += &line.replace([VALUE_START, VALUE_END], "");
        self.markdown.push('\n');
    }
}

/// Tera, with our calls in one language.
pub struct Expander {
    tera: Tera,
    meter: Meter,
    calls: Calls,
}

impl Expander {
    pub fn new(language: Language, nouns: &Arc<Nouns>, memo: &Memo) -> Self {
        let mut tera = Tera::new();
        let meter = Meter::register(&mut tera);
        Self { calls: Calls::register(&mut tera, language, nouns, memo, &meter), meter, tera }
    }

    /// Expands `source` after running `values`, whose own output is dropped.
    pub fn expand(&self, values: &Source, source: &Source, context: &Context) -> Result<Expanded> {
        let prelude = format!("{}\n{LINE_MARK}0{LINE_MARK}", values.text);
        let prelude_lines = line_at(&prelude, prelude.len()) - 1;
        let template = prelude + &marks::marked(&source.text);
        let render =
            |template: &str| self.meter.run(|output| self.tera.render_str_to(template, context, false, output));
        let rendered = engine::with_metering(&template, render).map_err(|error| {
            let fault = engine::Fault::of(&error, &self.calls.names);
            let error = self.meter.take_fault().unwrap_or(fault.error);
            match fault.line {
                Some(line) if line <= prelude_lines => error.at(&values.file, Some(line)),
                line => error.at(&source.file, line.map(|line| line - prelude_lines)),
            }
        });
        let (exhibits, rendered) = (self.calls.take_exhibits(), rendered?);

        let mut expanded = Expanded { exhibits, file: source.file.clone(), ..Expanded::default() };
        let after_prelude = rendered.find(LINE_MARK).unwrap_or(0);
        rendered[after_prelude..].replace(LITERAL_BRACE, "{").lines().for_each(|line| expanded.add_line(line));
        Ok(expanded)
    }
}
