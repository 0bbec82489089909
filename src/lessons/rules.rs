//! The rules that head a sheet, and the terms that stand before the first problem that needs them.

use std::collections::BTreeSet;

use super::Description;
use super::scribe::{Fragment, Scribe};
use super::sheet::Ladder;
use super::supply::Slot;
use super::wording::{self, Book};
use crate::language::{Language, choose};
use crate::markup::engine::Values;
use crate::markup::expand::Source;
use crate::{Error, Result, subjects};

pub struct Rules {
    /// The description's own introduction, and then the rules of its subjects.
    pub head: Vec<Fragment>,
    /// What is printed before each problem.
    pub leads: Vec<Vec<Fragment>>,
    /// All of these that each problem needs when it stands alone.
    pub alone: Vec<Vec<Fragment>>,
    pub has_several_subjects: bool,
}

impl Rules {
    pub fn new(description: &Description, ladder: &Ladder, scribe: &Scribe, language: Language) -> Result<Self> {
        let books = ruled_books(description, ladder)?;
        let has_several_subjects = books.iter().any(|book| book.subject != books[0].subject);
        let context = Values::from([
            ("level".to_owned(), ladder.level.number().into()),
            ("several".to_owned(), has_several_subjects.into()),
        ]);
        let fragment = |source: &Source| scribe.fragment(&Source::default(), source, &context);
        let sections = |sections: Vec<(Book, &str)>| {
            let text = |(book, name): (Book, &str)| {
                let wording = wording::built_in(book, name)?.remove(&language);
                fragment(&wording.ok_or_else(|| untranslated(Some(book), language))?.text)
            };
            sections.into_iter().filter_map(|section| text(section).transpose()).collect::<Result<Vec<_>>>()
        };
        let intro = description.translation(&description.contents.intro, language)?;
        let intro =
            Vec::from_iter(fragment(&intro.ok_or_else(|| untranslated(None, language).at(&description.file, None))?)?);

        // On a sheet of several subjects, a ladder's rules wait for its first problem.
        let waits = |book: &Book| has_several_subjects && book.number > 1 && description.contents.rules.is_none();
        let rules_of = |fits: &dyn Fn(&Book) -> bool| {
            Vec::from_iter(books.iter().filter(|book| fits(book)).map(|&book| (book, "rules")))
        };
        let head = [intro.clone(), sections(rules_of(&|book| !waits(book)))?].concat();
        let (mut printed, mut leads, mut alone) = (BTreeSet::new(), Vec::new(), Vec::new());
        for slot in &ladder.slots {
            let own = slot.supply.book;
            let lead = [rules_of(&|book| waits(book) && Some(*book) == own), terms(slot)].concat();
            leads.push(sections(lead.into_iter().filter(|section| printed.insert(*section)).collect())?);
            let rules = rules_of(&|book| own.is_none_or(|own| own == *book));
            alone.push([intro.clone(), sections([rules, terms(slot)].concat())?].concat());
        }
        Ok(Self { head, leads, alone, has_several_subjects })
    }
}

/// Of a book's own texts, or else of the description's.
pub fn untranslated(book: Option<Book>, code: Language) -> Error {
    match book {
        Some(book) => Error::input(
            "error-kind-translation",
            &[("code", &code), ("file", &format!("reports/{}", book.path(code)))],
        ),
        None => Error::input("error-sheet-translation", &[("code", &code)]),
    }
}

/// What it needs that is no kind of problem.
fn terms(slot: &Slot) -> Vec<(Book, &str)> {
    let needs = slot.wordings.values().take(1).flat_map(|wording| &wording.needs);
    let terms = needs.filter(|name| subjects::kind(name).is_err());
    terms.filter_map(|name| Some((slot.supply.book?, name.as_str()))).collect()
}

fn ruled_books(description: &Description, ladder: &Ladder) -> Result<Vec<Book>> {
    let mut seen = BTreeSet::new();
    let used: Vec<Book> =
        ladder.slots.iter().filter_map(|slot| slot.supply.book).filter(|&book| seen.insert(book)).collect();
    let Some(named) = &description.contents.rules else { return Ok(used) };
    let known =
        Vec::from_iter(subjects::all().filter(|(_, subject)| !subject.kinds.is_empty()).map(|(name, _)| (name, name)));
    let mut books = Vec::new();
    for name in named.get_ref() {
        let subject = choose(name, &known).map_err(description.locate(named))?;
        let own = Vec::from_iter(used.iter().copied().filter(|book| book.subject == subject));
        books.extend(if own.is_empty() { vec![Book { subject, number: 1 }] } else { own });
    }
    Ok(books)
}
