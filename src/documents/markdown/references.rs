//! Ids for headings and blocks, the links to them, and footnote numbers.

use std::collections::BTreeMap;

use pulldown_cmark::{Event, Tag, TagEnd};

use super::blocks::Block;
use super::formulas::{Numbered, braced};
use super::{Located, Report};
use crate::documents::address;
use crate::language::{Language, say};
use crate::{Error, Result};

/// In a link's text, this stands for the number of the block that the link leads to.
const NUMBER_SIGN: char = '#';

/// The kind and the number of what has an id, if it has a number.
type Target<'a> = Option<(&'a str, usize)>;

/// Gives each heading an id, checks every link within the page, and fills in the numbers that links ask for.
pub fn resolve<'a>(
    mut events: Vec<Located<'a>>,
    blocks: &[Block],
    formulas: &[Option<Numbered>],
    language: Language,
    report: &mut Report,
) -> Result<Vec<Located<'a>>> {
    let targets = targets(&mut events, blocks, formulas, report);
    let mut resolved: Vec<Located> = Vec::new();
    // The target of the link that is open, if it leads to something in this page.
    let (mut linked, mut is_broken): (Target, _) = (None, false);
    for (mut event, line_index) in events {
        match (&mut event, linked) {
            (Event::Start(Tag::Link { dest_url, .. }), _) if dest_url.starts_with('#') => {
                let id = address::decoded(&dest_url[1..]);
                (linked, is_broken) = (targets.get(&id).copied().flatten(), !targets.contains_key(&id));
                if is_broken {
                    report.fault(Error::input("error-reference", &[("id", &id)]), line_index);
                }
            }
            (Event::Text(text), Some((_, number))) => *text = text.replace(NUMBER_SIGN, &number.to_string()).into(),
            (Event::End(TagEnd::Link), _) => {
                let is_empty = matches!(resolved.last(), Some((Event::Start(Tag::Link { .. }), _)));
                match (is_empty && !std::mem::take(&mut is_broken), linked.take()) {
                    (true, Some((kind, number))) => {
                        let words = say!(language, &format!("{kind}-reference"), number = number)?;
                        resolved.push((Event::Text(words.into()), line_index));
                    }
                    (true, None) => report.fault(Error::input("error-empty-link", &[]), line_index),
                    (false, _) => is_broken = false,
                }
            }
            _ => {}
        }
        resolved.push((event, line_index));
    }
    Ok(resolved)
}

fn targets<'b>(
    events: &mut [Located],
    blocks: &'b [Block],
    formulas: &[Option<Numbered>],
    report: &mut Report,
) -> BTreeMap<String, Target<'b>> {
    let mut named: Vec<(usize, Option<String>, Target)> = Vec::new();
    named.extend(
        blocks
            .iter()
            .map(|block| (block.line_index, block.id.clone(), block.number.map(|number| (&*block.kind, number)))),
    );
    named.extend(
        formulas
            .iter()
            .flatten()
            .map(|formula| (formula.line_index, formula.id.clone(), Some(("formula", formula.number)))),
    );
    let mut headings = 0;
    for (event, line_index) in events {
        if let Event::Start(Tag::Heading { id, level, .. }) = event {
            headings += 1;
            report.part(format!("{} …{}", "#".repeat(*level as usize), braced(id.as_deref())), *line_index);
            named.push((
                *line_index,
                Some(id.get_or_insert_with(|| format!("section-{headings}").into()).to_string()),
                None,
            ));
        }
    }
    named.sort();
    let mut targets = BTreeMap::new();
    for (line_index, id, target) in named {
        if let Some(id) = id.filter(|id| targets.insert(id.clone(), target).is_some()) {
            report.fault(Error::input("error-repeated-id", &[("id", &id)]), line_index);
        }
    }
    targets
}

/// Footnotes are numbered in the order in which they are first cited.
#[derive(Default)]
pub struct Footnotes(BTreeMap<String, usize>);

impl Footnotes {
    /// The footnote's number, and whether this is the first time that it is cited.
    pub fn cite(&mut self, label: &str) -> (usize, bool) {
        let next = self.0.len() + 1;
        let number = *self.0.entry(label.to_lowercase()).or_insert(next);
        (number, number == next)
    }

    pub fn number(&self, label: &str) -> Option<usize> {
        self.0.get(&label.to_lowercase()).copied()
    }
}
