//! What stands in a line of text, as Word's runs.

use super::package::{colour, escaped};
use super::{Writer, math};
use crate::Result;
use crate::markup::tree::{Inline, Style, Target};

/// The styles that a run is inside.
#[derive(Clone, Default)]
pub struct Face {
    styles: Vec<Style>,
    is_code: bool,
}

impl Face {
    fn with(&self, style: &Style) -> Self {
        Self { styles: [&self.styles[..], std::slice::from_ref(style)].concat(), ..*self }
    }

    /// Word takes each once, and in this order.
    fn properties(&self) -> String {
        let property = |style: &Style| match style {
            Style::Strong => (1, "<w:b/>".to_owned()),
            Style::Emphasis => (2, "<w:i/>".to_owned()),
            Style::Struck => (3, "<w:strike/>".to_owned()),
            Style::Coloured(own) => (4, colour(own)),
            Style::Small => (5, r#"<w:sz w:val="18"/>"#.to_owned()),
            Style::Highlighted => (6, r#"<w:highlight w:val="yellow"/>"#.to_owned()),
            Style::Underlined => (7, r#"<w:u w:val="single"/>"#.to_owned()),
            Style::Raised => (8, r#"<w:vertAlign w:val="superscript"/>"#.to_owned()),
            Style::Lowered => (8, r#"<w:vertAlign w:val="subscript"/>"#.to_owned()),
            Style::Unbroken => (9, String::new()),
        };
        let font = self.is_code.then(|| (0, r#"<w:rFonts w:ascii="Courier New" w:hAnsi="Courier New"/>"#.to_owned()));
        std::collections::BTreeMap::from_iter(self.styles.iter().map(property).chain(font)).into_values().collect()
    }
}

impl Writer<'_> {
    pub(super) fn inlines(&mut self, inlines: &[Inline], face: &Face) -> Result<String> {
        inlines.iter().map(|inline| self.inline(inline, face)).collect()
    }

    fn inline(&mut self, inline: &Inline, face: &Face) -> Result<String> {
        let code = Face { is_code: true, ..face.clone() };
        Ok(match inline {
            Inline::Text(text) => self.run(text, face),
            Inline::Code(text) => self.run(text, &code),
            Inline::Styled(style, inside) => self.inlines(inside, &face.with(style))?,
            Inline::Break => "<w:r><w:br/></w:r>".to_owned(),
            Inline::Formula(formula) => match &formula.body {
                Ok(row) => math::formula(formula, row, &mut |warning| self.warnings.push((warning, formula.spot))),
                Err(source) => self.run(source, &code),
            },
            Inline::Link(link) => match &link.target {
                Target::Web(address) => {
                    let words = self.inlines(&link.words, &face.with(&Style::Underlined))?;
                    format!(r#"<w:hyperlink r:id="{}">{words}</w:hyperlink>"#, self.package.add_link(address))
                }
                Target::Here(_) | Target::Site(_) | Target::AsWritten(_) | Target::Nowhere => {
                    self.inlines(&link.words, face)?
                }
            },
            Inline::Image(image) => self.image(image)?.map_or_else(|| self.inline(&image.stand_in(), face), Ok)?,
            Inline::Note { number, .. } => self.run(&number.to_string(), &face.with(&Style::Raised)),
            Inline::Anchor(_) => String::new(),
        })
    }

    fn run(&self, text: &str, face: &Face) -> String {
        let piece = |piece: &str| format!(r#"<w:t xml:space="preserve">{}</w:t>"#, escaped(piece));
        let pieces = text.replace('\n', " ").split('\t').map(piece).collect::<Vec<_>>().join("<w:tab/>");
        format!(r#"<w:r><w:rPr>{}<w:lang w:val="{}"/></w:rPr>{pieces}</w:r>"#, face.properties(), self.language)
    }
}
