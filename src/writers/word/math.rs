//! A formula in Office's own notation, OMML, which Word can edit.

use super::package::{colour, escaped};
use crate::Error;
use crate::markup::tree::math::{Array, Atom, Class, Enclosure, Formula, Mark, Node, ROUNDHAND, Row, Tag};

/// Stands where Word would draw a box to be filled in.
const NOTHING: &str = "\u{200b}";

struct Setter<'a> {
    /// That of the atoms round the one that is being set.
    colour: String,
    warn: &'a mut dyn FnMut(Error),
}

pub fn formula(formula: &Formula, row: &[Atom], warn: &mut dyn FnMut(Error)) -> String {
    let mut setter = Setter { colour: String::new(), warn };
    let math = format!("<m:oMath>{}{}</m:oMath>", setter.row(row), setter.tag(formula.tag.as_ref()));
    if formula.is_display { format!("<m:oMathPara>{math}</m:oMathPara>") } else { math }
}

fn element(name: &str, properties: &[(&str, &str)], parts: &[(&str, &str)]) -> String {
    let properties: String =
        properties.iter().map(|(key, value)| format!(r#"<m:{key} m:val="{}"/>"#, escaped(value))).collect();
    let parts: String = parts.iter().map(|(part, inside)| format!("<m:{part}>{inside}</m:{part}>")).collect();
    format!("<m:{name}><m:{name}Pr>{properties}</m:{name}Pr>{parts}</m:{name}>")
}

fn is_operation(class: Class) -> bool {
    matches!(class, Class::Binary | Class::Relation | Class::Punctuation)
}

/// The bracket that an atom is, or that it has as the base of its scripts.
fn bracket(atom: &Atom, class: Class) -> Option<char> {
    match &atom.node {
        Node::Sign(sign) if atom.class == class => sign.chars().next().filter(|sign| "()[]{}⟨⟩⌊⌋⌈⌉".contains(*sign)),
        Node::Sized(sign, _) if atom.class == class => Some(*sign),
        Node::Scripts { base, .. } if class == Class::Closing => bracket(base, class),
        _ => None,
    }
}

/// Word pairs brackets as they are typed, and puts a power on the pair, where TeX puts it on the last bracket.
fn paired(row: &[Atom]) -> Row {
    let (mut atoms, mut open) = (Row::new(), Vec::new());
    for atom in row {
        match bracket(atom, Class::Closing).and_then(|close| Some((open.pop()?, close))) {
            Some((start, close)) => {
                let first: Atom = atoms.remove(start);
                let node = Node::Fenced {
                    open: bracket(&first, Class::Opening),
                    body: atoms.split_off(start),
                    close: Some(close),
                };
                let fenced = Atom { node, class: Class::Inner, ..first };
                atoms.push(match atom.node.clone() {
                    Node::Scripts { below, above, are_limits, .. } => {
                        Atom::new(Class::Inner, Node::Scripts { base: Box::new(fenced), below, above, are_limits })
                    }
                    _ => fenced,
                });
            }
            None => {
                open.extend(bracket(atom, Class::Opening).map(|_| atoms.len()));
                atoms.push(atom.clone());
            }
        }
    }
    atoms
}

impl Setter<'_> {
    fn run(&self, text: &str, properties: &str) -> String {
        let font = r#"<w:rFonts w:ascii="Cambria Math" w:hAnsi="Cambria Math"/>"#;
        let text = escaped(&text.replace(ROUNDHAND, ""));
        format!(
            r#"<m:r><m:rPr>{properties}</m:rPr><w:rPr>{font}{}</w:rPr><m:t xml:space="preserve">{text}</m:t></m:r>"#,
            self.colour
        )
    }

    fn upright(&self, text: &str) -> String {
        self.run(text, r#"<m:sty m:val="p"/>"#)
    }

    /// Text, in which no sign is taken for an operation or a bracket.
    fn literal(&self, text: &str) -> String {
        self.run(text, "<m:nor/>")
    }

    fn space(&self, width: f64) -> String {
        match width {
            0.9.. => self.literal(&"\u{2003}".repeat(width.round().min(20.0) as usize)),
            0.1.. => self.literal(if width > 0.25 { "\u{a0}" } else { "\u{2009}" }),
            _ => String::new(),
        }
    }

    fn tag(&mut self, tag: Option<&Tag>) -> String {
        tag.map(|tag| self.space(2.0) + &self.row(&tag.words)).unwrap_or_default()
    }

    fn row(&mut self, row: &[Atom]) -> String {
        let row = paired(row);
        let (mut xml, mut index) = (String::new(), 0);
        while let Some(atom) = row.get(index) {
            // Word leaves its own space round operations and relations, but none after a name such as sin.
            if index > 0 && atom.gap > 0.0 && [row[index - 1].class, atom.class].contains(&Class::Operator) {
                xml += &self.space(0.2);
            }
            let outer = self.colour.clone();
            atom.look.colour.iter().for_each(|own| self.colour = colour(own));
            let rest = &row[index + 1..];
            let term = rest.iter().take_while(|next| !is_operation(next.class));
            let term = &rest[..term.count()];
            let (own, taken) = match &atom.node {
                Node::Large(sign) if !term.is_empty() => (self.large(*sign, [&None, &None], false, term), term.len()),
                Node::Scripts { base, below, above, are_limits }
                    if let (Node::Large(sign), false) = (&base.node, term.is_empty()) =>
                {
                    (self.large(*sign, [below, above], *are_limits, term), term.len())
                }
                _ => (self.atom(atom), 0),
            };
            (xml, index, self.colour) = (xml + &own, index + 1 + taken, outer);
        }
        // LibreOffice shows a fault where a sign has nothing on one side, as in "2 + 3 =".
        let support = |atom: Option<&Atom>| {
            let is_sign =
                |atom: &Atom| matches!(&atom.node, Node::Sign(sign) if is_operation(atom.class) || sign == "−");
            if atom.is_some_and(is_sign) { self.literal(NOTHING) } else { String::new() }
        };
        support(row.first().filter(|first| is_operation(first.class))) + &xml + &support(row.last())
    }

    /// A sum or an integral holds its term.
    fn large(&mut self, sign: char, limits: [&Option<Row>; 2], are_limits: bool, term: &[Atom]) -> String {
        let [is_low_hidden, is_high_hidden] = limits.map(|limit| if limit.is_none() { "1" } else { "0" });
        let [below, above] = limits.map(|limit| self.row(limit.as_deref().unwrap_or_default()));
        let place = if are_limits { "undOvr" } else { "subSup" };
        let properties =
            [("chr", &*sign.to_string()), ("limLoc", place), ("subHide", is_low_hidden), ("supHide", is_high_hidden)];
        element("nary", &properties, &[("sub", &below), ("sup", &above), ("e", &self.row(term))])
    }

    fn atom(&mut self, atom: &Atom) -> String {
        match &atom.node {
            Node::Variable(letter) => self.run(&letter.to_string(), ""),
            Node::Sign(sign) if is_operation(atom.class) => self.upright(sign),
            Node::Sign(sign) if sign == "−" => self.upright(sign),
            Node::Number(digits) => self.upright(digits),
            Node::Name(text) | Node::Sign(text) => self.literal(text),
            Node::Large(sign) | Node::Middle(sign) | Node::Sized(sign, _) | Node::Arrow(sign) => {
                self.literal(&sign.to_string())
            }
            Node::Text(text, face) => {
                let styles = [(face.is_bold, "<w:b/>"), (face.is_italic, "<w:i/>")];
                let styles: String = styles.iter().filter(|(is_on, _)| *is_on).map(|(_, style)| *style).collect();
                Setter { colour: styles + &self.colour, warn: self.warn }.literal(text)
            }
            Node::Reference(reference) => self.literal(&reference.words),
            Node::Space(width) => self.space(*width),
            Node::Group(row) | Node::Smashed(row) | Node::Lapped(row, _) | Node::Raised(row, _) => self.row(row),
            Node::Scripts { base, below, above, are_limits } => {
                let base = Some(self.row(std::slice::from_ref(base))).filter(|base| !base.is_empty());
                let base = base.unwrap_or_else(|| self.literal(NOTHING));
                let [below, above] = [below, above].map(|script| script.as_deref().map(|row| self.row(row)));
                let limit = |name, base: String, limit: Option<String>| {
                    limit.map_or(base.clone(), |limit| element(name, &[], &[("e", &base), ("lim", &limit)]))
                };
                match (below, above) {
                    (below, above) if *are_limits => limit("limUpp", limit("limLow", base, below), above),
                    (Some(below), Some(above)) => {
                        element("sSubSup", &[], &[("e", &base), ("sub", &below), ("sup", &above)])
                    }
                    (Some(below), None) => element("sSub", &[], &[("e", &base), ("sub", &below)]),
                    (None, Some(above)) => element("sSup", &[], &[("e", &base), ("sup", &above)]),
                    (None, None) => base,
                }
            }
            Node::Fraction { over, under, has_bar } => {
                let sort = if *has_bar { "bar" } else { "noBar" };
                element("f", &[("type", sort)], &[("num", &self.row(over)), ("den", &self.row(under))])
            }
            Node::Root { body, index } => {
                let degree = self.row(index.as_deref().unwrap_or_default());
                element(
                    "rad",
                    &[("degHide", if index.is_none() { "1" } else { "0" })],
                    &[("deg", &degree), ("e", &self.row(body))],
                )
            }
            Node::Fenced { open, body, close } => {
                let [open, close] = [open, close].map(|sign| sign.map(String::from).unwrap_or_default());
                element("d", &[("begChr", &open), ("endChr", &close)], &[("e", &self.row(body))])
            }
            Node::Marked(body, mark) => self.marked(body, mark),
            Node::Enclosed(body, enclosure) => self.enclosed(body, enclosure),
            Node::Phantom(body) => element("phant", &[("show", "0")], &[("e", &self.row(body))]),
            Node::Rule { width, .. } => self.literal(&"_".repeat((width * 2.0).clamp(0.0, 80.0) as usize)),
            Node::Array(array) => self.array(array),
        }
    }

    fn marked(&mut self, body: &[Atom], mark: &Mark) -> String {
        let (body, sign) = (self.row(body), mark.sign.to_string());
        let (side, baseline) = if mark.is_under { ("bot", "top") } else { ("top", "bot") };
        match mark.accent.filter(|_| !mark.is_under) {
            Some(accent) => element("acc", &[("chr", &accent.to_string())], &[("e", &body)]),
            None => element("groupChr", &[("chr", &sign), ("pos", side), ("vertJc", baseline)], &[("e", &body)]),
        }
    }

    fn enclosed(&mut self, body: &[Atom], enclosure: &Enclosure) -> String {
        const OPEN: [&str; 4] = ["hideTop", "hideBot", "hideLeft", "hideRight"];
        let body = self.row(body);
        let switches = match enclosure {
            Enclosure::Overline => return element("bar", &[("pos", "top")], &[("e", &body)]),
            Enclosure::Underline => return element("bar", &[("pos", "bot")], &[("e", &body)]),
            Enclosure::Frame { has_border: false, .. } => return body,
            Enclosure::Frame { .. } | Enclosure::Circle => Vec::new(),
            Enclosure::Corner => vec!["hideBot", "hideLeft"],
            Enclosure::StruckUp => [&OPEN[..], &["strikeBLTR"]].concat(),
            Enclosure::StruckDown => [&OPEN[..], &["strikeTLBR"]].concat(),
            Enclosure::Crossed => [&OPEN[..], &["strikeBLTR", "strikeTLBR"]].concat(),
            Enclosure::StruckThrough => [&OPEN[..], &["strikeH"]].concat(),
        };
        element("borderBox", &Vec::from_iter(switches.into_iter().map(|name| (name, "1"))), &[("e", &body)])
    }

    fn array(&mut self, array: &Array) -> String {
        let inner_rules = array
            .columns
            .iter()
            .map(|column| &column.rules_left)
            .chain(array.lines.iter().map(|line| &line.rules_above));
        if inner_rules.chain([&array.rules_right, &array.rules_below]).any(|rules| !rules.is_empty()) {
            (self.warn)(Error::input("warning-word-rules", &[]));
        }
        let has_tags = array.lines.iter().any(|line| line.tag.is_some());
        let sides = array.columns.iter().map(|column| column.side.name()).chain(has_tags.then_some("right"));
        let column = |side| format!(r#"<m:mc><m:mcPr><m:count m:val="1"/><m:mcJc m:val="{side}"/></m:mcPr></m:mc>"#);
        let mut xml = format!(
            r#"<m:m><m:mPr><m:plcHide m:val="1"/><m:mcs>{}</m:mcs></m:mPr>"#,
            sides.map(column).collect::<String>()
        );
        for line in &array.lines {
            let mut cells: Vec<String> = line.cells.iter().map(|cell| self.row(cell)).collect();
            cells.extend(has_tags.then(|| self.tag(line.tag.as_ref())));
            let nothing = self.literal(NOTHING);
            let cell = |inside: &String| format!("<m:e>{}</m:e>", if inside.is_empty() { &nothing } else { inside });
            xml += &format!("<m:mr>{}</m:mr>", cells.iter().map(cell).collect::<String>());
        }
        xml + "</m:m>"
    }
}
