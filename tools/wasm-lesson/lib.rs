//! Makes a lesson with no disk, clock or threads. `run.mjs` writes a request into the buffer, and reads the reply there.
#![expect(unsafe_code, reason = "JavaScript finds a function by its plain name")]

use std::collections::BTreeMap;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use esep::documents::worksheet::{Description, Group, Lesson, Printing, Roster, RosterChoice};
use esep::exhibits::Json;
use esep::language::Language;
use esep::platform::{Entry, Memory, Platform, Store};
use serde::{Deserialize, Serialize};

static BUFFER: Mutex<Vec<u8>> = Mutex::new(Vec::new());

#[derive(Deserialize)]
struct Request {
    sources: BTreeMap<PathBuf, String>,
    description: PathBuf,
    roster: PathBuf,
    level: u32,
    seed: String,
    language: String,
    /// A problem of the first sheet, and what its pupil has typed.
    answers: Vec<(String, String)>,
}

#[derive(Serialize)]
struct Reply {
    files: BTreeMap<PathBuf, Vec<u8>>,
    marks: Vec<serde_json::Value>,
}

fn reply_to(request: &[u8]) -> Result<Reply, Box<dyn Error>> {
    let request: Request = serde_json::from_slice(request)?;
    let (sources, results) = (Memory::default(), Memory::default());
    request.sources.into_iter().for_each(|(path, text)| sources.insert(path, text));
    let (platform, language) = (Platform::new(Arc::new(sources)), request.language.parse::<Language>()?);

    let pupils = Roster::open_on(&platform, &request.roster, &RosterChoice::default())?.pupils;
    let description = Description::open_on(&platform, &request.description)?;
    let lesson = Lesson::new(description, request.level, &request.seed, Group::Pupils(pupils))?;
    let mut printing = Printing::default();
    printing.languages = vec![language];
    lesson.print(&printing, &|| ())?.write_to(&results, Path::new(""))?;

    let mut files = BTreeMap::new();
    for path in results.list(Path::new(""), usize::MAX)? {
        if let Some(Entry::File(_)) = results.entry(&path) {
            files.insert(path.clone(), results.read(&path)?);
        }
    }
    let marks = request.answers.iter().map(|(problem, typed)| Ok(lesson.mark(problem, typed, language)?.to_json()));
    Ok(Reply { files, marks: marks.collect::<esep::Result<_>>()? })
}

/// Gives the buffer this length, and says where it is.
#[unsafe(no_mangle)]
pub extern "C" fn buffer(length: usize) -> *mut u8 {
    let mut buffer = BUFFER.lock().unwrap_or_else(PoisonError::into_inner);
    buffer.resize(length, 0);
    buffer.as_mut_ptr()
}

/// Puts `{"Ok": reply}` or `{"Err": message}` in the request's place, and gives its length.
#[unsafe(no_mangle)]
pub extern "C" fn answer() -> usize {
    let mut buffer = BUFFER.lock().unwrap_or_else(PoisonError::into_inner);
    *buffer = serde_json::to_vec(&reply_to(&buffer).map_err(|error| error.to_string())).unwrap_or_default();
    buffer.len()
}
