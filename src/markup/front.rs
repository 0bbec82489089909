//! What stands before an article's text: TOML between `+++` lines, YAML between `---` lines, or nothing.

use serde::Serialize;
use serde_json::Value;

use super::reader::Dialect;
use crate::{Error, Result, text};

const KEYS: [&str; 5] = ["title", "summary", "topic", "author", "cover"];

#[derive(Clone, Default, Serialize)]
pub struct FrontMatter {
    pub title: String,
    /// The lead, under the title and on the index page.
    pub summary: String,
    /// The field of mathematics, over the title.
    pub topic: String,
    pub author: String,
    /// The id of the figure that stands for the article on the index page.
    pub cover: Option<String>,
}

pub struct Opening {
    pub front: FrontMatter,
    pub dialect: Dialect,
    /// The rest of the source, after as many blank lines as keep its line numbers true.
    pub text: String,
    pub language_code: Option<String>,
    /// TeX that defines macros.
    pub definitions: Vec<String>,
    pub warnings: Vec<Error>,
}

pub fn split(source: &str, file: &str) -> Result<Opening> {
    let lines: Vec<&str> = source.lines().collect();
    let part = |start: usize, end: usize| "\n".repeat(start) + &lines[start..end].join("\n") + "\n";
    let open = lines.iter().position(|line| !line.trim().is_empty()).unwrap_or(0);
    let close = |fences: &[&str]| (open + 1..lines.len()).find(|&index| fences.contains(&lines[index].trim_end()));
    let (mut warnings, mut dialect) = (Vec::new(), Dialect::Foreign);
    let (keys, end) = match lines.get(open).map(|line| line.trim()) {
        Some("+++") => {
            let close = (open + 1..lines.len()).find(|&index| lines[index].trim() == "+++");
            let close = close.ok_or_else(|| Error::input("error-front-matter", &[]).at(file, Some(open + 1)))?;
            let table: toml::Table = text::parse_toml(&part(open + 1, close), file)?;
            // Hugo and Zola write TOML too, with keys of their own.
            if table.contains_key("title") && table.keys().all(|key| KEYS.contains(&key.as_str())) {
                dialect = Dialect::Own;
            }
            for key in table.keys() {
                let is_near =
                    |known: &&str| strsim::damerau_levenshtein(known, key) == 1 && key.strip_suffix('s') != Some(known);
                let warning = |known| Error::input("warning-front-key", &[("key", key), ("known", &known)]);
                warnings.extend(
                    KEYS.into_iter().find(is_near).map(|known| warning(known).at(file, text::line_of_key(source, key))),
                );
            }
            (serde_json::to_value(table).map_err(Error::internal)?, close + 1)
        }
        // A rule, and then a heading with a line under it, are no front matter.
        Some("---") if let Some(close) = close(&["---", "..."]).filter(|&close| is_yaml(&lines[open + 1..close])) => {
            let yaml = part(open + 1, close);
            let keys = serde_saphyr::from_str::<Value>(&yaml).ok().filter(|keys| keys.is_object() || keys.is_null());
            warnings.extend(keys.is_none().then(|| Error::input("warning-yaml", &[]).at(file, Some(open + 1))));
            (keys.unwrap_or_else(|| one_line_keys(&yaml)), close + 1)
        }
        // Pandoc's title block.
        Some(first) if first.starts_with("% ") => {
            let values: Vec<&str> = lines[open..].iter().take(3).map_while(|line| line.strip_prefix('%')).collect();
            (
                ["title", "author", "date"].into_iter().zip(values.iter().map(|value| value.trim())).collect(),
                open + values.len(),
            )
        }
        _ => (Value::Null, 0),
    };
    let all = |names: &[&str], between: &str| {
        let mut found: Vec<String> =
            names.iter().flat_map(|name| words(&keys[name])).filter(|words| !words.is_empty()).collect();
        found.dedup();
        found.join(between)
    };
    let front = FrontMatter {
        title: all(&["title"], " "),
        summary: all(&["subtitle", "summary", "description", "abstract"], " "),
        topic: all(&["topic"], ", "),
        author: all(&["author", "authors"], ", "),
        cover: keys["cover"]
            .as_str()
            .filter(|cover| dialect == Dialect::Own || !cover.contains('.'))
            .map(str::to_owned),
    };
    let language_code = keys["lang"].as_str().map(|code| code.chars().take(2).collect());
    Ok(Opening {
        front,
        dialect,
        text: part(end, lines.len()),
        language_code,
        definitions: definitions(&keys),
        warnings,
    })
}

fn is_yaml(lines: &[&str]) -> bool {
    let first = lines.iter().find(|line| !line.trim().is_empty() && !line.starts_with('#'));
    let is_key = |key: &str| key.chars().all(|letter| letter.is_ascii_alphanumeric() || "_- \"".contains(letter));
    first.map_or(lines.is_empty(), |line| line.split_once(':').is_some_and(|(key, _)| is_key(key)))
}

/// What can be had of YAML that does not parse, most often for a colon in the title.
fn one_line_keys(yaml: &str) -> Value {
    yaml.lines()
        .filter_map(|line| line.split_once(": "))
        .map(|(key, value)| (key, value.trim().trim_matches(['"', '\''])))
        .collect()
}

/// A text, or each of a list of texts or of people.
fn words(value: &Value) -> Vec<String> {
    match value {
        Value::String(text) => vec![text.split_ascii_whitespace().collect::<Vec<_>>().join(" ")],
        Value::Number(number) => vec![number.to_string()],
        Value::Array(items) => items.iter().flat_map(words).collect(),
        Value::Object(person) if person.contains_key("name") => words(&person["name"]),
        Value::Object(name) => {
            vec![["given", "family"].iter().filter_map(|part| name.get(*part)?.as_str()).collect::<Vec<_>>().join(" ")]
        }
        Value::Null | Value::Bool(_) => Vec::new(),
    }
}

/// MyST's `math` and Pandoc's `header-includes`.
fn definitions(keys: &Value) -> Vec<String> {
    let named = keys["math"].as_object().into_iter().flatten().filter(|(name, _)| name.starts_with('\\')).filter_map(
        |(name, body)| {
            let body = body.as_str().or(body["macro"].as_str())?;
            let count = (1..=9).rfind(|number| body.contains(&format!("#{number}"))).unwrap_or(0);
            Some(format!("\\newcommand{{{name}}}[{count}]{{{body}}}"))
        },
    );
    let included = &keys["header-includes"];
    let texts =
        included.as_array().map_or(std::slice::from_ref(included), Vec::as_slice).iter().filter_map(Value::as_str);
    let is_definition = |line: &&str| {
        ["\\newcommand", "\\renewcommand", "\\def", "\\DeclareMathOperator"].iter().any(|name| line.starts_with(name))
    };
    named.chain(texts.flat_map(str::lines).map(str::trim).filter(is_definition).map(str::to_owned)).collect()
}
