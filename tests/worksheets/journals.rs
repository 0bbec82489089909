//! Lists in the styles of school journals, forms and messengers. All the names are invented.

use esep::documents::worksheet::{Roster, RosterChoice};

use crate::assert_mentions;

const NAMES: [&str; 4] = ["Сәтбаева Әлия", "Зайцев Пётр", "Ли Ұлан", "Омар Айша Серікқызы"];

/// `A` to `D` in braces stand for the names. Gives the pupils' classes, and all that the teacher is told.
#[track_caller]
fn read(list: &str) -> (String, String) {
    let text = ["{A}", "{B}", "{C}", "{D}"]
        .iter()
        .zip(NAMES)
        .fold(list.to_owned(), |text, (mark, name)| text.replace(mark, name));
    let roster = Roster::parse(text.as_bytes(), "list", &RosterChoice::default())
        .unwrap_or_else(|error| panic!("{error}\n{text}"));
    let said = format!("{:?} {:?}", roster.titles, roster.warnings);
    assert_eq!(Vec::from_iter(roster.pupils.iter().map(|pupil| &pupil.name)), NAMES, "{text}\n{said}");
    (roster.pupils.iter().map(|pupil| pupil.class.as_deref().unwrap_or("-")).collect::<Vec<_>>().join(" "), said)
}

#[test]
fn what_is_no_pupil_is_left_out_and_named() {
    for (list, named) in [
        (
            "КГУ «Школа-гимназия № 5»\nУчитель: Иванова И. И.\n2026–2027 учебный год\n\n№;Фамилия, имя \\ Дата;01.09;02.09\n1;2;3;4\n\
             1;{A};5;н\n2;{B};;4\n3;{C};3;\n4;{D};;\n5;;;\n;Качество знаний;67%;\n;Лучший результат;5;\n;Классный руководитель;;\n;Ахметова Гүлнар;;",
            &["Школа-гимназия", "Качество знаний", "Лучший результат", "Ахметова Гүлнар"][..],
        ),
        ("{A}\n{B}\n{C}\n{D}\n\nИванова И.И.", &["Иванова И.И."]),
        ("{A}\n{B}\n{C}\n{D}\nСынып жетекшісі\nАхметова Гүлнар", &["Ахметова Гүлнар"]),
        ("Добрый день! Вот кто придёт завтра\n1. {A}\n2. {B}\n3. {C}\n4. {D}\nСпасибо", &["Добрый день", "Спасибо"]),
        ("Юный математик\n{A}\n{B}\n{C}\n{D}\nОстальные болеют", &["Юный математик", "Остальные болеют"]),
        ("1 группа\n{A}\n{B}\n2 группа\n{C}\n{D}\nМальчиков 2\nҚыздар: 2", &["2 группа", "Мальчиков", "Қыздар"]),
        ("№;ФИО\n1;{A}\n2;{B}\n3;{C}\n4;{D}\n5;Средний Балл\n6;#ССЫЛКА!\n7;0", &["Средний Балл", "#ССЫЛКА!"]),
        ("1;{A}\n2;{B}\n3;{C}\n4;{D}\n;\nДиректор;/Ахметова Гүлнар/\n(подпись);(Ф.И.О.)", &["Ахметова Гүлнар"]),
        ("Ученики\n1;{A}\n2;{B}\n3;{C}\n4;{D}\nРодители\n1;Зайцева Вера", &["Зайцева Вера”: it stands under"]),
        ("№;ФИО\n1;{A}\n2;{B}\n3;{C}\n4;{D}\nСостав жюри;\n№;ФИО\n1;Цой Вера", &["Цой Вера"]),
        ("№;ФИО\n1;{A}\n2;{B}\n3;{C}\n4;{D}\n№;ФИО;Должность\n1;Цой Вера;завуч", &["Цой Вера"]),
        (
            "Всем Привет\n1. {A} ✅\n2. {B} (староста)\n3. {C}\n4. {D}\nСопровождающие:\n1. Цой Вера",
            &["Привет", "Цой Вера"],
        ),
        ("[12.10.2026, 18:01] Мама: {A}\n[18:02, 12.10.2026] +7 701: {B}\n12.10.2026, 18:03 - Апа: {C}\n{D}", &[]),
        ("Ваше ФИО;Имя и фамилия ребёнка\nЦой Вера;{A}\nПак Ян;{B}\nКим Ян;{C}\nЛи Ян;{D}", &[]),
        ("Группа;ФИО\nГруппа 1;{A}\nГруппа 1;{B}\nГруппа 2;{C}\nГруппа 2;{D}\nУчитель;Цой Вера", &["Цой Вера"]),
    ] {
        assert_mentions(read(list).1, named);
    }
}

#[test]
fn a_pupil_who_has_left_gets_no_sheet_and_one_who_has_come_does() {
    for list in [
        "{A}\nЦой Вера (выбыла 12.10)\n{B} (прибыл 01.11.2026)\n{C} - переведён из 7Б\n{D}",
        "{A}\nЦой Вера — шығып кетті\n{B}\n{C} (келді)\n{D}",
        "ФИО;Примечание\n{A};\nЦой Вера;переведена в другую школу\n{B};ушёл с урока\n{C};переведён в 8 класс\n{D};олимпиадаға кетті",
        "Аты-жөні;Ескерту\n{A};\nЦой Вера;басқа мектепке ауысты\n{B};ауысып келді\n{C};\n{D};",
        "ФИО;Выбыл\n{A};\nЦой Вера;+\n{B};\n{C};\n{D};",
        "ФИО;Дата выбытия\n{A};\nЦой Вера;12.10.2026\n{B};-\n{C};нет\n{D};",
        "№;ФИО\n1;{A}\n2;{B}\n3;{C}\n4;{D}\nВыбывшие;\n№;ФИО\n1;Цой Вера",
    ] {
        assert_mentions(read(list).1, &["“Цой Вера”: the list says that this pupil has left"]);
    }
}

#[test]
fn a_personal_number_is_never_printed() {
    for list in [
        "{A} 130101600123\n{B}, ИИН 130101 500124\n130101500125 {C}\n{D} (+7 701 130 10 15)\nЦой Вера 130101600126 выбыла",
        "ЖСН;Т.А.Ә.;Сыныбы\n130101600123;{A};130101600123\n130101500124;{B};\n130101500127;;7А\n130101500125;{C};\n130101600128;{D};",
        "Директор, ИИН 130101400129\nФИО\n{A} 01.01.2013 г.р.\n{B} a130101@example.org\n{C}\n{D}",
    ] {
        let (classes, said) = read(list);
        assert!(!said.contains("130101") && !classes.contains("130101"), "{said}");
    }
    let refusal = Roster::parse(
        "Ким Ян 130101600123;Ли Ян\nЦой Ян 130101600124;Пак Ян".as_bytes(),
        "list",
        &RosterChoice::default(),
    );
    assert!(!refusal.unwrap_err().to_string().contains("130101"));
}

#[test]
fn classes_come_from_their_columns() {
    for (list, classes) in [
        ("Аты-жөні;Сыныбы;Литері\n{A};7;Ә\n{B};7;Ә\n{C};8;Б\n{D};;", "7Ә 7Ә 8Б -"),
        (
            "Отметка времени,Как тебя зовут?,Твой класс\n1.12.2026,{A},7/1\n1.12.2026,{B},07.янв\n2.12.2026,{C},46029\n2.12.2026,{D},7",
            "7/1 - - 7",
        ),
        ("Класс;ФИО\n7А;{A}\n;{B}\n7Б;{C}\n;{D}", "7А 7А 7Б 7Б"),
        ("7 «А» сынып\nАты-жөні\n{A}\n{B}\n7 Ә класс\n{C}\n{D}", "7А 7А 7Ә 7Ә"),
        ("ФИО;В каком классе вы учитесь?\n{A};7 а\n{B};\n{C};7 а\n{D};8", "7 а - 7 а 8"),
        ("{A} 7А\n{B} (7Б)\n{C}\n{D} - 10 В класс", "7А 7Б - 10 В"),
        ("ФИО;Класс\n{A};7А\n{B};7А\n\nКласс;ФИО\n7Б;{C}\n7Б;{D}", "7А 7А 7Б 7Б"),
        ("Ученик;;Родитель\nФИО;Класс;ФИО\n{A};7А;Цой Вера\n{B};7А;Пак Ян\n{C};7А;Ким Ян\n{D};7А;Ли Ян", "7А 7А 7А 7А"),
        (
            "<html><style>td {}</style><table><tr><td colspan=3>Журнал<tr><th rowspan=2>Класс<th rowspan=2>Ф.И.О.<th>Дата<tr><th>1.09\
             <tr><td rowspan=3>7&nbsp;А<td><a>{A}</a><td>5<tr><td><s>Цой Вера</s><tr><td>{B}\
             <tr style='display: none'><td>7Б<td>Пак Ян<tr><td rowspan=4>7Б<td rowspan=2>{C}<td>4<tr><td>5<tr><td>{D}</table>",
            "7 А 7 А 7Б 7Б",
        ),
    ] {
        assert_eq!(read(list).0, classes, "{list}");
    }
}

#[test]
fn a_doubtful_line_gets_a_sheet_and_a_warning() {
    assert_mentions(read("№;ФИО\n1;{A}\n2;{B}\n3;{C}\n;{D}").1, &["list:5: “Омар Айша Серікқызы” has no number"]);
}

#[test]
fn a_pupil_stays_whose_name_is_in_lower_case_or_is_a_word() {
    for (list, last) in [
        ("Ким Ян\nЦой Вера\nПак Ян\nсапарова дана", "сапарова дана"),
        ("Ким Ян\nЦой Вера\nСәрсенбі Әли", "Сәрсенбі Әли"),
        ("Ким Ян\nКим Ян 9\nКим Ян 10", "Ким Ян 10"),
        ("1;Ким Ян\n2;Цой Вера\n3;Средний Олег", "Средний Олег"),
    ] {
        let roster = Roster::parse(list.as_bytes(), "list", &RosterChoice::default()).unwrap();
        assert_eq!(roster.pupils.last().unwrap().name, last);
    }
}

#[test]
fn lists_side_by_side_are_read_in_turn_and_names_across_a_row_are_refused() {
    let mut choice = RosterChoice::default();
    let across = "Критерий;Зайцев Пётр;Иванов Ян;Петрова Вера\nНаходит корни;1;0;1\nЗаписывает ответ;1;1;1";
    assert_mentions(Roster::parse(across.as_bytes(), "list", &choice).unwrap_err(), &["list:1: ", "along this line"]);
    choice.columns = Some("A,C".to_owned());
    let roster =
        Roster::parse("ФИО;Класс;ФИО;Класс\nКим Ян;7А;Ли Ян;7Б\nЦой Вера;7А;;".as_bytes(), "list", &choice).unwrap();
    let pupils = roster.pupils.iter().map(|pupil| format!("{} {}", pupil.name, pupil.class.as_ref().unwrap()));
    assert_eq!(Vec::from_iter(pupils), ["Ким Ян 7А", "Цой Вера 7А", "Ли Ян 7Б"]);
}

#[test]
fn text_that_is_not_names_is_refused() {
    for text in [
        "Решите уравнение и сделайте проверку.\nНайдите наибольший общий делитель.\nДокажите, что число делится на три.\nОтвет",
        "130101600123\n130101500124",
        "a@example.org\nb@example.org",
    ] {
        assert_mentions(Roster::parse(text.as_bytes(), "list", &RosterChoice::default()).unwrap_err(), &["No names"]);
    }
}
