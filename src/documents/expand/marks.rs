//! Prepares Markdown for Tera: numbers its lines, marks what calls print, and hides the braces that are not Tera's.

use std::ops::Range;

use pulldown_cmark::{Event, Parser, Tag};

use super::braces::Braces;

// Unicode sets these code points aside for a program's own use, so no text has them.
/// Stands on both sides of a line's number.
pub const LINE_MARK: char = '\u{fdd0}';
pub const LITERAL_BRACE: char = '\u{fdd1}';
pub const VALUE_START: char = '\u{fdd5}';
pub const VALUE_END: char = '\u{fdd6}';

/// Also says whether there is any `{{ … }}`.
pub fn marked(text: &str, braces: &Braces) -> (String, bool) {
    let mut code = code_ranges(text).into_iter().peekable();
    let (mut output, mut has_calls) = (String::new(), false);
    let (mut offset, mut line, mut line_is_marked) = (0, 1, false);
    while let Some(letter) = text[offset..].chars().next() {
        while code.next_if(|range| range.end <= offset).is_some() {}
        let in_code = code.peek().is_some_and(|range| range.start <= offset);
        let tag = (!in_code && letter == '{').then(|| braces.tag_at(offset)).flatten();
        has_calls |= tag.is_some_and(|tag| tag.starts_with("{{"));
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
    (output, has_calls)
}

/// Where fenced code and code spans are. Indented text is not taken for code: loops are often indented.
pub fn code_ranges(text: &str) -> Vec<Range<usize>> {
    let is_code = |event: &Event| {
        matches!(event, Event::Code(_)) || matches!(event, Event::Start(Tag::CodeBlock(kind)) if kind.is_fenced())
    };
    Parser::new(text).into_offset_iter().filter(|(event, _)| is_code(event)).map(|(_, range)| range).collect()
}
