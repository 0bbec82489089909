//! Numbers for panels, formulas and footnotes, and ids for headings.

use std::collections::{HashMap, HashSet};

use super::{Dialect, Reader};
use crate::Error;
use crate::markup::tree::math::{Atom, Formula};
use crate::markup::tree::{Block, Content, Document, Form, Inline, Spot, Visit, plain, walk, walk_inlines};

/// What a link within the document may lead to.
#[derive(Clone, Default)]
pub struct Labelled {
    /// The id that it has in the page.
    pub id: String,
    /// The name of its kind, and its number.
    pub number: Option<(&'static str, String)>,
    /// A heading's or a title's.
    pub words: String,
}

#[derive(Default)]
pub struct Targets {
    by_id: HashMap<String, Labelled>,
    /// Each tool makes a heading's id of its words in its own way, and all keep its letters and digits.
    by_letters: HashMap<String, Labelled>,
}

impl Targets {
    pub fn get(&self, id: &str) -> Option<&Labelled> {
        self.by_id.get(id).or_else(|| {
            self.by_letters.get(&letters(id.trim_start_matches("user-content-"))).filter(|_| !letters(id).is_empty())
        })
    }
}

fn letters(words: &str) -> String {
    words.to_lowercase().chars().filter(|letter| letter.is_alphanumeric()).collect()
}

impl Reader {
    /// Takes the heading that serves as the title out of the blocks: the first, unless one of the top level soon follows.
    pub fn take_title(&mut self, blocks: &mut Vec<Block>) -> Option<Vec<Inline>> {
        let level = |block: &Block| if let Content::Heading { level, .. } = block.content { Some(level) } else { None };
        fn holds_heading(block: &Block) -> bool {
            matches!(&block.content, Content::Division(_, inside) if inside.iter().any(|block| matches!(block.content, Content::Heading { .. }) || holds_heading(block)))
        }
        let first = blocks.iter().position(|block| level(block).is_some() || holds_heading(block))?;
        if let Content::Division(_, inside) = &mut blocks[first].content {
            return self.take_title(inside);
        }
        let is_only_top = blocks.iter().filter(|block| level(block) == Some(1)).count() == 1;
        let top =
            blocks[first..].iter().take(if is_only_top { 8 } else { 4 }).position(|block| level(block) == Some(1));
        let Content::Heading { id, words, .. } = blocks.remove(first + top.unwrap_or(0)).content else { return None };
        let plain = plain::of_inlines(&words);
        self.title = Some(Labelled { id: id.unwrap_or_default(), number: None, words: plain.clone() });
        Some(words).filter(|_| !plain.trim().is_empty())
    }
}

/// As GitHub makes it.
fn slug(words: &str) -> String {
    let kept = |letter: &char| letter.is_alphanumeric() || matches!(letter, '-' | '_' | ' ');
    words.trim().to_lowercase().chars().filter(kept).collect::<String>().replace(' ', "-")
}

pub fn assign(document: &mut Document, reader: &mut Reader) -> Targets {
    let mut taken = Taken(HashSet::new());
    walk(&mut document.blocks, &mut taken);
    let (targets, counts, cited, anchors) = Default::default();
    let mut numberer = Numberer { reader, targets, counts, cited, anchors, taken: taken.0, is_shifted: false };
    numberer.text(&mut document.title, Spot::Line(1));
    walk(&mut document.blocks, &mut numberer);
    while let Some(label) = numberer.cited.get(document.footnotes.len()) {
        let mut blocks = numberer.reader.footnotes.remove(label).map(|footnote| footnote.blocks).unwrap_or_default();
        walk(&mut blocks, &mut numberer);
        document.footnotes.push(blocks);
    }
    let Numberer { mut targets, reader, .. } = numberer;
    // To a browser, `#top` is the start of any page.
    for (name, words) in reader.title.iter().flat_map(|title| [(&title.id, &title.words), (&title.words, &title.words)])
    {
        targets.by_letters.entry(letters(name)).or_insert_with(|| Labelled {
            id: "top".to_owned(),
            number: None,
            words: words.clone(),
        });
    }
    let mut uncited: Vec<_> = reader.footnotes.drain().map(|(_, footnote)| (footnote.spot, footnote.label)).collect();
    uncited.sort();
    for (spot, label) in uncited {
        reader.report.warn(Error::input("warning-uncited-footnote", &[("label", &label)]), spot);
    }
    targets
}

/// The ids that an author has chosen, which no heading is to be given.
struct Taken(HashSet<String>);

impl Visit for Taken {
    fn block(&mut self, block: &mut Block) {
        match &block.content {
            Content::Heading { id: Some(id), .. } | Content::Anchor(id) => drop(self.0.insert(id.clone())),
            Content::Panel(panel) => self.0.extend(panel.id.clone()),
            _ => {}
        }
    }
}

struct Numberer<'a> {
    reader: &'a mut Reader,
    targets: Targets,
    counts: HashMap<&'static str, usize>,
    /// The footnotes' labels, in the order in which they are first cited.
    cited: Vec<String>,
    /// The ids of the anchors since the last block that shows something.
    anchors: Vec<String>,
    taken: HashSet<String>,
    /// The page has one top-level heading, its title. From another on, all headings are a level lower.
    is_shifted: bool,
}

impl Numberer<'_> {
    fn next(&mut self, kind: &'static str) -> usize {
        *self.counts.entry(kind).and_modify(|count| *count += 1).or_insert(1)
    }

    /// Says whether the id was free.
    fn add(&mut self, id: &str, target: Labelled, spot: Option<Spot>) -> bool {
        let is_free = !self.targets.by_id.contains_key(id);
        match spot {
            _ if is_free => drop(self.targets.by_id.insert(id.to_owned(), target)),
            Some(spot) => self.reader.object(Error::input("error-repeated-id", &[("id", &id)]), spot),
            None => {}
        }
        is_free
    }

    fn anchor(&mut self, id: &mut String) {
        let target = Labelled { id: id.clone(), ..Labelled::default() };
        self.targets.by_letters.entry(letters(id)).or_insert_with(|| target.clone());
        if !self.add(id, target, None) {
            id.clear();
        }
    }

    fn heading(&mut self, level: &mut u8, id: &mut Option<String>, words: String, spot: Spot) {
        self.reader.report.part(format!("{} …{}", "#".repeat(usize::from(*level)), braced(id.as_ref())), spot);
        self.is_shifted |= *level == 1 && self.reader.dialect != Dialect::Own;
        *level = (*level + u8::from(self.is_shifted)).min(6);
        let count = self.next("heading");
        let target = |id: &str| Labelled { id: id.to_owned(), number: None, words: words.clone() };
        if !id.as_ref().is_some_and(|id| self.add(id, target(id), Some(spot))) {
            let stem = match self.reader.dialect {
                Dialect::Foreign if !slug(&words).is_empty() => slug(&words),
                Dialect::Notebook if !words.is_empty() => words.replace(' ', "-"),
                _ => format!("section-{count}"),
            };
            let mut free = stem.clone();
            while self.taken.contains(&free) || !self.add(&free, target(&free), None) {
                free = format!("{stem}-{}", self.next("twin"));
            }
            *id = Some(free);
        }
        self.targets.by_letters.entry(letters(&words)).or_insert_with(|| target(id.as_deref().unwrap_or_default()));
        for anchor in std::mem::take(&mut self.anchors) {
            self.targets.by_id.insert(anchor.clone(), target(&anchor));
        }
    }

    fn formula(&mut self, formula: &mut Formula) {
        let spot = formula.spot;
        for tag in formula.tags_mut() {
            self.reader.report.part(format!("$$ … $${}", braced(tag.ids.first())), spot);
            if tag.words.is_empty() {
                tag.words = vec![Atom::text(&format!("({})", self.next("formula")))];
            }
            let words = plain::of_row(&tag.words);
            let number = words.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')).unwrap_or(&words);
            // A page has one id for each number, and the other labels lead to that.
            let mut first = None;
            for id in std::mem::take(&mut tag.ids) {
                let number = Some(("formula", number.to_owned()));
                // Sphinx keeps the labels of formulas apart, so a section may have the same one.
                if self.reader.dialect == Dialect::Foreign
                    && let Some(section) = self.targets.by_id.get_mut(&id).filter(|other| other.number.is_none())
                {
                    *section = Labelled {
                        id: first.get_or_insert(format!("equation-{id}")).clone(),
                        number,
                        words: String::new(),
                    };
                    continue;
                }
                if self.add(
                    &id,
                    Labelled { id: first.clone().unwrap_or_else(|| id.clone()), number, words: String::new() },
                    Some(spot),
                ) {
                    first.get_or_insert(id);
                }
            }
            tag.ids.extend(first);
        }
    }
}

impl Visit for Numberer<'_> {
    fn block(&mut self, Block { content, spot }: &mut Block) {
        match content {
            Content::Anchor(id) => {
                self.anchor(id);
                return self.anchors.push(id.clone());
            }
            Content::Heading { level, id, words } => self.heading(level, id, plain::of_inlines(words), *spot),
            Content::Panel(panel) => {
                let (name, id) = (panel.kind.name, panel.id.as_ref().map(|id| format!(" #{id}")).unwrap_or_default());
                self.reader.report.part(format!("::: {name}{id}"), *spot);
                panel.number = matches!(panel.kind.form, Form::Numbered | Form::Captioned).then(|| self.next(name));
                let (number, words) =
                    (panel.number.map(|number| (name, number.to_string())), plain::of_inlines(&panel.title));
                panel.id =
                    panel.id.take().filter(|id| self.add(id, Labelled { id: id.clone(), number, words }, Some(*spot)));
            }
            _ => {}
        }
        self.anchors.clear();
    }

    fn text(&mut self, words: &mut Vec<Inline>, _: Spot) {
        walk_inlines(words, &mut |inline| match inline {
            Inline::Formula(formula) => self.formula(formula),
            Inline::Anchor(id) => self.anchor(id),
            Inline::Note { label, number, is_first, spot } => {
                self.reader.report.part("[^…]".to_owned(), *spot);
                let known = self.cited.iter().position(|cited| *cited == label.to_lowercase());
                (*number, *is_first) = (known.unwrap_or(self.cited.len()) + 1, known.is_none());
                self.cited.extend(is_first.then(|| label.to_lowercase()));
            }
            _ => {}
        })
    }
}

/// ` {#id}`, or nothing.
fn braced(id: Option<&String>) -> String {
    id.map(|id| format!(" {{#{id}}}")).unwrap_or_default()
}
