//! Markdown that was written for GitHub, Pandoc, Quarto, MyST, MkDocs or Jekyll.

use std::fs;

use tempfile::tempdir;

use crate::{article, esep_in, read, rendered, select, texts, write};

const OWN: &str = "+++\ntitle = \"А\"\n+++\n";

#[test]
fn a_title_comes_from_any_front_matter_or_from_a_heading() {
    for source in [
        "---\ntitle: >\n  Два\n  слова\ndate: 2020-01-01\ntags: [a]\n...\nТекст",
        "---\ntitle: 'Два слова'\n---\n# Два слова\nТекст",
        "+++\ntitle = 'Два слова'\ndate = 2020-01-01\n[extra]\nmath = true\n+++\nТекст",
        "% Два слова\n% Автор\n\nТекст",
        "---\nlayout: post\n---\n(top)=\n## Два *слова* {#a}\nТекст",
    ] {
        let page = article(source);
        assert_eq!(
            (texts(&page, "h1, h2").concat(), texts(&page, "article").concat()),
            ("Два слова".into(), "Текст".into())
        );
    }
    assert_eq!(texts(&rendered("заметка.md", "---\n\nТекст\n\n---\n").0, "h1, article p"), ["заметка", "Текст"]);
    let (page, warning) = rendered("a.md", "---\ntitle: Остатки: начало\n---\n");
    assert!(texts(&page, "h1") == ["Остатки: начало"] && warning.contains("a.md:1: "));
    assert!(rendered("a.md", "+++\ntitle = 'А'\nsumary = 'Б'\n+++").1.contains("a.md:3: The key sumary"));
}

#[test]
fn each_tools_admonition_is_a_note() {
    for source in [
        "> [!NOTE]\n> Текст $x$",
        "::: {.callout-note}\nТекст $x$\n:::",
        "```{note}\n:class: wide\nТекст $x$\n```",
        ":::{note}\nТекст $x$\n:::",
        "!!! info\n\n    Текст $x$",
        "- пункт\n\n  !!! note\n      Текст $x$",
        "> ::: note\n> Текст $x$\n> :::",
        "{% hint style=\"info\" %}\nТекст $x$\n{% endhint %}",
    ] {
        let page = article(&format!("{source}\n\nПосле"));
        assert_eq!(texts(&page, ".note > p, article > p"), ["Замечание", "Текст x", "После"], "{source}");
    }
    for source in [
        "??? tip \"Как *так*\"\n    Текст",
        "::: {.callout-tip collapse=\"true\"}\n## Как так\nТекст\n:::",
        ":::{dropdown} Как так\nТекст\n:::",
    ] {
        assert_eq!(texts(&article(&format!("# А\n{source}")), "details > *"), ["Как так", "Текст"], "{source}");
    }
    let (page, warning) = rendered("ru.md", &format!("{OWN}::: theorm\nТекст\n:::"));
    assert!(texts(&page, ".note > p")[1] == "Текст" && warning.contains("ru.md:4: There is no block theorm"));
}

#[test]
fn quartos_and_mysts_references_get_their_numbers() {
    let quarto = "# А\n::: {#thm-one}\n## Ферма\n$$a$$ {#eq-sum}\n:::\n\n| а |\n|-|\n| 1 |\n\n: Числа {#tbl-n}\n\n\
        @thm-one, @eq-sum, [-@tbl-n], [@knuth], [слово]{.smallcaps}^[Это *сноска* [1].]";
    let page = article(quarto);
    assert_eq!(texts(&page, ".label, figcaption"), ["Теорема 1 Ферма", "Таблица 1. Числа"]);
    assert_eq!(texts(&page, "article > p, .footnotes p"), ["теорема 1, (1), 1, [@knuth], слово1", "Это сноска [1]."]);

    let myst = "# А\n(part)=\n## Часть\n````{prf:lemma} Евклид\n:label: lem\n```{math}\n:label: one\n\na\n\n+ b\n```\n````\n\n$$c$$ (eq:two)\n\n\
        ```{exercise-start}\n:label: ex\n```\nРеши\n```{exercise-end}\n```\n\n\
        ```{code-cell} python\n:tags: [x]\nprint($a$)\n```\n\n{eq}`one`, [](eq:two), {prf:ref}`lem`, {ref}`part`, {ref}`там <ex>`, {math}`z`";
    let page = article(myst);
    assert_eq!(texts(&page, ".lemma .numbered, .exercise > p, pre"), ["a+b(1)", "Задача 1", "Реши", "print($a$)"]);
    assert_eq!(texts(&page, "article > p:last-child"), ["(1), (2), лемма 1, Часть, там, z"]);
}

#[test]
fn a_link_finds_a_heading_by_its_words_and_a_lost_one_is_a_warning() {
    let body = "## Что дальше?\n## Множество {1, 2}\n[а](#что-дальше) [б](#Что-дальше?)";
    assert_eq!(select(&article(&format!("{OWN}{body}")), "article a[href='#section-1']").len(), 2);
    let (page, warning) = rendered("ru.md", &format!("# А\n{body} [в](#нет)"));
    assert_eq!(texts(&page, "#что-дальше, article h2 + h2, article p"), ["Что дальше?", "Множество {1, 2}", "а б в"]);
    assert!(warning.contains("ru.md:4: ") && select(&page, "article a").len() == 2);
}

#[test]
fn other_tools_tags_stay_text_and_ours_run() {
    let source = "# А\n{% raw %}${{1 + 2}}$ `{{ a }}`{% endraw %}\n\n{% include x.html %} {{ site.url }}\n\n{% highlight c %}\nint a = {{1}};\n{% endhighlight %}";
    let (page, warnings) = rendered("ru.md", source);
    assert_eq!(texts(&page, "article > *"), ["1+2 {{ a }}", "{% include x.html %} {{ site.url }}", "int a = {{1}};"]);
    assert_eq!(warnings.matches("ru.md:4: ").count(), 2);
    let page = article(
        "---\ntitle: А\n---\n{% set n = 21 %}{{ n | count(noun=\"монета\") }}, $x^{{{ n }}} + \\frac{{ a+b }}{{ 2 }}$",
    );
    assert_eq!(texts(&page, "article p"), ["21 монета, x21+a+b2"]);
}

#[test]
fn what_only_looks_like_markup_means_what_it_did() {
    for text in [
        "цены $5 и $6",
        "от 5$ до 6$",
        "$5–$6",
        "группа <a>, if a<b and c>d, vector<int>",
        "a[i][1]",
        "- [x] — целая часть",
    ] {
        let page = article(&format!("{OWN}{text}"));
        assert_eq!(texts(&page, "article"), [text.trim_start_matches("- ")]);
    }
    let page = article(&format!("{OWN}\\[1\\], \\[x+1\\], \\(см. выше\\)\n\n| а | б |\n|-|-|\n|$5|6$|"));
    assert_eq!(texts(&page, "article p, td, math"), ["[1], [x+1], (см. выше)", "$5", "6$"]);
    let (page, warning) = rendered("ru.md", "| а |\n|-|\n| 1 | $x$ |");
    assert!(texts(&page, "td") == ["1", "x"] && warning.contains("ru.md:3: "));
}

#[test]
fn raw_html_is_read_and_nothing_in_it_can_run() {
    let source = "# А\n<table><tr><th colspan=2>а<tr><td rowspan=2>$x_1$<td><font color=red>б</font><tr><td>в</table>\n\n\
        <center>\n\n**г**\n\n</center>\n<ol type=a start=2><li>д<li>е</ol>\n\n<p onclick='x()' style='position:fixed'><a href=' java\tscript:x()'>ж</a>\
        <img src=x onerror='x()'><svg onload='x()'>\n\n<script>x()</script></svg></p><script>x()</script><style>p{}</style>";
    let (page, warnings) = rendered("ru.md", source);
    assert_eq!(texts(&page, "[colspan], [rowspan] math, [style*=red], [style*=center] strong"), ["а", "x1", "б", "г"]);
    assert_eq!(texts(&page, "ol[type=a][start='2'] li"), ["д", "е"]);
    let html = select(&page, "article")[0].html();
    assert!(
        !html.contains("x()") && !html.contains("fixed") && !html.contains("p{}") && warnings.contains("<script>"),
        "{html}"
    );
}

#[test]
fn one_file_becomes_a_page_or_a_pdf_with_what_lies_beside_it() {
    let folder = tempdir().unwrap();
    write(folder.path(), "in/мой рисунок.svg", include_str!("../../templates/starter/stamps/envelope.svg"));
    write(folder.path(), "in/_macros.tex", "\\newcommand{\\E}{\\mathbb{Z}}\n");
    write(
        folder.path(),
        "in/a.qmd",
        "# Бөлінгіштік\n{{< include _macros.tex >}}\n\n$\\E$ ![x](мой рисунок.svg)\n\n::: proof\nАқиқат\n:::",
    );
    write(folder.path(), "in/a.ipynb", include_str!("../fixtures/everything.ipynb"));
    assert_eq!(esep_in(folder.path(), "render in/a.qmd").stderr, "");
    let page = scraper::Html::parse_document(&read(folder.path(), "in/a.html"));
    assert_eq!(texts(&page, "[lang=kk] :is(math, img[src^='data:image/svg'], .label)"), ["ℤ", "", "Дәлелдеуі"]);
    for source in ["a.qmd", "a.ipynb"] {
        esep_in(folder.path(), &format!("render in/{source} --out a.pdf")).ok();
        assert!(fs::read(folder.path().join("a.pdf")).unwrap().starts_with(b"%PDF"));
    }
    write(folder.path(), "mine.pdf", "%PDF mine");
    esep_in(folder.path(), "render in/a.qmd --out mine.pdf").refused(&["--force"]);
    esep_in(folder.path(), "render in/a.qmd --out a.docx").refused(&[".html or .pdf"]);
}

#[test]
fn a_notebook_in_the_third_format_is_read() {
    let outputs = serde_json::json!([
        {"output_type": "stream", "stream": "stdout", "text": ["один\n"]},
        {"output_type": "pyout", "prompt_number": 1, "text": ["x**2"], "latex": ["$x^2$"], "metadata": {}},
        {"output_type": "pyerr", "ename": "E", "evalue": "сбой", "traceback": ["E: сбой"]},
    ]);
    let cells = serde_json::json!([
        {"cell_type": "heading", "level": 1, "source": ["Старый\n", "блокнот"]},
        {"cell_type": "code", "language": "python", "input": ["f(x)"], "outputs": outputs},
    ]);
    let notebook = serde_json::json!({"nbformat": 3, "worksheets": [{"cells": cells}]});
    let page = rendered("a.ipynb", &notebook.to_string()).0;
    assert_eq!(texts(&page, "h1, article :is(pre, math)"), ["Старый блокнот", "f(x)", "один", "x2", "E: сбой"]);
}
