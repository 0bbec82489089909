use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};

use super::console::Console;
use super::files::OverwriteEdits;
use super::progress;
use super::sheets::{EditionFlag, HeaderFlags, topics};
use crate::kit::commands::{Status, Terminal, numbers};
use crate::language::{Language, say};
use crate::lessons::{
    Description, Group, Header, Lesson, MANIFEST_FILE, Plan, Printing, Roster, RosterChoice, SECRET_FILE, SavedLesson,
    Secret, SheetSize,
};
use crate::{Error, Integer, Quantity, Result};

/// Make a lesson for a class: a sheet for each pupil, keys, solutions and a score sheet
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    group = clap::ArgGroup::new("who"),
    after_help = "Examples:\n  esep worksheet nim --roster 7a.xlsx --out lesson\n  esep worksheet mixed --variants 4 --level 1 --lang kk --two-up\n  esep worksheet frobenius --same --minutes 45 --school \"№ 5\" --docx\n  esep worksheet my-sheet.toml --variants 12 --seed friday"
)]
pub struct Arguments {
    #[arg(value_name = "TOPIC|FILE", help = topics() + "; or a file that describes your own sheet, or a lesson's .esep file from the workshop")]
    topic: String,
    /// Make so many numbered variants
    #[arg(long, value_name = "N", group = "who")]
    variants: Option<String>,
    /// Make a sheet for each pupil of a class list: xlsx, xls, ods, CSV or plain text
    #[arg(long, value_name = "FILE", group = "who")]
    roster: Option<PathBuf>,
    /// The list's column with the names, by header, letter or number; several with commas
    #[arg(long, value_name = "COLUMN", conflicts_with = "variants")]
    name_column: Option<String>,
    /// The workbook's sheet with the list
    #[arg(long, value_name = "NAME", conflicts_with = "variants")]
    roster_sheet: Option<String>,
    /// Give everybody the same sheet; alone, make one sheet to copy
    #[arg(long)]
    same: bool,
    /// 1 for grades 5–6, 2 for 7–8, 3 for 9–11; a list's column for the level comes first [default: 2]
    #[arg(long, value_name = "1|2|3")]
    level: Option<String>,
    /// Keep only these problems, in this order
    #[arg(long, value_name = "1,3")]
    only: Option<String>,
    /// Keep as many problems, from the first on, as fit in this time
    #[arg(long, value_name = "45|90")]
    minutes: Option<String>,
    #[command(flatten)]
    header: HeaderFlags,
    /// Make codes that give nothing without a secret, which stays in the teacher's folder
    #[arg(long)]
    exam: bool,
    /// Write the sheets for Word too
    #[arg(long)]
    docx: bool,
    /// Any text; the same seed gives the same numbers [default: a new one, which is printed]
    #[arg(long, value_name = "TEXT")]
    seed: Option<String>,
    #[command(flatten)]
    edition: EditionFlag,
    /// Add blank pages, so that each sheet starts a new leaf when printed on both sides
    #[arg(long)]
    duplex: bool,
    /// Put two sheets on a page, with no room to work
    #[arg(long)]
    two_up: bool,
    /// Where to write the lesson
    #[arg(long, value_name = "DIR", default_value = "lesson")]
    out: PathBuf,
    #[command(flatten)]
    overwrite: OverwriteEdits,
}

impl Arguments {
    pub fn run(self, console: &Console) -> Result<Status> {
        // The flags change what a workshop's file has chosen, and otherwise the defaults.
        let saved = SavedLesson::open_on(&console.platform(), self.topic.as_ref())?;
        let usual = saved.as_ref().map(SavedLesson::printing).transpose()?.unwrap_or_default();
        let printing = Printing {
            languages: Language::published_among(console.named_languages().unwrap_or(&usual.languages))?,
            size: if self.two_up { SheetSize::Half } else { usual.size },
            is_duplex: self.duplex || usual.is_duplex,
            has_docx: self.docx || usual.has_docx,
        };
        let level = self.level.as_ref().map(|level| numbers::within(level, 1, 3, Quantity::Level)).transpose()?;
        let given_seed = self.seed.clone().or(saved.as_ref().map(|saved| saved.seed.clone()));
        let seed =
            given_seed.clone().unwrap_or_else(|| (RandomState::new().hash_one(0) % 900_000 + 100_000).to_string());
        let description = match &saved {
            Some(saved) => saved.description_on(&console.platform(), &self.topic)?,
            None => self.description()?,
        };
        // Sheets that were printed from this folder need its secret, whatever is made in it now.
        let secret_file = self.out.join(SECRET_FILE);
        let old_secret = secret_file.is_file().then(|| Secret::open(&secret_file)).transpose()?;
        let plan = self.plan(saved.as_ref().map(SavedLesson::plan).transpose()?.unwrap_or_default(), &old_secret)?;
        let level =
            level.map(|level| level as u32).or(saved.as_ref().map(|saved| saved.level)).unwrap_or(description.level());
        let group = match &saved {
            Some(saved) if self.roster.is_none() && self.variants.is_none() => saved.group()?,
            _ => self.group(console)?,
        };
        let is_mixed = matches!(&group, Group::Pupils(pupils) if pupils.iter().any(|pupil| pupil.language.is_some() || pupil.level.is_some()));
        let mut lesson = Lesson::planned(description, level, &seed, group, &plan)?;
        let header = self.header.header();
        let workshop = header.workshop.or(saved.and_then(|saved| saved.header().workshop));
        lesson.set_header(Header { workshop, ..header })?;

        let count = lesson.codes().count();
        let bar = progress::bar(2 * count * printing.languages.len());
        let mut folder = lesson.print(&printing, &|| bar.inc(1))?;
        drop(bar);
        old_secret.iter().try_for_each(|secret| folder.keep_secret(secret))?;
        let (old_manifest, teacher) = (std::fs::read(self.out.join(MANIFEST_FILE)).ok(), self.out.join("teacher"));
        folder.write_to(&self.overwrite.disk(), &self.out)?;
        console.warn(folder.warnings())?;
        if teacher.join("slips.pdf").exists() && old_manifest.as_deref() != folder.file(MANIFEST_FILE) {
            console.warn(&[Error::input("warning-old-slips", &[("path", &teacher.display())])])?;
        }

        let pdf = |name: &str| self.out.join("pupils").join(format!("{name}.pdf")).display().to_string();
        let names =
            if is_mixed { vec!["class"] } else { printing.languages.iter().map(|language| language.code()).collect() };
        let files = names.into_iter().map(pdf).collect::<Vec<_>>().join(", ");
        let teacher = teacher.display().to_string();
        if given_seed.is_none() {
            console.print(&say!(console.language, "lesson-seed", seed = seed)?)?;
        }
        if plan.secret.is_some() {
            console.print(&say!(console.language, "lesson-exam", file = secret_file.display().to_string())?)?;
        }
        console.print(&say!(console.language, "lesson-done", count = count, files = files, teacher = teacher)?)
    }

    fn plan(&self, usual: Plan, old_secret: &Option<Secret>) -> Result<Plan> {
        if usual.secret.as_ref().zip(old_secret.as_ref()).is_some_and(|(own, old)| own != old) {
            return Err(Error::input("error-folder-of-other-exam", &[("path", &self.out.display())]));
        }
        let minutes = self.minutes.as_ref().map(|minutes| numbers::within(minutes, 1, 10_000, Quantity::Minutes));
        let secret = (self.exam && usual.secret.is_none()).then(|| old_secret.clone().map_or_else(new_secret, Ok));
        Ok(Plan {
            only: self.only.as_deref().map(problem_numbers).transpose()?.unwrap_or_default(),
            minutes: minutes.transpose()?,
            is_same: self.same || usual.is_same,
            secret: secret.transpose()?.or(usual.secret),
            absent: if self.roster.is_none() && self.variants.is_none() { usual.absent } else { Vec::new() },
            may_repeat: usual.may_repeat,
        })
    }

    fn description(&self) -> Result<Description> {
        match self.topic.to_lowercase().parse() {
            Ok(topic) => Description::built_in(topic, self.edition.edition),
            Err(_) if !(1..=Description::EDITION).contains(&self.edition.edition) => {
                Err(Description::no_edition(self.edition.edition))
            }
            Err(_) if Path::new(&self.topic).is_file() => Description::open(Path::new(&self.topic)),
            Err(_) => Err(Error::input("error-no-topic", &[("name", &self.topic), ("allowed", &topics())])),
        }
    }

    fn group(&self, console: &Console) -> Result<Group> {
        let Some(path) = &self.roster else {
            let count = self.variants.as_deref().or(self.same.then_some("1"));
            let count = count.ok_or_else(|| Error::input("error-no-class", &[]))?;
            return numbers::within(count, 1, Lesson::MAX_SHEETS, Quantity::Sheets).map(Group::Variants);
        };
        let choice = RosterChoice { columns: self.name_column.clone(), sheet: self.roster_sheet.clone() };
        let Roster { pupils, titles, warnings } = Roster::open(path, &choice)?;
        Integer::from(pupils.len()).within(1, Lesson::MAX_SHEETS, Quantity::Sheets)?;
        console.remark(&say!(console.language, "lesson-pupils", count = pupils.len())?);
        for (number, pupil) in (1..).zip(&pupils) {
            let level = pupil.level.map(|level| say!(console.language, "sheet-level", number = level.to_string()));
            let level = level.transpose()?.map(|level| level.to_lowercase());
            let details = [pupil.class.clone(), pupil.language.map(|language| language.to_string()), level];
            let details: String = details.iter().flatten().map(|detail| format!(", {detail}")).collect();
            console.remark(&format!("{number:>4}. {}{details}", pupil.name));
        }
        titles.iter().for_each(|title| console.remark(&title.message(console.language)));
        console.warn(&warnings)?;
        Ok(Group::Pupils(pupils))
    }
}

fn new_secret() -> Result<Secret> {
    let mut bytes = [0; 32];
    getrandom::fill(&mut bytes).map_err(Error::internal)?;
    Ok(Secret::from_random(bytes))
}

/// `1,3` or `1-4, 7`.
fn problem_numbers(list: &str) -> Result<Vec<usize>> {
    let run = |item: &str| {
        let (first, last) = item.split_once(['-', '–']).unwrap_or((item, item));
        let [first, last] =
            [first, last].map(|number| number.trim_end_matches('*').parse::<u8>().ok().map(usize::from));
        Some(first?..=last?).filter(|run| !run.is_empty())
    };
    let runs: Option<Vec<_>> = list.split([',', ';', ' ']).filter(|item| !item.is_empty()).map(run).collect();
    let runs = runs.filter(|runs| !runs.is_empty()).ok_or_else(|| Error::input("error-only", &[("value", &list)]))?;
    Ok(runs.into_iter().flatten().collect())
}
