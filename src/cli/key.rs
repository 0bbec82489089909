use std::path::{Path, PathBuf};

use super::console::Console;
use super::sheets::HeaderFlags;
use crate::Result;
use crate::exhibits::Json;
use crate::kit::commands::{Form, Overwrite, Status, Terminal};
use crate::language::{Language, say};
use crate::lessons::{Description, Lesson, Pupil, SavedLesson, Secret};

/// The answers to one printed sheet, a check of a pupil's answer, or the sheet again
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  esep key CODE\n  esep key CODE --problem 2б --answer \"3, 9, 10\"\n  esep key CODE --reprint again.pdf --lang kk"
)]
pub struct Arguments {
    /// The code at the top of the sheet
    #[arg(required = true)]
    code: Vec<String>,
    /// The file that describes the sheet, if it is your own
    #[arg(long, value_name = "FILE")]
    description: Option<PathBuf>,
    /// For an exam's code: the lesson's folder, or its teacher/secret.json
    #[arg(long, value_name = "DIR")]
    secret: Option<PathBuf>,
    /// The problem whose answer to check, such as 3 or 2б
    #[arg(long, value_name = "NUMBER", requires = "answer")]
    problem: Option<String>,
    /// The pupil's answer
    #[arg(long, value_name = "TEXT", requires = "problem", allow_hyphen_values = true)]
    answer: Option<String>,
    /// Write the sheet again
    #[arg(long, value_name = "FILE.pdf", conflicts_with_all = ["problem", "json"])]
    reprint: Option<PathBuf>,
    /// The name to print on it
    #[arg(long, value_name = "NAME", requires = "reprint")]
    pupil: Option<String>,
    #[command(flatten)]
    header: HeaderFlags,
    #[command(flatten)]
    overwrite: Overwrite,
    #[command(flatten)]
    form: Form,
}

impl Arguments {
    pub fn run(self, console: &Console) -> Result<Status> {
        let saved = self
            .description
            .as_deref()
            .map(|path| SavedLesson::open_on(&console.platform(), path))
            .transpose()?
            .flatten();
        let open = |path: &Path| match &saved {
            Some(saved) => saved.description_on(&console.platform(), &path.display().to_string()),
            None => Description::open(path),
        };
        let description = self.description.as_deref().map(open).transpose()?;
        let secret = self.secret.as_deref().map(Secret::open).transpose()?.or(saved.and_then(|saved| saved.secret));
        let lesson = Lesson::of_exam_code_on(&console.platform(), self.code.join(" ").parse()?, description, secret)?;
        if let Some(path) = &self.reprint {
            return self.reprint(lesson, path, console);
        }
        match self.problem.zip(self.answer) {
            Some((problem, answer)) => match lesson.mark(&problem, &answer, console.language)? {
                mark if self.form.json => console.print_json(&mark.to_json()),
                mark => console.print_explanation(&mark.explanation),
            },
            None if self.form.json => console.print_json(&lesson.manifest()?["sheets"][0]),
            None => console.print_explanation(&lesson.key(console.language)?),
        }
    }

    fn reprint(&self, mut lesson: Lesson, path: &Path, console: &Console) -> Result<Status> {
        console.check_writable(path, self.overwrite)?;
        lesson.set_header(self.header.header())?;
        if let Some(name) = &self.pupil {
            lesson.name_first_sheet(Pupil::named(name)?);
        }
        let (pdf, warnings) = lesson.reprint(console.named_languages().unwrap_or(&Language::PUBLISHED))?;
        console.write(path, &pdf, self.overwrite)?;
        console.warn(&warnings)?;
        console.print(&say!(console.language, "lesson-reprinted", file = path.display().to_string())?)
    }
}
