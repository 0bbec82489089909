//! Rewrites a template so that whatever can multiply its work reports to the meter. Line numbers stay as they are.

use super::meter::{GROWING_FILTERS, LOOP_FILTER, PREFIX, WEIGHT_FILTER, WEIGHT_TEST};

pub fn metered(template: &str) -> String {
    let (mut output, mut rest, mut is_raw) = (String::new(), template, false);
    // Within these blocks the output goes to a buffer of Tera's, where the meter does not see it.
    let mut captures = 0_usize;
    while let Some((before, tag, after)) = next_tag(rest) {
        let (inside, closer) = tag[2..].split_at(tag[2..tag.len() - 2].trim_end_matches('-').len());
        let is_in_name = |letter: char| letter.is_alphanumeric() || letter == '_';
        let mut words = inside.split(|letter| !is_in_name(letter)).filter(|word| !word.is_empty());
        let keyword = words.next().filter(|_| tag.starts_with("{%"));
        let was_raw = std::mem::replace(&mut is_raw, keyword == Some("raw"));
        is_raw |= was_raw && keyword != Some("endraw");
        (output, rest) = (output + before + &tag[..2], after);
        if was_raw || is_raw || tag.starts_with("{#") {
            output += &tag[2..];
            continue;
        }
        let (trim, body) = inside.split_at(usize::from(inside.starts_with('-')));
        let is_captured_value = captures > 0 && tag.starts_with("{{") && !body.trim_start().starts_with('<');
        let body = with_metered_calls(body);
        output +=
            &if is_captured_value { format!("{trim} ({body}) | {WEIGHT_FILTER} ") } else { format!("{trim}{body}") };
        let mut report = |condition: String| output += &format!(" %}}{{% if {condition} %}}{{% endif ");
        match (keyword, words.next()) {
            (Some("set" | "set_global"), Some(name)) if is_assignment(inside, name) => {
                report(format!("{name} is {WEIGHT_TEST}"))
            }
            (Some("set" | "set_global" | "filter"), _) => captures += 1,
            (Some("component"), _) => {
                captures += 1;
                // A component can call itself, so each call counts as a turn.
                report(format!("[0] | {LOOP_FILTER}"));
            }
            (Some("endset" | "endfilter" | "endcomponent"), _) => captures = captures.saturating_sub(1),
            (Some("for"), _) if captures > 0 => {
                report(format!("0 is {WEIGHT_TEST}(more={})", after.find("endfor").unwrap_or(0)))
            }
            _ => {}
        }
        output += closer;
    }
    output + rest
}

fn is_assignment(statement: &str, name: &str) -> bool {
    statement.split_once('=').is_some_and(|(left, _)| left.trim_end().ends_with(name) && !left.contains('|'))
}

/// The text before the next tag, the tag, and the text after it.
pub fn next_tag(text: &str) -> Option<(&str, &str, &str)> {
    let (start, closer) = text.match_indices('{').find_map(|(start, _)| match text.as_bytes().get(start + 1)? {
        b'{' => Some((start, "}}")),
        b'%' => Some((start, "%}")),
        b'#' => Some((start, "#}")),
        _ => None,
    })?;
    let end = start + 2 + text[start + 2..].find(closer)? + 2;
    Some((&text[..start], &text[start..end], &text[end..]))
}

/// Puts a filter after the items of each `for` and after each `range`, and our own names on the filters that grow text.
fn with_metered_calls(expression: &str) -> String {
    let ending = format!(") | {LOOP_FILTER} ");
    let (mut output, mut rest, mut previous) = (String::new(), expression, "");
    // The depth of brackets at which each unfinished loop's items, and each unfinished range, began.
    let (mut loops, mut ranges, mut depth, mut awaits_in) = (Vec::new(), Vec::new(), 0_usize, false);
    while !rest.is_empty() {
        let (token, after) = rest.split_at(token_length(rest));
        // At depth 0 it is a statement, in which `if` belongs to the items.
        if matches!(token, "]" | "if") && depth > 0 && loops.pop_if(|began| *began == depth).is_some() {
            output += &ending;
        }
        if previous == "|" && GROWING_FILTERS.contains(&token) {
            output += PREFIX;
        }
        // Word processors leave no-break spaces, which Tera does not take for spaces.
        output += if token == "\u{a0}" { " " } else { token };
        match token {
            "(" | "[" | "{" => {
                ranges.extend((previous == "range" && token == "(").then_some(depth));
                depth += 1;
            }
            ")" | "]" | "}" => {
                depth = depth.saturating_sub(1);
                if ranges.pop_if(|began| *began == depth).is_some() {
                    output += &format!(" | {WEIGHT_FILTER} ");
                }
            }
            "for" => awaits_in = true,
            "in" if std::mem::take(&mut awaits_in) => {
                output += " (";
                loops.push(depth);
            }
            _ => {}
        }
        (rest, previous) = (after, if token.trim().is_empty() { previous } else { token });
    }
    output + &ending.repeat(loops.len())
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
            "{% filter upper %}{% for a in range(end=2) -%} b {{- 'range(' | replace(from='a', to='|') -}} {% endfor %}{% endfilter %}",
            "{{ 1 in range(end=2) }}{{ 'a' ~ range(end=3) | join(sep='-') | indent }}{{ [...range(end=2), 5] }}",
            "{% raw %}{% for a in b %}{% endraw %}{# for a in b #}",
            "{% component c(n) -%} {{ n }}{% endcomponent c %}{{<c n={1} />}}",
            "{% set x = nothing | default(value=1) %}{% for a in [] %}{% else %}{{ x }}{% endfor %}",
        ] {
            let render = |template: &str| tera.render_str(template, &Context::new(), false).unwrap();
            assert_eq!(render(&metered(template)), render(template), "{template}");
        }
    }
}
