//! The words that a problem's story adds to its answers: who plays, and in what units.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::Result;
use crate::language::{Language, say};

/// Any `check` may have these keys.
#[derive(Clone, Default, Deserialize, Serialize)]
#[serde(default)]
pub struct Setting {
    /// Whether the two players of the built-in rules have their names, and the first is to move.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub players: bool,
    /// What may follow the answer, with commas between the forms.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub unit: String,
}

/// The message with a player's name and its other spellings, and words that the reader of answers takes for that player.
const PLAYERS: [(&str, &str); 2] = [("sheet-first-player", "first player"), ("sheet-second-player", "second player")];

impl Setting {
    /// Takes its keys out of those of a `check`.
    pub fn take_from(keys: &mut Map<String, Value>) -> serde_json::Result<Self> {
        let own: Map<String, Value> =
            ["players", "unit"].iter().filter_map(|key| keys.shift_remove_entry(*key)).collect();
        serde_json::from_value(own.into())
    }

    /// The spellings of the first player's name, or of the second's.
    pub fn names(place: usize, language: Language) -> Result<Vec<String>> {
        Ok(say!(language, PLAYERS[place].0)?.split("; ").map(str::to_owned).collect())
    }

    /// A typed answer with no unit, and with no names.
    pub fn plain(&self, text: &str) -> Result<String> {
        let mut text = self.without_unit(text).to_owned();
        for (place, (_, words)) in PLAYERS.iter().enumerate().filter(|_| self.players) {
            let names = Language::publishable().map(|language| Self::names(place, language));
            let names = names.collect::<Result<Vec<_>>>()?.concat();
            let renamed = |piece: &str| {
                let word = piece.trim_end_matches(|letter: char| !letter.is_alphabetic());
                let is_name = names.iter().any(|name| name.to_lowercase() == word.to_lowercase());
                if is_name { format!("{words}{}", &piece[word.len()..]) } else { piece.to_owned() }
            };
            text = text.split_inclusive(|letter: char| !letter.is_alphabetic()).map(renamed).collect();
        }
        Ok(text)
    }

    /// "5 км" has the unit км, and not м.
    fn without_unit<'a>(&self, text: &'a str) -> &'a str {
        let whole = text.trim_end().trim_end_matches('.');
        let before = |unit: &str| {
            let start = whole.char_indices().rev().take(unit.chars().count()).last()?.0;
            let (rest, end) = whole.split_at(start);
            (end.to_lowercase() == unit.to_lowercase() && !rest.ends_with(char::is_alphabetic)).then_some(rest)
        };
        let units = self.unit.split(',').map(|unit| unit.trim().trim_end_matches('.'));
        units.filter_map(before).min_by_key(|rest| rest.len()).unwrap_or(text)
    }
}
