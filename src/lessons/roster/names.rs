//! A name, apart from what teachers write around it, and how much like a name it looks.

use std::sync::LazyLock;

use regex::Regex;

use super::grid::tidy;
use super::vocabulary;
use crate::text::{is_among, pattern};

const PUNCTUATION: [char; 6] = [' ', ',', ';', '-', '–', '—'];
const PARTICLES: &str = "ұлы улы қызы кызы оглы оғлы уулу кизи угли тегі де да ди ван дер фон аль ал эль бен ибн de da di \
    van der von al el bin";

/// "12. ", "12) ", "№ 12 — " or a bullet.
static NUMBERING: LazyLock<Regex> = pattern!(r"^(?:№ ?)?[0-9]{1,4}(?:$|[.)]+[ \-–—]*| [ \-–—]*)");
static BULLET: LazyLock<Regex> = pattern!(r"^[-–—•*·▪◦✓✔✅☐☑]\u{fe0f}? ");
/// A personal number, a telephone, a date or an address for mail, with its label.
static PERSONAL: LazyLock<Regex> = pattern!(
    r"(?i)(?:\b(?:иин|жсн|iin|инн|снилс|тел|т|моб|id)\b[.:№ ]*)?(?:[0-9]{1,2}[./][0-9]{1,2}[./][0-9]{2,4}(?: ?[гж]\.(?: ?[рт]\.)?)?|\+?\(?[0-9](?:[ ()\-]{0,2}[0-9]){5,}|[\w.+-]+@[\w-]+\.[\w.-]+)"
);
/// A note on coming or going, to the end of the cell.
static MOVEMENT: LazyLock<Regex> = pattern!(
    r"(?i)(?:\s*[(\[,;/]\s*(?:[^(\[,;/]*?\s)??|\s+[-–—]\s+(?:.*?\s)??|\s+)(?:выб\b|выбыл|прибыл|отчисл|исключ[её]н|уш[её]л\b|ушла\b|перев[её]лся|перевелась|перевед[её]н|переш[её]л\b|перешла\b|новеньк|кетті|кеткен\b|шықты|шыққан|шығарыл|шығып\b|ауысты|ауысқан|ауысып|келді\b\W*(?:$|[0-9)])).*$"
);
/// A tick, a duty or whose telephone it is.
static AFTERWORD: LazyLock<Regex> = pattern!(
    r"(?i)(?:\s*[✓✔✅☑👍➕]\u{fe0f}?|\s+\+|\s*(?:\(|[,–—-] )(?:староста|сынып басшысы|мама|папа|анасы|әкесі)\)?|\s+\(?\s*\))+$"
);
static TRAILING_CLASS: LazyLock<Regex> =
    pattern!(r#"[ ,(–—-]+((?:1[0-2]|[1-9])(?:[ -]?[«"“]?\p{L}[»"”]?)?)([ -]?(?:класс|кл\.?|сынып|сыныбы))?\)?$"#);
static INITIALS: LazyLock<Regex> = pattern!(r"\b\p{Lu}\. ?\p{Lu}\b");
static SURNAME: LazyLock<Regex> =
    pattern!(r"^\p{Lu}\w+(?:[оеё]ва?|[иы]на?|[сц]к(?:ий|ая)|ко|[ую]к|ұлы|қызы|ба[йя]|бек|хан)\b");

/// What a cell says of a pupil.
pub struct Written {
    pub name: String,
    pub class: Option<String>,
    pub has_left: bool,
}

pub fn read(cell: &str) -> Written {
    let text = BULLET.replace(cell, "");
    let text = NUMBERING.replace(&text, "");
    let movement = MOVEMENT.find(&text);
    // "Келді" alone is a name too.
    let movement = movement.filter(|note| !note.as_str().trim_start().starts_with("Келді"));
    let name = PERSONAL.replace_all(&text[..movement.map_or(text.len(), |note| note.start())], " ");
    let name = tidy(&tidy(&name).replace("( )", " ").replace("__", " ").replace(" _", " "));
    let name = AFTERWORD.replace(name.trim_matches(PUNCTUATION), "");
    let name = name.trim_matches(PUNCTUATION);
    // A bare number tells namesakes apart.
    let class = TRAILING_CLASS.captures(name).filter(|found| found[0].contains(char::is_alphabetic));
    let class = class.and_then(|found| found.get(0).zip(found.get(1)));
    let class = class.filter(|(whole, _)| name[..whole.start()].contains(' '));
    Written {
        name: class.map_or(name, |(whole, _)| &name[..whole.start()]).to_owned(),
        class: class.map(|(_, class)| class.as_str().to_owned()),
        has_left: movement.is_some_and(|note| vocabulary::says_gone(note.as_str())),
    }
}

/// A text that is fit to quote in a message.
pub fn without_personal_numbers(text: &str) -> String {
    let text = PERSONAL.replace_all(text, "…");
    text.char_indices().nth(80).map_or_else(|| text.to_string(), |(end, _)| format!("{}…", &text[..end]))
}

/// Whether a cell is a row's number.
pub fn is_number(cell: &str) -> bool {
    NUMBERING.find(cell).is_some_and(|number| number.len() == cell.len())
}

pub fn starts_with_number(cell: &str) -> bool {
    NUMBERING.is_match(cell) && !vocabulary::is_class_name(cell)
}

#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    /// Two or more words with capitals.
    Full,
    OneWord,
    /// A few words, not all with capitals.
    Phrase,
    /// Words and numbers, as "Осень 2026".
    Numbered,
    /// Perhaps several names, with commas.
    Several,
    /// With signs that names do not have.
    Odd,
    Sentence,
    /// No letters: a number, a date or a share.
    Figure,
}

pub fn shape(name: &str) -> Shape {
    let has_only = |signs: &str, is_main: fn(char) -> bool| name.chars().all(|own| is_main(own) || signs.contains(own));
    // A note in brackets, or a number, may tell namesakes apart.
    let bare = name.split(" (").next().unwrap_or_default();
    let bare =
        bare.rsplit_once(' ').filter(|(_, last)| last.len() <= 3 && is_number(last)).map_or(bare, |(rest, _)| rest);
    let words: Vec<&str> = bare.split(' ').filter(|word| word.contains(char::is_alphanumeric)).collect();
    let is_small = |word: &&&str| !word.contains(char::is_uppercase) && !is_among(word, PARTICLES);
    let small = words.iter().filter(is_small).filter(|word| word.contains(char::is_lowercase)).count();
    match () {
        _ if has_only(" .,:/%-–—+()", char::is_numeric) => Shape::Figure,
        _ if !has_only(" .,:;!?-–—'’ʼ`\"«»“”()№", char::is_alphanumeric) => Shape::Odd,
        _ if words.len() > 6 || small > 3 || (small > 1 && small < words.len() && !SURNAME.is_match(name)) => {
            Shape::Sentence
        }
        _ if words.len() > 3 && bare.contains([',', ';']) => Shape::Several,
        _ if bare.contains(|own: char| own.is_numeric() || own == ':') => Shape::Numbered,
        _ if words.len() == 1 => Shape::OneWord,
        _ if small > 0 => Shape::Phrase,
        _ => Shape::Full,
    }
}

/// Whether a cell may well hold a name, or a part of one.
pub fn is_likely(cell: &str) -> bool {
    let name = read(cell).name;
    matches!(shape(&name), Shape::Full | Shape::OneWord | Shape::Phrase | Shape::Several)
        && name.chars().count() > 1
        && vocabulary::remark(&name).is_none()
}

pub fn is_full(cell: &str) -> bool {
    is_likely(cell) && SURNAME.is_match(cell) && shape(&read(cell).name) == Shape::Full
}

pub fn starts_with_surname(name: &str) -> bool {
    SURNAME.is_match(name)
}

/// As an adult signs: "Серікбаева А. Т.".
pub fn has_initials(name: &str) -> bool {
    INITIALS.is_match(name)
}
