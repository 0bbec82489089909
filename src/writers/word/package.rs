//! The parts of a Word file, and what ties them together.

use std::io::Cursor;

use oxml_opc::OpcPackage;
use oxml_opc::content_types::WORD_DOCUMENT;
use oxml_opc::relationship::{Relationships, rel_types};

use crate::markup::tree::Colour;
use crate::text::is_printable;
use crate::{Error, Result, embedded};

const DOCUMENT: &str = "/word/document.xml";
const NAMESPACES: [(&str, &str); 6] = [
    ("w", "wordprocessingml/2006/main"),
    ("m", "officeDocument/2006/math"),
    ("r", "officeDocument/2006/relationships"),
    ("wp", "drawingml/2006/wordprocessingDrawing"),
    ("a", "drawingml/2006/main"),
    ("pic", "drawingml/2006/picture"),
];

pub struct Package(OpcPackage);

/// Text for an element or an attribute.
pub fn escaped(text: &str) -> String {
    let mut safe = String::new();
    let _ = pulldown_cmark_escape::escape_html(&mut safe, &text.replace(|letter| !is_printable(letter), ""));
    safe
}

fn whole(root: &str, inside: &str) -> Vec<u8> {
    let names = NAMESPACES.map(|(name, path)| format!(r#" xmlns:{name}="http://schemas.openxmlformats.org/{path}""#));
    format!(r#"<?xml version="1.0" encoding="UTF-8" standalone="yes"?><w:{root}{}>{inside}</w:{root}>"#, names.concat())
        .into()
}

impl Package {
    pub fn new() -> Result<Self> {
        let mut package = Self(OpcPackage::with_main_part(DOCUMENT, WORD_DOCUMENT));
        for (name, relation) in [("styles", rel_types::STYLES), ("settings", rel_types::SETTINGS)] {
            package.add_part(name, name, relation, whole(name, embedded::template(&format!("word/{name}.xml"))?));
        }
        Ok(package)
    }

    fn relations(&mut self) -> &mut Relationships {
        self.0.get_or_create_part_rels(DOCUMENT)
    }

    fn add_part(&mut self, name: &str, sort: &str, relation: &str, bytes: Vec<u8>) -> String {
        let path = format!("/word/{name}.xml");
        let media_type = format!("application/vnd.openxmlformats-officedocument.wordprocessingml.{sort}+xml");
        self.0.content_types.add_override(&path, &media_type);
        self.0.set_part(&path, bytes);
        self.relations().add(relation, &format!("{name}.xml"))
    }

    /// Each of these gives the id by which the document names what is added.
    pub fn add_footer(&mut self, paragraphs: &str) -> String {
        self.add_part(&format!("footer{}", self.0.parts.len()), "footer", rel_types::FOOTER, whole("ftr", paragraphs))
    }

    pub fn add_picture(&mut self, extension: &str, bytes: Vec<u8>) -> String {
        let name = format!("media/picture{}.{extension}", self.0.parts.len());
        self.0.content_types.add_default(extension, &format!("image/{extension}"));
        self.0.set_part(&format!("/word/{name}"), bytes);
        self.relations().add(rel_types::IMAGE, &name)
    }

    pub fn add_link(&mut self, address: &str) -> String {
        self.relations().add_external(rel_types::HYPERLINK, address)
    }

    pub fn finish(mut self, body: &str, numbering: &str) -> Result<Vec<u8>> {
        self.add_part("numbering", "numbering", rel_types::NUMBERING, whole("numbering", numbering));
        self.0.set_part(DOCUMENT, whole("document", &format!("<w:body>{body}</w:body>")));
        let mut bytes = Cursor::new(Vec::new());
        self.0.write_to(&mut bytes).map_err(Error::internal)?;
        Ok(bytes.into_inner())
    }
}

pub fn colour(Colour { rgb: [red, green, blue], .. }: &Colour) -> String {
    format!(r#"<w:color w:val="{red:02X}{green:02X}{blue:02X}"/>"#)
}
