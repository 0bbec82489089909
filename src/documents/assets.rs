//! The style sheet, scripts, fonts and icon: as files of a site, or inside a page that must stand alone.

use serde_json::{Value, json};

use super::address::{data_url, media_type};
use super::output::Files;
use super::overrides::Overrides;
use crate::Result;

const STYLE_SHEETS: [&str; 8] =
    ["fonts.css", "exhibits.css", "page.css", "article.css", "play.css", "notebook.css", "print.css", "sheets.css"];

/// A project's further style sheets come last, and so have the last word.
fn style(overrides: &Overrides) -> Result<String> {
    let added = overrides.added().map(|(name, _)| name).filter(|name| name.ends_with(".css"));
    let names: Vec<&str> = STYLE_SHEETS.to_vec().into_iter().chain(added).collect();
    Ok(names.into_iter().map(|name| overrides.text(name)).collect::<Result<Vec<_>>>()?.join("\n"))
}

/// All but the style sheet, by path under `assets/`.
fn others(overrides: &Overrides) -> impl Iterator<Item = (String, &[u8])> {
    let is_source = |name: &str| [".html", ".xml", ".css", ".typ"].iter().any(|ending| name.ends_with(ending));
    overrides.ending_in(&[""]).into_iter().filter(move |(name, _)| !is_source(name)).map(|(name, bytes)| {
        let is_font = name.ends_with(".woff2") || name.ends_with("-OFL.txt");
        (if is_font { format!("fonts/{name}") } else { name.to_owned() }, bytes)
    })
}

pub fn files(overrides: &Overrides) -> Result<Files> {
    let mut files: Files = others(overrides).map(|(path, bytes)| (format!("assets/{path}"), bytes.to_vec())).collect();
    files.insert("assets/style.css".to_owned(), style(overrides)?.into());
    Ok(files)
}

/// The `inline` value of the page templates.
pub fn inline(overrides: &Overrides, scripts: &[String]) -> Result<Value> {
    let mut style = style(overrides)?;
    for (path, bytes) in others(overrides) {
        for written in [format!("url(\"{path}\")"), format!("url('{path}')"), format!("url({path})")] {
            if style.contains(&written) {
                style = style.replace(&written, &format!("url(\"{}\")", data_url(media_type(&path), bytes)));
            }
        }
    }
    let icon = data_url(media_type("icon.svg"), overrides.text("icon.svg")?.as_bytes());
    let scripts = scripts.iter().map(|name| overrides.text(name)).collect::<Result<Vec<_>>>()?;
    Ok(json!({"style": style, "icon": icon, "scripts": scripts}))
}
