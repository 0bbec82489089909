//! Where the images and links of a site's article lead.

use super::project::Project;
use crate::language::Language;
use crate::markup::address::{self, url_path};
use crate::markup::nearby::{file_of, find_picture, text_at};
use crate::markup::reader::{Report, SiteLink, Surroundings};
use crate::markup::tree::{Picture, Spot, Target};
use crate::{Error, Result};

/// Where in the site the project's own files go.
const ATTACHMENTS: &str = "files";

/// An article of a site.
pub struct InProject<'a> {
    pub project: &'a Project,
    pub subject: &'a str,
    pub language: Language,
}

impl Surroundings for InProject<'_> {
    fn picture(&self, written: &str, report: &mut Report, spot: Spot) -> Result<Picture> {
        let mut picture = find_picture(written, self.subject, &|path| self.project.attachment(path), report, spot)?;
        if let Picture::Held { path: Some(path), bytes, .. } = &mut picture {
            *path = format!("{ATTACHMENTS}/{path}");
            report.files.insert(path.clone(), bytes.to_vec());
        }
        Ok(picture)
    }

    fn target(&self, written: &str, report: &mut Report, spot: Spot) -> Result<Target> {
        let (file, id) = written.split_once('#').map_or((written, None), |(file, id)| (file, Some(id)));
        let Some(path) = self.site_path(&file_of(file), report)? else {
            // The author may put the file on the server by other means.
            report.warn(Error::input("warning-link", &[("link", &written)]), spot);
            return Ok(Target::AsWritten(written.to_owned()));
        };
        let link = url_path(&path) + &id.map(|id| format!("#{id}")).unwrap_or_default();
        report.links.push(SiteLink { written: written.to_owned(), path, id: id.map(address::decoded), spot });
        Ok(Target::Site(link))
    }

    fn included(&self, written: &str) -> Result<Option<String>> {
        text_at(written, self.subject, &|path| self.project.attachment(path))
    }
}

impl InProject<'_> {
    /// A link may name another article's source, a file of the project, or a page of the site. One that starts with a
    /// slash starts from the project's folder or the site's.
    fn site_path(&self, file: &str, report: &mut Report) -> Result<Option<String>> {
        let site =
            self.project.settings.base_url.as_deref().and_then(|url| url.splitn(4, '/').nth(3)).map(address::decoded);
        let from_root = file.strip_prefix('/').map(|path| path.strip_prefix(&site.unwrap_or_default()).unwrap_or(path));
        let resolved =
            |folder| from_root.map_or_else(|| address::resolve(folder, file), |path| address::resolve("", path));
        if let Some(path) = resolved(self.subject) {
            if let Some((subject, language)) = path.strip_suffix(".md").and_then(|stem| stem.split_once('/'))
                && Language::of_folder(language).is_some()
            {
                return Ok(Some(format!("{language}/{subject}.html")));
            }
            if let Some(bytes) = self.project.attachment(&path)? {
                let path = format!("{ATTACHMENTS}/{path}");
                report.files.insert(path.clone(), bytes);
                return Ok(Some(path));
            }
        }
        let may_be_built = |path: &String| match path.split_once('/') {
            Some((folder, rest)) => {
                (Language::of_folder(folder).is_some() || ["assets", ATTACHMENTS].contains(&folder))
                    && rest.contains('.')
                    && !rest.ends_with(".md")
            }
            None => ["", "index.html", "sitemap.xml"].contains(&path.as_str()),
        };
        let path = resolved(self.language.code()).filter(may_be_built);
        Ok(path.map(|path| if path.is_empty() { "index.html".to_owned() } else { path }))
    }
}
