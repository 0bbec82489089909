//! The shape of the source.

use std::fs;

use walkdir::WalkDir;

const LAYERS: [&str; 6] = ["solvers", "language", "exhibits", "documents", "jupyter", "cli"];

/// Each source file under a folder, without its comments.
fn sources(folder: &str) -> Vec<(String, String)> {
    let files = WalkDir::new(folder).into_iter().map(Result::unwrap).filter(|entry| entry.file_type().is_file());
    let code = |text: String| text.lines().filter(|line| !line.trim_start().starts_with("//")).collect::<String>();
    files.map(|file| (file.path().display().to_string(), code(fs::read_to_string(file.path()).unwrap()))).collect()
}

#[test]
fn no_layer_names_a_higher_one() {
    for (index, layer) in LAYERS.iter().enumerate() {
        for (path, code) in sources(&format!("src/{layer}")) {
            let imports: String = code.split("use crate::").skip(1).filter_map(|rest| rest.split(';').next()).collect();
            for higher in &LAYERS[index + 1..] {
                assert!(!imports.contains(higher) && !code.contains(&format!("{higher}::")), "{higher} in {path}");
            }
        }
    }
}

#[test]
fn every_dependency_is_used() {
    let code: String = sources("src").into_iter().map(|(_, code)| code).collect();
    let manifest: toml::Table = include_str!("../../Cargo.toml").parse().unwrap();
    for name in manifest["dependencies"].as_table().unwrap().keys() {
        assert!(code.contains(&format!("{}::", name.replace('-', "_"))), "{name}");
    }
}
