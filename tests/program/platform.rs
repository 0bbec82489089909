//! The library with files, a clock and threads that are handed in.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use esep::documents::{Markdown, Project, Rendering, Site};
use esep::platform::{Entry, Files, Memory, Platform, Store};
use esep::sylver::{Budget, Limit, Position};
use tempfile::tempdir;

use crate::{esep_in, snapshot, write};

/// The starter project with a style and a picture of its own, on the disk and in memory.
fn starter() -> (tempfile::TempDir, Memory) {
    let (folder, memory) = (tempdir().unwrap(), Memory::default());
    esep_in(folder.path(), "new mine").ok();
    for name in ["own.css", "img/map.svg", "own.css~", ".git/config"] {
        write(folder.path(), &format!("mine/templates/{name}"), "/* own */");
    }
    snapshot(folder.path()).into_iter().for_each(|(path, bytes)| memory.insert(path, bytes));
    (folder, memory)
}

#[test]
fn a_project_in_memory_gives_the_site_that_it_does_on_disk() {
    let (folder, memory) = starter();
    let (on_disk, memory) =
        (Site::build(&Project::open(&folder.path().join("mine")).unwrap()).unwrap(), Arc::new(memory));
    let site = Site::build(&Project::open_on(&Platform::new(memory.clone()), "mine".as_ref()).unwrap()).unwrap();
    site.write_to(&*memory, "site".as_ref()).unwrap();
    assert!(site.paths().eq(on_disk.paths()) && site.file("assets/img/map.svg").is_some());
    for path in on_disk.paths() {
        assert!(memory.read(&Path::new("site").join(path)).ok().as_deref() == on_disk.file(path), "{path}");
    }
}

#[test]
fn both_stores_see_the_same_things() {
    let (folder, memory) = starter();
    let (disk, top) = (Platform::native().store, folder.path().canonicalize().unwrap());
    for path in ["mine", "mine/stamps/../esep.toml", "mine/./stamps", "mine/stam", "mine/esep.toml/x", "other"] {
        let from_top = |found: PathBuf| found.strip_prefix(&top).unwrap().to_owned();
        assert_eq!(memory.entry(path.as_ref()), disk.entry(&top.join(path)), "{path}");
        assert_eq!(memory.resolve(path.as_ref()), disk.resolve(&top.join(path)).map(from_top), "{path}");
    }
    for depth in 1..=3 {
        let listed = memory.list("mine".as_ref(), depth).unwrap().into_iter().map(|path| top.join(path));
        assert_eq!(listed.collect::<Vec<_>>(), disk.list(&top.join("mine"), depth).unwrap());
    }
}

#[derive(Debug)]
struct Counting(Memory, Mutex<BTreeMap<PathBuf, usize>>);

impl Store for Counting {
    fn entry(&self, path: &Path) -> Option<Entry> {
        self.0.entry(path)
    }

    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        *self.1.lock().unwrap().entry(path.to_owned()).or_default() += 1;
        self.0.read(path)
    }

    fn list(&self, folder: &Path, depth: usize) -> io::Result<Vec<PathBuf>> {
        self.0.list(folder, depth)
    }

    fn resolve(&self, path: &Path) -> Option<PathBuf> {
        self.0.resolve(path)
    }

    fn write(&self, folder: &Path, files: &Files) -> esep::Result<()> {
        self.0.write(folder, files)
    }
}

#[test]
fn a_check_reads_each_article_once() {
    let store = Arc::new(Counting(starter().1, Mutex::default()));
    assert!(Project::open_on(&Platform::new(store.clone()), "mine".as_ref()).unwrap().check().unwrap().is_empty());
    for name in ["ru.md", "kk.md", "values.tera"] {
        assert_eq!(store.1.lock().unwrap()[&Path::new("mine/stamps").join(name)], 1, "{name}");
    }
}

/// An hour passes at each look.
fn hurrying() -> Duration {
    static HOURS: AtomicU64 = AtomicU64::new(0);
    Duration::from_secs(3600 * HOURS.fetch_add(1, Ordering::Relaxed))
}

#[test]
fn time_is_what_the_given_clock_says() {
    let limit = |clock, time| Position::new([16, 19]).unwrap().solve(Budget::time_on(clock, time)).stopped_by;
    assert_eq!(limit(hurrying, Duration::from_secs(3000)), Some(Limit::Time));
    assert_eq!(limit(|| Duration::ZERO, Duration::from_nanos(1)), None);

    let mut platform = Platform::new(Arc::new(Memory::default()));
    let render = |platform: &Platform| {
        Markdown::from_text_on(platform, "{{ gcd(numbers=[4, 6]) }}", "ru.md").render(&Rendering::default())
    };
    assert!(render(&platform).is_ok());
    platform.clock = hurrying;
    assert!(render(&platform).unwrap_err().to_string().contains("120"));
}
