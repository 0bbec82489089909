//! A notebook in nbformat 3, as nbformat 4 would have it.

use serde_json::{Map, Value, json};

use super::joined;

const MEDIA_TYPES: [(&str, &str); 8] = [
    ("text", "text/plain"),
    ("html", "text/html"),
    ("latex", "text/latex"),
    ("svg", "image/svg+xml"),
    ("png", "image/png"),
    ("jpeg", "image/jpeg"),
    ("json", "application/json"),
    ("javascript", "application/javascript"),
];

pub fn upgraded(notebook: Value) -> Value {
    let cells: Vec<&Value> = items(&notebook["worksheets"]).flat_map(|sheet| items(&sheet["cells"])).collect();
    let language = cells.iter().find_map(|cell| cell.get("language"));
    json!({"metadata": {"language_info": {"name": language}}, "cells": cells.into_iter().map(cell).collect::<Value>()})
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

fn cell(old: &Value) -> Value {
    let source = old.get("input").or(old.get("source")).map(joined).unwrap_or_default();
    let (kind, source) = match old["cell_type"].as_str() {
        Some("heading") => {
            let hashes = "#".repeat(old["level"].as_u64().unwrap_or(1).clamp(1, 6) as usize);
            (Some("markdown"), format!("{hashes} {}", source.replace('\n', " ")))
        }
        kind => (kind, source),
    };
    let outputs: Value = items(&old["outputs"]).map(output).collect();
    json!({"cell_type": kind, "source": source, "metadata": old["metadata"], "outputs": outputs})
}

fn output(old: &Value) -> Value {
    let mut new = old.as_object().cloned().unwrap_or_default();
    let kind = match old["output_type"].as_str() {
        Some("pyerr") => "error",
        Some("stream") => {
            new.insert("name".into(), old["stream"].as_str().unwrap_or("stdout").into());
            "stream"
        }
        _ => {
            let typed = |(key, value): (String, Value)| {
                let named = MEDIA_TYPES.into_iter().find(|(short, _)| *short == key).map(|(_, full)| full.to_owned());
                Some((named.or(key.contains('/').then_some(key))?, value))
            };
            let data: Map<String, Value> = new.into_iter().filter_map(typed).collect();
            return json!({"output_type": "display_data", "data": data});
        }
    };
    new.insert("output_type".into(), kind.into());
    new.into()
}
