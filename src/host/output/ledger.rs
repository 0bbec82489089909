//! What esep has written into a folder: the record of the last whole run, and the journal of those begun since.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Component, Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::staged::DRAFT_PREFIX;
use crate::platform::{Files, digest};
use crate::{Error, Result};

pub const RECORD_FILE: &str = ".esep-output.json";
/// A record on each line. It is also the lock that keeps two runs apart.
const JOURNAL_FILE: &str = ".esep-journal";
const FORMAT: u32 = 1;
/// What a fresh checkout of a Pages repository holds, or a new disk, or a folder that was only looked at. A site's
/// static workshop is built before the site.
const HARMLESS: [&str; 12] = [
    ".git",
    ".gitignore",
    ".gitattributes",
    ".github",
    ".nojekyll",
    "CNAME",
    "workshop",
    "lost+found",
    "System Volume Information",
    ".DS_Store",
    "Thumbs.db",
    "desktop.ini",
];

#[derive(Deserialize, Serialize)]
pub struct Record {
    format: u32,
    /// The SHA-256 of each file, by path.
    pub files: BTreeMap<String, String>,
}

impl Record {
    pub fn of(files: &Files) -> Self {
        Self { format: FORMAT, files: files.iter().map(|(path, bytes)| (path.clone(), digest(bytes))).collect() }
    }

    pub fn parse(bytes: &[u8]) -> Option<Self> {
        let is_inside = |path: &String| Path::new(path).components().all(|part| matches!(part, Component::Normal(_)));
        serde_json::from_slice(bytes).ok().filter(|own: &Self| own.format == FORMAT && own.files.keys().all(is_inside))
    }
}

pub struct Ledger {
    pub paths: BTreeSet<String>,
    digests: HashSet<String>,
    journal: File,
    journal_path: PathBuf,
    /// How much of the journal must outlast this run.
    needed_bytes: u64,
}

impl Ledger {
    /// Waits for any other run in the folder. Fails if the folder is someone else's.
    pub fn open(folder: &Path) -> Result<Self> {
        let (journal_path, not_ours) =
            (folder.join(JOURNAL_FILE), || Error::input("error-output-not-ours", &[("path", &folder.display())]));
        let is_harmless = |entry: fs::DirEntry| {
            let name = entry.file_name().to_string_lossy().into_owned();
            HARMLESS.contains(&name.as_str()) || name.starts_with(DRAFT_PREFIX) || name == JOURNAL_FILE
        };
        let is_fresh = || fs::read_dir(folder).is_ok_and(|mut all| all.all(|entry| entry.is_ok_and(is_harmless)));
        if folder.exists() && !is_fresh() && !folder.join(RECORD_FILE).exists() && !journal_path.exists() {
            return Err(not_ours());
        }
        let (journal, lines) =
            fs::create_dir_all(folder).and_then(|()| lock(&journal_path)).map_err(Error::io(folder))?;
        let record = fs::read(folder.join(RECORD_FILE)).ok().and_then(|bytes| Record::parse(&bytes));
        // A line that a kill has cut short stands for nothing: no file was touched before it was whole.
        let records: Vec<Record> = lines.split(|&byte| byte == b'\n').filter_map(Record::parse).chain(record).collect();
        let is_ours = !records.is_empty() || is_fresh();
        let (paths, digests) = records.into_iter().flat_map(|record| record.files).unzip();
        let ledger = Self { paths, digests, journal, journal_path, needed_bytes: lines.len() as u64 };
        if is_ours { Ok(ledger) } else { Err(not_ours()) }
    }

    /// The file's digest, if it holds what esep has written in this folder, under this name or another.
    pub fn vouch_for(&self, path: &Path) -> Option<String> {
        let bytes = fs::symlink_metadata(path).ok().filter(fs::Metadata::is_file).and_then(|_| fs::read(path).ok());
        bytes.map(|bytes| digest(&bytes)).filter(|digest| self.digests.contains(digest))
    }

    /// Notes what is about to be written, for the next run to know if this one is killed.
    pub fn announce(&mut self, record: &Record) -> Result<()> {
        let line = format!("\n{}", serde_json::to_string(record).map_err(Error::internal)?);
        self.journal.write_all(line.as_bytes()).map_err(Error::io(&self.journal_path))
    }

    /// From here on, the announcement stays even if the run fails.
    pub fn begin_changes(&mut self) {
        self.needed_bytes = u64::MAX;
    }

    /// The record is in place.
    pub fn finish(mut self) {
        self.needed_bytes = 0;
    }
}

impl Drop for Ledger {
    /// A journal that stays for want of this is only read again.
    fn drop(&mut self) {
        let _ = match self.needed_bytes {
            0 => fs::remove_file(&self.journal_path),
            u64::MAX => Ok(()),
            length => self.journal.set_len(length),
        };
    }
}

/// The journal, read to its end.
fn lock(path: &Path) -> io::Result<(File, Vec<u8>)> {
    loop {
        let mut journal = File::options().read(true).write(true).create(true).truncate(false).open(path)?;
        // Some network drives have no locks, and can still be written to.
        let _ = journal.lock();
        // The run that we waited for has deleted its journal.
        if path.exists() {
            let mut lines = Vec::new();
            return journal.read_to_end(&mut lines).map(|_| (journal, lines));
        }
    }
}
