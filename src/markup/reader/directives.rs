//! What a line that opens a panel says, in each tool's syntax.

use super::attributes::Attributes;
use crate::markup::tree::{Form, Kind};
use crate::text::is_among;

#[derive(Clone, Default)]
pub struct Header {
    /// `None` for a division that only holds its content.
    pub kind: Option<&'static Kind>,
    /// The name of a kind that is not known.
    pub unknown: Option<String>,
    pub id: Option<String>,
    pub title: String,
    pub syntax: Syntax,
    pub is_folded: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Syntax {
    /// `::: kind #id Title`, where the title is plain text with formulas.
    Own,
    /// A heading at the start is the title.
    Pandoc,
    #[default]
    Other,
}

/// MyST's directives that only arrange what they hold.
const DIVISIONS: &str = "tab-set grid grid-item grid-item-card div container only epigraph pull-quote glossary \
    columns column center centered code-group image";

impl Header {
    fn named(name: &str, title: &str) -> Self {
        let is_division = is_among(name, DIVISIONS);
        let kind = Kind::named(name);
        Self {
            kind: kind.or((!is_division).then_some(Kind::NOTE)),
            unknown: (kind.is_none() && !is_division).then(|| name.to_owned()),
            title: title.to_owned(),
            ..Self::default()
        }
    }

    /// What follows the colons: `kind #id Title`, `{.class #id}`, `{name} Title` or `kind[Title]`.
    pub fn after_colons(line: &str) -> Self {
        let line = line.strip_suffix(":::").map_or(line, |line| line.trim_end_matches([':', ' ']));
        if let Some((attributes, rest)) = Attributes::leading(line) {
            return Self::of_division(&attributes, rest.trim());
        }
        if let Some((name, title)) = directive(line) {
            return Self::of_directive(name, title);
        }
        let (name, rest) = line
            .split_at(line.find(|letter: char| letter.is_whitespace() || "[{".contains(letter)).unwrap_or(line.len()));
        let rest = rest.trim_start();
        if let Some(title) =
            rest.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).filter(|_| !line.contains(" ["))
        {
            return Self::named(name, title);
        }
        if let Some((attributes, rest)) = Attributes::leading(rest) {
            let classes = [name.to_owned()].into_iter().chain(attributes.classes.clone()).collect();
            return Self::of_division(&Attributes { classes, ..attributes }, rest.trim());
        }
        let (id, title) = rest.strip_prefix('#').map(first_word).map_or((None, rest), |(id, title)| (Some(id), title));
        let header = Self::named(if name.is_empty() { "div" } else { name }, if name.is_empty() { "" } else { title });
        let is_ours = header.kind.is_some_and(|kind| kind.name == name);
        Self { id: id.map(str::to_owned), syntax: if is_ours { Syntax::Own } else { Syntax::Other }, ..header }
    }

    /// Pandoc's and Quarto's. Quarto takes the kind from the start of the id.
    fn of_division(attributes: &Attributes, rest: &str) -> Self {
        let from_id = || Kind::named(attributes.id.as_deref()?.split_once('-')?.0);
        let is_callout = attributes.classes.iter().any(|class| class.starts_with("callout"));
        let kind = attributes.classes.iter().find_map(|class| Kind::named(class)).or_else(from_id);
        Self {
            kind: kind.or(is_callout.then_some(Kind::NOTE)),
            id: attributes.id.clone(),
            title: attributes.get("title").or(attributes.get("name")).unwrap_or(rest).to_owned(),
            syntax: Syntax::Pandoc,
            is_folded: attributes.get("collapse") == Some("true"),
            unknown: None,
        }
    }

    /// MyST's. A solution's argument is the label of its exercise, and a division's is for the layout.
    pub fn of_directive(name: &str, argument: &str) -> Self {
        let header = Self::named(name, argument);
        let has_title =
            header.kind.map_or(name == "grid-item-card", |kind| !matches!(kind.name, "solution" | "figure"));
        Self { title: if has_title { header.title } else { String::new() }, ..header }.into_admonition(name)
    }

    /// MkDocs': `!!! kind "Title"`, `??? kind` and `=== "Tab"`.
    pub fn of_indented(line: &str) -> Option<Self> {
        let (sign, rest) = line.split_once(' ').filter(|(sign, _)| matches!(*sign, "!!!" | "???" | "???+" | "==="))?;
        let (words, title) =
            rest.split_once('"').map_or((rest, None), |(words, title)| (words, title.trim_end().strip_suffix('"')));
        let (name, more) = first_word(words.trim());
        let name = match name {
            "" if title.is_some() => {
                if sign == "===" {
                    "tab"
                } else {
                    "note"
                }
            }
            name if sign != "===" && !name.is_empty() && name.chars().all(|letter| letter.is_ascii_alphabetic()) => {
                name
            }
            _ => return None,
        };
        Some(Self { is_folded: sign == "???", ..Self::named(name, title.unwrap_or(more)) }.into_admonition(name))
    }

    /// GitHub's and Obsidian's `[!kind] Title` at the start of a quotation, and the text after it.
    pub fn of_alert(text: &str) -> Option<(Self, &str)> {
        let (name, rest) = text.strip_prefix("[!")?.split_once(']')?;
        let header = Self { is_folded: rest.starts_with('-'), ..Self::named(name, "") }.into_admonition(name);
        name.chars().all(char::is_alphabetic).then(|| (header, rest.trim_start_matches(['-', '+', ' '])))
    }

    /// What other tools call a hint is an open note.
    fn into_admonition(self, name: &str) -> Self {
        let is_hint = name.eq_ignore_ascii_case("hint") && !self.is_folded;
        Self { kind: if is_hint { Kind::named("tip") } else { self.kind }, ..self }
    }

    /// One of MyST's `:key: value` lines.
    pub fn set(&mut self, key: &str, value: &str) {
        match key {
            "label" | "name" => self.id = Some(value.to_owned()),
            "class" => self.is_folded |= value.contains("dropdown") || value.contains("toggle"),
            "title" | "caption" if self.title.is_empty() => value.clone_into(&mut self.title),
            _ => {}
        }
    }

    /// A note of another tool's is headed by its title alone.
    pub fn is_retitled(&self) -> bool {
        self.syntax != Syntax::Own && self.kind.is_some_and(|kind| kind.form == Form::Plain && kind.name != "proof")
    }
}

/// `{name} argument`.
pub fn directive(line: &str) -> Option<(&str, &str)> {
    let (name, argument) = line.strip_prefix('{')?.split_once('}')?;
    let is_name =
        !name.is_empty() && name.chars().all(|letter| letter.is_ascii_alphanumeric() || ":-_=".contains(letter));
    is_name.then(|| (name, argument.trim()))
}

/// Whether a fence with this name holds Markdown, where others hold code.
pub fn holds_markdown(name: &str) -> bool {
    let name = name.trim_end_matches("-start").trim_end_matches("-end");
    Header::named(name, "").unknown.is_none()
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim_start()))
}
