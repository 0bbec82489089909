//! Blocks between `:::` lines: figures, tables, theorems, exercises and the like.

use std::collections::BTreeMap;

use super::{Report, displays};
use crate::language::{Language, choose, say};
use crate::{Error, Result};

/// Block lines become HTML comments, so that the Markdown parser sees one document with its lines in place.
pub const OPEN: &str = "<!--\u{fdd3}open-->";
pub const CLOSE: &str = "<!--\u{fdd3}close-->";

#[derive(Clone, Copy, PartialEq)]
enum Numbering {
    Numbered,
    Plain,
}

const KINDS: [(&str, Numbering); 13] = [
    ("figure", Numbering::Numbered),
    ("table", Numbering::Numbered),
    ("theorem", Numbering::Numbered),
    ("lemma", Numbering::Numbered),
    ("corollary", Numbering::Numbered),
    ("definition", Numbering::Numbered),
    ("example", Numbering::Numbered),
    ("exercise", Numbering::Numbered),
    ("proof", Numbering::Plain),
    ("hint", Numbering::Plain),
    ("solution", Numbering::Plain),
    ("note", Numbering::Plain),
    ("sources", Numbering::Plain),
];

/// A line `::: kind #id Title`, of which the id and the title may be left out.
pub struct Block {
    pub kind: String,
    pub id: Option<String>,
    pub title: String,
    pub number: Option<usize>,
    pub line_index: usize,
}

impl Block {
    /// "Рис. 1", "1-сурет", "Доказательство".
    pub fn label(&self, language: Language) -> Result<String> {
        say!(language, &format!("{}-label", self.kind), number = self.number.unwrap_or_default())
    }

    pub fn has_caption(&self) -> bool {
        matches!(self.kind.as_str(), "figure" | "table")
    }
}

/// The Markdown with markers for its block lines, and the blocks in the order in which they open.
pub fn extract(report: &mut Report) -> (String, Vec<Block>) {
    let source = report.source;
    let (mut markdown, mut blocks) = (String::new(), Vec::<Block>::new());
    let mut counts = BTreeMap::<&str, usize>::new();
    let mut open_lines = Vec::new();
    let (mut code_fence, mut paragraph) = (None, Vec::new());
    for (line_index, line) in source.markdown.lines().enumerate() {
        let header = line.trim().strip_prefix(":::").map(|rest| rest.trim_start_matches(':').trim());
        let header = header.filter(|_| code_fence.is_none());
        let was_code = code_fence.is_some();
        code_fence = fence_after(line, code_fence);
        if header.is_none() && !was_code && code_fence.is_none() && !line.trim().is_empty() {
            // A no-break space after a heading's hashes looks right in an editor, but would make it plain text.
            paragraph.push(line.replacen("#\u{a0}", "# ", usize::from(line.starts_with('#'))));
            continue;
        }
        markdown += &finished(&mut paragraph);
        match header {
            None => markdown += line,
            Some("") => match open_lines.pop() {
                Some(_) => markdown += CLOSE,
                None => report.fault(Error::input("error-block-not-open", &[]), line_index),
            },
            Some(header) => {
                let (kind, rest) = first_word(header);
                let (id, title) = rest
                    .strip_prefix('#')
                    .map(first_word)
                    .map_or((None, rest), |(id, title)| (Some(id.to_owned()), title));
                let (kind, is_numbered) = match choose(kind, &KINDS) {
                    Ok(numbering) => (kind, numbering == Numbering::Numbered),
                    Err(error) => {
                        report.fault(error, line_index);
                        ("note", false)
                    }
                };
                report.part(
                    format!("::: {kind}{}", id.as_ref().map(|id| format!(" #{id}")).unwrap_or_default()),
                    line_index,
                );
                let number = is_numbered.then(|| *counts.entry(kind).and_modify(|count| *count += 1).or_insert(1));
                blocks.push(Block { kind: kind.to_owned(), id, title: title.to_owned(), number, line_index });
                open_lines.push(line_index);
                markdown += OPEN;
            }
        }
        markdown.push('\n');
    }
    markdown += &finished(&mut paragraph);
    open_lines.into_iter().for_each(|line_index| report.fault(Error::input("error-block-not-closed", &[]), line_index));
    (markdown, blocks)
}

fn finished(paragraph: &mut Vec<String>) -> String {
    displays::guard(paragraph);
    paragraph.drain(..).map(|line| line + "\n").collect()
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim_start()))
}

/// The code fence that is open after `line`, given the one that was open before it.
fn fence_after<'a>(line: &'a str, open: Option<&'a str>) -> Option<&'a str> {
    let line = line.trim();
    let fence = &line[..line.len() - line.trim_start_matches(['`', '~']).len()];
    match open {
        Some(open) => (fence != line || !fence.starts_with(open)).then_some(open),
        None => (fence.len() >= 3 && !line[fence.len()..].contains('`')).then_some(fence),
    }
}
