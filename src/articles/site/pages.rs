//! Puts articles into the site's templates, with the links between them, and writes the index and the sitemap.

use std::collections::{HashMap, HashSet};

use serde::Serialize;

use super::jobs::Job;
use crate::Result;
use crate::articles::Project;
use crate::articles::article::{Article, Edition, PageLink, PageValues, SheetLinks};
use crate::articles::project::NOTEBOOK_FOLDER;
use crate::language::{Language, say};
use crate::lessons::SavedLesson;
use crate::platform::Files;
use crate::writers::layout::Layout;

/// The most links to other articles at the foot of a page.
const MAX_LINKS: usize = 12;
pub const WORKSHOP_PAGE: &str = "workshop/index.html";

pub struct Page<'a> {
    pub article: &'a Article,
    pub language: Language,
}

impl Page<'_> {
    fn is_notebook(&self) -> bool {
        self.article.download.is_some()
    }

    fn link(&self) -> PageLink<'_> {
        PageLink { page: &self.article.page, title: &self.article.front.title }
    }
}

/// What `index.html` is given.
#[derive(Serialize)]
struct Index<'a> {
    root: &'static str,
    base_url: Option<&'a str>,
    lang: &'static str,
    editions: Vec<Edition>,
    /// Each article, in each language.
    subjects: Vec<&'a [&'a Article]>,
    shelves: Vec<Shelf<'a>>,
    preview: Option<String>,
    workshop: Option<&'static str>,
}

/// The notebooks in one language.
#[derive(Serialize)]
struct Shelf<'a> {
    lang: &'static str,
    links: Vec<PageLink<'a>>,
}

/// What `sitemap.xml` is given.
#[derive(Serialize)]
struct Sitemap<'a> {
    base_url: Option<&'a str>,
    pages: Vec<Listed<'a>>,
}

#[derive(Serialize)]
struct Listed<'a> {
    lang: &'static str,
    page: &'a str,
    languages: Vec<&'static str>,
}

pub fn write(project: &Project, layout: &Layout, pages: &[Page], jobs: &[Job]) -> Result<Files> {
    let base_url = project.settings.base_url.as_deref();
    let known: HashSet<(&str, Language)> =
        pages.iter().map(|page| (page.article.page.as_str(), page.language)).collect();
    let mut jobs_of = HashMap::<&str, Vec<&Job>>::new();
    jobs.iter().for_each(|job| jobs_of.entry(job.subject()).or_default().push(job));
    let (mut files, mut editions, mut shelves, mut listed) = (Files::new(), Vec::new(), Vec::new(), Vec::new());
    for &language in &project.languages {
        let edition = project.edition(language)?;
        let (notebooks, articles): (Vec<&Page>, Vec<&Page>) =
            pages.iter().filter(|page| page.language == language).partition(|page| page.is_notebook());
        for (index, Page { article, .. }) in articles.iter().chain(&notebooks).enumerate() {
            let page = article.page.as_str();
            let languages = project.languages.iter().filter(|&&other| known.contains(&(page, other)));
            let languages: Vec<&str> = languages.map(|other| other.code()).collect();
            let first_link = index.saturating_sub(MAX_LINKS / 2).min(articles.len().saturating_sub(MAX_LINKS + 1));
            let links: Vec<PageLink> =
                articles[first_link..].iter().take(MAX_LINKS + 1).map(|page| page.link()).collect();
            let notebook = Some(format!("{NOTEBOOK_FOLDER}/{page}")).filter(|name| known.contains(&(name, language)));
            let plain = article.values(edition.clone(), "../".repeat(page.split('/').count()));
            let mut values = PageValues { base_url, languages: languages.clone(), links, notebook, ..plain };
            add_companions(project, &mut values, jobs_of.get(page).map_or(&[], Vec::as_slice), language)?;
            files.insert(format!("{language}/{page}.html"), layout.page("article.html", &values)?.into());
            listed.push(Listed { lang: language.code(), page, languages });
        }
        let links: Vec<PageLink> = notebooks.iter().map(|page| page.link()).collect();
        shelves.extend((!links.is_empty()).then_some(Shelf { lang: language.code(), links }));
        editions.push(edition);
    }

    let articles: Vec<&Article> = pages.iter().filter(|page| !page.is_notebook()).map(|page| page.article).collect();
    let subjects: Vec<&[&Article]> = articles.chunk_by(|one, other| one.page == other.page).collect();
    let preview = jobs.iter().find(|job| matches!(job, Job::Preview(_))).and_then(|job| job.paths(project).pop());
    let (root, lang) = ("", editions[0].lang);
    let index = Index {
        root,
        base_url,
        lang,
        editions,
        subjects,
        shelves,
        preview,
        workshop: project.has_workshop.then_some(WORKSHOP_PAGE),
    };
    files.insert("index.html".to_owned(), layout.page("index.html", &index)?.into());
    if base_url.is_some() {
        let sitemap = layout.page("sitemap.xml", &Sitemap { base_url, pages: listed })?;
        files.insert("sitemap.xml".to_owned(), sitemap.into());
    }
    Ok(files)
}

/// Tells the page of the other files that go with it.
fn add_companions(project: &Project, values: &mut PageValues, jobs: &[&Job], language: Language) -> Result<()> {
    for job in jobs {
        match (job, job.paths_in(language).as_slice()) {
            (Job::Pdf(_), [path]) => values.pdf = Some(path.clone()),
            (Job::Mail(_), [path]) => values.one_file = Some(path.clone()),
            (Job::Preview(_), [path]) => values.preview = Some(format!("{language}/{path}")),
            (Job::Sheets { level, description, .. }, [sheets, answers]) => {
                let label = match description.depends_on_level() {
                    true => say!(language, &format!("page-worksheet-level-{level}"))?,
                    false => description.title(language)?,
                };
                let workshop =
                    || Ok(format!("{WORKSHOP_PAGE}?lang={language}#{}", SavedLesson::route_to(description, *level)?));
                values.worksheets.push(SheetLinks {
                    level: *level,
                    label,
                    sheets: sheets.clone(),
                    answers: answers.clone(),
                    workshop: project.has_workshop.then(workshop).transpose()?,
                });
            }
            _ => {}
        }
    }
    Ok(())
}
