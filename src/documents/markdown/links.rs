//! Images, and links that lead out of the article.

use pulldown_cmark::{Event, Tag, TagEnd};
use serde_json::json;
use typst::visualize::ImageFormat;

use super::inline::Flow;
use super::writer::Writer;
use super::{Medium, Place, SiteLink};
use crate::documents::address::{self, data_url, media_type, url_path};
use crate::{Error, Result};

/// Where in the site the project's own files go.
const ATTACHMENTS: &str = "files";
const SCHEMES: [&str; 5] = ["https", "http", "mailto", "tel", "ftp"];

impl<'a> Writer<'a> {
    pub fn link(&mut self, mut link: Tag<'a>, flow: &mut Flow<'a>) -> Result<()> {
        if let Tag::Link { dest_url, link_type, .. } = &mut link
            && *link_type != pulldown_cmark::LinkType::Email
        {
            let Some(href) = self.href(dest_url)? else {
                self.is_unlinked = true;
                return Ok(());
            };
            *dest_url = href.into();
        }
        flow.push(Event::Start(link))
    }

    /// `None` if the link has nowhere to lead in this medium.
    fn href(&mut self, written: &str) -> Result<Option<String>> {
        match scheme(written) {
            Some(scheme) if !SCHEMES.contains(&scheme.as_str()) => return Ok(self.refuse("warning-link", written)),
            None if !written.starts_with(['#', '/']) => {}
            _ => return Ok(Some(written.to_owned())),
        }
        let Some(place) = self.setting.place else { return Ok(None) };
        let (file, id) = written.split_once('#').map_or((written, None), |(file, id)| (file, Some(id)));
        let file = address::decoded(file.split('?').next().unwrap_or_default());
        let Some(path) = self.site_path(&file, place)? else { return Ok(self.keep("warning-link", written, place)) };
        let link = url_path(&path) + &id.map(|id| format!("#{id}")).unwrap_or_default();
        let line = self.report.source.source_line(self.line_index);
        self.report.body.links.push(SiteLink { written: written.to_owned(), path, id: id.map(address::decoded), line });
        Ok(match place.medium {
            Medium::Site => Some(format!("../{link}")),
            _ => place.project.settings.base_url.as_ref().map(|base| format!("{base}{link}")),
        })
    }

    /// A link may name another article's source, a file of the project, or a page of the site.
    fn site_path(&mut self, file: &str, place: Place) -> Result<Option<String>> {
        if let Some(path) = address::resolve(place.subject, file) {
            if let Some((subject, language @ ("ru" | "kk"))) =
                path.strip_suffix(".md").and_then(|stem| stem.split_once('/'))
            {
                return Ok(Some(format!("{language}/{subject}.html")));
            }
            if let Some(bytes) = place.project.attachment(&path)? {
                let path = format!("{ATTACHMENTS}/{path}");
                self.report.body.files.insert(path.clone(), bytes);
                return Ok(Some(path));
            }
        }
        Ok(address::resolve(self.setting.language.code(), file))
    }

    pub fn image(&mut self, written: &str, flow: &mut Flow<'a>) -> Result<()> {
        let (alt, width) = (self.alternative_text(), self.width());
        self.report.part("![…](…)".to_owned(), self.line_index);
        let Some(src) = self.src(written)? else { return flow.push(Event::Text(alt.into())) };
        let is_alone = matches!(self.events.peek(), Some((Event::End(TagEnd::Paragraph), _)));
        let is_figure = flow.is_at_paragraph_start() && (is_alone || self.captioned.is_some());
        let parts = json!({"src": src, "alt": alt, "width": width, "is_figure": is_figure});
        let html = self.setting.layout.component("image", &parts)?;
        if is_figure {
            // The index page is one folder up.
            self.keep_as_cover(&html.replace(&format!("\"../{ATTACHMENTS}/"), &format!("\"{ATTACHMENTS}/")));
            flow.before_paragraph(html);
        } else {
            flow.html(html);
        }
        Ok(())
    }

    fn src(&mut self, written: &str) -> Result<Option<String>> {
        let Some(place) = self.setting.place else { return Ok(None) };
        if let Some(scheme) = scheme(written).filter(|scheme| matches!(scheme.as_str(), "https" | "http" | "data")) {
            if scheme != "data" {
                self.refuse("warning-remote-image", written);
            }
            return Ok((place.medium != Medium::Paper).then(|| written.to_owned()));
        }
        let path = address::resolve(place.subject, &address::decoded(written));
        let bytes = path.as_ref().map(|path| place.project.attachment(path)).transpose()?.flatten();
        let Some((path, bytes)) = path.zip(bytes) else { return Ok(self.keep("warning-no-image", written, place)) };
        if !media_type(&path).starts_with("image/") || ImageFormat::detect(&bytes).is_none() {
            return Ok(self.refuse("warning-image-format", written));
        }
        let path = format!("{ATTACHMENTS}/{path}");
        let src = match place.medium {
            Medium::Site => format!("../{}", url_path(&path)),
            Medium::Mail => data_url(media_type(&path), &bytes),
            Medium::Paper => path.clone(),
        };
        self.report.body.files.insert(path, bytes);
        Ok(Some(src))
    }

    /// Reads to the end of the image.
    fn alternative_text(&mut self) -> String {
        let (mut text, mut depth) = (String::new(), 1);
        for (event, _) in self.events.by_ref() {
            match event {
                Event::Start(Tag::Image { .. }) => depth += 1,
                Event::End(TagEnd::Image) if depth == 1 => break,
                Event::End(TagEnd::Image) => depth -= 1,
                Event::DisplayMath(_) => drop(self.formulas.next()),
                Event::Text(words) | Event::Code(words) | Event::InlineMath(words) => text += &words,
                _ => {}
            }
        }
        text
    }

    /// Reads `{width=50%}`, if it follows.
    fn width(&mut self) -> Option<u8> {
        let (Event::Text(after), _) = self.events.peek_mut()? else { return None };
        let (inside, rest) = after.strip_prefix('{')?.split_once('}')?;
        let (inside, rest) = (inside.replace([' ', '«', '»'], ""), rest.to_owned());
        let percent = inside.strip_prefix("width=").and_then(|width| width.strip_suffix('%')?.parse().ok());
        let percent = percent.filter(|percent| (1..=100).contains(percent));
        if percent.is_none() {
            self.report.warn(Error::input("warning-image-width", &[]), self.line_index);
            return None;
        }
        *after = rest.into();
        if after.is_empty() {
            self.events.next();
        }
        percent
    }

    /// The author may put the file on the server by other means.
    fn keep(&mut self, id: &'static str, written: &str, place: Place) -> Option<String> {
        self.refuse(id, written);
        (place.medium == Medium::Site && scheme(written).is_none()).then(|| written.to_owned())
    }

    fn refuse(&mut self, id: &'static str, written: &str) -> Option<String> {
        self.report.warn(Error::input(id, &[("link", &written)]), self.line_index);
        None
    }
}

fn scheme(link: &str) -> Option<String> {
    let (before, _) = link.split_once(':')?;
    (!before.contains(['/', '#', '?'])).then(|| before.trim().to_lowercase())
}
