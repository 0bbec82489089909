//! Checking a pupil's answer.

use esep::language::Language;

use crate::{asking, assert_mentions, own};

/// Answers that are right, and then wrong ones with a phrase of the reason.
#[track_caller]
fn check(question: &str, right: &[&str], wrong: &[(&str, &str)]) {
    let lesson = asking(question);
    for answer in right {
        assert!(lesson.mark("1", answer, Language::English).unwrap().is_right, "{answer}");
    }
    for (answer, reason) in wrong {
        let mark = lesson.mark("1", answer, Language::English).unwrap();
        assert_mentions(mark.explanation, &["Wrong.", reason]);
        assert!(Language::PUBLISHED.iter().all(|&language| !lesson.mark("1", answer, language).unwrap().is_right));
    }
}

#[test]
fn a_wrong_move_gets_the_reply_that_beats_it() {
    check(
        "ask = 'nim-move', heaps = [3, 9, 13]",
        &["3, 9, 10", "(10 9 3)", "13→10", "13 -> 10", "да: 3, 9 и 10."],
        &[("3 9 12", "moves to 3, 9, 10"), ("3 9", "moves to 3, 3"), ("1 2 3", "exactly one heap"), ("нет", "missed")],
    );
    check("ask = 'nim-move', heaps = [3, 5, 7]", &["2 5 7", "3 4 7", "3 5 6"], &[("3 5 7", "exactly one heap")]);
    check(
        "ask = 'nim-move', heaps = [10, 20, 30]",
        &["жоқ", "Выигрывает второй."],
        &[("9 20 30", "moves to 9, 20, 29")],
    );
    check("ask = 'nim-move', heaps = [4], misere = true", &["1"], &[("0", "last coin")]);
    check(
        "ask = 'nim-takes', heaps = [3, 5, 7]",
        &["1 1 1"],
        &[("1 1 2", "moves to"), ("1 0 1", "missed"), ("1 1 9", "heap 3 has 7")],
    );
    check("ask = 'take-move', heap = 8, take = [1, 3, 4]", &["7"], &[("5", "moves to 2"), ("6", "no single move")]);
    check(
        "ask = 'wythoff-move', heaps = [10, 15]",
        &["6 10", "8, 13"],
        &[("7 12", "moves to"), ("7 13", "no single move")],
    );
    check("ask = 'nim-losing-heap', heaps = [3, 4]", &["7"], &[("5", "moves to 1, 4, 5")]);
    check(
        "ask = 'sylver-move', named = [4, 5]",
        &["11"],
        &[("6", "answers 6 with 7"), ("9", "9 = 4 + 5"), ("1", "1 has been named")],
    );
    check(
        "ask = 'sylver-prime-reply', opening = 35",
        &["5", "7", "5 и 7"],
        &[("5 11", "not a multiple of 11"), ("6", "not a prime"), ("2", "answers 2 with 3")],
    );
    check("ask = 'sylver-ender', named = [4, 5, 11]", &["нет"], &[("7", "After the move 6, 7 is still legal")]);
    check(
        "ask = 'sylver-rules-out', named = [4, 5], number = 3",
        &["11 7 6"],
        &[("6 7", "11 = "), ("2 6 7 11", "2 is still legal")],
    );
}

#[test]
fn an_impossible_amount_is_made() {
    check(
        "ask = 'largest-gap', coins = [6, 9, 20]",
        &["43"],
        &[("44", "44 = 4 · 6 + 20"), ("37", "43 cannot be made")],
    );
    check("ask = 'largest-gap', coins = [20, 44]", &["156"], &[("157", "multiples of 4")]);
    check(
        "ask = 'gaps', coins = [4, 5]",
        &["1;2;3;6;7;11", "1–3, 6, 7 и 11"],
        &[("1 2 3 6 7 11 13", "13 = 2 · 4 + 5"), ("1 2 3 6 7", "11 cannot")],
    );
    check(
        "ask = 'payment', coins = [4, 5], amount = 20",
        &["5, 0", "4*5", "5+5+5+5", "20 = 4·5"],
        &[("нельзя", "20 = 5 · 4"), ("4+5", "gives 9")],
    );
}

#[test]
fn a_wrong_heap_is_replayed_to_the_sailor_who_fails() {
    let wrong = [("21", "ailor 3"), ("6246", "morning"), ("18 746", "not the least")];
    check("ask = 'coconuts-smallest', sailors = 5, monkey = 1", &["3121", "3 121 орех"], &wrong);
    check("ask = 'coconuts-smallest', sailors = 5, monkey = 1, older = true", &["15621"], &[("3121", "morning")]);
    check("ask = 'coconuts-unchanged', sailors = 5, monkey = 1", &["−4", "–4"], &[("4", "ailor 1")]);
    check("ask = 'half-nut', sailors = 3, left = 1", &["15"], &[("13", "Sailor 2 finds 6"), ("23", "leave 2")]);
    check(
        "ask = 'equation', a = 3, b = 5, c = 1",
        &["x = 2, y = 1", "y=1; x=2"],
        &[("7 4", "not its least"), ("1 1", "gives −2")],
    );
}

#[test]
fn what_cannot_be_marked_is_refused() {
    let lesson = own("kind = 'nim-saloon'\nnumbers = [3, 4, 5]\n[[problem]]\nkind = 'nim-odd'", 1).unwrap();
    let mark = |number, answer| lesson.mark(number, answer, Language::English);
    assert!(["1б", "1 Б)", "1b", "1.2"].into_iter().all(|number| mark(number, "7").unwrap().is_right));
    assert_mentions(mark("1", "7").unwrap_err(), &["1а, 1б, 2"]);
    assert_mentions(mark("2", "7").unwrap_err(), &["no answer that a program can check"]);
    for unclear in ["семь или восемь", "не знаю", "5 17"] {
        assert_mentions(mark("1б", unclear).unwrap_err(), &["one whole number"]);
    }
}
