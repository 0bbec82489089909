//! A message as data, for a page's script to put its own numbers in. The grammar is still computed here.

use std::collections::BTreeMap;

use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement, VariantKey};
use serde::Serialize;

use super::Language;
use crate::{Error, Result};

/// A piece of a message.
#[derive(Serialize)]
#[serde(untagged)]
pub(crate) enum Part {
    Text(String),
    Value([&'static str; 1]),
    /// What depends on a value's grammar, by the locale's samples.
    Cases(&'static str, BTreeMap<u64, Vec<Part>>),
}

impl Language {
    pub(crate) fn portable(self, id: &str) -> Result<Vec<Part>> {
        self.parts(self.pattern(id)?).ok_or_else(|| Error::internal(format_args!("{id} in {self} is not portable")))
    }

    fn parts(self, pattern: &Pattern<&'static str>) -> Option<Vec<Part>> {
        let mut parts = Vec::new();
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => parts.push(Part::Text((*value).to_owned())),
                PatternElement::Placeable { expression } => parts.extend(self.placeable(expression)?),
            }
        }
        Some(parts)
    }

    fn placeable(self, expression: &Expression<&'static str>) -> Option<Vec<Part>> {
        Some(match expression {
            Expression::Inline(InlineExpression::VariableReference { id }) => vec![Part::Value([id.name])],
            Expression::Inline(call) => {
                let ending =
                    |sample: &str, phrase: String| Some(vec![Part::Text(phrase.strip_prefix(sample)?.to_owned())]);
                let (name, endings) = self.by_sample(call, ending)?;
                vec![Part::Value([name]), Part::Cases(name, endings)]
            }
            Expression::Select { selector, variants } => {
                let (name, cases) = self.by_sample(selector, |_, class| {
                    let named = variants.iter().find(|variant| variant.key == VariantKey::Identifier { name: &class });
                    self.parts(&named.or(variants.iter().find(|variant| variant.default))?.value)
                })?;
                vec![Part::Cases(name, cases)]
            }
        })
    }

    /// Runs a grammar function on each sample, and has `parts` turn the sample and the result into parts. Also gives the
    /// name of the value.
    fn by_sample(
        self,
        call: &InlineExpression<&'static str>,
        parts: impl Fn(&str, String) -> Option<Vec<Part>>,
    ) -> Option<(&'static str, BTreeMap<u64, Vec<Part>>)> {
        let InlineExpression::FunctionReference { id, arguments } = call else { return None };
        let [InlineExpression::VariableReference { id: variable }, rest @ ..] = &arguments.positional[..] else {
            return None;
        };
        let case = |&(_, sample): &(&str, u64)| {
            let number = self.number(sample);
            let literals = rest.iter().map(|argument| match argument {
                InlineExpression::StringLiteral { value } => *value,
                _ => "",
            });
            let result = self.call(id.name, &[number.as_str()].into_iter().chain(literals).collect::<Vec<_>>())?;
            Some((sample, parts(&number, result)?))
        };
        Some((variable.name, self.locale().samples.iter().map(case).collect::<Option<_>>()?))
    }
}
