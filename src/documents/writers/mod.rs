//! The tree in each medium. A writer matches every kind of node, so a new kind does not compile until all can show it.

mod exhibits;
mod highlight;
pub mod html;
mod mathml;
pub mod typst;
mod typst_code;
mod typst_inlines;
mod typst_math;
mod typst_tables;

pub use mathml::RARE_CLASS;

/// A length in ems, as both CSS and Typst write it.
fn ems(length: f64) -> String {
    format!("{}em", (length * 1000.0).round() / 1000.0 + 0.0)
}
