//! Putting the built-in notebooks in a user's folder.

use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::host::output::{Record, write_file};
use crate::language::Language;
use crate::platform::{Files, digest};
use crate::{Error, Result, embedded};

/// A notebook that still has the digest recorded here was never edited, and may be updated.
const RECORD_FILE: &str = ".esep-notebooks.json";

#[derive(Default)]
pub struct Shelf {
    /// The notebooks that are as esep made them.
    pub fresh: Vec<PathBuf>,
    /// The notebooks that the user has changed, and that were left alone.
    pub edited: Vec<PathBuf>,
}

pub fn shelve(folder: &Path, languages: &[Language]) -> Result<Shelf> {
    let record_path = folder.join(RECORD_FILE);
    let mut record = fs::read(&record_path)
        .ok()
        .and_then(|bytes| Record::parse(&bytes))
        .unwrap_or_else(|| Record::of(&Files::new()));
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
    write_file(&record_path, &serde_json::to_vec_pretty(&record).map_err(Error::internal)?)?;
    Ok(shelf)
}
