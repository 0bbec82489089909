//! A manuscript on paper, and as the picture for a link preview.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use super::{Press, is_invisible, missing_glyph_warnings};
use crate::language::say;
use crate::markup::front::FrontMatter;
use crate::markup::manuscript::Manuscript;
use crate::markup::tree::Spot;
use crate::writers::typst::{Writer, whole};
use crate::{Error, Result};

/// What an article in print says of the site that it belongs to.
#[derive(Clone, Copy, Default)]
pub struct Imprint<'a> {
    pub site: &'a str,
    pub base_url: Option<&'a str>,
}

/// What `article.typ` is given.
#[derive(Serialize)]
struct ArticleData<'a> {
    #[serde(flatten)]
    common: Common<'a>,
    title: Fragment,
    lead: Fragment,
    body: Fragment,
    footnotes: Vec<Footnote>,
}

/// What `preview.typ` is given.
#[derive(Serialize)]
struct PreviewData<'a> {
    #[serde(flatten)]
    common: Common<'a>,
    cover: Option<Fragment>,
}

#[derive(Serialize)]
struct Common<'a> {
    lang: &'static str,
    site: &'a str,
    front: &'a FrontMatter,
    labels: Labels,
}

#[derive(Serialize)]
struct Labels {
    solutions: String,
    colophon: String,
}

#[derive(Serialize)]
struct Fragment {
    code: String,
}

#[derive(Serialize)]
struct Footnote {
    number: usize,
    code: String,
}

impl Press {
    /// The PDF, and warnings.
    pub fn article(&self, manuscript: &Manuscript, imprint: Imprint) -> Result<(Vec<u8>, Vec<Error>)> {
        let Manuscript { document, file, .. } = manuscript;
        let mut writer = Writer::new(manuscript.language, imprint.base_url);
        let title = Fragment { code: whole(&writer.inlines(&document.title)?) };
        let lead = Fragment { code: whole(&writer.inlines(&document.lead)?) };
        let code = writer.article(document)?;
        let footnotes = (1..).zip(code.footnotes).map(|(number, code)| Footnote { number, code }).collect();
        let body = Fragment { code: code.body };
        let data = ArticleData { common: common(manuscript, imprint)?, title, lead, body, footnotes };
        self.files.replace(writer.files);
        let pdf = self.document("article", &data).map_err(|error| error.at(file, None))?;

        let mut warnings: Vec<Error> =
            writer.warnings.into_iter().map(|(warning, spot)| spot.locate(warning, file)).collect();
        let mut lacking = BTreeMap::<Option<Spot>, BTreeSet<char>>::new();
        self.missing
            .borrow_mut()
            .iter()
            .filter(|letter| !writer.letters.contains_key(letter))
            .for_each(|&letter| _ = lacking.entry(None).or_default().insert(letter));
        for (letter, spot) in
            writer.letters.into_iter().filter(|&(letter, _)| !is_invisible(letter) && !self.has_glyph(letter))
        {
            lacking.entry(Some(spot)).or_default().insert(letter);
        }
        for (spot, letters) in lacking {
            let located = |warning: Error| {
                if let Some(spot) = spot { spot.locate(warning, file) } else { warning.at(file, None) }
            };
            warnings.extend(missing_glyph_warnings(&letters).into_iter().map(located));
        }
        Ok((pdf, warnings))
    }

    pub fn link_preview(&self, manuscript: &Manuscript, imprint: Imprint) -> Result<Vec<u8>> {
        let mut writer = Writer::new(manuscript.language, None);
        let cover = manuscript.cover().map(|cover| writer.blocks(&[cover])).transpose()?;
        let data = PreviewData {
            common: common(manuscript, imprint)?,
            cover: cover.map(|code| Fragment { code: whole(&code) }),
        };
        self.files.replace(writer.files);
        self.picture("preview", &data).map(|(png, _)| png).map_err(|error| error.at(&manuscript.file, None))
    }
}

fn common<'a>(manuscript: &'a Manuscript, imprint: Imprint<'a>) -> Result<Common<'a>> {
    let language = manuscript.language;
    let colophon = if manuscript.is_computed { say!(language, "pdf-colophon")? } else { String::new() };
    let labels = Labels { solutions: say!(language, "page-solutions")?, colophon };
    Ok(Common { lang: language.code(), site: imprint.site, front: &manuscript.front, labels })
}
