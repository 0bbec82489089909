//! Rich output in Jupyter, through the evcxr kernel.

pub mod rows;
mod values;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Serialize;

use super::explanation::Block;
use super::{Explanation, Table, html};
use crate::language::{Language, say};
use crate::{Result, embedded};

/// Something that shows itself when it is the last expression of a notebook's cell.
pub trait Show {
    /// The exhibits that stand for it.
    fn show(&self, language: Language) -> Result<Explanation>;

    /// The exhibits that stand for a list of them: by default, the first few in turn.
    fn show_all(items: &[Self], language: Language) -> Result<Explanation>
    where
        Self: Sized,
    {
        const SHOWN: usize = Table::SHOWN_ROWS / 3;
        let mut text = Explanation::default();
        for item in items.iter().take(SHOWN) {
            text.append(item.show(language)?);
        }
        if items.len() > SHOWN {
            text.paragraph(say!(language, "notebook-list-cut", shown = SHOWN, total = items.len())?);
        }
        Ok(text)
    }

    /// What evcxr calls. It keeps only the last block of each type, so there is one of HTML and one of plain text.
    fn evcxr_display(&self) {
        let text = self.evcxr_text();
        print_block("text/plain", &text);
    }

    /// Prints the HTML block and gives the plain text. The kernel that esep starts calls this where evcxr would use `Debug`.
    #[doc(hidden)]
    fn evcxr_text(&self) -> String {
        let language = Language::chosen();
        let text = self.show(language).and_then(|shown| {
            print_block("text/html", &styled_html(&shown, language)?);
            Ok(shown.to_plain())
        });
        text.unwrap_or_else(|error| error.to_string())
    }
}

#[derive(Serialize)]
struct Output<'a> {
    lang: &'static str,
    style: String,
    explanation: ShownBlocks<'a>,
}

#[derive(Serialize)]
struct ShownBlocks<'a> {
    blocks: Vec<ShownBlock<'a>>,
}

#[derive(Serialize)]
struct ShownBlock<'a> {
    #[serde(flatten)]
    block: &'a Block,
    /// Jupyter strips the SVG and the style sheet from a notebook that it does not trust, and leaves an image.
    still: Option<String>,
}

fn styled_html(shown: &Explanation, language: Language) -> Result<String> {
    let sheets = embedded::template("exhibits/exhibits.css")?.to_owned() + embedded::template("exhibits/jupyter.css")?;
    let style: String = sheets.lines().map(str::trim).filter(|line| !line.starts_with("/*")).collect();
    let block = |block| ShownBlock {
        block,
        still: if let Block::Figure(figure) = block { Some(BASE64_STANDARD.encode(figure.svg())) } else { None },
    };
    let explanation = ShownBlocks { blocks: shown.blocks.iter().map(block).collect() };
    html::render("notebook_output", &Output { lang: language.code(), style, explanation })
}

fn print_block(media_type: &str, content: &str) {
    const END: &str = "EVCXR_END_CONTENT";
    // A user's own text must not be able to end the block.
    println!("EVCXR_BEGIN_CONTENT {media_type}\n{}\n{END}", content.replace(END, &format!(" {END}")));
}
