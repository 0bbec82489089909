//! Worksheets for a class, with keys, solutions and a score sheet.
//!
//! ```
//! use esep::documents::worksheet::{Description, Group, Lesson, Topic};
//!
//! let description = Description::built_in(Topic::Nim, Description::EDITION)?;
//! let lesson = Lesson::new(description, 2, "7а, Friday", Group::Variants(4))?;
//! let code = lesson.codes().last().unwrap();
//! let again = Lesson::of_code(code.to_string().parse()?, None)?;
//! assert_eq!(again.manifest()?["sheets"][0], lesson.manifest()?["sheets"][3]);
//! # Ok::<(), esep::Error>(())
//! ```

mod booklet;
mod code;
mod compose;
mod deal;
mod description;
mod dice;
mod folder;
mod kinds;
mod lesson;
mod moodle;
mod own;
mod question;
mod roster;
mod scores;
mod slot;
mod twins;
mod wording;

pub use code::SheetCode;
pub use description::{Description, Topic};
pub use folder::{Folder, Printing, SheetSize};
pub use lesson::{Group, Lesson};
pub use question::Mark;
pub use roster::{Pupil, Roster, RosterChoice};
