//! Small articles and notebooks as people write them. `tests/browser/layout.test.mjs` has their PDFs.

use std::path::Path;

use scraper::Html;
use serde_json::{Value, json};

use crate::{read, rendered, select, snapshot, texts};

const FIELD: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/field");

/// A file, a selector, and the texts that it must find.
const EXPECTED: &[(&str, &str, &[&str])] = &[
    ("array-columns.md", "mtr:first-child mtd[style*='text-align:right']", &["60", "17", "4"]),
    ("array-rules.md", "mtd[style*='border-top'], mtd[style*='border-left']", &["", "7", "3", "4", "5", "5"]),
    ("bars-in-table.md", "td", &["‖v‖", "норма", "|x|", "модуль"]),
    ("bold-text.md", "[style*=bold], [style*=italic], [style*=blue]", &["Ответ:", "7", "проверка:"]),
    ("braces.md", "mfrac > *, pre", &["a+b", "2", "int table[1][1] = {{n}};"]),
    ("cases-with-style.md", "mtd", &["1x,", "x≠0", "0,", "x=0", "1", "2", "3", "4"]),
    ("commands.md", "math", &["42", "∑d∣12d>1d=27", "x=2 или x=3", "1+1=2"]),
    ("decimal-comma.md", "mn", &["3,14", "1,41"]),
    ("environments.md", "mtr:last-child", &["=9999", "=441", "=6", "c=17d=19"]),
    ("formula-in-quote.md", "blockquote .formula, li", &["(a+b)2=a2+2ab+b2"]),
    ("indices-in-prose.md", "article p", &["Ответ лежит в dp[i][100], а предыдущий — в dp[i][j-1]."]),
    (
        "info-block.md",
        ".note > p",
        &["Замечание", "Единица не считается простым числом.", "Совет", "Начните с двойки."],
    ),
    ("lettered-items.md", "article br", &["", "", ""]),
    ("line-break.md", "mtr", &["x+y=12", "3x−y=4"]),
    ("long-formula.md", "math.long > :last-child", &["2700"]),
    ("macros.md", "article p", &["Если n∈ℤ, то |n2|≤|n|."]),
    ("marks.md", "[style*='border-top'], mover > :first-child, menclose", &["abcd", "a", "AB", "7", "7"]),
    ("missing-signs.md", "math", &["AB⊥CD", "AB∥EF", "∠ABC=90∘", "△ABC∼△DEF"]),
    ("nested-dollars.md", "mtext + mi, mi + mtext", &["n", "чётно", "n", "нечётно", "делится на"]),
    ("no-calls.md", "footer p", &[]),
    ("no-front-matter.md", "h1, h2", &["Чётность"]),
    ("numbered-lines.md", "#sum, #difference, a[href='#sum'], a[href='#difference']", &["(1)", "(2)", "(1)", "(2)"]),
    ("other-delimiters.md", "math, code", &["a+b", "a−b", "a⋅b", "a2−b2=(a−b)(a+b)"]),
    ("raw-html.md", "sup, strong, details > *", &["2", "периметр", "Подсказка", "Стороны равны 3 и 4."]),
    ("tag.md", ".numbered > :last-child", &["(П)", "(2.1)"]),
    ("tall-formula.md", "mtr:nth-child(70)", &["a70=4900"]),
    ("yaml-front-matter.md", "h1, .author", &["Остатки: первое занятие", "Кружок"]),
    ("bare-link.ipynb", "a[href='https://example.org/circle/tasks']", &["https://example.org/circle/tasks"]),
    ("hidden.ipynb", "details samp", &["42", "56", "72"]),
    ("late-title.ipynb", "h1, h2, [style*=right]", &["Признаки делимости", "Кружок, занятие 4"]),
    ("lone-surrogate.ipynb", "samp", &["начало \u{fffd} конец"]),
    ("nan.ipynb", "samp", &["{ \"mean\": NaN }"]),
    ("nested-dollars.ipynb", "math", &["A={n:n чётно}"]),
    ("outputs.ipynb", "math, samp", &["12+x", "[ \"12\", \"7\", \"5\" ]", "шаг 3"]),
    ("vanishing.ipynb", "article > pre", &["Заметка в сырой ячейке."]),
];

#[test]
fn each_file_comes_out_right() {
    let files = snapshot(Path::new(FIELD));
    assert_eq!(files.len(), EXPECTED.len());
    for (path, _) in files {
        let name = path.file_name().unwrap().to_str().unwrap();
        let (_, selector, expected) = EXPECTED.iter().find(|(file, ..)| *file == name).unwrap();
        let (page, warnings) = rendered(name, &read(Path::new(FIELD), path.to_str().unwrap()));
        assert_eq!(texts(&page, selector), *expected, "{name}");
        let lost = "cell 2: An output of the kind application/vnd.plotly";
        assert!(if name == "vanishing.ipynb" { warnings.contains(lost) } else { warnings.is_empty() }, "{warnings}");
    }
}

fn notebook(cells: Value) -> (Html, String) {
    let cell = |cell: &Value| match cell {
        Value::String(source) => json!({"cell_type": "markdown", "source": source}),
        data => json!({"cell_type": "code", "source": "", "outputs": [{"output_type": "display_data", "data": data}]}),
    };
    let cells: Vec<Value> = cells.as_array().unwrap().iter().map(cell).collect();
    rendered("file.ipynb", &json!({"nbformat": 4, "cells": cells}).to_string())
}

#[test]
fn a_notebook_is_published_as_jupyter_shows_it() {
    let (page, warnings) = notebook(json!([
        "# Формула $F = \\lfloor \\frac{n}{2} \\rfloor n - 1$\n$\\newcommand{\\half}{\\frac{6}{\\cancel{2}}}$",
        "## Случай $n \\ge 4$\n$$\\half + \\alpha\\beta\\gamma\\delta\\varepsilon\\operatorname{somelongname}$$",
        "<img src=\"../up.png\" width=\"60\">\n\n<div class=\"alert alert-info\">\n<b>Да</b> $x$\n</div>",
        {"text/html": "<math><mfrac><mn>6</mn><menclose notation='updiagonalstrike'><mn>3</mn></menclose></mfrac></math>"},
        {"text/html": "<html>\\(\\displaystyle y\\)</html>"},
        {"text/latex": "z^2"},
    ]));
    assert_eq!(texts(&page, "html[lang=ru] title"), ["Формула F=⌊n/2⌋n−1"]);
    assert_eq!(texts(&page, "h1 mfrac, .contents math"), ["n2", "n≥4"]);
    assert_eq!(texts(&page, "mfrac > menclose"), ["2", "3"]);
    assert_eq!(texts(&page, "a[href='../up.png'], .note strong, .note math"), ["../up.png", "Да", "x"]);
    assert_eq!(texts(&page, ".output math")[1..], ["y", "z2"]);
    assert!(warnings.lines().count() == 1 && warnings.contains("cell 3: The picture ../up.png"), "{warnings}");
}

#[test]
fn a_notebooks_title_is_its_own() {
    for (first, second) in [
        ("## Заголовок", "### Другой"),
        ("<center><h1>Заголовок</h1></center>", "## Другой"),
        ("### Кружок\n\n# Заголовок", "## Другой"),
        ("---\ntitle: Заголовок\n---", "# Другой"),
        ("Заголовок\n===", "# Другой"),
    ] {
        assert_eq!(texts(&notebook(json!([first, second])).0, "h1"), ["Заголовок"], "{first}");
    }
}

#[test]
fn a_figure_of_ours_has_an_image_for_when_jupyter_strips_its_svg() {
    let stored: Value = serde_json::from_str(&crate::render::stored("ru", "nim")).unwrap();
    let outputs = stored["cells"]
        .as_array()
        .unwrap()
        .iter()
        .filter_map(|cell| cell["outputs"][0]["data"]["text/html"].as_array());
    let html = Html::parse_fragment(&outputs.flatten().filter_map(Value::as_str).collect::<String>());
    let figures = select(&html, "svg").len();
    assert!(figures > 0);
    assert_eq!(select(&html, "img[src^='data:image/svg'] + [style='display: none'] svg").len(), figures);
    assert!(select(&rendered("nim.ipynb", &stored.to_string()).0, "img, [style*=display]").is_empty());
}
