//! One article with no project round it, as a page or a PDF.

use std::path::Path;
use std::sync::Arc;

use super::article::{Article, Edition};
use super::calls::Memo;
use super::engine::Author;
use super::expand::{Expander, Genre, Source};
use super::layout::Layout;
use super::manuscript::{Manuscript, Sources};
use super::overrides::Overrides;
use super::parallel::side_by_side;
use super::print::{Imprint, Press};
use super::project::VALUES_FILE;
use super::surroundings::Nearby;
use super::writers::html::{Home, Medium};
use super::{Rendered, Rendering, front, prose, text};
use crate::{Error, Result};

/// A file of Markdown, written for esep, GitHub, Pandoc, Quarto or MyST.
///
/// ```
/// use esep::documents::{Markdown, Rendering};
///
/// let article = Markdown::from_text("# Сәлем\n\n$2 + 2 = 4$", "hello.md");
/// assert!(article.render(&Rendering::default())?.html.contains("<h1>Сәлем</h1>"));
/// assert!(article.print(&Rendering::default())?.pdf.starts_with(b"%PDF"));
/// # Ok::<(), esep::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Markdown {
    source: Source,
    values: Source,
    nearby: Nearby,
    overrides: Arc<Overrides>,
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

impl Markdown {
    /// Reads a file. Its pictures and its `values.tera` are taken from its folder. In an article project it has the
    /// project's nouns and templates.
    pub fn open(path: &Path) -> Result<Self> {
        let read = |path: &Path| {
            let file = path.display().to_string();
            Ok(Source { text: text::decode_prose(&text::read_at_most(path, text::MAX_SOURCE_BYTES)?, &file)?, file })
        };
        let (source, nearby, values) = (read(path)?, Nearby::of(path), path.with_file_name(VALUES_FILE));
        let overrides = Arc::new(nearby.project().map(Overrides::read).transpose()?.unwrap_or_default());
        Ok(Self {
            source,
            values: if values.is_file() { read(&values)? } else { Source::default() },
            nearby,
            overrides,
        })
    }

    /// Takes an article's text. `name` stands for it in messages.
    pub fn from_text(markdown: &str, name: &str) -> Self {
        let source = Source { file: name.to_owned(), text: markdown.replace("\r\n", "\n") };
        Self { source, values: Source::default(), nearby: Nearby::default(), overrides: Arc::default() }
    }

    /// One self-contained page. Of the `rendering`, only the language matters.
    pub fn render(&self, rendering: &Rendering) -> Result<Rendered> {
        let ((manuscript, warnings), layout) = (self.read(rendering)?, Layout::new(&self.overrides)?);
        let home = Home { overrides: &self.overrides, subject: &manuscript.subject, medium: Medium::Alone };
        let edition = Edition { lang: manuscript.language.code(), ..Edition::default() };
        let html =
            Article::of(&manuscript, &layout, Some(home))?.on_its_own(&layout, &self.overrides, edition, None)?;
        Ok(Rendered { html, warnings })
    }

    /// The same as a PDF.
    pub fn print(&self, rendering: &Rendering) -> Result<Printed> {
        let (manuscript, warnings) = self.read(rendering)?;
        print(&manuscript, warnings, &self.overrides)
    }

    fn read(&self, rendering: &Rendering) -> Result<(Manuscript, Vec<Error>)> {
        let opening = front::split(&self.source.text, &self.source.file)?;
        let stem = Path::new(&self.source.file).file_stem().unwrap_or_default().to_string_lossy();
        let named = || opening.language_code.as_deref().unwrap_or(&stem).parse().ok();
        let language = rendering
            .language
            .or_else(named)
            .unwrap_or_else(|| prose::language_of(&(opening.front.title.clone() + &opening.text)));
        let sources = Sources {
            subject: &stem,
            article: &self.source,
            values: &self.values,
            expander: &Expander::new(language, &self.overrides.nouns, &Memo::default(), Author::User, Genre::Article),
            surroundings: &self.nearby,
        };
        let (manuscript, report) = Manuscript::read(&sources, opening, language)?;
        report.faults.into_iter().next().map_or(Ok((manuscript, report.warnings)), Err)
    }
}

pub fn print(manuscript: &Manuscript, mut warnings: Vec<Error>, overrides: &Arc<Overrides>) -> Result<Printed> {
    // On a thread of its own, Typst has the stack that it needs.
    let mut printed =
        side_by_side(&[manuscript], |manuscript| Press::new(overrides).article(manuscript, Imprint::default()))?;
    let (pdf, more) = printed.pop().unwrap_or_default();
    warnings.extend(more);
    Ok(Printed { pdf, warnings })
}
