//! A teacher's way from a class list to the marks.

use std::fs;

use serde_json::Value;
use tempfile::{TempDir, tempdir};

use crate::worksheet::{pages, sheets};
use crate::{esep_in, read, snapshot, write};

fn mixed_class(flags: &str) -> TempDir {
    let folder = tempdir().unwrap();
    write(
        folder.path(),
        "7a.csv",
        "ФИО;Язык обучения;Уровень\nКим Әлия;казахский;1\nИванова Анна;русский;2\nЛи Ян;каз;1",
    );
    esep_in(folder.path(), &format!("worksheet nim --roster 7a.csv --seed 1 {flags}")).ok();
    write(folder.path(), "answers.csv", "ФИО;1а;1б\nКим Алия;Асан;Үсен\nИванова Анна;Вася;3, 4");
    folder
}

#[test]
fn an_exam_is_marked_from_its_folder_and_keeps_its_secret_when_it_is_made_again() {
    let folder = mixed_class("--exam --only 1-2");
    let root = folder.path();
    let (before, secret) = (sheets(root), read(root, "lesson/teacher/secret.json"));
    let code = before[1]["code"].as_str().unwrap();
    esep_in(root, &format!("key {code}")).refused(&["--secret"]);
    esep_in(root, &format!("key {code} --secret 7a.csv")).refused(&["not an exam's secret"]);
    assert_eq!(esep_in(root, &format!("key {code} --secret lesson --json")).json()["problems"], before[1]["problems"]);

    esep_in(root, "worksheet nim --roster 7a.csv --seed 1 --exam --only 1-2 --docx").ok();
    assert_eq!(sheets(root), before);
    let report = esep_in(root, "mark lesson answers.csv --json").json();
    assert_eq!(report["pupils"][0]["marks"].to_string(), r#"{"1а":"wrong","1б":"right"}"#);
    esep_in(root, "worksheet nim --roster 7a.csv --seed 1").refused(&["scores-", "Nothing was changed"]);
    esep_in(root, "worksheet nim --roster 7a.csv --seed 1 --force").ok();
    assert_eq!(read(root, "lesson/teacher/secret.json"), secret);
}

#[test]
fn marking_writes_nothing_unless_a_row_is_marked() {
    let folder = mixed_class("--only 1");
    let root = folder.path();
    write(root, "other.csv", "ФИО;1а\nОспан Ерлан;Вася");
    let before = snapshot(root);
    esep_in(root, "mark lesson other.csv").refused(&["other.csv:2: ", "Оспан Ерлан", "nothing was written"]);
    esep_in(root, "mark . answers.csv").refused(&["manifest.json"]);
    esep_in(root, "mark lesson lesson/pupils/class.pdf").refused(&["class.pdf"]);
    assert!(before == snapshot(root));
}

#[test]
fn a_lesson_of_the_first_release_is_marked() {
    let folder = tempdir().unwrap();
    let root = folder.path();
    let manifest = include_str!("../fixtures/first-release/manifest.json");
    write(root, "old/teacher/manifest.json", manifest);
    write(root, "old/teacher/scores-ru.xlsx", include_bytes!("../fixtures/first-release/scores-ru.xlsx"));
    let sheet = &serde_json::from_str::<Value>(manifest).unwrap()["sheets"][0];
    write(root, "answers.csv", format!("Код;1\n{};нет", sheet["code"].as_str().unwrap()));
    let report = esep_in(root, "mark old answers.csv --json").json();
    assert_eq!(report["pupils"][0]["marks"]["1"], "wrong");
    let mut workbook = calamine::open_workbook_auto(root.join("old/teacher/scores-ru.xlsx")).unwrap();
    let scores = calamine::Reader::worksheet_range_at(&mut workbook, 0).unwrap().unwrap();
    assert_eq!(scores.used_cells().filter(|(.., cell)| **cell == "−").count(), 1);

    esep_in(root, "worksheet mixed --edition 1 --variants 1 --seed 1 --lang ru").ok();
    assert_eq!(&sheets(root)[0], sheet);
}

#[test]
fn a_described_sheet_prints_with_a_picture_and_is_not_overwritten() {
    let folder = tempdir().unwrap();
    let root = folder.path();
    esep_in(root, "describe coconuts --level 3 --lang kk").ok();
    let edited = read(root, "coconuts.toml") + "\n[[problem]]\ntext.kk = '![шаршы](square.svg){width=20%}'\n";
    write(root, "coconuts.toml", &edited);
    write(
        root,
        "square.svg",
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><rect width="9" height="9"/></svg>"#,
    );
    esep_in(root, "describe coconuts").refused(&["coconuts.toml", "--force"]);
    assert_eq!(read(root, "coconuts.toml"), edited);

    esep_in(root, "worksheet coconuts.toml --same --lang kk --docx").ok();
    let sheet = sheets(root).remove(0);
    assert!(
        sheet["code"].as_str().unwrap().starts_with("X3")
            && read(root, "lesson/pupils/kk.html").contains("alt=\"шаршы\"")
    );
    assert!(String::from_utf8_lossy(&fs::read(root.join("lesson/pupils/kk.docx")).unwrap()).contains("word/media/"));
}

#[test]
#[ignore = "needs poppler-utils"]
fn a_mixed_class_gets_its_sheets_and_slips_in_order_and_in_each_pupils_language() {
    let folder = mixed_class("--school Лицей");
    let lesson = folder.path().join("lesson");
    let class = pages(&lesson.join("pupils/class.pdf"));
    assert_eq!(class.len(), 6);
    let pupils = [("Ким Әлия", "1-есеп"), ("Иванова Анна", "Задача 1"), ("Ли Ян", "1-есеп")];
    let key = pages(&lesson.join("teacher/key-ru.pdf")).concat();
    for (page, (name, label)) in class.iter().step_by(2).zip(pupils) {
        assert!(page.contains(name) && page.contains(label) && page.contains("Лицей") && key.contains(name), "{page}");
    }
    assert_eq!(pages(&lesson.join("teacher/notes-kk.pdf")).len(), 2);

    esep_in(folder.path(), "mark lesson answers.csv").ok();
    let slips = Vec::from_iter(pages(&lesson.join("teacher/slips.pdf")).concat().split_whitespace()).join(" ");
    let places =
        ["Ким Әлия", "«Асан»", "Дұрыс", "Иванова Анна", "«3, 4»", "3, 3"].map(|words| slips.find(words).expect(&slips));
    assert!(places[0] < places[1] && places[2] < places[3] && places[3..].is_sorted() && !slips.contains("Ли Ян"));
}
