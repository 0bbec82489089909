//! Stands in for Typst's grammars of programming languages. A lesson's layouts colour no code.

pub mod syntax {
    pub fn extra_no_newlines() -> syntect::parsing::SyntaxSet {
        syntect::parsing::SyntaxSet::new()
    }
}
