//! A notebook's cells and outputs, in order, as the body of a page.

use std::cell::RefCell;
use std::path::Path;

use serde::Serialize;
use serde_json::{Value, json};

use super::format::{Bundle, Cell, Output, joined};
use super::highlight::highlight;
use super::pictures::{self, Pictures};
use super::sanitise::sanitise;
use super::{Code, Notebook, Rendering, Trust};
use crate::documents::article::{Article, FrontMatter};
use crate::documents::layout::Layout;
use crate::documents::markdown::cell::{self, Title};
use crate::documents::markdown::{Body, Section};
use crate::language::{Language, say};
use crate::{Error, Result};

pub fn to_article(
    notebook: &Notebook,
    rendering: &Rendering,
    layout: &Layout,
    warnings: &mut Vec<Error>,
) -> Result<Article> {
    let language = rendering.language.unwrap_or_else(|| notebook.content.language());
    let mut page = Page {
        notebook,
        rendering,
        layout,
        language,
        title: None,
        body: Body::default(),
        faults: Vec::new(),
        refusal: None,
    };
    for (index, cell) in notebook.content.cells.iter().enumerate().filter(|(_, cell)| !cell.has_tag("remove-cell")) {
        let html = page.cell(cell)?;
        page.refusal.take().map_or(Ok(()), |refusal| Err(refusal.in_cell(&notebook.name, index + 1)))?;
        page.body.html += &html;
        warnings.extend(page.faults.drain(..).map(|fault| fault.in_cell(&notebook.name, index + 1)));
    }
    let stored_title = notebook.content.metadata["title"].as_str().map(str::to_owned);
    let file_stem = || Path::new(&notebook.name).file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let front = FrontMatter {
        title: page.title.or(stored_title).unwrap_or_else(file_stem),
        topic: say!(language, "page-notebook-topic")?,
        ..FrontMatter::default()
    };
    Ok(Article { page: String::new(), lang: language.code(), front, body: page.body, cover_html: None, download: None })
}

/// An output, for the `code_cell` component.
#[derive(Default, Serialize)]
struct Shown {
    /// `html`, `image`, or the class of a text: `stdout`, `stderr`, `error`.
    kind: &'static str,
    content: String,
    alt: String,
    width: Option<u64>,
}

impl Shown {
    fn new(kind: &'static str, content: String) -> Self {
        Self { kind, content, ..Self::default() }
    }
}

struct Page<'a> {
    notebook: &'a Notebook,
    rendering: &'a Rendering,
    layout: &'a Layout,
    language: Language,
    title: Option<String>,
    body: Body,
    /// Of the cell being read.
    faults: Vec<Error>,
    /// Why that cell cannot be shown at all.
    refusal: Option<Error>,
}

impl Page<'_> {
    fn cell(&mut self, cell: &Cell) -> Result<String> {
        let pictures = Pictures {
            attachments: cell.attachments.clone().unwrap_or_default(),
            folder: self.notebook.folder.clone(),
        };
        match cell.cell_type.as_str() {
            "code" => self.code_cell(cell, &pictures),
            _ if cell.has_tag("remove-input") => Ok(String::new()),
            "markdown" => Ok(self.markdown(&cell.source(), &pictures)),
            // A raw cell is meant for one converter, which it names.
            "raw" if [&cell.metadata["format"], &cell.metadata["raw_mimetype"]].contains(&&json!("text/html")) => {
                Ok(self.html(&cell.source(), &pictures))
            }
            _ => Ok(String::new()),
        }
    }

    fn markdown(&mut self, source: &str, pictures: &Pictures) -> String {
        let missing = RefCell::new(Vec::new());
        let picture = |address: &str| {
            let embedded = pictures.embed(address);
            missing
                .borrow_mut()
                .extend(embedded.is_none().then(|| Error::input("warning-picture", &[("address", &address)])));
            embedded
        };
        let title = if self.title.is_none() && self.body.contents.is_empty() { Title::Take } else { Title::Leave };
        let cell = cell::to_html(source, title, self.language, &picture);
        self.title = self.title.take().or(cell.title);
        self.body
            .contents
            .extend(cell.sections.into_iter().map(|(id, text)| Section { id, html: ammonia::clean_text(&text) }));
        self.faults.extend(cell.faults.into_iter().chain(missing.take()));
        // Jupyter runs no script from Markdown, even in a trusted notebook.
        self.sanitised(&cell.html, pictures)
    }

    fn html(&mut self, html: &str, pictures: &Pictures) -> String {
        // Our own exhibits bring a style sheet for Jupyter, which the page does not need.
        if self.rendering.trust == Trust::Trusted && !html.starts_with("<div class=\"esep\"") {
            return html.to_owned();
        }
        self.faults.extend(html.to_lowercase().contains("<script").then(|| Error::input("warning-script", &[])));
        self.sanitised(html, pictures)
    }

    fn sanitised(&mut self, html: &str, pictures: &Pictures) -> String {
        sanitise(html, pictures).map_err(|refusal| self.refusal = Some(refusal)).unwrap_or_default()
    }

    fn code_cell(&mut self, cell: &Cell, pictures: &Pictures) -> Result<String> {
        let source = cell.source();
        let is_shown = self.rendering.code == Code::Shown && !cell.has_tag("remove-input") && !source.trim().is_empty();
        let code = is_shown
            .then(|| highlight(source.trim_end(), &self.notebook.content.programming_language()))
            .transpose()?;
        let mut outputs: Vec<Shown> = Vec::new();
        for output in cell.outputs.iter().filter(|_| !cell.has_tag("remove-output")) {
            let Some(shown) = self.output(output, pictures) else { continue };
            match outputs.last_mut() {
                Some(last) if last.kind == shown.kind && matches!(output, Output::Stream { .. }) => {
                    last.content += &shown.content
                }
                _ => outputs.push(shown),
            }
        }
        for text in outputs.iter_mut().filter(|shown| !matches!(shown.kind, "html" | "image")) {
            text.content = as_a_terminal_shows(&text.content);
        }
        if code.is_none() && outputs.is_empty() {
            return Ok(String::new());
        }
        let folded = cell.has_tag("hide-input") || cell.metadata["jupyter"]["source_hidden"] == true;
        self.layout.component("code_cell", &json!({"code": code, "folded": folded, "fold_label": say!(self.language, "page-code")?, "outputs": outputs}))
    }

    fn output(&mut self, output: &Output, pictures: &Pictures) -> Option<Shown> {
        match output {
            Output::Stream { name, text } => {
                Some(Shown::new(if name == "stderr" { "stderr" } else { "stdout" }, joined(text)))
            }
            Output::Error { ename, evalue, traceback } if traceback.is_empty() => {
                Some(Shown::new("error", format!("{ename}: {evalue}")))
            }
            Output::Error { traceback, .. } => Some(Shown::new("error", traceback.join("\n"))),
            Output::DisplayData { data, metadata } => self.richest_form(data, metadata, pictures),
            Output::Unknown => None,
        }
    }

    fn richest_form(&mut self, data: &Bundle, metadata: &Value, pictures: &Pictures) -> Option<Shown> {
        let form = |media_type: &str| data.get(media_type).map(joined);
        let script = form("application/javascript")
            .map(|script| format!("<script>{}</script>", script.replace("</script", "<\\/script")));
        if let Some(html) = form("text/html").or(script) {
            let html = self.html(&html, pictures);
            // A widget is an empty box without its script, and its picture or text says more.
            let is_empty = !html.contains("<img")
                && !html.contains("<svg")
                && ammonia::Builder::empty().clean(&html).to_string().trim().is_empty();
            if !is_empty || self.rendering.trust == Trust::Trusted {
                return Some(Shown::new("html", html));
            }
        }
        if let Some((media_type, content)) = pictures::from_bundle(data) {
            return Some(Shown {
                kind: "image",
                content,
                alt: form("text/plain").unwrap_or_default(),
                width: metadata[media_type]["width"].as_u64(),
            });
        }
        if let Some(markdown) = form("text/markdown").or_else(|| form("text/latex")) {
            return Some(Shown::new("html", self.markdown(&markdown, pictures)));
        }
        form("application/json").or_else(|| form("text/plain")).map(|text| Shown::new("result", text))
    }
}

/// Without colour codes, and with only the last state of a line that a progress bar has redrawn.
fn as_a_terminal_shows(text: &str) -> String {
    let last_state = |line: &str| {
        let line = line.rsplit('\r').find(|state| !state.is_empty()).unwrap_or_default();
        line.split('\t').map(strip_ansi_escapes::strip_str).collect::<Vec<_>>().join("\t")
    };
    text.trim_end().lines().map(last_state).collect::<Vec<_>>().join("\n")
}
