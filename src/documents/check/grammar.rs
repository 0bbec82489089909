//! Grammar filters of the other language, which stay behind when a translation starts from a copy.

use crate::Error;
use crate::documents::expand::code_ranges;
use crate::documents::text::line_at;
use crate::language::Language;

pub fn foreign_filters(text: &str, file: &str, language: Language) -> Vec<Error> {
    let (names, id): (&[&str], _) = match language {
        Language::Kazakh => (&["count", "agree"], "check-russian-filter"),
        _ => (&["suffix"], "check-kazakh-filter"),
    };
    let code = code_ranges(text);
    let foreign = |(at, _): (usize, &str)| {
        let called =
            |name: &&&str| text[at + 1..].trim_start().strip_prefix(**name).is_some_and(|rest| rest.starts_with('('));
        let name = names.iter().find(called).filter(|_| !code.iter().any(|range| range.contains(&at)))?;
        Some(Error::input(id, &[("name", name)]).at(file, Some(line_at(text, at))))
    };
    text.match_indices('|').filter_map(foreign).collect()
}
