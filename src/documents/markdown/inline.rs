//! Text, formulas and exhibits within a run of Markdown events.

use math_core::MathDisplay;
use pulldown_cmark::{CowStr, Event, Tag, TagEnd};

use super::continues_code;
use super::math::to_mathml;
use super::typography::{tie_words, unbreakable_pieces};
use crate::Result;
use crate::language::Language;

const UNBROKEN: Event = Event::InlineHtml(CowStr::Borrowed("<span class=\"unbroken\">"));
const END_UNBROKEN: Event = Event::InlineHtml(CowStr::Borrowed("</span>"));

/// Events on their way to HTML, with formulas converted and line breaks kept in their proper places.
pub struct Flow<'a> {
    pub events: Vec<Event<'a>>,
    language: Language,
    in_code: bool,
    after_formula: bool,
}

impl<'a> Flow<'a> {
    pub fn new(language: Language) -> Self {
        Self { events: Vec::new(), language, in_code: false, after_formula: false }
    }

    pub fn is_in_code(&self) -> bool {
        self.in_code
    }

    pub fn is_at_paragraph_start(&self) -> bool {
        self.events.last() == Some(&Event::Start(Tag::Paragraph))
    }

    /// Puts a block before the paragraph that has just begun.
    pub fn before_paragraph(&mut self, html: String) {
        self.events.insert(self.events.len() - 1, Event::Html(html.into()));
    }

    pub fn html(&mut self, html: String) {
        self.after_formula = false;
        self.events.push(Event::Html(html.into()));
    }

    pub fn push(&mut self, event: Event<'a>) -> Result<()> {
        let after_formula = std::mem::take(&mut self.after_formula);
        match event {
            Event::Text(text) if !self.in_code => self.text(&text, after_formula),
            Event::InlineMath(tex) => self.formula(to_mathml(&tex, MathDisplay::Inline)?),
            Event::DisplayMath(tex) => {
                // A keyboard must be able to scroll what may be wider than a phone.
                let focus = if tex.len() > 20 { " tabindex=\"0\"" } else { "" };
                self.html(format!("<span class=\"formula\"{focus}>{}</span>", to_mathml(&tex, MathDisplay::Block)?))
            }
            Event::Start(Tag::Table(_)) => {
                self.events.extend([Event::Html("<div class=\"esep-table\" tabindex=\"0\">".into()), event])
            }
            Event::End(TagEnd::Table) => self.events.extend([event, Event::Html("</div>".into())]),
            _ => {
                self.in_code = continues_code(self.in_code, &event);
                self.events.push(event);
            }
        }
        Ok(())
    }

    /// Browsers break on both sides of a formula, so it takes along the bracket before it and the comma or suffix after it.
    fn formula(&mut self, mathml: String) {
        let mut leading = None;
        if let Some(Event::Text(before)) = self.events.last_mut() {
            let start = before.rfind(' ').map_or(0, |space| space + 1);
            leading = Some(Event::Text(before[start..].to_owned().into()));
            *before = before[..start].to_owned().into();
        }
        self.events
            .extend([UNBROKEN].into_iter().chain(leading).chain([Event::InlineHtml(mathml.into()), END_UNBROKEN]));
        self.after_formula = true;
    }

    fn text(&mut self, text: &str, after_formula: bool) {
        let tied = tie_words(text, self.language);
        let (trailing, rest) = tied.split_at(if after_formula { tied.find(' ').unwrap_or(tied.len()) } else { 0 });
        if !trailing.is_empty() {
            self.events.insert(self.events.len() - 1, Event::Text(trailing.to_owned().into()));
        }
        for (piece, is_unbreakable) in unbreakable_pieces(rest) {
            let piece = Event::Text(piece.to_owned().into());
            if is_unbreakable { self.events.extend([UNBROKEN, piece, END_UNBROKEN]) } else { self.events.push(piece) }
        }
    }
}

pub fn render<'a>(events: impl IntoIterator<Item = Event<'a>>) -> String {
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, events.into_iter());
    html
}
