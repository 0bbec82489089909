//! The tree as one line of text, for a terminal, a spreadsheet's cell or a tab's title.

use super::math::{Atom, Enclosure, Formula, Node};
use super::{Block, Content, Inline, Output, Style};
use crate::exhibits::Exhibit;
use crate::language::NO_BREAK_SPACE;

pub fn of_blocks(blocks: &[Block]) -> String {
    let of_block = |block: &Block| match &block.content {
        Content::Paragraph(words)
        | Content::Plain(words)
        | Content::Caption(words)
        | Content::Heading { words, .. } => of_inlines(words),
        Content::Listing(listing) => listing.text.clone(),
        Content::Quote(blocks) | Content::Division(_, blocks) => of_blocks(blocks),
        Content::List { items, .. } => spaced(items.iter().map(|item| of_blocks(item))),
        Content::Terms(terms) => spaced(terms.iter().flat_map(|(term, blocks)| [of_inlines(term), of_blocks(blocks)])),
        Content::Table(table) => spaced(table.rows.iter().flatten().map(|cell| of_blocks(&cell.blocks))),
        Content::Panel(panel) => {
            spaced([of_inlines(&panel.title), of_blocks(&panel.blocks), of_inlines(&panel.caption)])
        }
        Content::Picture(image) => image.alt.clone(),
        Content::Exhibit(exhibit) => of_exhibit(exhibit),
        Content::Cell(cell) => {
            spaced(cell.code.iter().map(|code| code.text.clone()).chain(cell.outputs.iter().map(of_output)))
        }
        Content::Rule | Content::Anchor(_) => String::new(),
    };
    spaced(blocks.iter().map(of_block))
}

fn spaced(parts: impl IntoIterator<Item = String>) -> String {
    parts.into_iter().collect::<Vec<_>>().join(" ").split_ascii_whitespace().collect::<Vec<_>>().join(" ")
}

fn of_output(output: &Output) -> String {
    match output {
        Output::Text(_, text) => text.clone(),
        Output::Picture(image) => image.alt.clone(),
        Output::Blocks(blocks) | Output::Html(_, blocks) => of_blocks(blocks),
    }
}

fn of_exhibit(exhibit: &Exhibit) -> String {
    match exhibit {
        Exhibit::Table(table) => {
            let headers = table.columns.iter().map(|column| column.header.clone());
            spaced(headers.chain(table.rows.iter().flat_map(|row| row.cells.clone())))
        }
        Exhibit::Explanation(explanation) => explanation.to_plain(),
        Exhibit::Figure(_) | Exhibit::Game(_) => String::new(),
    }
}

pub fn of_inlines(inlines: &[Inline]) -> String {
    let of_inline = |inline: &Inline| match inline {
        Inline::Text(text) | Inline::Code(text) => text.clone(),
        Inline::Styled(Style::Raised, inside) => format!("^{}", bracketed(of_inlines(inside))),
        Inline::Styled(Style::Lowered, inside) => format!("_{}", bracketed(of_inlines(inside))),
        Inline::Styled(_, inside) => of_inlines(inside),
        Inline::Break => " ".to_owned(),
        Inline::Formula(formula) => formula.plain(),
        Inline::Link(link) => of_inlines(&link.words),
        Inline::Image(image) => image.alt.clone(),
        Inline::Note { .. } | Inline::Anchor(_) => String::new(),
    };
    inlines.iter().map(of_inline).collect()
}

impl Formula {
    /// The formula in one line of text, as 2^(k+1).
    pub fn plain(&self) -> String {
        self.body.as_ref().map_or_else(String::clone, |row| of_row(row))
    }
}

fn bracketed(part: String) -> String {
    if part.chars().all(char::is_alphanumeric) { part } else { format!("({part})") }
}

pub fn of_row(row: &[Atom]) -> String {
    let part = |row: &[Atom]| bracketed(of_row(row));
    let sign = |sign: &Option<char>| sign.map(String::from).unwrap_or_default();
    let of_atom = |(index, atom): (usize, &Atom)| match &atom.node {
        Node::Variable(sign) | Node::Large(sign) | Node::Middle(sign) | Node::Sized(sign, _) | Node::Arrow(sign) => {
            sign.to_string()
        }
        Node::Name(text) if atom.gap > 0.0 || row.get(index + 1).is_some_and(|next| next.gap > 0.0) => {
            if text.chars().count() > 1 { format!(" {text} ") } else { text.clone() }
        }
        Node::Name(text) | Node::Number(text) | Node::Sign(text) => text.clone(),
        Node::Text(text, _) => text.replace(NO_BREAK_SPACE, " "),
        Node::Space(width) => (if *width > 0.2 {
            " "
        } else if *width > 0.0 {
            "\u{a0}"
        } else {
            ""
        })
        .to_owned(),
        Node::Scripts { base, below, above, .. } => {
            let below = below.as_deref().map(|row| format!("_{}", part(row)));
            let is_primes = |row: &[Atom]| of_row(row).chars().all(|sign| matches!(sign, '′' | '″' | '‴'));
            let above =
                above.as_deref().map(|row| if is_primes(row) { of_row(row) } else { format!("^{}", part(row)) });
            let script = below.unwrap_or_default() + &above.unwrap_or_default();
            // Without the space, the next letter would read as part of the index.
            let is_followed = row
                .get(index + 1)
                .is_some_and(|next| matches!(next.node, Node::Variable(_) | Node::Number(_) | Node::Scripts { .. }));
            of_row(std::slice::from_ref(base)) + &script.replace("^(∘)", "°") + if is_followed { " " } else { "" }
        }
        Node::Fraction { over, under, has_bar: true } => {
            let stands_apart = |other: Option<&Atom>| other.is_none_or(|other| matches!(other.node, Node::Sign(_)));
            let fraction = format!("{}/{}", part(over), part(under));
            let is_alone = stands_apart(row.get(index + 1)) && stands_apart(row.get(index.wrapping_sub(1)));
            if is_alone { fraction } else { format!("({fraction})") }
        }
        Node::Fraction { over, under, has_bar: false } => format!("{}; {}", of_row(over), of_row(under)),
        Node::Root { body, index: None } => format!("√{}", part(body)),
        Node::Root { body, index: Some(index) } => format!("({})^(1/{})", of_row(body), part(index)),
        Node::Fenced { open, body, close } => sign(open) + &of_row(body) + &sign(close),
        Node::Marked(body, mark) => of_row(body) + &sign(&mark.accent),
        Node::Enclosed(body, enclosure) => {
            let accent = match enclosure {
                Enclosure::Overline | Enclosure::Corner => "\u{305}",
                Enclosure::StruckUp | Enclosure::StruckDown | Enclosure::Crossed | Enclosure::StruckThrough => {
                    "\u{338}"
                }
                Enclosure::Underline | Enclosure::Circle | Enclosure::Frame { .. } => "",
            };
            of_row(body).chars().map(|letter| format!("{letter}{accent}")).collect()
        }
        Node::Group(body) | Node::Smashed(body) | Node::Lapped(body, _) | Node::Raised(body, _) => of_row(body),
        Node::Phantom(_) | Node::Rule { .. } => String::new(),
        Node::Array(array) => {
            let line = |line: &super::math::Line| spaced(line.cells.iter().map(|cell| of_row(cell)));
            array.lines.iter().map(line).collect::<Vec<_>>().join("; ")
        }
        Node::Reference(reference) => reference.words.clone(),
    };
    row.iter().enumerate().map(of_atom).collect::<String>().replace("  ", " ")
}
