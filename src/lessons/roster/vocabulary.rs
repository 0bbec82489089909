//! The words of class lists that are no one's name, in Russian, Kazakh and English.

use std::sync::LazyLock;

use regex::Regex;

use crate::text::{is_among, pattern};

/// Of titles, and of the headings of a list's parts.
const TITLES: &str = "список списки класс класса классы журнал группа группы подгруппа кружок кружка школа школы гимназия \
    лицей дата четверть полугодие учебный учебного год года математика математике алгебра геометрия предмет ведомость табель \
    отчет протокол кгу гу сош вариант команда ряд страница стр мальчики девочки прибывшие тізім тізімі сынып сыныбы \
    сыныбының журналы топ тобы топша үйірме үйірмесі мектеп мектебі гимназиясы лицейі кмм күні тоқсан жылы пән пәні нұсқа \
    ұлдар қыздар келгендер list class roster group school grade page date график понедельник вторник среда четверг пятница суббота \
    дежурные привет спасибо здравствуйте добрый сәлем \
    сәлеметсіздер рақмет";
const SUMMARIES: &str = "итого итог итоги всего средний средняя среднее балл баллов качество качества успеваемость \
    успеваемости обученность соу количество кол процент сумма максимум минимум максимальный минимальный отличники \
    отличников ударники ударников хорошисты хорошистов троечники троечников двоечники неуспевающие неуспевающих \
    успевают аттестовано писали выполнили присутствовало присутствуют присутствовали отсутствовало отсутствуют \
    отсутствовали пропущено пропуски мальчиков девочек человек выбыло прибыло тема задание примечание примечания \
    обозначения сформировано распечатано барлығы жиыны жиынтық жиынтығы қорытынды орташа ұпай сапасы үлгерім үлгерімі саны \
    пайызы үздіктер екпінділер озаттар қатысқандар қатыспағандар тақырып тақырыбы тапсырмасы ескерту total average mean \
    count summary points";
const SIGNERS: &str = "учитель учительница руководитель рук преподаватель педагог директор директора завуч зам заместитель \
    куратор тренер секретарь председатель жюри подпись проверил проверила составил составила исполнитель утверждаю \
    согласовано мп мұғалім мұғалімі жетекші жетекшісі директоры орынбасары меңгерушісі қолы тексерген тексерді \
    орындаушы бекітемін келісілді teacher signature";
pub const ADULTS: &str = "родитель родителя родители родителей мать матери мама мамы отец отца папа папы опекун опекуна \
    представителя учителя учителей преподаватели преподавателя педагоги педагога руководителя куратора наставника тренера \
    ата ана анасы анасының аналар аналары әкесі қамқоршы мұғалімдер мұғалімнің мұғалімінің жетекшінің жетекшісінің \
    родительский комитет комитеті сопровождающие жюри комиссия комиссии қазылар жетекшілер должность лауазымы parent parents guardian mother father teachers";
pub const DEPARTED: &str = "выбывшие выбывших выбытия выбытие отчисленные отчисления кеткендер шыққандар кеткен шыққан";

static GONE: LazyLock<Regex> = pattern!(
    r"(?i)^\W*(?:[0-9][0-9./ ]*(?:г\.?|ж\.?)?\s*)?(?:выб\b|выбыл[аи]?\b|выбывш[иа]|отчисл|исключ[её]н|(?:уш[её]л|ушла)\b(?:\W*$|\s+из|\s+в\s+(?:др|школ|сош|гимн|лицей)|\W+[0-9])|(?:перев[её]лся|перевелась|перевед[её]на?|переш[её]л|перешла)(?:\W*$|\W+[0-9]|\s+в\s+(?:др|школ|сош|гимн|лицей|[0-9]+\W*\w\b))|не учится|left\b|withdrawn\b)|(?:^\W*|[0-9.]\s*|(?:мектеп|сынып|қала)\w*\s+)(?:шығып\s+|ауысып\s+|көшіп\s+)?(?:кетті|кеткен|шықты|шыққан|шығарылды|шығарылған|ауысты|ауысқан)\W*(?:[0-9][0-9./ ]*)?\W*$"
);
static CLASS_NAME: LazyLock<Regex> = pattern!(r#"^(?:1[0-2]|[1-9])[ -]?[«"“']?\p{L}[»"”']?$"#);
static CLASS_IN_HEADING: LazyLock<Regex> =
    pattern!(r#"(?i)(?:^|[\s:])(1[0-2]|[1-9])[ -]?[«"“]?(\p{L})[»"”]?(?::?$| (?:класс|сынып|кл\b))"#);
static ERROR_VALUE: LazyLock<Regex> =
    pattern!(r"^(?:#[\p{Lu}/0_]+[!?]?|#+|(?:Err|Ошибка):[0-9]+|NULL|null|NaN|undefined|N/A)$");

/// Lower-case words, with "Ф. И. О." as one, and a Latin i in a Kazakh word put right.
pub fn words(text: &str) -> Vec<String> {
    let text = text.to_lowercase().replace('ё', "е");
    let mend = |word: &str| if word.is_ascii() { word.to_owned() } else { word.replace('i', "і") };
    let mut words: Vec<String> =
        text.split(|letter: char| !letter.is_alphabetic()).filter(|word| !word.is_empty()).map(mend).collect();
    let is_initial = |word: &&String| word.chars().count() == 1;
    if let Some(start) = words.iter().position(|word| is_initial(&word)) {
        let end = start + words[start..].iter().take_while(is_initial).count();
        words.splice(start..end, [words[start..end].concat()]);
    }
    words
}

pub fn has_any(words: &[String], known: &str) -> bool {
    words.iter().any(|word| is_among(word, known))
}

/// What a line is, if it is no pupil's.
#[derive(Clone, Copy, PartialEq)]
pub enum Remark {
    Title,
    Summary,
    Signature,
}

/// "Список 7 «А» класса" and "7А" are titles, and "Барлығы: 25" is a summary.
pub fn remark(text: &str) -> Option<Remark> {
    let words = words(text);
    let is_rule = text.chars().all(|letter| "-–—_=*`. ".contains(letter));
    match () {
        _ if has_any(&words, SIGNERS) => Some(Remark::Signature),
        _ if has_any(&words, SUMMARIES) => Some(Remark::Summary),
        _ if has_any(&words, TITLES) || is_class_name(text) || is_rule || text.ends_with(':') => Some(Remark::Title),
        _ => None,
    }
}

/// Whether no word of it can be a name, as "Олег" can in "Средний Олег".
pub fn is_wholly_remark(text: &str) -> bool {
    words(text).iter().all(|word| [TITLES, SUMMARIES, SIGNERS].iter().any(|known| is_among(word, known)))
}

/// The class that a heading such as "7 «А» сынып" names.
pub fn class_in(heading: &str) -> Option<String> {
    CLASS_IN_HEADING.captures(heading).map(|found| format!("{}{}", &found[1], found[2].to_uppercase()))
}

pub fn is_class_name(text: &str) -> bool {
    CLASS_NAME.is_match(text)
}

/// Whether a note says that the pupil has left. One who "переведён в 8 класс" has only gone up with the rest.
pub fn says_gone(note: &str) -> bool {
    GONE.is_match(note)
}

/// What a spreadsheet or an export puts where it has no value, such as `#N/A` or `#ССЫЛКА!`.
pub fn is_error_value(cell: &str) -> bool {
    ERROR_VALUE.is_match(cell)
}
