//! What stands in a line of text, as Typst code.

use std::sync::Arc;

use typst::foundations::Bytes;
use typst::visualize::{ImageFormat, RasterFormat, RasterImage, SvgImage};

use super::code::{anchor, colour, joined, literal};
use super::{Writer, math};
use crate::language::NO_BREAK_SPACE;
use crate::markup::tree::breaks::{LONG, width};
use crate::markup::tree::{Image, Inline, Picture, Style, Target, Width, plain};
use crate::platform::digest;
use crate::{Error, Result};

/// A longer word, such as a huge number or an address, may be broken.
pub const LONGEST_WORD: usize = 28;

impl Writer<'_> {
    pub fn inlines(&mut self, inlines: &[Inline]) -> Result<String> {
        let mut parts = Vec::new();
        for (index, inline) in inlines.iter().enumerate() {
            let follows_display =
                matches!(inlines.get(index.wrapping_sub(1)), Some(Inline::Formula(formula)) if formula.is_display);
            parts.push(match inline {
                Inline::Text(text) if follows_display => self.text(text.trim_start()),
                inline => self.inline(inline)?,
            });
        }
        parts.retain(|part| part != "\"\"");
        Ok(joined(parts))
    }

    fn inline(&mut self, inline: &Inline) -> Result<String> {
        Ok(match inline {
            Inline::Text(text) => self.text(text),
            Inline::Code(code) => self.code(code),
            Inline::Styled(style, inside) => {
                let is_long = |inline: &Inline| matches!(inline, Inline::Formula(formula) if formula.body.as_ref().is_ok_and(|row| width(row) > LONG));
                let code = self.inlines(inside)?;
                match style {
                    Style::Emphasis => format!("emph({code})"),
                    Style::Strong => format!("strong({code})"),
                    Style::Struck => format!("strike({code})"),
                    Style::Underlined => format!("underline({code})"),
                    Style::Raised => format!("super(typographic: false, {code})"),
                    Style::Lowered => format!("sub(typographic: false, {code})"),
                    Style::Small => format!("text(size: 0.85em, {code})"),
                    Style::Highlighted => format!("highlight({code})"),
                    Style::Coloured(own) => format!("text(fill: {}, {code})", colour(own)),
                    Style::Unbroken if inside.iter().any(is_long) => code,
                    Style::Unbroken => {
                        self.note_width(plain::of_inlines(inside).chars().count() + 2, || code.clone());
                        format!("box({code})")
                    }
                }
            }
            Inline::Break => "linebreak()".to_owned(),
            Inline::Formula(formula) => {
                self.spot = formula.spot;
                self.note_letters(&formula.plain());
                match &formula.body {
                    Ok(row) if !formula.is_display && width(row) <= LONG => math::inline(row),
                    Ok(row) => {
                        self.note_width(LONG, || "box(width: 13em)".to_owned());
                        if formula.is_display { math::display(formula, row) } else { math::running(row) }
                    }
                    Err(source) if formula.is_display => {
                        format!("{};{}", self.listing(source), math::lone_tag(formula))
                    }
                    Err(source) => self.code(&source.replace('\n', " ")),
                }
            }
            Inline::Link(link) => {
                let address = match &link.target {
                    Target::Here(id) => Some(format!("#{id}")),
                    // A PDF cannot hold a longer address.
                    Target::Web(address) => Some(address.clone()).filter(|address| address.len() < 8000),
                    Target::Site(path) => self.base_url.map(|base| format!("{base}{path}")),
                    Target::AsWritten(_) | Target::Nowhere => None,
                };
                let words = self.inlines(&link.words)?;
                address.map_or_else(|| words.clone(), |address| format!("hyperlink({}, {words})", literal(&address)))
            }
            Inline::Image(image) => self.image(image)?,
            Inline::Note { number, is_first, .. } => {
                self.has_displaced_notes |= self.is_displaced && *is_first;
                let is_set_here = *is_first && !self.are_notes_last && !self.is_displaced;
                format!("note(\"{number}\", {is_set_here})")
            }
            Inline::Anchor(id) => anchor(Some(id)),
        })
    }

    fn code(&mut self, code: &str) -> String {
        let longest = code.split(' ').map(|word| word.chars().count()).max().unwrap_or(0).min(LONGEST_WORD);
        self.note_width(longest + longest / 4, || format!("verbatim(\"{}\")", "m".repeat(longest)));
        format!("verbatim({})", joined([self.text(code)]))
    }

    /// One or more literals. A line may break at the hair of space between two; Typst drops a space of no width.
    pub(super) fn text(&mut self, text: &str) -> String {
        self.note_letters(text);
        let mut parts = vec![String::new()];
        for word in text.replace(['\n', '\t'], " ").split_inclusive(' ') {
            let is_long = word.chars().count() > LONGEST_WORD;
            let pieces = if is_long { pieces_of(word) } else { vec![word.to_owned()] };
            for (index, piece) in pieces.into_iter().enumerate() {
                self.note_width(piece.chars().count(), || literal(&piece));
                match parts.last_mut() {
                    Some(last) if index == 0 => *last += &piece,
                    _ => parts.push(piece),
                }
            }
        }
        parts.iter().map(|part| literal(part)).collect::<Vec<_>>().join(";h(0.01pt);")
    }

    pub(super) fn note_letters(&mut self, text: &str) {
        for letter in text.chars().filter(|&letter| letter > '~' && !('А'..='я').contains(&letter)) {
            self.letters.entry(letter).or_insert(self.spot);
        }
    }

    pub fn image(&mut self, image: &Image) -> Result<String> {
        let bytes = match &image.source {
            Picture::Held { bytes, .. } if is_printable(bytes) => bytes,
            Picture::Held { path, .. } => {
                let name = path.as_deref().and_then(|path| path.rsplit('/').next()).unwrap_or(&image.alt);
                self.warnings.push((Error::input("warning-image-print", &[("link", &name)]), image.spot));
                return self.inline(&image.stand_in());
            }
            Picture::Elsewhere(_) | Picture::Linked(_) => return self.inline(&image.stand_in()),
        };
        let path = format!("pictures/{}", digest(bytes));
        self.files.entry(path.clone()).or_insert_with(|| bytes.to_vec());
        self.note_width(LONGEST_WORD / 2, || "box(width: 6em)".to_owned());
        let width = match image.width {
            Some(Width::Percent(percent)) => format!("{percent}%"),
            Some(Width::Pixels(pixels)) => format!("{pixels} * 0.65pt"),
            None => "auto".to_owned(),
        };
        Ok(format!("photo({}, {}, {width})", literal(&path), literal(&image.alt)))
    }
}

/// A long word in parts that end, where they can, after a group of digits or a sign.
fn pieces_of(word: &str) -> Vec<String> {
    let mut pieces = vec![String::new()];
    for part in word.split_inclusive([NO_BREAK_SPACE, '/', '-', '_', '.', ',', '&', '=', ')']) {
        let letters: Vec<char> = part.chars().collect();
        for chunk in letters.chunks(if letters.len() > LONGEST_WORD { LONGEST_WORD / 2 } else { LONGEST_WORD }) {
            match pieces.last_mut() {
                Some(last) if last.chars().count() < LONGEST_WORD / 4 => last.extend(chunk),
                _ => pieces.push(chunk.iter().collect()),
            }
        }
    }
    pieces
}

/// One damaged picture must not cost the whole PDF.
fn is_printable(bytes: &Arc<[u8]>) -> bool {
    let data = Bytes::new(bytes.clone());
    match ImageFormat::detect(bytes) {
        Some(ImageFormat::Raster(RasterFormat::Exchange(format))) => RasterImage::plain(data, format).is_ok(),
        Some(ImageFormat::Vector(_)) => SvgImage::new(data).is_ok(),
        Some(ImageFormat::Raster(RasterFormat::Pixel(_))) | None => false,
    }
}
