//! Putting the built-in notebooks in a user's folder.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use serde::{Deserialize, Serialize};

use crate::host::output::write_file;
use crate::language::Language;
use crate::platform::digest;
use crate::{Error, Result, embedded};

const RECORD_FILE: &str = ".esep-notebooks.json";

/// The SHA-256 of each notebook as esep wrote it. One that still has it was never edited, and may be updated.
#[derive(Default, Deserialize, Serialize)]
struct Record {
    format: u32,
    files: BTreeMap<String, String>,
}

#[derive(Default)]
pub struct Shelf {
    /// The notebooks that are as esep made them.
    pub fresh: Vec<PathBuf>,
    /// The notebooks that the user has changed, and that were left alone.
    pub edited: Vec<PathBuf>,
}

pub fn shelve(folder: &Path, languages: &[Language]) -> Result<Shelf> {
    let record_path = folder.join(RECORD_FILE);
    let mut record: Record =
        fs::read(&record_path).ok().and_then(|bytes| serde_json::from_slice(&bytes).ok()).unwrap_or_default();
    let mut shelf = Shelf::default();
    let is_wanted = |name: &str| languages.iter().any(|language| name.starts_with(language.code()));
    for (name, bytes) in embedded::files(&embedded::NOTEBOOKS).into_iter().filter(|(name, _)| is_wanted(name)) {
        let path = folder.join(&name);
        match fs::read(&path) {
            Ok(found) if found == bytes => {}
            Ok(found) if record.files.get(&name) != Some(&digest(&found)) => {
                shelf.edited.push(path);
                continue;
            }
            Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(Error::io(&path)(error)),
            _ => write_file(&path, bytes)?,
        }
        record.files.insert(name, digest(bytes));
        shelf.fresh.push(path);
    }
    write_file(&record_path, &serde_json::to_vec_pretty(&Record { format: 1, ..record }).map_err(Error::internal)?)?;
    Ok(shelf)
}
