//! Code as HTML, with a class on each token.

use std::sync::LazyLock;

use syntect::html::{ClassStyle, ClassedHTMLGenerator};
use syntect::parsing::SyntaxSet;
use syntect::util::LinesWithEndings;

use crate::{Error, Result};

/// Code in a language that is not known, or with lines too long to be code, comes out plain.
pub fn highlight(code: &str, language: &str) -> Result<String> {
    const LONGEST_LINE: usize = 2000;
    static SYNTAXES: LazyLock<SyntaxSet> = LazyLock::new(SyntaxSet::load_defaults_newlines);
    let syntax =
        SYNTAXES.find_syntax_by_token(language).filter(|_| code.lines().all(|line| line.len() <= LONGEST_LINE));
    let syntax = syntax.unwrap_or_else(|| SYNTAXES.find_syntax_plain_text());
    let mut generator =
        ClassedHTMLGenerator::new_with_class_style(syntax, &SYNTAXES, ClassStyle::SpacedPrefixed { prefix: "hl-" });
    for line in LinesWithEndings::from(code) {
        generator.parse_html_for_line_which_includes_newline(line).map_err(Error::internal)?;
    }
    Ok(generator.finalize())
}
