//! What a teacher chooses for a lesson, besides its description and its class.

use super::roster::tidy;
use super::{Description, Secret};
use crate::markup::address;
use crate::{Integer, Quantity, Result};

/// Which problems are set, and how they are dealt. By default all are, with other numbers for each pupil.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Plan {
    /// The numbers of the problems to keep, in the order to print them; empty for all. They are numbered afresh.
    pub only: Vec<usize>,
    /// Keep as many problems, from the first on, as fit in this time.
    pub minutes: Option<usize>,
    /// Whether everybody at one level gets the same sheet.
    pub is_same: bool,
    /// With it the lesson is an exam, whose codes give nothing without it.
    pub secret: Option<Secret>,
    /// The places of the pupils who get no sheet. They are dealt one, so that nobody else's changes.
    pub(crate) absent: Vec<usize>,
    /// Whether sheets come round again, where there are fewer than pupils.
    pub(crate) may_repeat: bool,
}

/// What is printed at the top of each sheet. What is left out is taken from the description.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Header {
    /// The school's name.
    pub school: Option<String>,
    /// The teacher's name.
    pub teacher: Option<String>,
    /// Printed as it is given.
    pub date: Option<String>,
    /// The address of a static workshop. With it, each sheet but an exam's has a QR code that opens it there.
    pub workshop: Option<String>,
}

impl Header {
    pub(super) fn or_that_of(self, description: &Description) -> Result<Self> {
        const LONGEST_NAME: usize = 200;
        const LONGEST_DATE: usize = 40;
        let field = |given: Option<String>, own: &Option<toml::Spanned<String>>, longest| {
            let checked = |text: &str| {
                let text = tidy(text);
                Integer::from(text.chars().count()).within(0, longest, Quantity::HeaderLength).map(|_| text)
            };
            let own = own.as_ref().map(|own| checked(own.get_ref()).map_err(description.locate(own)));
            given.as_deref().map(checked).or(own).transpose().map(|text| text.filter(|text| !text.is_empty()))
        };
        let contents = &description.contents;
        Ok(Self {
            school: field(self.school, &contents.school, LONGEST_NAME)?,
            teacher: field(self.teacher, &contents.teacher, LONGEST_NAME)?,
            date: field(self.date, &contents.date, LONGEST_DATE)?,
            workshop: self
                .workshop
                .as_deref()
                .map(str::trim)
                .filter(|own| !own.is_empty())
                .map(workshop_folder)
                .transpose()?,
        })
    }
}

/// The address may have been copied from any of the workshop's screens.
fn workshop_folder(typed: &str) -> Result<String> {
    address::base_url(typed.split(['#', '?']).next().unwrap_or_default().trim_end_matches("index.html"))
}
