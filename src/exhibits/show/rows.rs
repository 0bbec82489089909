//! The means for a result to show itself: one by its explanation, and a list as a table with a row for each.

use crate::exhibits::explanation::Block;
use crate::exhibits::table::Align::{self, Left};
use crate::exhibits::table::RowStyle;
use crate::exhibits::{Explain, Explanation, Table};
use crate::language::{Language, say};
use crate::{Integer, Outcome, Result};

type Cells<T> = fn(&T, Language) -> Result<Vec<String>>;

pub fn rows<T>(items: &[T], columns: &[(&str, Align)], cells: Cells<T>, language: Language) -> Result<Explanation> {
    let mut table = Table::headed("frame-title", columns, language)?;
    for index in Table::shown_rows(items.len()) {
        table.push(RowStyle::Plain, cells(&items[index], language)?);
    }
    table.mark_cut(items.len(), language)?;
    Ok(Block::Table(table).into())
}

/// `Type, how one shows, columns, cells`. Without the second part, one shows as a table of one row.
macro_rules! show {
    ($type:ty, $one:expr, $columns:expr, $cells:expr) => {
        impl $crate::exhibits::Show for $type {
            fn show(&self, language: $crate::language::Language) -> $crate::Result<$crate::exhibits::Explanation> {
                let one: fn(&Self, $crate::language::Language) -> $crate::Result<$crate::exhibits::Explanation> = $one;
                one(self, language)
            }

            fn show_all(
                items: &[Self],
                language: $crate::language::Language,
            ) -> $crate::Result<$crate::exhibits::Explanation> {
                $crate::exhibits::show::rows::rows(items, &$columns, $cells, language)
            }
        }
    };
    ($type:ty, $columns:expr, $cells:expr) => {
        show!(
            $type,
            |one, language| $crate::exhibits::Show::show_all(std::slice::from_ref(one), language),
            $columns,
            $cells
        );
    };
}
pub(crate) use show;

/// For types that show as their explanations, in a list too.
macro_rules! show_explanation {
    ($($type:ty),*) => {$(
        impl $crate::exhibits::Show for $type {
            fn show(&self, language: $crate::language::Language) -> $crate::Result<$crate::exhibits::Explanation> {
                $crate::exhibits::Explain::explain(self, language)
            }
        }
    )*};
}
pub(crate) use show_explanation;

pub fn numbers<const N: usize>(numbers: [&Integer; N], language: Language) -> Result<Vec<String>> {
    Ok(numbers.map(|number| language.number(number)).into())
}

/// A dash for no numbers at all.
pub fn or_dash(numbers: impl IntoIterator<Item = impl Into<Integer>>, language: Language) -> String {
    Some(language.list(numbers)).filter(|list| !list.is_empty()).unwrap_or_else(|| "—".to_owned())
}

pub fn outcome(outcome: Outcome, language: Language) -> Result<String> {
    let id = match outcome {
        Outcome::Win => "outcome-wins",
        Outcome::Loss => "outcome-loses",
        Outcome::Unknown => "outcome-not-known",
    };
    say!(language, id)
}

pub fn yes_or_no(is_so: bool, language: Language) -> Result<String> {
    say!(language, if is_so { "notebook-yes" } else { "notebook-no" })
}

show!(Outcome, Explain::explain, [("notebook-mover", Left)], |&one, language| Ok(vec![outcome(one, language)?]));
