//! What esep is handed by the place where it runs: files, a clock and threads.
//!
//! The calls whose names end in `_on` take a [`Platform`]. Those without the ending use this computer's.
//!
//! ```
//! use std::sync::Arc;
//! use esep::documents::{Project, Site};
//! use esep::platform::{Memory, Platform, Store};
//!
//! let memory = Arc::new(Memory::default());
//! memory.insert("mine/sums/ru.md", "# Суммы\n\nНельзя набрать {{ frobenius(coins=[4, 5]) | get(key='frobenius') }}.");
//! let mut project = Project::open_on(&Platform::new(memory.clone()), "mine".as_ref())?;
//! project.publish_in(&["ru".parse()?])?;
//! Site::build_pages(&project)?.write_to(&*memory, "site".as_ref())?;
//! assert!(String::from_utf8_lossy(&memory.read("site/ru/sums.html".as_ref()).unwrap()).contains("набрать 11"));
//! # Ok::<(), esep::Error>(())
//! ```

mod memory;
#[cfg(feature = "portable")]
mod reading;
mod store;
mod workers;

use std::sync::Arc;
use std::time::Duration;

pub use memory::Memory;
pub use store::{Entry, Files, Store};
pub use workers::Workers;
pub(crate) use workers::{in_turn, locked, side_by_side, side_by_side_or_alone};
#[cfg(feature = "portable")]
pub(crate) use {reading::Directory, store::digest};

/// The time since any fixed moment.
pub type Clock = fn() -> Duration;

/// Files, a clock and threads.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Platform {
    /// Where sources come from.
    pub store: Arc<dyn Store>,
    /// By it a search is stopped, and so is a template whose calls take too long.
    pub clock: Clock,
    /// What runs the jobs that do not depend on each other.
    pub workers: Workers,
}

impl Platform {
    /// These files, a clock that stands still, and no threads.
    pub fn new(store: Arc<dyn Store>) -> Self {
        Self { store, clock: || Duration::ZERO, workers: in_turn }
    }
}
