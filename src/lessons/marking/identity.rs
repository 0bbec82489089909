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

/// The sheets that bear this name; or else those whose names differ from it by a word, such as a patronymic.
fn named(record: &Record, name: &str) -> Vec<usize> {
    let typed = words(name);
    let those = |fits: &dyn Fn(&BTreeSet<String>) -> bool| {
        let fits = |sheet: &Sheet| sheet.pupil.as_deref().is_some_and(|own| fits(&words(own)));
        Vec::from_iter((0..record.sheets.len()).filter(|&index| fits(&record.sheets[index])))
    };
    let is_near =
        |own: &BTreeSet<String>| own.len().min(typed.len()) >= 2 && (own.is_subset(&typed) || typed.is_subset(own));
    Some(those(&|own| *own == typed)).filter(|exact| !exact.is_empty()).unwrap_or_else(|| those(&is_near))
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
        (&[sheet], _) if !code.is_empty() => Ok(Identity { sheet, name: BTreeSet::new() }),
        _ if name.is_empty() => refuse("marking-no-name"),
        _ => refuse("marking-unknown-name"),
    }
}
