//! The pupils' sheets as a Word file.

use super::assessment::{Item, MarkTable};
use super::compose::Statement;
use super::contexts::{Common, Sheet};
use super::scribe::Fragment;
use super::{Printing, SheetSize};
use crate::Result;
use crate::language::Language;
use crate::markup::tree::{Block, Content, Inline, Side, Spot, Style, Table, TableCell};
use crate::writers::print::Press;
use crate::writers::word::{Writer, Written};

/// In millimetres. Word does not share out what is left of a page, as the PDF does.
const LEAST_ROOM: usize = 18;

/// Each sheet starts a page, and has its pupil's name at the foot.
pub fn sheets<'a>(
    sheets: impl Iterator<Item = (&'a Sheet, &'a Common, Language)>,
    press: &Press,
    printing: &Printing,
) -> Result<Written> {
    let mut writer = Writer::new(press, Language::FALLBACK)?;
    for (sheet, common, language) in sheets {
        writer.language = language;
        header(&mut writer, sheet, common)?;
        if !sheet.brief.is_empty() {
            writer.table(&brief(&sheet.brief), &[2, 5])?;
        }
        sheet.rules.iter().try_for_each(|rule| writer.text("Rules", &[], &rule.document))?;
        writer.room(3);
        for statement in &sheet.problems {
            if statement.starts_page && printing.size == SheetSize::Whole {
                writer.line("NewPage", &[])?;
            }
            problem(&mut writer, statement)?;
            writer.room(if printing.size == SheetSize::Half || statement.space == 0 {
                2
            } else {
                statement.space.max(LEAST_ROOM)
            });
        }
        if let Some(marks) = &sheet.marks {
            writer.table(&mark_table(marks, &common.labels["total"]), &[6, 3, 9, 2])?;
        }
        if sheet.problems.iter().any(|problem| problem.star) {
            writer.line("Small", &[text(&common.labels["starred"])])?;
        }
        if let Some(practice) = &sheet.practice {
            writer.text("Small", &[text(&format!("\t{} ", practice.caption))], &practice.picture.document)?;
        }
        let heading = &sheet.heading;
        writer.end_section(
            &format!("{} · {}", heading.pupil.as_ref().unwrap_or(&heading.variant), heading.code),
            printing.is_duplex,
        )?;
    }
    writer.finish()
}

fn text(words: &str) -> Inline {
    Inline::Text(words.to_owned())
}

fn strong(words: &str) -> Inline {
    Inline::Styled(Style::Strong, vec![text(words)])
}

fn header(writer: &mut Writer, Sheet { heading, .. }: &Sheet, common: &Common) -> Result<()> {
    let labels = &common.labels;
    if common.school.is_some() || common.teacher.is_some() {
        let teacher = common.teacher.as_ref().map(|teacher| format!("\t{}: {teacher}", labels["teacher"]));
        writer.line(
            "Small",
            &[text(&format!("{}{}", common.school.as_deref().unwrap_or_default(), teacher.unwrap_or_default()))],
        )?;
    }
    writer.line("Title", &[text(&common.title)])?;
    writer.line(
        "Small",
        &[text(&format!("{} · {}\t{} ", heading.level, heading.variant, labels["code"])), strong(&heading.code)],
    )?;
    let fields = [("name", &heading.pupil, ""), ("class", &heading.class, "  "), ("date", &common.date, "  ")].map(
        |(label, value, gap)| {
            [text(&format!("{gap}{} ", labels[label])), strong(value.as_deref().unwrap_or_default()), text("\t")]
        },
    );
    writer.line("Fields", fields.as_flattened())
}

fn problem(writer: &mut Writer, statement: &Statement) -> Result<()> {
    statement.leads.iter().try_for_each(|lead| writer.text("Term", &[], &lead.document))?;
    statement.stage.iter().try_for_each(|stage| writer.line("Heading2", &[text(stage)]))?;
    let mut label = vec![strong(&format!("{}{}.", statement.label, if statement.star { "*" } else { "" })), text(" ")];
    label.extend(statement.points.iter().map(|points| text(&format!("[{points}] "))));
    label.extend(
        statement.subject.iter().map(|subject| Inline::Styled(Style::Emphasis, vec![text(&format!("{subject}. "))])),
    );
    writer.text("Problem", &label, &statement.text.document)?;
    for part in &statement.parts {
        let letter = if part.letter.is_empty() { text("\t") } else { strong(&format!("{})\t", part.letter)) };
        match &part.text {
            Some(words) => writer.text("Part", &[letter], &words.document)?,
            None if part.letter.is_empty() => {}
            None => writer.line("Part", &[letter])?,
        }
    }
    statement.figure.iter().try_for_each(|figure| writer.text("Problem", &[], &figure.document))
}

fn cell(blocks: Vec<Block>) -> TableCell {
    TableCell { blocks, side: None, is_header: false, span: (1, 1) }
}

fn plain(words: &str) -> Vec<Block> {
    vec![Block { content: Content::Plain(vec![text(words)]), spot: Spot::Line(1) }]
}

fn blocks(fragment: &Option<Fragment>) -> Vec<Block> {
    fragment.iter().flat_map(|fragment| fragment.document.blocks.clone()).collect()
}

fn brief(items: &[Item]) -> Table {
    let line = |line: &super::assessment::Line| {
        let mut blocks = blocks(&line.text);
        match (&line.code, blocks.first_mut().map(|first| &mut first.content)) {
            (Some(code), Some(Content::Paragraph(words))) => words.insert(0, text(&format!("{code} "))),
            (code, _) => _ = blocks.splice(..0, code.iter().flat_map(|code| plain(code))),
        }
        blocks
    };
    let row = |item: &Item| {
        vec![
            TableCell { is_header: true, ..cell(plain(&item.label)) },
            cell(item.lines.iter().flat_map(line).collect()),
        ]
    };
    Table { rows: items.iter().map(row).collect(), head: 0 }
}

fn mark_table(marks: &MarkTable, total: &str) -> Table {
    let centred = |words: &str| TableCell { side: Some(Side::Centre), ..cell(plain(words)) };
    let header = |words: &str, span| TableCell { is_header: true, span, ..centred(words) };
    let head = marks.headers.iter().zip([2, 2, 1, 2]).map(|(words, down)| header(words, (1, down))).collect();
    let mut rows = vec![head, vec![header(&marks.subject, (1, 1))]];
    for criterion in &marks.criteria {
        let first = rows.len();
        for task in &criterion.tasks {
            let start = rows.len();
            rows.extend(
                task.steps.iter().map(|step| vec![cell(blocks(&step.text)), centred(&step.points.to_string())]),
            );
            rows[start].insert(0, TableCell { span: (1, task.steps.len()), ..centred(&task.number) });
        }
        rows[first].insert(0, TableCell { span: (1, criterion.rows), ..cell(blocks(&criterion.text)) });
    }
    rows.push(vec![TableCell { side: None, ..header(total, (3, 1)) }, header(&marks.total.to_string(), (1, 1))]);
    Table { rows, head: 2 }
}
