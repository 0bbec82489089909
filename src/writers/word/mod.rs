//! The tree as a Word file, with formulas as Word's own. Its styles are in `templates/word/`.

mod inlines;
mod math;
mod package;
mod pictures;
mod tables;

use std::collections::HashMap;

use super::print::Press;
use crate::exhibits::{Exhibit, explanation};
use crate::language::Language;
use crate::markup::tree::{Block, Cell, Content, Document, Form, Inline, Numbering, Output, Panel, Side, Spot, Style};
use crate::{Error, Result};
use package::Package;
use pictures::Placed;

/// Lengths are in twentieths of a point, as in the file.
const MILLIMETRE: f64 = 56.7;
const TEXT_WIDTH: usize = 9922;
const INDENT: usize = 360;

pub struct Writer<'a> {
    /// Of what is written next.
    pub language: Language,
    pub warnings: Vec<(Error, Spot)>,
    /// It draws the figures.
    press: &'a Press,
    package: Package,
    body: String,
    /// That of the last section, which must wait until it is known whether another follows.
    section: Option<String>,
    /// Each list's numbering and indent.
    lists: Vec<(Option<Numbering>, usize)>,
    pictures: HashMap<String, Placed>,
    drawings: usize,
    /// What starts the next paragraph: some runs, and the list that it is an item of.
    lead: (String, Option<usize>),
}

/// The file, and what it could not show.
pub type Written = (Vec<u8>, Vec<(Error, Spot)>);

/// How paragraphs are set.
#[derive(Clone, Copy)]
struct Look {
    style: &'static str,
    indent: usize,
    side: Option<Side>,
}

impl Look {
    fn of(style: &'static str) -> Self {
        Self { style, indent: 0, side: None }
    }

    fn indented(self) -> Self {
        Self { indent: self.indent + INDENT, ..self }
    }

    fn centred(self) -> Self {
        Self { side: Some(Side::Centre), ..self }
    }
}

impl<'a> Writer<'a> {
    pub fn new(press: &'a Press, language: Language) -> Result<Self> {
        let (warnings, body, section, lists, pictures, drawings, lead) = Default::default();
        Ok(Self { language, warnings, press, package: Package::new()?, body, section, lists, pictures, drawings, lead })
    }

    /// One paragraph. A tab in its words goes to the style's next stop.
    pub fn line(&mut self, style: &'static str, words: &[Inline]) -> Result<()> {
        let xml = self.paragraph(words, Look::of(style))?;
        self.add(&xml);
        Ok(())
    }

    /// A text, with `lead` at the start of its first paragraph, and with its footnotes after it.
    pub fn text(&mut self, style: &'static str, lead: &[Inline], document: &Document) -> Result<()> {
        self.lead.0 = self.inlines(lead, &inlines::Face::default())?;
        let mut xml = self.item(&document.blocks, Look::of(style))?;
        for (number, blocks) in (1_usize..).zip(&document.footnotes) {
            let mark =
                [Inline::Styled(Style::Raised, vec![Inline::Text(number.to_string())]), Inline::Text(" ".into())];
            self.lead.0 = self.inlines(&mark, &inlines::Face::default())?;
            xml += &self.item(blocks, Look::of("Small"))?;
        }
        self.add(&xml);
        Ok(())
    }

    /// Blank paper.
    pub fn room(&mut self, millimetres: usize) {
        let height = (millimetres as f64 * MILLIMETRE) as usize;
        self.add(&format!(
            r#"<w:p><w:pPr><w:spacing w:before="0" w:after="{height}" w:line="20" w:lineRule="exact"/></w:pPr></w:p>"#
        ));
    }

    /// Ends a run of pages that are numbered from 1 and have these words at the foot.
    pub fn end_section(&mut self, foot: &str, starts_a_leaf: bool) -> Result<()> {
        let words = self.inlines(&[Inline::Text(format!("{foot}\t"))], &inlines::Face::default())?;
        let page = r#"<w:fldSimple w:instr="PAGE"><w:r><w:t>1</w:t></w:r></w:fldSimple>"#;
        let footer = self.package.add_footer(&self::paragraph(&(words + page), Look::of("Footer"), None));
        self.add("");
        self.section = Some(format!(
            concat!(
                r#"<w:sectPr><w:footerReference w:type="default" r:id="{}"/><w:type w:val="{}"/><w:pgSz w:w="11906" w:h="16838"/>"#,
                r#"<w:pgMar w:top="850" w:right="992" w:bottom="1020" w:left="992" w:header="480" w:footer="480" w:gutter="0"/>"#,
                r#"<w:pgNumType w:start="1"/></w:sectPr>"#
            ),
            footer,
            if starts_a_leaf { "oddPage" } else { "nextPage" }
        ));
        Ok(())
    }

    pub fn finish(self) -> Result<Written> {
        let list = |(id, (numbering, indent)): (usize, &(Option<Numbering>, usize))| {
            let format = match numbering.map(|numbering| numbering.sample) {
                None => "bullet",
                Some('a') => "lowerLetter",
                Some('A') => "upperLetter",
                Some('i') => "lowerRoman",
                Some('I') => "upperRoman",
                Some(_) => "decimal",
            };
            let (start, mark) = numbering.map_or((1, "•"), |numbering| (numbering.start, "%1."));
            let level = format!(
                r#"<w:start w:val="{start}"/><w:numFmt w:val="{format}"/><w:lvlText w:val="{mark}"/><w:pPr><w:ind w:left="{indent}" w:hanging="{INDENT}"/></w:pPr>"#
            );
            (
                format!(r#"<w:abstractNum w:abstractNumId="{id}"><w:lvl w:ilvl="0">{level}</w:lvl></w:abstractNum>"#),
                format!(r#"<w:num w:numId="{id}"><w:abstractNumId w:val="{id}"/></w:num>"#),
            )
        };
        let (models, lists): (String, String) = (1..).zip(&self.lists).map(list).unzip();
        Ok((self.package.finish(&(self.body + &self.section.unwrap_or_default()), &(models + &lists))?, self.warnings))
    }

    fn add(&mut self, xml: &str) {
        if let Some(section) = self.section.take() {
            self.body += &format!(r#"<w:p><w:pPr><w:pStyle w:val="Gap"/>{section}</w:pPr></w:p>"#);
        }
        self.body += xml;
    }

    /// Blocks that the lead belongs to, which is written even if none of them is a paragraph.
    fn item(&mut self, blocks: &[Block], look: Look) -> Result<String> {
        Ok(self.blocks(blocks, look)? + &self.lone_lead(look)?)
    }

    fn lone_lead(&mut self, look: Look) -> Result<String> {
        if self.lead == (String::new(), None) { Ok(String::new()) } else { self.paragraph(&[], look) }
    }

    fn blocks(&mut self, blocks: &[Block], look: Look) -> Result<String> {
        blocks.iter().map(|block| self.block(block, look)).collect()
    }

    fn block(&mut self, block: &Block, look: Look) -> Result<String> {
        let is_text = matches!(block.content, Content::Paragraph(_) | Content::Plain(_));
        let lead = if is_text { String::new() } else { self.lone_lead(look)? };
        let xml = match &block.content {
            Content::Paragraph(words) | Content::Plain(words) => self.paragraph(words, look)?,
            Content::Heading { words, .. } => self.paragraph(words, Look { style: "Heading2", ..look })?,
            Content::Listing(listing) => self.listing(&listing.text, look)?,
            Content::Quote(blocks) => self.blocks(blocks, Look { style: "Quote", ..look.indented() })?,
            Content::List { numbering, items } => {
                let look = Look { style: "Problem", ..look.indented().indented() };
                self.lists.push((*numbering, look.indent));
                let list = self.lists.len();
                let item = |blocks: &Vec<Block>| {
                    self.lead.1 = Some(list);
                    self.item(blocks, look)
                };
                items.iter().map(item).collect::<Result<_>>()?
            }
            Content::Terms(terms) => {
                let term = |(term, blocks): &(Vec<Inline>, Vec<Block>)| {
                    Ok(self.paragraph(&[Inline::Styled(Style::Strong, term.clone())], look)?
                        + &self.blocks(blocks, look.indented())?)
                };
                terms.iter().map(term).collect::<Result<_>>()?
            }
            Content::Table(table) => self.table_xml(table, &[], look)?,
            Content::Rule => self.paragraph(&[], Look::of("Rule"))?,
            Content::Panel(panel) => self.panel(panel, look)?,
            Content::Division(side, blocks) => self.blocks(blocks, Look { side: side.or(look.side), ..look })?,
            Content::Picture(image) => self.paragraph(&[Inline::Image(image.clone())], look.centred())?,
            Content::Caption(words) => self.paragraph(words, Look::of("Small").centred())?,
            Content::Anchor(_) => String::new(),
            Content::Exhibit(exhibit) => self.exhibit(exhibit, look)?,
            Content::Cell(cell) => self.cell(cell, look)?,
        };
        Ok(lead + &xml)
    }

    /// A formula on a line of its own parts the paragraph.
    fn paragraph(&mut self, words: &[Inline], look: Look) -> Result<String> {
        let is_display = |inline: &Inline| matches!(inline, Inline::Formula(formula) if formula.is_display);
        let is_blank = |inline: &Inline| matches!(inline, Inline::Text(text) if text.trim().is_empty());
        let pieces: Vec<&[Inline]> = words.chunk_by(|one, next| !is_display(one) && !is_display(next)).collect();
        let mut xml = String::new();
        for piece in pieces
            .iter()
            .filter(|piece| pieces.len() == 1 || !piece.iter().all(is_blank))
            .chain(words.is_empty().then_some(&words))
        {
            if piece.first().is_some_and(is_display) {
                xml += &self.lone_lead(look)?;
            }
            let (lead, list) = std::mem::take(&mut self.lead);
            xml += &paragraph(&(lead + &self.inlines(piece, &inlines::Face::default())?), look, list);
        }
        Ok(xml)
    }

    fn words(&mut self, text: &str, look: Look) -> Result<String> {
        self.paragraph(&[Inline::Text(text.to_owned())], look)
    }

    fn listing(&mut self, text: &str, look: Look) -> Result<String> {
        text.trim_end().lines().map(|line| self.words(line, Look { style: "Code", ..look.indented() })).collect()
    }

    fn panel(&mut self, panel: &Panel, look: Look) -> Result<String> {
        let label = vec![Inline::Text(panel.kind.label(panel.number, self.language)?)];
        let is_retitled = !panel.title.is_empty() && (panel.is_retitled || panel.kind.form == Form::Titled);
        let name = match () {
            _ if is_retitled => panel.title.clone(),
            _ if panel.title.is_empty() => label,
            _ => [label, vec![Inline::Text(" (".into())], panel.title.clone(), vec![Inline::Text(")".into())]].concat(),
        };
        let name = [Inline::Styled(Style::Strong, name), Inline::Text(". ".into())];
        if panel.kind.form == Form::Captioned {
            let caption = [&name[..], &panel.caption].concat();
            return Ok(self.blocks(&panel.blocks, look)? + &self.paragraph(&caption, Look::of("Small").centred())?);
        }
        self.lead.0 = self.inlines(&name, &inlines::Face::default())?;
        self.item(&panel.blocks, look)
    }

    fn exhibit(&mut self, exhibit: &Exhibit, look: Look) -> Result<String> {
        match exhibit {
            Exhibit::Table(table) => self.computed_table(table, look),
            Exhibit::Figure(figure) => Ok(paragraph(&self.figure(figure)?, look.centred(), None)),
            Exhibit::Game(game) => self.exhibit(&game.still, look),
            Exhibit::Explanation(explanation) => {
                let block = |block: &explanation::Block| match block {
                    explanation::Block::Answer(words) | explanation::Block::Paragraph(words) => self.words(words, look),
                    explanation::Block::Lines(lines) => {
                        lines.iter().map(|line| self.words(line, look.indented())).collect()
                    }
                    explanation::Block::Table(table) => self.computed_table(table, look),
                    explanation::Block::Figure(figure) => self.exhibit(&Exhibit::Figure(figure.clone()), look),
                };
                explanation.blocks.iter().map(block).collect()
            }
        }
    }

    fn cell(&mut self, cell: &Cell, look: Look) -> Result<String> {
        let mut xml = self.listing(cell.code.as_ref().map_or("", |code| &code.text), look)?;
        for output in &cell.outputs {
            xml += &match output {
                Output::Text(_, text) => self.listing(text, look)?,
                Output::Picture(image) => self.paragraph(&[Inline::Image(image.clone())], look)?,
                Output::Blocks(blocks) | Output::Html(_, blocks) => self.blocks(blocks, look)?,
            };
        }
        Ok(xml)
    }
}

fn paragraph(runs: &str, look: Look, list: Option<usize>) -> String {
    let place = match list {
        Some(list) => format!(r#"<w:numPr><w:ilvl w:val="0"/><w:numId w:val="{list}"/></w:numPr>"#),
        None if look.indent > 0 => format!(r#"<w:ind w:left="{}" w:firstLine="0"/>"#, look.indent),
        None => String::new(),
    };
    let side = look.side.map(|side| format!(r#"<w:jc w:val="{}"/>"#, side.name())).unwrap_or_default();
    format!(r#"<w:p><w:pPr><w:pStyle w:val="{}"/>{place}{side}</w:pPr>{runs}</w:p>"#, look.style)
}
