//! Where the images and links of an article or a worksheet lead.

use std::path::{Path, PathBuf};

use typst::visualize::ImageFormat;

use super::address::{self, PICTURE_TYPES, media_type, url_path};
use super::markup::{Report, SiteLink, Surroundings};
use super::project::SETTINGS_FILE;
use super::tree::{Picture, Spot, Target};
use super::{Project, text};
use crate::language::Language;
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
            if let Some((subject, language @ ("ru" | "kk"))) =
                path.strip_suffix(".md").and_then(|stem| stem.split_once('/'))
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
                ["ru", "kk", "assets", ATTACHMENTS].contains(&folder) && rest.contains('.') && !rest.ends_with(".md")
            }
            None => ["", "index.html", "sitemap.xml"].contains(&path.as_str()),
        };
        let path = resolved(self.language.code()).filter(may_be_built);
        Ok(path.map(|path| if path.is_empty() { "index.html".to_owned() } else { path }))
    }
}

/// A file that is read on its own, and has its pictures put inside what is made of it.
#[derive(Clone, Debug, Default)]
pub struct Nearby {
    /// The folder of the project that it is in, or else its own. `None` for a built-in file.
    pub root: Option<PathBuf>,
    /// Its own folder, from the root.
    pub folder: String,
}

impl Nearby {
    /// A file is in a project if `esep.toml` is in its folder or the one above.
    pub fn of(file: &Path) -> Self {
        let own = file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        let name = || Some(own.canonicalize().ok()?.file_name()?.to_str()?.to_owned());
        match name().filter(|_| !own.join(SETTINGS_FILE).is_file() && own.join("..").join(SETTINGS_FILE).is_file()) {
            Some(folder) => Self { root: Some(own.join("..")), folder },
            None => Self { root: Some(own.to_owned()), folder: String::new() },
        }
    }

    fn read(&self, path: &str) -> Result<Option<Vec<u8>>> {
        self.root.as_deref().map_or(Ok(None), |root| in_plain_sight(root, path))
    }

    pub fn project(&self) -> Option<&Path> {
        self.root.as_deref().filter(|root| root.join(SETTINGS_FILE).is_file())
    }
}

impl Surroundings for Nearby {
    fn picture(&self, written: &str, report: &mut Report, spot: Spot) -> Result<Picture> {
        Ok(match find_picture(written, &self.folder, &|path| self.read(path), report, spot)? {
            Picture::Held { media_type, bytes, .. } => Picture::Held { path: None, media_type, bytes },
            other => other,
        })
    }

    fn target(&self, written: &str, _: &mut Report, _: Spot) -> Result<Target> {
        Ok(Target::AsWritten(written.to_owned()))
    }

    fn included(&self, written: &str) -> Result<Option<String>> {
        text_at(written, &self.folder, &|path| self.read(path))
    }
}

fn text_at(written: &str, folder: &str, read: &dyn Fn(&str) -> Result<Option<Vec<u8>>>) -> Result<Option<String>> {
    let bytes = address::resolve(folder, written).map(|path| read(&path)).transpose()?.flatten();
    bytes
        .filter(|bytes| bytes.len() as u64 <= text::MAX_SOURCE_BYTES)
        .map(|bytes| text::decode_prose(&bytes, written))
        .transpose()
}

/// A file that a document shows or links to. It must not be hidden, nor behind a link that leads out of the root.
pub fn in_plain_sight(root: &Path, path: &str) -> Result<Option<Vec<u8>>> {
    let file = root.join(path);
    let is_inside = file.canonicalize().is_ok_and(|file| root.canonicalize().is_ok_and(|root| file.starts_with(root)));
    let is_in_sight = is_inside && file.is_file() && path.split('/').all(|part| !part.starts_with('.'));
    is_in_sight.then(|| text::read_at_most(&file, text::MAX_PICTURE_BYTES)).transpose()
}

/// The picture in a `data:` address.
pub fn written_out(address: &str) -> Option<Picture> {
    let (named, bytes) = address::from_data_url(address)?;
    let (_, media_type) = PICTURE_TYPES
        .into_iter()
        .find(|(extension, known)| *known == named || named.strip_prefix("image/") == Some(extension))?;
    Some(Picture::Held { path: None, media_type, bytes: bytes.into() })
}

fn file_of(link: &str) -> String {
    address::decoded(link.split(['?', '#']).next().unwrap_or_default())
}

/// A picture that is held has its path from the root.
fn find_picture(
    written: &str,
    folder: &str,
    read: &dyn Fn(&str) -> Result<Option<Vec<u8>>>,
    report: &mut Report,
    spot: Spot,
) -> Result<Picture> {
    let mut otherwise = |id, picture| {
        report.warn(Error::input(id, &[("link", &address::excerpt(written))]), spot);
        Ok(picture)
    };
    match address::scheme(written).as_deref() {
        Some("data") => {
            return written_out(written)
                .map_or_else(|| otherwise("warning-image-format", Picture::Linked(Target::Nowhere)), Ok);
        }
        Some("http" | "https") => {
            return otherwise("warning-remote-image", Picture::Elsewhere(Target::Web(written.to_owned())));
        }
        Some(_) => return otherwise("warning-no-image", Picture::Linked(Target::Nowhere)),
        None if written.starts_with("//") => {
            return otherwise("warning-remote-image", Picture::Elsewhere(Target::Web(format!("https:{written}"))));
        }
        None => {}
    }
    let file = file_of(written);
    let paths = [
        address::resolve(folder, &address::decoded(written)),
        address::resolve(folder, &file),
        file.strip_prefix('/').and_then(|path| address::resolve("", path)),
    ];
    for path in paths.into_iter().flatten() {
        let Some(bytes) = read(&path)? else { continue };
        let media_type = media_type(&path);
        if !media_type.starts_with("image/") || ImageFormat::detect(&bytes).is_none() {
            return otherwise("warning-image-format", Picture::Linked(Target::AsWritten(written.to_owned())));
        }
        return Ok(Picture::Held { path: Some(path), media_type, bytes: bytes.into() });
    }
    otherwise("warning-no-image", Picture::Elsewhere(Target::AsWritten(written.to_owned())))
}
