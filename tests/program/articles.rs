//! An author's own articles.

use scraper::Html;
use tempfile::tempdir;

use crate::{Run, esep_in, read, select, texts, write};

const FRONT: &str = "+++\ntitle = \"Проба\"\n+++\n";

fn build(lang: &str, files: &[(&str, &[u8])]) -> (Run, String) {
    let folder = tempdir().unwrap();
    for (path, contents) in files {
        write(folder.path(), &format!("mine/{path}"), contents);
    }
    let run = esep_in(folder.path(), "build mine");
    let html = if run.status == 0 { read(folder.path(), &format!("site/{lang}/try.html")) } else { String::new() };
    (run, html)
}

fn build_one(lang: &str, source: &[u8]) -> (Run, String) {
    let settings = format!("format = 1\nlanguages = [\"{lang}\"]");
    build(lang, &[("esep.toml", settings.as_bytes()), (&format!("try/{lang}.md"), source)])
}

fn page(lang: &str, body: &str) -> Html {
    let (run, html) = build_one(lang, format!("{FRONT}{body}").as_bytes());
    run.ok();
    Html::parse_document(&html)
}

#[test]
fn numbers_are_computed_and_inflected() {
    let body = "{% set c = coconuts(morning=\"monkey\") %}{{ c.smallest | count(noun=\"орех\", case=\"dat\") }}";
    assert_eq!(texts(&page("ru", body), "article"), ["15 621 ореху"]);
    let body = "{%\u{a0}set c =\u{a0}coconuts(sailors=30) %}{{ c.smallest | suffix(case=\"dat\") }}";
    assert!(texts(&page("kk", body), "article .unbroken")[0].ends_with(" 999 999 971-ге"));
}

#[test]
fn blocks_are_numbered_and_references_follow_them() {
    let figure = |id| format!("::: figure #{id}\n{{{{ nim_fractal_figure(total=6) }}}}\nАтауы $x$.\n:::\n");
    let page = page("kk", &format!("[](#b), [#-суретте](#a)\n\n{}{}", figure("a"), figure("b")));
    assert_eq!(texts(&page, "article p a"), ["2-сурет", "1-суретте"]);
    assert_eq!(texts(&page, "#b figcaption"), ["2-сурет. Атауы x."]);
}

#[test]
fn tex_braces_and_code_do_not_trip_the_template_engine() {
    let page = page("ru", "$x^{{10}}$ $y^{{{ 5 + 6 }}}$ `{{ a }}`\n\n```\n{% b %}\n::: c\n```\n\n##\u{a0}Раздел {#d}");
    assert_eq!(texts(&page, "msup > :last-child"), ["10", "11"]);
    assert_eq!(texts(&page, "code"), ["{{ a }}", "{% b %} ::: c"]);
    assert_eq!(texts(&page, "#d"), ["Раздел"]);
}

#[test]
fn formulas_are_numbered_in_any_of_the_usual_ways() {
    let body = "$$a$$ {#one}\n\n$$b$$\n\n$$\\begin{equation}c \\label{eq:two}\\end{equation}$$\n\n\
        $$\\begin{align}d &= e \\\\ f &= g\\end{align}$$\n\n[](#eq:two), \\eqref{one}, $\\ref{eq:two}$, ${{a}+{b}}$";
    let page = page("ru", body);
    assert_eq!(texts(&page, ".numbered"), ["a(1)", "c(2)", "d=ef=g(3)"]);
    assert_eq!(texts(&page, "article a"), ["(2)", "(1)", "2"]);
}

#[test]
fn a_tex_users_habits_work() {
    let body = "$$\nx\n+ 2\n=\n3\n$$\n\n\\begin{equation}\ny\n- 1 \\label{y}\n\\end{equation}\nи \\eqref{y}\n\n\\[ z \\]\n\n\
        \\[1\\] А --- б, 10--12, --lang\n\n```\n\\begin{align}\n$$\n\\end{align}\n```";
    let page = page("ru", body);
    assert_eq!(texts(&page, "article p"), ["x+2=3", "y−1(1) и (1)", "z", "[1] А — б, 10–12, --lang"]);
    assert_eq!(texts(&page, "pre"), ["\\begin{align} $$ \\end{align}"]);
}

#[test]
fn an_authors_text_stays_text() {
    let source = "+++\ntitle = \"<b>А</b>\"\n+++\n<script>1</script>\n\n::: note <i>Б</i>\nВ <blink onclick=x>Г</blink> <b onclick=x>Ж</b> $\\text{<s>}$\n:::\n[Е](javascript:x)\n## Д {onclick=x}";
    let page = Html::parse_document(&build_one("ru", source.as_bytes()).1);
    assert_eq!(texts(&page, "h1"), ["<b>А</b>"]);
    assert!(select(&page, "article script, i, blink, s, [onclick], [href^=javascript]").is_empty());
}

#[test]
fn a_fault_is_reported_at_its_line_in_the_source() {
    let faults = [
        ("{{ missing }}", "missing"),
        ("{{ nim(heaps=[1] }}", "template"),
        ("{{ nim(heaps=[-1]) }}", "at least 0"),
        ("{{ nim(heaps=[1], mizer=true) }}", "heaps, misere"),
        ("{{ nimm(heaps=[1]) }}", "Did you mean nim?"),
        ("{{ 5 | nosuchfilter }}", "docs/calls.md"),
        ("$x = {{ m }}$", "put a space"),
        ("{% if true %}\nА\n\nБ", "{% endif %}"),
        ("{% for n in missing %}{% endfor %}", "undefined"),
        ("{{ nim(heaps=[1]).nim_sum }}", "with set"),
        ("{{ nim([1]) }}", "heaps=[1, 2]"),
        ("{{ 1 + 1 | num }}", "brackets round"),
        ("{{ table(headers=[\"$n$\"], rows=[[1]]) }}", "plain text"),
        ("{{ nim() }}", "heaps=…"),
        ("{{ 5 | count(noun=\"слон\") }}", "монета"),
        ("{{ claim(that=1 == 2) }}", "claim"),
        ("[](#nowhere)", "#nowhere"),
        ("::: proof", "not closed"),
        (":::", "not open"),
        ("::: figure\nТекст\n:::", "caption"),
        ("Текст {{ nim_fractal_figure(total=6) }}", "blank line"),
    ];
    for (fault, phrase) in faults {
        // The loop makes the expanded text longer than the source.
        let source = format!("{FRONT}{{% for n in range(end=9) %}}\nСтрока\n{{% endfor %}}\n\n{fault}\n");
        build_one("ru", source.as_bytes()).0.refused(&["ru.md:8: ", phrase]);
    }
}

#[test]
fn faults_in_the_project_name_their_file() {
    let article = ("try/ru.md", FRONT.as_bytes());
    build("ru", &[article]).0.refused(&["kk.md", "languages"]);
    build("ru", &[article, ("try/values.tera", b"\n{% set x = y.z %}")]).0.refused(&["values.tera:2: "]);
    build("ru", &[article, ("esep.toml", b"format = 2\nnew = 1")]).0.refused(&["esep.toml", "format 2"]);
    build("ru", &[article, ("esep.toml", b"format = 1\ntitel = 1")]).0.refused(&["esep.toml:2: ", "titel"]);
    build("ru", &[("notes.txt", b"")]).0.refused(&["no articles"]);
    build_one("ru", b"+++\ntitle = \"\xcf\xf0\xee\"\n+++").0.refused(&["ru.md:2: ", "UTF-8"]);
}

#[test]
fn sources_from_windows_editors_give_the_same_page() {
    let source = format!("{FRONT}::: theorem\nҚазақ $x$\n:::\n");
    let windows = format!("\u{feff}{}", source.replace('\n', "\r\n"));
    let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let expected = build_one("kk", source.as_bytes()).1;
    assert!(expected.contains("1-теорема"));
    assert_eq!([build_one("kk", windows.as_bytes()).1, build_one("kk", &utf16).1], [expected.as_str(); 2]);
}
