//! A formula as TeX sees it: rows of atoms, with the spaces between them already worked out. Lengths are in ems.

use super::{Colour, Reference, Side, Spot};

/// Follows a letter of `\mathscr`. Our font has those letters as a feature, and not under this selector.
pub const ROUNDHAND: char = '\u{fe01}';

#[derive(Clone, Debug)]
pub struct Formula {
    /// The TeX with its delimiters, if it could not be set.
    pub body: Result<Row, String>,
    pub is_display: bool,
    /// The number of the whole. Lines that have their own keep them in the array that is the body.
    pub tag: Option<Tag>,
    pub spot: Spot,
}

impl Formula {
    /// The lines of an `align` or the like, if they are all that there is.
    pub fn lines(&self) -> Option<&Array> {
        match self.body.as_deref() {
            Ok([Atom { node: Node::Array(array), .. }]) if self.is_display && array.is_lines => Some(array),
            _ => None,
        }
    }

    pub fn tags_mut(&mut self) -> Vec<&mut Tag> {
        let lines = self.body.iter_mut().flatten().flat_map(|atom| match &mut atom.node {
            Node::Array(array) => array.lines.as_mut_slice(),
            _ => &mut [],
        });
        lines.filter_map(|line| line.tag.as_mut()).chain(&mut self.tag).collect()
    }
}

#[derive(Clone, Debug, Default)]
pub struct Tag {
    pub ids: Vec<String>,
    /// With its brackets. Empty until it is numbered, unless the author has chosen it.
    pub words: Row,
}

pub type Row = Vec<Atom>;

#[derive(Clone, Debug)]
pub struct Atom {
    pub node: Node,
    pub class: Class,
    /// The space before it.
    pub gap: f64,
    pub look: Look,
}

impl Atom {
    pub fn new(class: Class, node: Node) -> Self {
        Self { node, class, gap: 0.0, look: Look::default() }
    }

    pub fn text(words: &str) -> Self {
        Self::new(Class::Ordinary, Node::Text(words.to_owned(), Face::default()))
    }
}

/// What TeX spaces an atom by.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Class {
    Ordinary,
    Operator,
    Binary,
    Relation,
    Opening,
    Closing,
    Punctuation,
    Inner,
    /// Its neighbours are spaced as if it were not there.
    Space,
}

/// How an atom differs from the row that it is in.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Look {
    pub style: Option<Style>,
    pub scale: Option<f64>,
    pub colour: Option<Colour>,
}

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Style {
    Display,
    Text,
    Script,
    ScriptScript,
}

#[derive(Clone, Debug)]
pub enum Node {
    /// A Latin or small Greek letter, which each medium sets in italics.
    Variable(char),
    /// An upright letter or name, a letter of a special alphabet, or a sign such as ∞.
    Name(String),
    Number(String),
    /// An operation, a relation, a mark of punctuation or a bracket of fixed size.
    Sign(String),
    /// A sign that grows in a display, such as ∑.
    Large(char),
    /// Its spaces are no-break spaces.
    Text(String, Face),
    Space(f64),
    Group(Row),
    Scripts {
        base: Box<Atom>,
        below: Option<Row>,
        above: Option<Row>,
        are_limits: bool,
    },
    Fraction {
        over: Row,
        under: Row,
        has_bar: bool,
    },
    Root {
        body: Row,
        index: Option<Row>,
    },
    Fenced {
        open: Option<char>,
        body: Row,
        close: Option<char>,
    },
    /// A bar that is as tall as the fences around it.
    Middle(char),
    /// A bracket of this height.
    Sized(char, f64),
    /// An arrow that is as long as its limits.
    Arrow(char),
    Marked(Row, Mark),
    Enclosed(Row, Enclosure),
    /// It takes its room, and is not seen.
    Phantom(Row),
    /// It is seen, and takes no height.
    Smashed(Row),
    /// It is seen on this side of its place, and takes no width.
    Lapped(Row, Side),
    Raised(Row, f64),
    Rule {
        width: f64,
        height: f64,
        lift: f64,
    },
    Array(Array),
    Reference(Reference),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Face {
    pub family: Family,
    pub is_bold: bool,
    pub is_italic: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Family {
    #[default]
    Serif,
    Sans,
    Mono,
}

/// An accent, an arrow or a brace over or under something.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mark {
    /// The sign on its own.
    pub sign: char,
    /// The same as a combining character, if Unicode has one.
    pub accent: Option<char>,
    pub is_under: bool,
    pub is_wide: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Enclosure {
    /// A frame with no colour of its own has that of the text.
    Frame {
        has_border: bool,
        border: Option<Colour>,
        fill: Option<Colour>,
    },
    Circle,
    Overline,
    Underline,
    /// The top and right sides, as actuaries write them.
    Corner,
    StruckUp,
    StruckDown,
    Crossed,
    StruckThrough,
}

#[derive(Clone, Debug)]
pub struct Array {
    pub columns: Vec<Column>,
    /// Each has a cell in every column.
    pub lines: Vec<Line>,
    pub rules_right: Vec<Rule>,
    pub rules_below: Vec<Rule>,
    pub style: Style,
    /// The room between lines.
    pub leading: f64,
    /// Whether its lines are formulas of their own, as in `align`, and so may be parted.
    pub is_lines: bool,
}

#[derive(Clone, Debug)]
pub struct Column {
    pub side: Side,
    pub before: f64,
    pub after: f64,
    pub rules_left: Vec<Rule>,
}

#[derive(Clone, Debug, Default)]
pub struct Line {
    pub cells: Vec<Row>,
    pub rules_above: Vec<Rule>,
    /// More room after it.
    pub gap: f64,
    pub tag: Option<Tag>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rule {
    Solid,
    Dashed,
}

impl Node {
    /// Calls `visit` for each atom directly inside.
    pub fn each_mut(&mut self, visit: &mut dyn FnMut(&mut Atom)) {
        match self {
            Self::Variable(_) | Self::Name(_) | Self::Number(_) | Self::Sign(_) | Self::Large(_) | Self::Text(..) => {}
            Self::Space(_) | Self::Middle(_) | Self::Sized(..) | Self::Arrow(_) | Self::Rule { .. } => {}
            Self::Reference(_) => {}
            Self::Group(row) | Self::Phantom(row) | Self::Smashed(row) | Self::Fenced { body: row, .. } => {
                row.iter_mut().for_each(visit)
            }
            Self::Marked(row, _) | Self::Enclosed(row, _) | Self::Lapped(row, _) | Self::Raised(row, _) => {
                row.iter_mut().for_each(visit)
            }
            Self::Scripts { base, below, above, .. } => {
                [&mut **base].into_iter().chain(below.iter_mut().chain(above).flatten()).for_each(visit)
            }
            Self::Fraction { over, under, .. } => over.iter_mut().chain(under).for_each(visit),
            Self::Root { body, index } => body.iter_mut().chain(index.iter_mut().flatten()).for_each(visit),
            Self::Array(array) => array.lines.iter_mut().flat_map(|line| &mut line.cells).flatten().for_each(visit),
        }
    }
}
