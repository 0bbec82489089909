//! The folders built into the library, so that it works from any folder.

use include_dir::{Dir, File, include_dir};

use crate::{Error, Result};

pub static TEMPLATES: Dir = include_dir!("$CARGO_MANIFEST_DIR/templates");
pub static REPORTS: Dir = include_dir!("$CARGO_MANIFEST_DIR/reports");

#[cfg(feature = "portable")]
pub static NOTEBOOKS: Dir = include_dir!("$CARGO_MANIFEST_DIR/notebooks");

/// The text of a file, by its path under `templates/`.
pub fn template(path: &str) -> Result<&'static str> {
    let text = TEMPLATES.get_file(path).and_then(File::contents_utf8);
    text.ok_or_else(|| Error::internal(format_args!("no template {path}")))
}

/// The name and contents of each file directly in a folder under `templates/`.
pub fn templates_in(folder: &str) -> impl Iterator<Item = (&'static str, &'static [u8])> + use<> {
    TEMPLATES.get_dir(folder).into_iter().flat_map(Dir::files).filter_map(named)
}

/// The name and contents of each file in the subjects' folders under `reports/`.
pub fn of_subjects() -> impl Iterator<Item = (&'static str, &'static [u8])> {
    REPORTS.dirs().flat_map(Dir::files).filter_map(named)
}

fn named(file: &'static File) -> Option<(&'static str, &'static [u8])> {
    Some((file.path().file_name()?.to_str()?, file.contents()))
}

/// The path, with `/` between folders, and the contents of every file under a folder.
#[cfg(feature = "portable")]
pub fn files(folder: &'static Dir) -> Vec<(String, &'static [u8])> {
    let own = folder.files().map(|file| (file.path().to_string_lossy().replace('\\', "/"), file.contents()));
    // Jupyter leaves checkpoints beside the notebooks that it opens.
    own.chain(folder.dirs().flat_map(files)).filter(|(path, _)| !path.contains("/.")).collect()
}
