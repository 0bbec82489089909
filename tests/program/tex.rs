//! TeX beyond KaTeX's, and TeX that cannot be set. `tests/browser/formulas.test.mjs` holds the rest to KaTeX.

use esep::documents::{Markdown, Rendering};
use proptest::prelude::*;

use crate::{article, rendered, texts};

#[test]
fn macros_last_through_the_article() {
    let source = "---\nmath:\n  '\\sq': '#1^2'\n---\n\\newcommand{\\R}{\\rho}\n\\DeclareMathOperator{\\rk}{rank}\n\n\
        $$\\newcommand{\\seq}[2][n]{#2_#1} \\renewcommand{\\le}{<}$$\n\n$\\R \\le \\rk \\seq{a} \\seq[k]{b} \\sq x$";
    assert_eq!(texts(&article(source), "article p"), ["ρ<rankanbkx2"]);
}

#[test]
fn lines_are_numbered_as_in_latex() {
    let lines = "\\begin{align}a \\label{a}\\\\b \\nonumber\\\\c \\tag{$*$}\\label{c}\\\\d\\end{align}\n\\begin{multline}e\\\\f\\end{multline}\n\
        $$g \\overset{\\eqref{a}}= h \\tag*{[Н]}$$ \\eqref{c}";
    let page = article(lines);
    assert_eq!(texts(&page, ".number, .numbered > :last-child"), ["(1)", "", "(∗)", "(2)", "(3)", "[Н]"]);
    assert_eq!(texts(&page, "mover, article a"), ["=(1)", "(∗)"]);
}

#[test]
fn other_renderers_habits_are_read_as_they_are_meant() {
    for (written, meant) in [
        (r"$\\{1, \ldots, n\\}$", r"$\{1, \ldots, n\}$"),
        (r"$n\\log n$", r"$n\log n$"),
        (r"$a\[i\] \* 2 \< b\_1$", "$a[i] * 2 < b_1$"),
        (r"$\text{max_flow #$x_1$}$", r"$\text{max\_flow \#$x_1$}$"),
        (r"\\(a &lt; b\\)", "$a < b$"),
        (r"$$\begin{array}{*{2}{r}p{1cm}}a&b&c\end{array}$$", r"$$\begin{array}{rrl}a&b&c\end{array}$$"),
        (r"$$\begin{aligned}[t]a&=b\end{aligned}$$", r"$$\eqalign{a&=b}$$"),
        (r"$x_\max^2 y + e^\sqrt{x} z_\bar a$", r"$x_{\max}^2 y + e^{\sqrt{x}} z_{\bar a}$"),
        (r"$\sqrt[\leftroot{-2}\uproot{2}17]{x}$", r"$\sqrt[17]{x}$"),
        (r"$a \nsubset b$", r"$a \not\subset b$"),
        ("$$a$$, $$b$$ и $$c$$", "$a$, $b$ и $c$"),
        ("$$\na\n\n+ b\n$$", "$$a+b$$"),
    ] {
        let html = |source| crate::select(&article(source), "article")[0].inner_html();
        assert_eq!(html(written), html(meant), "{written}");
    }
}

#[test]
fn a_formula_that_cannot_be_set_is_shown_as_source_with_a_warning_at_its_line() {
    for (source, phrase) in [
        (r"$\nosuch x$", r"\nosuch"),
        (r"$\frac{a$", "unclosed brace"),
        (r"$$\left( x$$", "pair up"),
        (r"$a^b^c$", "two exponents"),
        (r"$50% = 0{,}5$", "per cent"),
        (r"$$\begin{nosuch}a\end{nosuch}$$", "unknown environment"),
        (r"$\includegraphics{a.png}$", "includegraphics"),
        (r"$\def\a#1{\a{#1#1}}\a x$", "do not come to an end"),
        (r"$\def\a{{{{{\a}}}}}\a$", "do not come to an end"),
        (r"$\newcommand{\a}[x]{b}$", "argument"),
        (r"$\def\a#1{#2}\a x$", "cannot be set"),
    ] {
        let (page, warning) = rendered("a.md", &format!("+++\ntitle = 'А'\n+++\n\n{source} и $y$"));
        assert_eq!(texts(&page, "code, math"), [source, "y"]);
        assert!(warning.lines().count() == 1 && warning.contains("a.md:5: ") && warning.contains(phrase), "{warning}");
    }
}

const PIECES: &[&str] = &[
    "$",
    "$$",
    "$x$",
    "\\(",
    "\\)",
    "\\[",
    "\\]",
    "{",
    "}",
    "{{",
    "}}",
    "{%",
    "%}",
    "^",
    "_",
    "&",
    "\\\\",
    "#",
    "#1",
    "'",
    "\\",
    "ә",
    "1",
    " ",
    "\n",
    "\n\n",
    "    ",
    "\\def\\a",
    "\\a",
    "\\newcommand",
    "\\frac",
    "\\text{",
    "\\left(",
    "\\right)",
    "\\not",
    "\\tag",
    "\\label{a}",
    "\\char",
    "\\hline",
    "\\begin{array}",
    "\\end{array}",
    "{@{}c|}",
    "\\begin{align}",
    "\\end{align}",
    "\\color{red}",
    "\\over",
    "`",
    "```",
    "```{math}",
    "```{note}",
    ":::",
    "::: figure",
    "!!! note",
    "> ",
    "- ",
    "|",
    "|-|-|",
    "![",
    "](",
    ")",
    "[",
    "]",
    "[^a]",
    "[^a]: ",
    "^[",
    "{#a}",
    "@a-b",
    "(a)=",
    "**",
    "---",
    ": ",
    "<",
    ">",
    "<b>",
    "</b>",
    "<table>",
    "<td rowspan=2>",
    "<tr>",
    "<li>",
    "<details>",
    "<summary>",
    "<math>",
    "<msup>",
    "<svg>",
    "</svg>",
    "<!--",
    "-->",
    "<pre>",
    "\u{fdd2}",
    "$\u{fdd4}0\u{fdd4}$",
    "\u{fdd7}",
    "\u{fdd9}",
];

proptest! {
    #![proptest_config(ProptestConfig { cases: 600, rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn no_jumble_of_markup_is_a_fault_of_eseps(pieces in prop::collection::vec(prop::sample::select(PIECES), 0..30), form in 0..3_usize) {
        let text = pieces.concat();
        let source = [text.clone(), format!("$${text}$$"), format!("+++\ntitle = ''\n+++\n{text}")];
        let article = Markdown::from_text(&source[form], "a.md");
        let page = article.render(&Rendering::default());
        prop_assert!(page.as_ref().err().is_none_or(esep::Error::is_bad_input));
        // A PDF takes longer, so one text in twenty is printed too.
        if page.is_ok() && text.len() % 20 == 0 {
            prop_assert_eq!(article.print(&Rendering::default()).err().map(|error| error.to_string()), None);
        }
    }
}
