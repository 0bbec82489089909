//! The tree in each medium. A writer matches every kind of node, so a new kind does not compile until all can show it.

pub mod assets;
pub mod html;
pub mod layout;
pub mod overrides;
pub mod print;
pub mod theme;
pub mod typst;
pub mod word;

/// A length in ems, as both CSS and Typst write it.
fn ems(length: f64) -> String {
    format!("{}em", (length * 1000.0).round() / 1000.0 + 0.0)
}
