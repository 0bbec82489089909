//! The tree as Typst code, with all text in string literals.
//!
//! The code calls the functions of `text.typ`, which a layout may replace, and those of `parts.typ`.

use std::collections::BTreeMap;
use std::sync::Arc;

use typst::foundations::Bytes;
use typst::visualize::{ImageFormat, RasterFormat, RasterImage, SvgImage};

use super::typst_math;
use super::typst_tables::Widest;
use crate::documents::calls::Exhibit;
use crate::documents::output::{Files, digest};
use crate::documents::tree::breaks::{LONG, width};
use crate::documents::tree::{
    Block, Cell, Colour, Content, Document, Form, Image, Inline, Output, Panel, Picture, Spot, Stream, Style, Target,
    Width, plain,
};
use crate::exhibits::{self, Figure};
use crate::language::{Language, NO_BREAK_SPACE, say};
use crate::{Error, Result};

/// A longer word, such as a huge number or an address, may be broken.
pub const LONGEST_WORD: usize = 28;

pub struct Writer<'a> {
    language: Language,
    /// The site's address, without which a link to another page is plain text.
    base_url: Option<&'a str>,
    /// The pictures that the code names.
    pub files: Files,
    /// Where each character that a font may lack first stands.
    pub letters: BTreeMap<char, Spot>,
    pub warnings: Vec<(Error, Spot)>,
    pub(super) spot: Spot,
    /// Those of the table's column that is being written.
    pub(super) widest: Option<Widest>,
    /// The label of the exercise that a solution here would belong to.
    exercise: Option<String>,
    /// Whether a mark here would be set out of its order: solutions go to the end, and a footnote cannot hold another.
    is_displaced: bool,
    has_displaced_notes: bool,
    are_notes_last: bool,
}

/// A document's code, and that of each of its footnotes.
pub struct Code {
    pub body: String,
    pub footnotes: Vec<String>,
}

pub fn literal(text: &str) -> String {
    let shown = text.replace(|letter: char| letter.is_control() && letter != '\n', " ");
    format!("\"{}\"", shown.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n"))
}

/// Code that joins pieces of content.
pub fn joined(pieces: impl IntoIterator<Item = String>) -> String {
    format!("{{[];{}}}", pieces.into_iter().collect::<Vec<_>>().join(";"))
}

/// The items of an array, or the arguments of a call.
pub fn listed(items: impl IntoIterator<Item = String>) -> String {
    format!("({})", items.into_iter().map(|item| item + ",").collect::<String>())
}

pub fn colour(Colour { rgb: [red, green, blue], .. }: &Colour) -> String {
    format!("rgb({red},{green},{blue})")
}

/// What `rich` in `text.typ` evaluates.
pub fn whole(code: &str) -> String {
    format!("import \"/parts.typ\": *;{code}")
}

impl<'a> Writer<'a> {
    pub fn new(language: Language, base_url: Option<&'a str>) -> Self {
        let (files, letters, warnings, widest, exercise) = Default::default();
        let (is_displaced, has_displaced_notes, are_notes_last, spot) = (false, false, false, Spot::Line(1));
        Self {
            language,
            base_url,
            files,
            letters,
            warnings,
            spot,
            widest,
            exercise,
            is_displaced,
            has_displaced_notes,
            are_notes_last,
        }
    }

    /// Footnotes that could not stand in order at the foot of their pages are listed after the text, as on the page.
    pub fn article(&mut self, document: &Document) -> Result<Code> {
        let body = self.blocks(&document.blocks)?;
        self.is_displaced = true;
        let footnotes = document.footnotes.iter().map(|blocks| self.blocks(blocks)).collect::<Result<Vec<_>>>()?;
        if !self.has_displaced_notes {
            return Ok(Code { body: whole(&body), footnotes: footnotes.iter().map(|code| whole(code)).collect() });
        }
        (self.are_notes_last, self.warnings) = (true, Vec::new());
        let body = self.blocks(&document.blocks)?;
        let notes = document.footnotes.iter().map(|blocks| self.blocks(blocks)).collect::<Result<Vec<_>>>()?;
        let notes = format!(
            "panel(\"sources\", {}, enum{})",
            joined([literal(&say!(self.language, "page-footnotes")?)]),
            listed(notes)
        );
        Ok(Code { body: whole(&joined([body, notes])), footnotes: Vec::new() })
    }

    /// A worksheet's text, with its footnotes right after it.
    pub fn fragment(&mut self, document: &Document) -> Result<String> {
        let mut parts = vec![self.blocks(&document.blocks)?];
        for (index, blocks) in document.footnotes.iter().enumerate() {
            parts.push(format!("super(\"{}\");\" \";{}", index + 1, self.blocks(blocks)?));
        }
        Ok(whole(&joined(parts)))
    }

    pub fn blocks(&mut self, blocks: &[Block]) -> Result<String> {
        let (outer, mut parts) = (self.exercise.clone(), Vec::new());
        for (index, block) in blocks.iter().enumerate() {
            parts.push(self.block(block)?);
            let is_followed = blocks.get(index + 1).is_some_and(|next| !matches!(next.content, Content::List { .. }));
            parts.extend((is_followed && matches!(block.content, Content::Plain(_))).then(|| "parbreak()".to_owned()));
            // A solution stands inside its exercise, or after it and its hints.
            match &block.content {
                Content::Panel(panel) if panel.kind.name == "exercise" => {
                    self.exercise = Some(panel.kind.label(panel.number, self.language)?)
                }
                Content::Panel(panel) if matches!(panel.kind.class, "hint" | "solution") => {}
                Content::Anchor(_) => {}
                _ => self.exercise.clone_from(&outer),
            }
        }
        self.exercise = outer;
        Ok(joined(parts))
    }

    fn block(&mut self, block: &Block) -> Result<String> {
        self.spot = block.spot;
        Ok(match &block.content {
            Content::Paragraph(words) => format!("paragraph({})", self.inlines(words)?),
            Content::Plain(words) => self.inlines(words)?,
            Content::Heading { level, id, words } => {
                format!("{};subheading({level}, {})", anchor(id.as_deref()), self.inlines(words)?)
            }
            Content::Listing(listing) => self.listing(&listing.text),
            Content::Quote(blocks) => format!("quotation({})", self.blocks(blocks)?),
            Content::List { numbering, items } => {
                let items = items.iter().map(|item| self.blocks(item)).collect::<Result<Vec<_>>>()?;
                match numbering {
                    Some(own) if own.sample == '1' => {
                        format!("enum{}", listed([format!("start: {}", own.start)].into_iter().chain(items)))
                    }
                    Some(own) => format!(
                        "enum{}",
                        listed(
                            [format!("start: {}, numbering: \"{}.\"", own.start, own.sample)].into_iter().chain(items)
                        )
                    ),
                    None => format!("list{}", listed(items)),
                }
            }
            Content::Terms(terms) => {
                let term = |(term, blocks): &(Vec<_>, Vec<_>)| {
                    Ok(format!("defined({}, {})", self.inlines(term)?, self.blocks(blocks)?))
                };
                joined(terms.iter().map(term).collect::<Result<Vec<_>>>()?)
            }
            Content::Table(table) => self.table(table)?,
            Content::Rule => "line(length: 100%)".to_owned(),
            Content::Panel(panel) => self.panel(panel)?,
            Content::Division(Some(side), blocks) => format!("align({}, {})", side.name(), self.blocks(blocks)?),
            Content::Division(None, blocks) => format!("{};parbreak()", self.blocks(blocks)?),
            Content::Picture(image) => format!("centred({})", self.image(image)?),
            Content::Caption(words) => format!("legend({})", self.inlines(words)?),
            Content::Anchor(id) => anchor(Some(id)),
            Content::Exhibit(exhibit) => self.exhibit(exhibit),
            Content::Cell(cell) => self.cell(cell)?,
        })
    }

    fn listing(&mut self, text: &str) -> String {
        self.note_letters(text);
        self.note_width(LONGEST_WORD, || "box(width: 12em)".to_owned());
        format!("listing({})", literal(&text.trim_end().replace('\t', "    ")))
    }

    fn panel(&mut self, panel: &Panel) -> Result<String> {
        let label = panel.kind.label(panel.number, self.language)?;
        let (has_title, is_solution) = (!panel.title.is_empty(), panel.kind.name == "solution");
        let owner = self.exercise.clone().filter(|_| is_solution);
        let outer = (self.is_displaced, self.exercise.take());
        self.is_displaced |= owner.is_some();
        self.exercise = (panel.kind.name == "exercise").then(|| label.clone());
        let (title, body) = (self.inlines(&panel.title)?, self.blocks(&panel.blocks)?);
        let name = match panel.kind.form {
            Form::Captioned => {
                format!("strong({});\" \";{}", literal(&format!("{label}.")), self.inlines(&panel.caption)?)
            }
            Form::Titled => {
                if has_title {
                    title.clone()
                } else {
                    literal(&label)
                }
            }
            Form::Plain if has_title && panel.is_retitled => format!("strong({title})"),
            Form::Numbered | Form::Plain if has_title => format!("strong({});\" \";aside({title})", literal(&label)),
            Form::Numbered | Form::Plain => format!("strong({})", literal(&label)),
        };
        (self.is_displaced, self.exercise) = outer;
        let owner = owner
            .map(|owner| if has_title { joined([literal(&format!("{owner}. ")), title]) } else { literal(&owner) });
        let (class, owner) = (literal(panel.kind.class), owner.unwrap_or_else(|| "none".to_owned()));
        Ok(format!("{};panel({class}, {}, {body}, owner: {owner})", anchor(panel.id.as_deref()), joined([name])))
    }

    pub fn exhibit(&mut self, exhibit: &Exhibit) -> String {
        let picture = |figure: &Figure| {
            format!(
                "picture({}, {})",
                literal(&figure.svg().replace("sans-serif", "Inter")),
                literal(figure.description())
            )
        };
        match exhibit {
            Exhibit::Table(table) => self.computed_table(table),
            Exhibit::Figure(figure) => picture(figure),
            Exhibit::Game(game) => self.exhibit(&game.still),
            Exhibit::Explanation(explanation) => joined(explanation.blocks.iter().map(|block| match block {
                exhibits::Block::Answer(words) | exhibits::Block::Paragraph(words) => {
                    format!("paragraph({})", joined([self.text(words)]))
                }
                exhibits::Block::Lines(lines) => {
                    format!("lines{}", listed(lines.iter().map(|line| joined([self.text(line)]))))
                }
                exhibits::Block::Table(table) => self.computed_table(table),
                exhibits::Block::Figure(figure) => picture(figure),
            })),
        }
    }

    fn cell(&mut self, cell: &Cell) -> Result<String> {
        let mut parts =
            Vec::from_iter(cell.code.as_ref().map(|code| format!("code-cell({})", self.listing(&code.text))));
        for output in &cell.outputs {
            let shown = match output {
                Output::Text(_, text) => self.listing(text),
                Output::Picture(image) => self.image(image)?,
                Output::Blocks(blocks) | Output::Html(_, blocks) => self.blocks(blocks)?,
            };
            parts.push(format!(
                "cell-output({shown}, is-error: {})",
                matches!(output, Output::Text(Stream::Stderr | Stream::Error, _))
            ));
        }
        Ok(joined(parts))
    }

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
                    Ok(row) if !formula.is_display && width(row) <= LONG => typst_math::inline(row),
                    Ok(row) => {
                        self.note_width(LONG, || "box(width: 13em)".to_owned());
                        if formula.is_display { typst_math::display(formula, row) } else { typst_math::running(row) }
                    }
                    Err(source) if formula.is_display => {
                        format!("{};{}", self.listing(source), typst_math::lone_tag(formula))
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

    fn note_letters(&mut self, text: &str) {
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

pub fn anchor(id: Option<&str>) -> String {
    id.filter(|id| !id.is_empty()).map_or_else(|| "[]".to_owned(), |id| format!("anchor({})", literal(id)))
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
