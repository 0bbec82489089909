//! Between Tera's values and ours. A number too large for Tera travels as a string of digits.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use tera::{Kwargs, Value};

use crate::language::{Language, choose};
use crate::platform::Workers;
use crate::{Error, Integer, Quantity, Result};

/// The named arguments of one call.
pub struct Arguments {
    kwargs: Kwargs,
    /// The names that the call has asked for. Any other is a typing mistake.
    known: RefCell<BTreeSet<&'static str>>,
    pub language: Language,
    pub workers: Workers,
}

impl Arguments {
    pub fn new(kwargs: Kwargs, language: Language, workers: Workers) -> Self {
        Self { kwargs, known: RefCell::default(), language, workers }
    }

    /// Runs the call, and fails if it has left an argument unread.
    pub fn all_used_by<T>(&self, call: impl FnOnce(&Self) -> Result<T>) -> Result<T> {
        let result = call(self)?;
        let known = self.known.borrow();
        let stray =
            self.kwargs.iter().map(|(name, _)| name.to_string()).filter(|name| !known.contains(name.as_str())).min();
        let allowed =
            if known.is_empty() { "—".to_owned() } else { known.iter().copied().collect::<Vec<_>>().join(", ") };
        stray.map_or(Ok(result), |name| {
            Err(Error::input("error-unknown-argument", &[("name", &name), ("allowed", &allowed)]))
        })
    }

    /// The call with its arguments in the order of their names, but for those left out.
    pub fn written(&self, call: &str, left_out: &[&str]) -> String {
        let kept = self.kwargs.iter().filter(|(name, _)| name.as_str().is_none_or(|name| !left_out.contains(&name)));
        let arguments: BTreeSet<String> = kept.map(|(name, value)| format!("{name}={value}")).collect();
        format!("{call}({})", Vec::from_iter(arguments).join(", "))
    }

    pub fn optional(&self, name: &'static str) -> Option<&Value> {
        self.known.borrow_mut().insert(name);
        self.kwargs.iter().find(|(key, _)| key.as_str() == Some(name)).map(|(_, value)| value)
    }

    fn required(&self, name: &'static str) -> Result<&Value> {
        self.optional(name).ok_or_else(|| Error::input("error-missing-argument", &[("name", &name)]))
    }

    pub fn integer(&self, name: &'static str) -> Result<Integer> {
        integer(self.required(name)?)
    }

    pub fn integer_or(&self, name: &'static str, default: i32) -> Result<Integer> {
        self.optional(name).map_or(Ok(default.into()), integer)
    }

    pub fn integers(&self, name: &'static str) -> Result<Vec<Integer>> {
        integers(self.required(name)?)
    }

    pub fn list(&self, name: &'static str) -> Result<&[Value]> {
        list(self.required(name)?)
    }

    /// A size, which the exhibit then holds to its own limits.
    pub fn size(&self, name: &'static str) -> Result<usize> {
        self.integer(name)?.within(0, usize::MAX, Quantity::TableSize)
    }

    pub fn text(&self, name: &'static str) -> Result<String> {
        Ok(self.required(name)?.to_string())
    }

    pub fn choice<T: Copy>(&self, name: &'static str, default: T, choices: &[(&str, T)]) -> Result<T> {
        self.optional(name).map_or(Ok(default), |value| choose(&value.to_string(), choices))
    }

    pub fn flag(&self, name: &'static str) -> Result<bool> {
        self.choice(name, false, &[("true", true), ("false", false)])
    }
}

pub fn integer(value: &Value) -> Result<Integer> {
    if value.is_none() || value.is_undefined() {
        return Err(Error::input("error-no-value", &[]));
    }
    value.to_string().parse()
}

pub fn list(value: &Value) -> Result<&[Value]> {
    value.as_array().ok_or_else(|| Error::input("error-not-a-list", &[("value", value)]))
}

pub fn integers(value: &Value) -> Result<Vec<Integer>> {
    list(value)?.iter().map(integer).collect()
}

/// A solver's JSON as a template value, in which numbers that fit are Tera's own, so that articles can do sums with them.
pub fn from_json(json: serde_json::Value) -> Value {
    use serde_json::Value as Json;
    match json {
        Json::String(text) => text.parse::<i128>().map_or_else(|_| text.into(), Value::from),
        Json::Array(items) => items.into_iter().map(from_json).collect::<Vec<_>>().into(),
        Json::Object(fields) => {
            fields.into_iter().map(|(key, value)| (key, from_json(value))).collect::<BTreeMap<_, _>>().into()
        }
        other => Value::from_serializable(&other),
    }
}
