//! The files of a site that take time to make.

use std::sync::Arc;

use crate::documents::Project;
use crate::documents::article::Article;
use crate::documents::layout::Layout;
use crate::documents::manuscript::Manuscript;
use crate::documents::output::Files;
use crate::documents::print::{Imprint, Press};
use crate::documents::worksheet::{Description, Lesson};
use crate::documents::writers::html::{Home, Medium};
use crate::language::Language;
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

    /// Whether a file of the project's, other than an article, can make it fail.
    #[cfg(feature = "cli")]
    pub fn rests_on_own_files(&self, project: &Project) -> bool {
        let has_own = |endings: &[&str]| {
            project.overrides.templates.keys().any(|name| endings.iter().any(|ending| name.ends_with(ending)))
        };
        match self {
            Self::Mail(_) => has_own(&[".html"]),
            Self::Pdf(_) | Self::Preview(_) => has_own(&[".typ"]),
            Self::Sheets { description, .. } => description.is_own(),
        }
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
        let base_url = project.settings.base_url.as_deref();
        match self {
            Self::Mail(manuscript) => {
                let home = Home {
                    overrides: &project.overrides,
                    subject: &manuscript.subject,
                    medium: Medium::Mail { base_url },
                };
                let (article, edition) =
                    (Article::of(manuscript, layout, Some(home))?, project.edition(manuscript.language)?);
                contents.push(article.on_its_own(layout, &project.overrides, edition, base_url)?.into());
            }
            Self::Pdf(manuscript) => {
                let imprint = Imprint { site: &project.title(manuscript.language)?, base_url };
                let (pdf, more) = Press::new(&project.overrides).article(manuscript, imprint)?;
                contents.push(pdf);
                warnings.extend(more);
            }
            Self::Preview(manuscript) => {
                let imprint = Imprint { site: &project.title(manuscript.language)?, base_url };
                contents.push(Press::new(&project.overrides).link_preview(manuscript, imprint)?);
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
}
