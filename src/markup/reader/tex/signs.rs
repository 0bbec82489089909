//! KaTeX's symbols, fonts, accents and lengths, as Unicode and ems.

use codex::styling::{MathStyle, MathVariant, to_style};
use katex::spacing_data::MeasurementOwned;
use katex::symbols::Mode;
use unicode_math_class::MathClass;

use super::PLAIN;
use crate::language::NO_BREAK_SPACE;
use crate::markup::tree::math::{Atom, Class, Face, Family, Mark, Node};

/// What `\mathbf` and the like have chosen.
#[derive(Clone, Copy, Default)]
pub struct Alphabet {
    variant: Option<MathVariant>,
    is_bold: bool,
    /// `None` for TeX's habit: Latin and small Greek letters are italic.
    is_italic: Option<bool>,
}

impl Alphabet {
    pub fn with_font(self, font: &str) -> Option<Self> {
        let (variant, is_bold, is_italic) = match font {
            "boldsymbol" => return Some(Self { is_bold: true, ..self }),
            "mathnormal" => (None, false, None),
            "mathrm" => (None, false, Some(false)),
            "mathit" => (None, false, Some(true)),
            "mathbf" => (None, true, Some(false)),
            "mathbb" => (Some(MathVariant::DoubleStruck), false, Some(false)),
            "mathcal" => (Some(MathVariant::Chancery), false, None),
            "mathscr" => (Some(MathVariant::Roundhand), false, None),
            "mathfrak" => (Some(MathVariant::Fraktur), false, None),
            "mathsf" => (Some(MathVariant::SansSerif), false, Some(false)),
            "mathsfit" => (Some(MathVariant::SansSerif), false, Some(true)),
            "mathtt" => (Some(MathVariant::Monospace), false, None),
            _ => return None,
        };
        Some(Self { variant, is_bold: is_bold || (self.is_bold && self.is_italic.is_none()), is_italic })
    }

    fn face(self, face: Face) -> Face {
        Face {
            is_bold: face.is_bold || self.is_bold,
            is_italic: face.is_italic || self.is_italic == Some(true),
            ..face
        }
    }
}

pub fn with_text_font(face: Face, font: &str) -> Option<Face> {
    Some(match font {
        "\\text" => face,
        "\\textnormal" => Face::default(),
        "\\textrm" => Face { family: Family::Serif, ..face },
        "\\textsf" => Face { family: Family::Sans, ..face },
        "\\texttt" => Face { family: Family::Mono, ..face },
        "\\textbf" | "\\textmd" => Face { is_bold: font == "\\textbf", ..face },
        "\\textit" | "\\textup" => Face { is_italic: font == "\\textit", ..face },
        "\\emph" => Face { is_italic: !face.is_italic, ..face },
        _ => return None,
    })
}

/// The characters that a symbol's name stands for.
pub fn characters(name: &str, mode: Mode) -> String {
    // KaTeX draws a styled letter that was typed as such with the plain letter of another font.
    let is_typed = !name.is_ascii() && name.chars().all(char::is_alphanumeric);
    let replaced = PLAIN.symbols.get(mode, name).and_then(|symbol| symbol.replace).filter(|_| !is_typed);
    replaced.map_or_else(|| name.to_owned(), String::from)
}

pub fn symbol(name: &str, mode: Mode, class: Class, alphabet: Alphabet, face: Face) -> Atom {
    let text = characters(name, mode);
    let mut letters = text.chars();
    let (Some(letter), None) = (letters.next(), letters.next()) else {
        return Atom::new(class, Node::Text(text, alphabet.face(face)));
    };
    if mode == Mode::Text {
        // Whatever KaTeX does not know comes as text, signs too.
        let is_known = PLAIN.symbols.contains(mode, name) || letter.is_alphanumeric() || letter.is_ascii();
        return match class_of(letter) {
            Class::Operator if !is_known => Atom::new(Class::Operator, Node::Large(letter)),
            class if !is_known && class != Class::Ordinary => Atom::new(class, Node::Sign(text)),
            _ if letter > '\u{2120}' && letter.is_alphabetic() && unicode_math_class::class(letter).is_some() => {
                Atom::new(class, Node::Name(text))
            }
            _ => Atom::new(class, Node::Text(text.replace(' ', &NO_BREAK_SPACE.to_string()), alphabet.face(face))),
        };
    }
    let styled = |is_italic| {
        let style = MathStyle::select(letter, alphabet.variant, alphabet.is_bold, is_italic);
        // The plain script letters are the chancery ones, and need no selector.
        to_style(letter, style).filter(|&letter| letter != '\u{fe00}').collect::<String>()
    };
    let is_variable = letter.is_ascii_alphabetic() || matches!(letter, 'α'..='ω' | 'ϑ' | 'ϕ' | 'ϖ' | 'ϰ' | 'ϱ' | 'ϵ');
    let node = match letter {
        '0'..='9' => Node::Number(styled(Some(false))),
        // Upright small Greek is rarely meant, and KaTeX has none.
        _ if is_variable
            && styled(Some(false)) == text
            && (alphabet.is_italic != Some(false) || !letter.is_ascii()) =>
        {
            Node::Variable(letter)
        }
        _ if class == Class::Ordinary && (letter.is_alphabetic() || matches!(letter, '∂' | '∇')) => {
            Node::Name(styled(alphabet.is_italic))
        }
        _ if class == Class::Relation => Node::Sign(text),
        _ => Node::Sign(bar(letter).into()),
    };
    Atom::new(class, node)
}

/// Fonts stretch the plain bars, and not the relations that KaTeX has for them.
fn bar(sign: char) -> char {
    match sign {
        '∣' => '|',
        '∥' => '‖',
        other => other,
    }
}

pub fn class_of(sign: char) -> Class {
    match unicode_math_class::class(sign) {
        Some(MathClass::Binary | MathClass::Vary) => Class::Binary,
        Some(MathClass::Relation) => Class::Relation,
        Some(MathClass::Opening) => Class::Opening,
        Some(MathClass::Closing) => Class::Closing,
        Some(MathClass::Large) => Class::Operator,
        Some(MathClass::Punctuation) if matches!(sign, ',' | ';') => Class::Punctuation,
        _ => Class::Ordinary,
    }
}

/// `None` for the full stop that stands for no delimiter.
pub fn delimiter(name: &str) -> Option<char> {
    match name {
        "." => None,
        "<" | "\\lt" => Some('⟨'),
        ">" | "\\gt" => Some('⟩'),
        _ => characters(name, Mode::Math).chars().next().map(bar),
    }
}

/// The commands of each mark, its sign, and its combining form.
const MARKS: [(&str, char, Option<char>); 27] = [
    ("acute '", '´', Some('\u{301}')),
    ("grave `", '`', Some('\u{300}')),
    ("hat ^ widehat", 'ˆ', Some('\u{302}')),
    ("tilde ~ widetilde", '˜', Some('\u{303}')),
    ("bar =", '¯', Some('\u{304}')),
    ("breve u", '˘', Some('\u{306}')),
    ("dot .", '˙', Some('\u{307}')),
    ("ddot \"", '¨', Some('\u{308}')),
    ("mathring r", '˚', Some('\u{30a}')),
    ("H", '˝', Some('\u{30b}')),
    ("check v widecheck", 'ˇ', Some('\u{30c}')),
    ("c", '¸', Some('\u{327}')),
    ("utilde", '˜', Some('\u{330}')),
    ("vec overrightarrow", '→', Some('\u{20d7}')),
    ("overleftarrow", '←', Some('\u{20d6}')),
    ("overleftrightarrow", '↔', Some('\u{20e1}')),
    ("underrightarrow", '→', Some('\u{20ef}')),
    ("underleftarrow", '←', Some('\u{20ee}')),
    ("underleftrightarrow", '↔', Some('\u{34d}')),
    ("overleftharpoon", '↼', Some('\u{20d0}')),
    ("overrightharpoon", '⇀', Some('\u{20d1}')),
    ("Overrightarrow", '⇒', None),
    ("overgroup", '⏜', None),
    ("undergroup", '⏝', None),
    ("overbrace", '⏞', None),
    ("underbrace", '⏟', None),
    ("overbracket overlinesegment", '⎴', None),
];

pub fn mark(command: &str) -> Option<Mark> {
    let name = command.trim_start_matches('\\');
    let under = ("underbracket underlinesegment", '⎵', None);
    let (_, sign, accent) =
        MARKS.into_iter().chain([under]).find(|(names, ..)| names.split(' ').any(|known| known == name))?;
    let is_under = name.starts_with("under") || matches!(name, "c" | "utilde");
    let is_wide = name == "utilde" || ["wide", "over", "Over", "under"].iter().any(|start| name.starts_with(start));
    Some(Mark { sign, accent, is_under, is_wide })
}

pub fn arrow(command: &str) -> Option<char> {
    katex::stretchy::STRETCHY_CODE_POINT.get(command.trim_start_matches('\\'))?.chars().next()
}

pub fn ems(length: &MeasurementOwned) -> f64 {
    const LONGEST: f64 = 100.0;
    // An em is taken for ten points.
    let unit = match length.unit.as_str() {
        "em" => 1.0,
        "mu" => 1.0 / 18.0,
        "ex" => 0.431,
        "mm" => 0.2845,
        "cm" => 2.845,
        "in" => 7.227,
        "pc" | "cc" | "nc" => 1.2,
        "sp" => 0.1 / 65536.0,
        _ => 0.1,
    };
    (length.number * unit).clamp(-LONGEST, LONGEST)
}
