use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};

use super::console::Console;
use super::files::OverwriteEdits;
use super::progress;
use crate::kit::commands::{Status, Terminal, numbers};
use crate::language::{Language, say};
use crate::lessons::{Description, Group, Lesson, Printing, Roster, RosterChoice, SheetSize};
use crate::subjects::Topic;
use crate::{Error, Integer, Quantity, Result};

/// Make a lesson for a class: a sheet for each pupil, keys, solutions and a score sheet
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    group = clap::ArgGroup::new("who").required(true),
    after_help = "Examples:\n  esep worksheet nim --roster 7a.xlsx --out lesson\n  esep worksheet mixed --variants 4 --level 1 --lang kk --two-up\n  esep worksheet my-sheet.toml --variants 12 --seed friday"
)]
pub struct Arguments {
    #[arg(value_name = "TOPIC|FILE", help = topic_help())]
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
    /// 1 for grades 5–6, 2 for 7–8, 3 for 9–11
    #[arg(long, value_name = "1|2|3", default_value = "2")]
    level: String,
    /// Any text; the same seed gives the same numbers [default: a new one, which is printed]
    #[arg(long, value_name = "TEXT")]
    seed: Option<String>,
    /// An earlier edition of a built-in sheet
    #[arg(long, value_name = "N", default_value_t = Description::EDITION)]
    edition: u32,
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

fn topic_help() -> String {
    let names: Vec<&str> = Topic::NAMED.iter().map(|(name, _)| *name).collect();
    let (last, others) = names.split_last().unwrap_or((&"", &[]));
    format!("{} or {last}; or a file that describes your own sheet", others.join(", "))
}

impl Arguments {
    pub fn run(self, console: &Console) -> Result<Status> {
        let printing = Printing {
            languages: Language::published_among(console.named_languages().unwrap_or(&Language::PUBLISHED))?,
            size: if self.two_up { SheetSize::Half } else { SheetSize::Whole },
            is_duplex: self.duplex,
        };
        let level = numbers::within(&self.level, 1, 3, Quantity::Level)? as u32;
        let seed =
            self.seed.clone().unwrap_or_else(|| (RandomState::new().hash_one(0) % 900_000 + 100_000).to_string());
        let lesson = Lesson::new(self.description()?, level, &seed, self.group(console)?)?;

        let count = lesson.codes().count();
        let bar = progress::bar(2 * count * printing.languages.len());
        let folder = lesson.print(&printing, &|| bar.inc(1))?;
        drop(bar);
        folder.write_to(&self.overwrite.disk(), &self.out)?;
        console.warn(folder.warnings())?;

        let pdf = |language: &Language| self.out.join("pupils").join(format!("{language}.pdf")).display().to_string();
        let files = printing.languages.iter().map(pdf).collect::<Vec<_>>().join(", ");
        let teacher = self.out.join("teacher").display().to_string();
        if self.seed.is_none() {
            console.print(&say!(console.language, "lesson-seed", seed = seed)?)?;
        }
        console.print(&say!(console.language, "lesson-done", count = count, files = files, teacher = teacher)?)
    }

    fn description(&self) -> Result<Description> {
        match self.topic.to_lowercase().parse() {
            Ok(topic) => Description::built_in(topic, self.edition),
            Err(_) if !(1..=Description::EDITION).contains(&self.edition) => Err(Description::no_edition(self.edition)),
            Err(_) if Path::new(&self.topic).is_file() => Description::open(Path::new(&self.topic)),
            Err(_) => {
                let names: Vec<&str> = Topic::NAMED.iter().map(|(name, _)| *name).collect();
                Err(Error::input("error-no-topic", &[("name", &self.topic), ("allowed", &names.join(", "))]))
            }
        }
    }

    fn group(&self, console: &Console) -> Result<Group> {
        let Some(path) = &self.roster else {
            let count = self.variants.as_deref().unwrap_or_default();
            return numbers::within(count, 1, Lesson::MAX_SHEETS, Quantity::Sheets).map(Group::Variants);
        };
        let choice = RosterChoice { columns: self.name_column.clone(), sheet: self.roster_sheet.clone() };
        let Roster { pupils, titles, warnings } = Roster::open(path, &choice)?;
        Integer::from(pupils.len()).within(1, Lesson::MAX_SHEETS, Quantity::Sheets)?;
        console.remark(&say!(console.language, "lesson-pupils", count = pupils.len())?);
        for (number, pupil) in (1..).zip(&pupils) {
            let class = pupil.class.as_ref().map(|class| format!(", {class}")).unwrap_or_default();
            console.remark(&format!("{number:>4}. {}{class}", pupil.name));
        }
        titles.iter().for_each(|title| console.remark(&title.message(console.language)));
        console.warn(&warnings)?;
        Ok(Group::Pupils(pupils))
    }
}
