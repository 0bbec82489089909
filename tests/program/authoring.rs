//! A project from `esep new`, with all that an author can add to it.

use std::fs;
use std::process::Command;

use scraper::Html;
use tempfile::{TempDir, tempdir};

use crate::{esep_in, read, run, select, snapshot, texts, write};

pub fn starter() -> TempDir {
    let folder = tempdir().unwrap();
    esep_in(folder.path(), "new mine").ok();
    folder
}

pub fn append(folder: &TempDir, path: &str, text: &str) {
    write(folder.path(), path, read(folder.path(), path) + "\n" + text + "\n");
}

fn page(folder: &TempDir, path: &str) -> Html {
    Html::parse_document(&read(folder.path(), &format!("site/{path}")))
}

fn attributes(page: &Html, selector: &str, name: &str) -> Vec<String> {
    select(page, selector).iter().map(|element| element.attr(name).unwrap().to_owned()).collect()
}

#[test]
fn a_new_project_builds_whole_and_is_never_written_over() {
    let folder = starter();
    let built = esep_in(folder.path(), "build mine");
    assert_eq!((built.status, built.stderr.as_str()), (0, ""));
    assert!(texts(&page(&folder, "ru/stamps.html"), ".solution")[0].contains("2 марки по 4 тенге и 3 марки по 7"));
    for pdf in ["ru/stamps", "kk/stamps", "kk/worksheets/stamps-1", "kk/worksheets/stamps-1-answers"] {
        assert!(fs::read(folder.path().join(format!("site/{pdf}.pdf"))).unwrap().starts_with(b"%PDF"));
    }
    assert!(!folder.path().join("site/sitemap.xml").exists());

    let before = snapshot(folder.path());
    esep_in(folder.path(), "new mine").refused(&["not empty"]);
    assert_eq!(snapshot(folder.path()), before);
}

#[test]
fn a_project_may_have_one_language() {
    let folder = tempdir().unwrap();
    esep_in(folder.path(), "new mine --lang kk").ok();
    esep_in(folder.path(), "check mine").ok();
    esep_in(folder.path(), "build mine --html-only").ok();
    assert!(!folder.path().join("mine/stamps/ru.md").exists() && !folder.path().join("site/ru").exists());
    assert!(select(&page(&folder, "kk/stamps.html"), ".languages").is_empty());
}

#[test]
fn images_and_links_lead_somewhere_in_each_medium() {
    let folder = starter();
    write(folder.path(), "mine/shared/мой файл.svg", read(folder.path(), "mine/stamps/envelope.svg"));
    write(folder.path(), "mine/stamps/data.txt", "1");
    let text =
        "::: figure\n![Да](<../shared/мой файл.svg>)\nПодпись.\n:::\n[а](kk.md#try) [б](data.txt) [в](stamps.pdf)";
    append(&folder, "mine/stamps/ru.md", text);
    assert_eq!(esep_in(folder.path(), "build mine --html-only").stderr, "");

    let site = page(&folder, "ru/stamps.html");
    let image = "../files/shared/%D0%BC%D0%BE%D0%B9%20%D1%84%D0%B0%D0%B9%D0%BB.svg";
    assert_eq!(attributes(&site, "figure img", "src"), [image]);
    assert_eq!(texts(&site, "figcaption")[1], "Рис. 2. Подпись.");
    let links = ["../kk/stamps.html#try", "../files/stamps/data.txt", "../ru/stamps.pdf"];
    assert_eq!(attributes(&site, "article p > a[href^='..']", "href"), links);
    assert_eq!(read(folder.path(), "site/files/stamps/data.txt"), "1");

    let alone = page(&folder, "ru/downloads/stamps-ru.html");
    let addresses = [attributes(&alone, "[href]", "href"), attributes(&alone, "[src]", "src")].concat();
    assert!(addresses.iter().all(|address| address.starts_with("data:") || address.starts_with('#')), "{addresses:?}");
    assert_eq!(select(&alone, "img").len(), 2);
}

#[test]
fn no_file_outside_the_project_or_hidden_in_it_is_published() {
    let folder = starter();
    write(folder.path(), "private.svg", "<svg xmlns='http://www.w3.org/2000/svg'>private</svg>");
    write(folder.path(), "mine/.hidden/note.txt", "private");
    #[cfg(unix)]
    std::os::unix::fs::symlink(folder.path().join("private.svg"), folder.path().join("mine/stamps/link.svg")).unwrap();
    append(&folder, "mine/stamps/ru.md", "![а](../../private.svg) ![б](link.svg) [в](../.hidden/note.txt)");
    assert_eq!(esep_in(folder.path(), "build mine --html-only").stderr.lines().count(), 3);
    assert_eq!(snapshot(&folder.path().join("site/files")).len(), 1);
}

#[test]
fn any_template_or_style_is_overridden_by_its_name() {
    let folder = starter();
    for name in esep_in(folder.path(), "template").ok().lines() {
        esep_in(folder.path(), &format!("template {name} mine")).ok();
    }
    esep_in(folder.path(), "template page.css mine").refused(&["--force"]);
    let change = |name: &str, old: &str, new: &str| {
        let path = format!("mine/templates/{name}");
        let text = read(folder.path(), &path);
        assert!(text.contains(old));
        write(folder.path(), &path, format!("\u{feff}{}", text.replace(old, new).replace('\n', "\r\n")));
    };
    change("base.html", "<body>", "<body>{% include \"banner.html\" %}");
    change("exhibits.html", "role=\"img\"", "role=\"img\" data-mine");
    change("page.css", "--column: 40rem", "--column: 50rem");
    change("article.typ", "paper: \"a4\"", "width: 333pt, height: 777pt");
    write(folder.path(), "mine/templates/banner.html", "<aside>Кружок<br></aside>");
    write(folder.path(), "mine/templates/more.css", ".last { color: teal; }");
    esep_in(folder.path(), "build mine").ok();

    assert_eq!(select(&page(&folder, "kk/stamps.html"), "aside, [data-mine]").len(), 2);
    let style = read(folder.path(), "site/assets/style.css");
    assert!(style.contains("--column: 50rem") && !style.contains("--column: 40rem") && style.ends_with("teal; }"));
    assert!(String::from_utf8_lossy(&fs::read(folder.path().join("site/ru/stamps.pdf")).unwrap()).contains("333 777"));

    write(folder.path(), "mine/templates/article.typ", "\n#nosuch");
    esep_in(folder.path(), "build mine").refused(&["article.typ:2: ", "nosuch"]);
    write(folder.path(), "mine/templates/banner.html", "\n\n{{ nosuch }}");
    esep_in(folder.path(), "build mine").refused(&["banner.html:3: ", "nosuch"]);
}

#[test]
fn a_projects_nouns_serve_its_worksheets_too() {
    let folder = starter();
    let problem = "[[problem]]\ntext.ru = '{{ 21 | count(noun=\"марка\", case=\"acc\") }}'";
    write(folder.path(), "mine/stamps/own.toml", format!("format = 1\ntitle.ru = 'А'\n{problem}"));
    esep_in(folder.path(), "worksheet mine/stamps/own.toml --variants 1 --lang ru").ok();
    assert!(read(folder.path(), "lesson/pupils/ru.html").contains("21\u{a0}марку"));
    write(folder.path(), "mine/nouns.toml", "[\"марка\"]\nsingular = [\"марка\"]");
    esep_in(folder.path(), "build mine").refused(&["nouns.toml:2: "]);
}

#[test]
fn a_table_downloads_as_csv_that_excel_reads_as_it_is_shown() {
    let folder = starter();
    let rows = "| {{ -15621 | num }} | {{ 10 ** 20 }} |\n| =1+1 | 1, 2, 3 |\n| қа; \"з\" | $2^{k+1}$ |\n| −0,5 | 007 |";
    append(&folder, "mine/stamps/ru.md", &format!("::: table\n| А | Ә |\n|-|-|\n{rows}\n\nПодпись.\n:::"));
    esep_in(folder.path(), "build mine --html-only").ok();
    assert_eq!(
        read(folder.path(), "site/ru/downloads/stamps-table-1.csv"),
        "\u{feff}А;Ә\r\n-15621;100000000000000000000\t\r\n'=1+1;1, 2, 3\t\r\n\"қа; «з»\";2^(k+1)\t\r\n-0,5;007\t\r\n"
    );
}

#[test]
fn a_base_url_gives_a_sitemap_hreflang_links_and_previews() {
    let folder = starter();
    esep_in(folder.path(), "build mine --base-url example.org").refused(&["https://"]);
    esep_in(folder.path(), "build mine --base-url https://example.org/a&b").ok();
    let [ru, kk] = ["ru", "kk"].map(|lang| format!("https://example.org/a&b/{lang}/stamps.html"));
    let sitemap = read(folder.path(), "site/sitemap.xml");
    let sitemap = roxmltree::Document::parse(&sitemap).unwrap();
    let listed: Vec<_> =
        sitemap.descendants().filter(|node| node.has_tag_name("loc")).flat_map(|node| node.text()).collect();
    assert_eq!(listed, ["https://example.org/a&b/", &ru, &kk]);

    let page = page(&folder, "kk/stamps.html");
    assert_eq!(attributes(&page, "link[rel=canonical], link[hreflang]", "href"), [&*kk, &ru, &kk]);
    assert_eq!(attributes(&page, "[property='og:image']", "content"), [kk.replace(".html", ".png")]);
    let size = fs::read(folder.path().join("site/kk/stamps.png")).unwrap()[16..24].to_vec();
    assert_eq!(size, [1200_u32.to_be_bytes(), 630_u32.to_be_bytes()].concat());
}

#[test]
#[ignore = "needs pdftotext"]
fn the_pdf_has_the_whole_article_with_its_solutions_last() {
    let folder = starter();
    append(&folder, "mine/stamps/kk.md", "## Соңы\n\n#panic() \\\\ \"тырнақша\" <b>");
    esep_in(folder.path(), "build mine").ok();
    let text = run(Command::new("pdftotext").args(["site/kk/stamps.pdf", "-"]).current_dir(folder.path())).ok();
    let mut rest = text.as_str();
    for phrase in [
        "Екі пошта маркасы",
        "1-сурет",
        "1-теорема",
        "(1)",
        "1-есеп",
        "#panic() \\ «тырнақша» <b>",
        "шешулері",
        "2 марка",
    ] {
        rest = rest.split_once(phrase).unwrap_or_else(|| panic!("no {phrase} in {text}")).1;
    }
    assert!(text.contains("Артық төлеуге болмайды"));
}
