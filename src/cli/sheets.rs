//! The flags that several commands have for a sheet.

use crate::lessons::{Description, Header};
use crate::subjects::Topic;

#[derive(clap::Args)]
pub struct HeaderFlags {
    /// The school's name, for the top of each sheet
    #[arg(long, value_name = "TEXT")]
    school: Option<String>,
    /// The teacher's name, likewise
    #[arg(long, value_name = "NAME")]
    teacher: Option<String>,
    /// The date, which is printed as it is given
    #[arg(long, value_name = "TEXT")]
    date: Option<String>,
    /// The address of a static workshop, for a QR code that opens each sheet on a phone
    #[arg(long, value_name = "URL")]
    workshop: Option<String>,
}

impl HeaderFlags {
    pub fn header(&self) -> Header {
        Header {
            school: self.school.clone(),
            teacher: self.teacher.clone(),
            date: self.date.clone(),
            workshop: self.workshop.clone(),
        }
    }
}

#[derive(clap::Args)]
pub struct EditionFlag {
    /// An earlier edition of a built-in sheet
    #[arg(long, value_name = "N", default_value_t = Description::EDITION)]
    pub edition: u32,
}

/// With commas between them.
pub fn topics() -> String {
    Topic::NAMED.iter().map(|(name, _)| *name).collect::<Vec<_>>().join(", ")
}
