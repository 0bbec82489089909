//! TeX to MathML.

use math_core::{LatexToMathML, MathDisplay};

use crate::language::NO_BREAK_SPACE;
use crate::{Error, Result};

pub const MAX_BYTES: usize = 10_000;
const MAX_DEPTH: usize = 40;

pub fn to_mathml(tex: &str, display: MathDisplay) -> Result<String> {
    check_size(tex)?;
    // The `num` filter parts digit groups with no-break spaces, which TeX would ignore.
    let mut prepared = String::new();
    for (offset, letter) in tex.char_indices() {
        let is_digit = |letter: char| letter.is_ascii_digit();
        let parts_digits = letter == NO_BREAK_SPACE
            && tex[..offset].ends_with(is_digit)
            && tex[offset..].chars().nth(1).is_some_and(is_digit);
        match letter {
            NO_BREAK_SPACE if parts_digits => prepared += "\\,",
            NO_BREAK_SPACE => prepared.push(' '),
            '−' => prepared.push('-'),
            '·' => prepared += "\\cdot ",
            _ => prepared.push(letter),
        }
    }
    // The converter recurses for each command that takes the next one as its argument.
    let stack = (tex.matches(['\\', '{', '^', '_']).count() + 4) * 64_000;
    let converted =
        stacker::maybe_grow(stack, stack, || LatexToMathML::default().convert_with_local_state(&prepared, display));
    converted.map(|result| result.mathml).map_err(|error| {
        let (formula, detail) = (tex.trim(), error.error_message());
        match detail.strip_prefix("Unknown command ").and_then(|rest| rest.split('"').nth(1)) {
            Some(command) => Error::input("error-tex-command", &[("formula", &formula), ("command", &command)]),
            None => Error::input("error-tex", &[("formula", &formula), ("detail", &detail)]),
        }
    })
}

fn check_size(tex: &str) -> Result<()> {
    let step = |depth: &mut usize, letter| {
        *depth = (*depth + usize::from(letter == '{')).saturating_sub(usize::from(letter == '}'));
        Some(*depth)
    };
    if tex.chars().scan(0, step).any(|depth| depth > MAX_DEPTH) {
        return Err(Error::too_deep(MAX_DEPTH));
    }
    if tex.len() > MAX_BYTES { Err(Error::input("error-formula-length", &[("most", &MAX_BYTES)])) } else { Ok(()) }
}
