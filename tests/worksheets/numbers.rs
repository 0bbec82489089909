//! A teacher's own numbers: what is printed is the mathematics that is marked.

use esep::documents::worksheet::{Group, Lesson};
use esep::language::Language;
use scraper::{Html, Selector};

use crate::{assert_mentions, describe, own, print_in_russian, problems};

/// The problem's text on the page without its spaces, with `^`, `/` and brackets for what MathML nests; and the warnings.
fn printed(text: &str) -> (String, String) {
    let values = "values.a = -3\nvalues.b = 12\nvalues.c = 0.1";
    let folder = print_in_russian(&own(&format!("{values}\ntext.ru = {0}Ю {text} Я{0}", "'".repeat(3)), 1).unwrap());
    let page = Html::parse_document(str::from_utf8(folder.file("pupils/ru.html").unwrap()).unwrap());
    let paragraph = page.select(&Selector::parse("p").unwrap()).find(|own| own.html().contains('Ю')).unwrap();
    let text = flat(paragraph).replace(|sign: char| sign.is_whitespace() || "ЮЯ\u{2060}".contains(sign), "");
    (text, format!("{:?}", folder.warnings()))
}

fn flat(element: scraper::ElementRef) -> String {
    let of_node =
        |node| scraper::ElementRef::wrap(node).map(flat).or_else(|| Some(node.value().as_text()?.to_string()));
    let parts: Vec<String> = element.children().filter_map(of_node).collect();
    match element.value().name() {
        "annotation" => String::new(),
        "msup" => format!("{}^[{}]", parts[0], parts[1]),
        "mfrac" => format!("[{}/{}]", parts[0], parts[1]),
        _ => parts.concat(),
    }
}

#[test]
fn values_are_set_as_a_textbook_sets_them() {
    let cases = [
        (r"${{ b }} + {{ a }} - {{ a }} \cdot {{ a }} : {{ a }}$", "12+(−3)−(−3)⋅(−3):(−3)"),
        ("{{ b }} + {{ a }} - {{ a }} · {{ a | num }}", "12+(−3)-(−3)·(−3)"),
        (r"${{ a }} \cdot {{ b }} = {{ a * b }}, x < {{ a }}, ({{ a }})^2$", "−3⋅12=−36,x<−3,(−3)^[2]"),
        ("${{ a }}^2 - {{- a -}} ^3$ {{ a }}²", "(−3)^[2]−(−3)^[3](−3)²"),
        ("$-{{ a }} + { {{ a }} }^2$", "−(−3)+(−3)^[2]"),
        (r"$2^{{ b }} + 2^{{ a }} + 2^{{{ a }}} + \frac{{ b }}{{ b }}$", "2^[12]+2^[−3]+2^[−3]+[12/12]"),
        ("${{ [b, a, a] | join(sep=' + ') }}$ и {{ [a, a] | list }}", "12+(−3)+(−3)и−3,−3"),
        ("$y {% if a > 0 %}+{% endif %}{{ a }}$, ответ: {{ a }}", "y−3,ответ:−3"),
        ("{{ c + 0.2 }}; {{ b / 8 }}; {{ b / 4 }}; ${{ a * c }} + {{ a / 8 }}$", "0,3;1,5;3;−0,3+(−0,375)"),
        (r"${{ a }}$² 5 + ${{ a }}$ - **{{ a }}** $5 + \mathrm{ {{ a }} }$", "(−3)²5+(−3)-(−3)5+(−3)"),
        (r"${{ a }}^\circ$, {{ -7 }}–{{ a }}, {{ (b / 8) | num }}, $\overline{1{{ b }}}$", "−3^[∘],−7–−3,1,5,112"),
        ("{{ b / 9 }}; ${{ 1 / a }}^2$; {{ c / 1000000 }}", "[4/3];(−[1/3])^[2];0,0000001"),
    ];
    let faults: Vec<_> = cases
        .iter()
        .map(|(text, set)| (printed(text), set))
        .filter(|((got, warnings), set)| got.replace('∶', ":") != **set || warnings != "[]")
        .collect();
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn what_cannot_be_set_for_certain_is_pointed_out() {
    for text in ["2{{ a }}", "**{{ a }}**²", "$2{{ b }}$", "$3 {{ c }}$", "${{ b }}{{ a }}$"] {
        assert_mentions(printed(text).1, &["brackets"]);
    }
    assert_mentions(printed("$2x{{ a }}$").1, &["sheet.toml:7: ", "-3", "brackets"]);
    assert_mentions(printed("${{ a ~ '^2' }}$").1, &["brackets"]);
    assert_mentions(printed("{{ 2 ** 0.5 }}").1, &["1.41421", "round"]);
}

#[test]
fn a_table_has_exact_quotients() {
    let lesson = own("text.ru = \"{{ table(headers=['x'], rows=[[-3 / 2], [-7 / 3], [-4 / 4]]) }}\"", 1).unwrap();
    let page = String::from_utf8(print_in_russian(&lesson).file("pupils/ru.html").unwrap().into()).unwrap();
    assert_mentions(page, &[">−1,5<", ">−7/3<", ">−1<"]);
}

#[test]
fn a_quotient_is_checked_if_it_is_whole() {
    let sheet = |divisor| {
        own(&format!("values.a = 0.6\ntext.ru = 'А'\ncheck = {{ ask = 'number', value = 'a / {divisor}' }}"), 1)
    };
    assert!(sheet("0.2").unwrap().mark("1", "3", Language::Russian).unwrap().is_right);
    assert_mentions(sheet("0.4").err().unwrap(), &["sheet.toml:6: ", "whole numbers"]);
}

fn sums(format: u32, value: &str, count: usize) -> esep::Result<Lesson> {
    let problem = format!(
        "values.a = [1, 2, 3]\nvalues.b = [1, 2, 3]\ntext.ru = '{{{{ a + b }}}}'\ncheck = {{ ask = 'number', value = '{value}' }}"
    );
    Lesson::new(
        describe(&format!("format = {format}\ntitle.ru = 'Т'\n[[problem]]\n{problem}"))?,
        2,
        "1",
        Group::Variants(count),
    )
}

#[test]
fn sheets_that_read_the_same_are_the_same() {
    let lesson = sums(2, "a + b", 5).unwrap();
    let answers: std::collections::BTreeSet<_> =
        problems(&lesson).iter().map(|sheet| sheet[0]["accepted"].to_string()).collect();
    assert!(answers.len() == 5 && print_in_russian(&lesson).warnings().is_empty());
    assert_mentions(sums(2, "a + b", 6).err().unwrap(), &["exist is 5"]);
    assert_mentions(sums(2, "a * b", 1).err().unwrap(), &["sheet.toml:3: ", "a = 1, b = 3", "a = 2, b = 2"]);
}

#[test]
fn format_one_keeps_its_deal_and_names_the_twins() {
    let warnings = |value| format!("{:?}", print_in_russian(&sums(1, value, 9).unwrap()).warnings());
    assert_mentions(warnings("a + b"), &["read the same", "format = 2"]);
    assert!(!warnings("a + b").contains("different answers") && warnings("a * b").contains("different answers"));
}
