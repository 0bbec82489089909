//! A manuscript on paper, and as the picture for a link preview.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use super::{Press, is_invisible, missing_glyph_warnings};
use crate::documents::manuscript::Manuscript;
use crate::documents::tree::Spot;
use crate::documents::writers::typst::{Writer, whole};
use crate::language::say;
use crate::{Error, Result};

/// What an article in print says of the site that it belongs to.
#[derive(Clone, Copy, Default)]
pub struct Imprint<'a> {
    pub site: &'a str,
    pub base_url: Option<&'a str>,
}

impl Press {
    /// The PDF, and warnings.
    pub fn article(&mut self, manuscript: &Manuscript, imprint: Imprint) -> Result<(Vec<u8>, Vec<Error>)> {
        let Manuscript { document, file, .. } = manuscript;
        let (mut writer, mut data) = (Writer::new(manuscript.language, imprint.base_url), common(manuscript, imprint)?);
        data["title"] = fragment(whole(&writer.inlines(&document.title)?));
        data["lead"] = fragment(whole(&writer.inlines(&document.lead)?));
        let code = writer.article(document)?;
        data["body"] = fragment(code.body);
        data["footnotes"] =
            (1..).zip(code.footnotes).map(|(number, code)| json!({"number": number, "code": code})).collect();
        self.files = writer.files;
        let pdf = self.document("article", data).map_err(|error| error.at(file, None))?;

        let mut warnings: Vec<Error> =
            writer.warnings.into_iter().map(|(warning, spot)| spot.locate(warning, file)).collect();
        let mut lacking = BTreeMap::<Option<Spot>, BTreeSet<char>>::new();
        self.missing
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

    pub fn link_preview(&mut self, manuscript: &Manuscript, imprint: Imprint) -> Result<Vec<u8>> {
        let (mut writer, mut data) = (Writer::new(manuscript.language, None), common(manuscript, imprint)?);
        data["cover"] = manuscript
            .cover()
            .map(|cover| writer.blocks(&[cover]))
            .transpose()?
            .map(|code| fragment(whole(&code)))
            .into();
        self.files = writer.files;
        self.picture("preview", data).map_err(|error| error.at(&manuscript.file, None))
    }
}

fn fragment(code: String) -> Value {
    json!({"code": code})
}

fn common(manuscript: &Manuscript, imprint: Imprint) -> Result<Value> {
    let language = manuscript.language;
    let colophon = if manuscript.is_computed { say!(language, "pdf-colophon")? } else { String::new() };
    Ok(json!({
        "lang": language.code(),
        "site": imprint.site,
        "front": manuscript.front,
        "labels": {"solutions": say!(language, "page-solutions")?, "colophon": colophon},
    }))
}
