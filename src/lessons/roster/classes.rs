//! The classes that a list gives once for a block of pupils.

use std::collections::BTreeSet;

use super::grid::Row;
use super::lines::Line;
use super::verdicts::Verdict;
use super::vocabulary;

/// `titles` are the rows above the header. Nothing is filled in unless the first pupil has a class, and no class comes twice.
pub fn fill_down(lines: &mut [Line], verdicts: &[Verdict], titles: &[Row]) {
    let pupils = || lines.iter().zip(verdicts).filter(|(_, verdict)| verdict.is_pupil()).map(|(line, _)| line);
    let (count, in_cells) = (pupils().count(), pupils().filter(|line| line.class != Ok(None)).count());
    let of_line = |(line, verdict): (&Line, &Verdict)| match verdict {
        _ if in_cells > 0 => line.class.clone().ok().flatten(),
        Verdict::LeftOut(_) => vocabulary::class_in(&line.row.text()),
        _ => None,
    };
    let starts: Vec<Option<String>> = lines.iter().zip(verdicts).map(of_line).collect();
    let first = verdicts.iter().position(|verdict| verdict.is_pupil()).unwrap_or_default();
    let of_title = titles.iter().rev().find_map(|row| vocabulary::class_in(&row.text())).filter(|_| in_cells == 0);
    let Some(mut class) = starts[..=first].iter().rev().flatten().next().cloned().or(of_title) else { return };
    let later: Vec<&String> = starts[first + 1..].iter().flatten().collect();
    let is_each_once = BTreeSet::from_iter(later.iter().copied().chain([&class])).len() == later.len() + 1;
    if later.is_empty() || !is_each_once || in_cells * 2 > count {
        return;
    }
    for (line, start) in lines.iter_mut().zip(starts).skip(first) {
        class = start.unwrap_or(class);
        line.class = line.class.clone().map(|_| Some(class.clone()));
    }
}
