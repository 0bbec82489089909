//! Class lists as teachers keep them.

use esep::documents::worksheet::{Roster, RosterChoice};
use rust_xlsxwriter::Workbook;

use crate::assert_mentions;

const NAMES: [&str; 3] = ["Сәтбай Әлия", "Зайцев Пётр", "Ли Ұлан"];

fn read(bytes: impl AsRef<[u8]>, columns: Option<&str>) -> esep::Result<Roster> {
    let mut choice = RosterChoice::default();
    choice.columns = columns.map(str::to_owned);
    Roster::parse(bytes.as_ref(), "list", &choice)
}

fn names(roster: &Roster) -> Vec<&str> {
    roster.pupils.iter().map(|pupil| pupil.name.as_str()).collect()
}

/// The lines before, a line for each pupil from a pattern, and the lines after.
fn list(before: &str, pattern: &str, after: &str) -> String {
    let line = |(index, name): (usize, &&str)| {
        let (surname, given) = name.split_once(' ').unwrap();
        pattern.replace('S', surname).replace('G', given).replace('#', &(index + 1).to_string()) + "\n"
    };
    format!("{before}{}{after}", NAMES.iter().enumerate().map(line).collect::<String>())
}

#[test]
fn every_usual_layout_gives_the_same_pupils() {
    let layouts = [
        ("", "S G", ""),
        ("Список 7 «Б» класса\n\n", "#) S \u{a0} G\u{200b}", "\nВсего: 3"),
        ("7Б\n", "#.S G", ""),
        ("Осень 2026\n", "# S G", ""),
        ("Оқушылар:\n", "• S G;", ""),
        ("```\nИмя;Фамилия\n", "G;S", "```"),
        ("Ф. И. О.\n", "\"S G\"", ""),
        ("", "S G, 7Б", ""),
        ("", "S,G", ""),
        ("", "#\tS\tG\tда\t12.03.2013", ""),
        ("", "7Б;S G;Алматы", ""),
        ("Үйірме тізімі\n№;Оқушының аты-жөнi;Сыныбы\n", "#;S G;7Б", "4;;\n;Барлығы;3\nМұғалім;Ахмет Ғани;"),
        ("sep=;\nТегі;Аты;Ата-анасының аты-жөні\n", "S;G;Омар Бек", ""),
        ("ФИО родителя,\"Фамилия, имя ученика\",Балл\n", "Омар Бек,S G,\"4,5\"", ""),
        ("|Ученик||\n|Фамилия|Имя|\n", "|S|G|", ""),
        ("Surname;Name;Email\n", "S;G;a#@example.org", "Surname;Name;Email"),
    ];
    for (before, pattern, after) in layouts {
        let text = list(before, pattern, after);
        let wide = |order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect::<Vec<u8>>();
        let saved = [
            text.clone().into_bytes(),
            format!("\u{feff}{}", text.replace('\n', "\r\n")).into_bytes(),
            text.replace('ё', "е\u{308}").replace('\n', "\r").into_bytes(),
            [vec![0xFF, 0xFE], wide(u16::to_le_bytes)].concat(),
            wide(u16::to_le_bytes),
            wide(u16::to_be_bytes),
        ];
        for bytes in saved {
            assert_eq!(names(&read(bytes, None).unwrap_or_else(|error| panic!("{error}\n{text}"))), NAMES, "{text}");
        }
    }
    assert_eq!(names(&read(NAMES.join(", "), None).unwrap()), NAMES);
}

#[test]
fn a_workbook_is_read_from_the_sheet_with_the_names_whatever_lies_far_away() {
    let mut workbook = Workbook::new();
    workbook.add_worksheet().set_name("Титул").unwrap().write(0, 0, "Журнал").unwrap();
    let sheet = workbook.add_worksheet().set_name("7Б").unwrap();
    sheet.write_row(3, 1, ["№", "Учащийся", "Класс"]).unwrap().write_column(4, 1, [1, 2, 3]).unwrap();
    sheet
        .write_column(4, 2, NAMES)
        .unwrap()
        .write_column(4, 3, ["7Б"; 3])
        .unwrap()
        .write(1_048_575, 16_383, "x")
        .unwrap();
    let roster = read(workbook.save_to_buffer().unwrap(), None).unwrap();
    assert_eq!((names(&roster), roster.pupils[2].class.as_deref()), (NAMES.to_vec(), Some("7Б")));
    assert_mentions(&roster.warnings[0], &["“7Б”", "--roster-sheet"]);
}

#[test]
fn lost_letters_and_dropped_lines_are_pointed_out() {
    let text = list("ФИО\n", "S G", "\nИтого 3").replace(['ә', 'Ә', 'Ұ'], "?");
    let roster = read(encoding_rs::WINDOWS_1251.encode(&text).0, None).unwrap();
    assert_eq!(names(&roster), ["С?тбай ?лия", "Зайцев Пётр", "Ли ?лан"]);
    assert_mentions(format!("{:?}", roster.warnings), &["list:6: Left out “Итого 3”", "CSV UTF-8"]);
}

#[test]
fn an_ambiguous_column_is_refused_until_it_is_named() {
    let bare = list("", "G S-S;S G", "");
    assert_mentions(read(&bare, None).unwrap_err(), &["A (", "B (", "--name-column"]);
    for column in ["B", "в", "2"] {
        assert_eq!(names(&read(&bare, Some(column)).unwrap()), NAMES);
    }
    assert_eq!(names(&read(list("Кто;Чей\n", "G;S", ""), Some("чей,Кто")).unwrap()), NAMES);
    assert_mentions(read(list("ФИО;ФИО\n", "S G;G S", ""), None).unwrap_err(), &["--name-column A"]);
    assert_mentions(read(&bare, Some("Z")).unwrap_err(), &["A to B"]);
}

#[test]
fn what_is_no_list_is_refused() {
    for bytes in [&b"PK\x03\x04broken"[..], b"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1\0\0", b"%PDF-1.7"] {
        assert_mentions(read(bytes, None).unwrap_err(), &["Save it as xlsx"]);
    }
    for text in ["", "ФИО\n\n", ";;\n;;"] {
        assert_mentions(read(text, None).unwrap_err(), &["No names"]);
    }
}

fn sample(name: &str) -> esep::Result<Roster> {
    Roster::open(&std::path::Path::new("tests/fixtures/rosters").join(name), &RosterChoice::default())
}

#[test]
fn each_sample_gives_the_six_with_their_classes_and_says_what_it_left_out() {
    let (none, one, two) = (",,,,,", "7А,7А,7А,7А,7А,7А", "7А,7А,7А,7Б,7Б,7Б");
    let everything =
        &[":7: Left out “Цой Вера”: the name is struck out", ":11: ", ":12: ", "rows were left out: 1"][..];
    for (file, classes, warnings) in [
        ("pupils.txt", none, &[][..]),
        ("clean.csv", one, &[]),
        ("excel-title-semicolons.csv", one, &[]),
        ("excel-unicode-text.txt", none, &[]),
        ("typed-list.txt", none, &[]),
        ("journal.xlsx", none, &[]),
        ("summary-rows.xlsx", none, &["Средний балл", "Білім сапасы", "Үлгерім", "signature"]),
        ("filtered.xlsx", one, &["Hidden rows were left out: 4"]),
        ("merged-header.xlsx", one, &[]),
        ("merged-class.xlsx", two, &[]),
        ("class-as-date.xlsx", none, &["into a date"]),
        ("lookup-errors.xlsx", none, &[":5: Left out “#N/A”", ":9: Left out “#N/A”"]),
        ("journal-html.xls", one, &[]),
        ("excel-97.xls", one, &[]),
        ("calc.ods", one, &[]),
        ("language-and-level.xlsx", none, &[]),
        ("all-at-once.xlsx", two, everything),
        ("all-at-once.xls", two, everything),
        ("all-at-once.ods", two, everything),
    ] {
        let roster = sample(file).unwrap();
        assert_eq!(names(&roster), Vec::from_iter(include_str!("../fixtures/rosters/pupils.txt").lines()), "{file}");
        let own: Vec<&str> = roster.pupils.iter().map(|pupil| pupil.class.as_deref().unwrap_or_default()).collect();
        assert_eq!(
            (own.join(",").as_str(), roster.warnings.len()),
            (classes, warnings.len()),
            "{file} {:?}",
            roster.warnings
        );
        assert_mentions(format!("{:?}", roster.warnings), warnings);
    }
    assert_eq!(sample("awkward.csv").unwrap().pupils.len(), 8);
}

#[test]
fn no_spoilt_name_gets_a_sheet_unnoticed() {
    let damaged = sample("windows-1251.csv").unwrap();
    assert_eq!((damaged.pupils.len(), damaged.warnings.len()), (6, 1));
    assert_mentions(&damaged.warnings[0], &["“?”", "“CSV UTF-8” or xlsx"]);
    assert_mentions(sample("one-bad-byte.csv").unwrap_err(), &["csv:5: ", "“CSV UTF-8” or xlsx"]);
    assert_mentions(sample("kz-1048.csv").unwrap_err(), &["not UTF-8", "“CSV UTF-8” or xlsx"]);

    let text = "ФИО\nЗайцев Пётр\nИванова Мария\n";
    let misread =
        |bytes: &[u8], encoding: &'static encoding_rs::Encoding| encoding.decode(bytes).0.into_owned().into_bytes();
    for bytes in [
        encoding_rs::KOI8_R.encode(text).0.into_owned(),
        encoding_rs::WINDOWS_1251.encode("ФИО;Класс\nКим Ян;7Ј").0.into_owned(),
        encoding_rs::IBM866.encode(text).0.into_owned(),
        encoding_rs::X_MAC_CYRILLIC.encode(text).0.into_owned(),
        encoding_rs::WINDOWS_1252.encode("Name\nJosé Núñez\nAnna Lee").0.into_owned(),
        misread(text.as_bytes(), encoding_rs::WINDOWS_1251),
        misread(text.as_bytes(), encoding_rs::WINDOWS_1252),
        misread(&encoding_rs::WINDOWS_1251.encode(text).0, encoding_rs::WINDOWS_1252),
        ["\u{feff}Зайцев П".as_bytes(), b"\xB8", "тр".as_bytes()].concat(),
    ] {
        assert_mentions(read(bytes, None).unwrap_err(), &["“CSV UTF-8”"]);
    }
    for name in ["Ли Анна", "Ким Ян", "СЕРІКОВ ЕРСІН", "Цой Юлия"] {
        assert_eq!(names(&read(encoding_rs::WINDOWS_1251.encode(name).0, None).unwrap()), [name]);
    }
}
