//! Ordinary school problems: their checks, and their points.

use calamine::Reader;
use esep::documents::worksheet::{Group, Lesson, Printing};
use esep::language::Language;
use serde_json::Value;

use crate::{SCHOOL_SHEET, assert_mentions, describe, own, print_in_russian, problems, texts};

const OPTIONS: &str = "options.ru = ['1', '2', '3', '4']\noptions.kk = ['1', '2', '3', '4']\n";

fn asking(check: &str) -> esep::Result<Lesson> {
    let options = if check.contains("choice") && !check.contains("# bare") { OPTIONS } else { "" };
    own(&format!("text = {{ ru = 'А', kk = 'Ә' }}\n{options}check = {{ {} }}", check.replace("# bare", "")), 1)
}

/// Answers that are right, wrong and not understood, each with " | " between them.
#[track_caller]
fn verdicts(check: &str, right: &str, wrong: &str, unclear: &str) {
    let lesson = asking(check).unwrap();
    for (answers, expected) in [(right, Some(true)), (wrong, Some(false)), (unclear, None)] {
        for (typed, language) in answers.split_terminator(" | ").zip(Language::PUBLISHED.into_iter().cycle()) {
            let verdict = lesson.mark("1", typed, language).inspect_err(|error| assert!(error.is_bad_input()));
            assert_eq!(verdict.ok().map(|mark| mark.is_right), expected, "{typed} for {check}");
        }
    }
}

#[test]
fn a_fraction_is_exact_and_in_the_form_that_is_asked() {
    verdicts(
        "ask = 'fraction', value = '7 / 4'",
        "7/4 | 14/8 | 1,75 | 1.750 | 1 3/4 | 1¾ | x = 7/4",
        "4/7 | 1,7 | -7/4 | 2",
        "7/0 | 7/4/1 | 7/4 или 2",
    );
    verdicts(
        "ask = 'fraction', value = '1 / 3'",
        "1/3 | 2/6",
        "0,33 | 0,3333333333333333 | 0,33333333333333333333",
        "",
    );
    verdicts("ask = 'fraction', value = '-7 / 4'", "-7/4 | −1 3/4 | -1,75", "7/4 | -1/4", "");
    verdicts("ask = 'fraction', value = '6 / 8', form = 'reduced'", "3/4", "6/8 | 0,75", "");
    verdicts("ask = 'fraction', value = '7 / 4', form = 'mixed'", "1 3/4", "7/4 | 1,75", "");
    verdicts("ask = 'fraction', value = '7 / 4', form = 'improper'", "7/4", "1 3/4", "");
    verdicts("ask = 'fraction', value = '8 / 4', form = 'reduced'", "2 | два", "8/4", "");
    verdicts(
        "ask = 'decimal', value = '0.1 + 0.2', unit = 'км, м'",
        "0,3 | 0.30 км | 3/10",
        "0,30000000000000004 | 3",
        "0,3 кг",
    );
}

#[test]
fn a_set_has_any_order_and_a_tuple_one() {
    verdicts(
        "ask = 'set', values = 'divisors(number=6)'",
        "1, 2, 3, 6 | {6; 3; 2; 1} | 1 2 3 и 6",
        "1, 2, 3 | 1, 2, 3, 4, 6 | нет",
        "1, 2, может 3",
    );
    verdicts("ask = 'set', values = []", "нет | жоқ | ∅", "0", "");
    verdicts("ask = 'set', values = ['1 / 2', -3]", "-3; 0,5 | 1/2, −3", "3; 0,5", "");
    verdicts(
        "ask = 'tuple', values = ['gcd(numbers=[12, 18])', 'lcm(numbers=[12, 18])']",
        "6, 36 | (6; 36) | 6 36",
        "36, 6",
        "",
    );
}

#[test]
fn words_letters_and_products_are_read() {
    verdicts(
        "ask = 'yes-no', value = 'remainder(number=-1, divisor=6) == 5'",
        "да | Иә. | ия",
        "нет | жоқ",
        "да нет | 1 | можно",
    );
    verdicts("ask = 'choice', right = 3", "C | c) | С", "A | B, C", "E | в | 3");
    verdicts("ask = 'choice', right = [1, 3]", "A, C | CA | А и С", "A | ABC", "");
    verdicts("ask = 'factorisation', number = 12", "2·2·3 | 3*2^2 | 2²·3 | 12 = 2 × 2 × 3", "4·3 | 2·3 | 12", "2 + 2");
}

#[test]
fn an_answer_may_be_written_as_at_school_but_never_so_that_it_has_two_meanings() {
    let roots = "x1=3, x2=-3 | x₁ = 3; x₂ = −3 | x=±3 | x=3 или x=-3 | х = 3 немесе х = -3 | {-3; 3}";
    verdicts("ask = 'set', values = [3, -3]", roots, "x = 3 | корней нет", "[-3;3] | (-3, 3) | 3 или -3");
    verdicts("ask = 'set', values = []", "корней нет | Түбірі жоқ. | бос жиын", "x = 0", "");
    verdicts("ask = 'set', values = [1.5, 2]", "1,5; 2 | 2, 1,5 | 2 3/2", "1; 5; 2", "1,5,2 | 2,1,5 | 2 1 1/2");
    verdicts("ask = 'number', value = 5", "5,0 | 5.00", "6,0", ",5 | 5,000 | 5,5");
    verdicts("ask = 'decimal', value = 0.5", "0,5", "5", ",5 | .5");
    verdicts("ask = 'fraction', value = '3 / 4', form = 'reduced'", "6/8 = 3/4", "3/4 = 6/8", "5/8 = 3/4");
    verdicts("ask = 'choice', right = 'B'", "(B) | вариант B", "A", "");
    for (values, key) in [("[0.5, 1.2]", "0,5; 1,2"), ("['1 / 2', '6 / 5']", "1/2; 6/5")] {
        let lesson = asking(&format!("ask = 'set', values = {values}")).unwrap();
        assert_mentions(lesson.key(Language::Russian).unwrap(), &[key]);
    }
}

#[test]
fn an_expression_is_computed_as_at_school() {
    for (expression, value) in [
        ("-a**2 + 1", "-15"),
        ("(-a) ** 2 - -2**2 * 3", "28"),
        ("1 - 2 ** 2", "-3"),
        ("-7 // 2 + 7 % -2 + 1 / 1", "-2"),
        ("tenth * 7 // tenth + 0.7 // 0.1", "14"),
        ("(700 * 1.1) % 10 + 1 % 0.3", "1/10"),
        ("-0.25 % 0.1", "1/20"),
        ("1.005 | round(precision=2)", "101/100"),
        ("(0.29 * 100) | int", "29"),
        ("1 if tenth + 0.2 == 0.3 and not tenth * 3 > 0.3 and 'a/b' != \"-1**2\" else 0", "1"),
        ("[n / 10 for n in [1, 2, 3] if n * tenth <= 0.3] | length", "3"),
        ("gcd(numbers=[a // 0.5, -2**2 + 16]) * seven", "28"),
    ] {
        let problem = "text.ru = 'А'\nvalues = { a = 4, tenth = 0.1 }\nlet.seven = '0.7 // tenth'";
        let check = format!("check = {{ ask = 'fraction', value = {} }}", Value::from(expression));
        assert_eq!(
            problems(&own(&format!("{problem}\n{check}"), 1).unwrap())[0][0]["accepted"][0][0],
            value,
            "{expression}"
        );
    }
    verdicts(
        "ask = 'condition', fractions = true, holds = 'answer * 3 == 0.3', example = 0.1",
        "0,1 | 1/10",
        "0,11",
        "",
    );
    for expression in ["a^2", "2a + 1", "a : 2", "0,5", "{{a}} + 1", "gcd(a, 4)"] {
        let error =
            own(&format!("text.ru = 'А'\nvalues.a = 4\ncheck = {{ ask = 'number', value = '{expression}' }}"), 1);
        assert_mentions(error.err().unwrap(), &["sheet.toml:6: ", "a ** 2"]);
    }
}

#[test]
fn a_text_keeps_its_stars_its_values_and_its_decimal_commas() {
    let text = r"2*3*{{ a }} и *слово*, 2*x* и {{ -a**2 }}: $\frac{{a}}{7} + 0,5 + (1,2) + 2 1/3$";
    let lesson = own(
        &format!("text.ru = '{text}'\nvalues.a = 4\nanswer.ru = '5'\ncheck = {{ ask = 'number', value = 'a' }}"),
        1,
    );
    let folder = print_in_russian(&lesson.unwrap());
    assert_mentions(&texts(&folder, "pupils/ru.html", ".words")[0], &["2*3*4 и слово, 2x и −16"]);
    assert_eq!(texts(&folder, "pupils/ru.html", "mn"), ["4", "7", "0,5", "1", "2", "2", "1", "3"]);
    assert_mentions(format!("{:?}", folder.warnings()), &["sheet.toml:3: ", "takes for wrong"]);

    let listed = |values| {
        describe(&format!("format = 2\ntitle.ru = 'Т'\n[[problem]]\ntext.ru = '{{{{ a }}}}'\nvalues.a = {values}"))
    };
    let counts =
        ["[1,2,3]", "[1, 2, 3]", "[[1,2], [3,4]]"].map(|values| listed(values).unwrap().variant_count(1).unwrap());
    assert_eq!(counts, [3, 3, 2]);
    assert_mentions(listed("[0,5, 1,5]").unwrap().variant_count(1).unwrap_err(), &[":5: ", "decimal"]);
}

#[test]
fn a_condition_takes_exactly_the_answers_that_meet_it() {
    let lesson = asking("ask = 'condition', holds = 'answer > 20 and answer % 7 == 3', example = 24").unwrap();
    for number in -10..60 {
        let mark = lesson.mark("1", &number.to_string(), Language::Kazakh).unwrap();
        assert_eq!(mark.is_right, [24, 31, 38, 45, 52, 59].contains(&number), "{number}");
    }
    assert_mentions(format!("{:?}", print_in_russian(&lesson).warnings()), &["not in the Moodle file"]);
    verdicts(
        "ask = 'condition', holds = 'answer[0] * answer[1] == 12', example = [3, 4]",
        "2, 6 | -1; -12",
        "3, 5",
        "12 | 1, 2, 6",
    );
    let between = "ask = 'condition', fractions = true, holds = 'answer > 1 / 3 and answer < 1 / 2', example = '2 / 5'";
    verdicts(between, "3/7 | 0,45", "1/2 | 1/3 | 1", "");
}

#[test]
fn a_wrong_answer_is_told_what_is_amiss() {
    for (check, typed, reason) in [
        ("ask = 'set', values = 'divisors(number=6)'", "1, 2, 4, 6", "do not belong: 4"),
        ("ask = 'set', values = 'divisors(number=6)'", "1, 2, 6", "missing: 3"),
        ("ask = 'factorisation', number = 12", "4*3", "4 is not prime"),
        ("ask = 'factorisation', number = 12", "2*3", "gives 6"),
        ("ask = 'fraction', value = '1 / 2', form = 'reduced'", "2/4", "not written as asked"),
    ] {
        assert_mentions(asking(check).unwrap().mark("1", typed, Language::English).unwrap().explanation, &[reason]);
    }
}

#[test]
fn a_check_that_cannot_be_right_is_refused_at_its_place() {
    for (check, phrase) in [
        ("ask = 'decimal', value = '1 / 3'", "no finite decimal form"),
        ("ask = 'fraction', value = '2 ** 0.5'", "neither a whole number nor a fraction"),
        ("ask = 'number', value = '1 / 2'", "whole numbers only"),
        ("ask = 'choice', right = 5", "from 1 to 4"),
        ("ask = 'choice', right = 1# bare", "needs its options"),
        ("ask = 'yes-no', value = 1", "true or false"),
        ("ask = 'condition', holds = 'answer > 5', example = 5", "does not meet the condition"),
        ("ask = 'condition', holds = 'answer + 5', example = 5", "true or false"),
    ] {
        let error = asking(check).err().expect(check);
        assert!(error.is_bad_input(), "{error}");
        assert_mentions(error, &["sheet.toml:", phrase]);
    }
}

fn school_lesson(toml: &str) -> esep::Result<Lesson> {
    Lesson::new(describe(toml)?, 1, "school", Group::Variants(30))
}

#[test]
fn the_keys_of_a_sheet_on_divisibility_agree_with_trial_division() {
    for sheet in problems(&school_lesson(SCHOOL_SHEET).unwrap()) {
        let key = |place: usize| crate::brute_force::numbers::<i64>(&sheet[place]["accepted"][0]);
        let divisors = |number: i64| Vec::from_iter((1..=number).filter(|divisor| number % divisor == 0));
        let number: i64 = sheet[0]["question"]["number"].as_str().unwrap().parse().unwrap();
        assert!(key(0).iter().product::<i64>() == number && key(0).iter().all(|&factor| divisors(factor).len() == 2));
        let a = *key(1).last().unwrap();
        let b = key(2).iter().product::<i64>() / a;
        assert!([30, 42, 45].contains(&b) && key(1) == divisors(a));
        assert_eq!(divisors(a).into_iter().rfind(|divisor| b % divisor == 0), Some(key(2)[0]));
        assert_eq!(sheet[3]["accepted"][0][0], if b % 6 == 0 { "yes" } else { "no" });
    }
}

#[test]
fn the_sheet_the_manifest_and_the_workbook_agree_on_the_points() {
    let lesson = school_lesson(SCHOOL_SHEET).unwrap();
    let points = Vec::from_iter(problems(&lesson)[0].iter().map(|problem| &problem["points"]).map(Value::as_f64));
    assert_eq!(points, [2.0, 1.0, 3.0, 1.0, 2.0, 2.0, 1.0, 1.0].map(Some));
    let folder = lesson.print(&Printing::default(), &|| ()).unwrap();
    assert_mentions(
        texts(&folder, "pupils/kk.html", "table").join(" "),
        &["0.0.0.1", "Бағалау критерийі", "Дескриптор", "ЕКОЕ табады 2", "Барлығы13"],
    );
    let bytes = std::io::Cursor::new(folder.file("teacher/scores-ru.xlsx").unwrap());
    let scores = calamine::Xlsx::new(bytes).unwrap().worksheet_range_at(0).unwrap().unwrap();
    let worth = Vec::from_iter(points.iter().flatten().map(|&points| calamine::Data::Float(points)));
    assert!(scores.rows().any(|row| row.windows(worth.len()).any(|cells| cells == worth)));

    for (old, new, phrase) in [
        ("points = [1, 2]", "points = [1]", "The descriptors number 2"),
        ("points = [1, 2]", "points = [1, 1000]", "100"),
        ("[\"ЕҮОБ табады\", \"ЕКОЕ табады\"]", "[\"ЕҮОБ табады\"]", "shorter than the other"),
        ("values.b = [30, 42, 45]", "values.b = [30, 42, 45]\npoints = 5", "not for both"),
    ] {
        let printed = school_lesson(&SCHOOL_SHEET.replace(old, new))
            .and_then(|lesson| lesson.print(&Printing::default(), &|| ()));
        assert_mentions(printed.unwrap_err(), &["sheet.toml:", phrase]);
    }
}
