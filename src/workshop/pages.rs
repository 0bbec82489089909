//! The workshop's files. All but the two pages and the service worker are in a folder that is named after its contents.

use std::collections::BTreeMap;

use serde::Serialize;

use super::catalogue::Catalogue;
use crate::articles::Markdown;
use crate::embedded::{self, REPORTS};
use crate::exhibits::json;
use crate::language::{Language, say};
use crate::lessons::PUPILS_PAGE;
use crate::platform::{Files, Platform, digest};
use crate::writers::layout::Layout;
use crate::writers::overrides::{Overrides, Role};
use crate::{Result, subjects};

/// The core as WebAssembly in gzip: without the printer, and with it.
pub const MODULES: [&str; 2] = ["core.pack", "printer.pack"];
/// In a subject's folder: the call of its game.
const GAME_FILE: &str = "projector.tera";
const SERVICE_WORKER: &str = "offline.js";
const SHARED_STYLES: [&str; 4] = ["fonts.css", "rare-signs.css", "exhibits.css", "markup.css"];

/// What the pages' scripts are told.
#[derive(Serialize)]
struct Setup {
    version: String,
    /// The size of each module, by its name. There are none where the core is native.
    modules: BTreeMap<String, usize>,
    languages: Vec<Named>,
    /// The subjects that have a game.
    games: Vec<&'static str>,
}

#[derive(Serialize)]
struct Named {
    code: &'static str,
    name: String,
}

#[derive(Serialize)]
struct Page<'a> {
    setup: &'a Setup,
    json: String,
    script: &'static str,
    /// Those that the script imports, to be asked for all at once.
    imports: Vec<&'a str>,
}

#[derive(Serialize)]
struct Game {
    lang: &'static str,
    html: String,
    scripts: Vec<String>,
    is_for_two: bool,
}

/// With no `modules`, the pages ask the server that they came from.
pub fn files(platform: &Platform, modules: Files) -> Result<Files> {
    let sizes = modules.iter().map(|(name, bytes)| (name.clone(), bytes.len())).collect();
    let (mut inner, games) = assets(platform)?;
    inner.extend(modules);
    let version =
        digest(Vec::from_iter(inner.values().map(|bytes| digest(bytes))).concat().as_bytes())[..10].to_owned();
    let named = |language: Language| Ok(Named { code: language.code(), name: say!(language, "language-name")? });
    let languages = spoken().map(named).collect::<Result<_>>()?;
    let setup = Setup { version, modules: sizes, languages, games };

    let mut files = Files::new();
    for (path, script) in [("index.html", "app.js"), (PUPILS_PAGE, "pupil.js")] {
        let page = Page { setup: &setup, json: json::of(&setup).to_string(), script, imports: imports(&inner, script) };
        files.insert(path.to_owned(), Layout::one_off(embedded::template("workshop/page.html")?, &page)?.into());
    }
    let worker = inner.remove(SERVICE_WORKER).unwrap_or_default();
    files.extend(inner.into_iter().map(|(path, bytes)| (format!("{}/{path}", setup.version), bytes)));
    let release = json::of(&(&setup.version, Vec::from_iter(files.keys()))).to_string();
    files.insert(SERVICE_WORKER.to_owned(), String::from_utf8_lossy(&worker).replace(r#"["", []]"#, &release).into());
    Ok(files)
}

/// A language may be published before the workshop is translated into it.
fn spoken() -> impl Iterator<Item = Language> {
    Language::publishable().filter(|language| language.has_message("ws-name"))
}

fn imports<'a>(files: &'a Files, script: &'a str) -> Vec<&'a str> {
    let (mut found, mut next) = (vec![script], 0);
    while let Some(bytes) = found.get(next).and_then(|name| files.get(*name)) {
        let named = str::from_utf8(bytes)
            .unwrap_or_default()
            .split("from \"./")
            .skip(1)
            .filter_map(|rest| rest.split('"').next());
        let fresh = Vec::from_iter(named.filter(|name| !found.contains(name)));
        found.extend(fresh);
        next += 1;
    }
    found
}

fn assets(platform: &Platform) -> Result<(Files, Vec<&'static str>)> {
    let (mut files, site, mut games) = (Files::new(), Overrides::default(), Vec::new());
    for (folder, start) in [("workshop", ""), ("workshop/vendor", "vendor/"), ("site/fonts", "fonts/")] {
        let served =
            embedded::templates_in(folder).filter(|(name, _)| !name.ends_with(".html") && !name.ends_with(".ts"));
        files.extend(served.map(|(name, bytes)| (format!("{start}{name}"), bytes.to_vec())));
    }
    let shared = SHARED_STYLES.iter().map(|name| site.text(name)).collect::<Result<Vec<_>>>()?.join("\n");
    files.entry("workshop.css".to_owned()).or_default().splice(..0, shared.bytes());
    let of_games = site.in_role(Role::Style).filter(|(name, _)| name.starts_with("play"));
    files.insert("play.css".to_owned(), of_games.flat_map(|(_, bytes)| bytes).copied().collect());
    files.insert("icon.svg".to_owned(), site.text("icon.svg")?.as_bytes().to_vec());

    for language in spoken() {
        files.insert(format!("words-{language}.json"), json::of(&words(language)?).to_string().into());
        files.insert(
            format!("catalogue-{language}.json"),
            json::of(&Catalogue::new(platform, language)?).to_string().into(),
        );
        for (subject, _) in subjects::all() {
            let Some(call) = REPORTS.get_file(format!("{subject}/{GAME_FILE}")).and_then(|file| file.contents_utf8())
            else {
                continue;
            };
            let body = Markdown::from_text_on(platform, &format!("+++\ntitle = '{subject}'\n+++\n{call}"), GAME_FILE)
                .body(language)?;
            for script in &body.scripts {
                files.insert(script.clone(), site.text(script)?.as_bytes().to_vec());
            }
            let is_for_two = body.scripts.iter().any(|script| script == "play-turns.js");
            let game = Game { lang: language.code(), html: body.html, scripts: body.scripts, is_for_two };
            let page = Layout::one_off(embedded::template("workshop/game.html")?, &game)?;
            files.insert(format!("game-{subject}-{language}.html"), page.into());
            games.extend((!games.contains(&subject)).then_some(subject));
        }
    }
    Ok((files, games))
}

/// The page's messages, with each value's name in braces. None of them may depend on a value's grammar.
fn words(language: Language) -> Result<BTreeMap<&'static str, String>> {
    let lines = embedded::template(&format!("messages/{language}/workshop.ftl"))?.lines();
    let ids = lines.filter_map(|line| line.strip_prefix("ws-")?.split(" =").next());
    let values = ["count", "name", "number", "list"].map(|name| (name, format!("{{{name}}}")));
    let own = ids.filter(|id| !id.starts_with("error-") && !id.starts_with("warning-"));
    own.map(|id| Ok((id, language.message(&format!("ws-{id}"), &values)?))).collect()
}
