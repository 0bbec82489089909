//! The requests that need Typst, or the readers of workbooks and encodings.

use std::collections::BTreeMap;
use std::io::{Cursor, Write};
use std::sync::atomic::{AtomicUsize, Ordering};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde::Serialize;
use serde_json::Value;
use zip::write::SimpleFileOptions;

use super::dealt::{self, Dealt};
use super::faults::Fault;
use super::requests::{File, class};
use super::{Context, Reply, read};
use crate::exhibits::json;
use crate::lessons::{Roster, RosterChoice};
use crate::platform::{Files, side_by_side};
use crate::{Error, Result};

const ARCHIVE: &str = "lesson.zip";

pub fn answer(context: &Context, ask: &str, request: &[u8]) -> Option<Reply> {
    let reply = match ask {
        "pages" => pages,
        "files" => files,
        "marked-files" => marked_files,
        "class-file" => return Some(context.plain(read(request).and_then(|file| class_file(context, &file)))),
        _ => return None,
    };
    Some(dealt::answer(context, request, reply))
}

fn class_file(context: &Context, file: &File) -> Result<Value> {
    Roster::parse(&file.bytes()?, &file.name, &RosterChoice::default()).map(|roster| class(context, roster))
}

fn pages(dealt: &Dealt) -> Result<Value> {
    #[derive(Serialize)]
    struct Pages {
        pages: Vec<String>,
        warnings: Vec<Fault>,
    }
    let (alone, printing, language) =
        (dealt.lesson.alone(dealt.sheet.unwrap_or(0)), dealt.saved.printing()?, dealt.language);
    // As a worker's job, Typst has the stack that it needs.
    let set = side_by_side(dealt.context.platform.workers, &[alone], |alone| alone.pages(language, &printing))?;
    let (pages, warnings) = set.into_iter().next().unwrap_or_default();
    Ok(json::of(&Pages { pages, warnings: dealt.faults(&warnings) }))
}

fn files(dealt: &Dealt) -> Result<Value> {
    let (printing, done) = (dealt.saved.printing()?, AtomicUsize::new(0));
    let (steps, progress) = (2 * dealt.lesson.codes().count() * printing.languages.len(), dealt.context.progress);
    let folder = dealt.lesson.print(&printing, &|| progress(done.fetch_add(1, Ordering::Relaxed) + 1, steps))?;
    let mut files = folder.files().clone();
    files.insert(ARCHIVE.to_owned(), archive(&files)?);
    Ok(downloads(dealt, &files, folder.warnings()))
}

fn marked_files(dealt: &Dealt) -> Result<Value> {
    let mut marking = dealt.marking()?;
    if marking.count() > 0 {
        marking.print_grid(&dealt.lesson, dealt.language)?;
    }
    Ok(downloads(dealt, marking.files(), marking.warnings()))
}

fn downloads(dealt: &Dealt, files: &Files, warnings: &[Error]) -> Value {
    #[derive(Serialize)]
    struct Downloads<'a> {
        /// In base 64.
        files: BTreeMap<&'a str, String>,
        codes: Vec<String>,
        warnings: Vec<Fault>,
    }
    let files = files.iter().map(|(path, bytes)| (path.as_str(), BASE64_STANDARD.encode(bytes))).collect();
    let codes = dealt.lesson.codes().map(|code| code.to_string()).collect();
    json::of(&Downloads { files, codes, warnings: dealt.faults(warnings) })
}

/// Most of the files are compressed already.
fn archive(files: &Files) -> Result<Vec<u8>> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        let stored = SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
        archive.start_file(path, stored).map_err(Error::internal)?;
        archive.write_all(bytes).map_err(Error::internal)?;
    }
    Ok(archive.finish().map_err(Error::internal)?.into_inner())
}
