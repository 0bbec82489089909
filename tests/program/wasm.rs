//! The core in WebAssembly, under Node.

use std::collections::BTreeMap;
use std::process::Command;

use serde::Deserialize;
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::{esep_in, program, read, run, snapshot, write};

const OWN_PROBLEM: &str = r#"
[[problem]]
text = { ru = "Найдите ${{ a }} \\cdot 7$.", kk = "${{ a }} \\cdot 7$ көбейтіндісін табыңыз." }
values = { a = { from = 11, to = 99 } }
check = { ask = "number", value = "a * 7" }
"#;

#[derive(Deserialize)]
struct Reply {
    files: BTreeMap<String, Vec<u8>>,
    marks: Vec<Value>,
}

#[test]
#[ignore = "needs Node.js, and micromamba or a Rust with the target wasm32-unknown-unknown"]
fn a_lesson_made_in_webassembly_is_the_native_one() {
    let module = run(&mut Command::new("tools/build-wasm")).ok();
    let folder = tempdir().unwrap();
    let description = include_str!("../../reports/mixed/worksheet-2.toml").to_owned() + OWN_PROBLEM;
    let sources = BTreeMap::from([("sheet.toml", &*description), ("7a.csv", "№;Тегі;Аты\n1;Ким;Әлия\n2;Иванова;Анна")]);
    sources.iter().for_each(|(path, text)| write(folder.path(), path, text));
    esep_in(folder.path(), "worksheet sheet.toml --roster 7a.csv --level 2 --seed wasm --lang kk").ok();

    let manifest: Value = serde_json::from_str(&read(folder.path(), "lesson/teacher/manifest.json")).unwrap();
    let sheet = &manifest["sheets"][0];
    let own = sheet["problems"].as_array().unwrap().last().unwrap();
    let number = own["number"].as_str().unwrap();
    let answers = [(number, own["accepted"][0][0].as_str().unwrap()), (number, "жауабы: жиырма бес")];
    let request = json!({
        "sources": sources, "description": "sheet.toml", "roster": "7a.csv", "level": 2, "seed": "wasm", "language": "kk",
        "answers": answers,
    });
    write(folder.path(), "request.json", request.to_string());
    let mut node = Command::new("node");
    node.args(["tools/wasm-lesson/run.mjs", module.trim()]).arg(folder.path().join("request.json"));
    let reply = serde_json::from_str::<Result<Reply, String>>(&run(&mut node).ok()).unwrap().unwrap();

    let mut native = snapshot(&folder.path().join("lesson"));
    native.retain(|(path, _)| !path.starts_with(".esep-output.json"));
    assert!(native.iter().map(|(path, _)| path.to_str().unwrap()).eq(reply.files.keys()));
    assert_eq!(native.len(), 9);
    // A workbook has the time in it.
    for (path, bytes) in native.iter().filter(|(path, _)| path.extension().unwrap() != "xlsx") {
        assert!(reply.files[path.to_str().unwrap()] == *bytes, "{} differs", path.display());
    }
    let mark = |(number, typed): (&str, &str)| {
        let words = format!(
            "key {} --description sheet.toml --lang kk --json --problem {number}",
            sheet["code"].as_str().unwrap()
        );
        run(program(&words).args(["--answer", typed]).current_dir(folder.path())).json()
    };
    assert_eq!(reply.marks, answers.map(mark));
    assert_eq!([&reply.marks[0]["right"], &reply.marks[1]["right"]], [true, false]);
}
