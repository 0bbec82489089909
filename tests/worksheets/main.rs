//! Worksheets through the library.

mod codes;
mod descriptions;
mod keys;
mod marking;
mod mutations;
#[allow(dead_code, reason = "the library's tests use the rest")]
#[path = "../library/oracles.rs"]
mod oracles;
mod parsers;
mod rosters;

use esep::documents::worksheet::{Description, Group, Lesson, Topic};
use serde_json::Value;

fn lesson(topic: Topic, level: u32, seed: &str, count: usize) -> Lesson {
    Lesson::new(Description::built_in(topic, 1).unwrap(), level, seed, Group::Variants(count)).unwrap()
}

fn describe(toml: &str) -> esep::Result<Description> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("sheet.toml");
    std::fs::write(&path, toml).unwrap();
    Description::open(&path)
}

/// A lesson from the lines that follow a title.
fn own(problems: &str, count: usize) -> esep::Result<Lesson> {
    let description = describe(&format!("format = 1\ntitle = {{ ru = 'Т', kk = 'Т' }}\n[[problem]]\n{problems}"))?;
    Lesson::new(description, 2, "seed", Group::Variants(count))
}

/// Each sheet's problems, from the manifest.
fn problems(lesson: &Lesson) -> Vec<Vec<Value>> {
    let mut manifest = lesson.manifest().unwrap();
    let sheets = manifest["sheets"].as_array_mut().unwrap();
    sheets.iter_mut().map(|sheet| std::mem::take(sheet["problems"].as_array_mut().unwrap())).collect()
}

#[track_caller]
fn assert_mentions(text: impl ToString, phrases: &[&str]) {
    let text = text.to_string().split_whitespace().collect::<Vec<_>>().join(" ");
    for phrase in phrases {
        assert!(text.contains(phrase), "no {phrase:?} in {text:?}");
    }
}
