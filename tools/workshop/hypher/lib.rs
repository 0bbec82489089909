//! Stands in for Typst's hyphenation patterns. A lesson's layouts hyphenate nothing.

pub enum Lang {}

impl Lang {
    pub fn from_iso(_: [u8; 2]) -> Option<Self> {
        None
    }
}

pub fn hyphenate(_: &str, lang: Lang) -> Vec<&str> {
    match lang {}
}
