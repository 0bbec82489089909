//! The variables that docs/templates.md lists are those that each template is given.

use std::collections::BTreeSet;
use std::sync::Arc;

use esep::documents::worksheet::{Description, Group, Lesson, Marking, Printing};
use esep::documents::{Project, Site};
use esep::language::Language;
use esep::platform::{Memory, Platform};
use serde_json::Value;

/// Each template's name, with the variables in the first column of its table.
fn documented() -> Vec<(&'static str, BTreeSet<String>)> {
    let names = |section: &str| {
        let cells = section.lines().filter_map(|row| row.strip_prefix("| `")?.split('|').next());
        cells.flat_map(|cell| cell.split('`').step_by(2).map(str::to_owned)).collect()
    };
    let sections = include_str!("../../docs/templates.md").split("\n### ").skip(1);
    sections.map(|section| (section.lines().next().unwrap(), names(section))).collect()
}

/// What a template is given, by one that prints it, or that fails with it.
fn given(template: &str) -> Value {
    let memory = Arc::new(Memory::default());
    memory.insert("esep.toml", "format = 1\nlanguages = ['kk']\nbase_url = 'https://example.org'");
    memory.insert("a/kk.md", "+++\ntitle = 'А'\n+++\nӘ");
    memory.insert(
        "sheet.toml",
        "format = 2\ntitle.kk = 'А'\n[[notes]]\naim.kk = 'А'\n[[problem]]\nkind = 'frobenius-columns'",
    );
    for layout in ["article", "preview", "sheet", "key", "solutions", "scores", "notes", "slips"] {
        memory.insert(format!("templates/{layout}.typ"), "А");
    }
    let dump = match template.ends_with(".typ") {
        true => r#"#assert(false, message: "⟦" + json.encode(json("data.json")) + "⟧")"#,
        false => {
            "{% component keys(of) %}{ {% for key, value in of %}\"{{ key }}\": \
            {% if value is map %}{{<keys of={value} />}}{% else %}0{% endif %}{% if not loop.last %},{% endif %}\
            {% endfor %} }{% endcomponent keys %}⟦{{<keys of={__tera_context} />}}⟧"
        }
    };
    memory.insert(format!("templates/{template}"), dump);

    let mut platform = Platform::native();
    platform.store = memory;
    let said = everything(&platform).unwrap_or_else(|error| error.to_string());
    serde_json::from_str(said.split(['⟦', '⟧']).nth(1).expect(&said)).unwrap()
}

fn everything(platform: &Platform) -> esep::Result<String> {
    let site = Site::build(&Project::open_on(platform, ".".as_ref())?)?;
    let mut printing = Printing::default();
    (printing.languages, printing.has_docx) = (vec![Language::Kazakh], true);
    let lesson = Lesson::new(Description::open_on(platform, "sheet.toml".as_ref())?, 1, "", Group::Variants(1))?;
    let folder = lesson.print(&printing, &|| ())?;
    folder.write_to(&*platform.store, "lesson".as_ref())?;
    let answers = format!("Код;1а\n{};1", lesson.codes().next().unwrap());
    platform.store.write(".".as_ref(), &[("answers.csv".to_owned(), answers.into())].into())?;
    Marking::open_on(platform, "lesson".as_ref(), "answers.csv".as_ref(), Language::Kazakh)?;
    let pages = ["kk/a.html", "index.html", "sitemap.xml"].map(|path| site.file(path));
    let pages = pages.into_iter().chain(["pupils/kk.html", "teacher/moodle-kk.xml"].map(|path| folder.file(path)));
    Ok(pages.map(|page| String::from_utf8_lossy(page.unwrap())).collect())
}

/// The keys of a value, and theirs wherever the manual goes into them.
fn paths(value: &Value, start: &str, documented: &BTreeSet<String>) -> BTreeSet<String> {
    let mut found = BTreeSet::new();
    for (key, inner) in value.as_object().into_iter().flatten() {
        let folder = format!("{start}{key}.");
        if documented.iter().any(|name| name.starts_with(&folder)) {
            found.extend(paths(inner, &folder, documented));
        }
        found.insert(format!("{start}{key}"));
    }
    found
}

#[test]
fn the_manual_lists_each_templates_variables_and_no_others() {
    let documented = documented();
    assert_eq!(documented.len(), 14);
    for (template, names) in documented {
        assert_eq!(paths(&given(template), "", &names), names, "{template}");
    }
}
