//! Answers as pupils type them: right, wrong or not understood.

use esep::documents::worksheet::{Description, Group, Lesson, Topic};
use esep::language::Language;
use proptest::prelude::*;

use crate::{asking, assert_mentions, problems};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Verdict {
    Right,
    Wrong,
    Unclear,
}
use Verdict::*;

fn verdict(lesson: &Lesson, number: &str, typed: &str) -> Verdict {
    match lesson.mark(number, typed, Language::English) {
        Ok(mark) => [Wrong, Right][usize::from(mark.is_right)],
        Err(error) => {
            assert!(error.is_bad_input() && error.to_string().contains("cannot be read"), "{error}");
            Unclear
        }
    }
}

/// The right, the wrong and the unclear answers, with bars between them.
fn misjudged(lesson: &Lesson, number: &str, answers: [&str; 3]) -> Vec<String> {
    let cases = answers.iter().zip([Right, Wrong, Unclear]);
    let cases = cases
        .flat_map(|(all, wanted)| all.split(" | ").filter(|typed| !typed.is_empty()).map(move |typed| (typed, wanted)));
    let judged = cases.map(|(typed, wanted)| (typed, wanted, verdict(lesson, number, typed)));
    judged
        .filter(|(_, wanted, got)| wanted != got)
        .map(|(typed, _, got)| format!("{number}: {typed:?} is {got:?}"))
        .collect()
}

#[test]
fn the_answers_that_pupils_gave_to_printed_sheets() {
    let [nim, coins, nuts] = ["N21-SABR-00P", "F21-DE3B-005", "C21-DE3B-00E"]
        .map(|code| Lesson::of_code(code.parse().unwrap(), None).unwrap());
    let cases = [
        (
            &nim,
            "1",
            [
                "взять 1 из первой | из 3 взять 1 | бірінші үйіндіден 1 алу | взять 1 из 1-й кучки | 3-1=2 | 2-4-6 | \
             (3, 4, 6) -> (2, 4, 6) | Из первой кучки беру одну монету. | 1-үйіндіден 1 монета аламын | 3 ➡️ 2 | 2.4.6 | \
             в первой оставить 2 | бірінші үйіндіде 2 монета қалдыру керек | да, 2, 4, 6, ним-сумма 0 | два четыре шесть | \
             взять 1 из первой, останется 2, 4, 6 | Позиция: (2; 4; 6) | 2，4，6 | бириншиден бир алу | из 3 до 2",
                "взять 1 из второй | взять 2 из первой | взять 1 из 3 кучки | нет | 3, 4, 6 | взять 9 из первой | 2, 4, 6 или 3, 4, 5",
                "взять 1 | 2 | да | 3-1=1 | не 2, 4, 6 | взять 1 из первой, останется 3, 3, 6 | взять 1 из пятой | 2 4 6 8 | \
             нет, 2, 4, 6 | (3, 4, 7) -> (2, 4, 6) | не брать 1 из первой | взять 1 из первой и 1 из второй | 1) 2 2) 4 3) 6",
            ],
        ),
        (
            &nim,
            "7а",
            [
                "взять 4 | взять 4, останется 9 | девять | тоғыз | 13-4=9 | 13->9 | 9 монет | оставить 9 | 4-ті алу | төрт монета алу керек | 9 қалады | 13-тен 9-ға",
                "взять 9 | 4 | минус 9 | второй | 9 или 4",
                "взять 4, останется 8 | до 9 | 9-дан көп | 9? | взять 4 нельзя | 13-4=8 | 12->9 | 1) 9 | 1. 9",
            ],
        ),
        (
            &nim,
            "4",
            [
                "из второй 7, из третьей 9, из первой 7 | 7 7 9 | 7-7-9 | 1-я: 7, 2-я: 7, 3-я: 9 | екіншіден 7, үшіншіден 9, біріншіден 7",
                "из второй 9, из третьей 7, из первой 7 | из второй 7 | 9, 7, 7 | нет",
                "7, 7 | из первой 7, из первой 9",
            ],
        ),
        (
            &nim,
            "2б",
            [
                "нет, выиграет 2 игрок | 2 игрок | нету | не существует | проиграет | нет, ним-сумма 0 | жок | ұтылады | жеңіледі | \
             Нет. | - | выигрышного хода нет | первый проиграет, второй выиграет | екінші ойыншы жеңеді | 2-ойыншы | \
             позиция проигрышная | мүмкін емес | выиграть нельзя | начинающий не выиграет | нет, т. к. ним-сумма равна нулю",
                "первый выиграет, второй проиграет | да, второй проиграет | да | иә | 1 игрок | не проиграет | бар",
                "не знаю | білмеймін | да нет | нет, выиграет первый | не нет | жоқ емес | 3 игрок | наверное нет | нет, ним-сумма 5",
            ],
        ),
        (
            &nim,
            "3б",
            [
                "Ответ - 13 | Жауабы — 13 | 13$ | 13! | он үш | тринадцать долларов | «13» | 13 :) | 13)) | 13👍 | １３ | \u{200e}13\u{a0} | x=13 | 6+7=13 | Ответ:13.",
                "минус 13 | -13 | −13 | Ответ: -13 | 14 | нет",
                "больше 13 | не 13 | 13 емес | >13 | 13+ | ≈13 | 13 или 14 | 13,5 | 1 3 | 13² | 13-й | 13 яблок | 6+6=13 | !13 | 13 != 13 | - 13 | 013 | 13... | 13👎",
            ],
        ),
        (
            &coins,
            "1б",
            [
                "не получится | 33 набрать нельзя | 33 құрауға болмайды | нельзя набрать 33 | никак не набрать | құралмайды",
                "можно | 3, 2",
                "34 набрать нельзя | нельзя не набрать | второй",
            ],
        ),
        (
            &coins,
            "1а",
            [
                "да, 5+5+5+5+9+9+9+9 | 5+5+5+5+9+9+9+9. | 4•5 + 4•9 | 4 по 5 и 4 по 9 | 56 = 5х4 + 9x4 | 4*5+4*9=20+36=56 | \
             4 монеты по 5, 4 монеты по 9 | 5-тіктен 4, 9-дықтан 4 | 5,5,5,5,9,9,9,9 | 4, 4",
                "нельзя | 4 по 5 | 5*4+9*3",
                "да | 20+36 | 4*5+4*9=57 | 4 по 5 и 4 по 8",
            ],
        ),
        (
            &nuts,
            "4а",
            [
                "Ответ: y=4, x=9 | x-9, y-4 | х = 9; у = 4 | (9; 4) | (x, y) = (9, 4)",
                "x=4, y=9 | y=9, x=4 | x=-9, y=4",
                "x=9 | x=9, x=4 | x>9, y=4 | a=9, b=4",
            ],
        ),
        (
            &nuts,
            "7а",
            [
                "минус 2 | -2 | —2 | - 2 | минус два | минус екі | Ответ: -2 | Ответ -2",
                "2",
                "Ответ - 2 | ±2 | --2 или 2",
            ],
        ),
    ];
    let faults: Vec<String> =
        cases.into_iter().flat_map(|(lesson, number, answers)| misjudged(lesson, number, answers)).collect();
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn the_other_forms() {
    let cases = [
        (
            "ask = 'number', value = 15621",
            [
                "15 621 | 15\u{202f}621 | пятнадцать тысяч шестьсот двадцать один | он бес мың алты жүз жиырма бір | 15621 жаңғақ",
                "15 622",
                "15.621 | 15,621 | 156 21",
            ],
        ),
        (
            "ask = 'gaps', coins = [4, 5]",
            [
                "{1, 2, 3, 6, 7, 11} | 1-3, 6-7, 11 | 1-2-3-6-7-11 | 11, 7, 6, 3, 2 және 1",
                "1-7, 11",
                "1, 2, 3, ... | 3-1, 6, 7, 11 | кроме 1, 2, 3, 6, 7, 11",
            ],
        ),
        (
            "ask = 'wythoff-move', heaps = [10, 15]",
            [
                "взять по 2 из обеих | екеуінен 2 алу | из первой 2, из второй 2 | взять 9 из 15",
                "взять по 3 из каждой",
                "8 | 8-13",
            ],
        ),
        (
            "ask = 'sylver-move', named = [4, 5]",
            [
                "назвать 11 | да, есть: 11 | выигрышный ход — 11 | 11-ді атау керек",
                "хода нет | 11 немесе 7",
                "взять 11 | 11 не называть",
            ],
        ),
        (
            "ask = 'take-move', heap = 17, take = [1, 3, 4]",
            [
                "взять 1 или 3 | 1 немесе 3 алу | 14 или 16 | 17-ден 14 қалдыру",
                "взять 1 или 4 | оставить 1 или 3",
                "14 не 16",
            ],
        ),
        (
            "ask = 'nim-takes', heaps = [5, 6, 7]",
            ["взять 4 4 4 | 4 4 4 алу керек", "взять 1 2 3", "оставить 4 4 4 | 4 4 4 қалады"],
        ),
        (
            "ask = 'largest-gap', coins = [5, 7]",
            [
                "ең үлкені 23 | самая большая сумма это 23 | 23-ке тең | Ж: 23",
                "",
                "можно набрать 23 | 23 можно | наименьшая 23",
            ],
        ),
        (
            "ask = 'gaps', coins = [3, 5]",
            ["только 1,2,4,7 | 1,2,4,7 сандарын курай алмаймыз", "", "1 2 4 7 құрауға болады"],
        ),
        ("ask = 'number', value = -4", ["теріс 4", "", "+-4 | плюс минус 4 | --4"]),
        (
            "ask = 'sylver-move', named = [2, 3]",
            ["жеңе алмайды | ұтатын жүріс жоқ | любой ход проигрывает | Не возможно", "", "нет ответа"],
        ),
        // The heap of 2 coins gives no winning move, but the second heap does.
        ("ask = 'nim-move', heaps = [2, 5, 4]", ["", "из 2 взять 2", ""]),
        ("ask = 'nim-move', heaps = [2, 7, 4]", ["из второй взять 1", "", "из 2 взять 1"]),
    ];
    let faults: Vec<String> =
        cases.into_iter().flat_map(|(check, answers)| misjudged(&asking(check), "1", answers)).collect();
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_refusal_names_the_word_and_the_form() {
    let refusal =
        |language| asking("ask = 'number', value = 13").mark("1", "около 13", language).unwrap_err().message(language);
    assert_mentions(refusal(Language::Russian), &["«около»", "одно целое число"]);
    assert_mentions(refusal(Language::Kazakh), &["«около»", "бір бүтін сан"]);
}

const BEFORE: [&str; 16] = [
    "не ",
    "больше ",
    "меньше ",
    "не менее ",
    "от ",
    "до ",
    "около ",
    "кроме ",
    "минус ",
    "-",
    ">",
    "≤",
    "≠ ",
    "not ",
    "шамамен ",
    "кемінде ",
];
const AFTER: [&str; 9] =
    [" емес", " и больше", " или меньше", "-тен көп", "-ға дейін", "+", " не подходит", " және одан көп", " қате"];

fn of_any_sheet() -> impl Strategy<Value = (Topic, u32, String)> {
    (prop::sample::select(Topic::NAMED), 1..=3_u32, "[0-9]{4}")
        .prop_map(|((_, topic), level, seed)| (topic, level, seed))
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 30, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn every_key_is_right_and_no_negated_or_bounded_form_of_it((topic, level, seed) in of_any_sheet()) {
        let description = Description::built_in(topic, Description::EDITION).unwrap();
        let lesson = Lesson::new(description, level, &seed, Group::Variants(1)).unwrap();
        let sheet = problems(&lesson).remove(0);
        for language in [Language::Russian, Language::Kazakh, Language::English] {
            let printed = lesson.key(language).unwrap().to_text(usize::MAX);
            for problem in sheet.iter().filter(|problem| !problem["question"].is_null()) {
                let number = problem["number"].as_str().unwrap();
                let key = printed.lines().find_map(|line| line.trim_start().strip_prefix(&format!("{number})"))).unwrap().trim();
                for typed in [key.to_owned(), key.replace('\u{a0}', " ").replace('−', "-"), format!("Ответ: {}.", key.to_uppercase())] {
                    prop_assert_eq!(verdict(&lesson, number, &typed), Right, "{} {}", number, typed);
                }
                // Zero has no opposite.
                let before = BEFORE.iter().filter(|word| !(key.starts_with('0') && ["минус ", "-"].contains(word)));
                for typed in before.map(|word| format!("{word}{key}")).chain(AFTER.map(|word| format!("{key}{word}"))) {
                    prop_assert_ne!(verdict(&lesson, number, &typed), Right, "{} {}", number, typed);
                }
            }
        }
    }
}

#[test]
fn a_neighbours_answer_is_never_right_in_any_order() {
    for (&(name, topic), level) in Topic::NAMED.iter().flat_map(|topic| (1..=3).map(move |level| (topic, level))) {
        let description = Description::built_in(topic, Description::EDITION).unwrap();
        let sheets = problems(&Lesson::new(description, level, "1", Group::Variants(30)).unwrap());
        for (ours, theirs) in sheets.windows(2).flat_map(|pair| pair[0].iter().zip(&pair[1])) {
            if ours["question"] == theirs["question"] && sheets.iter().all(|sheet| sheet.contains(ours)) {
                continue;
            }
            let is_position = ["nim-move", "wythoff-move"].map(Some).contains(&ours["question"]["ask"].as_str());
            let [own, other] = [ours, theirs].map(|problem| {
                let mut answers: Vec<Vec<String>> =
                    serde_json::from_value(problem["accepted"].clone()).unwrap_or_default();
                for heaps in answers.iter_mut().filter(|heaps| is_position && !heaps.is_empty()) {
                    heaps.retain(|heap| heap != "0");
                    heaps.sort();
                    heaps.push("heaps".to_owned());
                }
                answers
            });
            assert!(own.iter().all(|answer| !other.contains(answer)), "{name} {level}: {ours} {theirs}");
        }
    }
}
