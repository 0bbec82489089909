//! A result as a table, a figure or a worked explanation, each written once for every medium.
//!
//! ```
//! use esep::exhibits::{Explain, Json, nim};
//! use esep::language::Language;
//! use esep::nim::{Play, Position};
//!
//! let position = Position::from([3, 9, 13]);
//! let solution = position.solve(Play::Normal);
//! assert!(solution.explain(Language::English)?.to_string().contains("3, 9, 10"));
//! assert_eq!(solution.to_json()["nim_sum"], "7");
//! assert!(nim::heaps_figure(&position, Language::Russian)?.svg().starts_with("<svg"));
//! # Ok::<(), esep::Error>(())
//! ```

mod canvas;
mod chart;
pub mod coconuts;
pub mod diophantine;
mod explanation;
mod figure;
pub mod frobenius;
pub mod games;
mod html;
pub(crate) mod json;
pub mod nim;
pub(crate) mod notation;
pub(crate) mod notebook;
#[cfg(feature = "frames")]
pub mod surveys;
pub mod sylver;
mod table;

#[cfg(feature = "documents")]
pub(crate) use explanation::{Block, if_it_fits};
pub use explanation::{Explain, Explanation};
pub use figure::Figure;
pub use json::Json;
pub use notebook::Show;
pub use table::Table;

/// A result of any solver.
#[cfg(feature = "documents")]
pub(crate) trait Solved: Explain + Json {}

#[cfg(feature = "documents")]
impl<T: Explain + Json> Solved for T {}
