//! A question of any subject, with its key.

use std::ops::Deref;
use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde::{Serialize, Serializer};
use serde_json::Value;

use super::claims::sorted_heaps;
use super::{Answer, Ask, Form};
use crate::exhibits::json;
use crate::language::{Language, say};
use crate::{Integer, Result};

/// What one part of a problem asks. A description's `check` and the manifest spell it the same way.
#[derive(Clone)]
pub struct Question(Arc<dyn Written>);

trait Written: Ask {
    fn written(&self) -> Value;
}

impl<T: Ask + Serialize> Written for T {
    fn written(&self) -> Value {
        #[derive(Serialize)]
        struct Tagged<'a, T> {
            ask: &'static str,
            #[serde(flatten)]
            fields: &'a T,
        }
        json::of(&Tagged { ask: T::name(), fields: self })
    }
}

impl<T: Ask + Serialize> From<T> for Question {
    fn from(asked: T) -> Self {
        Self(Arc::new(asked))
    }
}

impl Serialize for Question {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.written().serialize(serializer)
    }
}

impl Deref for Question {
    type Target = dyn Ask;

    fn deref(&self) -> &dyn Ask {
        &*self.0
    }
}

impl Question {
    /// Every right answer. Where there is no such thing, that is the one answer.
    pub fn answers(&self) -> Result<Vec<Answer>> {
        self.0.answers().map(|answers| if answers.is_empty() { vec![Answer::new()] } else { answers })
    }

    /// All the right answers in a few words.
    pub fn key(&self, language: Language) -> Result<String> {
        let worded = self.answers()?.iter().map(|answer| self.worded(answer, language)).collect::<Result<Vec<_>>>()?;
        Ok(worded.join(&format!(" {} ", say!(language, "key-or")?)))
    }

    pub(super) fn worded(&self, answer: &[Integer], language: Language) -> Result<String> {
        match answer {
            [] if self.is_of_move() => say!(language, "key-no-move"),
            [] if self.form() == Form::Counts => say!(language, "key-impossible"),
            [] => say!(language, "key-none"),
            numbers => Ok(self.word(numbers, language)),
        }
    }

    /// The same for any two ways to write one answer.
    pub fn in_order(&self, answer: &[Integer]) -> Answer {
        match self.form() {
            Form::Position | Form::Places if !answer.is_empty() => {
                [&[Integer::ZERO], &sorted_heaps(answer)[..]].concat()
            }
            Form::Set => answer.iter().cloned().collect::<std::collections::BTreeSet<_>>().into_iter().collect(),
            _ => answer.to_vec(),
        }
    }
}

/// A question that a teacher's own problem may ask.
pub struct Check {
    pub name: fn() -> &'static str,
    /// From the keys of a `check` other than `ask`.
    pub read: fn(Value) -> serde_json::Result<Question>,
}

impl Check {
    pub const fn of<T: Ask + Serialize + DeserializeOwned>() -> Self {
        Self { name: T::name, read: |fields| serde_json::from_value::<T>(fields).map(Question::from) }
    }
}
