use std::process::Stdio;

use serde_json::{Value, json};

use crate::{esep, program, run};

#[track_caller]
fn assert_keys(words: &str, expected: Value) {
    let answer = esep(&format!("{words} --json")).json();
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(answer.get(key), Some(value), "{key} of {words}");
    }
}

#[test]
fn json_has_the_promised_keys_with_integers_as_strings() {
    assert_keys("nim 3 9 13", json!({"outcome": "win", "nim_sum": "7", "moves": [["3", "9", "10"]]}));
    assert_keys("nim 0 --misere", json!({"outcome": "win", "moves": []}));
    assert_keys(
        "frobenius 6 9 20 --amount 44",
        json!({"gcd": "1", "frobenius": "43", "genus": "22", "example": ["4", "0", "1"]}),
    );
    assert_keys("frobenius 20 44 --amount 156", json!({"gcd": "4", "frobenius": null, "genus": null, "example": null}));
    assert_keys("sylver 4 5", json!({"outcome": "win", "moves": ["11"], "complete": true, "basis": "search"}));
    assert_keys("sylver 7", json!({"outcome": "loss", "basis": "hutchings", "computed": false}));
    assert_keys(
        "sylver 10 --time 600",
        json!({"moves": ["5", "14", "26"], "cited_moves": ["5"], "basis": "hutchings"}),
    );
    assert_keys("coconuts", json!({"smallest": "3121", "step": "15625"}));
    assert_keys("coconuts --sailors 16", json!({"smallest": "276701161105643274225"}));
    assert_keys("coconuts --sailors 2 --morning monkey --allow-empty", json!({"smallest": "7"}));
    assert_keys("coconuts --heap -4 --morning monkey", json!({"solves": false, "monkey_total": "6"}));
    assert_keys("coconuts --sailors 3 --half-nut 1", json!({"smallest": "15"}));
    assert_keys(
        "diophantine 1024 -15625 11529",
        json!({"solvable": true, "x": "15621", "y": "1023", "step_x": "15625", "step_y": "1024"}),
    );
    assert_keys("diophantine 2 4 5", json!({"solvable": false, "x": null}));
    for method in ["fractions", "negative", "blue", "base"] {
        assert_keys(&format!("coconuts --sailors 4 --monkey 2 --method {method}"), json!({"smallest": "506"}));
    }
}

#[test]
fn an_unknown_outcome_has_exit_status_3() {
    let answer = esep("sylver 16 --json");
    assert_eq!(answer.status, 3);
    assert!(answer.stdout.contains(r#""outcome":"unknown""#));
}

#[test]
fn bad_input_is_named_with_what_is_allowed() {
    esep("nim 3 -4").refused(&["−4", "at least 0"]);
    esep("nim 3 x").refused(&["“x”", "whole number"]);
    esep("nim 1,000").refused(&["“000”", "1000"]);
    esep("frobenius 4 0").refused(&["at least 1, not 0"]);
    esep("sylver 4 5 --time 0").refused(&["“0”", "positive"]);
    esep("sylver 4 5 --memory lots").refused(&["“lots”", "2GiB"]);
    esep("coconuts --sailors 1").refused(&["at least 2, not 1"]);
    esep("coconuts --sailors 99999999999999999999999").refused(&["at most 100 000"]);
    esep("coconuts --morning never").refused(&["never", "even, monkey"]);
    esep("table nim --max 1001").refused(&["at most 1000, not 1001"]);
    esep("nim 1 --lang de").refused(&["“de”", "ru, kk or en"]);
    esep("build --lang en").refused(&["ru, kk"]);
    esep("coconuts --sailors 1 --lang kk").refused(&["Қате", "2-ден"]);
}

#[test]
fn lists_are_read_as_people_type_them() {
    for list in ["3,4,5", "3, 4, 5", "{3, 4, 5}", "3;4;5"] {
        assert_keys(&format!("nim {list}"), json!({"heaps": ["3", "4", "5"]}));
    }
    assert_keys("nim 15\u{a0}621 2", json!({"heaps": ["15621", "2"]}));
    assert_keys("diophantine −4 1 0", json!({"a": "-4"}));
    assert_keys("diophantine {–4, 1\u{202f}000; 0}", json!({"a": "-4", "b": "1000"}));
    esep("diophantine 1,2").refused(&["three numbers"]);
    esep("nim 3\u{a0}4").refused(&["no-break space"]);
    esep("nim 1,000").refused(&["“000”", "the one before"]);
    for code in ["KK", "kz", "КК"] {
        assert_eq!(esep(&format!("nim 1 --lang {code}")).ok(), esep("nim 1 --lang kk").ok());
    }
}

#[test]
fn completions_and_licences_are_printed() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(esep(&format!("completions {shell}")).ok().contains("name-column"), "{shell}");
    }
    assert_eq!(esep("licences").ok().matches("SIL OPEN FONT LICENSE Version 1.1").count(), 4);
}

#[test]
#[cfg(target_os = "linux")]
fn the_language_follows_the_flag_then_the_locale_then_english() {
    let first_word =
        |locale, words| run(program(words).env("LC_ALL", locale)).ok().split([' ', ',']).take(2).collect::<String>();
    assert_eq!(first_word("kk_KZ.UTF-8", "nim 1"), "Нимойыны");
    assert_eq!(first_word("ru_KZ.UTF-8", "nim 1"), "Ним");
    assert_eq!(first_word("de_DE.UTF-8", "nim 1"), "Nim");
    assert_eq!(first_word("ru_RU.UTF-8", "nim 1 --lang KZ"), "Нимойыны");
}

#[test]
fn a_table_is_the_same_in_every_format() {
    assert_eq!(esep("table nim --max 5 --format csv").ok(), "a,b,c\n1,2,3\n1,4,5\n");
    assert_eq!(
        esep("table frobenius --max 3 --format json").json(),
        json!([{"a": "2", "b": "3", "frobenius": "1", "genus": "1"}])
    );
    assert!(
        esep("table coconuts --max 16 --format csv").ok().ends_with("16,276701161105643274225,295147905179352825841\n")
    );
    assert!(esep("table coconuts --max 5 --lang ru").ok().ends_with("3121          15\u{a0}621\n"));
    let page = scraper::Html::parse_fragment(&esep("table coconuts --max 3 --format html --lang kk").ok());
    assert_eq!(crate::texts(&page, "td"), ["2", "11", "15", "3", "25", "79"]);
}

#[test]
fn a_closed_pipe_is_not_an_error() {
    let mut child = program("table nim --max 300").stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn a_certificate_is_written_checked_and_refused_when_damaged() {
    let folder = tempfile::tempdir().unwrap();
    let root = folder.path();
    assert_eq!(crate::esep_in(root, "sylver 5 7 --certificate proof --json").json()["moves"][0], "8");
    assert_eq!(crate::esep_in(root, "verify proof --json").json()["moves"][0], "8");
    crate::esep_in(root, "sylver 4 5 --certificate proof").refused(&["--force"]);
    crate::esep_in(root, "sylver 6 9 --certificate other").refused(&["gcd 1 or 2"]);
    assert_eq!(crate::esep_in(root, "sylver 4 4102 --certificate other").status, 3);
    assert_eq!(crate::esep_in(root, "sylver 19 23 --certificate other --memory 1MB").status, 3);
    assert!(!root.join("other").exists());
    crate::write(root, "proof", crate::read(root, "proof").replace("winning 8", "winning 9").replace('\n', "\r\n"));
    crate::esep_in(root, "verify proof").refused(&["proof: ", "line 3"]);
}

#[test]
fn a_search_is_saved_taken_up_and_proved() {
    let folder = tempfile::tempdir().unwrap();
    let run = |words: &str| crate::esep_in(folder.path(), words);
    let first = run("sylver 16 20 46 --memory 2MiB --state күй.bin");
    assert!(first.status == 3 && first.stderr.contains("saved in күй.bin"), "{}", first.stderr);
    run("sylver 16 20 34 --state күй.bin").refused(&["another position: 16, 20, 46"]);
    assert_eq!(run("sylver 46 20 16 --time 600 --state күй.bin --certificate proof --json").json()["outcome"], "loss");
    assert_eq!(run("verify proof --json").json()["uses_quiet_end"], true);
    assert_eq!(run("verify proof --memory 1MB").status, 3);

    let proof = crate::read(folder.path(), "proof");
    run("sylver 16 20 46 --state proof").refused(&["proof: ", "not a search"]);
    assert_eq!(crate::read(folder.path(), "proof"), proof);
    let mut saved = std::fs::read(folder.path().join("күй.bin")).unwrap();
    saved[100] ^= 1;
    crate::write(folder.path(), "күй.bin", saved);
    run("sylver 16 20 46 --state күй.bin").refused(&["damaged"]);
}

#[test]
#[cfg(unix)]
fn ctrl_c_prints_what_is_known() {
    use std::io::BufRead;
    use std::process::{Command, Stdio};
    let mut child =
        crate::program("sylver 16 --time 600 --json").stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let progress = std::io::BufReader::new(child.stderr.take().unwrap()).lines().next().unwrap().unwrap();
    assert!(progress.contains("trying the "), "{progress}");
    assert!(Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap().success());
    let output = child.wait_with_output().unwrap();
    let verdict: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!((output.status.code(), verdict["stopped_by"].as_str()), (Some(3), Some("interrupt")));
}

#[test]
fn the_stored_answers_to_16_begin_as_a_new_run_does() {
    let stored: serde_json::Value = serde_json::from_str(include_str!("../../reports/sylver/opening-16.json")).unwrap();
    let fresh = esep("sylver 16 --replies 14 --time 600 --json").json();
    assert_eq!(fresh["replies"].as_array().unwrap()[..], stored["replies"].as_array().unwrap()[..7]);
}

#[test]
fn other_heap_games_are_solved_or_refused_with_the_reason() {
    assert_eq!(esep("grundy --take 1,2 --json").json()["period"], "3");
    assert_eq!(
        esep("grundy --octal 0.77 --up-to 4 --json").json()["values"],
        serde_json::json!(["0", "1", "2", "3", "1"])
    );
    assert_eq!(esep("nim 5 --octal 0.77 --json").json()["moves"], serde_json::json!([["2", "2"]]));
    assert_eq!(esep("frobenius 1 5 10 25 --amount 42 --json").json()["ways"], "31");
    for lang in ["ru", "kk", "en"] {
        for game in [
            "nim 1000000 7 --octal 4.7",
            "nim 9 --take 1,3,4 --misere",
            "nim 10 15 --wythoff --misere",
            "grundy --wythoff",
            "grundy --octal 0.0",
        ] {
            assert!(esep(&format!("{game} --lang {lang}")).ok().lines().count() > 4);
        }
    }
    esep("nim 3 4 --octal 0.33 --misere").refused(&["Sprague–Grundy"]);
    esep("nim 3 --octal 0.77 --misere").refused(&["no splits"]);
    esep("nim 3 4 5 --wythoff").refused(&["two heaps"]);
    esep("grundy --octal 0.8").refused(&["0.77"]);
    esep("nim 1000000 --octal 0.007").refused(&["No period is proved"]);
}
