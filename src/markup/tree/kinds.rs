//! The kinds of panel, by our names and by those of other tools.

use crate::Result;
use crate::language::{Language, say};

pub struct Kind {
    /// Its messages are `NAME-label` and, if it is numbered, `NAME-reference`.
    pub name: &'static str,
    /// The kind that templates are given. They know only those of the first release.
    pub class: &'static str,
    pub form: Form,
    other_names: &'static str,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    /// Numbered, with a caption.
    Captioned,
    Numbered,
    Plain,
    /// Its title stands instead of its name.
    Titled,
}

const fn kind(name: &'static str, class: &'static str, form: Form, other_names: &'static str) -> Kind {
    Kind { name, class, form, other_names }
}

static KINDS: [Kind; 22] = [
    kind("note", "note", Form::Plain, NOTES),
    kind("details", "hint", Form::Titled, "dropdown spoiler toggle collapse expand"),
    kind("figure", "figure", Form::Captioned, "fig"),
    kind("table", "table", Form::Captioned, "tbl list-table"),
    kind("theorem", "theorem", Form::Numbered, "thm"),
    kind("lemma", "lemma", Form::Numbered, "lem"),
    kind("corollary", "corollary", Form::Numbered, "cor"),
    kind("proposition", "theorem", Form::Numbered, "prp prop claim statement property criterion observation"),
    kind("conjecture", "theorem", Form::Numbered, "cnj hypothesis assumption"),
    kind("axiom", "theorem", Form::Numbered, ""),
    kind("definition", "definition", Form::Numbered, "def"),
    kind("algorithm", "example", Form::Numbered, "alg"),
    kind("example", "example", Form::Numbered, "exm"),
    kind("exercise", "exercise", Form::Numbered, "exr problem task"),
    kind("proof", "proof", Form::Plain, ""),
    kind("hint", "hint", Form::Titled, ""),
    kind("solution", "solution", Form::Titled, "sol answer"),
    kind("sources", "sources", Form::Titled, ""),
    kind("tip", "note", Form::Plain, "success"),
    kind("warning", "note", Form::Plain, "caution danger attention error failure bug warn"),
    kind("important", "note", Form::Plain, ""),
    kind("tab", "example", Form::Plain, "tab-item tabbed"),
];
const NOTES: &str = "info remark rem seealso admonition abstract summary tldr question help faq quote todo aside margin \
    sidebar topic card callout primary secondary";

impl Kind {
    pub const NOTE: &'static Self = &KINDS[0];
    pub const DETAILS: &'static Self = &KINDS[1];
    pub const FIGURE: &'static Self = &KINDS[2];
    pub const TABLE: &'static Self = &KINDS[3];

    pub fn named(name: &str) -> Option<&'static Self> {
        let name = name.to_lowercase();
        let name = ["prf:", "callout-", "alert-"].iter().find_map(|start| name.strip_prefix(start)).unwrap_or(&name);
        KINDS.iter().find(|kind| kind.name == name || kind.other_names.split_whitespace().any(|other| other == name))
    }

    pub fn names() -> String {
        KINDS.iter().map(|kind| kind.name).collect::<Vec<_>>().join(", ")
    }

    /// "Рис. 1", "1-сурет", "Доказательство".
    pub fn label(&self, number: Option<usize>, language: Language) -> Result<String> {
        say!(language, &format!("{}-label", self.name), number = number.unwrap_or_default())
    }
}
