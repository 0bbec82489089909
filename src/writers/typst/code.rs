//! The pieces that Typst code is made of.

use crate::markup::tree::Colour;

pub fn literal(text: &str) -> String {
    let shown = text.replace(|letter: char| letter.is_control() && letter != '\n', " ");
    format!("\"{}\"", shown.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n"))
}

/// Code that joins pieces of content.
pub fn joined(pieces: impl IntoIterator<Item = String>) -> String {
    format!("{{[];{}}}", pieces.into_iter().collect::<Vec<_>>().join(";"))
}

/// The items of an array, or the arguments of a call.
pub fn listed(items: impl IntoIterator<Item = String>) -> String {
    format!("({})", items.into_iter().map(|item| item + ",").collect::<String>())
}

pub fn colour(Colour { rgb: [red, green, blue], .. }: &Colour) -> String {
    format!("rgb({red},{green},{blue})")
}

pub fn anchor(id: Option<&str>) -> String {
    id.filter(|id| !id.is_empty()).map_or_else(|| "[]".to_owned(), |id| format!("anchor({})", literal(id)))
}
