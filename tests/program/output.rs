//! What `build` does to the output folder.

use std::fs;

use tempfile::{TempDir, tempdir};

use crate::{esep_in, read, snapshot, write};

const BUILD: &str = "build mine --lang ru --html-only";

fn built() -> TempDir {
    let folder = tempdir().unwrap();
    write(folder.path(), "mine/one/ru.md", "+++\ntitle = \"Один\"\n+++\nТекст.");
    esep_in(folder.path(), BUILD).ok();
    folder
}

#[test]
fn two_builds_give_the_same_bytes() {
    let folder = tempdir().unwrap();
    for out in ["a", "deep/b"] {
        esep_in(folder.path(), &format!("build --html-only --out {out}")).ok();
    }
    let first = snapshot(&folder.path().join("a"));
    assert!(first.len() > 9 && first == snapshot(&folder.path().join("deep/b")));
}

#[test]
fn a_rebuild_drops_its_stale_pages_and_keeps_other_peoples_files() {
    let folder = built();
    let root = folder.path();
    write(root, "site/CNAME", "example.org");
    write(root, "site/ru/notes/mine.txt", "mine");
    fs::rename(root.join("mine/one"), root.join("mine/two")).unwrap();
    esep_in(root, BUILD).ok();
    assert!(root.join("site/ru/two.html").exists() && !root.join("site/ru/one.html").exists());
    assert_eq!([read(root, "site/CNAME"), read(root, "site/ru/notes/mine.txt")], ["example.org", "mine"]);
    assert_eq!(fs::read_dir(root).unwrap().count(), 2, "a scratch folder was left behind");
}

#[test]
fn nothing_changes_when_a_build_is_refused() {
    let cases = [
        ("site/ru/one.html", BUILD, "one.html"),
        ("site/ru/two.html", BUILD, "two.html"),
        ("mine/two/values.tera", BUILD, "values.tera:1"),
        ("other/index.html", "build mine --lang ru --out other", "не папка, созданная программой esep"),
        ("file", "build mine --lang ru --out file", "не папка, созданная программой esep"),
    ];
    for (path, command, phrase) in cases {
        let folder = built();
        write(folder.path(), "mine/two/ru.md", "+++\ntitle = \"Два\"\n+++\n");
        write(folder.path(), path, "{{ the user's own");
        let before = snapshot(folder.path());
        esep_in(folder.path(), command).refused(&[phrase]);
        assert!(snapshot(folder.path()) == before, "{path}");
    }
}

#[test]
fn the_working_folder_is_never_replaced() {
    let folder = built();
    esep_in(&folder.path().join("site"), "build ../mine --lang ru --out .").refused(&["находясь внутри"]);
}

#[test]
#[cfg(unix)]
fn a_linked_folder_stays_a_link() {
    let folder = built();
    std::os::unix::fs::symlink("site", folder.path().join("link")).unwrap();
    esep_in(folder.path(), "build mine --lang ru --out link").ok();
    assert!(folder.path().join("link").is_symlink() && folder.path().join("site/index.html").exists());
}

/// Past the size limit for a file, a process is killed in mid-write; if it ignores that signal, its write fails.
#[test]
#[cfg(unix)]
fn a_kill_or_a_full_disk_leaves_earlier_output_whole() {
    let folder = built();
    esep_in(folder.path(), "sylver 11 12 --certificate site/proof").ok();
    let before = snapshot(&folder.path().join("site"));
    write(folder.path(), "mine/one/ru.md", "+++\ntitle = \"Другой\"\n+++\n");
    for (trap, status) in [("trap '' XFSZ;", Some(1)), ("", None)] {
        for words in [BUILD, "sylver 11 13 --certificate site/proof --force"] {
            let script = format!("{trap} ulimit -f 1; exec '{}' {words}", env!("CARGO_BIN_EXE_esep"));
            let output =
                std::process::Command::new("sh").args(["-c", &script]).current_dir(folder.path()).output().unwrap();
            assert_eq!(output.status.code(), status, "{script}");
            let mut after = snapshot(&folder.path().join("site"));
            // A killed process cannot clear up its hidden scratch file.
            after.retain(|file| {
                status.is_some() || before.contains(file) || !file.0.to_str().unwrap().starts_with(".esep-")
            });
            assert!(after == before, "{script}");
        }
    }
    esep_in(folder.path(), BUILD).ok();
}

#[test]
fn an_unwritable_folder_is_named() {
    let folder = built();
    let run = esep_in(folder.path(), "build mine --lang ru --out site/index.html/inside");
    assert!(run.status == 1 && run.stderr.contains("inside"), "{}", run.stderr);
}
