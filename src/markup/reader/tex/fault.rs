//! KaTeX's errors as ours. The common ones are worded in the user's language.

use katex::ParseError;
use katex::types::ParseErrorKind as Kind;

use super::macros::{DEFINERS, WEIGH};
use crate::Error;

pub fn of(error: &ParseError, tex: &str) -> Error {
    let (id, detail): (_, &str) = match &*error.kind {
        // A macro that fails is reported as unknown.
        Kind::UndefinedControlSequence { name } if name == WEIGH => ("error-tex-endless", ""),
        Kind::UndefinedControlSequence { name } if DEFINERS.contains(&name.as_str()) => ("error-tex-argument", ""),
        Kind::UndefinedControlSequence { name } => ("error-tex-command", name),
        Kind::NoSuchEnvironment { name } => ("error-tex-environment", name),
        Kind::MismatchedEnvironmentEnd { begin, .. } => ("error-tex-end", begin),
        Kind::DoubleSuperscript | Kind::DoubleSubscript => ("error-tex-scripts", ""),
        Kind::MacroTooManyExpansions => ("error-tex-endless", ""),
        Kind::FunctionDisallowedInMode { func, .. } => ("error-tex-misplaced", func),
        _ if brace_surplus(tex) > 0 => ("error-tex-open-brace", ""),
        _ if brace_surplus(tex) < 0 => ("error-tex-closing-brace", ""),
        Kind::ExpectedToken { expected, found } if expected == "\\right" || found == "\\right" => {
            ("error-tex-fence", "")
        }
        Kind::ExpectedArrayDelimiter { found } if found == "EOF" => ("error-tex-unended", ""),
        Kind::ExpectedToken { found, .. } if found != "EOF" => ("error-tex-misplaced", found),
        Kind::TooManyTabCharacters => ("error-tex-misplaced", "&"),
        Kind::UnexpectedEndOfMacroArgument { .. } | Kind::ExpectedGroupAfterSymbol { .. } => ("error-tex-argument", ""),
        Kind::ExpectedGroupAs { .. } | Kind::FunctionMissingArguments { .. } | Kind::ExtraCloseBrace => {
            ("error-tex-argument", "")
        }
        other => return worded("error-tex", tex, other.to_string().trim_end_matches('.')),
    };
    worded(id, tex, detail)
}

pub fn worded(id: &'static str, tex: &str, detail: &str) -> Error {
    const SHOWN: usize = 80;
    let words = tex.split_whitespace().collect::<Vec<_>>().join(" ");
    let formula =
        words.char_indices().nth(SHOWN).map_or_else(|| words.clone(), |(end, _)| format!("{}…", &words[..end]));
    Error::input(id, &[("formula", &formula), ("detail", &detail)])
}

fn brace_surplus(tex: &str) -> isize {
    let bare = tex.replace("\\\\", "").replace("\\{", "").replace("\\}", "");
    bare.matches('{').count() as isize - bare.matches('}').count() as isize
}
