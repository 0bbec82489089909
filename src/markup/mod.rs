//! A text's calls are run, and its Markdown, TeX and HTML are read into the document tree.

pub mod address;
pub mod engine;
pub mod expand;
pub mod front;
pub mod manuscript;
pub mod nearby;
pub mod prose;
pub mod reader;
pub mod tree;
