//! An error or a warning as the page shows it: at a field, and with no word of flags or files.

use serde::Serialize;

use crate::language::{Language, say};
use crate::lessons::Form;
use crate::{Error, Quantity};

/// The faults that the core finds in a whole problem or lesson, and the field that mends each.
const MENDED_AT: [(&str, &str); 4] = [
    ("error-numbers-of-kind", "numbers"),
    ("error-no-values", "where"),
    ("error-base-url", "address"),
    ("warning-no-qr", "address"),
];

#[derive(PartialEq, Serialize)]
pub struct Fault {
    /// Empty if it is of the whole lesson.
    field: String,
    message: String,
}

impl Fault {
    pub fn of(error: &Error, form: Option<&Form>, language: Language) -> Self {
        let place = form.zip(error.line()).map(|(form, line)| form.field_at(line));
        let own = MENDED_AT.iter().find(|(id, _)| error.id() == Some(id)).map(|(_, field)| field.to_string());
        let bare = if let Error::At { fault, .. } = error { fault } else { error };
        let reworded = match bare {
            Error::Input(problem) => language.message(&format!("ws-{}", problem.id), &problem.values).ok(),
            Error::TooLarge { quantity: Quantity::Combinations, most, .. } => {
                say!(language, "ws-error-combinations", most = most).ok()
            }
            _ => None,
        };
        Self {
            field: Vec::from_iter(place.into_iter().chain(own)).join("."),
            message: reworded.unwrap_or_else(|| bare.message(language)),
        }
    }

    /// Each once.
    pub fn all(errors: &[Error], form: Option<&Form>, language: Language) -> Vec<Self> {
        let mut faults = Vec::new();
        for fault in errors.iter().map(|error| Self::of(error, form, language)) {
            if !faults.contains(&fault) {
                faults.push(fault);
            }
        }
        faults
    }
}
