//! Tables, figures and games in the text, with the links to download them.

use pulldown_cmark::{Event, Tag, TagEnd};
use serde_json::json;

use super::Medium;
use super::inline::{Flow, render};
use super::writer::Writer;
use crate::documents::address::{data_url, media_type, url_path};
use crate::documents::calls::{EXHIBIT_MARK, Exhibit};
use crate::documents::play::Game;
use crate::documents::spreadsheet::to_csv;
use crate::exhibits::{Block, Explanation, Figure, Table};
use crate::language::say;
use crate::{Error, Result};

impl<'a> Writer<'a> {
    /// Puts exhibits between paragraphs, even if the author left no blank line after the call.
    pub fn exhibits(&mut self, text: &str, flow: &mut Flow<'a>) -> Result<()> {
        let source = self.report.source;
        for (index, piece) in text.split(EXHIBIT_MARK).enumerate() {
            if index % 2 == 0 {
                if !piece.trim().is_empty() {
                    flow.push(Event::Text(piece.trim_start().to_owned().into()))?;
                }
                continue;
            }
            let placed = piece.parse().ok().and_then(|index: usize| source.exhibits.get(index));
            let placed = placed.filter(|_| flow.is_at_paragraph_start());
            let placed = placed.ok_or_else(|| Error::input("error-exhibit-in-text", &[]))?;
            self.report.part(placed.call.clone(), self.line_index);
            flow.before_paragraph(match &placed.exhibit {
                Exhibit::Table(table) => self.table(table)?,
                Exhibit::Figure(figure) => self.figure(figure)?,
                Exhibit::Explanation(explanation) => self.explanation(explanation)?,
                Exhibit::Game(game) => self.game(game)?,
            });
        }
        Ok(())
    }

    /// For a table written in Markdown.
    pub fn end_of_table(&mut self, flow: &mut Flow<'a>) -> Result<()> {
        let start = flow.events.iter().rposition(|event| matches!(event, Event::Start(Tag::Table(_))));
        let table = flow.events[start.unwrap_or(0)..].iter().cloned().chain([Event::End(TagEnd::Table)]);
        let link = self.download("table", "csv", || to_csv(&render(table)))?;
        self.report.part("| … | … |".to_owned(), self.line_index);
        flow.push(Event::End(TagEnd::Table))?;
        flow.html(link);
        Ok(())
    }

    /// The exhibit alone, with nothing to press.
    fn still(&self, exhibit: &Exhibit) -> Result<String> {
        let (component, exhibit) = match exhibit {
            Exhibit::Table(table) => ("table", json!(table)),
            Exhibit::Figure(figure) => ("figure", json!(figure)),
            Exhibit::Explanation(explanation) => ("explanation", json!(explanation)),
            Exhibit::Game(game) => return self.still(&game.still),
        };
        Ok(self.setting.layout.component(component, &json!({"exhibit": exhibit}))?.trim().to_owned())
    }

    fn table(&mut self, table: &Table) -> Result<String> {
        Ok(self.still(&Exhibit::Table(table.clone()))?
            + &self.download("table", "csv", || to_csv(&table.to_html()?))?)
    }

    fn figure(&mut self, figure: &Figure) -> Result<String> {
        let picture = self.still(&Exhibit::Figure(figure.clone()))?;
        self.keep_as_cover(&picture);
        Ok(picture + &self.download("figure", "svg", || Ok(figure.svg().into()))?)
    }

    fn explanation(&mut self, explanation: &Explanation) -> Result<String> {
        let block = |block: &Block| match block {
            Block::Table(table) => self.table(table),
            Block::Figure(figure) => self.figure(figure),
            words => self.still(&Exhibit::Explanation(words.clone().into())),
        };
        explanation.blocks.iter().map(block).collect()
    }

    fn game(&mut self, game: &Game) -> Result<String> {
        let still = self.still(&game.still)?;
        self.keep_as_cover(&still);
        let Some(place) = self.setting.place.filter(|place| place.medium != Medium::Paper) else { return Ok(still) };
        let (language, mut source) = (self.setting.language, String::new());
        for script in game.scripts() {
            source += &place.project.overrides.text(&script)?;
            if !self.report.body.scripts.contains(&script) {
                self.report.body.scripts.push(script);
            }
        }
        let parts =
            json!({"name": game.name, "lang": language.code(), "data": game.data(&source, language)?, "still": still});
        self.setting.layout.component("play", &parts)
    }

    pub fn keep_as_cover(&mut self, picture: &str) {
        if let Some(id) = self.captioned.filter(|block| block.kind == "figure").and_then(|block| block.id.clone()) {
            self.report.body.figures.entry(id).or_insert_with(|| picture.to_owned());
        }
    }

    /// A link to the file, which has the number of its caption in its name.
    fn download(&mut self, kind: &str, extension: &str, bytes: impl FnOnce() -> Result<Vec<u8>>) -> Result<String> {
        let Some(place) = self.setting.place.filter(|place| place.medium != Medium::Paper) else {
            return Ok(String::new());
        };
        let number = self.captioned.filter(|block| block.kind == kind).and_then(|block| block.number);
        let stem =
            format!("{}-{kind}-{}", place.subject, number.map_or("extra".to_owned(), |number| number.to_string()));
        let count = *self.downloads.entry(stem.clone()).and_modify(|count| *count += 1).or_insert(1);
        let name = if count == 1 { format!("{stem}.{extension}") } else { format!("{stem}-{count}.{extension}") };
        let (language, bytes) = (self.setting.language, bytes()?);
        let href = if place.medium == Medium::Mail {
            data_url(media_type(&name), &bytes)
        } else {
            self.report.body.files.insert(format!("{language}/downloads/{name}"), bytes);
            url_path(&format!("downloads/{name}"))
        };
        let label = say!(language, &format!("page-download-{extension}"))?;
        self.setting.layout.component("download", &json!({"href": href, "name": name, "label": label}))
    }
}
