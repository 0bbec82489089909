//! The atoms that are built of parts: operators, scripts, fractions, marks and enclosures.

use katex::parser::parse_node::{self as parsed, AnyParseNode as Parsed, ParseNodeOp};
use katex::symbols::Mode;
use unicode_normalization::char::compose;

use super::atoms::{Converter, State, grouped};
use super::signs;
use crate::Result;
use crate::markup::tree::Colour;
use crate::markup::tree::math::{Atom, Class, Enclosure, Node, Row, Style};

impl Converter<'_> {
    pub fn operator(&mut self, operator: &ParseNodeOp, state: State) -> Result<Atom> {
        Ok(match operator {
            ParseNodeOp::Symbol { name, symbol: true, .. } => {
                let sign = signs::characters(name, Mode::Math).chars().next().filter(|&sign| sign != '\\');
                let sign = sign.ok_or_else(|| self.refusal(name))?;
                Atom::new(
                    Class::Operator,
                    if name == "\\smallint" { Node::Sign(sign.into()) } else { Node::Large(sign) },
                )
            }
            ParseNodeOp::Symbol { name, .. } => Atom::new(Class::Operator, Node::Name(name.replace('\\', ""))),
            ParseNodeOp::Body { body, .. } => grouped(Class::Operator, self.row(body, state)?),
        })
    }

    pub fn scripts(&mut self, scripts: &parsed::ParseNodeSupSub, state: State) -> Result<Atom> {
        let is_display = state.style == Style::Display;
        let mut below = self.optional(scripts.sub.as_deref(), state.in_script())?;
        let mut above = self.optional(scripts.sup.as_deref(), state.in_script())?;
        let mut base = self.row(scripts.base.as_deref().map_or(&[], std::slice::from_ref), state)?;
        let class = if let [one] = &base[..] { one.class } else { Class::Ordinary };
        let mut base = base.pop_if(|_| class != Class::Ordinary).unwrap_or_else(|| grouped(class, base));
        let are_limits = match scripts.base.as_deref() {
            Some(Parsed::Op(operator)) => operator.limits() && (is_display || operator.always_handle_sup_sub()),
            Some(Parsed::OperatorName(name)) => name.always_handle_sup_sub && (is_display || name.limits),
            Some(Parsed::HorizBrace(brace)) => {
                if brace.is_over {
                    above.is_some()
                } else {
                    below.is_some()
                }
            }
            _ => matches!(base.node, Node::Large(sign) if is_display && !matches!(sign, '∫'..='∳' | '⨋'..='⨜')),
        };
        // The base of an index that stands before a letter takes no room.
        if class == Class::Space {
            base = grouped(Class::Ordinary, vec![base]);
        }
        for script in below.iter_mut().chain(&mut above) {
            join_primes(script);
        }
        Ok(Atom::new(base.class, Node::Scripts { base: Box::new(base), below, above, are_limits }))
    }

    pub fn fraction(&mut self, fraction: &parsed::ParseNodeGenfrac, state: State) -> Result<Atom> {
        let inner = state.in_fraction();
        let (over, under) = (self.argument(&fraction.numer, inner)?, self.argument(&fraction.denom, inner)?);
        let atom = Atom::new(Class::Ordinary, Node::Fraction { over, under, has_bar: fraction.has_bar_line });
        Ok(match [&fraction.left_delim, &fraction.right_delim].map(|name| name.as_deref().and_then(signs::delimiter)) {
            [None, None] => atom,
            [open, close] => Atom::new(Class::Ordinary, Node::Fenced { open, body: vec![atom], close }),
        })
    }

    pub fn marked(&mut self, command: &str, base: &Parsed, state: State) -> Result<Atom> {
        let base = self.argument(base, state)?;
        if command == "\\textcircled" {
            return Ok(Atom::new(Class::Ordinary, Node::Enclosed(base, Enclosure::Circle)));
        }
        let mark = signs::mark(command).ok_or_else(|| self.refusal(command))?;
        // KaTeX takes й and é apart.
        if let [Atom { node: Node::Text(letter, face), .. }] = &base[..]
            && let Ok(letter) = letter.replace('ı', "i").parse()
            && let Some(whole) = mark.accent.filter(|_| !mark.is_wide).and_then(|accent| compose(letter, accent))
        {
            return Ok(Atom::new(Class::Ordinary, Node::Text(whole.into(), *face)));
        }
        Ok(Atom::new(Class::Ordinary, Node::Marked(base, mark)))
    }

    pub fn enclosed(&mut self, enclosed: &parsed::ParseNodeEnclose, state: State) -> Result<Atom> {
        let mut body = self.argument(&enclosed.body, state)?;
        let [border, fill] = [&enclosed.border_color, &enclosed.background_color]
            .map(|colour| colour.as_deref().and_then(Colour::parse));
        let enclosure = match enclosed.label.as_str() {
            "\\fbox" | "\\fcolorbox" => Enclosure::Frame { has_border: true, border, fill },
            "\\colorbox" => Enclosure::Frame { has_border: false, border, fill },
            "\\cancel" => Enclosure::StruckUp,
            "\\bcancel" => Enclosure::StruckDown,
            "\\xcancel" => Enclosure::Crossed,
            "\\sout" => Enclosure::StruckThrough,
            "\\angl" => Enclosure::Corner,
            "\\phase" => {
                body.insert(0, Atom::new(Class::Ordinary, Node::Sign("∠".into())));
                Enclosure::Underline
            }
            other => return Err(self.refusal(other)),
        };
        Ok(Atom::new(Class::Ordinary, Node::Enclosed(body, enclosure)))
    }
}

/// Fonts have one glyph for two or three primes, and space it better.
fn join_primes(script: &mut Row) {
    let count = script.iter().take_while(|atom| matches!(&atom.node, Node::Sign(sign) if sign == "′")).count();
    if let Some(sign) = ["″", "‴"].get(count.wrapping_sub(2)) {
        script.drain(1..count);
        script[0].node = Node::Sign((*sign).to_owned());
    }
}
