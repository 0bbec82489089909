//! What each of the layout's components is given. A project's own copy takes no more arguments than it had, so a new
//! argument needs a new component.

use serde::Serialize;

use crate::exhibits;
use crate::markup::tree::Stream;
use crate::writers::layout::component;

#[derive(Serialize)]
pub struct Panel<'a> {
    pub kind: &'a str,
    pub id: Option<&'a str>,
    pub label: String,
    pub title: String,
    pub content: String,
    pub caption: String,
}
component!(Panel<'_>, "block");

#[derive(Serialize)]
pub struct CodeCell<'a> {
    pub code: Option<String>,
    pub folded: bool,
    pub fold_label: String,
    pub outputs: Vec<Output<'a>>,
}
component!(CodeCell<'_>, "code_cell");

#[derive(Serialize)]
pub struct FootnoteMark {
    pub number: usize,
    pub first: bool,
}
component!(FootnoteMark, "footnote_mark");

#[derive(Serialize)]
pub struct NumberedFormula<'a> {
    pub mathml: String,
    pub number: &'a str,
    pub id: Option<&'a String>,
}
component!(NumberedFormula<'_>, "numbered_formula");

#[derive(Serialize)]
pub struct TaggedFormula<'a> {
    pub mathml: String,
    pub tag: String,
    pub id: Option<&'a String>,
}
component!(TaggedFormula<'_>, "esep_tagged_formula");

#[derive(Serialize)]
pub struct Image<'a> {
    pub src: String,
    pub alt: &'a str,
    pub width: Option<u8>,
    pub is_figure: bool,
}
component!(Image<'_>, "image");

#[derive(Serialize)]
pub struct Picture<'a> {
    pub src: String,
    pub alt: &'a str,
    pub title: &'a str,
    pub percent: Option<u8>,
    pub pixels: Option<u32>,
    pub is_figure: bool,
}
component!(Picture<'_>, "esep_picture");

#[derive(Serialize)]
pub struct Table<'a> {
    pub exhibit: &'a exhibits::Table,
}
component!(Table<'_>, "table");

#[derive(Serialize)]
pub struct Figure<'a> {
    pub exhibit: &'a exhibits::Figure,
}
component!(Figure<'_>, "figure");

#[derive(Serialize)]
pub struct Explanation<'a> {
    pub exhibit: &'a exhibits::Explanation,
}
component!(Explanation<'_>, "explanation");

#[derive(Serialize)]
pub struct Download {
    pub href: String,
    pub name: String,
    pub label: String,
}
component!(Download, "download");

#[derive(Serialize)]
pub struct Play<'a> {
    pub name: &'a str,
    pub lang: &'a str,
    pub data: String,
    pub still: String,
}
component!(Play<'_>, "play");

#[derive(Serialize)]
pub struct Output<'a> {
    pub kind: OutputKind,
    pub content: String,
    pub alt: &'a str,
    pub width: Option<u32>,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
pub enum OutputKind {
    Image,
    Html,
    #[serde(untagged)]
    Text(Stream),
}

/// What a game's `play-NAME.html` is given.
#[derive(Serialize)]
pub struct Controls {
    pub lang: &'static str,
}
