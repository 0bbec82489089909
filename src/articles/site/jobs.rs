//! The files of a site that take time to make.

use std::sync::Arc;

use crate::articles::Project;
use crate::articles::article::Article;
use crate::language::Language;
use crate::lessons::{Description, Lesson};
use crate::markup::manuscript::Manuscript;
use crate::platform::Files;
use crate::writers::html::{Home, Medium};
#[cfg(feature = "cli")]
use crate::writers::overrides::Role;
use crate::writers::print::Imprint;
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
        match self {
            Self::Mail(_) => project.theme.overrides.has_own(Role::Page),
            Self::Pdf(_) | Self::Preview(_) => project.theme.overrides.has_own(Role::Paper),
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
    pub fn run(&self, project: &Project) -> Result<(Files, Vec<Error>)> {
        let (mut contents, mut warnings) = (Vec::new(), Vec::new());
        let base_url = project.settings.base_url.as_deref();
        match self {
            Self::Mail(manuscript) => {
                let home = Home {
                    overrides: &project.theme.overrides,
                    subject: &manuscript.subject,
                    medium: Medium::Mail { base_url },
                };
                let (article, edition) = (
                    Article::of(manuscript, &*project.theme.layout()?, Some(home))?,
                    project.edition(manuscript.language)?,
                );
                contents.push(article.on_its_own(&project.theme, edition, base_url)?.into());
            }
            Self::Pdf(manuscript) => {
                let imprint = Imprint { site: &project.title(manuscript.language)?, base_url };
                let (pdf, more) = project.theme.press()?.article(manuscript, imprint)?;
                contents.push(pdf);
                warnings.extend(more);
            }
            Self::Preview(manuscript) => {
                let imprint = Imprint { site: &project.title(manuscript.language)?, base_url };
                contents.push(project.theme.press()?.link_preview(manuscript, imprint)?);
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
