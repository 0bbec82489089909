//! The style sheet, scripts, fonts and icon: as files of a site, or inside a page that must stand alone.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::address::{data_url, media_type, url_path};
use super::output::Files;
use super::overrides::Overrides;
use crate::Result;

const STYLE_SHEETS: [&str; 10] = [
    "fonts.css",
    "exhibits.css",
    "page.css",
    "markup.css",
    "article.css",
    "play.css",
    "notebook.css",
    "scrolling.css",
    "print.css",
    "sheets.css",
];
/// It names a large font, which a page that stands alone takes in only if it needs it.
const RARE_SIGNS: &str = "rare-signs.css";

/// A project's further style sheets come last, and so have the last word.
fn style(overrides: &Overrides, has_rare_signs: bool) -> Result<String> {
    let added = overrides.added().map(|(name, _)| name).filter(|name| name.ends_with(".css") && !name.contains('/'));
    let names: Vec<&str> =
        STYLE_SHEETS.to_vec().into_iter().chain(has_rare_signs.then_some(RARE_SIGNS)).chain(added).collect();
    Ok(names.into_iter().map(|name| overrides.text(name)).collect::<Result<Vec<_>>>()?.join("\n"))
}

/// All but the style sheet, by path under `assets/`. A project's own files keep their paths.
fn others(overrides: &Overrides) -> BTreeMap<String, &[u8]> {
    let is_source = |name: &str| {
        [".html", ".xml", ".typ"].iter().any(|ending| name.ends_with(ending))
            || (name.ends_with(".css") && !name.contains('/'))
    };
    let texts = overrides
        .templates
        .iter()
        .filter(|(name, _)| is_source(name))
        .map(|(_, own)| String::from_utf8_lossy(&own.bytes));
    let (own_texts, mut files): (String, _) = (texts.collect(), BTreeMap::new());
    for (name, bytes) in overrides.ending_in(&[""]).into_iter().filter(|(name, _)| !is_source(name)) {
        let (is_added, among_fonts) = (overrides.added().any(|(added, _)| added == name), format!("fonts/{name}"));
        let is_font = name.ends_with(".woff2") || name.ends_with("-OFL.txt");
        // A project of format 1 may look for its own font among esep's.
        if is_font && (!is_added || own_texts.contains(&among_fonts)) {
            files.entry(among_fonts).or_insert(bytes);
        }
        files.extend((is_added || !is_font).then(|| (name.to_owned(), bytes)));
    }
    files
}

pub fn files(overrides: &Overrides) -> Result<Files> {
    let mut files: Files =
        others(overrides).into_iter().map(|(path, bytes)| (format!("assets/{path}"), bytes.to_vec())).collect();
    files.insert("assets/style.css".to_owned(), style(overrides, true)?.into());
    Ok(files)
}

/// The `inline` value of the page templates.
pub fn inline(overrides: &Overrides, scripts: &[String], has_rare_signs: bool) -> Result<Value> {
    let mut style = style(overrides, has_rare_signs)?;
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

/// The page with each file that it names under `assets/`, such as a logo, put inside it.
pub fn embedded_in(mut page: String, root: &str, overrides: &Overrides) -> String {
    for (path, bytes) in others(overrides) {
        for written in [&path, &url_path(&path)].map(|path| format!("\"{root}assets/{path}\"")) {
            if page.contains(&written) {
                page = page.replace(&written, &format!("\"{}\"", data_url(media_type(&path), bytes)));
            }
        }
    }
    page
}
