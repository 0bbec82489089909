//! Whose answers a row has. Nothing is guessed: a row that may be two pupils' is nobody's.

use std::collections::BTreeSet;

use super::record::{Record, Sheet};
use crate::lessons::SheetCode;
use crate::{Error, Result};

/// A pupil, as far as the lesson can tell one from another.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Identity {
    /// The index of the sheet.
    pub sheet: usize,
    /// Where sheets have no names, several pupils may have had copies of one.
    pub name: BTreeSet<String>,
}

/// A name's words in any order and letter case, as a keyboard with no Kazakh letters would have them.
pub fn words(name: &str) -> BTreeSet<String> {
    let plain = |letter| {
        "әғқңөұүһіёi"
            .chars()
            .zip("агкноуухиеи".chars())
            .find(|(own, _)| *own == letter)
            .map_or(letter, |(_, plain)| plain)
    };
    let name: String = name.to_lowercase().chars().map(plain).collect();
    name.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

fn fits(typed: &str, own: &BTreeSet<String>) -> bool {
    own.contains(typed) || (typed.chars().count() == 1 && own.iter().any(|word| word.starts_with(typed)))
}

/// Whether the name is not that of this sheet's pupil: it has no word of theirs, or one that is only someone else's.
pub fn is_anothers(record: &Record, sheet: usize, name: &str) -> bool {
    let (typed, names) = (words(name), |sheet: &Sheet| sheet.pupil.as_deref().map(words));
    let Some(own) = names(&record.sheets[sheet]).filter(|_| !typed.is_empty()) else { return false };
    let is_foreign =
        |word: &String| !fits(word, &own) && record.sheets.iter().filter_map(names).any(|other| other.contains(word));
    own.is_disjoint(&typed) || typed.iter().any(is_foreign)
}

/// The sheets that bear this name; or else those whose names differ from it by a patronymic, or by initials.
fn named(record: &Record, name: &str) -> Vec<usize> {
    let typed = words(name);
    let those = |fits: &dyn Fn(&BTreeSet<String>) -> bool| {
        let fits = |sheet: &Sheet| sheet.pupil.as_deref().is_some_and(|own| fits(&words(own)));
        Vec::from_iter((0..record.sheets.len()).filter(|&index| fits(&record.sheets[index])))
    };
    let is_near = |own: &BTreeSet<String>| {
        let is_shortened = !own.is_disjoint(&typed) && typed.iter().all(|word| fits(word, own));
        own.len().min(typed.len()) >= 2 && (own.is_subset(&typed) || is_shortened)
    };
    let (mut alike, letters) =
        (those(&|own| *own == typed), |name: &str| BTreeSet::from_iter(name.to_lowercase().chars()));
    let is_to_the_letter = |index: &usize| record.sheets[*index].pupil.as_deref().map(letters) == Some(letters(name));
    if alike.iter().any(is_to_the_letter) {
        alike.retain(is_to_the_letter);
    }
    if alike.is_empty() { those(&is_near) } else { alike }
}

/// The code of the variant with this number, where sheets bear no names.
pub fn code_of_variant<'a>(record: &'a Record, cell: &str) -> Option<&'a str> {
    let number: usize = cell.trim_matches(|sign: char| !sign.is_ascii_digit()).parse().ok()?;
    record.sheets.get(number.checked_sub(1)?).filter(|sheet| sheet.pupil.is_none()).map(|sheet| &*sheet.code)
}

pub fn identify(record: &Record, code: &str, name: &str) -> Result<Identity> {
    let refuse = |id| Err(Error::input(id, &[("code", &code), ("name", &name)]));
    let (by_name, has_names) = (named(record, name), record.sheets.iter().any(|sheet| sheet.pupil.is_some()));
    let by_code: Vec<usize> = match code {
        "" if record.sheets.iter().all(|sheet| sheet.code == record.sheets[0].code) => {
            (0..record.sheets.len()).collect()
        }
        "" if !has_names || name.is_empty() => return refuse("marking-no-code"),
        "" => (0..record.sheets.len()).collect(),
        _ => {
            let Ok(code) = code.parse::<SheetCode>() else { return refuse("marking-mistyped-code") };
            (0..record.sheets.len()).filter(|&index| record.sheets[index].code() == Some(code)).collect()
        }
    };
    let both = Vec::from_iter(by_name.iter().copied().filter(|index| by_code.contains(index)));
    match (&by_code[..], &both[..]) {
        ([], _) => refuse("marking-unknown-code"),
        ([sheet, ..], _) if !has_names => Ok(Identity { sheet: *sheet, name: words(name) }),
        (_, &[sheet]) => Ok(Identity { sheet, name: BTreeSet::new() }),
        (_, [_, ..]) => refuse("marking-namesakes"),
        _ if !by_name.is_empty() => refuse("marking-other-pupil"),
        (&[sheet], _) if !code.is_empty() && is_anothers(record, sheet, name) => refuse("marking-other-pupil"),
        (&[sheet], _) if !code.is_empty() => Ok(Identity { sheet, name: BTreeSet::new() }),
        _ if name.is_empty() => refuse("marking-no-name"),
        _ => refuse("marking-unknown-name"),
    }
}
