//! What a column holds, going by its header.

use std::ops::Range;

use super::grid::Row;
use super::names;
use super::vocabulary::{self, ADULTS, Remark, has_any, words};
use crate::text::is_among;

/// A header is looked for among so many rows.
pub const HEADER_ROWS: usize = 60;

/// A part of a name.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Whole,
    Surname,
    Given,
    Patronymic,
}

const INITIALS: &str = "фио фи таә атә жөні жөніңіз жөнің жони fullname";
const WHOLE: &str = "name names зовут";
const SURNAME: &str = "фамилия фамилии фамилию фам тегі тегіңіз фамилиясы surname lastname last family";
const GIVEN: &str = "имя имена аты атыңыз есімі firstname first given";
const PATRONYMIC: &str = "отчество әкесінің patronymic middle";
const PUPIL: &str = "ученик ученица ученика ученицы ученики учеников учащийся учащегося учащиеся учащихся обучающийся \
    обучающегося обучающиеся обучающихся студент студента участник участника участники ребенок ребенка школьник школьника \
    оқушы оқушының оқушылар оқушылардың білім алушы алушының алушылар алушылардың қатысушы қатысушының баланың student \
    students pupil pupils learner child";
const FILLERS: &str = "и полное полностью при наличии его ваше ваша ваши твое твоя как вас тебя мен және толық болса бар \
    болған жағдайда full s of the and your";
const CLASS: &str = "класс классе класса кл сыныпта сынып сыныбы сыныбыңыз параллель class grade form";
const CLASS_FILLERS: &str = "обучения оқу оқитын ваш твой и мен в каком какой из какого вы ты учитесь учишься учится ребенок ученика \
    оқушының қай нешінші оқисыз оқисың оқиды";
const CLASS_LETTER: &str = "литер литера литері буква";
const LANGUAGE: &str = "язык тіл тілі language";
const LEVEL: &str = "уровень деңгей деңгейі level";

/// `None` unless the cell heads a pupil's name, as "ФИО родителя" does not.
pub fn role(cell: &str) -> Option<Role> {
    let words = words(cell);
    let has = |known| has_any(&words, known);
    let is_known = |word: &String| {
        [INITIALS, WHOLE, SURNAME, GIVEN, PATRONYMIC, PUPIL, FILLERS].iter().any(|known| is_among(word, known))
    };
    // With these, other words only say how or where to write the name: "ФИО (по документам)", "Фамилия, имя \ Дата".
    let is_plain = (has(INITIALS) || (has(SURNAME) && has(GIVEN)))
        && !has(ADULTS)
        && !has("әкесінің әкесі классного")
        && !cell.contains([':', '_', ';', '|', '\t'])
        && vocabulary::remark(cell) != Some(Remark::Signature)
        && !has("класс сынып сыныбы");
    if cell.contains(|letter: char| letter.is_ascii_digit()) || !(is_plain || words.iter().all(is_known)) {
        return None;
    }
    match (has(SURNAME), has(GIVEN), has(PATRONYMIC)) {
        (false, false, true) if has(INITIALS) && !has(PUPIL) => None,
        (false, true, true) if has("жөні") && !has(PUPIL) => None,
        _ if has(INITIALS) => Some(Role::Whole),
        (true, true, _) => Some(Role::Whole),
        (true, false, _) => Some(Role::Surname),
        (false, _, true) if !has("имя") => Some(Role::Patronymic),
        (false, true, _) => Some(Role::Given),
        _ => (has(WHOLE) || (has(PUPIL) && words != ["білім"])).then_some(Role::Whole),
    }
}

/// A column of roles may say "ученик" beside each name, so a header has no pupil's number.
pub fn is_header(row: &Row) -> bool {
    let is_of_pupil = row.filled().next().is_some_and(names::is_number);
    !is_of_pupil && row.texts().any(|cell| role(cell).is_some())
}

/// The rows of the header. "Ученик" may stand over "Фамилия" and "Имя".
pub fn find(rows: &[Row]) -> Option<Range<usize>> {
    let with_names =
        |rows: &[Row]| rows.iter().filter(|row| row.texts().any(names::is_likely)).take(HEADER_ROWS).count();
    // Under a signature, "Ф. И. О." heads nothing.
    let heads_list =
        |&index: &usize| is_header(&rows[index]) && with_names(&rows[..index]) <= 3 * with_names(&rows[index + 1..]);
    let mut candidates = (0..rows.len().min(HEADER_ROWS)).filter(heads_list);
    let first = candidates.next()?;
    // A lone word such as "Ученики" may be the table's title.
    let is_wide = |index: &usize| rows[*index].filled().count() > 1;
    let first = candidates.find(is_wide).filter(|&next| !is_wide(&first) && next < first + 4).unwrap_or(first);
    let has_only_labels = |row: &&Row| is_header(row) && !row.texts().any(names::is_full);
    Some(first..first + 1 + rows[first + 1..].iter().take(3).take_while(has_only_labels).count())
}

fn is_made_of(cell: &str, needed: &str, others: &[&str]) -> bool {
    let words = words(cell);
    let is_known = |word: &String| is_among(word, needed) || others.iter().any(|known| is_among(word, known));
    has_any(&words, needed) && words.iter().all(is_known) && !cell.contains(|letter: char| letter.is_ascii_digit())
}

pub fn names_pupil(cell: &str) -> bool {
    has_any(&words(cell), PUPIL)
}

pub fn is_of_class(cell: &str) -> bool {
    is_made_of(cell, CLASS, &[CLASS_FILLERS, CLASS_LETTER])
}

pub fn is_of_class_letter(cell: &str) -> bool {
    is_made_of(cell, CLASS_LETTER, &["класса сынып"])
}

/// The language of instruction. A mother tongue or a foreign one does not tell it.
pub fn is_of_language(cell: &str) -> bool {
    is_made_of(cell, LANGUAGE, &["обучения листка задания оқыту оқу of instruction"])
}

pub fn is_of_level(cell: &str) -> bool {
    is_made_of(cell, LEVEL, &["сложности листка задания заданий подготовки қиындық тапсырма"])
}
