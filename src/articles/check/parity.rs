//! What one language of an article has and the other lacks.

use std::collections::{BTreeMap, BTreeSet};

use crate::Error;
use crate::kit::calls::EXHIBIT_MARK;
use crate::language::NO_BREAK_SPACE;
use crate::markup::manuscript::Manuscript;
use crate::markup::reader::Part;

/// An article's source and outline.
type Side<'a> = (&'a Manuscript, &'a [Part]);

/// Compares section with section if the headings agree, and otherwise whole with whole.
pub fn differences(sides: [Side; 2]) -> Vec<Error> {
    let headings = sides.map(|(_, outline)| outline.iter().filter(|part| part.is_heading()).collect::<Vec<_>>());
    let agree = headings[0].iter().map(|part| &part.written).eq(headings[1].iter().map(|part| &part.written));
    let section = |side: usize, line| if agree { headings[side].partition_point(|part| part.line <= line) } else { 0 };
    let mut faults = Vec::new();
    for (this, that) in [(0, 1), (1, 0)] {
        let ((source, outline), (other_source, other_outline)) = (sides[this], sides[that]);
        let mut report = |id, what: &str, line| {
            faults
                .push(Error::input(id, &[("what", &what), ("other", &other_source.file)]).at(&source.file, Some(line)));
        };

        let mut unmatched = BTreeMap::<_, usize>::new();
        other_outline
            .iter()
            .for_each(|part| *unmatched.entry((section(that, part.line), &part.written)).or_default() += 1);
        for part in outline {
            match unmatched.get_mut(&(section(this, part.line), &part.written)).filter(|count| **count > 0) {
                Some(count) => *count -= 1,
                None if part.is_heading() => report("check-lone-section", &part.written, part.line),
                None => report("check-lone-part", &part.written, part.line),
            }
        }

        // A translation may repeat a number, or name it once, so only its presence counts.
        let mut known: BTreeSet<_> =
            numbers(other_source).map(|(number, line)| (section(that, line), number)).collect();
        for (number, line) in numbers(source) {
            if known.insert((section(this, line), number.clone())) {
                report("check-lone-value", &number, line);
            }
        }
    }
    faults
}

/// The numbers that calls have printed, without their grammar, and their lines.
fn numbers(source: &Manuscript) -> impl Iterator<Item = (String, usize)> {
    source.printed.iter().filter(|(text, _)| !text.contains(EXHIBIT_MARK)).flat_map(|(text, line)| {
        let text = text.replace(['-', '−'], " -");
        let pieces = text.split(|letter: char| !letter.is_ascii_digit() && !matches!(letter, NO_BREAK_SPACE | '-'));
        let pieces = pieces.map(|piece| piece.replace(NO_BREAK_SPACE, ""));
        pieces
            .filter(|piece| piece.ends_with(|last: char| last.is_ascii_digit()))
            .map(|number| (number, *line))
            .collect::<Vec<_>>()
    })
}
