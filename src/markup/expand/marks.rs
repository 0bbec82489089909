//! Prepares Markdown for Tera: numbers its lines, marks what calls print, and hides the braces that are not Tera's.

use std::ops::Range;

use pulldown_cmark::{Event, Parser, Tag};

use super::braces::Braces;
use crate::markup::engine::tags;

// Unicode sets these code points aside for a program's own use, so no text has them.
/// Stands on both sides of a line's number.
pub const LINE_MARK: char = '\u{fdd0}';
pub const LITERAL_BRACE: char = '\u{fdd1}';
pub const VALUE_START: char = '\u{fdd5}';
/// Stands instead of [`VALUE_START`] where another tag comes just before.
pub const VALUE_AFTER_TAG: char = '\u{fddb}';
pub const VALUE_END: char = '\u{fdd6}';

/// Also says whether there is any `{{ … }}`. Text that a template can measure or compare gets no marks.
pub fn marked(text: &str, braces: &Braces) -> (String, bool) {
    let mut code = code_ranges(text).into_iter().peekable();
    let (mut output, mut has_calls) = (String::new(), false);
    let (mut offset, mut line, mut line_is_marked) = (0, 1, false);
    let (mut captures, mut is_raw, mut follows_tag) = (0_usize, false, false);
    while let Some(letter) = text[offset..].chars().next() {
        while code.next_if(|range| range.end <= offset).is_some() {}
        let may_be_tag = match letter {
            '{' if is_raw => tags::keyword(&text[offset..]) == "endraw",
            '{' => code.peek().is_none_or(|range| range.start > offset),
            _ => false,
        };
        let tag = may_be_tag.then(|| braces.tag_at(offset)).flatten();
        let prints = tag.is_some_and(|tag| tag.starts_with("{{"));
        let mut marks = String::new();
        if captures == 0 && !line_is_marked && !letter.is_whitespace() && (prints || tag.is_none()) {
            (marks, line_is_marked) = (format!("{LINE_MARK}{line}{LINE_MARK}"), true);
        }
        let Some(tag) = tag else {
            output += &marks;
            match letter {
                '{' if captures == 0 => output.push(LITERAL_BRACE),
                '{' if !is_raw => output += "{{ '{' }}",
                _ => output.push(letter),
            }
            (offset, follows_tag) = (offset + letter.len_utf8(), follows_tag && letter.is_whitespace());
            if letter == '\n' {
                (line, line_is_marked) = (line + 1, false);
            }
            continue;
        };
        if prints && captures == 0 {
            marks.push(if follows_tag { VALUE_AFTER_TAG } else { VALUE_START });
            // The marks take over the trimming of the spaces beside the tag.
            output += &if tag.starts_with("{{-") { format!("{{{{- '{marks}' }}}}") } else { marks };
            output += tag;
            output += &if tag.ends_with("-}}") { format!("{{{{ '{VALUE_END}' -}}}}") } else { VALUE_END.into() };
        } else {
            output += tag;
        }
        let ends_capture = matches!(tags::keyword(tag), "endset" | "endfilter" | "endcomponent" | "</");
        captures = (captures + usize::from(tags::starts_capture(tag))).saturating_sub(usize::from(ends_capture));
        (has_calls, is_raw, follows_tag) = (has_calls || prints, tags::keyword(tag) == "raw", true);
        (offset, line) = (offset + tag.len(), line + tag.matches('\n').count());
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
