//! All the files of a lesson.

use std::collections::BTreeSet;
use std::path::Path;

use super::booklet::{Booklet, Complaints};
use super::compose::Composer;
use super::contexts::{self, Common};
use super::printing::{Printing, SheetSize};
use super::scores::{self, Scores};
use super::secret::SECRET_FILE;
use super::sheet::Task;
use super::{Lesson, MANIFEST_FILE, Secret, moodle, word};
use crate::exhibits::Explanation;
use crate::language::{Language, say};
use crate::platform::{Files, Store, side_by_side};
use crate::writers::print::Pages;
use crate::{Error, Result};

/// What is made in one language, with all that a mixed class takes from it.
struct Edition {
    language: Language,
    files: Files,
    /// Of each sheet.
    pages: Vec<Pages>,
    words: Option<(Vec<contexts::Sheet>, Common)>,
    complaints: Complaints,
}

fn as_json(value: &impl serde::Serialize) -> Result<Vec<u8>> {
    serde_json::to_vec_pretty(value).map_err(Error::internal)
}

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

    pub(crate) fn files(&self) -> &Files {
        &self.files
    }

    /// What could not be shown as it was written, such as characters that the fonts lack.
    pub fn warnings(&self) -> &[Error] {
        &self.warnings
    }

    /// Adds an exam's secret. A lesson that replaces an exam in its folder should keep it, for the sheets already printed.
    pub fn keep_secret(&mut self, secret: &Secret) -> Result<()> {
        as_json(secret).map(|bytes| _ = self.files.insert(SECRET_FILE.to_owned(), bytes))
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
        let languages = Language::published_among(&printing.languages)?;
        let own: Vec<Language> = self.sheets.iter().map(|sheet| self.language_of(sheet, languages[0])).collect();
        let all = Language::published_among(&[&languages[..], &own].concat())?;
        let in_language = |&language: &Language| {
            let booklet = Booklet::new(self, language)?;
            let is_whole = languages.contains(&language);
            let pages = booklet.sheet_pages(printing.size, if is_whole { progress } else { &|| () })?;
            let files = if is_whole { self.files_of(&booklet, &pages, printing, progress)? } else { Files::new() };
            let Booklet { sheets, common, .. } = &booklet;
            let words = printing.has_docx.then(|| (sheets.clone(), common.clone()));
            Ok(Edition { language, files, pages, words, complaints: booklet.close() })
        };
        let mut editions = side_by_side(self.description.platform.workers, &all, in_language)?;
        let mut files: Files = editions.iter_mut().flat_map(|edition| std::mem::take(&mut edition.files)).collect();
        let mut warnings = Vec::new();
        if self.is_mixed() {
            let of_pupil = |index: usize| &editions[all.partition_point(|&language| language < own[index])];
            let press = self.description.theme.press()?;
            let pages = printing.arrange((0..own.len()).map(|index| of_pupil(index).pages[index].clone()).collect());
            files.insert("pupils/class.pdf".to_owned(), press.pdf(pages, &self.description.title(own[0])?, own[0])?);
            if printing.has_docx {
                let sheet = |index: usize| {
                    let Edition { language, words, .. } = of_pupil(index);
                    words.as_ref().map(|(sheets, common)| (&sheets[index], common, *language))
                };
                let (docx, _) = word::sheets((0..own.len()).filter_map(sheet), &press, printing)?;
                files.insert("pupils/class.docx".to_owned(), docx);
            }
            let wanted = self
                .sheets
                .iter()
                .zip(&own)
                .filter_map(|(sheet, own)| sheet.pupil.as_ref()?.language.filter(|wanted| wanted != own));
            warnings.extend(
                wanted.map(|code| Error::input("warning-pupil-language", &[("code", &code), ("usual", &languages[0])])),
            );
        }
        files.insert(MANIFEST_FILE.to_owned(), as_json(&self.manifest_in(languages[0])?)?);
        let mut folder = Folder { files, warnings: Vec::new() };
        self.secret.iter().try_for_each(|secret| folder.keep_secret(secret))?;
        let complaints = editions.into_iter().map(|edition| edition.complaints).chain([(warnings, BTreeSet::new())]);
        Ok(Folder { warnings: Booklet::warnings(self, complaints), ..folder })
    }

    /// All that is in one language. `sheets` has the pages of each.
    fn files_of(&self, booklet: &Booklet, sheets: &[Pages], printing: &Printing, progress: &dyn Fn()) -> Result<Files> {
        let (language, scores) = (booklet.composer.language, Scores::new(&booklet.composer)?);
        let mut files = Files::from([
            (format!("pupils/{language}.html"), booklet.sheets_html()?.into()),
            (format!("pupils/{language}.pdf"), booklet.pdf(printing.arrange(sheets.to_vec()))?),
            (format!("teacher/key-{language}.pdf"), booklet.pdf(booklet.key_pages()?)?),
            (format!("teacher/solutions-{language}.pdf"), booklet.pdf(booklet.solution_pages(progress)?)?),
            (format!("teacher/scores-{language}.pdf"), booklet.pdf(booklet.score_pages(&scores)?)?),
            (scores::file(language), scores.to_xlsx(&booklet.composer)?),
            (format!("teacher/moodle-{language}.xml"), moodle::to_xml(booklet)?.into()),
        ]);
        let notes = booklet.note_pages()?;
        if !notes.is_empty() {
            files.insert(format!("teacher/notes-{language}.pdf"), booklet.pdf(notes)?);
        }
        if printing.has_docx {
            let sheets = booklet.sheets.iter().map(|sheet| (sheet, &booklet.common, language));
            let (docx, warnings) = word::sheets(sheets, &booklet.press, printing)?;
            files.insert(format!("pupils/{language}.docx"), docx);
            let located = warnings.into_iter().map(|(warning, spot)| spot.locate(warning, &self.description.file));
            booklet.composer.scribe.warnings.borrow_mut().extend(located);
        }
        Ok(files)
    }

    /// Just the pupils' PDF, with one language after another, and the warnings.
    pub fn reprint(&self, languages: &[Language]) -> Result<(Vec<u8>, Vec<Error>)> {
        let languages = Language::published_among(languages)?;
        let booklets = languages.iter().map(|&language| Booklet::new(self, language)).collect::<Result<Vec<_>>>()?;
        let mut pages = Vec::new();
        for booklet in &booklets {
            pages.extend(booklet.sheet_pages(SheetSize::Whole, &|| ())?.concat());
        }
        Ok((booklets[0].pdf(pages)?, Booklet::warnings(self, booklets.into_iter().map(Booklet::close))))
    }

    /// For the site: the pupils' PDF, and the notes, the key and the solutions in one.
    pub(crate) fn ready_made(&self, language: Language) -> Result<([Vec<u8>; 2], Vec<Error>)> {
        let booklet = Booklet::new(self, language)?;
        booklet.composer.try_other_values()?;
        let sheets =
            Printing { is_duplex: true, ..Printing::default() }.arrange(booklet.sheet_pages(SheetSize::Whole, &|| ())?);
        let answers = [booklet.note_pages()?, booklet.key_pages()?, booklet.solution_pages(&|| ())?].concat();
        Ok(([booklet.pdf(sheets)?, booklet.pdf(answers)?], Booklet::warnings(self, [booklet.close()])))
    }

    /// The answers to each sheet, as text.
    pub fn key(&self, language: Language) -> Result<Explanation> {
        // Titles and a teacher's own answers exist only in the languages of the sheets.
        let is_written = |&language: &Language| self.samples().iter().all(|sheet| sheet.ladder.is_written_in(language));
        let written = [language].into_iter().chain(Language::publishable()).find(is_written).unwrap_or(language);
        let composer = Composer::new(self, written)?;
        let mut text = Explanation::default();
        for sheet in &self.sheets {
            let (code, level) = (sheet.code.to_string(), sheet.code.level.to_string());
            text.answer(say!(language, "key-heading", code = code, level = level, number = sheet.code.index + 1)?);
            let line = |task: Task| {
                let is_computed = written != language || !task.slot().has_own_words();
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
