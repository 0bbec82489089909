//! Grammar filters of another language, which stay behind when a translation starts from a copy.

use crate::Error;
use crate::language::Language;
use crate::markup::expand::{Source, code_ranges};
use crate::text::line_at;

pub fn foreign_filters(Source { file, text }: &Source, language: Language) -> Vec<Error> {
    let all = Language::ALL.into_iter().map(|other| other.locale().filters);
    let is_own = |name: &&str| language.locale().filters.0.contains(name);
    let filters: Vec<(&str, &str)> = all
        .flat_map(|(names, id)| names.iter().copied().filter(|name| !is_own(name)).map(move |name| (name, id)))
        .collect();
    let code = code_ranges(text);
    let foreign = |(at, _): (usize, &str)| {
        let is_called = |(name, _): &&(&str, _)| {
            text[at + 1..].trim_start().strip_prefix(name).is_some_and(|rest| rest.starts_with('('))
        };
        let (name, id) = filters.iter().find(is_called).filter(|_| !code.iter().any(|range| range.contains(&at)))?;
        Some(Error::input(id, &[("name", name)]).at(file, Some(line_at(text, at))))
    };
    text.match_indices('|').filter_map(foreign).collect()
}
