//! How the class did: on each problem, and in its mistakes.

use std::collections::BTreeMap;

use serde::Serialize;

use super::record::Record;
use super::works::{FLAWED_SIGN, Marked, Verdict, Work};
use crate::Result;
use crate::exhibits::table::{Align, RowStyle};
use crate::exhibits::{Explanation, Table};
use crate::language::{Language, say};

/// One task of one level.
#[derive(Serialize)]
pub struct Tally {
    level: u32,
    number: String,
    right: usize,
    /// Of the right ones, those that the teacher has marked as flawed.
    #[serde(skip)]
    flawed: usize,
    wrong: usize,
    unclear: usize,
    blank: usize,
    /// Whether fewer than half of those with a verdict or a blank have it right.
    failed: bool,
    /// The wrong answers that several pupils gave, the commonest first.
    common: Vec<Common>,
}

#[derive(Serialize)]
struct Common {
    answer: String,
    count: usize,
}

/// A proof is left out, unless the teacher has marked it.
pub fn tallies(record: &Record, works: &[Work]) -> Vec<Tally> {
    let mut answers = BTreeMap::<(u32, usize), Vec<&Marked>>::new();
    for work in works {
        let sheet = &record.sheets[work.sheet];
        for (place, task) in sheet.problems.iter().enumerate() {
            let own = work.answers.iter().find(|answer| answer.number == task.number);
            own.into_iter().for_each(|answer| answers.entry((sheet.level(), place)).or_default().push(answer));
        }
    }
    let tally = |((level, _), answers): ((u32, usize), Vec<&Marked>)| {
        let count = |verdict| answers.iter().filter(|answer| answer.verdict == verdict).count();
        let [right, wrong, unclear, blank] =
            [Verdict::Right, Verdict::Wrong, Verdict::Unclear, Verdict::Blank].map(count);
        let mut mistakes = BTreeMap::<&String, usize>::new();
        answers
            .iter()
            .flat_map(|answer| &answer.mistake)
            .for_each(|mistake| *mistakes.entry(mistake).or_default() += 1);
        let mut common = Vec::from_iter(
            mistakes
                .into_iter()
                .filter(|&(_, count)| count > 1)
                .map(|(answer, count)| Common { answer: answer.clone(), count }),
        );
        common.sort_by_key(|common| std::cmp::Reverse(common.count));
        Tally {
            level,
            number: answers[0].number.clone(),
            right,
            flawed: answers.iter().filter(|answer| answer.sign == Some(FLAWED_SIGN)).count(),
            wrong,
            unclear,
            blank,
            failed: right < wrong + blank,
            common,
        }
    };
    answers.retain(|_, answers| answers.iter().any(|answer| answer.is_checkable || answer.sign.is_some()));
    answers.into_iter().map(tally).collect()
}

pub fn explain(record: &Record, works: &[Work], language: Language) -> Result<Explanation> {
    let (tallies, mut text) = (tallies(record, works), Explanation::default());
    text.paragraph(say!(language, "marking-count", count = works.len())?);
    let levels: Vec<&[Tally]> = tallies.chunk_by(|one, other| one.level == other.level).collect();
    for tallies in &levels {
        if levels.len() > 1 {
            text.answer(say!(language, "sheet-level", number = tallies[0].level.to_string())?);
        }
        explain_level(tallies, &mut text, language)?;
    }
    let doubts = |work: &Work| {
        let who = work.name.as_ref().unwrap_or(&record.sheets[work.sheet].code);
        let line =
            |answer: &Marked| Some(format!("{who}, {}: {}", answer.number, answer.doubt.as_ref()?.message(language)));
        Vec::from_iter(work.answers.iter().filter_map(line))
    };
    let is_absent = |&(index, _): &(usize, _)| works.iter().all(|work| work.sheet != index);
    let absent = record.sheets.iter().enumerate().filter(is_absent).filter_map(|(_, sheet)| sheet.pupil.clone());
    for (id, lines) in
        [("marking-unclear", Vec::from_iter(works.iter().flat_map(doubts))), ("marking-absent", absent.collect())]
    {
        if !lines.is_empty() {
            text.answer(say!(language, id)?);
            text.lines(lines);
        }
    }
    Ok(text)
}

fn explain_level(tallies: &[Tally], text: &mut Explanation, language: Language) -> Result<()> {
    let column = |name: &str| {
        Ok((say!(language, &format!("marking-{name}"))?, if name == "problem" { Align::Left } else { Align::Right }))
    };
    let has_flawed = tallies.iter().any(|tally| tally.flawed > 0);
    let names =
        ["problem", "right"].into_iter().chain(has_flawed.then_some("flawed")).chain(["wrong", "unread", "blank"]);
    let columns = names.map(column).collect::<Result<Vec<_>>>()?;
    let mut table = Table::new(say!(language, "marking-summary")?, columns);
    for tally in tallies {
        let solved = [tally.right - tally.flawed].into_iter().chain(has_flawed.then_some(tally.flawed));
        let counts = solved.chain([tally.wrong, tally.unclear, tally.blank]).map(|count| count.to_string());
        table.push(RowStyle::marked_if(tally.failed), [tally.number.clone()].into_iter().chain(counts));
    }
    text.table(table);
    let failed =
        Vec::from_iter(tallies.iter().filter(|tally| tally.failed).map(|tally| tally.number.as_str())).join(", ");
    text.paragraph(if failed.is_empty() {
        say!(language, "marking-none-failed")
    } else {
        say!(language, "marking-failed", list = failed)
    }?);
    let line = |(tally, common): (&Tally, &Common)| {
        say!(language, "marking-common-line", number = tally.number, answer = common.answer, count = common.count)
    };
    let common = tallies.iter().flat_map(|tally| tally.common.iter().map(move |common| (tally, common)));
    let lines = common.map(line).collect::<Result<Vec<_>>>()?;
    if !lines.is_empty() {
        text.answer(say!(language, "marking-common")?);
        text.lines(lines);
    }
    Ok(())
}
