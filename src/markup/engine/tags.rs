//! Where Tera's tags are in a text.

use std::ops::Range;

/// The tag at the start of the text. A closer inside a string does not end it, and an unclosed tag runs to the end.
pub fn leading(text: &str) -> &str {
    let closer = match text.get(..2) {
        Some("{{") => "}}",
        Some("{%") => "%}",
        _ => "#}",
    };
    let is_end = |&offset: &usize| offset >= 2 && text[offset..].starts_with(closer);
    let unquoted = if closer == "#}" { None } else { outside_strings(text).map(|(offset, _)| offset).find(is_end) };
    // An unclosed string is Tera's to report.
    let end = unquoted.or_else(|| text.match_indices(closer).map(|(offset, _)| offset).find(is_end));
    end.map_or(text, |end| &text[..end + closer.len()])
}

/// The characters of an expression, with their offsets, but for those in quotes.
fn outside_strings(expression: &str) -> impl Iterator<Item = (usize, char)> {
    let (mut quote, mut is_escaped) = (None, false);
    expression.char_indices().filter(move |&(_, letter)| {
        let was_outside = quote.is_none();
        match quote {
            None => quote = Some(letter).filter(|letter| "\"'`".contains(*letter)),
            Some(_) if is_escaped || letter == '\\' => is_escaped = !is_escaped,
            Some(opened) => quote = Some(opened).filter(|&opened| opened != letter),
        }
        was_outside
    })
}

/// The first word of a statement, such as `if`; `<` for the call of a component with a body, and `</` for its end.
pub fn keyword(tag: &str) -> &str {
    let inside = tag.strip_prefix("{%").unwrap_or_default().trim_start_matches('-').trim_start();
    let word = inside.split(|letter: char| !letter.is_alphanumeric() && letter != '_').next().unwrap_or_default();
    ["</", "<"].into_iter().find(|sign| inside.starts_with(sign)).unwrap_or(word)
}

/// Whether the text up to the tag's end is a value, and is not printed as it stands.
pub fn starts_capture(tag: &str) -> bool {
    let is_assignment =
        || outside_strings(tag).find(|(_, sign)| "=|".contains(*sign)).is_some_and(|(_, sign)| sign == '=');
    match keyword(tag) {
        "set" | "set_global" => !is_assignment(),
        other => matches!(other, "filter" | "component" | "<"),
    }
}

/// Each tag of a template, but for what `raw` holds.
pub fn all(template: &str) -> impl Iterator<Item = Range<usize>> {
    let (mut end, mut is_raw) = (0, false);
    template.match_indices('{').filter_map(move |(start, _)| {
        let rest = &template[start..];
        if start < end || !rest[1..].starts_with(['{', '%', '#']) || (is_raw && keyword(rest) != "endraw") {
            return None;
        }
        (end, is_raw) = (start + leading(rest).len(), keyword(rest) == "raw");
        Some(start..end)
    })
}

/// Word processors leave no-break spaces in tags, which Tera would refuse.
pub fn with_plain_spaces(template: &str) -> String {
    let (mut output, mut end) = (String::new(), 0);
    for tag in all(template) {
        for (offset, space) in outside_strings(&template[tag.clone()]).filter(|(_, letter)| *letter == '\u{a0}') {
            output.extend([&template[end..tag.start + offset], " "]);
            end = tag.start + offset + space.len_utf8();
        }
    }
    output + &template[end..]
}
