//! The words of a problem, as Markdown with calls that has not been expanded yet.

use std::collections::{BTreeMap, BTreeSet};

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
    /// For the teacher: what to accept, and the usual mistake.
    pub note: Source,
    /// Whether a teacher has changed the statement in another language, and not in this one.
    pub is_left_behind: bool,
    /// What to warn of in a teacher's words: numbers that are not those that the key is for.
    pub doubt: Option<(&'static str, String)>,
    /// The kinds that it builds on, and the sections that define its terms.
    pub needs: Vec<String>,
    /// Never empty. A lone part has no letter, and may have no text of its own.
    pub parts: Vec<PartWording>,
}

impl Wording {
    /// The numbers that are written out in its statement and not in the other's, with commas between them.
    pub fn numbers_not_in(&self, other: &Self) -> String {
        let numbers = |own: &Self| -> BTreeSet<String> {
            let texts = [&own.text].into_iter().chain(own.parts.iter().map(|part| &part.text));
            let runs = texts.flat_map(|source| source.text.split(|letter: char| !letter.is_ascii_digit()));
            runs.filter(|run| !run.is_empty()).map(str::to_owned).collect()
        };
        Vec::from_iter(numbers(self).difference(&numbers(other)).map(String::as_str)).join(", ")
    }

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
    /// Whether it takes none of its kind's questions.
    pub is_argued: bool,
}

/// A file of a subject's problems, with the rules that they are set under.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Book {
    pub subject: &'static str,
    /// From 1.
    pub number: usize,
}

impl Book {
    /// Under `reports/`.
    pub fn path(self, language: Language) -> String {
        let number = if self.number > 1 { format!("-{}", self.number) } else { String::new() };
        format!("{}/problems{number}.{language}.md", self.subject)
    }
}

/// A language is missing if the problem has not been translated into it.
pub type Wordings = BTreeMap<Language, Wording>;

/// The section `# name` of a book, in each language that has the file.
pub fn built_in(book: Book, name: &str) -> Result<Wordings> {
    let texts = Language::publishable().filter_map(|language| {
        let path = book.path(language);
        Some((language, REPORTS.get_file(&path)?.contents_utf8()?, format!("reports/{path}")))
    });
    translations(texts, name)
}

fn translations<'a>(texts: impl Iterator<Item = (Language, &'a str, String)>, name: &str) -> Result<Wordings> {
    let mut wordings = Wordings::new();
    for (language, text, file) in texts {
        let wording = find(text, &file, name)?;
        let count = wording.parts.len();
        if let Some((other, first)) = wordings.iter().find(|(_, first)| first.parts.len() != count) {
            let other_count = first.parts.len();
            return Err(Error::internal(format_args!(
                "{file}: the parts of {name} number {count}, but {other_count} in {other}"
            )));
        }
        let plan = |wording: &Wording| {
            (wording.needs.clone(), Vec::from_iter(wording.parts.iter().map(|part| part.is_argued)))
        };
        if let Some((other, _)) = wordings.iter().find(|(_, first)| plan(first) != plan(&wording)) {
            return Err(Error::internal(format_args!("{file}: {name} has other needs or proofs in {other}")));
        }
        wordings.insert(language, wording);
    }
    Ok(wordings)
}

/// The statement follows `# name`. After it come `## needs NAMES`, `## figure`, `## hint`, `## note`, and `## part` or
/// `## proof` with its `## answer` and `## solution`. `## solution of name` borrows the first solution of that kind.
fn find(text: &str, file: &str, name: &str) -> Result<Wording> {
    let lines: Vec<&str> = text.lines().collect();
    let starts: Vec<usize> =
        (0..lines.len()).filter(|&index| lines[index].starts_with('#')).chain([lines.len()]).collect();
    let section = |bounds: &[usize]| {
        (bounds[0], Source::from_line(file, bounds[0] + 2, &lines[bounds[0] + 1..bounds[1]].join("\n")))
    };
    let mut sections =
        starts.windows(2).skip_while(|bounds| lines[bounds[0]].strip_prefix("# ") != Some(name)).map(section);
    let (_, statement) =
        sections.next().ok_or_else(|| Error::internal(format_args!("{file} has no line `# {name}`")))?;
    let mut wording = Wording { text: statement, ..Wording::default() };
    for (index, source) in sections {
        let Some(heading) = lines[index].strip_prefix("## ") else { break };
        if let Some(names) = heading.strip_prefix("needs ") {
            wording.needs = names.split_whitespace().map(str::to_owned).collect();
            continue;
        }
        let faulty = |what: &str| Error::internal(format_args!("{file}:{}: `{}` {what}", index + 1, lines[index]));
        let first_solution = |lender: &Wording| {
            lender.parts.first().map(|part| part.solution.clone()).ok_or_else(|| faulty("has no solution to take"))
        };
        let (heading, source) = match heading.strip_prefix("solution of ") {
            Some(lender) if lender == name => ("solution", first_solution(&wording)?),
            Some(lender) => ("solution", first_solution(&find(text, file, lender)?)?),
            None => (heading, source),
        };
        if matches!(heading, "part" | "proof") || (wording.parts.is_empty() && matches!(heading, "answer" | "solution"))
        {
            wording.parts.push(PartWording { is_argued: heading == "proof", ..PartWording::default() });
        }
        match (heading, wording.parts.last_mut()) {
            ("figure", _) => wording.figure = source,
            ("hint", _) => wording.hint = source,
            ("note", _) => wording.note = source,
            ("part" | "proof", Some(part)) => part.text = source,
            ("answer", Some(part)) => part.answer = source,
            ("solution", Some(part)) => part.solution = source,
            _ => return Err(faulty("is none of needs, figure, hint, note, part, proof, answer and solution")),
        }
    }
    if wording.parts.is_empty() {
        wording.parts.push(PartWording::default());
    }
    Ok(wording)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(russian: &str, kazakh: &str) -> Result<Wordings> {
        let texts = [(Language::Russian, russian), (Language::Kazakh, kazakh)];
        translations(texts.into_iter().map(|(language, text)| (language, text, format!("{language}.md"))), "a")
    }

    #[test]
    fn a_slip_in_a_subjects_problems_is_reported_with_its_place() {
        for (kazakh, words) in [
            ("# b", "kk.md has no line `# a`"),
            ("# a\n## part\n## hnit", "kk.md:3: `## hnit` is none of"),
            ("# a\n## part", "kk.md: the parts of a number 1, but 2 in ru"),
            ("# a\n## part\n## proof", "kk.md: a has other needs or proofs in ru"),
            ("# a\n## solution of a", "kk.md:2: `## solution of a` has no solution"),
        ] {
            let said = read("# a\n## part\n## part", kazakh).err().unwrap().to_string();
            assert!(said.contains(words), "{said}");
        }
    }

    #[test]
    fn a_problem_with_only_a_statement_has_one_part() {
        assert!(
            read("# a\nА", "# a\nӘ\n## hint\n# b\n## part").unwrap().values().all(|wording| wording.parts.len() == 1)
        );
    }
}
