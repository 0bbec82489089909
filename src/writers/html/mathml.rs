//! Formulas as MathML Core. What that lacks, such as rules and strokes, is in `style`, which goes with it into Moodle.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use super::escaped;
use crate::embedded;
use crate::markup::tree::breaks::{LONG, pieces, width};
use crate::markup::tree::math::{
    Array, Atom, Class, Enclosure, Face, Family, Look, Mark, Node, ROUNDHAND, Rule, Style, Tag,
};
use crate::markup::tree::{Colour, Side};
use crate::writers::ems;

/// Marks a formula that needs the whole font, which a page loads only for such a formula.
pub const RARE_CLASS: &str = "rare-signs";

/// A part of a formula that has more characters does not fit a phone's line.
const WIDEST_PIECE: usize = 32;

pub fn inline(row: &[Atom]) -> String {
    match width(row) > WIDEST_PIECE && pieces(row).iter().any(|piece| width(piece) > WIDEST_PIECE) {
        true => format!("<span class=\"wide-formula\" tabindex=\"0\">{}</span>", breakable("", row)),
        false => breakable("", row),
    }
}

pub fn display(row: &[Atom]) -> String {
    breakable(" display=\"block\"", row)
}

/// The style sheet lets the line break between the rows of a long formula.
fn breakable(attributes: &str, row: &[Atom]) -> String {
    match (width(row) > LONG).then(|| pieces(row)).filter(|pieces| pieces.len() > 1) {
        Some(pieces) => {
            math(attributes, "long", pieces.iter().map(|piece| format!("<mrow>{}</mrow>", atoms(piece))).collect())
        }
        None => math(attributes, "", atoms(row)),
    }
}

/// Lines across the page, with their numbers at its edge.
pub fn numbered_lines(array: &Array) -> String {
    let number = |tag: &Option<Tag>| {
        let id =
            tag.iter().flat_map(|tag| tag.ids.first()).map(|id| format!(" id=\"{}\"", escaped(id))).collect::<String>();
        format!("<mtd class=\"number\"{id}>{}</mtd>", tag.as_ref().map(|tag| atoms(&tag.words)).unwrap_or_default())
    };
    let line = |index: usize| {
        format!("<mtr><mtd class=\"margin\"></mtd>{}{}</mtr>", cells(array, index), number(&array.lines[index].tag))
    };
    let lines: String = (0..array.lines.len()).map(line).collect();
    math(" display=\"block\"", "", format!("<mtable class=\"lines\" displaystyle=\"true\">{lines}</mtable>"))
}

fn math(attributes: &str, class: &str, inside: String) -> String {
    static COMMON: LazyLock<Vec<RangeInclusive<u32>>> = LazyLock::new(|| {
        let code = |hex: &str| u32::from_str_radix(hex.trim(), 16).unwrap_or_default();
        let range =
            |range: &str| range.split_once('-').map_or(code(range)..=code(range), |(from, to)| code(from)..=code(to));
        embedded::template("fonts/common-signs.txt").unwrap_or_default().split(',').map(range).collect()
    });
    let is_rare = |sign: char| sign > '\u{52f}' || !(sign.is_ascii() || sign >= '\u{400}');
    let is_rare = inside.chars().any(|sign| is_rare(sign) && !COMMON.iter().any(|range| range.contains(&sign.into())));
    match format!("{class} {}", if is_rare { RARE_CLASS } else { "" }).trim() {
        "" => format!("<math{attributes}>{inside}</math>"),
        classes => format!("<math{attributes} class=\"{classes}\">{inside}</math>"),
    }
}

/// One element.
fn group(row: &[Atom]) -> String {
    match row {
        [one] if one.gap == 0.0 && !matches!(one.node, Node::Space(_)) => atoms(row),
        _ => format!("<mrow>{}</mrow>", atoms(row)),
    }
}

fn styled(style: &str, row: &[Atom]) -> String {
    format!("<mrow style=\"{style}\">{}</mrow>", atoms(row))
}

fn atoms(row: &[Atom]) -> String {
    let run = |run: &[Atom]| {
        let is_sign =
            |atom: Option<&Atom>| atom.is_some_and(|atom| matches!(atom.node, Node::Sign(_))) && run.len() > 1;
        let atom = |(index, atom): (usize, &Atom)| {
            let next = run.get(index + 1);
            // A sign has the spaces on both its sides. Between other atoms a space is an element.
            match &atom.node {
                Node::Sign(sign) if is_sign(Some(atom)) => {
                    let after = next.filter(|_| !is_sign(next)).map_or(0.0, |next| next.gap);
                    operator(sign, atom.gap, after, index > 0 && next.is_some())
                }
                node if atom.gap == 0.0 || is_sign(run.get(index.wrapping_sub(1))) => element(node),
                node => space(atom.gap) + &element(node),
            }
        };
        dressed(&run[0].look, run.iter().enumerate().map(atom).collect())
    };
    row.chunk_by(|one, other| one.look == other.look).map(run).collect()
}

fn dressed(look: &Look, inside: String) -> String {
    if *look == Look::default() {
        return inside;
    }
    let colour = look.colour.as_ref().map(|colour| format!("color:{};", css_colour(colour)));
    let css: String = colour.into_iter().chain(look.scale.map(|scale| format!("font-size:{};", ems(scale)))).collect();
    let css = if css.is_empty() { css } else { format!(" style=\"{css}\"") };
    format!("<mstyle{}{css}>{inside}</mstyle>", look.style.map_or("", style_attributes))
}

/// Lighter on dark paper.
pub fn css_colour(colour: &Colour) -> String {
    let [red, green, blue] = colour.rgb.map(|part| if colour.rgb == [0; 3] { 230 } else { 128 + part / 2 });
    format!("light-dark({},#{red:02x}{green:02x}{blue:02x})", colour.css)
}

fn style_attributes(style: Style) -> &'static str {
    match style {
        Style::Display => " displaystyle=\"true\" scriptlevel=\"0\"",
        Style::Text => " displaystyle=\"false\" scriptlevel=\"0\"",
        Style::Script => " displaystyle=\"false\" scriptlevel=\"1\"",
        Style::ScriptScript => " displaystyle=\"false\" scriptlevel=\"2\"",
    }
}

fn space(width: f64) -> String {
    if width < 0.0 {
        format!("<mspace style=\"margin-left:{}\"></mspace>", ems(width))
    } else {
        format!("<mspace width=\"{}\"></mspace>", ems(width))
    }
}

/// The commonest signs have their usual spaces from the browser.
fn operator(sign: &str, before: f64, after: f64, is_between: bool) -> String {
    let usual = match sign {
        "+" | "−" => is_between.then_some((4, 4)),
        "=" | "<" | ">" | "≤" | "≥" | "≠" | "≡" => Some((5, 5)),
        "," => Some((0, 3)),
        "(" | ")" | "[" | "]" | "{" | "}" => Some((0, 0)),
        _ => None,
    };
    let length = |gap: f64| if gap == 0.0 { "0".to_owned() } else { ems(gap) };
    let spaces = match usual == Some(((before * 18.0).round() as u8, (after * 18.0).round() as u8)) {
        true => String::new(),
        false => format!(" lspace=\"{}\" rspace=\"{}\"", length(before), length(after)),
    };
    let is_fixed = sign.chars().all(|sign| "+−=<>≤≥≠≡,.;:!⋅×∈…⋯".contains(sign));
    let other = match sign {
        "′" | "″" | "‴" => " class=\"prime\"",
        "∫" => " largeop=\"false\"",
        _ if is_fixed => "",
        _ => " stretchy=\"false\"",
    };
    format!("<mo{other}{spaces}>{}</mo>", escaped(sign))
}

fn stretched(sign: char, attributes: &str) -> String {
    format!("<mo stretchy=\"true\" lspace=\"0\" rspace=\"0\"{attributes}>{}</mo>", escaped(&sign.to_string()))
}

fn element(node: &Node) -> String {
    let fence = |sign: &Option<char>| sign.map(|sign| stretched(sign, " symmetric=\"true\"")).unwrap_or_default();
    match node {
        Node::Variable(letter) => format!("<mi>{letter}</mi>"),
        Node::Name(name) if name.parse().is_ok_and(|letter: char| letter < '\u{400}') => {
            format!("<mi mathvariant=\"normal\">{}</mi>", escaped(name))
        }
        Node::Name(letter) if letter.ends_with(ROUNDHAND) => {
            format!("<mi style=\"font-feature-settings:'ss01'\">{letter}</mi>")
        }
        Node::Number(digits) if digits.is_ascii() => format!("<mn>{}</mn>", escaped(digits)),
        Node::Name(name) | Node::Number(name) => format!("<mi>{}</mi>", escaped(name)),
        Node::Sign(sign) => operator(sign, 0.0, 0.0, false),
        Node::Large(sign) => {
            format!("<mo largeop=\"true\" movablelimits=\"false\" lspace=\"0\" rspace=\"0\">{sign}</mo>")
        }
        Node::Text(words, face) => text(words, *face),
        Node::Space(width) => space(*width),
        Node::Group(row) => format!("<mrow>{}</mrow>", atoms(row)),
        Node::Scripts { base, below, above, are_limits } => {
            let is_arrow = matches!(base.node, Node::Arrow(_));
            let script = |row: &Vec<Atom>| if is_arrow { styled("padding:0 0.6em", row) } else { group(row) };
            let name = match (are_limits, below.is_some(), above.is_some()) {
                (_, false, false) => "mrow",
                (true, true, true) => "munderover",
                (true, true, false) => "munder",
                (true, false, true) => "mover",
                (false, true, true) => "msubsup",
                (false, true, false) => "msub",
                (false, false, true) => "msup",
            };
            format!(
                "<{name}{}>{}{}</{name}>",
                if is_arrow { " class=\"labelled-arrow\"" } else { "" },
                dressed(&base.look, element(&base.node)),
                below.iter().chain(above).map(script).collect::<String>()
            )
        }
        Node::Fraction { over, under, has_bar } => {
            format!(
                "<mfrac{}>{}{}</mfrac>",
                if *has_bar { "" } else { " linethickness=\"0\"" },
                group(over),
                group(under)
            )
        }
        Node::Root { body, index: None } => format!("<msqrt>{}</msqrt>", atoms(body)),
        Node::Root { body, index: Some(index) } => format!("<mroot>{}{}</mroot>", group(body), group(index)),
        Node::Fenced { open, body, close } => format!("<mrow>{}{}{}</mrow>", fence(open), atoms(body), fence(close)),
        Node::Middle(sign) => fence(&Some(*sign)),
        Node::Sized(sign, height) => {
            format!(
                "<mrow>{}</mrow>",
                stretched(*sign, &format!(" symmetric=\"true\" minsize=\"{0}\" maxsize=\"{0}\"", ems(*height)))
            )
        }
        Node::Arrow(sign) => match drawing(*sign) {
            Some(name) => format!("<mrow class=\"drawn-arrow {name}\">{}</mrow>", stretched(*sign, "")),
            None => stretched(*sign, ""),
        },
        Node::Marked(base, mark) => marked(base, *mark),
        Node::Enclosed(body, enclosure) => enclosed(body, enclosure),
        Node::Phantom(row) => format!("<mphantom>{}</mphantom>", atoms(row)),
        Node::Smashed(row) => format!("<mpadded height=\"0\" depth=\"0\">{}</mpadded>", atoms(row)),
        Node::Lapped(row, side) => {
            let shift = match side {
                Side::Left => "-100%",
                Side::Centre => "-50%",
                Side::Right => "0",
            };
            format!("<mpadded width=\"0\">{}</mpadded>", styled(&format!("transform:translateX({shift})"), row))
        }
        Node::Raised(row, lift) => format!("<mpadded voffset=\"{}\">{}</mpadded>", ems(*lift), atoms(row)),
        Node::Rule { width, height, lift } => format!(
            "<mpadded voffset=\"{}\"><mspace width=\"{}\" height=\"{}\" style=\"background:currentColor\"></mspace></mpadded>",
            ems(*lift),
            ems(*width),
            ems(*height)
        ),
        Node::Array(array) => {
            let lines: String =
                (0..array.lines.len()).map(|index| format!("<mtr>{}</mtr>", cells(array, index))).collect();
            format!("<mtable{} style=\"border-collapse:collapse\">{lines}</mtable>", style_attributes(array.style))
        }
        Node::Reference(reference) => text(&reference.words, Face::default()),
    }
}

fn text(words: &str, face: Face) -> String {
    let family = match face.family {
        Family::Serif => "",
        Family::Sans => "font-family:var(--sans,sans-serif);",
        Family::Mono => "font-family:monospace;",
    };
    match [
        family,
        if face.is_bold { "font-weight:bold;" } else { "" },
        if face.is_italic { "font-style:italic;" } else { "" },
    ]
    .concat()
    {
        css if css.is_empty() => format!("<mtext>{}</mtext>", escaped(words)),
        css => format!("<mtext style=\"{css}\">{}</mtext>", escaped(words)),
    }
}

fn marked(base: &[Atom], mark: Mark) -> String {
    let is_wide = mark.is_wide || (mark.sign == '→' && width(base) > 1);
    let sign = match mark.accent {
        // Only this form of a hat stretches, and no form of a tilde does.
        Some(accent) if is_wide && mark.sign == 'ˆ' && width(base) > 1 => stretched(accent, ""),
        Some(_) if is_wide && matches!(mark.sign, '˜' | 'ˇ') => {
            format!(
                "<mo stretchy=\"false\" style=\"transform:scaleX({})\">{}</mo>",
                width(base).clamp(1, 6) as f64 * 1.25,
                mark.sign
            )
        }
        Some(_) if mark.sign > '\u{2000}' => {
            stretched(mark.sign, if is_wide { " style=\"font-size:80%\"" } else { " style=\"font-size:60%\"" })
        }
        None => stretched(mark.sign, ""),
        Some(_) => format!("<mo stretchy=\"false\">{}</mo>", mark.sign),
    };
    let class =
        drawing(mark.sign).filter(|_| is_wide).map(|name| format!(" class=\"drawn {name}\"")).unwrap_or_default();
    match mark.is_under {
        true => format!("<munder accentunder=\"true\"{class}>{}{sign}</munder>", group(base)),
        false => format!("<mover accent=\"true\"{class}>{}{sign}</mover>", group(base)),
    }
}

/// Chromium loses the ends of a sign that it stretches sideways, so there the style sheet draws these.
fn drawing(sign: char) -> Option<&'static str> {
    Some(match sign {
        '→' => "to-right",
        '←' => "to-left",
        '↔' => "both-ways",
        '⏞' | '⏟' => "brace",
        '⎴' | '⎵' => "bracket",
        '⏜' | '⏝' => "arc",
        _ => return None,
    })
}

fn enclosed(body: &[Atom], enclosure: &Enclosure) -> String {
    const LINE: &str = "max(0.06em,1px) solid";
    let stroke = |towards: &str| {
        format!("linear-gradient(to {towards},#0000 calc(50% - 0.05em),currentColor 0 calc(50% + 0.05em),#0000 0)")
    };
    let struck = |notation: &str, strokes: String| {
        format!(
            "<menclose notation=\"{notation}\" style=\"padding:0.1em;background:{strokes};print-color-adjust:exact\">{}</menclose>",
            atoms(body)
        )
    };
    match enclosure {
        Enclosure::Frame { has_border, border, fill } => {
            let border =
                has_border.then(|| format!(";border:{LINE} {}", border.as_ref().map_or("", |colour| &colour.css)));
            let ink = |fill: &Colour| {
                if fill.rgb.iter().map(|&part| u32::from(part)).sum::<u32>() > 250 { ";color:#000" } else { "" }
            };
            let fill = fill.as_ref().map(|fill| format!(";background:{}{}", fill.css, ink(fill)));
            styled(&format!("padding:0.3em{}{}", border.unwrap_or_default(), fill.unwrap_or_default()), body)
        }
        Enclosure::Circle => styled(&format!("padding:0.15em 0.3em;border:{LINE};border-radius:1em"), body),
        Enclosure::Overline => styled(&format!("padding-top:0.14em;border-top:{LINE}"), body),
        Enclosure::Underline => styled(&format!("padding-bottom:0.14em;border-bottom:{LINE}"), body),
        Enclosure::Corner => styled(&format!("padding:0.14em 0.1em 0 0;border-top:{LINE};border-right:{LINE}"), body),
        Enclosure::StruckUp => struck("updiagonalstrike", stroke("top left")),
        Enclosure::StruckDown => struck("downdiagonalstrike", stroke("top right")),
        Enclosure::Crossed => {
            struck("updiagonalstrike downdiagonalstrike", stroke("top left") + "," + &stroke("top right"))
        }
        Enclosure::StruckThrough => struck("horizontalstrike", stroke("top")),
    }
}

fn cells(array: &Array, index: usize) -> String {
    let border = |side: &str, rules: &[Rule]| match rules {
        [] => String::new(),
        [Rule::Solid] => format!(";border-{side}:1px solid"),
        [Rule::Dashed] => format!(";border-{side}:1px dashed"),
        _ => format!(";border-{side}:4px double"),
    };
    let (line, is_last) = (&array.lines[index], index + 1 == array.lines.len());
    let (above, below) = (array.leading / 2.0 + 0.1, (array.leading / 2.0 + 0.1 + line.gap).max(0.0));
    let cell = |(place, (cell, column)): (usize, (&Vec<Atom>, &crate::markup::tree::math::Column))| {
        // Chromium aligns a cell's content only by its own keyword, and Firefox by another.
        let side = match column.side {
            Side::Centre => String::new(),
            side => format!(";text-align:{0};text-align:-webkit-{0};justify-items:{0}", side.name()),
        };
        let rules = border("left", &column.rules_left)
            + &border("top", &line.rules_above)
            + &border("right", if place + 1 == line.cells.len() { &array.rules_right } else { &[] })
            + &border("bottom", if is_last { &array.rules_below } else { &[] });
        let padding = [above, column.after, below, column.before].map(ems).join(" ");
        // The empty group before a relation in `align` is there for the space alone.
        let cell = if let [Atom { node: Node::Group(empty), class: Class::Ordinary, .. }, rest @ ..] = &cell[..]
            && empty.is_empty()
        {
            rest
        } else {
            cell
        };
        format!("<mtd style=\"padding:{padding}{side}{rules}\">{}</mtd>", atoms(cell))
    };
    line.cells.iter().zip(&array.columns).enumerate().map(cell).collect()
}
