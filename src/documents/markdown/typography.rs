//! Quotation marks, and where a line may not break.

use pulldown_cmark::{Event, Tag, TagEnd};

use crate::language::{Language, NO_BREAK_SPACE};

/// Ties a dash or a question particle to the word before it, and a number, an initial or a one-letter Russian word to the word after it.
/// A sign between numbers is tied to both, and a short tuple is kept whole.
pub fn tie_words(text: &str, language: Language) -> String {
    let words: Vec<&str> = text.split(' ').collect();
    let mut tied = String::new();
    for (index, word) in words.iter().enumerate() {
        tied += word;
        let Some(next) = words.get(index + 1) else { break };
        let letters: Vec<char> = word.trim_start_matches(['(', '«']).chars().collect();
        let leans_forward = match letters[..] {
            [.., last] if last.is_ascii_digit() => next.starts_with(char::is_lowercase) && next.chars().count() > 3,
            [letter] => language == Language::Russian && "авикосуяАВИКОСУЯ".contains(letter),
            [initial, '.'] => initial.is_uppercase(),
            _ => matches!(*word, "рис." | "табл." | "№"),
        };
        let leans_back = next.starts_with(['—', '–', '…']) || (next.ends_with('?') && next.chars().count() <= 3);
        let is_sign = |word: &str| matches!(word, "=" | "→" | "−");
        let is_in_equation = (is_sign(word) && next.starts_with(|first: char| first.is_ascii_digit()))
            || (is_sign(next) && word.ends_with(|last: char| last.is_ascii_digit()));
        let is_number = |text: Option<&str>| text.is_some_and(|text| text.parse::<u64>().is_ok());
        let is_in_tuple = word.strip_suffix(',').is_some_and(|item| {
            is_number(item.strip_prefix('(')) || is_number(next.split_once(')').map(|(last, _)| last))
        });
        tied.push(if leans_forward || leans_back || is_in_equation || is_in_tuple { NO_BREAK_SPACE } else { ' ' });
    }
    tied
}

/// The text in pieces, each with whether it must stay on one line, as a number with its suffix must: 3121-ге, n-ге.
pub fn unbreakable_pieces(text: &str) -> Vec<(&str, bool)> {
    let has_suffix = |word: &str| {
        word.match_indices('-')
            .any(|(at, _)| word[..at].ends_with(|last: char| last.is_ascii_alphanumeric()) && !word[at..].is_ascii())
    };
    let (mut pieces, mut start, mut offset) = (Vec::new(), 0, 0);
    for word in text.split([' ', '\n']) {
        if has_suffix(word) {
            pieces.extend([(&text[start..offset], false), (word, true)]);
            start = offset + word.len();
        }
        offset += word.len() + 1;
    }
    pieces.push((&text[start..], false));
    pieces
}

/// Turns straight quotes into «», which both languages use, and hyphens that stand for a dash into one.
#[derive(Default)]
pub struct Quotes {
    is_open: bool,
    in_code: bool,
}

impl Quotes {
    pub fn is_in_code(&self) -> bool {
        self.in_code
    }

    pub fn set<'a>(&mut self, event: Event<'a>) -> Event<'a> {
        match &event {
            Event::Text(text) if !self.in_code && (text.contains('"') || text.contains("--")) => {
                let text = with_dashes(text);
                let mut angled = |_| {
                    self.is_open = !self.is_open;
                    if self.is_open { '«' } else { '»' }
                };
                return Event::Text(
                    text.chars()
                        .map(|letter| if letter == '"' { angled(letter) } else { letter })
                        .collect::<String>()
                        .into(),
                );
            }
            Event::Start(Tag::CodeBlock(_)) => self.in_code = true,
            Event::End(TagEnd::CodeBlock | TagEnd::Paragraph | TagEnd::Item) => *self = Self::default(),
            _ => {}
        }
        event
    }
}

/// As in TeX: `а --- б` and `10--12`. Other hyphens, as in `--lang`, stay.
fn with_dashes(text: &str) -> String {
    let text = text.replace(" --- ", " — ").replace(" -- ", " — ");
    let pieces: Vec<&str> = text.split("--").collect();
    let is_digit = |letter: char| letter.is_ascii_digit();
    let joined = |pair: &[&str]| {
        format!("{}{}", if pair[0].ends_with(is_digit) && pair[1].starts_with(is_digit) { "–" } else { "--" }, pair[1])
    };
    pieces[0].to_owned() + &pieces.windows(2).map(joined).collect::<String>()
}
