//! The words that a typed answer may have, each as the symbols that the phrases are written in.
//!
//! | symbol | meaning | symbol | meaning |
//! |---|---|---|---|
//! | `n`, `o` | a number; an ordinal | `y`, `J` | yes; a plain no |
//! | `t`, `l` | take; leave | `c`, `K`, `N` | it can be, there is; мүмкін; it cannot be, there is none |
//! | `h`, `B` | a heap; both, every | `!`, `~` | "not" before a word; after one |
//! | `f`, `i`, `d`, `q` | из, в, до, по | `m`, `E` | make an amount; a way, a solution |
//! | `F`, `I`, `D`, `V` | the endings -ден, -де, -ге, -дік | `v`, `P`, `S` | a move; a position; a question's own measure |
//! | `p`, `s`, `e` | a player; the starter; the opponent | `w`, `x`, `g`, `b` | wins; loses; winning; lost |
//! | `X`, `Y`, `A` | x; y; another letter | `,`, `r`, `M` | and, because; or; minus |
//! | `G`, `L` | the greatest; the least | `>` | an arrow |

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::Integer;
use crate::kit::questions::claims::Words;
use crate::text::is_among;

/// A word that ends in a hyphen takes any of the endings. Those with no symbol add nothing to an answer.
const WORDS: [(&str, &str); 41] = [
    (
        "",
        "ответ отв мой при только я это будет было всего итого ровно равно равна равен надо нужно следует должен должна что число числа \
        чисел сумм- монет- орех- кокос- доллар- тенге тг рубль рубля рублей руб штук- шт камень камня камней номиналом \
        завершающее начинающего данной этой эта эту здесь жауап жауабы жауабым ж деп де тек рет менің бұл осы керек қажет тиіс \
        болды болған барлығы сан- сома- монета- жаңғақ- теңге- дана тас- аяқтаушы answer the is it a be coins coin nuts nut",
    ),
    (
        ",",
        "и а потому так как тогда значит поэтому тоесть тк те және мен бен пен себебі өйткені сондықтан сонда яғни and because so",
    ),
    ("r", "или либо немесе or"),
    ("M", "минус теріс minus"),
    ("+", "плюс plus"),
    ("*", "умножить"),
    ("y", "да иә ия yes"),
    ("J", "нет нету никак жоқ no none"),
    ("N", "нельзя невозможно отсутствует болмайды алмайды алмаймыз табылмайды impossible cannot"),
    ("mN", "құралмайды жиналмайды төленбейді шықпайды"),
    ("!", "не not"),
    ("~", "емес"),
    ("cm", "можно"),
    ("G", "наибольш- максимальн- самаябольшая самоебольшое еңүлкен еңүлкені largest"),
    ("L", "наименьш- минимальн- самаямаленькая самоемаленькое еңкіші еңкішісі least smallest"),
    ("=", "тең"),
    ("c", "есть существует получится получается выйдет выходит может сможет бар болады алады шығады can"),
    ("K", "мүмкін возможно"),
    (
        "m",
        "набрать набирается наберется составить собрать получить заплатить оплатить құрау құрауға құрай құралады құрастыру \
        құрастыруға жинау жинауға төлеу төлеуге made make",
    ),
    ("E", "способ- решени- вариант- так- тәсіл- шешім- шешу- ондай мұндай ways way solution solutions"),
    (
        "v",
        "ход- назвать сказать айту назову назовет называет называем сходить жүріс- атау атайды атаймын атаймыз move moves",
    ),
    ("P", "позици- позиция- position"),
    (
        "g",
        "выигрышн- победн- выиграть победить жеңіске жеткізетін жеңе ұта ұтатын жеңетін жеңіс жеңу жеңуге ұту ұтуға ұтыс ұтысты winning",
    ),
    ("b", "проигрышн- проигрыш поражение жеңіліс ұтылыс lost losing"),
    ("w", "выиграет выигрывает выиграл выиграю победит побеждает победил победитель жеңеді жеңді ұтады ұтты wins"),
    ("!w", "жеңбейді ұтпайды"),
    ("x", "проиграет проигрывает проиграл проиграю жеңіледі жеңілді жеңілемін ұтылады ұтылды ұтыламын loses"),
    ("p", "игрок- ойыншы- player"),
    ("s", "начинающий бастаған бастаушы"),
    ("e", "соперник противник қарсылас қарсыласы opponent"),
    (
        "t",
        "взять взяв брать беру берем берет возьму возьмем возьмет взял взяла возьми забрать убрать уберем убираем забираем \
        алу ал алып аламын аламыз алсақ алса алыңыз take",
    ),
    (
        "l",
        "оставить оставив оставлю оставит оставляет оставим оставляем останется осталось остается останутся станет стало қалдыру қалдырып \
        қалдырамын қалдырамыз қалдырады қалады қалды қалсын қалуы leave leaves leaving",
    ),
    ("h", "кучк- куч- үйінді- үйме- heap"),
    ("B", "обеих обоих каждой любой все кезкелген барлық both"),
    ("BF", "екеуінен әрқайсысынан"),
    ("f", "из с со от from"),
    ("i", "в во in"),
    ("d", "до to"),
    ("q", "по"),
    ("X", "x х икс"),
    ("Y", "y у игрек"),
];

const RUSSIAN_ENDINGS: &str = "а я ы и у ю е ов ек ой ей ом ами ах ий ый ая ое ее ую ого его ых их ие ые й";
const RUSSIAN_ORDINAL_ENDINGS: &str = "й ый ий ой ей ья ьей я ая ю ую ью го ого его м ом";
/// With their symbols. They may follow one another, as in бес-тік-тен.
const KAZAKH_ENDINGS: [(&str, &str); 6] = [
    ("o", "ыншы інші ншы нші шы ші"),
    ("V", "лық лік дық дік тық тік"),
    ("F", "дан ден тан тен нан нен"),
    ("I", "дағы дегі нда нде да де та те"),
    ("D", "ға ге қа ке"),
    ("", "сын сін сы сі ды ді ты ті ны ні ын ін ы і ау еу мен бен пен лар лер дар дер тар тер"),
];

const ONES: [&str; 20] = [
    "ноль нуль нулю нөл zero",
    "один одна одну бір one",
    "два две двух екі ек two",
    "три трех үш three",
    "четыре четырех төрт four",
    "пять пяти бес five",
    "шесть шести алты алт six",
    "семь семи жеті жет seven",
    "восемь восьми сегіз eight",
    "девять девяти тоғыз nine",
    "десять десяти он ten",
    "одиннадцать",
    "двенадцать",
    "тринадцать",
    "четырнадцать",
    "пятнадцать",
    "шестнадцать",
    "семнадцать",
    "восемнадцать",
    "девятнадцать",
];
const TENS: [&str; 8] = [
    "двадцать жиырма",
    "тридцать отыз",
    "сорок қырық",
    "пятьдесят елу",
    "шестьдесят алпыс",
    "семьдесят жетпіс",
    "восемьдесят сексен",
    "девяносто тоқсан",
];
const HUNDREDS: [&str; 9] =
    ["сто жүз", "двести", "триста", "четыреста", "пятьсот", "шестьсот", "семьсот", "восемьсот", "девятьсот"];
const THOUSAND: &str = "тысяча тысячи тысяч мың";
const ORDINAL_STEMS: [&str; 8] =
    ["перв first", "втор second", "трет third", "четверт", "пят", "шест", "седьм", "восьм"];

/// What a word means.
pub struct Sense {
    pub symbols: String,
    pub number: Option<Integer>,
}

/// As a keyboard with no Kazakh letters would have it, and with Latin look-alikes in a Cyrillic word put right.
fn folded(word: &str) -> String {
    let plain =
        |letter| "әғқңөұүһіыёiaeopcxykh".chars().zip("агкноуухииеиаеорсхукх".chars()).find(|(own, _)| *own == letter);
    if word.is_ascii() {
        word.to_owned()
    } else {
        word.chars().map(|own| plain(own).map_or(own, |(_, plain)| plain)).collect()
    }
}

/// These lists are of Russian and English words with no letter that is folded, but for ы.
fn has(words: &str, word: &str) -> bool {
    is_among(word, words) || is_among(&word.replace('и', "ы"), words)
}

static SYMBOLS: LazyLock<HashMap<String, &str>> = LazyLock::new(|| {
    WORDS.iter().flat_map(|(symbols, words)| words.split_whitespace().map(|word| (folded(word), *symbols))).collect()
});

static NUMERALS: LazyLock<HashMap<String, u32>> = LazyLock::new(|| {
    let (tens, hundreds) = ((20..).step_by(10).zip(TENS), (100..).step_by(100).zip(HUNDREDS));
    let all = (0..).zip(ONES).chain(tens).chain(hundreds).chain([(1000, THOUSAND)]);
    all.flat_map(|(value, words)| words.split(' ').map(move |word| (folded(word), value))).collect()
});

/// The symbols of a word, or of a stem and a hyphen.
fn listed(entry: &str, own: Words) -> Option<&'static str> {
    let is_entry = |word: &str| {
        let (stem, end) = word.strip_suffix('-').map_or((word, ""), |stem| (stem, "-"));
        folded(&stem.replace('-', "")) + end == entry
    };
    let own =
        [("", own.idle), ("S", own.measure)].into_iter().find(|(_, words)| words.split_whitespace().any(is_entry));
    own.map(|(symbols, _)| symbols).or_else(|| SYMBOLS.get(entry).copied())
}

/// `word` is in lower case.
pub fn sense(word: &str, own: Words) -> Option<Sense> {
    const LONGEST: usize = 80;
    let word = Some(word).filter(|word| word.len() <= LONGEST).map(folded)?;
    let plain = |symbols: String| Sense { symbols, number: None };
    if let Some(symbols) = listed(&word, own) {
        return Some(plain(symbols.to_owned()));
    }
    let mut splits = word.char_indices().map(|(end, _)| end).chain([word.len()]).rev().map(|end| word.split_at(end));
    let of_split = |(stem, ending): (&str, &str)| {
        if let Some(symbols) = listed(&format!("{stem}-"), own) {
            let more = if has(RUSSIAN_ENDINGS, ending) { Some(String::new()) } else { kazakh_endings(ending, 3) };
            return Some(plain(format!("{symbols}{}", more?)));
        }
        if let Some(index) = ORDINAL_STEMS.iter().position(|stems| has(stems, stem)) {
            let is_ordinal = if stem.is_ascii() { ending.is_empty() } else { has(RUSSIAN_ORDINAL_ENDINGS, ending) };
            return is_ordinal.then(|| Sense { symbols: "o".to_owned(), number: Some((index + 1).into()) });
        }
        Some(Sense { number: Some((*NUMERALS.get(stem)?).into()), symbols: of_number(&kazakh_endings(ending, 3)?) })
    };
    splits.find_map(of_split).or_else(|| (word.len() == 1).then(|| plain("A".to_owned())))
}

/// The symbols of a number in digits with this ending, as in "1-й" or "13-тен".
pub fn after_digits(ending: &str) -> Option<String> {
    let ending = folded(ending);
    match () {
        _ if has(RUSSIAN_ORDINAL_ENDINGS, &ending) || has("st nd rd th", &ending) => Some("o".to_owned()),
        _ if has("ех ух ми", &ending) => Some("n".to_owned()),
        _ => kazakh_endings(&ending, 3).map(|endings| of_number(&endings)),
    }
}

fn of_number(endings: &str) -> String {
    if endings.starts_with('o') { endings.to_owned() } else { format!("n{endings}") }
}

fn kazakh_endings(text: &str, most: usize) -> Option<String> {
    if text.is_empty() || most == 0 {
        return text.is_empty().then(String::new);
    }
    static FOLDED: LazyLock<Vec<(&str, String)>> = LazyLock::new(|| {
        KAZAKH_ENDINGS.iter().flat_map(|(symbol, all)| all.split(' ').map(|ending| (*symbol, folded(ending)))).collect()
    });
    FOLDED
        .iter()
        .find_map(|(symbol, ending)| Some(format!("{symbol}{}", kazakh_endings(text.strip_prefix(ending)?, most - 1)?)))
}
