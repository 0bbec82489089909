//! The worked solutions of one level: what all its sheets share once, and the rest for each.

use serde::Serialize;

use super::compose::{Heading, Statement, Working};
use super::scribe::Fragment;

/// For `solutions.typ`. What all sheets share has no heading.
#[derive(Serialize)]
pub struct Solutions {
    pub heading: Option<Heading>,
    pub problems: Vec<Solved>,
    /// Whether half a page is enough.
    pub is_half: bool,
}

#[derive(Clone, Serialize)]
pub struct Solved {
    pub statement: Statement,
    pub working: Working,
}

impl Solved {
    /// The texts that one part is read with.
    fn reading(&self, part: usize) -> [Option<&String>; 4] {
        let (stated, worked) = (&self.statement.parts[part], &self.working.parts[part]);
        [Some(&self.statement.text), stated.text.as_ref(), worked.solution.as_ref(), worked.answer.as_ref()]
            .map(|text| text.map(|text| &text.html))
    }

    fn keep_parts(&mut self, is_kept: impl Fn(usize) -> bool) {
        let (mut stated, mut worked) = (0.., 0..);
        self.statement.parts.retain(|_| stated.next().is_some_and(&is_kept));
        self.working.parts.retain(|_| worked.next().is_some_and(&is_kept));
    }
}

/// Takes out of each sheet's problems the parts that are the same on all, and gives those.
pub fn take_shared(sheets: &mut [Vec<Solved>]) -> Vec<Solved> {
    let [first, others @ ..] = sheets else { return Vec::new() };
    let mut shared = Vec::new();
    for (problem, own) in first.iter_mut().enumerate().filter(|_| !others.is_empty()).collect::<Vec<_>>() {
        let is_same = |part| others.iter().all(|other| other[problem].reading(part) == own.reading(part));
        let are_same: Vec<bool> = (0..own.working.parts.len()).map(is_same).collect();
        if are_same.contains(&true) {
            let mut common = own.clone();
            common.keep_parts(|part| are_same[part]);
            let hint = |solved: &Solved| solved.working.hint.as_ref().map(|hint| hint.html.clone());
            for solved in others.iter_mut().map(|other| &mut other[problem]).chain([own]) {
                solved.keep_parts(|part| !are_same[part]);
                solved.working.hint.take_if(|own| Some(&own.html) == hint(&common).as_ref());
            }
            shared.push(common);
        }
    }
    sheets.iter_mut().for_each(|problems| problems.retain(|solved| !solved.working.parts.is_empty()));
    shared
}

/// Whether they are sure to fit on half a page, going by their lines.
pub fn are_short(problems: &[Solved]) -> bool {
    const LETTERS_IN_LINE: usize = 48;
    const LINES_IN_HALF: usize = 58;
    let lines = |text: &Fragment| {
        let has_picture = ["<svg", "<img"].iter().any(|tag| text.html.contains(tag));
        text.plain.chars().count() / LETTERS_IN_LINE
            + 1
            + 2 * text.html.matches("<tr").count()
            + 20 * usize::from(has_picture)
    };
    let of_problem = |Solved { statement, working }: &Solved| {
        let stated = statement.parts.iter().flat_map(|part| &part.text);
        let worked = working.parts.iter().flat_map(|part| part.solution.iter().chain(&part.answer));
        2 + [&statement.text].into_iter().chain(&working.hint).chain(stated).chain(worked).map(lines).sum::<usize>()
    };
    problems.iter().map(of_problem).sum::<usize>() <= LINES_IN_HALF
}
