//! Filters that fit a computed number into a sentence.

use std::sync::Arc;

use super::Registry;
use super::arguments::{integer, integers};
use crate::language::kazakh;
use crate::language::russian::{Case, Nouns, Plural};

pub fn register(registry: &mut Registry, nouns: Arc<Nouns>) {
    registry.filter("num", |value, given| match value.is_f64() {
        // The text around it decides how a decimal or a fraction is set.
        true => Ok(value.to_string()),
        false => Ok(given.language.number(integer(value)?)),
    });
    registry.filter("list", |value, given| Ok(given.language.list(integers(value)?)));
    registry.filter("and_list", |value, given| Ok(given.language.and_list(integers(value)?)));
    registry.filter("count", move |value, given| {
        let case = given.optional("case").map_or(Ok(Case::Nominative), |name| name.to_string().parse())?;
        nouns.count(&integer(value)?, &given.text("noun")?, case)
    });
    registry.filter("agree", |value, given| {
        let (one, many) = (given.text("one")?, given.text("many")?);
        let few = given.optional("few").map_or_else(|| many.clone(), ToString::to_string);
        Ok(match Plural::of(integer(value)?) {
            Plural::One => one,
            Plural::Few => few,
            Plural::Many => many,
        })
    });
    registry.filter("suffix", |value, given| Ok(kazakh::inflect(integer(value)?, given.text("case")?.parse()?)));
}
