//! Work that would not end is refused. `benches/limits.py` has more cases, and times them.

use std::io::{Cursor, Write};

use tempfile::tempdir;

use crate::{Run, esep, esep_in, read, write};

fn with_file(path: &str, contents: impl AsRef<[u8]>, words: &str) -> Run {
    let folder = tempdir().unwrap();
    write(folder.path(), path, contents);
    esep_in(folder.path(), words)
}

/// With `r`, a long range, among its values.
fn build_with(path: &str, text: &str, flags: &str) -> (Run, tempfile::TempDir) {
    let folder = tempdir().unwrap();
    write(folder.path(), "mine/esep.toml", "format = 1\nlanguages = ['ru']");
    write(folder.path(), "mine/a/values.tera", "{% set r = range(end=99999) %}");
    write(folder.path(), "mine/a/ru.md", "+++\ntitle = 'А'\n+++\n");
    let start = match path.rsplit('.').next() {
        Some("md") => "+++\ntitle = 'А'\n+++\n",
        Some("toml") => "",
        _ => "{% set r = range(end=99999) %}",
    };
    write(folder.path(), &format!("mine/{path}"), format!("{start}{text}"));
    (esep_in(folder.path(), format!("build mine {flags}").trim()), folder)
}

const ARTICLE: &str = "a/ru.md";
const INDEX: &str = "templates/index.html";

#[test]
fn a_template_cannot_ask_for_endless_memory_or_text() {
    let cases = [
        (ARTICLE, "{{ [[...r] for a in r] | length }}".to_owned(), "too much memory"),
        (
            "a/values.tera",
            "{% set s = 'a' %}{% for a in r %}{% set_global s = s ~ s %}{% endfor %}".to_owned(),
            "too much memory",
        ),
        (ARTICLE, "{{ r | join(sep=r | join) }}".to_owned(), "too much memory"),
        (
            ARTICLE,
            format!("{{% set s %}}{{% for a in r %}}{}{{% endfor %}}{{% endset %}}", "текст ".repeat(9999)),
            "too much memory",
        ),
        (
            ARTICLE,
            "{% set s = 1 %}{% for a in range(end=999) %}{% set_global s = [s] %}{% endfor %}{{ s | num }}".to_owned(),
            "too deeply",
        ),
        (ARTICLE, format!("{{% for a in r %}}{}{{% endfor %}}", "текст ".repeat(99)), "10 MB"),
        (INDEX, format!("{{% for a in r %}}{}{{% endfor %}}", "a".repeat(1000)), "10 MB"),
        (ARTICLE, "{% for a in range(end=150000) %}{% endfor %}".to_owned(), "at most 100 000"),
        (ARTICLE, "{% component c() %}{{<c />}}{% endcomponent c %}{{<c />}}".to_owned(), "20 deep"),
        (ARTICLE, "{% for a in r %}{{ nim_columns_table(heaps=[1]) }}{% endfor %}".to_owned(), "at most 500"),
        (ARTICLE, "{{ table(headers=r[:300], rows=[]) }}".to_owned(), "columns must be at most 30"),
        (
            ARTICLE,
            "{{ table(headers=[1], rows=[[a] for a in r[:2000]]) }}".to_owned(),
            "rows or points must be at most 1000",
        ),
        (ARTICLE, format!("${}x{}$", "\\sqrt{".repeat(999), "}".repeat(999)), "too deeply"),
        (ARTICLE, format!("${}x$", "\\sqrt ".repeat(9000)), "too long"),
        (ARTICLE, format!("{}{}", "::: note\n".repeat(999), ":::\n".repeat(999)), "too deeply"),
    ];
    for (path, text, phrase) in cases {
        build_with(path, &text, "--html-only").0.refused(&[path.rsplit('/').next().unwrap(), phrase]);
    }
}

#[test]
fn a_template_that_would_run_for_ever_is_stopped_whatever_its_text() {
    let loops = "{% for a in r %}{% for b in r %}{% for c in r %}{% endfor %}{% endfor %}{% endfor %}";
    let cases = [
        (ARTICLE, format!("{{% set t %}}{{{{ \"$x^{{a^{{2}}}}$\" }}}}{{% endset %}}{loops}")),
        (
            ARTICLE,
            "{% for a in r %}{% for b in [1, 2, 3] %}{% if -1 in r %}x{% endif %}{% endfor %}{% endfor %}".to_owned(),
        ),
        (INDEX, format!("{{% for s in [\"%}}\"] %}}{{% endfor %}}{loops}")),
        (
            "a/worksheet.toml",
            format!("format = 1\ntitle.ru = 'А'\n[[problem]]\ntext.ru = '{{% set r = range(end=99999) %}}{loops}'"),
        ),
    ];
    std::thread::scope(|scope| {
        for (path, text) in &cases {
            scope
                .spawn(move || build_with(path, text, "").0.refused(&[path.rsplit('/').next().unwrap(), "20 seconds"]));
        }
    });
}

#[test]
fn valid_tera_means_what_tera_says() {
    let chain = format!("{{% if false %}}{}{{% else %}}last{{% endif %}}", "{% elif false %}".repeat(5000));
    let templates = [
        r#"{% set s = "%}" %}{{ s }} {{ "50%}" | length }}"#,
        r##"{% for s in ["%}", "}}", '{{', "\"#}"] %}{{ s | length }}{% endfor %}{{ "a}}b" | length }}"##,
        "{% set t %}a{{ 1 }}\n {b}{% endset %}{{ t | length }} {{ t == 'a1\n {b}' }}",
        "{% filter length %}ab {{ 12 }}{% endfilter %} {% filter replace(from='{', to='1') %}{2{% endfilter %}",
        "{% component c(n) %}{{ n }}{% endcomponent c %}{% set x %}{{<c n={7} />}}{% endset %}{{ x | int + 1 }}",
        "{% set t %}{% raw %}{{ a }}{% endraw %}{% endset %}{{ t | length }} a  {{- 1 -}}  b {%- if true -%} c {% endif %}",
        "{% set r = range(end=1000) %}{% for a in r %}{% for b in r %}{% endfor %}{% endfor %}{{ 1 / 3 }} {{ 10 ** 30 }}",
        "{% set a = {1: 'x', 'b': none} %}{{ a[1] }} {{ 'a\u{a0}b' == 'a b' }}",
        &chain,
    ];
    for template in templates {
        let own = template.to_owned();
        let plain = std::thread::Builder::new()
            .stack_size(1 << 29)
            .spawn(move || tera::Tera::one_off(&own, &tera::Context::new(), false));
        let expected = plain.unwrap().join().unwrap().unwrap();
        for (path, page) in [(ARTICLE, "site/ru/a.html"), (INDEX, "site/index.html")] {
            let (run, folder) = build_with(path, &format!("Ю{template}Я"), "--html-only");
            run.ok();
            let page = read(folder.path(), page).replace('\u{a0}', " ");
            assert_eq!(page.split('Ю').next_back().unwrap().split('Я').next().unwrap(), expected, "{path}");
        }
    }
}

#[test]
fn blocks_nest_as_deeply_in_a_pdf_as_the_limit_says() {
    build_with(ARTICLE, &format!("{}Текст.\n{}", "::: note\n".repeat(20), ":::\n".repeat(20)), "").0.ok();
}

#[test]
fn a_limit_on_a_flag_names_it() {
    esep("sylver 16 --replies 1001").refused(&["--replies", "1000"]);
    esep("grundy --take 1 --up-to 4000000").refused(&["--up-to", "10 000"]);
    esep("grundy --take 1 --up-to 4000000 --json").refused(&["--up-to", "1 000 000"]);
}

#[test]
fn a_small_workbook_cannot_unpack_into_a_huge_one() {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    archive.start_file("xl/sharedStrings.xml", zip::write::SimpleFileOptions::default()).unwrap();
    archive.write_all(&vec![b' '; 51_000_000]).unwrap();
    with_file("a.xlsx", archive.finish().unwrap().into_inner(), "worksheet nim --roster a.xlsx")
        .refused(&["a.xlsx", "50 MB"]);
}

#[test]
fn other_files_past_their_limits_are_refused() {
    with_file("a.csv", "Ким Әлия;".repeat(9999), "worksheet nim --roster a.csv").refused(&["a.csv:1: ", "5000"]);
    let lines = "lost 2 99999:\n".repeat(99_999);
    with_file("c", format!("esep-sylver-certificate 1\nposition 2 3\nwinning\n{lines}"), "verify c")
        .refused(&["line 4"]);
    let notebook =
        serde_json::json!({"nbformat": 4, "cells": [{"cell_type": "markdown", "source": "<div>".repeat(9999)}]});
    with_file("a.ipynb", notebook.to_string(), "render a.ipynb").refused(&["cell 1", "too deeply"]);
}
