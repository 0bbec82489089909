//! A manuscript as a page.

use serde::Serialize;

use crate::Result;
use crate::markup::front::FrontMatter;
use crate::markup::manuscript::Manuscript;
use crate::writers::assets;
use crate::writers::html::{self, Body, Home, RARE_CLASS, Setting};
use crate::writers::layout::Layout;
use crate::writers::theme::{Inline, Theme};

#[derive(Serialize)]
pub struct Article {
    /// The path under the language's folder, without `.html`.
    pub page: String,
    pub lang: &'static str,
    #[serde(flatten)]
    pub front: FrontMatter,
    /// The title and the summary with their formulas set.
    pub title_html: String,
    pub summary_html: String,
    pub is_computed: bool,
    pub body: Body,
    pub cover_html: Option<String>,
    /// The name of the notebook beside the page, if the page was made from one.
    pub download: Option<String>,
}

/// What `article.html` is given. It is the same in each medium; what a medium lacks is empty.
#[derive(Serialize)]
pub struct PageValues<'a> {
    pub article: &'a Article,
    pub lang: &'static str,
    pub edition: Edition,
    /// The way from the page to the site's folder.
    pub root: String,
    pub base_url: Option<&'a str>,
    /// Those that the page exists in.
    pub languages: Vec<&'static str>,
    pub links: Vec<PageLink<'a>>,
    pub notebook: Option<String>,
    pub pdf: Option<String>,
    pub one_file: Option<String>,
    pub preview: Option<String>,
    pub worksheets: Vec<SheetLinks>,
    /// The style sheet, the icon and the scripts, if the page must hold them.
    pub inline: Option<Inline>,
}

/// The site in one language.
#[derive(Clone, Default, Serialize)]
pub struct Edition {
    pub lang: &'static str,
    pub title: String,
    pub summary: Option<String>,
}

#[derive(Serialize)]
pub struct PageLink<'a> {
    pub page: &'a str,
    pub title: &'a str,
}

#[derive(Serialize)]
pub struct SheetLinks {
    pub level: u32,
    pub label: String,
    pub sheets: String,
    pub answers: String,
    /// From the site's folder: the address that opens the lesson in the workshop, if the site has one.
    pub workshop: Option<String>,
}

impl Article {
    pub fn of(manuscript: &Manuscript, layout: &Layout, home: Option<Home>) -> Result<Self> {
        let body = html::write(
            &manuscript.document,
            Setting { language: manuscript.language, layout, home, highlight: html::highlight },
        );
        let mut body = body.map_err(|error| error.at(&manuscript.file, None))?;
        Ok(Self {
            page: manuscript.subject.clone(),
            lang: manuscript.language.code(),
            front: manuscript.front.clone(),
            title_html: std::mem::take(&mut body.title),
            summary_html: std::mem::take(&mut body.lead),
            is_computed: manuscript.is_computed,
            cover_html: manuscript.front.cover.as_ref().and_then(|id| body.figures.get(id).cloned()),
            body,
            download: None,
        })
    }

    pub fn values(&self, edition: Edition, root: String) -> PageValues<'_> {
        let (base_url, notebook, pdf, one_file, preview, inline, links, worksheets) = Default::default();
        let (lang, languages) = (self.lang, vec![self.lang]);
        PageValues {
            article: self,
            lang,
            edition,
            root,
            base_url,
            languages,
            links,
            notebook,
            pdf,
            one_file,
            preview,
            worksheets,
            inline,
        }
    }

    /// A page that needs no other file.
    pub fn on_its_own(&self, theme: &Theme, edition: Edition, base_url: Option<&str>) -> Result<String> {
        let texts = [&self.title_html, &self.summary_html, &self.body.html].into_iter();
        let has_rare_signs =
            texts.chain(self.body.footnotes.iter().map(|note| &note.html)).any(|html| html.contains(RARE_CLASS));
        let inline = Some(theme.inline(&self.body.scripts, has_rare_signs)?);
        let root = base_url.unwrap_or("../../");
        let page = theme
            .layout()?
            .page("article.html", &PageValues { base_url, inline, ..self.values(edition, root.to_owned()) })?;
        Ok(assets::embedded_in(page, &html::escaped(root), &theme.overrides))
    }
}
