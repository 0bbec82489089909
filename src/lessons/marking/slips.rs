//! What is printed after marking: a slip for each pupil, and the summary.

use serde::Serialize;

use super::record::Record;
use super::works::{FLAWED_SIGN, Work};
use crate::Result;
use crate::exhibits::explanation::Block;
use crate::exhibits::{Exhibit, Explanation};
use crate::language::{Language, say};
use crate::writers::print::Press;
use crate::writers::typst;

/// For `slips.typ`.
#[derive(Serialize)]
struct Slips {
    slips: Vec<Slip>,
}

#[derive(Serialize)]
struct Slip {
    lang: &'static str,
    title: String,
    detail: String,
    items: Vec<Item>,
}

#[derive(Serialize)]
struct Item {
    label: String,
    code: String,
}

/// What an explanation gives as an answer is a heading here.
fn item(label: String, text: Explanation, language: Language) -> Item {
    let block = |block: Block| {
        let is_heading = matches!(block, Block::Answer(_));
        let code = typst::Writer::new(language, None).exhibit(&Exhibit::Explanation(block.into()));
        if is_heading { format!("subheading(2, {code})") } else { code }
    };
    Item { label, code: typst::whole(&Vec::from_iter(text.blocks.into_iter().map(block)).join(";")) }
}

pub fn of_pupils(record: &Record, works: &[Work], press: &Press) -> Result<Vec<u8>> {
    let slips = works.iter().map(|work| slip(&record.sheets[work.sheet].code, work)).collect::<Result<_>>()?;
    let language = works[0].language;
    press.pdf(press.set("slips", &Slips { slips })?, &say!(language, "slip-title")?, language)
}

pub fn of_class(summary: Explanation, press: &Press, language: Language) -> Result<Vec<u8>> {
    let title = say!(language, "marking-summary")?;
    let slip = Slip {
        lang: language.code(),
        title: title.clone(),
        detail: String::new(),
        items: vec![item(String::new(), summary, language)],
    };
    press.pdf(press.set("slips", &Slips { slips: vec![slip] })?, &title, language)
}

fn slip(code: &str, work: &Work) -> Result<Slip> {
    let (language, mut outcome) = (work.language, Vec::new());
    let lists = [
        (Some("+"), "slip-right"),
        (Some(FLAWED_SIGN), "slip-flawed"),
        (Some("−"), "slip-unsolved"),
        (Some("?"), "slip-unclear"),
        (None, "slip-blank"),
    ];
    for (sign, id) in lists {
        let numbers = work
            .answers
            .iter()
            .filter(|answer| {
                answer.sign() == sign && answer.mark.is_none() && (answer.is_checkable || !answer.typed.is_empty())
            })
            .map(|answer| answer.number.as_str());
        let list = Vec::from_iter(numbers).join(", ");
        outcome.extend((!list.is_empty()).then(|| say!(language, id, list = list)).transpose()?);
    }
    let mut opening = Explanation::default();
    opening.paragraph(outcome.join(" "));
    let mut items = Vec::from_iter((!outcome.is_empty()).then(|| item(String::new(), opening, language)));
    for (answer, mark) in work.answers.iter().filter_map(|answer| Some((answer, answer.mark.as_ref()?))) {
        let mut text = Explanation::default();
        text.paragraph(say!(language, "slip-wrong", answer = answer.typed)?);
        // Its first block says only that the answer is wrong.
        text.blocks.extend(mark.explanation.blocks.iter().skip(1).map(|block| match block {
            Block::Answer(words) => Block::Paragraph(words.clone()),
            other => other.clone(),
        }));
        items.push(item(format!("{})", answer.number), text, language));
    }
    let title = work.name.as_deref().unwrap_or(code).to_owned();
    Ok(Slip { lang: language.code(), title, detail: format!("{} · {code}", say!(language, "slip-title")?), items })
}
