//! What the built-in pages, sheets and commands say. After a change that is meant, run with `UPDATE_EXPECT=1`.

use expect_test::expect_file;
use scraper::{ElementRef, Html};
use tempfile::tempdir;
use unicode_normalization::UnicodeNormalization;

use crate::{esep, esep_in, read, select, snapshot};

const BLOCKS: [&str; 10] = ["p", "h1", "h2", "h3", "li", "tr", "figcaption", "summary", "pre", "dt"];

fn assert_same(name: &str, found: &str) {
    expect_file![format!("{}/tests/snapshots/{name}.txt", env!("CARGO_MANIFEST_DIR"))].assert_eq(found);
}

/// A formula's signs with its scripts, fractions and rows, whatever markup sets them.
fn formula(element: ElementRef) -> String {
    let parts: Vec<String> = element.child_elements().map(formula).collect();
    let is_seen = |letter: &char| !letter.is_whitespace() && !matches!(letter, '\u{2061}'..='\u{2064}' | '\u{fe00}');
    match element.value().name() {
        "mi" | "mn" | "mo" | "mtext" => element.text().collect::<String>().nfkc().filter(is_seen).collect(),
        "msup" | "mover" => format!("{}^({})", parts[0], parts[1]),
        "msub" | "munder" => format!("{}_({})", parts[0], parts[1]),
        "msubsup" | "munderover" => format!("{}_({})^({})", parts[0], parts[1], parts[2]),
        "mfrac" => format!("({})/({})", parts[0], parts[1]),
        "msqrt" => format!("√({})", parts.concat()),
        "mtable" => parts.join(" // "),
        _ => parts.concat(),
    }
}

/// A line for each block, with ids and the ends of links.
fn outline(element: ElementRef, lines: &mut String) {
    let name = element.value().name();
    match name {
        "math" => return *lines += &format!("${}$", formula(element)),
        "svg" => return *lines += &format!("[figure of {} shapes]", element.descendent_elements().count()),
        "script" | "style" => return,
        "td" | "th" => *lines += " | ",
        _ if BLOCKS.contains(&name) => *lines += &format!("\n{name}: "),
        _ => {}
    }
    lines.extend(element.attr("id").map(|id| format!("{{#{id}}}")));
    for child in element.children() {
        match ElementRef::wrap(child) {
            Some(child) => outline(child, lines),
            None => lines.extend(child.value().as_text().map(|text| text.replace('\n', " "))),
        }
    }
    lines.extend(element.attr("href").map(|href| format!("<{href}>")));
}

fn page_text(html: &str) -> String {
    let mut lines = String::new();
    outline(select(&Html::parse_document(html), "body")[0], &mut lines);
    lines.lines().map(|line| line.split_ascii_whitespace().collect::<Vec<_>>().join(" ") + "\n").collect()
}

#[test]
fn the_pages_say_what_they_did() {
    let folder = tempdir().unwrap();
    esep_in(folder.path(), "build --html-only").ok();
    let mut listing = String::new();
    for (path, bytes) in snapshot(&folder.path().join("site")) {
        let (path, text) = (path.display().to_string().replace('\\', "/"), String::from_utf8_lossy(&bytes));
        listing += &format!("{path}\n{}", if path.ends_with(".csv") { &text } else { "" }).replace('\r', "");
        if let Some(name) = path.strip_suffix(".html").filter(|name| !name.contains("downloads")) {
            assert_same(&format!("site-{}", name.replace('/', "-")), &page_text(&text));
        }
    }
    assert_same("site-files", &listing);
}

#[test]
fn the_sheets_say_what_they_did() {
    for (topic, level) in [("nim", 1), ("frobenius", 2), ("sylver", 3), ("coconuts", 2), ("mixed", 3)] {
        let folder = tempdir().unwrap();
        esep_in(folder.path(), &format!("worksheet {topic} --level {level} --variants 1 --seed net --edition 1")).ok();
        let manifest = read(folder.path(), "lesson/teacher/manifest.json");
        let code = serde_json::from_str::<serde_json::Value>(&manifest).unwrap()["sheets"][0]["code"].clone();
        let in_language = |lang| {
            page_text(&read(folder.path(), &format!("lesson/pupils/{lang}.html")))
                + &esep(&format!("key {} --lang {lang}", code.as_str().unwrap())).ok()
        };
        assert_same(&format!("sheet-{topic}"), &(["ru", "kk"].map(in_language).concat() + &manifest));
    }
}

#[test]
fn the_commands_print_the_json_that_they_did() {
    let commands = [
        "nim 3 9 13",
        "nim 1 1 2 --misere",
        "frobenius 6 9 20",
        "frobenius 6 9 20 --amount 44",
        "frobenius 4 6",
        "sylver 5 6",
        "sylver 4",
        "coconuts",
        "coconuts --sailors 3 --morning monkey",
        "diophantine 6 9 21",
    ];
    let printed = |words| format!("$ esep {words} --json\n{:#}\n", esep(&format!("{words} --json")).json());
    assert_same("json", &commands.map(printed).concat());
}
