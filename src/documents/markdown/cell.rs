//! A notebook's Markdown, read as Jupyter reads it: HTML is allowed, and formulas are found before anything else.

use math_core::MathDisplay;
use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd, TextMergeStream};

use super::inline::{Flow, render};
use super::math::{self, to_mathml};
use crate::Error;
use crate::documents::expand::code_ranges;
use crate::language::Language;

/// Stands on both sides of a formula's index. Unicode keeps it for a program's own use.
const FORMULA_MARK: char = '\u{fdd4}';

#[derive(Default)]
pub struct Cell {
    /// Not yet sanitised.
    pub html: String,
    /// The text of the top-level heading that the cell starts with, if that was asked for.
    pub title: Option<String>,
    /// The id and text of each first- or second-level heading.
    pub sections: Vec<(String, String)>,
    /// The formulas that are shown as source, because they could not be converted.
    pub faults: Vec<Error>,
}

pub enum Title {
    Take,
    Leave,
}

/// `picture` gives the address to use for an image, or `None` to show it as a link.
pub fn to_html(markdown: &str, title: Title, language: Language, picture: &dyn Fn(&str) -> Option<String>) -> Cell {
    let (markdown, formulas) = extract_formulas(markdown);
    let options = Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH | Options::ENABLE_TASKLISTS;
    let mut events: Vec<Event> = TextMergeStream::new(Parser::new_ext(&markdown, options)).collect();
    let mut cell = Cell::default();
    let plain = |events: &[Event]| {
        let inside = events.iter().take_while(|event| !matches!(event, Event::End(TagEnd::Heading(_))));
        let text: String = inside
            .filter_map(
                |event| if let Event::Text(text) | Event::Code(text) = event { Some(text.as_ref()) } else { None },
            )
            .collect();
        with_formulas(&text, &formulas, |formula| formula.tex.clone())
    };
    if matches!(
        (title, events.first()),
        (Title::Take, Some(Event::Start(Tag::Heading { level: HeadingLevel::H1, .. })))
    ) {
        cell.title = Some(plain(&events));
        events.drain(..=events.iter().position(|event| matches!(event, Event::End(TagEnd::Heading(_)))).unwrap_or(0));
    }

    let mut flow = Flow::new(language);
    let mut image_is_link = false;
    for (index, event) in events.iter().cloned().enumerate() {
        let event = match event {
            // The page has one top-level heading, its title. Ids are those that Jupyter gives, so that links still work.
            Event::Start(Tag::Heading { level, .. }) => {
                let text = plain(&events[index..]);
                let id = text.replace(' ', "-");
                cell.sections.extend((level <= HeadingLevel::H2).then(|| (id.clone(), text)));
                Event::Start(Tag::Heading {
                    level: level.max(HeadingLevel::H2),
                    id: Some(id.into()),
                    classes: Vec::new(),
                    attrs: Vec::new(),
                })
            }
            Event::End(TagEnd::Heading(level)) => Event::End(TagEnd::Heading(level.max(HeadingLevel::H2))),
            Event::Start(Tag::Image { link_type, dest_url, title, id }) => {
                let embedded = picture(&dest_url);
                image_is_link = embedded.is_none();
                Event::Start(match embedded {
                    Some(url) => Tag::Image { link_type, dest_url: url.into(), title, id },
                    None => Tag::Link { link_type, dest_url, title, id },
                })
            }
            Event::End(TagEnd::Image) if image_is_link => Event::End(TagEnd::Link),
            Event::TaskListMarker(done) => Event::Text(if done { "☑ " } else { "☐ " }.into()),
            Event::Html(html) => {
                Event::Html(with_formulas(&html, &formulas, |formula| formula.html(&mut cell.faults)).into())
            }
            Event::Code(code) => Event::Code(with_formulas(&code, &formulas, |formula| formula.source.clone()).into()),
            other => other,
        };
        add(event, &formulas, &mut flow, &mut cell.faults);
    }
    cell.html = render(flow.events);
    cell
}

fn add<'a>(event: Event<'a>, formulas: &[Formula], flow: &mut Flow<'a>, faults: &mut Vec<Error>) {
    let Event::Text(text) = &event else { return faults.extend(flow.push(event).err()) };
    for (index, piece) in text.split(FORMULA_MARK).enumerate() {
        let formula = piece.parse().ok().filter(|_| index % 2 == 1).and_then(|index: usize| formulas.get(index));
        let event = match formula {
            None => Event::Text(piece.to_owned().into()),
            Some(formula) if flow.is_in_code() => Event::Text(formula.source.clone().into()),
            Some(formula) if formula.display == MathDisplay::Block => Event::DisplayMath(formula.tex.clone().into()),
            Some(formula) => Event::InlineMath(formula.tex.clone().into()),
        };
        if let (Err(fault), Some(formula)) = (flow.push(event), formula) {
            faults.push(fault);
            flow.events.push(formula.as_code());
        }
    }
}

struct Formula {
    /// With its delimiters.
    source: String,
    tex: String,
    display: MathDisplay,
}

impl Formula {
    fn as_code(&self) -> Event<'static> {
        Event::Code(self.source.clone().into())
    }

    fn html(&self, faults: &mut Vec<Error>) -> String {
        to_mathml(&self.tex, self.display).unwrap_or_else(|fault| {
            faults.push(fault);
            render([self.as_code()])
        })
    }

    /// The formula that `text` starts with, if it starts with one.
    fn at_start(text: &str) -> Option<Self> {
        use MathDisplay::{Block, Inline};
        if !text.starts_with(['$', '\\']) {
            return None;
        }
        let text = &text[..text.floor_char_boundary(math::MAX_BYTES)];
        // No formula reaches past the end of its paragraph.
        let find = |from: usize, closer: &str| {
            let mut ends =
                text[from..].contains(closer).then(|| text[from..].match_indices(closer).map(|(at, _)| from + at))?;
            ends.find(|&at| closer.len() > 1 || !text[..at].ends_with('\\')).filter(|&at| !text[..at].contains("\n\n"))
        };
        if let Some(rest) = text.strip_prefix("\\begin{") {
            let closer = format!("\\end{{{}}}", rest.split_once('}')?.0);
            let source = &text[..find(0, &closer)? + closer.len()];
            return Some(Self { source: source.to_owned(), tex: source.to_owned(), display: Block });
        }
        let delimiters =
            [("$$", "$$", Block), ("$", "$", Inline), ("\\\\[", "\\\\]", Block), ("\\\\(", "\\\\)", Inline)];
        let (opener, closer, display) = delimiters.into_iter().find(|(opener, ..)| text.starts_with(opener))?;
        let end = find(opener.len(), closer)?;
        // In "$5 and $6" the second sign starts a price; it closes nothing.
        let is_price = closer == "$" && text[end + 1..].starts_with(|next: char| next.is_ascii_digit());
        (!is_price).then(|| Self {
            source: text[..end + closer.len()].to_owned(),
            tex: text[opener.len()..end].to_owned(),
            display,
        })
    }
}

/// The Markdown with a placeholder for each formula outside code, and the formulas.
fn extract_formulas(markdown: &str) -> (String, Vec<Formula>) {
    let mut code = code_ranges(markdown).into_iter().peekable();
    let (mut text, mut formulas, mut offset) = (String::new(), Vec::new(), 0);
    while let Some(letter) = markdown[offset..].chars().next() {
        while code.next_if(|range| range.end <= offset).is_some() {}
        let may_open = code.peek().is_none_or(|range| range.start > offset) && !text.ends_with('\\');
        // A dollar inside code closes nothing.
        let before_code = code.peek().map_or(markdown.len(), |range| range.start);
        match may_open.then(|| Formula::at_start(&markdown[offset..before_code])).flatten() {
            Some(formula) => {
                text += &format!("{FORMULA_MARK}{}{FORMULA_MARK}", formulas.len());
                offset += formula.source.len();
                formulas.push(formula);
            }
            None => {
                text.push(letter);
                offset += letter.len_utf8();
            }
        }
    }
    (text, formulas)
}

fn with_formulas(text: &str, formulas: &[Formula], mut show: impl FnMut(&Formula) -> String) -> String {
    let piece = |(index, piece): (usize, &str)| {
        let formula = piece.parse().ok().filter(|_| index % 2 == 1).and_then(|index: usize| formulas.get(index));
        formula.map_or_else(|| piece.to_owned(), &mut show)
    };
    text.split(FORMULA_MARK).enumerate().map(piece).collect()
}
