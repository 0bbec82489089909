//! A description and a class become sheets, keys, solutions and a score sheet. All is made in memory.

mod booklet;
mod code;
mod compose;
mod contexts;
mod deal;
mod description;
mod dice;
mod distinct;
mod folder;
mod lesson;
mod manifest;
mod moodle;
mod own;
mod printing;
mod roster;
mod scores;
mod slots;
mod supply;
mod twins;
mod wording;

pub use code::SheetCode;
pub use description::Description;
pub use folder::Folder;
pub use lesson::{Group, Lesson};
pub use printing::{Printing, SheetSize};
pub use roster::{Pupil, Roster, RosterChoice};

/// What makes a folder a lesson, and not a site.
pub const MANIFEST_FILE: &str = "teacher/manifest.json";
