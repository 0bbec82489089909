//! A message as data, for a page's script to put its own numbers in. The grammar is still computed here.
//!
//! A message is a list of parts. A part is a text, or `[name]` for a value, or `[name, {sample: parts}]` for whatever
//! depends on that value's grammar. `play.js` finds the sample that behaves as a given number does.

use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement, VariantKey};
use serde_json::{Map, Value, json};

use super::Language;
use crate::{Error, Result};

const RUSSIAN_SAMPLES: &[u64] = &[0, 1, 2, 5, 22];
const KAZAKH_SAMPLES: &[u64] =
    &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100, 1000, 1_000_000, 1_000_000_000];

impl Language {
    pub(crate) fn portable(self, id: &str) -> Result<Value> {
        self.parts(self.pattern(id)?).ok_or_else(|| Error::internal(format_args!("{id} in {self} is not portable")))
    }

    fn parts(self, pattern: &Pattern<&str>) -> Option<Value> {
        let mut parts = Vec::new();
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => parts.push(json!(value)),
                PatternElement::Placeable { expression } => parts.extend(self.placeable(expression)?),
            }
        }
        Some(parts.into())
    }

    fn placeable(self, expression: &Expression<&str>) -> Option<Vec<Value>> {
        Some(match expression {
            Expression::Inline(InlineExpression::VariableReference { id }) => vec![json!([id.name])],
            Expression::Inline(call) => {
                let ending = |sample: &str, phrase: String| Some(json!([phrase.strip_prefix(sample)?]));
                let endings = self.by_sample(call, ending)?;
                vec![json!([endings[0]]), endings]
            }
            Expression::Select { selector, variants } => vec![self.by_sample(selector, |_, class| {
                let named = variants.iter().find(|variant| variant.key == VariantKey::Identifier { name: &class });
                self.parts(&named.or(variants.iter().find(|variant| variant.default))?.value)
            })?],
        })
    }

    /// Runs a grammar function on each sample, and has `parts` turn the sample and the result into parts.
    fn by_sample(self, call: &InlineExpression<&str>, parts: impl Fn(&str, String) -> Option<Value>) -> Option<Value> {
        let InlineExpression::FunctionReference { id, arguments } = call else { return None };
        let [InlineExpression::VariableReference { id: variable }, rest @ ..] = &arguments.positional[..] else {
            return None;
        };
        let case = |&sample: &u64| {
            let number = self.number(sample);
            let literals = rest.iter().map(|argument| match argument {
                InlineExpression::StringLiteral { value } => *value,
                _ => "",
            });
            let result = self.call(id.name, &[number.as_str()].into_iter().chain(literals).collect::<Vec<_>>())?;
            Some((sample.to_string(), parts(&number, result)?))
        };
        let samples = if self == Self::Kazakh { KAZAKH_SAMPLES } else { RUSSIAN_SAMPLES };
        Some(json!([variable.name, samples.iter().map(case).collect::<Option<Map<_, _>>>()?]))
    }
}
