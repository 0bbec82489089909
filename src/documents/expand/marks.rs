//! Prepares Markdown for Tera: numbers its lines, marks what calls print, and hides the braces that are not Tera's.

use std::ops::Range;

use pulldown_cmark::{Event, Parser, Tag};

// Unicode sets these code points aside for a program's own use, so no text has them.
/// Stands on both sides of a line's number.
pub const LINE_MARK: char = '\u{fdd0}';
pub const LITERAL_BRACE: char = '\u{fdd1}';
pub const VALUE_START: char = '\u{fdd5}';
pub const VALUE_END: char = '\u{fdd6}';

pub fn marked(text: &str) -> String {
    let mut code = code_ranges(text).into_iter().peekable();
    let mut output = String::new();
    let (mut offset, mut line, mut line_is_marked) = (0, 1, false);
    while let Some(letter) = text[offset..].chars().next() {
        while code.next_if(|range| range.end <= offset).is_some() {}
        let in_code = code.peek().is_some_and(|range| range.start <= offset);
        let tag = (!in_code).then(|| tag_at(&text[..offset], &text[offset..])).flatten();
        // A mark beside a tag would keep it from trimming the spaces there.
        let prints = tag.is_some_and(|tag| tag.starts_with("{{") && !tag.starts_with("{{-") && !tag.ends_with("-}}"));
        if !line_is_marked && !letter.is_whitespace() && (prints || tag.is_none()) {
            output += &format!("{LINE_MARK}{line}{LINE_MARK}");
            line_is_marked = true;
        }
        if let Some(tag) = tag {
            output += &if prints { format!("{VALUE_START}{tag}{VALUE_END}") } else { tag.to_owned() };
            (offset, line) = (offset + tag.len(), line + tag.matches('\n').count());
            continue;
        }
        output.push(if letter == '{' { LITERAL_BRACE } else { letter });
        offset += letter.len_utf8();
        if letter == '\n' {
            (line, line_is_marked) = (line + 1, false);
        }
    }
    output
}

/// Where fenced code and code spans are. Indented text is not taken for code: loops are often indented.
pub fn code_ranges(text: &str) -> Vec<Range<usize>> {
    let is_code = |event: &Event| {
        matches!(event, Event::Code(_)) || matches!(event, Event::Start(Tag::CodeBlock(kind)) if kind.is_fenced())
    };
    Parser::new(text).into_offset_iter().filter(|(event, _)| is_code(event)).map(|(_, range)| range).collect()
}

/// The Tera tag that `rest` starts with, if it starts with one. An unclosed tag runs to the end.
fn tag_at<'a>(before: &str, rest: &'a str) -> Option<&'a str> {
    let is_spaced = || rest[2..].trim_start_matches('-').starts_with(char::is_whitespace);
    let closer = match rest.get(..2)? {
        "{%" => "%}",
        // `{#id}` names a heading.
        "{#" if is_spaced() => "#}",
        "{{" if rest[2..].starts_with('<') => "}}",
        // In `x^{{{ n }}}` the first brace is TeX's, and in `x^{{10}}` both are.
        "{{" if !rest.starts_with("{{{") && (is_spaced() || !(expects_tex_argument(before) || holds_tex(rest))) => "}}",
        _ => return None,
    };
    Some(rest.find(closer).map_or(rest, |end| &rest[..end + closer.len()]))
}

fn expects_tex_argument(before: &str) -> bool {
    let before_word = before.trim_end_matches(|letter: char| letter.is_ascii_alphabetic());
    before.ends_with(['^', '_', '}']) || (before_word.len() < before.len() && before_word.ends_with('\\'))
}

/// As `{{a}\over{b}}` and `{{\pi}}` do.
fn holds_tex(braces: &str) -> bool {
    let sign = braces[2..].find(['{', '}', '\\', '"', '\'']).map_or("", |at| &braces[2 + at..]);
    sign.starts_with(['}', '\\']) && !sign.starts_with("}}")
}
