//! What esep does to an output folder, and to a single file.

use std::collections::BTreeSet;
use std::fs;
use std::process::Stdio;
use std::thread::sleep;
use std::time::{Duration, Instant};

use tempfile::{TempDir, tempdir};

use crate::{esep_in, program, read, snapshot, write};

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
fn an_edited_file_is_replaced_only_by_force_and_one_kind_of_output_never_replaces_another() {
    let folder = built();
    let root = folder.path();
    write(root, "site/ru/one.html", "edited");
    esep_in(root, BUILD).refused(&["one.html", "--force"]);
    esep_in(root, &format!("{BUILD} --force")).ok();
    assert!(read(root, "site/ru/one.html").contains("Текст."));

    esep_in(root, "worksheet nim --variants 1 --lang ru").ok();
    let before = snapshot(root);
    esep_in(root, &format!("{BUILD} --out lesson --force")).refused(&["лежит занятие"]);
    esep_in(root, "worksheet nim --variants 1 --lang ru --out site --force").refused(&["лежит сайт"]);
    for out in ["site/ru/one.html", "lesson/pupils/ru.pdf"] {
        esep_in(root, &format!("render mine/one/ru.md --out {out}")).refused(&["--force"]);
    }
    assert!(snapshot(root) == before);
}

#[test]
fn a_rendered_file_is_replaced_until_it_is_edited() {
    let folder = built();
    for out in ["one.html", "one.pdf"] {
        let (render, path) = (format!("render mine/one/ru.md --out {out}"), folder.path().join(out));
        (0..2).for_each(|_| drop(esep_in(folder.path(), &render).ok()));
        let mut edited = fs::read(&path).unwrap();
        edited[200] ^= 1;
        fs::write(&path, &edited).unwrap();
        esep_in(folder.path(), &render).refused(&["--force"]);
        assert!(fs::read(&path).unwrap() == edited);
        esep_in(folder.path(), &format!("{render} --force")).ok();
    }
}

#[test]
fn a_file_and_a_folder_can_take_each_others_place() {
    let folder = built();
    let root = folder.path();
    for (old, new) in [("a.txt", "b"), ("b", "b/c.txt"), ("b", "b")] {
        let old = root.join("mine/one").join(old);
        let _ = fs::remove_file(&old).or_else(|_| fs::remove_dir_all(&old));
        write(root, &format!("mine/one/{new}"), new);
        write(root, "mine/one/ru.md", format!("+++\ntitle = 'А'\n+++\n[Файл]({new})"));
        esep_in(root, BUILD).ok();
        assert_eq!(read(root, &format!("site/files/one/{new}")), new);
    }
}

/// Neither the folder nor anything beside it is moved or made, so it may be a mount point, or lie in a read-only one.
#[test]
#[cfg(unix)]
fn only_the_files_that_change_are_touched_and_modes_are_kept() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    let folder = built();
    let root = folder.path();
    write(root, "site/keep/f", "mine");
    let modes = [("site/keep", 0o555), ("site/ru", 0o700), ("site/ru/one.html", 0o600)];
    modes
        .iter()
        .for_each(|&(path, mode)| fs::set_permissions(root.join(path), PermissionsExt::from_mode(mode)).unwrap());
    write(root, "mine/one/ru.md", "+++\ntitle = 'Другой'\n+++\n");
    let of = |path: &str| fs::metadata(root.join(path)).unwrap();
    let untouched =
        || (["site", "site/keep/f", "site/assets/icon.svg"].map(|path| of(path).ino()), of("").modified().unwrap());
    let before = untouched();
    esep_in(&root.join("site"), "build ../mine --lang ru --html-only --out .").ok();
    assert!(read(root, "site/ru/one.html").contains("Другой") && untouched() == before);
    assert_eq!(modes.map(|(path, _)| (path, of(path).mode() & 0o777)), modes);
    fs::set_permissions(root.join("site/keep"), PermissionsExt::from_mode(0o755)).unwrap();

    fs::create_dir_all(root.join("disk/lost+found")).unwrap();
    esep_in(root, &format!("{BUILD} --out disk")).ok();
}

/// Each run is killed at a random moment of its writing, just after the user has saved a file in the folder.
#[test]
fn fifty_kills_lose_nothing() {
    const FILES: usize = 150;
    let folder = built();
    let (root, journal) = (folder.path(), folder.path().join("site/.esep-journal"));
    let contents = |run: usize| format!("{run}\n").repeat(2000);
    let start = |run: usize| {
        let names = (0..FILES).map(|file| format!("{}.txt", file + run % 3));
        names.clone().for_each(|name| write(root, &format!("mine/one/{name}"), contents(run)));
        let links: String = names.map(|name| format!("[Файл]({name})\n")).collect();
        write(root, "mine/one/ru.md", format!("+++\ntitle = 'А'\n+++\n{links}"));
        let length = fs::metadata(&journal).map_or(0, |found| found.len());
        let mut process = program(BUILD).current_dir(root).stdout(Stdio::null()).spawn().unwrap();
        while fs::metadata(&journal).map_or(0, |found| found.len()) <= length && process.try_wait().unwrap().is_none() {
            sleep(Duration::from_micros(100));
        }
        process
    };
    let (mut process, began) = (start(0), Instant::now());
    assert!(process.wait().unwrap().success());
    let (writing, mut kills, mut mixed, mut run) = (began.elapsed(), 0, 0, 0);
    while kills < 50 || mixed == 0 {
        run += 1;
        assert!(run < 500, "too few runs were caught writing");
        let mut process = start(run);
        write(root, &format!("site/files/one/late-{run}"), "late");
        sleep(writing.mul_f64((run as f64 * 0.618_034).fract()));
        process.kill().unwrap();
        assert_ne!(process.wait().unwrap().code(), Some(2), "a run after a kill was refused");
        kills += usize::from(journal.exists());
        let mut runs = BTreeSet::new();
        for (_, bytes) in snapshot(&root.join("site/files")).iter().filter(|(path, _)| path.extension().is_some()) {
            let own = str::from_utf8(bytes).unwrap().lines().next().unwrap().parse().unwrap();
            assert!(*bytes == contents(own).as_bytes());
            runs.insert(own);
        }
        mixed += usize::from(runs.len() > 1);
    }
    esep_in(root, BUILD).ok();
    esep_in(root, &format!("{BUILD} --out fresh")).ok();
    (1..=run).for_each(|run| fs::remove_file(root.join(format!("site/files/one/late-{run}"))).unwrap());
    assert!(snapshot(&root.join("site")) == snapshot(&root.join("fresh")));
}

#[test]
#[cfg(unix)]
fn a_new_project_that_cannot_be_written_leaves_nothing() {
    let folder = tempdir().unwrap();
    let script = format!("trap '' XFSZ; ulimit -f 1; exec '{}' new p", env!("CARGO_BIN_EXE_esep"));
    assert_eq!(crate::run(std::process::Command::new("sh").args(["-c", &script]).current_dir(folder.path())).status, 1);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
    esep_in(folder.path(), "new p").ok();
}

#[test]
#[cfg(target_os = "linux")]
fn a_folder_whose_name_is_not_unicode_is_pointed_out() {
    use std::os::unix::ffi::OsStrExt;
    let folder = built();
    write(&folder.path().join("mine").join(std::ffi::OsStr::from_bytes(b"\xCD\xE8\xEC")), "ru.md", "# Ним");
    assert!(esep_in(folder.path(), BUILD).stderr.contains("не в Юникоде"));
    assert!(esep_in(folder.path(), "check mine").stdout.contains("not in Unicode"));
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
