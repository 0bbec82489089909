//! The state that a notebook's cells share.

use crate::language::{LANGUAGE_VARIABLE, Language};

/// Makes `language` that of the notebook's results and errors, and gives it back for the calls that ask for one.
///
/// It sets the environment variable `ESEP_LANG`, so call it before starting any threads. Programs other than notebooks
/// should pass a language to each call instead.
///
/// ```no_run
/// use esep::prelude::*;
///
/// let lang = set_language(Language::Kazakh);
/// assert_eq!(lang.code(), "kk");
/// # Ok::<(), esep::Error>(())
/// ```
#[expect(unsafe_code, reason = "the environment is the only state that evcxr's cells share")]
pub fn set_language(language: Language) -> Language {
    // SAFETY: Rust's own access to the environment is behind a lock. Only C code reading it on another thread could
    // race with this, and evcxr runs a notebook's cells one at a time on a single thread.
    unsafe { std::env::set_var(LANGUAGE_VARIABLE, language.code()) };
    language
}
