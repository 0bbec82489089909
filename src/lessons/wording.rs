//! The words of a problem, as Markdown with calls that has not been expanded yet.

use std::collections::BTreeMap;

use crate::embedded::REPORTS;
use crate::language::Language;
use crate::markup::expand::Source;
use crate::{Error, Result};

/// A problem in one language.
#[derive(Clone, Default)]
pub struct Wording {
    pub text: Source,
    pub figure: Source,
    pub hint: Source,
    /// Never empty. A lone part has no letter, and may have no text of its own.
    pub parts: Vec<PartWording>,
}

impl Wording {
    /// The texts that a pupil is given.
    pub fn statement(&self) -> impl Iterator<Item = &Source> {
        let parts = self.parts.iter().map(|part| &part.text);
        [&self.text, &self.figure].into_iter().chain(parts).filter(|source| !source.is_empty())
    }
}

#[derive(Clone, Default)]
pub struct PartWording {
    pub text: Source,
    /// Stands in the key instead of the computed answer.
    pub answer: Source,
    pub solution: Source,
}

/// A language is missing if the problem has not been translated into it.
pub type Wordings = BTreeMap<Language, Wording>;

/// The section `# name` of a subject's `problems.LANG.md`, in each language that has the file.
pub fn built_in(subject: &str, name: &str) -> Result<Wordings> {
    let read = |language| {
        let path = format!("{subject}/problems.{language}.md");
        let wording = find(REPORTS.get_file(&path)?.contents_utf8()?, &format!("reports/{path}"), name);
        Some(
            wording
                .map(|wording| (language, wording))
                .ok_or_else(|| Error::internal(format_args!("no {name} in {path}"))),
        )
    };
    Language::publishable().filter_map(read).collect()
}

/// The statement follows `# name`. After it come `## figure`, `## hint`, and `## part` with its `## answer` and
/// `## solution`. `## solution of name` borrows the first solution of that kind.
fn find(text: &str, file: &str, name: &str) -> Option<Wording> {
    let lines: Vec<&str> = text.lines().collect();
    let starts: Vec<usize> =
        (0..lines.len()).filter(|&index| lines[index].starts_with('#')).chain([lines.len()]).collect();
    let section = |bounds: &[usize]| {
        (lines[bounds[0]], Source::from_line(file, bounds[0] + 2, &lines[bounds[0] + 1..bounds[1]].join("\n")))
    };
    let mut sections =
        starts.windows(2).skip_while(|bounds| lines[bounds[0]].strip_prefix("# ") != Some(name)).map(section);
    let mut wording = Wording { text: sections.next()?.1, ..Wording::default() };
    for (heading, source) in sections.map_while(|(heading, source)| Some((heading.strip_prefix("## ")?, source))) {
        let (heading, source) = match heading.strip_prefix("solution of ") {
            Some(lender) if lender == name => ("solution", wording.parts.first()?.solution.clone()),
            Some(lender) => ("solution", find(text, file, lender)?.parts.first()?.solution.clone()),
            None => (heading, source),
        };
        if heading == "part" || (wording.parts.is_empty() && !matches!(heading, "figure" | "hint")) {
            wording.parts.push(PartWording::default());
        }
        match (heading, wording.parts.last_mut()) {
            ("figure", _) => wording.figure = source,
            ("hint", _) => wording.hint = source,
            ("part", Some(part)) => part.text = source,
            ("answer", Some(part)) => part.answer = source,
            ("solution", Some(part)) => part.solution = source,
            _ => return None,
        }
    }
    Some(wording)
}
