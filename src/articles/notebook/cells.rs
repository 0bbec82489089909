//! A notebook's cells, in order, as a manuscript.

use std::path::Path;

use super::Notebook;
use super::format::Cell;
use super::outputs::Outputs;
use super::pictures::Pictures;
use crate::articles::rendering::{Code, Rendering};
use crate::language::{Language, say};
use crate::markup::front::{self, FrontMatter};
use crate::markup::manuscript::Manuscript;
use crate::markup::prose;
use crate::markup::reader::{Dialect, Reader};
use crate::markup::tree::{self, Block, Content, Document, Inline, Kind, Listing, Output, Panel, Spot, plain};
use crate::{Error, Result};

pub fn read(notebook: &Notebook, rendering: &Rendering) -> Result<(Manuscript, Vec<Error>)> {
    let (file, content) = (&notebook.name, &notebook.content);
    let prose = || {
        content
            .cells
            .iter()
            .filter(|cell| cell.cell_type == "markdown")
            .map(|cell| cell.source() + "\n\n")
            .collect::<String>()
    };
    let language = rendering.language.unwrap_or_else(|| prose::language_of(&prose()));
    let mut cells = Cells {
        notebook,
        rendering,
        language,
        reader: Reader::new(file, Dialect::Notebook, language),
        is_computed: false,
    };
    // Quarto and Jupytext keep a front matter in the first cell.
    let opening = content.cells.first().filter(|cell| cell.cell_type != "code" && cell.source().starts_with("---"));
    let opening = opening.and_then(|cell| front::split(&cell.source(), file).ok());
    opening.iter().flat_map(|opening| &opening.definitions).for_each(|tex| cells.reader.define(tex, Spot::Cell(1)));
    let mut blocks = Vec::new();
    for (index, cell) in content.cells.iter().enumerate().filter(|(_, cell)| !cell.has_tag("remove-cell")) {
        let source =
            opening.as_ref().filter(|_| index == 0).map_or_else(|| cell.source(), |opening| opening.text.clone());
        blocks.extend(cells.cell(cell, &source, Spot::Cell(index + 1))?);
    }

    let Cells { mut reader, is_computed, .. } = cells;
    let mut front = FrontMatter {
        topic: say!(language, "page-notebook-topic")?,
        ..opening.map(|opening| opening.front).unwrap_or_default()
    };
    let stem = Path::new(file).file_stem().unwrap_or_default().to_string_lossy();
    let stored = content.metadata["title"].as_str().filter(|title| !title.trim().is_empty());
    let starts_with_title = blocks.iter().any(|block| matches!(block.content, Content::Heading { level: 1, .. }));
    let named = Some(front.title.as_str()).filter(|title| !title.is_empty()).or(stored.filter(|_| !starts_with_title));
    let title = named.is_none().then(|| reader.take_title(&mut blocks)).flatten();
    let title = title.unwrap_or_else(|| reader.words(named.unwrap_or(&stem), Spot::Cell(1)));
    let lead = reader.words(&front.summary, Spot::Cell(1));
    let (document, mut report) = reader.finish(Document { title, lead, blocks, footnotes: Vec::new() })?;
    (front.title, front.summary) = (plain::of_inlines(&document.title), plain::of_inlines(&document.lead));
    report.warnings.append(&mut report.faults);
    let manuscript = Manuscript {
        subject: stem.into_owned(),
        language,
        file: file.clone(),
        front,
        document,
        is_computed,
        printed: Vec::new(),
    };
    Ok((manuscript, report.warnings))
}

struct Cells<'a> {
    notebook: &'a Notebook,
    rendering: &'a Rendering,
    language: Language,
    reader: Reader,
    /// Whether an output is one of esep's exhibits.
    is_computed: bool,
}

impl Cells<'_> {
    fn cell(&mut self, cell: &Cell, source: &str, spot: Spot) -> Result<Vec<Block>> {
        let pictures = Pictures {
            attachments: cell.attachments.clone().unwrap_or_default(),
            folder: self.notebook.folder.clone(),
        };
        let mut outputs = Outputs {
            reader: &mut self.reader,
            pictures: &pictures,
            trust: self.rendering.trust,
            spot,
            has_exhibits: false,
        };
        let block = |content| Block { content, spot };
        let of_cell = |code, is_code_folded, outputs: Vec<Output>| {
            (Option::is_some(&code) || !outputs.is_empty())
                .then(|| block(Content::Cell(tree::Cell { code, is_code_folded, outputs })))
        };
        let language = self.language;
        let folded = |label, blocks: Vec<Block>| {
            let title = vec![Inline::Text(say!(language, label)?)];
            let panel = (!blocks.is_empty()).then(|| Panel { title, ..Panel::new(Kind::DETAILS, blocks) });
            Ok::<_, Error>(Vec::from_iter(panel.map(|panel| block(Content::Panel(Box::new(panel))))))
        };
        let hides_input = cell.has_tag("hide-input") || cell.metadata["jupyter"]["source_hidden"] == true;
        // A raw cell may name the one converter that it is meant for.
        let is_html =
            [&cell.metadata["format"], &cell.metadata["raw_mimetype"]].iter().any(|named| *named == "text/html");
        let blocks = match cell.cell_type.as_str() {
            "code" => {
                let is_shown =
                    self.rendering.code == Code::Shown && !cell.has_tag("remove-input") && !source.trim().is_empty();
                let code = is_shown.then(|| Listing {
                    language: self.notebook.content.programming_language(),
                    text: source.trim_end().to_owned(),
                });
                let shown = if cell.has_tag("remove-output") { Vec::new() } else { outputs.all(&cell.outputs)? };
                self.is_computed |= outputs.has_exhibits;
                match cell.has_tag("hide-output") || cell.metadata["jupyter"]["outputs_hidden"] == true {
                    true => of_cell(code, hides_input, Vec::new())
                        .into_iter()
                        .chain(folded("page-output", Vec::from_iter(of_cell(None, false, shown)))?)
                        .collect(),
                    false => Vec::from_iter(of_cell(code, hides_input, shown)),
                }
            }
            _ if cell.has_tag("remove-input") || source.trim().is_empty() => Vec::new(),
            "raw" if is_html => Vec::from_iter(of_cell(None, false, Vec::from_iter(outputs.html(source)?))),
            "markdown" if cell.has_tag("hide-input") => folded("details-label", outputs.markdown(source)?)?,
            "markdown" => outputs.markdown(source)?,
            _ => vec![block(Content::Listing(Listing { language: String::new(), text: source.to_owned() }))],
        };
        if cell.has_tag("hide-cell") { folded("page-hidden-cell", blocks) } else { Ok(blocks) }
    }
}
