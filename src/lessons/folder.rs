//! All the files of a lesson.

use std::path::Path;

use super::booklet::Booklet;
use super::compose::Composer;
use super::printing::Printing;
use super::scores::Scores;
use super::{Lesson, MANIFEST_FILE, moodle};
use crate::exhibits::Explanation;
use crate::language::{Language, say};
use crate::platform::{Files, Store, side_by_side};
use crate::{Error, Result};

/// A lesson's files, held in memory.
#[derive(Debug)]
pub struct Folder {
    files: Files,
    warnings: Vec<Error>,
}

impl Folder {
    /// A file's contents, by its path, such as `pupils/kk.pdf`.
    pub fn file(&self, path: &str) -> Option<&[u8]> {
        self.files.get(path).map(Vec::as_slice)
    }

    /// What could not be shown as it was written, such as characters that the fonts lack.
    pub fn warnings(&self) -> &[Error] {
        &self.warnings
    }

    /// Puts the files into a folder of any store.
    pub fn write_to(&self, store: &dyn Store, folder: &Path) -> Result<()> {
        store.write(folder, &self.files)
    }
}

impl Lesson {
    /// Makes `pupils/` and `teacher/`. `progress` is called twice for each sheet in each language.
    ///
    /// ```no_run
    /// use esep::documents::worksheet::*;
    ///
    /// let description = Description::open("friday.toml".as_ref())?;
    /// println!("There are {} different sheets.", description.variant_count(2)?);
    /// let roster = Roster::open("7a.xlsx".as_ref(), &RosterChoice::default())?;
    /// let lesson = Lesson::new(description, 2, "Friday", Group::Pupils(roster.pupils))?;
    /// lesson.print(&Printing::default(), &|| ())?.write("lesson".as_ref())?;
    /// # Ok::<(), esep::Error>(())
    /// ```
    pub fn print(&self, printing: &Printing, progress: &(dyn Fn() + Sync)) -> Result<Folder> {
        let in_language = |&language: &Language| {
            let mut booklet = Booklet::new(self, language)?;
            let (sheets, scores) = (booklet.sheets()?, Scores::new(&booklet.composer)?);
            let mut files = Files::from([
                (format!("pupils/{language}.html"), booklet.sheets_html(&sheets)?.into()),
                (format!("teacher/scores-{language}.xlsx"), scores.to_xlsx(&booklet.composer)?),
                (format!("teacher/moodle-{language}.xml"), moodle::to_xml(&booklet)?.into()),
            ]);
            let pages = booklet.sheet_pages(&sheets, printing, progress)?;
            files.insert(format!("pupils/{language}.pdf"), booklet.pdf(pages)?);
            let pages = booklet.key_pages()?;
            files.insert(format!("teacher/key-{language}.pdf"), booklet.pdf(pages)?);
            let pages = booklet.solution_pages(progress)?;
            files.insert(format!("teacher/solutions-{language}.pdf"), booklet.pdf(pages)?);
            let pages = booklet.score_pages(&scores)?;
            files.insert(format!("teacher/scores-{language}.pdf"), booklet.pdf(pages)?);
            Ok((files, booklet.close()))
        };
        let manifest = serde_json::to_vec_pretty(&self.manifest()?).map_err(Error::internal)?;
        let (files, closed): (Vec<_>, Vec<_>) = side_by_side(
            self.description.platform.workers,
            &Language::published_among(&printing.languages)?,
            in_language,
        )?
        .into_iter()
        .unzip();
        let files = files.into_iter().flatten().chain([(MANIFEST_FILE.to_owned(), manifest)]).collect();
        Ok(Folder { files, warnings: Booklet::warnings(closed) })
    }

    /// Just the pupils' PDF, with one language after another, and the warnings.
    pub fn reprint(&self, languages: &[Language]) -> Result<(Vec<u8>, Vec<Error>)> {
        let languages = Language::published_among(languages)?;
        let mut booklets =
            languages.iter().map(|&language| Booklet::new(self, language)).collect::<Result<Vec<_>>>()?;
        let mut pages = Vec::new();
        for booklet in &mut booklets {
            pages.extend(booklet.sheet_pages(&booklet.sheets()?, &Printing::default(), &|| ())?);
        }
        Ok((booklets[0].pdf(pages)?, Booklet::warnings(booklets.into_iter().map(Booklet::close))))
    }

    /// For the site: the pupils' PDF, and the key with the solutions after it.
    pub(crate) fn ready_made(&self, language: Language) -> Result<([Vec<u8>; 2], Vec<Error>)> {
        let mut booklet = Booklet::new(self, language)?;
        booklet.composer.try_other_values()?;
        let sheets =
            booklet.sheet_pages(&booklet.sheets()?, &Printing { is_duplex: true, ..Printing::default() }, &|| ())?;
        let answers = [booklet.key_pages()?, booklet.solution_pages(&|| ())?].concat();
        Ok(([booklet.pdf(sheets)?, booklet.pdf(answers)?], Booklet::warnings([booklet.close()])))
    }

    /// The answers to each sheet, as text.
    pub fn key(&self, language: Language) -> Result<Explanation> {
        // Titles and a teacher's own answers exist only in the languages of the sheets.
        let is_written =
            |language: &Language| self.slots.iter().all(|slot| slot.supply.wordings.contains_key(language));
        let written = [language].into_iter().chain(Language::publishable()).find(is_written).unwrap_or(language);
        let composer = Composer::new(self, written)?;
        let mut text = Explanation::default();
        for sheet in &self.sheets {
            let (code, level) = (sheet.code.to_string(), self.level.number().to_string());
            text.answer(say!(language, "key-heading", code = code, level = level, number = sheet.code.index + 1)?);
            let line = |task: super::lesson::Task| {
                let is_computed = written != language || self.slots[task.problem].supply.subject.is_some();
                let answer = match (task.question(), composer.answer(&task)?) {
                    (Some(question), _) if is_computed => question.key(language)?,
                    (_, Some(answer)) => answer.plain,
                    _ => say!(language, "sheet-proof")?,
                };
                Ok(format!("{:<4} {answer}", format!("{})", task.number())))
            };
            text.lines(sheet.tasks().map(line).collect::<Result<Vec<_>>>()?);
        }
        Ok(text)
    }
}
