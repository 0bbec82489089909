//! Work that would not end is refused. `benches/limits.py` has more cases, and times them.

use std::io::{Cursor, Write};

use tempfile::tempdir;

use crate::{Run, esep_in, write};

fn with_file(path: &str, contents: impl AsRef<[u8]>, words: &str) -> Run {
    let folder = tempdir().unwrap();
    write(folder.path(), path, contents);
    esep_in(folder.path(), words)
}

#[test]
fn a_template_cannot_ask_for_endless_work() {
    let calls = "{{<c n={n - 1} />}}".repeat(9);
    let cases = [
        ("{% for a in r %}{% for b in r %}{% endfor %}{% endfor %}".to_owned(), "too many turns"),
        ("{{ [[b for b in r] for a in r] }}".to_owned(), "too many turns"),
        ("{{ [range(end=99999) for a in r] }}".to_owned(), "too much"),
        ("{% set s = 'a' %}{% for a in r %}{% set_global s = s ~ s %}{% endfor %}".to_owned(), "too much"),
        ("{% set s = 1 %}{% for a in r %}{% set_global s = [s] %}{% endfor %}".to_owned(), "too deeply"),
        ("{{ r | join(sep=r | join) }}".to_owned(), "too much"),
        (format!("{{{{ 'a' {} }}}}", "| replace(from='a', to='aaaaaaaaaa')".repeat(15)), "too much"),
        (format!("{{% for a in r %}}{}{{% endfor %}}", "текст ".repeat(99)), "too much"),
        (format!("{{% set s %}}{{% for a in r %}}{}{{% endfor %}}{{% endset %}}", "текст ".repeat(9999)), "too much"),
        ("{% set s %}{% for a in r %}{{ r }}{% endfor %}{% endset %}".to_owned(), "too much"),
        (
            format!(
                "{{% component c(n) %}}{{% if n %}}{calls}{{% endif %}}{{% endcomponent c %}}{{{{<c n={{9}} />}}}}"
            ),
            "too m",
        ),
        ("{% for a in r %}{{ nim_columns_table(heaps=[1]) }}{% endfor %}".to_owned(), "at most 500"),
        (format!("${}x{}$", "\\sqrt{".repeat(999), "}".repeat(999)), "too deeply"),
        (format!("${}x$", "\\sqrt ".repeat(9000)), "too long"),
        (format!("{}{}", "::: note\n".repeat(999), ":::\n".repeat(999)), "too deeply"),
    ];
    for (body, phrase) in cases {
        let source = format!("+++\ntitle = 'А'\n+++\n{{% set r = range(end=99999) %}}\n{body}");
        let folder = tempdir().unwrap();
        write(folder.path(), "mine/esep.toml", "format = 1\nlanguages = ['ru']");
        write(folder.path(), "mine/a/ru.md", source);
        esep_in(folder.path(), "build mine").refused(&["ru.md:", phrase]);
    }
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
