//! The tree as Typst code, with all text in string literals.
//!
//! The code calls the functions of `text.typ`, which a layout may replace, and those of `parts.typ`.

mod code;
mod inlines;
mod math;
mod tables;

use std::collections::BTreeMap;

use crate::exhibits::{Exhibit, Figure, explanation};
use crate::language::{Language, say};
use crate::markup::tree::{Block, Cell, Content, Document, Form, Output, Panel, Spot, Stream};
use crate::platform::Files;
use crate::{Error, Result};
use code::{anchor, joined, listed, literal};
use inlines::LONGEST_WORD;
use tables::Widest;

pub struct Writer<'a> {
    language: Language,
    /// The site's address, without which a link to another page is plain text.
    pub(super) base_url: Option<&'a str>,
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
    pub(super) is_displaced: bool,
    pub(super) has_displaced_notes: bool,
    pub(super) are_notes_last: bool,
    /// How many panels are open.
    depth: usize,
}

/// Typst limits how deeply a layout nests, so a panel inside so many others is set as plain paragraphs.
const MAX_FRAMES: usize = 4;

/// A document's code, and that of each of its footnotes.
pub struct Code {
    pub body: String,
    pub footnotes: Vec<String>,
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
            depth: 0,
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
                    Some(own) => {
                        let style =
                            if own.sample == '1' { String::new() } else { format!(", numbering: \"{}.\"", own.sample) };
                        format!("enum{}", listed([format!("start: {}{style}", own.start)].into_iter().chain(items)))
                    }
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

    pub(super) fn listing(&mut self, text: &str) -> String {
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
        self.depth += 1;
        let (title, body) = (self.inlines(&panel.title)?, self.blocks(&panel.blocks)?);
        self.depth -= 1;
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
        if self.depth >= MAX_FRAMES && owner.is_none() {
            let (name, anchor) = (joined([name]), anchor(panel.id.as_deref()));
            return Ok(format!("{anchor};parbreak();{name};parbreak();{body};parbreak()"));
        }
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
                explanation::Block::Answer(words) | explanation::Block::Paragraph(words) => {
                    format!("paragraph({})", joined([self.text(words)]))
                }
                explanation::Block::Lines(lines) => {
                    format!("lines{}", listed(lines.iter().map(|line| joined([self.text(line)]))))
                }
                explanation::Block::Table(table) => self.computed_table(table),
                explanation::Block::Figure(figure) => picture(figure),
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
}
