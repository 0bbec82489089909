//! Numbers for displayed formulas, asked for as in TeX or with `{#id}`.

use std::ops::Range;

use pulldown_cmark::{Event, LinkType, Tag, TagEnd};

use super::{Located, Report, continues_code};
use crate::Error;

const NUMBERED_ENVIRONMENTS: [&str; 3] = ["equation", "align", "gather"];

pub struct Numbered {
    pub number: usize,
    pub id: Option<String>,
    pub line_index: usize,
}

/// Also gives an entry for each displayed formula in order, and turns `\eqref` and `\ref` into links.
pub fn number<'a>(events: Vec<Located<'a>>, report: &mut Report) -> (Vec<Located<'a>>, Vec<Option<Numbered>>) {
    let (mut output, mut formulas, mut count, mut in_code) = (Vec::new(), Vec::new(), 0, false);
    let mut events = events.into_iter().peekable();
    while let Some((event, line_index)) = events.next() {
        in_code = continues_code(in_code, &event);
        let replaced = match event {
            Event::DisplayMath(tex) => {
                let (tex, mut ids, is_environment) = without_numbering(&tex);
                if let Some((Event::Text(after), _)) = events.peek_mut()
                    && let Some((id, rest)) =
                        after.trim_start().strip_prefix("{#").and_then(|rest| rest.split_once('}'))
                {
                    ids.insert(0, id.to_owned());
                    *after = rest.to_owned().into();
                }
                if ids.len() > 1 {
                    report.warn(Error::input("warning-many-labels", &[("id", &ids[0])]), line_index);
                }
                formulas.push((is_environment || !ids.is_empty()).then(|| {
                    count += 1;
                    let id = ids.into_iter().next();
                    report.part(format!("$$ … $${}", braced(id.as_deref())), line_index);
                    Numbered { number: count, id, line_index }
                }));
                vec![Event::DisplayMath(tex.into())]
            }
            Event::InlineMath(tex)
                if reference(tex.trim()).is_some_and(|(range, ..)| range == (0..tex.trim().len())) =>
            {
                with_links(tex.trim())
            }
            Event::Text(text) if !in_code && reference(&text).is_some() => with_links(&text),
            other => vec![other],
        };
        output.extend(replaced.into_iter().map(|event| (event, line_index)));
    }
    (output, formulas)
}

/// ` {#id}`, or nothing.
pub fn braced(id: Option<&str>) -> String {
    id.map(|id| format!(" {{#{id}}}")).unwrap_or_default()
}

/// The TeX with no labels and with starred environments, its labels, and whether an environment asked for a number.
fn without_numbering(tex: &str) -> (String, Vec<String>, bool) {
    // A tag is the author's own number.
    if tex.contains("\\tag") {
        return (tex.to_owned(), Vec::new(), false);
    }
    let (mut unlabelled, mut ids, mut rest) = (String::new(), Vec::new(), tex);
    while let Some((range, id)) = command(rest, "\\label{") {
        unlabelled += &rest[..range.start];
        ids.push(id.to_owned());
        rest = &rest[range.end..];
    }
    unlabelled += rest;
    let starred = NUMBERED_ENVIRONMENTS.iter().fold(unlabelled.clone(), |tex, name| {
        let star = |tex: String, end| tex.replace(&format!("\\{end}{{{name}}}"), &format!("\\{end}{{{name}*}}"));
        star(star(tex, "begin"), "end")
    });
    let is_environment = starred != unlabelled;
    (starred, ids, is_environment)
}

/// Where the first such command is, and its argument.
fn command<'a>(text: &'a str, opening: &str) -> Option<(Range<usize>, &'a str)> {
    let start = text.find(opening)?;
    let argument = text[start + opening.len()..].split_once('}')?.0;
    Some((start..start + opening.len() + argument.len() + 1, argument))
}

/// The first reference: where it is, the id, and the text of its link.
fn reference(text: &str) -> Option<(Range<usize>, &str, &'static str)> {
    let end = text.find("ref{").and_then(|at| Some(at + text[at..].find('}')? + 1))?;
    let found = |(opening, words)| command(&text[..end], opening).map(|(range, id)| (range, id, words));
    [("\\eqref{", "(#)"), ("\\ref{", "#")].into_iter().find_map(found)
}

fn with_links(mut text: &str) -> Vec<Event<'static>> {
    let mut events = Vec::new();
    while let Some((range, id, words)) = reference(text) {
        let dest_url = format!("#{id}").into();
        events.extend([
            Event::Text(text[..range.start].to_owned().into()),
            Event::Start(Tag::Link { link_type: LinkType::Inline, dest_url, title: "".into(), id: "".into() }),
            Event::Text(words.into()),
            Event::End(TagEnd::Link),
        ]);
        text = &text[range.end..];
    }
    events.push(Event::Text(text.to_owned().into()));
    events
}
