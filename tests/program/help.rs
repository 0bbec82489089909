//! `--help` and mistakes in flags, in Russian and Kazakh.

use crate::{esep, program, run};

#[test]
fn every_commands_help_has_no_english_but_what_is_typed() {
    let english = esep("--help").ok();
    let lines = english.split("Commands:\n").nth(1).unwrap().lines().filter(|line| !line.starts_with("   "));
    let listed = lines.map_while(|line| line.split_whitespace().next());
    let commands =
        Vec::from_iter(listed.filter(|&name| name != "help").map(|name| format!("{name} ")).chain([String::new()]));
    assert!(commands.len() > 12);
    let prose =
        regex::Regex::new(r"(?i)(^|\s)(the|of|an|with|and|usage|options|arguments|default|print|examples)[\s:]")
            .unwrap();
    for command in commands {
        let flags = |help: &str| {
            Vec::from_iter(
                help.lines()
                    .filter(|line| line.starts_with("  -") || line.starts_with("      --"))
                    .filter_map(|line| line.split_whitespace().find(|word| word.starts_with("--")))
                    .map(str::to_owned),
            )
        };
        let mut expected = flags(&esep(&format!("{command}-h")).ok());
        expected.sort();
        for (language, usage) in [("ru", "Вызов"), ("kk", "Қолданылуы")] {
            let help = esep(&format!("{command}--help --lang {language}")).ok();
            let mut found = flags(&help);
            found.sort();
            assert!(help.contains(usage) && !prose.is_match(&help), "{help}");
            assert_eq!(found, expected);
        }
    }
}

#[test]
fn the_systems_language_is_taken() {
    assert!(run(program("mark --help").env("LC_ALL", "kk_KZ.UTF-8")).ok().contains("Қолданылуы"));
}

#[test]
fn a_mistake_in_the_flags_is_explained_in_the_teachers_language() {
    for (words, phrases) in [
        ("worksheet nim --rostr 7a.csv", &["--rostr", "--roster", "esep worksheet --help"][..]),
        ("worksheet nim --roster", &["--roster"]),
        ("worksheet nim --roster a --variants 2", &["--roster", "--variants"]),
        ("worksheet nim --same --school Лицей №12", &["«№12»"]),
        ("worksheet nim --same --level 1 --level 2", &["--level"]),
        ("worksheet nim --same --only 2б", &["2б", "1-4,7"]),
        ("worksheet nim", &["--roster", "--same"]),
        ("workshet nim", &["«workshet»", "worksheet"]),
        ("mark lesson", &["esep mark --help"]),
    ] {
        let [russian, kazakh] = ["ru_RU.UTF-8", "kk_KZ.UTF-8"].map(|locale| run(program(words).env("LC_ALL", locale)));
        assert!(
            russian.stderr != kazakh.stderr && kazakh.stderr.contains(['ә', 'і', 'ң', 'қ', 'ғ']),
            "{}",
            kazakh.stderr
        );
        assert!(russian.stderr.contains(['о', 'е']) && !russian.stderr.contains("error"), "{}", russian.stderr);
        [russian, kazakh].into_iter().for_each(|run| run.refused(phrases));
    }
}
