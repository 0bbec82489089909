//! Which lines are pupils, going by their words and by how they differ from the rest of the list.

use super::lines::Line;
use super::names::{self, Shape};
use super::vocabulary::{ADULTS, DEPARTED, Remark, has_any, is_wholly_remark, words};

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    Pupil,
    /// A pupil, of whom the teacher is warned with this message.
    Doubtful(&'static str),
    /// With the id of the reason.
    LeftOut(&'static str),
    Hidden,
    /// Nothing but numbers, as in a row that waits for a pupil.
    Blank,
}

impl Verdict {
    pub fn is_pupil(self) -> bool {
        matches!(self, Self::Pupil | Self::Doubtful(_))
    }
}

pub const NOT_A_NAME: Verdict = Verdict::LeftOut("roster-not-a-name");
const SIGNATURE: Verdict = Verdict::LeftOut("roster-signature");
const ADULT: Verdict = Verdict::LeftOut("roster-adult");
const GONE: Verdict = Verdict::LeftOut("roster-gone");

/// What is usual in this list.
struct Habits {
    numbers: bool,
    labels: bool,
    rules: bool,
    initials: bool,
    capitals: bool,
    several_words: bool,
    /// The places of the first and the last line that are surely pupils'.
    core: Option<(usize, usize)>,
}

impl Habits {
    fn of(lines: &[Line]) -> Self {
        let is_named = |line: &Line| line.remark.is_none() && !matches!(line.shape, Shape::Figure | Shape::Sentence);
        let named = || lines.iter().filter(|line| is_named(line));
        let most = |have: &dyn Fn(&Line) -> bool| named().filter(|line| have(line)).count() * 2 > named().count();
        let (numbers, initials) = (most(&|line| line.is_numbered), most(&|line| names::has_initials(&line.name)));
        let is_sure = |line: &Line| match numbers {
            true => is_named(line) && line.is_numbered,
            false => is_named(line) && line.shape == Shape::Full && (initials || !names::has_initials(&line.name)),
        };
        Self {
            numbers,
            initials,
            labels: most(&|line| line.label.is_some()),
            rules: most(&|line| line.is_ruled),
            capitals: most(&|line| {
                line.shape == Shape::Full || (line.shape == Shape::OneWord && line.name.starts_with(char::is_uppercase))
            }),
            several_words: most(&|line| matches!(line.shape, Shape::Full | Shape::Several)),
            core: lines.iter().position(is_sure).zip(lines.iter().rposition(is_sure)),
        }
    }
}

pub fn of_each(lines: &[Line], has_header: bool) -> Vec<Verdict> {
    let habits = Habits::of(lines);
    let mut verdicts: Vec<Verdict> = Vec::new();
    // What becomes of the names under a heading such as "Выбывшие"; and the last summary or signature since a pupil.
    let (mut section, mut footer, mut has_pupils) = (None, None, false);
    for (index, line) in lines.iter().enumerate() {
        if line.follows_header {
            (section, footer) =
                (section.filter(|&verdict| verdict == GONE || heading(&lines[index - 1]).is_some()), None);
        }
        let heading = heading(line).filter(|_| has_pupils);
        let place = Place { lines, index, habits: &habits, has_header, footer };
        let verdict = match place.verdict() {
            _ if heading.is_some() && !line.row.is_hidden => Verdict::LeftOut("roster-title"),
            verdict if verdict.is_pupil() && line.is_of_adults => ADULT,
            verdict if verdict.is_pupil() => section.unwrap_or(verdict),
            verdict => verdict,
        };
        match line.remark.or(line.label).filter(|_| !verdict.is_pupil()) {
            _ if heading.is_some() => section = heading,
            Some(Remark::Title) if line.label.is_none() || line.name.is_empty() => (section, footer) = (None, None),
            Some(remark) if has_pupils => footer = Some(remark),
            _ if verdict.is_pupil() => footer = None,
            _ => {}
        }
        has_pupils |= verdict.is_pupil();
        verdicts.push(verdict);
    }
    verdicts
}

/// What the line makes of the names under it, if it heads those who are not pupils.
fn heading(line: &Line) -> Option<Verdict> {
    let text = line.row.text();
    let words = words(&text);
    let is_count = text.ends_with(|last: char| last.is_ascii_digit());
    let has_person =
        line.row.texts().any(names::is_full) || names::has_initials(&text.replace("Ф.И", "").replace("Т.А", ""));
    match () {
        _ if line.is_numbered || is_count || has_person => None,
        _ if has_any(&words, DEPARTED) || words == ["выбыли"] => Some(GONE),
        // "ФИО учителя" is a place to sign.
        _ if has_any(&words, "фио жөні") && has_any(&words, "учителя руководителя мұғалімнің жетекшісінің") => {
            None
        }
        _ if has_any(&words, ADULTS) && (line.shape != Shape::Full || has_any(&words, "фио жөні")) => {
            Some(ADULT)
        }
        _ => None,
    }
}

struct Place<'a> {
    lines: &'a [Line<'a>],
    index: usize,
    habits: &'a Habits,
    has_header: bool,
    footer: Option<Remark>,
}

impl Place<'_> {
    fn verdict(&self) -> Verdict {
        let (line, habits) = (&self.lines[self.index], self.habits);
        let has_number = habits.numbers && line.is_numbered;
        // A pupil may be called Учитель, but then has a number and a second name.
        let remark =
            line.remark.filter(|_| !(has_number && line.shape == Shape::Full && !is_wholly_remark(&line.name)));
        let label = line.label.filter(|&label| !has_number && (!habits.labels || label == Remark::Signature));
        let has_words = line.row.texts().any(|cell| cell.contains(char::is_alphabetic));
        match remark.or(label) {
            _ if line.name.is_empty()
                && !has_words
                && !(has_number && self.is_within() && line.row.filled().count() > 1) =>
            {
                Verdict::Blank
            }
            _ if line.row.is_hidden => Verdict::Hidden,
            _ if line.error_value.is_some() => Verdict::LeftOut("roster-error-value"),
            Some(Remark::Summary) => Verdict::LeftOut("roster-summary"),
            Some(Remark::Signature) => SIGNATURE,
            Some(Remark::Title) if has_words => Verdict::LeftOut("roster-title"),
            _ if line.name.is_empty() => Verdict::LeftOut("roster-no-name"),
            Some(Remark::Title) => Verdict::Blank,
            None if line.is_ruled && !habits.rules && !has_number => SIGNATURE,
            None if matches!(line.shape, Shape::Figure | Shape::Sentence) => NOT_A_NAME,
            None if line.is_struck_out => Verdict::LeftOut("roster-struck-out"),
            None if line.has_left => GONE,
            None if has_number => self.by_shape(),
            None => self.without_number(),
        }
    }

    fn is_within(&self) -> bool {
        self.habits.core.is_none_or(|(first, last)| (first..=last).contains(&self.index))
    }

    fn by_shape(&self) -> Verdict {
        let (line, habits) = (&self.lines[self.index], self.habits);
        let is_unusual = match line.shape {
            Shape::Full => false,
            Shape::OneWord => habits.several_words,
            Shape::Phrase | Shape::Numbered => habits.capitals,
            Shape::Several | Shape::Odd | Shape::Sentence | Shape::Figure => true,
        };
        if is_unusual { Verdict::Doubtful("warning-roster-unusual") } else { Verdict::Pupil }
    }

    /// Titles stand before the pupils, and summaries and signatures after them.
    fn without_number(&self) -> Verdict {
        let (line, habits, by_shape) = (&self.lines[self.index], self.habits, self.by_shape());
        let is_first = habits.core.is_some_and(|(first, _)| self.index < first);
        let inner = if is_first { self.lines.get(self.index + 1) } else { self.lines[..self.index].last() };
        let stands_apart = inner.is_some_and(|inner| inner.row.line.abs_diff(line.row.line) > 1);
        let is_at_edge = !self.is_within();
        let has_other_initials = !habits.initials && names::has_initials(&line.name);
        let is_phrase = matches!(line.shape, Shape::Phrase | Shape::Numbered)
            && !names::starts_with_surname(&line.name)
            && (line.shape == Shape::Numbered || line.name.contains(char::is_uppercase))
            && line.class == Ok(None);
        let is_alone = self.lines.get(self.index + 1).is_none_or(|next| next.remark.is_some() || next.follows_header);
        match by_shape {
            _ if is_at_edge && has_other_initials && (habits.numbers || stands_apart || self.footer.is_some()) => {
                SIGNATURE
            }
            Verdict::Pupil if self.footer == Some(Remark::Signature) && (habits.numbers || is_alone) => SIGNATURE,
            Verdict::Doubtful(_) if is_phrase && (is_at_edge || habits.numbers) => NOT_A_NAME,
            Verdict::Doubtful(_)
                if line.shape != Shape::Odd
                    && is_at_edge
                    && line.class == Ok(None)
                    && (stands_apart || habits.numbers) =>
            {
                NOT_A_NAME
            }
            _ if habits.numbers && (self.footer.is_some() || (is_first && !self.has_header)) => {
                Verdict::LeftOut("roster-no-number")
            }
            Verdict::Pupil if habits.numbers => Verdict::Doubtful("warning-roster-no-number"),
            Verdict::Pupil if is_at_edge && has_other_initials => Verdict::Doubtful("warning-roster-unusual"),
            Verdict::Pupil if self.footer.is_some() && is_alone => Verdict::Doubtful("warning-roster-after-footer"),
            verdict => verdict,
        }
    }
}
