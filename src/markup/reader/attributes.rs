//! `{#id .class key="value"}`, as Pandoc, Quarto and kramdown write it, and the same of an HTML tag.

use crate::markup::tree::{Colour, Side, Width};

#[derive(Clone, Debug, Default)]
pub struct Attributes {
    pub id: Option<String>,
    pub classes: Vec<String>,
    pub values: Vec<(String, String)>,
}

impl Attributes {
    /// The attributes that the text starts with, and the text after them. Other braces, as in `{1, 2}`, give `None`.
    pub fn leading(text: &str) -> Option<(Self, &str)> {
        let (mut attributes, mut rest) =
            (Self::default(), text.strip_prefix('{')?.trim_start_matches(':').trim_start());
        let mut is_empty = true;
        while !rest.starts_with('}') {
            let (word, after) = rest.split_at(rest.find([' ', '}', '=', '\n'])?);
            rest = after;
            match (word.split_at_checked(1), after.strip_prefix('=')) {
                (Some(("#", id)), None) if !id.is_empty() => attributes.id = Some(id.to_owned()),
                (Some((".", class)), None) if class.starts_with(char::is_alphabetic) => {
                    attributes.classes.push(class.to_owned())
                }
                (Some(("-", "")), None) => {}
                (_, Some(value))
                    if word.len() > 1 && word.chars().all(|letter| letter.is_ascii_alphabetic() || letter == '-') =>
                {
                    let (value, after) = match value.chars().next()? {
                        quote @ ('"' | '\'') => value[1..].split_once(quote)?,
                        _ => value.split_at(value.find([' ', '}'])?),
                    };
                    attributes.values.push((word.to_owned(), value.trim_end_matches(',').to_owned()));
                    rest = after;
                }
                _ => return None,
            }
            (rest, is_empty) = (rest.trim_start_matches([' ', ',', '\n']), false);
        }
        (!is_empty).then(|| (attributes, &rest[1..]))
    }

    /// The text before the attributes that it ends with, and those.
    pub fn trailing(text: &str) -> Option<(&str, Self)> {
        let whole = |(start, _): (usize, &str)| match Self::leading(&text[start..])? {
            (attributes, rest) if rest.trim().is_empty() => Some((text[..start].trim_end(), attributes)),
            _ => None,
        };
        text.trim_end().ends_with('}').then(|| text.rmatch_indices('{').take(4).find_map(whole))?
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.values.iter().find(|(own, _)| own == key).map(|(_, value)| value.as_str())
    }

    pub fn has_class(&self, class: &str) -> bool {
        self.classes.iter().any(|own| own == class)
    }

    /// A property in `style`.
    pub fn style(&self, property: &str) -> Option<&str> {
        let mut rules = self.get("style")?.split(';').filter_map(|rule| rule.split_once(':'));
        rules.find(|(name, _)| name.trim().eq_ignore_ascii_case(property)).map(|(_, value)| value.trim())
    }

    pub fn side(&self) -> Option<Side> {
        let is_named = |side: &Side| {
            let written = self.get("align").or(self.style("text-align"));
            written.map_or(self.has_class(side.name()), |written| written.eq_ignore_ascii_case(side.name()))
        };
        [Side::Left, Side::Centre, Side::Right].into_iter().find(is_named)
    }

    pub fn colour(&self) -> Option<Colour> {
        Colour::parse(self.get("color").or(self.style("color"))?)
    }

    /// `None` if no width is given, and `Some(None)` if it cannot be read.
    pub fn width(&self) -> Option<Option<Width>> {
        let written = self.get("width").or(self.style("width")).filter(|&width| width != "auto")?.trim();
        let (number, unit) =
            written.split_at(written.find(|sign: char| !sign.is_ascii_digit() && sign != '.').unwrap_or(written.len()));
        let Some(number) = number.parse().ok().filter(|&number: &f64| number > 0.0) else { return Some(None) };
        let pixels = |in_unit: f64| Some(Width::Pixels((number * in_unit).clamp(1.0, 10_000.0) as u32));
        Some(match unit.trim() {
            "%" => Some(Width::Percent(number.clamp(1.0, 100.0) as u8)),
            "" | "px" => pixels(1.0),
            "pt" => pixels(96.0 / 72.0),
            "em" | "rem" => pixels(16.0),
            "mm" => pixels(96.0 / 25.4),
            "cm" => pixels(96.0 / 2.54),
            "in" => pixels(96.0),
            _ => None,
        })
    }
}
