//! Why a wrong answer is wrong.

use crate::Result;
use crate::exhibits::{Explain, Explanation};
use crate::language::Language;

pub struct Refutation<'a> {
    pub text: &'a mut Explanation,
    pub language: Language,
}

/// Adds a sentence to a [`Refutation`], as a `Result<()>`.
macro_rules! tell {
    ($refutation:expr, $($message:tt)*) => {
        $crate::language::say!($refutation.language, $($message)*).map(|sentence| $refutation.text.paragraph(sentence))
    };
}
pub(crate) use tell;

impl Refutation<'_> {
    pub fn show(&mut self, result: &impl Explain) -> Result<()> {
        result.explain(self.language).map(|explanation| self.text.append(explanation))
    }
}
