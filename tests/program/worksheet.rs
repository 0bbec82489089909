//! `esep worksheet` and `esep key`.

use std::path::Path;
use std::process::Command;

use calamine::Reader;
use scraper::Html;
use serde_json::Value;
use tempfile::{TempDir, tempdir};

use crate::{esep, esep_in, read, select, snapshot, texts, write};

const AWKWARD: [&str; 6] = ["<i>Ли</i> & Ко", "#panic() $x$ \\\"", "{{ 6*7 }}", "=2+2", "Ким Ян", "Ким Ян"];

fn lesson(flags: &str) -> TempDir {
    let folder = tempdir().unwrap();
    write(folder.path(), "7a.txt", AWKWARD.join("\n"));
    let run = esep_in(folder.path(), &format!("worksheet {flags}"));
    assert_eq!(
        run.stderr.replace('\u{a0}', " ").contains("Read 6 pupils"),
        flags.contains("--roster") && !flags.contains("--lang")
    );
    run.ok();
    folder
}

pub fn sheets(folder: &Path) -> Vec<Value> {
    serde_json::from_str::<Value>(&read(folder, "lesson/teacher/manifest.json")).unwrap()["sheets"]
        .as_array()
        .unwrap()
        .clone()
}

#[test]
fn a_name_is_only_text_in_every_file() {
    let folder = lesson("mixed --roster 7a.txt --seed 1");
    let root = folder.path();
    assert_eq!(sheets(root).iter().map(|sheet| sheet["pupil"].as_str().unwrap()).collect::<Vec<_>>(), AWKWARD);
    for lang in ["ru", "kk"] {
        let page = Html::parse_document(&read(root, &format!("lesson/pupils/{lang}.html")));
        assert_eq!(texts(&page, "dl > :first-child dd"), AWKWARD);
        assert!(
            page.errors.is_empty() && select(&page, "script, link[rel=stylesheet]").is_empty(),
            "{:?}",
            page.errors
        );
        let mut workbook =
            calamine::open_workbook_auto(root.join(format!("lesson/teacher/scores-{lang}.xlsx"))).unwrap();
        let scores = workbook.worksheet_range_at(0).unwrap().unwrap();
        assert_eq!(
            scores.rows().skip(1).map(|row| row[1].clone()).collect::<Vec<_>>(),
            AWKWARD.map(calamine::Data::from)
        );
    }
    let for_pupils: Vec<_> = snapshot(&root.join("lesson/pupils")).into_iter().map(|(path, _)| path).collect();
    assert_eq!(for_pupils, ["kk.html", "kk.pdf", "ru.html", "ru.pdf"].map(Path::new));
    assert!(!["Ответ:", "Указание", "Решение"].iter().any(|word| read(root, "lesson/pupils/ru.html").contains(word)));
}

#[test]
fn each_command_in_the_manifest_prints_its_answer_and_each_moodle_answer_is_marked_right() {
    for topic in ["nim", "frobenius", "sylver", "coconuts"] {
        let folder = lesson(&format!("{topic} --variants 1 --seed 2 --lang kk"));
        let sheet = sheets(folder.path()).remove(0);
        let code = sheet["code"].as_str().unwrap();
        assert_eq!(esep(&format!("key {code} --json")).json(), sheet);
        let problems = sheet["problems"].as_array().unwrap();
        for problem in problems.iter().filter(|problem| !problem["command"].is_null()) {
            let words: Vec<&str> =
                problem["command"].as_array().unwrap().iter().map(|word| word.as_str().unwrap()).collect();
            assert_eq!(esep(&format!("{} --json", words.join(" "))).json(), problem["answer"]);
        }

        let xml = read(folder.path(), "lesson/teacher/moodle-kk.xml");
        let quiz = roxmltree::Document::parse(&xml).unwrap();
        let questions =
            quiz.root_element().children().filter(|node| node.attribute("type").is_some_and(|kind| kind != "category"));
        assert_eq!(questions.clone().count(), problems.iter().filter(|problem| !problem["question"].is_null()).count());
        for question in questions {
            let text_of = |tag| {
                question
                    .children()
                    .rfind(|node| node.has_tag_name(tag))
                    .unwrap()
                    .first_element_child()
                    .unwrap()
                    .text()
                    .unwrap()
            };
            let number = text_of("name").split(' ').next().unwrap();
            assert_eq!(
                esep(&format!("key {code} --json --problem {number} --answer {}", text_of("answer"))).json()["right"],
                true
            );
        }
    }
}

#[test]
fn the_seed_that_is_printed_makes_the_lesson_again_and_a_failure_leaves_it_whole() {
    let folder = tempdir().unwrap();
    let root = folder.path();
    let printed = esep_in(root, "worksheet nim --variants 1").ok();
    let seed = printed.split("--seed ").nth(1).unwrap().lines().next().unwrap();
    let (first, pdf) = (sheets(root), std::fs::read(root.join("lesson/pupils/kk.pdf")).unwrap());
    esep_in(root, &format!("worksheet nim --variants 1 --seed {seed}")).ok();
    assert!(first == sheets(root) && pdf == std::fs::read(root.join("lesson/pupils/kk.pdf")).unwrap());

    write(root, "bad.toml", include_str!("../fixtures/own-sheet.toml").replace("answer[0]", "answers"));
    write(root, "lesson/teacher/scores-ru.xlsx", "filled in by the teacher");
    let before = snapshot(root);
    esep_in(root, "worksheet bad.toml --variants 2").refused(&["bad.toml:35: ", "answers"]);
    esep_in(root, "worksheet nim --variants 1").refused(&["scores-ru.xlsx", "Nothing was changed"]);
    esep_in(root, "worksheet nym --variants 1").refused(&["“nym”", "mixed"]);
    esep_in(root, "worksheet nim --variants 1001").refused(&["1000"]);
    esep_in(root, "worksheet nim --variants 1 --edition 9").refused(&["edition 9"]);
    esep_in(root, &format!("key {} --reprint bad.toml", first[0]["code"].as_str().unwrap())).refused(&["--force"]);
    assert!(before == snapshot(root));
}

#[test]
fn the_teacher_sees_every_pupil_and_what_was_left_out() {
    let folder = tempdir().unwrap();
    write(
        folder.path(),
        "7a.csv",
        "Кружок\nФИО;Класс;ИИН\nКим Ян;7А;130101500123\nЛи Әлия;7Б;130101600124\nСредний балл;;4",
    );
    let said = esep_in(folder.path(), "worksheet nim --roster 7a.csv --lang ru").stderr;
    for phrase in
        ["1. Ким Ян, 7А\n", "2. Ли Әлия, 7Б\n", "7a.csv:1: Пропущено «Кружок»", "7a.csv:5: Пропущено «Средний балл»"]
    {
        assert!(said.contains(phrase), "{said}");
    }
    assert!(!said.contains("130101") && !read(folder.path(), "lesson/pupils/ru.html").contains("130101"));
}

#[test]
fn a_pdf_states_its_language_and_the_workbook_what_a_flawed_solution_earns() {
    let folder = lesson("nim --variants 1 --seed 1");
    let root = folder.path();
    esep_in(root, "key N21-SABR-00P --reprint lesson/again-kk.pdf --lang kk").ok();
    for (path, pdf) in
        snapshot(&root.join("lesson")).iter().filter(|(path, _)| path.extension().is_some_and(|own| own == "pdf"))
    {
        let (name, pdf) = (path.file_stem().unwrap().to_str().unwrap(), String::from_utf8_lossy(pdf).replace(' ', ""));
        let code = &name[name.len() - 2..];
        assert!(pdf.contains(&format!("/Lang({code})")) && pdf.contains(&format!("<rdf:li>{code}</rdf:li>")), "{name}");
    }
    let mut workbook = calamine::open_workbook_auto(root.join("lesson/teacher/scores-ru.xlsx")).unwrap();
    let formulas = workbook.worksheet_formula("Кондуит").unwrap();
    assert!(
        formulas.used_cells().all(|(.., total)| total.contains("=\"±\"") && total.ends_with(")/2"))
            && !formulas.is_empty()
    );
    assert!(
        workbook
            .worksheet_range("Кондуит")
            .unwrap()
            .used_cells()
            .any(|(.., cell)| cell.to_string().contains("«±» — 0,5"))
    );
}

#[test]
fn a_lone_sheet_has_the_nouns_beside_it() {
    let folder = tempdir().unwrap();
    write(folder.path(), "nouns.toml", include_str!("../../templates/starter/nouns.toml"));
    write(
        folder.path(),
        "marks.toml",
        "format = 1\ntitle.ru = 'Т'\n[[problem]]\ntext.ru = '{{ 5 | count(noun=\"марка\") }}'",
    );
    esep_in(folder.path(), "worksheet marks.toml --variants 1 --lang ru").ok();
    assert!(read(folder.path(), "lesson/pupils/ru.html").contains("5\u{a0}марок"));
}

fn poppler(tool: &str, pdf: &Path, after: &[&str]) -> String {
    crate::run(Command::new(tool).arg(pdf).args(after)).ok()
}

pub fn pages(pdf: &Path) -> Vec<String> {
    poppler("pdftotext", pdf, &["-layout", "-"]).split_terminator('\u{c}').map(str::to_owned).collect()
}

#[test]
#[ignore = "needs poppler-utils"]
fn each_sheet_starts_a_page_or_a_leaf_with_the_name_as_written() {
    let folder = lesson("nim --roster 7a.txt --seed 3 --lang kk");
    let (pdf, codes) = (folder.path().join("lesson/pupils/kk.pdf"), sheets(folder.path()));
    let whole = pages(&pdf);
    assert_eq!(whole.len(), 12);
    for ((page, name), sheet) in whole.iter().step_by(2).zip(AWKWARD).zip(&codes) {
        let line = page.lines().find(|line| line.contains("Аты-жөні")).unwrap();
        assert!(
            line.contains(name) && page.contains(sheet["code"].as_str().unwrap()) && page.contains("1-есеп"),
            "{page}"
        );
    }
    assert!(poppler("pdfinfo", &pdf, &[]).contains("(A4)"));
    assert!(poppler("pdffonts", &pdf, &[]).lines().skip(2).all(|font| font.contains("yes yes yes")));

    esep_in(
        folder.path(),
        &format!("key {} --reprint again.pdf --lang kk --pupil =2+2", codes[3]["code"].as_str().unwrap()),
    )
    .ok();
    assert_eq!(pages(&folder.path().join("again.pdf")), whole[6..8]);

    write(folder.path(), "short.toml", "format = 1\ntitle.ru = 'Т'\n[[problem]]\nkind = 'nim-play'");
    for (flags, headers) in
        [("--duplex", &[1, 0, 1, 0, 1, 0][..]), ("--two-up", &[2, 1]), ("--two-up --duplex", &[2, 0, 1, 0])]
    {
        esep_in(folder.path(), &format!("worksheet short.toml --variants 3 --lang ru {flags}")).ok();
        let pdf = folder.path().join("lesson/pupils/ru.pdf");
        assert_eq!(pages(&pdf).iter().map(|page| page.matches("Код листка").count()).collect::<Vec<_>>(), headers);
        assert!(poppler("pdfinfo", &pdf, &[]).contains("(A4)"));
    }
}

#[test]
#[ignore = "needs poppler-utils"]
fn every_built_in_sheet_fits_on_one_leaf() {
    for topic in ["nim", "frobenius", "sylver", "coconuts", "mixed"] {
        for level in 1..=3 {
            let folder = lesson(&format!("{topic} --level {level} --variants 3 --seed 4"));
            for lang in ["ru", "kk"] {
                assert_eq!(
                    pages(&folder.path().join(format!("lesson/pupils/{lang}.pdf"))).len(),
                    6,
                    "{topic} {level} {lang}"
                );
            }
        }
    }
}
