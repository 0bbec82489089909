//! Markdown as events, with a warning for what was meant as markup and has stayed text.

use pulldown_cmark::{BrokenLink, Event, LinkType, Options, Parser, Tag, TagEnd, TextMergeWithOffset};

use super::displays::LINE_GUARD;
use super::{Located, Report, blocks, continues_code, typography};
use crate::Error;

const OPTIONS: Options = Options::ENABLE_MATH
    .union(Options::ENABLE_TABLES)
    .union(Options::ENABLE_FOOTNOTES)
    .union(Options::ENABLE_HEADING_ATTRIBUTES)
    .union(Options::ENABLE_STRIKETHROUGH);

pub fn events<'a>(markdown: &'a str, report: &mut Report) -> Vec<Located<'a>> {
    let line_ends: Vec<usize> = markdown.match_indices('\n').map(|(offset, _)| offset).collect();
    let line_index = |offset: usize| line_ends.partition_point(|&end| end < offset);
    let mut undefined = Vec::new();
    let note_undefined = |link: BrokenLink| {
        // A bare [3] or a[i][j] is more likely mathematics than a link.
        if link.link_type == LinkType::Reference && link.reference.chars().count() > 2 {
            undefined.push((link.reference.to_string(), link.span.start));
        }
        None
    };
    let parsed: Vec<_> =
        Parser::new_with_broken_link_callback(markdown, OPTIONS, Some(note_undefined)).into_offset_iter().collect();
    let mut in_code = false;
    for (event, range) in &parsed {
        in_code = continues_code(in_code, event);
        let is_bare = !in_code && matches!(event, Event::Text(_)) && !markdown[..range.start].ends_with('\\');
        let word = || markdown[range.start..].strip_prefix("[^")?.split_inclusive([']', '[', ' ', '\n']).next();
        let label = is_bare.then(word).flatten().and_then(|word| word.strip_suffix(']'));
        undefined.extend(label.map(|label| (format!("^{label}"), range.start)));
    }
    undefined.dedup();
    for (label, offset) in undefined {
        report.warn(Error::input("warning-undefined-label", &[("label", &label)]), line_index(offset));
    }

    let (mut in_comment, mut quotes, mut warned_line) = (false, typography::Quotes::default(), None);
    let events = parsed.into_iter().filter_map(|(event, range)| {
        let event = match event {
            Event::Start(Tag::HtmlBlock) | Event::End(TagEnd::HtmlBlock) => return None,
            Event::Html(marker) if [blocks::OPEN, blocks::CLOSE].contains(&marker.trim()) => Event::Html(marker),
            Event::Html(html) | Event::InlineHtml(html) if in_comment || html.trim_start().starts_with("<!--") => {
                in_comment = !html.contains("-->");
                return None;
            }
            // An author's text stays text, even where it looks like a tag.
            Event::Html(html) | Event::InlineHtml(html) => Event::Text(html),
            Event::Start(Tag::Heading { level, id, .. }) => {
                Event::Start(Tag::Heading { level, id, classes: Vec::new(), attrs: Vec::new() })
            }
            Event::DisplayMath(tex) => Event::DisplayMath(tex.replace(LINE_GUARD, "").into()),
            Event::SoftBreak => Event::Text(" ".into()),
            Event::Text(text) => {
                let line_index = line_index(range.start);
                if let Some(start) = stray_tex(markdown, range.clone()).filter(|_| !quotes.is_in_code())
                    && warned_line.replace(line_index) != Some(line_index)
                {
                    let excerpt: String =
                        markdown[start..].chars().take_while(|&letter| letter != '\n').take(25).collect();
                    report.warn(Error::input("warning-stray-tex", &[("text", &excerpt)]), line_index);
                }
                Event::Text(if text.contains(LINE_GUARD) { text.replace(LINE_GUARD, "").into() } else { text })
            }
            other => other,
        };
        Some((quotes.set(event), range))
    });
    TextMergeWithOffset::new(events).map(|(event, range)| (event, line_index(range.start))).collect()
}

/// Where the text in this range has `\command{`, `\(`, or a dollar sign that is neither escaped nor part of a price.
fn stray_tex(markdown: &str, range: std::ops::Range<usize>) -> Option<usize> {
    let is_digit = |letter: char| letter.is_ascii_digit();
    markdown[range.clone()].match_indices(['$', '\\', '(']).find_map(|(at, sign)| {
        let (before, after) = (&markdown[..range.start + at], &markdown[range.start + at + 1..]);
        let is_stray = match sign {
            "$" => !before.ends_with('\\') && !before.ends_with(is_digit) && !after.starts_with(is_digit),
            "(" => before.ends_with('\\'),
            _ => {
                let name = &after[..after.find(|letter: char| !letter.is_ascii_alphabetic()).unwrap_or(0)];
                !matches!(name, "" | "ref" | "eqref") && after[name.len()..].starts_with('{')
            }
        };
        is_stray.then(|| before.len() - usize::from(sign == "("))
    })
}
