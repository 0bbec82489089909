//! Checks each link within a document and fills in the numbers that it asks for, and makes links of bare addresses.

use linkify::{LinkFinder, LinkKind};

use super::inlines::reference;
use super::numbers::Targets;
use super::{Dialect, Reader};
use crate::language::say;
use crate::markup::tree::math::{Atom, Node};
use crate::markup::tree::{Document, Inline, Link, Spot, Target, Visit, Wording, walk, walk_inlines};
use crate::{Error, Result};

/// In a link's text, this stands for the number of what the link leads to.
const NUMBER_SIGN: char = '#';

pub fn resolve(document: &mut Document, targets: &Targets, reader: &mut Reader) -> Result<()> {
    let mut resolver = Resolver { targets, reader, failure: None };
    walk(&mut document.blocks, &mut resolver);
    document.footnotes.iter_mut().for_each(|footnote| walk(footnote, &mut resolver));
    resolver.failure.map_or(Ok(()), Err)
}

struct Resolver<'a> {
    targets: &'a Targets,
    reader: &'a mut Reader,
    failure: Option<Error>,
}

impl Visit for Resolver<'_> {
    fn text(&mut self, words: &mut Vec<Inline>, spot: Spot) {
        self.find_links(words, spot);
        walk_inlines(words, &mut |inline| match inline {
            Inline::Link(link) => self.link(link),
            Inline::Formula(formula) => {
                formula.body.iter_mut().flatten().for_each(|atom| self.atom(atom, formula.spot))
            }
            _ => {}
        });
    }
}

impl Resolver<'_> {
    fn find_links(&self, words: &mut Vec<Inline>, spot: Spot) {
        let expand = |inline| match inline {
            Inline::Text(text) if text.contains("://") => with_addresses(&text, spot),
            Inline::Text(text) if text.contains('@') && self.reader.dialect != Dialect::Own => {
                self.with_citations(&text, spot)
            }
            Inline::Styled(style, mut inside) => {
                self.find_links(&mut inside, spot);
                vec![Inline::Styled(style, inside)]
            }
            other => vec![other],
        };
        *words = std::mem::take(words).into_iter().flat_map(expand).collect();
    }

    /// Quarto's `@eq-sum` and `[-@fig-one]`, where the id is in the document. Any other is a citation, and stays.
    fn with_citations(&self, text: &str, spot: Spot) -> Vec<Inline> {
        let (mut inlines, mut done) = (Vec::new(), 0);
        for (at, _) in text.match_indices('@') {
            let rest = &text[at + 1..];
            let id = rest[..rest
                .find(|letter: char| !letter.is_alphanumeric() && !"-_:".contains(letter))
                .unwrap_or(rest.len())]
                .trim_end_matches(['-', ':']);
            if at < done || !id.contains(['-', ':']) || self.targets.get(id).is_none() {
                continue;
            }
            let (before, end) = (&text[done..at], at + 1 + id.len());
            let opening =
                ["[-", "["].into_iter().find(|opening| before.ends_with(opening) && text[end..].starts_with(']'));
            let words = if opening == Some("[-") { "#" } else { "" };
            inlines.extend([
                Inline::Text(before[..before.len() - opening.map_or(0, str::len)].to_owned()),
                reference(id, words, spot),
            ]);
            done = end + usize::from(opening.is_some());
        }
        inlines.into_iter().chain([Inline::Text(text[done..].to_owned())]).collect()
    }

    fn link(&mut self, link: &mut Link) {
        let Target::Here(id) = link.target.clone() else { return };
        let target = self.targets.get(&id);
        link.target = target.map_or(Target::Nowhere, |target| Target::Here(target.id.clone()));
        let is_bare = matches!(&link.words[..], [Inline::Text(words)] if matches!(words.as_str(), "#" | "(#)"));
        let (number, name) = match target {
            None if id == "top" => return link.target = Target::AsWritten("#".to_owned()),
            None => {
                self.reader.object(Error::input("error-reference", &[("id", &id)]), link.spot);
                (is_bare.then(|| id.clone()), id)
            }
            Some(target) => match &target.number {
                Some((kind, number)) => {
                    let name = say!(self.reader.language, &format!("{kind}-reference"), number = number);
                    (Some(number.clone()), name.map_err(|error| self.failure = Some(error)).unwrap_or_default())
                }
                None if target.words.is_empty() && link.words.is_empty() && self.reader.dialect == Dialect::Own => {
                    self.reader.object(Error::input("error-empty-link", &[]), link.spot);
                    (None, id)
                }
                None => {
                    let name = if target.words.is_empty() { id } else { target.words.clone() };
                    (is_bare.then(|| name.clone()), name)
                }
            },
        };
        walk_inlines(&mut link.words, &mut |inline| {
            if let (Inline::Text(words), Some(number)) = (inline, &number) {
                *words = words.replace(NUMBER_SIGN, number);
            }
        });
        link.words.extend(link.words.is_empty().then_some(Inline::Text(name)));
    }

    fn atom(&mut self, atom: &mut Atom, spot: Spot) {
        atom.node.each_mut(&mut |inner| self.atom(inner, spot));
        let Node::Reference(reference) = &mut atom.node else { return };
        let target = self.targets.get(&reference.id);
        if target.is_none() {
            self.reader.object(Error::input("error-reference", &[("id", &reference.id)]), spot);
        }
        let number = target.and_then(|target| target.number.as_ref()).map_or(&reference.id, |(_, number)| number);
        reference.words = if reference.wording == Wording::Bracketed { format!("({number})") } else { number.clone() };
    }
}

fn with_addresses(text: &str, spot: Spot) -> Vec<Inline> {
    let mut inlines = Vec::new();
    for span in LinkFinder::new().kinds(&[LinkKind::Url]).spans(text) {
        let is_web =
            span.kind().is_some() && ["http://", "https://"].iter().any(|start| span.as_str().starts_with(start));
        let address = if is_web { span.as_str().trim_end_matches(['»', '”', '…', '.', ',']) } else { "" };
        let (target, words) = (Target::Web(address.to_owned()), vec![Inline::Text(address.to_owned())]);
        inlines.extend(is_web.then(|| Inline::Link(Link { target, title: String::new(), words, spot })));
        inlines.push(Inline::Text(span.as_str()[address.len()..].to_owned()));
    }
    inlines
}
