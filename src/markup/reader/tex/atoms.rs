//! KaTeX's parse tree as rows of atoms.

use katex::build_html::DomType;
use katex::parser::parse_node::{self as parsed, AnyParseNode as Parsed, LapAlignment};
use katex::symbols::{Atom as Family, Mode};

use super::lines::{self, Lines};
use super::signs::{self, Alphabet, ems};
use super::spacing::NEGATION;
use super::{MAX_DEPTH, fault, space_out};
use crate::language::NO_BREAK_SPACE;
use crate::markup::tree::math::{self, Atom, Class, Enclosure, Face, Look, Node, Row, Style, Tag};
use crate::markup::tree::{Colour, Reference, Side, Wording};
use crate::{Error, Result};

/// `\tiny` to `\Huge`.
const SIZES: [f64; 11] = [0.5, 0.6, 0.7, 0.8, 0.9, 1.0, 1.2, 1.44, 1.728, 2.074, 2.488];

pub struct Converter<'a> {
    tex: &'a str,
    /// The labels that no line has taken yet.
    pub labels: Vec<String>,
}

/// What the commands around a node have chosen.
#[derive(Clone, Copy)]
pub struct State {
    pub style: Style,
    size: f64,
    alphabet: Alphabet,
    face: Face,
    depth: usize,
}

impl State {
    pub fn in_script(self) -> Self {
        Self { style: if self.style < Style::Script { Style::Script } else { Style::ScriptScript }, ..self }
    }

    pub fn in_fraction(self) -> Self {
        if self.style == Style::Display { Self { style: Style::Text, ..self } } else { self.in_script() }
    }

    pub fn in_cell(self, style: Style) -> Self {
        Self { style, alphabet: Alphabet::default(), face: Face::default(), ..self }
    }
}

impl<'a> Converter<'a> {
    pub fn whole(nodes: &[Parsed], style: Style, tex: &'a str) -> Result<(Row, Option<Tag>)> {
        let mut converter = Self { tex, labels: Vec::new() };
        let state = State { style, size: 1.0, alphabet: Alphabet::default(), face: Face::default(), depth: 0 };
        let (nodes, mut tag) = match nodes {
            [Parsed::Tag(tag)] => (&tag.body[..], Some(converter.tag(&tag.tag, state)?)),
            nodes => (nodes, None),
        };
        let mut row = converter.row(nodes, state)?;
        lines::bring_out_tags(&mut row, &mut tag);
        if !converter.labels.is_empty() {
            lines::add_labels(&mut row, &mut tag, converter.labels);
        }
        Ok((row, tag))
    }

    pub fn tag(&mut self, words: &[Parsed], state: State) -> Result<Tag> {
        fn ungrouped(atom: Atom) -> Row {
            match atom.node {
                Node::Group(row) if atom.look == Look::default() => row.into_iter().flat_map(ungrouped).collect(),
                _ => vec![atom],
            }
        }
        let words = self.row(words, state.in_cell(Style::Text))?.into_iter().flat_map(ungrouped).collect();
        Ok(Tag { ids: Vec::new(), words: space_out(words, Style::Text) })
    }

    pub fn row(&mut self, nodes: &[Parsed], state: State) -> Result<Row> {
        let mut lines = Lines::default();
        self.add_all(nodes, state, &mut lines)?;
        Ok(lines::stacked(lines, state.style))
    }

    /// The braces round an argument make no group.
    pub fn argument(&mut self, node: &Parsed, state: State) -> Result<Row> {
        match node {
            Parsed::OrdGroup(group) => self.row(&group.body, state),
            node => self.row(std::slice::from_ref(node), state),
        }
    }

    pub fn optional(&mut self, node: Option<&Parsed>, state: State) -> Result<Option<Row>> {
        node.map(|node| self.argument(node, state)).transpose()
    }

    pub fn refusal(&self, command: &str) -> Error {
        fault::worded("error-tex-command", self.tex, command)
    }

    fn add_all(&mut self, nodes: &[Parsed], state: State, lines: &mut Lines) -> Result<()> {
        // One pair of braces is up to three nodes deep.
        if state.depth > 3 * MAX_DEPTH {
            return Err(Error::too_deep(MAX_DEPTH));
        }
        nodes.iter().try_for_each(|node| self.add(node, State { depth: state.depth + 1, ..state }, lines))
    }

    /// A colour, a size or a style does not keep its atoms from their neighbours, nor its lines together.
    fn add_with(&mut self, look: Look, nodes: &[Parsed], state: State, lines: &mut Lines) -> Result<()> {
        let mut inner = Lines::default();
        self.add_all(nodes, state, &mut inner)?;
        let dressed = |row: Row| row.into_iter().map(|atom| Atom { look: atom.look.within(&look), ..atom });
        for (row, gap) in inner.ended {
            lines.last.extend(dressed(row));
            lines.ended.push((std::mem::take(&mut lines.last), gap));
        }
        lines.last.extend(dressed(inner.last));
        Ok(())
    }

    fn add(&mut self, node: &Parsed, state: State, lines: &mut Lines) -> Result<()> {
        let symbol = |name: &str, mode, class| signs::symbol(name, mode, class, state.alphabet, state.face);
        let ordinary = |node| Atom::new(Class::Ordinary, node);
        let atom = match node {
            Parsed::Atom(atom) => symbol(atom.text.as_str(), atom.mode, class_of_family(atom.family)),
            Parsed::MathOrd(letter) => symbol(letter.text.as_str(), letter.mode, Class::Ordinary),
            Parsed::TextOrd(letter) => symbol(letter.text.as_str(), letter.mode, Class::Ordinary),
            Parsed::AccentToken(token) => symbol(token.text.as_str(), token.mode, Class::Ordinary),
            Parsed::OpToken(token) => symbol(token.text.as_str(), token.mode, Class::Operator),
            Parsed::Spacing(space) if matches!(space.text.as_str(), "\\nobreak" | "\\allowbreak") => return Ok(()),
            Parsed::Spacing(space) if space.mode == Mode::Text => symbol(" ", Mode::Text, Class::Ordinary),
            Parsed::Spacing(_) => Atom::new(Class::Space, Node::Space(0.25)),
            Parsed::Kern(kern) => Atom::new(Class::Space, Node::Space(ems(&kern.dimension))),
            Parsed::Verb(verb) => {
                let space = if verb.star { '␣' } else { NO_BREAK_SPACE };
                let face = Face { family: math::Family::Mono, ..Face::default() };
                ordinary(Node::Text(verb.body.as_str().replace(' ', &space.to_string()), face))
            }
            Parsed::Cr(end) => {
                lines.ended.push((std::mem::take(&mut lines.last), end.size.as_ref().map_or(0.0, ems)));
                return Ok(());
            }

            Parsed::Color(colour) => {
                let look = Look { colour: Colour::parse(&colour.color), ..Look::default() };
                return self.add_with(look, &colour.body, state, lines);
            }
            Parsed::Sizing(sizing) => {
                let size = SIZES[sizing.size.clamp(1, SIZES.len()) - 1];
                let look = Look { scale: (size != state.size).then(|| size / state.size), ..Look::default() };
                return self.add_with(look, &sizing.body, State { size, ..state }, lines);
            }
            Parsed::Styling(styling) => {
                let style = style_of(styling);
                let look = Look { style: (style != state.style).then_some(style), ..Look::default() };
                let alphabet = if styling.reset_font { Alphabet::default() } else { state.alphabet };
                return self.add_with(look, &styling.body, State { style, alphabet, ..state }, lines);
            }
            Parsed::Font(font) => {
                let alphabet = state.alphabet.with_font(&font.font).ok_or_else(|| self.refusal(&font.font))?;
                return self.add_all(std::slice::from_ref(&font.body), State { alphabet, ..state }, lines);
            }
            Parsed::Text(text) => {
                let font = text.font.as_deref().unwrap_or("\\text");
                let face = signs::with_text_font(state.face, font).ok_or_else(|| self.refusal(font))?;
                grouped(Class::Ordinary, self.row(&text.body, State { face, alphabet: Alphabet::default(), ..state })?)
            }
            Parsed::Pmb(bold) => {
                let alphabet = state.alphabet.with_font("boldsymbol").unwrap_or(state.alphabet);
                grouped(class_of(bold.mclass), self.row(&bold.body, State { alphabet, ..state })?)
            }
            Parsed::MathChoice(choice) => {
                let nodes = [&choice.display, &choice.text, &choice.script, &choice.scriptscript][state.style as usize];
                return self.add_all(nodes, state, lines);
            }
            Parsed::HtmlMathMl(forms) if forms.mathml.iter().any(|node| node.text() == Some(NEGATION)) => {
                Atom::new(Class::Relation, Node::Sign(NEGATION.to_owned()))
            }
            // The second form has the sign that the first one draws in parts, and the first has its class.
            Parsed::HtmlMathMl(forms) => {
                let class = self.row(&forms.html, state)?.first().map_or(Class::Ordinary, |atom| atom.class);
                grouped(class, self.row(&forms.mathml, state)?)
            }
            Parsed::Href(link) => return self.add_all(&link.body, state, lines),
            Parsed::Html(html) => {
                self.labels.extend(html.attributes.get("\\label").cloned());
                for (name, wording) in [("\\ref", Wording::Number), ("\\eqref", Wording::Bracketed)] {
                    let reference = |id| ordinary(Node::Reference(Reference::to(id, wording)));
                    lines.last.extend(html.attributes.get(name).map(String::as_str).map(reference));
                }
                return self.add_all(&html.body, state, lines);
            }
            Parsed::Internal(_) => return Ok(()),

            Parsed::OrdGroup(group) if group.semisimple == Some(true) => {
                return self.add_all(&group.body, state, lines);
            }
            Parsed::OrdGroup(group) => grouped(Class::Ordinary, self.row(&group.body, state)?),
            Parsed::Hbox(hbox) => grouped(Class::Ordinary, self.row(&hbox.body, state)?),
            Parsed::Vcenter(centred) => grouped(Class::Ordinary, self.argument(&centred.body, state)?),
            Parsed::Mclass(classed) => grouped(class_of(classed.mclass), self.row(&classed.body, state)?),
            Parsed::Op(operator) => self.operator(operator, state)?,
            Parsed::OperatorName(name) => {
                let alphabet = state.alphabet.with_font("mathrm").unwrap_or(state.alphabet);
                let mut row = self.row(&name.body, State { alphabet, ..state })?;
                row.iter_mut().for_each(|atom| atom.gap = 0.0);
                grouped(Class::Operator, row)
            }
            Parsed::SupSub(scripts) => self.scripts(scripts, state)?,
            Parsed::Genfrac(fraction) => self.fraction(fraction, state)?,
            Parsed::Sqrt(root) => {
                let index = self.optional(root.index.as_ref(), State { style: Style::ScriptScript, ..state })?;
                ordinary(Node::Root { body: self.argument(&root.body, state)?, index })
            }
            Parsed::LeftRight(fenced) => {
                let (open, close) = (signs::delimiter(&fenced.left), signs::delimiter(&fenced.right));
                Atom::new(Class::Inner, Node::Fenced { open, body: self.row(&fenced.body, state)?, close })
            }
            Parsed::Middle(middle) => ordinary(signs::delimiter(&middle.delim).map_or(Node::Space(0.0), Node::Middle)),
            Parsed::Delimsizing(sized) => {
                let height = 0.6 + 0.6 * f64::from(sized.size);
                let node = signs::delimiter(&sized.delim).map_or(Node::Space(0.0), |sign| Node::Sized(sign, height));
                Atom::new(class_of(sized.mclass), node)
            }
            Parsed::Array(array) => self.array(array, state)?,
            Parsed::CdLabelParent(arrow) => grouped(Class::Ordinary, self.argument(&arrow.fragment, state)?),
            Parsed::CdLabel(label) => {
                let side = if label.side.ends_with("left") { Side::Left } else { Side::Right };
                let look = Look { style: Some(Style::Script), ..Look::default() };
                let words = Atom { look, ..grouped(Class::Ordinary, self.argument(&label.label, state.in_script())?) };
                ordinary(Node::Lapped(vec![words], side))
            }

            Parsed::Accent(accent) => self.marked(&accent.label, &accent.base, state)?,
            Parsed::AccentUnder(accent) => self.marked(&accent.label, &accent.base, state)?,
            Parsed::HorizBrace(brace) => Atom { class: Class::Inner, ..self.marked(&brace.label, &brace.base, state)? },
            Parsed::Overline(line) => ordinary(Node::Enclosed(self.argument(&line.body, state)?, Enclosure::Overline)),
            Parsed::Underline(line) => {
                ordinary(Node::Enclosed(self.argument(&line.body, state)?, Enclosure::Underline))
            }
            Parsed::Enclose(enclosed) => self.enclosed(enclosed, state)?,
            Parsed::XArrow(arrow) => {
                let sign = signs::arrow(&arrow.label).ok_or_else(|| self.refusal(&arrow.label))?;
                let above = Some(self.optional(arrow.body.as_deref(), state.in_script())?.unwrap_or_default());
                let below = self.optional(arrow.below.as_deref(), state.in_script())?.filter(|row| !row.is_empty());
                let base = Box::new(ordinary(Node::Arrow(sign)));
                Atom::new(Class::Relation, Node::Scripts { base, below, above, are_limits: true })
            }

            Parsed::Phantom(phantom) => {
                let row = self.row(&phantom.body, state)?;
                Atom::new(if let [one] = &row[..] { one.class } else { Class::Ordinary }, Node::Phantom(row))
            }
            Parsed::Hphantom(phantom) => {
                ordinary(Node::Smashed(vec![ordinary(Node::Phantom(self.argument(&phantom.body, state)?))]))
            }
            Parsed::Vphantom(phantom) => {
                ordinary(Node::Lapped(vec![ordinary(Node::Phantom(self.argument(&phantom.body, state)?))], Side::Right))
            }
            Parsed::Smash(smash) if smash.smash_height && smash.smash_depth => {
                ordinary(Node::Smashed(self.argument(&smash.body, state)?))
            }
            Parsed::Smash(smash) => grouped(Class::Ordinary, self.argument(&smash.body, state)?),
            Parsed::Lap(lap) => {
                let side = match lap.alignment {
                    LapAlignment::Left => Side::Left,
                    LapAlignment::Center => Side::Centre,
                    LapAlignment::Right => Side::Right,
                };
                ordinary(Node::Lapped(self.argument(&lap.body, state)?, side))
            }
            Parsed::Raisebox(raised) => ordinary(Node::Raised(self.argument(&raised.body, state)?, ems(&raised.dy))),
            Parsed::Rule(rule) => {
                let (width, height) = (ems(&rule.width).max(0.0), ems(&rule.height).max(0.0));
                ordinary(Node::Rule { width, height, lift: rule.shift.as_ref().map_or(0.0, ems) })
            }

            Parsed::Includegraphics(_) => return Err(self.refusal("\\includegraphics")),
            // The parser uses these on its way, and leaves none in a sound formula.
            Parsed::ColorToken(_)
            | Parsed::Raw(_)
            | Parsed::Size(_)
            | Parsed::Url(_)
            | Parsed::Tag(_)
            | Parsed::Infix(_)
            | Parsed::LeftRightRight(_)
            | Parsed::Environment(_) => {
                return Err(fault::worded("error-tex-argument", self.tex, ""));
            }
        };
        lines.last.push(atom);
        Ok(())
    }
}

/// One atom of this class. A lone letter or sign needs no group round it.
pub fn grouped(class: Class, mut row: Row) -> Atom {
    let is_alone = row.len() == 1;
    match row.pop_if(|one| is_alone && one.class != Class::Space && !matches!(one.node, Node::Scripts { .. })) {
        Some(Atom { node: Node::Name(sign) | Node::Text(sign, _), look, .. })
            if !matches!(class, Class::Ordinary | Class::Operator) && !sign.contains(char::is_alphanumeric) =>
        {
            Atom { look, ..Atom::new(class, Node::Sign(sign)) }
        }
        Some(one) => Atom { class, ..one },
        None => Atom::new(class, Node::Group(row)),
    }
}

pub fn style_of(styling: &parsed::ParseNodeStyling) -> Style {
    [Style::Display, Style::Text, Style::Script, Style::ScriptScript][styling.style.size.min(3)]
}

fn class_of(kind: DomType) -> Class {
    match kind {
        DomType::Mord => Class::Ordinary,
        DomType::Mop => Class::Operator,
        DomType::Mbin => Class::Binary,
        DomType::Mrel => Class::Relation,
        DomType::Mopen => Class::Opening,
        DomType::Mclose => Class::Closing,
        DomType::Mpunct => Class::Punctuation,
        DomType::Minner => Class::Inner,
    }
}

fn class_of_family(family: Family) -> Class {
    match family {
        Family::Bin => Class::Binary,
        Family::Close => Class::Closing,
        Family::Inner => Class::Inner,
        Family::Open => Class::Opening,
        Family::Punct => Class::Punctuation,
        Family::Rel => Class::Relation,
    }
}
