//! The style sheet, scripts, fonts and icon: as files of a site, or inside a page that must stand alone.

use std::collections::BTreeMap;

use super::overrides::{self, Overrides, Role};
use crate::Result;
use crate::markup::address::{data_url, media_type, url_path};
use crate::platform::Files;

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
    let games = overrides::of_games().map(|(name, _)| name).filter(|name| is_style_sheet(name));
    let added = overrides.added().map(|(name, _)| name).filter(|name| is_style_sheet(name));
    let ours = STYLE_SHEETS.into_iter().chain(games).chain(has_rare_signs.then_some(RARE_SIGNS));
    let texts = ours.map(|name| overrides.text(name)).chain(added.map(|name| overrides.text(name)));
    Ok(texts.collect::<Result<Vec<_>>>()?.join("\n"))
}

/// One in a folder of its own is a file like any other.
fn is_style_sheet(name: &str) -> bool {
    Role::of(name) == Role::Style && !name.contains('/')
}

/// All but the style sheet, by path under `assets/`. A project's own files keep their paths.
fn others(overrides: &Overrides) -> BTreeMap<String, &[u8]> {
    let is_source = |name: &str| matches!(Role::of(name), Role::Page | Role::Paper) || is_style_sheet(name);
    let texts = overrides
        .templates
        .iter()
        .filter(|(name, _)| is_source(name))
        .map(|(_, own)| String::from_utf8_lossy(&own.bytes));
    let (own_texts, mut files): (String, _) = (texts.collect(), BTreeMap::new());
    for (name, bytes) in overrides.all().into_iter().filter(|(name, _)| !is_source(name)) {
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

/// The style sheet with its fonts and pictures inside it.
pub fn whole_style(overrides: &Overrides, has_rare_signs: bool) -> Result<String> {
    let mut style = style(overrides, has_rare_signs)?;
    for (path, bytes) in others(overrides) {
        for written in [format!("url(\"{path}\")"), format!("url('{path}')"), format!("url({path})")] {
            if style.contains(&written) {
                style = style.replace(&written, &format!("url(\"{}\")", data_url(media_type(&path), bytes)));
            }
        }
    }
    Ok(style)
}

/// The page with each file that it names under `assets/`, such as a logo, put inside it.
pub fn embedded_in(mut page: String, root: &str, overrides: &Overrides) -> String {
    if !page.contains(&format!("\"{root}assets/")) {
        return page;
    }
    for (path, bytes) in others(overrides) {
        for written in [&path, &url_path(&path)].map(|path| format!("\"{root}assets/{path}\"")) {
            if page.contains(&written) {
                page = page.replace(&written, &format!("\"{}\"", data_url(media_type(&path), bytes)));
            }
        }
    }
    page
}
