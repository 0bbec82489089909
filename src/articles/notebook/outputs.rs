//! What a notebook's cell has given, each output in the richest form that can be shown.

use serde_json::Value;

use super::format::{self, Bundle, joined};
use super::pictures::{self, Pictures};
use super::sanitise::sanitise;
use crate::articles::rendering::Trust;
use crate::markup::reader::scan::scan_html;
use crate::markup::reader::{Reader, Text};
use crate::markup::tree::{Block, Image, Output, Spot, Stream, Width};
use crate::{Error, Result};

const EXHIBIT_START: &str = "<div class=\"esep\"";

pub struct Outputs<'a> {
    pub reader: &'a mut Reader,
    pub pictures: &'a Pictures,
    pub trust: Trust,
    pub spot: Spot,
    pub has_exhibits: bool,
}

impl Outputs<'_> {
    pub fn all(&mut self, stored: &[format::Output]) -> Result<Vec<Output>> {
        let mut outputs = Vec::new();
        for output in stored {
            let shown = match output {
                format::Output::Stream { name, text } => {
                    let stream = if name == "stderr" { Stream::Stderr } else { Stream::Stdout };
                    match outputs.last_mut() {
                        Some(Output::Text(last, before)) if *last == stream => *before += &joined(text),
                        _ => outputs.push(Output::Text(stream, joined(text))),
                    }
                    continue;
                }
                format::Output::Error { ename, evalue, traceback } => {
                    let text = if traceback.is_empty() { format!("{ename}: {evalue}") } else { traceback.join("\n") };
                    Some(Output::Text(Stream::Error, text))
                }
                format::Output::DisplayData { data, metadata } => self.richest_form(data, metadata)?,
                format::Output::Unknown => self.unshown("?"),
            };
            outputs.extend(shown);
        }
        for output in &mut outputs {
            if let Output::Text(_, text) = output {
                *text = as_a_terminal_shows(text);
            }
        }
        Ok(outputs)
    }

    /// Jupyter runs no script from Markdown, even in a trusted notebook.
    pub fn markdown(&mut self, markdown: &str) -> Result<Vec<Block>> {
        let spot = self.spot;
        self.reader.markdown(&Text { markdown, spot: &|_| spot, exhibits: &[], surroundings: self.pictures })
    }

    /// `None` if nothing is left of it, as of a widget without its script.
    pub fn html(&mut self, html: &str) -> Result<Option<Output>> {
        let (spot, is_exhibit) = (self.spot, html.starts_with(EXHIBIT_START));
        self.has_exhibits |= is_exhibit;
        let text = Text { markdown: html, spot: &|_| spot, exhibits: &[], surroundings: self.pictures };
        // Our own exhibits bring a style sheet for Jupyter, which the page does not need.
        let is_kept = self.trust == Trust::Trusted && !is_exhibit;
        let has_tex = !is_exhibit && !scan_html(html, true).formulas.is_empty();
        if (has_tex || html.contains("<math")) && !html.contains("<script") {
            return Ok(Some(Output::Blocks(self.reader.html(&text, true)?)));
        }
        let shown = if is_kept {
            html.to_owned()
        } else {
            sanitise(&without_stills(html), self.pictures)
                .map_err(|error| spot.locate(error, &self.reader.report.file))?
        };
        let known = self.reader.report.warnings.len();
        let blocks = self.reader.html(&text, false)?;
        let warnings = self.reader.report.warnings.split_off(known);
        let has_script = html.to_lowercase().contains("<script");
        if !is_kept && has_script {
            self.reader.report.warn(Error::input("warning-script", &[]), spot);
        } else if !is_kept && !warnings.is_empty() {
            // The tree has a link for each picture or frame that cleaning would drop.
            self.reader.report.warnings.extend(warnings);
            return Ok((!blocks.is_empty()).then_some(Output::Blocks(blocks)));
        }
        let is_empty = !shown.contains("<img")
            && !shown.contains("<svg")
            && ammonia::Builder::empty().clean(&shown).to_string().trim().is_empty();
        Ok((is_kept || !is_empty).then_some(Output::Html(shown, blocks)))
    }

    fn richest_form(&mut self, data: &Bundle, metadata: &Value) -> Result<Option<Output>> {
        let form = |media_type: &str| data.get(media_type).map(joined);
        let script = form("application/javascript")
            .map(|script| format!("<script>{}</script>", script.replace("</script", "<\\/script")));
        let html = form("text/html").or(script);
        let has_html = html.is_some();
        if let Some(output) = html.map(|html| self.html(&html)).transpose()?.flatten() {
            return Ok(Some(output));
        }
        if let Some((media_type, source)) = pictures::from_bundle(data) {
            let width = metadata[media_type]["width"].as_u64().map(|width| Width::Pixels(width.min(10_000) as u32));
            let alt = form("text/plain").unwrap_or_default();
            return Ok(Some(Output::Picture(Image { source, alt, title: String::new(), width, spot: self.spot })));
        }
        if let Some(latex) = form("text/latex").filter(|_| !data.contains_key("text/markdown")) {
            let is_bare = scan_html(&latex, true).formulas.is_empty() && !latex.contains("\\begin{tabular");
            let latex = latex
                .trim()
                .strip_prefix("\\[")
                .and_then(|rest| rest.strip_suffix("\\]"))
                .filter(|inside| !inside.contains("\\]"))
                .ok_or(&latex);
            return Ok(Some(Output::Blocks(match latex {
                Ok(tex) => vec![self.reader.bare_formula(tex, self.spot)],
                Err(tex) if is_bare && tex.contains(['\\', '^', '_', '=']) => {
                    vec![self.reader.bare_formula(tex, self.spot)]
                }
                Err(text) => self.markdown(text)?,
            })));
        }
        if let Some(markdown) = form("text/markdown") {
            return Ok(Some(Output::Blocks(self.markdown(&markdown)?)));
        }
        // A plot or a widget that only its own script can draw.
        let drawn = data.keys().find(|media_type| !matches!(media_type.as_str(), "text/plain" | "application/json"));
        if let Some(media_type) = drawn.filter(|_| !has_html) {
            self.unshown(media_type);
        }
        Ok(data
            .get("application/json")
            .map(format::shown_json)
            .or_else(|| form("text/plain"))
            .map(|text| Output::Text(Stream::Result, text)))
    }

    fn unshown(&mut self, kind: &str) -> Option<Output> {
        self.reader.report.warn(Error::input("warning-output", &[("kind", &kind)]), self.spot);
        None
    }
}

/// An exhibit has each figure twice, and a page needs only the SVG.
fn without_stills(html: &str) -> String {
    let mut parts = html.split("<img class=\"esep-still\"");
    let first = parts.next().unwrap_or_default();
    parts.fold(first.to_owned(), |html, rest| html + rest.split_once('>').map_or("", |(_, after)| after))
}

/// Without colour codes, and with only the last state of what a progress bar has redrawn.
fn as_a_terminal_shows(text: &str) -> String {
    let last_state = |line: &str| {
        let line = line.rsplit('\r').find(|state| !state.is_empty()).unwrap_or_default();
        let mut shown = String::new();
        for (index, part) in line.split('\u{8}').enumerate() {
            if index > 0 {
                shown.pop();
            }
            shown += &part.split('\t').map(strip_ansi_escapes::strip_str).collect::<Vec<_>>().join("\t");
        }
        shown
    };
    text.trim_end().lines().map(last_state).collect::<Vec<_>>().join("\n")
}
