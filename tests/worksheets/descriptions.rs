//! A teacher's own sheets.

use std::collections::HashSet;

use esep::documents::worksheet::Printing;

use crate::{assert_mentions, own, problems};

const TEXT: &str = "text = { ru = 'А', kk = 'Ә' }";

#[test]
fn the_classic_problems_are_among_the_kinds() {
    let classics = [
        ("nim-saloon", "3, 4, 5", "1 4 5"),
        ("nim-winner", "3, 9, 13", "3 9 10"),
        ("nim-winner", "10, 20, 30", ""),
        ("frobenius-grid", "4, 5", "1 2 3 6 7 11"),
        ("frobenius-three", "6, 9, 20", "43"),
        ("frobenius-three", "6, 10, 15", "29"),
        ("frobenius-common", "20, 44, 4", "156"),
        ("sylver-ender", "4, 5", "11"),
        ("sylver-play", "4, 5", "1 2 3 6 7 11"),
        ("sylver-play", "5, 7", "1 2 3 4 6 8 9 11 13 16 18 23"),
        ("coconuts-half", "3, 1", "15"),
        ("coconuts-smallest", "5, 1", "3121"),
        ("coconuts-negative", "5, 1", "-4"),
    ];
    for (kind, numbers, answer) in classics {
        let sheet = problems(&own(&format!("kind = '{kind}'\nnumbers = [{numbers}]"), 1).unwrap()).remove(0);
        let first: Vec<&str> =
            sheet[0]["accepted"][0].as_array().unwrap().iter().map(|number| number.as_str().unwrap()).collect();
        assert_eq!(first.join(" "), answer, "{kind}");
    }
}

#[test]
fn every_variant_that_exists_can_be_had_and_one_more_is_refused_with_their_number() {
    let problem = format!(
        "{TEXT}\nitems = 2\nvalues.n = {{ from = 1, to = 12 }}\nwhere = 'n is even'\ncheck = {{ ask = 'number', value = 'n' }}"
    );
    let pair = |sheet: Vec<serde_json::Value>| {
        sheet.iter().map(|part| part["accepted"].to_string()).collect::<std::collections::BTreeSet<_>>()
    };
    let pairs: HashSet<_> = problems(&own(&problem, 15).unwrap()).into_iter().map(pair).collect();
    assert!(pairs.len() == 15 && pairs.iter().all(|pair| pair.len() == 2));
    assert_mentions(own(&problem, 16).err().unwrap(), &["16 different sheets", "exist is 15"]);
}

#[test]
fn a_fault_is_reported_at_its_line_with_a_way_to_mend_it() {
    let faults = [
        ("kind = 'nim-win'".to_owned(), ":3: ", "nim-winner"),
        ("kind = 'nim-play'\nitems = 2".to_owned(), ":3: ", "count"),
        ("kind = 'nim-play'\nnumbers = [1, 2, 3]".to_owned(), ":3: ", "write your own"),
        ("kind = 'nim-odd'\ncount = 2".to_owned(), ":3: ", "Lower count"),
        ("kind = 'nim-odd'\nstars = true".to_owned(), ":5: ", "stars"),
        ("kind = 'nim-odd'\nlevels = [1]".to_owned(), "toml: ", "at this level"),
        (format!("kind = 'nim-odd'\n{TEXT}\nvalues.n = 1"), ":3: ", "keeps its own numbers"),
        (format!("{TEXT}\nvalues.n = 'many'"), ":5: ", "from = 3"),
        (format!("{TEXT}\nvalues.n = {{ from = 1, to = 999999999999 }}"), ":5: ", "10 000"),
        (format!("{TEXT}\nvalues.n = [1]\nwhere = 'n + 1'"), ":6: ", "true or false"),
        (format!("{TEXT}\nvalues.n = [1]\nwhere = 'n > 1'"), ":3: ", "Loosen"),
        (format!("{TEXT}\nlet.a = '1'\nlet.b = 'nim(heaps=[-1])'"), ":6: ", "at least 0"),
        (format!("{TEXT}\ncheck = {{ ask = 'gaps', coin = [3] }}"), ":5: ", "coins"),
        (format!("{TEXT}\ncheck = {{ ask = 'sylver-move', named = [16] }}"), ":3: ", "cannot be computed"),
        ("text.ru = \"$\\frac12$\"".to_owned(), ":4: ", "single quotes"),
        ("text.ru = 'А'".to_owned(), ":3: ", "text.kk"),
        ("text.kk = 'Ә'\ntext.ru = '''\nА\n{{ n }}'''".to_owned(), ":7: ", "no variable n"),
    ];
    for (problem, place, phrase) in faults {
        let error = own(&problem, 1).and_then(|lesson| lesson.print(&Printing::default(), &|| ())).unwrap_err();
        assert!(error.is_bad_input(), "{error}");
        assert_mentions(error, &[place, phrase]);
    }
}

#[test]
fn any_markdown_and_tex_prints_and_a_missing_character_is_named() {
    let text = r#"
**Жирный *курсив***, `#код`, ~~нет~~, [ссылка](https://example.org), <b>тег</b>, <нет>, \\ "кавычки" 龍 и сноска[^a].

1. $\sqrt[3]{x_1^2} \le \left(\frac{a}{b}\right)^{n}$, $\overline{abc}$, $\vec v$, $\binom{n}{k}$, $\gcd(a, b) \equiv 1 \pmod 7$
2. $$\sum_{k=1}^{n} k = \begin{cases} 1 & n = 1 \\ \underbrace{1 + \dots}_{\text{"көп"}} & n > 1 \end{cases}$$

| а | ә |
|---|--:|
| 1 | 2 |

> Цитата

```
#panic("x")
```

[^a]: Сноска."#;
    let text = text.replace('й', "и\u{306}");
    let lesson = own(
        &format!("text.ru = '''{text}'''\ntext.kk = '''{text}'''\ncheck = {{ ask = 'nim-move', heaps = [3, 4, 5] }}"),
        1,
    )
    .unwrap();
    let folder = lesson.print(&Printing::default(), &|| ()).unwrap();
    assert_mentions(format!("{:?}", folder.warnings()), &["PDF: 龍 (U+9F8D)."]);
    assert_mentions(
        String::from_utf8_lossy(folder.file("pupils/kk.html").unwrap()),
        &["Жирный", "«кавычки»", "<strong>тег</strong>, &lt;нет&gt;", "Сноска."],
    );
}
