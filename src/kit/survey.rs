//! A subject's table of many cases, for `esep table NAME` and for the calls `NAME_survey` and `NAME_survey_table`.

use polars::prelude::DataFrame;

use super::calls::{Arguments, Registry};
use crate::exhibits::{Json, Table};
use crate::{Integer, Quantity, Result};

#[derive(Clone, Copy)]
#[cfg_attr(not(feature = "cli"), expect(dead_code, reason = "most of it is for the command"))]
pub struct Survey {
    /// What `--help` says of it.
    pub about: &'static str,
    /// How far it goes without `--max`.
    pub usual_max: usize,
    /// A column has a header in each language if there is a message `column-NAME`.
    pub frame: fn(max: Integer) -> Result<DataFrame>,
}

impl Survey {
    pub fn register(self, subject: &str, registry: &mut Registry) {
        // A page has no use for the half a million rows that a survey can have.
        let frame =
            move |given: &Arguments| (self.frame)(given.integer("max")?.within(0, 200, Quantity::TableSize)?.into());
        registry.value(&format!("{subject}_survey"), move |given| Ok(frame(given)?.to_json()));
        registry
            .table(&format!("{subject}_survey_table"), move |given| Table::from_frame(&frame(given)?, given.language));
    }
}
