//! This computer: its disk, clock, threads, processes and sockets, and Jupyter.

#[cfg(feature = "documents")]
pub mod disk;
#[cfg(feature = "documents")]
mod documents;
mod evcxr;
#[cfg(feature = "documents")]
pub mod guard;
#[cfg(feature = "cli")]
pub mod jupyter;
mod machine;
#[cfg(feature = "documents")]
pub mod output;
#[cfg(feature = "cli")]
pub mod preview;
#[cfg(feature = "cli")]
pub mod server;
mod solvers;
#[cfg(feature = "cli")]
pub mod workshop;

pub use evcxr::set_language;
