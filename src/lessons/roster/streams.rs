//! A pupil's language and level, from the list's columns for them.

use super::vocabulary::words;
use crate::language::Language;
use crate::text::is_among;

/// A, B and C are not here: some schools count from A, and others up to it.
const LEVELS: [&str; 3] = [
    "1 i 5-6 первый низкий начальный базовый легкий бірінші төмен бастапқы жеңіл easy basic",
    "2 ii 7-8 второй средний екінші орта орташа medium",
    "3 iii 9-11 третий высокий продвинутый повышенный сложный үшінші жоғары күрделі hard advanced",
];

/// "Қазақ тілі", "рус." or "kk".
pub fn language(cell: &str) -> Option<Language> {
    let words = words(cell);
    let [word] =
        &Vec::from_iter(words.iter().filter(|word| !is_among(word, "язык яз языке на тілі тілінде тіл language")))[..]
    else {
        return None;
    };
    let is_named = |language: &Language| {
        let locale = language.locale();
        locale.codes.contains(&word.as_str()) || locale.names.iter().any(|start| word.starts_with(start))
    };
    Language::publishable().find(is_named)
}

/// "2", "II", "2-деңгей" or "средний".
pub fn level(cell: &str) -> Option<u32> {
    let mut text = cell.to_lowercase().replace('ё', "е").replace('–', "-");
    for idle in ["уровень", "деңгейі", "деңгей", "level", "классы", "класс", "сынып"]
    {
        text = text.replace(idle, "");
    }
    let text = text.trim_matches([' ', '-', '.']).trim_end_matches("-й").trim_end_matches(".0");
    // A Kazakh keyboard has its own letter for a Roman one.
    let text = if text.chars().all(|letter| letter == 'і') { text.replace('і', "i") } else { text.to_owned() };
    (1..).zip(LEVELS).find(|(_, words)| is_among(&text, words)).map(|(level, _)| level)
}
