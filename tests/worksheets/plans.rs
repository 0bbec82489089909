//! Shortened sheets, one sheet for all, exams and mixed classes.

use esep::documents::worksheet::{
    Description, Group, Header, Lesson, Plan, Printing, Roster, RosterChoice, Secret, SheetCode, Topic,
};
use esep::language::Language;
use esep::platform::Platform;
use serde_json::Value;

use crate::{assert_mentions, lesson_in, print_in_russian, problems, texts};

fn planned(group: Group, change: impl FnOnce(&mut Plan)) -> esep::Result<Lesson> {
    let mut plan = Plan::default();
    change(&mut plan);
    Lesson::planned(Description::built_in(Topic::Nim, 2).unwrap(), 1, "plan", group, &plan)
}

fn whole(level: u32) -> Vec<Vec<Value>> {
    problems(&lesson_in(2, Topic::Nim, level, "plan", 4))
}

fn column(sheet: &[Value], key: &str) -> Vec<Value> {
    sheet.iter().map(|problem| problem[key].clone()).collect()
}

fn retyped(code: SheetCode) -> SheetCode {
    code.to_string().to_lowercase().parse().unwrap()
}

#[test]
fn chosen_problems_keep_their_numbers_and_are_counted_afresh() {
    let lesson = planned(Group::Variants(4), |plan| plan.only = vec![6, 2]).unwrap();
    for ((short, whole), code) in problems(&lesson).iter().zip(whole(1)).zip(lesson.codes()) {
        let of_kind = |kind: &str| Vec::from_iter(whole.iter().filter(|problem| problem["kind"] == kind).cloned());
        let expected = [of_kind("nim-one-coin"), of_kind("nim-two-heaps")].concat();
        assert_eq!(column(short, "question"), column(&expected, "question"));
        assert_eq!(column(short, "number"), ["1а", "1б", "1в", "1г", "2а", "2б"]);
        assert_eq!(&problems(&Lesson::of_code(retyped(code), None).unwrap())[0], short);
    }
    assert_mentions(
        format!("{:?}", print_in_russian(&lesson).warnings()),
        &["Problem 2 of the whole sheet builds on its problem 1"],
    );
}

#[test]
fn every_choice_of_problems_comes_back_from_its_code() {
    let subsets = (1..256).map(|bits: usize| Vec::from_iter((1..=8).filter(|number| bits >> (number - 1) & 1 == 1)));
    for mut only in subsets.step_by(7) {
        for _ in 0..2 {
            let lesson = planned(Group::Variants(1), |plan| plan.only.clone_from(&only)).unwrap();
            let again = Lesson::of_code(retyped(lesson.codes().next().unwrap()), None).unwrap();
            assert_eq!(problems(&again), problems(&lesson), "{only:?}");
            only.reverse();
        }
    }
}

#[test]
fn a_time_keeps_the_first_problems_and_a_bad_choice_is_refused() {
    let kinds = |minutes| {
        let mut kinds =
            column(&problems(&planned(Group::Variants(1), |plan| plan.minutes = minutes).unwrap())[0], "kind");
        kinds.dedup();
        kinds
    };
    let (short, all) = (kinds(Some(45)), kinds(None));
    assert!((4..=5).contains(&short.len()) && all.starts_with(&short) && kinds(Some(600)) == all, "{short:?}");
    let refusal = |change: fn(&mut Plan)| planned(Group::Variants(1), change).err().unwrap();
    assert_mentions(refusal(|plan| plan.minutes = Some(1)), &["No problem fits", "--minutes"]);
    assert_mentions(refusal(|plan| plan.only = vec![9]), &["no problem 9", "from 1 to 8"]);
    assert_mentions(refusal(|plan| plan.only = vec![0]), &["no problem 0"]);
    assert_mentions(refusal(|plan| plan.only = vec![2, 3, 2]), &["Problem 2 is named twice"]);
}

#[test]
fn one_sheet_for_all_has_one_code() {
    let lesson = planned(Group::Variants(3), |plan| plan.is_same = true).unwrap();
    assert_eq!(problems(&lesson), vec![whole(1).remove(0); 3]);
    assert!(lesson.codes().all(|code| Some(code) == lesson.codes().next()));
}

#[test]
fn an_exams_code_and_seed_give_nothing_without_its_secret() {
    let [secret, other] = [1, 2].map(|byte| Secret::from_random([byte; 32]));
    let exam = |secret: &Secret| planned(Group::Variants(4), |plan| plan.secret = Some(secret.clone())).unwrap();
    let (lesson, sheets) = (exam(&secret), problems(&exam(&secret)));
    assert!(sheets.iter().all(|sheet| !whole(1).contains(sheet) && !problems(&exam(&other)).contains(sheet)));

    let code = retyped(lesson.codes().last().unwrap());
    let with = |secret| Lesson::of_exam_code_on(&Platform::native(), code, None, secret);
    assert_eq!(problems(&with(Some(secret.clone())).unwrap()), sheets[3..]);
    assert_mentions(with(None).err().unwrap(), &["--secret"]);
    assert_mentions(with(Some(other)).err().unwrap(), &["another secret"]);

    let folder = print_in_russian(&lesson);
    let stored: Value = serde_json::from_slice(folder.file("teacher/secret.json").unwrap()).unwrap();
    for path in ["pupils/ru.html", "pupils/ru.pdf", "teacher/manifest.json", "teacher/moodle-ru.xml"] {
        assert!(!String::from_utf8_lossy(folder.file(path).unwrap()).contains(stored["secret"].as_str().unwrap()));
    }
}

#[test]
fn each_pupil_of_a_mixed_class_has_their_own_language_and_level() {
    let list = "Аты-жөні;Ана тілі;Оқыту тілі;Деңгей\nКим Әлия;орыс;қазақ;III\nИванова Анна;қазақ;Русский язык;2-деңгей\n\
        Ли Ян;;;\nОспан Ерлан;;ағылшын;B";
    let roster = Roster::parse(list.as_bytes(), "7a.csv", &RosterChoice::default()).unwrap();
    assert_mentions(format!("{:?}", roster.warnings), &["Ли Ян", "ағылшын", "names no language", "names no level"]);
    let lesson = planned(Group::Pupils(roster.pupils), |_| ()).unwrap();
    let levels = [3, 2, 1, 1];
    for (place, (sheet, code)) in problems(&lesson).iter().zip(lesson.codes()).enumerate() {
        assert_eq!(sheet, &whole(levels[place])[place]);
        assert_eq!(sheet, &problems(&Lesson::of_code(retyped(code), None).unwrap())[0]);
    }

    let mut printing = Printing::default();
    printing.has_docx = true;
    let folder = lesson.print(&printing, &|| ()).unwrap();
    let manifest: Value = serde_json::from_slice(folder.file("teacher/manifest.json").unwrap()).unwrap();
    let sheets = manifest["sheets"].as_array().unwrap();
    assert_eq!(column(sheets, "language"), ["kk", "ru", "ru", "ru"]);
    assert_eq!(column(sheets, "level"), levels);
    let class = crate::word::text(folder.file("pupils/class.docx").unwrap());
    let places =
        ["Аты-жөні Ким Әлия", "Иванова Анна", "Ли Ян", "Оспан Ерлан"].map(|name| class.find(name).expect(&class));
    assert!(places.is_sorted() && class.matches("Аты-жөні").count() == 1 && folder.file("pupils/class.pdf").is_some());
}

#[test]
fn the_header_is_on_every_sheet_as_it_was_typed() {
    let (mut lesson, mut header) = (lesson_in(2, Topic::Nim, 1, "", 2), Header::default());
    let typed = ["<b>№ 12</b> & #panic()", "{{ 6*7 }} *Ли*", "$1$ қыркүйек"];
    [header.school, header.teacher, header.date] = typed.map(|text| Some(text.to_owned()));
    lesson.set_header(header.clone()).unwrap();
    let page = texts(&lesson.print(&Printing::default(), &|| ()).unwrap(), "pupils/kk.html", "body").concat();
    assert_eq!(typed.map(|text| page.matches(text).count()), [2; 3]);
    assert!(lesson.reprint(&[Language::Kazakh]).unwrap().1.is_empty());

    header.date = Some("9".repeat(41));
    assert_mentions(lesson.set_header(header).unwrap_err(), &["header", "40"]);
}
