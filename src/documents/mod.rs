//! Articles in Markdown, with TeX and solver calls, built into a site.
//!
//! ```
//! use esep::documents::{Project, Site};
//!
//! let site = Site::build_pages(&Project::built_in()?)?;
//! assert!(site.file("kk/nim.html").is_some());
//! # Ok::<(), esep::Error>(())
//! ```

mod address;
mod alone;
mod article;
mod assets;
mod calls;
mod check;
mod engine;
mod expand;
mod front;
mod layout;
mod manuscript;
mod markup;
mod notebook;
pub(crate) mod output;
pub(crate) mod overrides;
mod parallel;
mod play;
#[cfg(feature = "cli")]
pub(crate) mod preview;
mod print;
mod project;
mod prose;
mod site;
mod spreadsheet;
#[cfg(feature = "cli")]
pub(crate) mod starter;
mod surroundings;
pub(crate) mod text;
mod tree;
pub mod worksheet;
mod writers;

pub use alone::{Markdown, Printed};
pub use engine::guard_templates;
pub use notebook::{Code, Notebook, Rendered, Rendering, Trust};
pub use project::Project;
pub use site::Site;
#[cfg(feature = "cli")]
pub(crate) use {project::SETTINGS_FILE, site::Extent};
