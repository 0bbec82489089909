//! Tables, figures and games in a page, with the links to download them.

use super::spreadsheet::to_csv;
use super::{Medium, Writer, components};
use crate::Result;
use crate::exhibits::explanation::Block;
use crate::exhibits::{Exhibit, Game};
use crate::language::say;
use crate::markup::address::{data_url, media_type, url_path};
use crate::markup::tree::{self, plain};

impl Writer<'_> {
    pub fn exhibit(&mut self, exhibit: &Exhibit) -> Result<String> {
        match exhibit {
            Exhibit::Table(table) => {
                let headers = table.columns.iter().map(|column| column.header.clone()).collect();
                let rows = [headers].into_iter().chain(table.rows.iter().map(|row| row.cells.clone()));
                Ok(self.still(exhibit)? + &self.download("table", "csv", || to_csv(rows))?)
            }
            Exhibit::Figure(figure) => {
                let picture = self.still(exhibit)?;
                self.keep_as_cover(&picture);
                Ok(picture + &self.download("figure", "svg", || Ok(figure.svg().into()))?)
            }
            // With nothing to download, it stays in one piece.
            Exhibit::Explanation(_) if self.setting.home.is_none() => self.still(exhibit),
            Exhibit::Explanation(explanation) => {
                let block = |block: &Block| match block {
                    Block::Table(table) => self.exhibit(&Exhibit::Table(table.clone())),
                    Block::Figure(figure) => self.exhibit(&Exhibit::Figure(figure.clone())),
                    words => self.still(&Exhibit::Explanation(words.clone().into())),
                };
                explanation.blocks.iter().map(block).collect()
            }
            Exhibit::Game(game) => self.game(game),
        }
    }

    /// For a table that an author has written.
    pub fn table_download(&mut self, table: &tree::Table) -> Result<String> {
        let text = |cell: Option<&tree::TableCell>| cell.map(|cell| plain::of_blocks(&cell.blocks)).unwrap_or_default();
        self.download("table", "csv", || {
            to_csv(table.grid().into_iter().map(|row| row.into_iter().map(text).collect()))
        })
    }

    /// The exhibit alone, with nothing to press.
    fn still(&self, exhibit: &Exhibit) -> Result<String> {
        let layout = self.setting.layout;
        let html = match exhibit {
            Exhibit::Table(exhibit) => layout.component(&components::Table { exhibit }),
            Exhibit::Figure(exhibit) => layout.component(&components::Figure { exhibit }),
            Exhibit::Explanation(exhibit) => layout.component(&components::Explanation { exhibit }),
            Exhibit::Game(game) => self.still(&game.still),
        };
        Ok(html?.trim().to_owned())
    }

    fn game(&mut self, game: &Game) -> Result<String> {
        let still = self.still(&game.still)?;
        self.keep_as_cover(&still);
        let Some(home) = self.setting.home else { return Ok(still) };
        let (language, mut source) = (self.setting.language, String::new());
        for script in game.scripts() {
            source += &home.overrides.text(&script)?;
            if !self.body.scripts.contains(&script) {
                self.body.scripts.push(script);
            }
        }
        let (layout, name, lang) = (self.setting.layout, game.name, language.code());
        let controls = layout.page(&format!("play-{name}.html"), &components::Controls { lang })?;
        let play = components::Play { name, lang, data: game.data(&source, language)?, still };
        layout.component_around(&play, Some(controls.trim_end().to_owned()))
    }

    pub fn keep_as_cover(&mut self, picture: &str) {
        if let Some(id) = self.captioned.filter(|panel| panel.kind.name == "figure").and_then(|panel| panel.id.clone())
        {
            self.body.figures.entry(id).or_insert_with(|| picture.to_owned());
        }
    }

    /// A link to the file, which has the number of its caption in its name.
    fn download(&mut self, kind: &str, extension: &str, bytes: impl FnOnce() -> Result<Vec<u8>>) -> Result<String> {
        let Some(home) = self.setting.home else { return Ok(String::new()) };
        let number = self.captioned.filter(|panel| panel.kind.name == kind).and_then(|panel| panel.number);
        let stem =
            format!("{}-{kind}-{}", home.subject, number.map_or("extra".to_owned(), |number| number.to_string()));
        let count = *self.downloads.entry(stem.clone()).and_modify(|count| *count += 1).or_insert(1);
        let name = if count == 1 { format!("{stem}.{extension}") } else { format!("{stem}-{count}.{extension}") };
        let (language, bytes) = (self.setting.language, bytes()?);
        let href = if home.medium == Medium::Site {
            self.body.files.insert(format!("{language}/downloads/{name}"), bytes);
            url_path(&format!("downloads/{name}"))
        } else {
            data_url(media_type(&name), &bytes)
        };
        let label = say!(language, &format!("page-download-{extension}"))?;
        self.setting.layout.component(&components::Download { href, name, label })
    }
}
