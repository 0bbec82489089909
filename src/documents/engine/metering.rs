//! Rewrites a template so that its loops and variables report to the meter. Line numbers stay as they are.

use super::meter::{LOOP_FILTER, WEIGHT_TEST};

pub fn metered(template: &str) -> String {
    let (mut output, mut rest, mut is_raw) = (String::new(), template, false);
    while let Some((before, tag, after)) = next_tag(rest) {
        let (inside, closer) = tag[2..].split_at(tag[2..tag.len() - 2].trim_end_matches('-').len());
        let is_in_name = |letter: char| letter.is_alphanumeric() || letter == '_';
        let mut words = inside.split(|letter| !is_in_name(letter)).filter(|word| !word.is_empty());
        let keyword = words.next().filter(|_| tag.starts_with("{%"));
        is_raw = keyword == Some("raw") || (is_raw && keyword != Some("endraw"));
        output += before;
        output += &tag[..2];
        output += &if is_raw || tag.starts_with("{#") { inside.to_owned() } else { with_counted_loops(inside) };
        output += &match (keyword.filter(|_| !is_raw), words.next()) {
            (Some("set" | "set_global"), Some(name)) if is_assignment(inside, name) => {
                format!(" %}}{{% if {name} is {WEIGHT_TEST} %}}{{% endif ")
            }
            // A component can call itself, so each call counts as a turn.
            (Some("component"), _) => format!(" %}}{{% if [0] | {LOOP_FILTER} %}}{{% endif "),
            _ => String::new(),
        };
        output += closer;
        rest = after;
    }
    output + rest
}

fn is_assignment(statement: &str, name: &str) -> bool {
    statement.split_once('=').is_some_and(|(left, _)| left.trim_end().ends_with(name) && !left.contains('|'))
}

/// The text before the next tag, the tag, and the text after it.
fn next_tag(text: &str) -> Option<(&str, &str, &str)> {
    let (start, closer) = text.match_indices('{').find_map(|(start, _)| match text.as_bytes().get(start + 1)? {
        b'{' => Some((start, "}}")),
        b'%' => Some((start, "%}")),
        b'#' => Some((start, "#}")),
        _ => None,
    })?;
    let end = start + 2 + text[start + 2..].find(closer)? + 2;
    Some((&text[..start], &text[start..end], &text[end..]))
}

/// Turns each `for x in ITEMS`, of a statement or of a list comprehension, into `for x in (ITEMS) | filter`.
fn with_counted_loops(expression: &str) -> String {
    let ending = format!(") | {LOOP_FILTER} ");
    let (mut output, mut rest) = (String::new(), expression);
    // The depth of brackets at which each unfinished ITEMS began.
    let (mut open, mut depth, mut awaits_in) = (Vec::new(), 0_usize, false);
    while !rest.is_empty() {
        let (token, after) = rest.split_at(token_length(rest));
        // At depth 0 it is a statement, in which `if` belongs to the items.
        if matches!(token, "]" | "if") && depth > 0 && open.pop_if(|began| *began == depth).is_some() {
            output += &ending;
        }
        output += token;
        match token {
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" => depth = depth.saturating_sub(1),
            "for" => awaits_in = true,
            "in" if std::mem::take(&mut awaits_in) => {
                output += " (";
                open.push(depth);
            }
            _ => {}
        }
        rest = after;
    }
    output + &ending.repeat(open.len())
}

/// A word with its fields, a string in quotes, or any one character.
fn token_length(text: &str) -> usize {
    let is_in_word = |letter: char| letter.is_alphanumeric() || matches!(letter, '_' | '.');
    match text.chars().next() {
        Some(quote @ ('"' | '\'' | '`')) => {
            let mut is_escaped = false;
            let closes = |letter: char| {
                let was_escaped = is_escaped;
                is_escaped = letter == '\\' && !was_escaped;
                letter == quote && !was_escaped
            };
            text[1..].find(closes).map_or(text.len(), |end| end + 2)
        }
        Some(first) if is_in_word(first) => text.find(|letter| !is_in_word(letter)).unwrap_or(text.len()),
        first => first.map_or(0, char::len_utf8),
    }
}

#[cfg(test)]
mod tests {
    use tera::{Context, Tera};

    use super::metered;
    use crate::documents::engine::Meter;

    #[test]
    fn a_metered_template_prints_what_the_plain_one_does() {
        let mut tera = Tera::new();
        Meter::register(&mut tera);
        for template in [
            "{% for n in range(end=3) if true else [7] -%} {{ n }} {%- endfor %}",
            "{{ [[a * b for a in [1, 2] if a in [2]] for b in range(end=3) | reverse] }}",
            "{% for key, value in {\"for x in y\": ']'} %}{{ key }}{{ value }}{% endfor %}",
            "a {%- set x = 'in' -%} b {% set y | trim(pat='=') %}=for=x={% endset %}{{ x }}{{ y }}",
            "{% raw %}{% for a in b %}{% endraw %}{# for a in b #}",
            "{% component c(n) -%} {{ n }}{% endcomponent c %}{{<c n={1} />}}",
            "{% set x = nothing | default(value=1) %}{% for a in [] %}{% else %}{{ x }}{% endfor %}",
        ] {
            let render = |template: &str| tera.render_str(template, &Context::new(), false).unwrap();
            assert_eq!(render(&metered(template)), render(template), "{template}");
        }
    }
}
