//! The files of a site that take time to make.

use std::sync::Arc;

use serde_json::json;

use crate::documents::Project;
use crate::documents::article::Manuscript;
use crate::documents::layout::Layout;
use crate::documents::markdown::Medium;
use crate::documents::output::Files;
use crate::documents::print::{Press, missing_glyph_warnings};
use crate::documents::worksheet::{Description, Lesson};
use crate::language::{Language, say};
use crate::{Error, Result};

const VARIANTS: usize = 4;
const SEED: &str = "esep";

pub enum Job {
    Pdf(Arc<Manuscript>),
    /// The article as one file.
    Mail(Arc<Manuscript>),
    /// The picture for a link preview.
    Preview(Arc<Manuscript>),
    /// Worksheets and their answers in each language, for teachers who will never open a terminal.
    Sheets {
        subject: String,
        level: u32,
        description: Box<Description>,
    },
}

impl Job {
    pub fn is_printed(&self) -> bool {
        !matches!(self, Self::Mail(_))
    }

    pub fn subject(&self) -> &str {
        match self {
            Self::Pdf(manuscript) | Self::Mail(manuscript) | Self::Preview(manuscript) => &manuscript.subject,
            Self::Sheets { subject, .. } => subject,
        }
    }

    /// What it makes in one language, by path under that language's folder.
    pub fn paths_in(&self, language: Language) -> Vec<String> {
        let subject = self.subject();
        match self {
            Self::Pdf(own) | Self::Mail(own) | Self::Preview(own) if own.language != language => Vec::new(),
            Self::Pdf(_) => vec![format!("{subject}.pdf")],
            Self::Mail(_) => vec![format!("downloads/{subject}-{language}.html")],
            Self::Preview(_) => vec![format!("{subject}.png")],
            Self::Sheets { level, .. } => {
                ["", "-answers"].map(|end| format!("worksheets/{subject}-{level}{end}.pdf")).into()
            }
        }
    }

    pub fn paths(&self, project: &Project) -> Vec<String> {
        let in_site =
            |&language: &Language| self.paths_in(language).into_iter().map(move |path| format!("{language}/{path}"));
        project.languages.iter().flat_map(in_site).collect()
    }

    /// Its files, and warnings.
    pub fn run(&self, project: &Project, layout: &Layout) -> Result<(Files, Vec<Error>)> {
        let (mut contents, mut warnings) = (Vec::new(), Vec::new());
        match self {
            Self::Mail(manuscript) => {
                let article = manuscript.set(project, layout, Medium::Mail)?;
                contents.push(article.on_its_own(layout, &project.overrides)?.into());
            }
            Self::Pdf(manuscript) | Self::Preview(manuscript) => {
                let (file, mut press) = (&manuscript.expanded.file, Press::new(&project.overrides));
                contents.push(self.print(manuscript, project, &mut press).map_err(|error| error.at(file, None))?);
                warnings
                    .extend(missing_glyph_warnings(&press.missing).into_iter().map(|warning| warning.at(file, None)));
            }
            Self::Sheets { level, description, .. } => {
                let lesson = Lesson::of_at_most(VARIANTS, (**description).clone(), *level, SEED)?;
                for &language in &project.languages {
                    let (pdfs, more) = lesson.ready_made(language)?;
                    contents.extend(pdfs);
                    warnings.extend(more);
                }
            }
        }
        Ok((self.paths(project).into_iter().zip(contents).collect(), warnings))
    }

    fn print(&self, manuscript: &Manuscript, project: &Project, press: &mut Press) -> Result<Vec<u8>> {
        let (language, article) = (manuscript.language, manuscript.set(project, Layout::built_in()?, Medium::Paper)?);
        let mut data = json!({
            "lang": article.lang,
            "site": project.title(language)?,
            "front": article.front,
            "labels": {"solutions": say!(language, "page-solutions")?, "colophon": say!(language, "pdf-colophon")?},
        });
        press.files = article.body.files;
        if let Self::Preview(_) = self {
            data["cover"] = article.cover_html.map(|html| json!({"html": html})).into();
            return press.picture("preview", data);
        }
        data["body"] = json!({"html": article.body.html});
        data["footnotes"] = json!(article.body.footnotes);
        press.document("article", data)
    }
}
