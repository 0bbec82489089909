//! One article in one language, from its source to its finished parts.

use serde::{Deserialize, Serialize};
use serde_json::json;
use tera::Context;

use super::expand::{Expanded, Expander, Source};
use super::layout::Layout;
use super::markdown::{self, Body, Medium, Place, Setting};
use super::overrides::Overrides;
use super::project::VALUES_FILE;
use super::{Project, assets, text};
use crate::language::Language;
use crate::{Error, Result};

const FENCE: &str = "+++";

#[derive(Clone, Default, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct FrontMatter {
    pub title: String,
    /// The lead, under the title and on the index page.
    #[serde(default)]
    pub summary: String,
    /// The field of mathematics, over the title.
    #[serde(default)]
    pub topic: String,
    #[serde(default)]
    pub author: String,
    /// The id of the figure that stands for the article on the index page.
    pub cover: Option<String>,
}

/// An article whose calls have been run, ready to be set for any medium.
pub struct Manuscript {
    pub subject: String,
    pub language: Language,
    front: FrontMatter,
    pub expanded: Expanded,
}

#[derive(Serialize)]
pub struct Article {
    /// The path under the language's folder, without `.html`.
    pub page: String,
    pub lang: &'static str,
    #[serde(flatten)]
    pub front: FrontMatter,
    pub body: Body,
    pub cover_html: Option<String>,
    /// The name of the notebook beside the page, if the page was made from one.
    pub download: Option<String>,
}

impl Manuscript {
    pub fn read(project: &Project, subject: &str, language: Language) -> Result<Self> {
        let (path, values_path) = (format!("{subject}/{language}.md"), format!("{subject}/{VALUES_FILE}"));
        let file = project.name_of(&path);
        let source = project.text(&path)?.ok_or_else(|| Error::input("error-no-translation", &[]).at(&file, None))?;
        let (mut front, text) = split_front_matter(&source, &file)?;
        for words in [&mut front.title, &mut front.summary, &mut front.author] {
            *words = markdown::tie_words(words, language);
        }
        let values =
            Source { file: project.name_of(&values_path), text: project.text(&values_path)?.unwrap_or_default() };
        let expander = Expander::new(language, &project.overrides.nouns, &project.memo);
        let expanded = expander.expand(&values, &Source { file, text }, &Context::new())?;
        Ok(Self { subject: subject.to_owned(), language, front, expanded })
    }

    pub fn set(&self, project: &Project, layout: &Layout, medium: Medium) -> Result<Article> {
        let (language, place) = (self.language, Some(Place { project, subject: &self.subject, medium }));
        let body = markdown::to_html(&self.expanded, &Setting { language, layout, place });
        let mut body = body.map_err(|error| error.at(&self.expanded.file, None))?;
        let cover_html = self.front.cover.as_ref().and_then(|id| body.figures.get(id).cloned());
        if let Some(id) = self.front.cover.as_ref().filter(|_| cover_html.is_none() && body.faults.is_empty()) {
            body.faults.push(Error::input("error-cover", &[("id", id)]).at(&self.expanded.file, Some(1)));
        }
        let (page, front) = (self.subject.clone(), self.front.clone());
        Ok(Article { page, download: None, lang: language.code(), front, body, cover_html })
    }
}

impl Article {
    /// A page that needs no other file.
    pub fn on_its_own(&self, layout: &Layout, overrides: &Overrides) -> Result<String> {
        let inline = assets::inline(overrides, &self.body.scripts)?;
        layout.page("article.html", &json!({"lang": self.lang, "article": self, "inline": inline}))
    }
}

/// The TOML between two `+++` lines, and the text after it. Both keep their line numbers.
fn split_front_matter(source: &str, file: &str) -> Result<(FrontMatter, String)> {
    let lines: Vec<&str> = source.lines().collect();
    let mut fences = (0..lines.len()).filter(|&index| lines[index].trim() == FENCE);
    match (fences.next(), fences.next()) {
        (Some(open), Some(close)) if lines[..open].iter().all(|line| line.trim().is_empty()) => {
            let part = |start: usize, end: usize| "\n".repeat(start) + &lines[start..end].join("\n") + "\n";
            Ok((text::parse_toml(&part(open + 1, close), file)?, part(close + 1, lines.len())))
        }
        _ => Err(Error::input("error-front-matter", &[]).at(file, Some(1))),
    }
}
