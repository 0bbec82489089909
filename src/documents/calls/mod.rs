//! What an article can call: solvers, tables, figures, games and grammar.

mod arguments;
mod exhibits;
mod grammar;
mod memo;
mod solvers;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tera::Value;

use super::engine::Callable;
use super::play::Game;
use crate::exhibits::{Explanation, Figure, Solved, Table};
use crate::language::Language;
use crate::language::russian::Nouns;
use crate::{Integer, Quantity, Result};
use arguments::Arguments;
pub use arguments::from_json;
pub use memo::Memo;

/// Stands on both sides of an exhibit's index in the expanded text. Unicode keeps it for a program's own use.
pub const EXHIBIT_MARK: char = '\u{fdd2}';
const MAX_EXHIBITS: usize = 500;

#[derive(Clone)]
pub enum Exhibit {
    Table(Table),
    Figure(Figure),
    Explanation(Explanation),
    Game(Box<Game>),
}

pub struct Placed {
    pub exhibit: Exhibit,
    /// The call that made it, without the arguments that a translation changes.
    pub call: String,
    pub whole_call: String,
}

pub struct Calls {
    exhibits: Arc<Mutex<Vec<Placed>>>,
}

impl Calls {
    pub fn new(language: Language, nouns: &Arc<Nouns>, memo: &Memo) -> (Self, Callable) {
        let calls = Self { exhibits: Arc::default() };
        let mut registry = Registry { callable: Callable::default(), language, memo, calls };
        solvers::register(&mut registry);
        exhibits::register(&mut registry);
        grammar::register(&mut registry, nouns.clone());
        (registry.calls, registry.callable)
    }

    pub fn take_exhibits(&self) -> Vec<Placed> {
        std::mem::take(&mut locked(&self.exhibits))
    }
}

fn locked<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

struct Registry<'a> {
    callable: Callable,
    language: Language,
    memo: &'a Memo,
    calls: Calls,
}

type Call<T> = fn(&Arguments) -> Result<T>;

trait Shared: Send + Sync + 'static {}

impl<T: Send + Sync + 'static> Shared for T {}

impl Registry<'_> {
    fn function(&mut self, name: &str, call: impl Fn(&Arguments) -> Result<Value> + Shared) {
        let language = self.language;
        let function = move |_: &Value, kwargs| call(&Arguments::new(kwargs, language));
        self.callable.functions.insert(name.to_owned(), Box::new(function));
    }

    fn filter(&mut self, name: &'static str, call: impl Fn(&Value, &Arguments) -> Result<String> + Shared) {
        let language = self.language;
        let filter = move |value: &Value, kwargs| {
            Arguments::new(kwargs, language).all_used_by(|given| call(value, given)).map(Value::from)
        };
        self.callable.filters.insert(name.to_owned(), Box::new(filter));
    }

    /// A result that is the same in every language.
    fn value(&mut self, name: &'static str, call: impl Fn(&Arguments) -> Result<serde_json::Value> + Shared) {
        let memo = self.memo.clone();
        self.function(name, move |given| {
            memo.values.recall(given.written(name, &[]), || given.all_used_by(&call).map(from_json))
        });
    }

    /// `NAME` for the result's JSON, and `NAME_explanation` for the worked solution.
    fn solver(&mut self, name: &'static str, call: Call<Box<dyn Solved>>) {
        self.value(name, move |given| Ok(call(given)?.to_json()));
        self.exhibit(format!("{name}_explanation"), move |given| {
            call(given)?.explain(given.language).map(Exhibit::Explanation)
        });
    }

    fn table(&mut self, name: &str, call: Call<Table>) {
        self.exhibit(name.to_owned(), move |given| call(given).map(Exhibit::Table));
    }

    fn figure(&mut self, name: &str, call: Call<Figure>) {
        self.exhibit(name.to_owned(), move |given| call(given).map(Exhibit::Figure));
    }

    fn game(&mut self, name: &str, call: Call<Game>) {
        self.exhibit(name.to_owned(), move |given| Ok(Exhibit::Game(Box::new(call(given)?))));
    }

    fn exhibit(&mut self, name: String, call: impl Fn(&Arguments) -> Result<Exhibit> + Shared) {
        const TRANSLATED: [&str; 4] = ["headers", "rows", "x_title", "y_title"];
        let (exhibits, memo) = (self.calls.exhibits.clone(), self.memo.clone());
        self.function(&name.clone(), move |given| {
            let key = format!("{} {}", given.language, given.written(&name, &[]));
            let exhibit = memo.exhibits.recall(key, || given.all_used_by(&call))?;
            let mut exhibits = locked(&exhibits);
            exhibits.push(Placed {
                exhibit,
                call: given.written(&name, &TRANSLATED),
                whole_call: given.written(&name, &[]),
            });
            let count = Integer::from(exhibits.len()).within(0, MAX_EXHIBITS, Quantity::Exhibits)?;
            Ok(format!("{EXHIBIT_MARK}{}{EXHIBIT_MARK}", count - 1).into())
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_reference_page_has_an_example_of_every_call() {
        let (_, callable) = Calls::new(Language::Russian, &Arc::default(), &Memo::default());
        let examples: Vec<&str> =
            include_str!("../../../docs/calls.md").lines().filter(|line| line.starts_with("| `")).collect();
        for name in callable.names().map(|name| name.trim_end_matches("_explanation")) {
            let forms = [format!("| `{name}("), format!("\\| {name}`"), format!("\\| {name}(")];
            assert!(examples.iter().any(|line| forms.iter().any(|form| line.contains(form))), "{name}");
        }
    }
}
