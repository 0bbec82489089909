//! Finds all that is wrong with a project, not only what would stop its build.

mod grammar;
mod letters;
mod parity;

use super::Project;
use super::overrides::NOUNS_FILE;
use super::print::Press;
use super::project::{SETTINGS_FILE, VALUES_FILE, WORKSHEET_FILE};
use super::site::{Draft, Entry, Extent};
use crate::{Error, Result};

impl Project {
    /// Every fault, in the order of files and lines: what a build stops at or warns of, what one language has and the
    /// other lacks, words that mix alphabets, and characters that the fonts lack.
    ///
    /// ```no_run
    /// let faults = esep::documents::Project::open("my-articles".as_ref())?.check()?;
    /// faults.iter().for_each(|fault| println!("{fault}"));
    /// # Ok::<(), esep::Error>(())
    /// ```
    pub fn check(&self) -> Result<Vec<Error>> {
        self.check_watched(&|_| ())
    }

    pub(crate) fn check_watched(&self, progress: &(dyn Fn(usize) + Sync)) -> Result<Vec<Error>> {
        let mut found = self.misplaced_letters();
        found.extend(self.unused_templates().into_iter().chain(self.untranslated_settings()));
        let mut draft = Draft::new(self, Extent::Whole)?;
        for Entry { manuscript, .. } in &draft.articles {
            let source = self.text(&format!("{}/{}.md", manuscript.subject, manuscript.language))?.unwrap_or_default();
            found.extend(grammar::foreign_filters(&source, &manuscript.file, manuscript.language));
        }
        for pair in draft.articles.chunk_by(|one, other| one.manuscript.subject == other.manuscript.subject) {
            if let [one, other] = pair {
                found.extend(parity::differences(
                    [one, other].map(|entry| (&*entry.manuscript, entry.outline.as_slice())),
                ));
            }
        }
        draft.finish(progress)?;
        // The press is heard only if the sources did not show the characters.
        let knows_lines = found.iter().any(|fault| fault.id() == Some("check-no-glyph"));
        draft.warnings.retain(|warning| !knows_lines || warning.id() != Some("warning-missing-glyphs"));
        found.extend(draft.faults.into_iter().chain(draft.warnings));
        found.sort_by_cached_key(|fault| (fault.file().map(str::to_owned), fault.line()));
        Ok(found)
    }

    fn misplaced_letters(&self) -> Vec<Error> {
        let articles = self.languages.iter().map(|language| format!("{language}.md"));
        let names: Vec<String> = articles.chain([VALUES_FILE, WORKSHEET_FILE].map(str::to_owned)).collect();
        let in_subjects =
            self.subjects.iter().flat_map(|subject| names.iter().map(move |name| format!("{subject}/{name}")));
        let press = Press::new(&self.overrides);
        // A file that cannot be read is the build's to report.
        let faults = |path: String| Some(letters::faults(&self.text(&path).ok()??, &self.name_of(&path), &press));
        in_subjects.chain([SETTINGS_FILE, NOUNS_FILE].map(str::to_owned)).filter_map(faults).flatten().collect()
    }

    fn untranslated_settings(&self) -> Vec<Error> {
        let mut faults = Vec::new();
        for (key, texts) in [("title", &self.settings.title), ("summary", &self.settings.summary)] {
            for code in
                self.languages.iter().filter(|language| !texts.is_empty() && !texts.contains_key(language.code()))
            {
                let fault = Error::input("check-untranslated-setting", &[("key", &key), ("code", code)]);
                faults.push(fault.at(&self.name_of(SETTINGS_FILE), None));
            }
        }
        faults
    }

    /// A misspelt name would otherwise override nothing, in silence.
    fn unused_templates(&self) -> Vec<Error> {
        let own = || self.overrides.templates.values().map(|own| String::from_utf8_lossy(&own.bytes));
        let is_layout = |name: &str| [".html", ".xml", ".typ", ".js"].iter().any(|ending| name.ends_with(ending));
        let added = self.overrides.added().filter(|(name, file)| {
            let has_components = String::from_utf8_lossy(&file.bytes).contains("endcomponent");
            is_layout(name) && !name.contains('/') && !has_components && !own().any(|text| text.contains(name))
        });
        added.map(|(_, file)| Error::input("check-unused-template", &[]).at(&file.path, None)).collect()
    }
}
