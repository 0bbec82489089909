//! The phrases of a typed answer, as patterns over the lexicon's symbols, and what each claims.

use std::sync::LazyLock;

use regex::{Captures, Regex};

use super::tokens::Tokens;
use crate::Integer;
use crate::kit::questions::claims::{Claim, Heap};

/// The symbols that one phrase has matched.
struct Found<'a> {
    tokens: &'a Tokens,
    start: usize,
    groups: Captures<'a>,
}

impl Found<'_> {
    fn symbols(&self, name: &str) -> &str {
        self.groups.name(name).map_or("", |group| group.as_str())
    }

    fn numbers(&self, name: &str) -> Vec<Integer> {
        let group = self.groups.name(name).map_or(0..0, |group| group.range());
        self.tokens.numbers(self.start + group.start..self.start + group.end)
    }

    fn number(&self, name: &str) -> Option<Integer> {
        self.numbers(name).pop()
    }

    fn heap(&self) -> Option<Heap> {
        match self.symbols("heap") {
            words if words.contains('B') => Some(Heap::Both),
            words if words.contains('o') || words.contains("nh") => self.number("heap").map(Heap::Place),
            _ => self.number("heap").map(Heap::Either),
        }
    }

    fn take(&self) -> Option<Claim> {
        Some(Claim::Take(self.heap()?, self.number("n")?))
    }

    fn leave(&self) -> Option<Claim> {
        Some(Claim::Leave(self.heap()?, self.number("n")?))
    }

    fn result_of_game(&self) -> Option<Claim> {
        let is_first = match self.number("who") {
            Some(number) => [1, 2].iter().position(|&own| number == own)? == 0,
            None => !self.symbols("who").contains('e'),
        };
        let does = self.symbols("does");
        Some(Claim::Wins(is_first ^ does.contains('x') ^ does.contains(['!', 'N'])))
    }

    fn runs(&self) -> Option<Claim> {
        let (symbols, mut runs) = (self.symbols("all"), Vec::new());
        for ((place, _), number) in symbols.match_indices('n').zip(self.numbers("all")) {
            if symbols[..place].ends_with('-') {
                runs.last_mut().map(|run: &mut Vec<_>| run.push(number))?
            } else {
                runs.push(vec![number])
            }
        }
        Some(Claim::Runs(runs))
    }

    fn sums(&self) -> Option<Claim> {
        let (mut numbers, mut sides) = (self.numbers("all").into_iter(), vec![vec![Vec::new()]]);
        for symbol in self.symbols("all").chars() {
            let side: &mut Vec<Vec<Integer>> = sides.last_mut()?;
            match symbol {
                'n' => side.last_mut()?.extend(numbers.next()),
                '+' => side.push(Vec::new()),
                '-' | 'M' => side.push(vec![-Integer::ONE]),
                '=' => sides.push(vec![Vec::new()]),
                _ => {}
            }
        }
        Some(Claim::Sums(sides))
    }
}

type Meaning = fn(&Found) -> Option<Claim>;

/// The longest match is taken, and of equal ones the first.
const PHRASES: [(&str, Meaning); 37] = [
    ("y|[gvPmE]*(?:c|mK)[gvPmE]*|g*[gvPmE]P?|>", |found| {
        Some(if found.groups[0].contains('m') { Claim::Makeable(Vec::new(), true) } else { Claim::Exists(true) })
    }),
    ("G", |_| Some(Claim::Greatest)),
    ("L", |_| Some(Claim::Least)),
    ("(?:iP)?[gvmE]*(?:[JN]N?|J?![cmK]|K~)[gvmE]*(?:iP)?|\\(\\)", |_| Some(Claim::Exists(false))),
    ("P?bP?|P?!gP?|P?g~|Bv[xb]", |_| Some(Claim::Wins(false))),
    ("(?<who>WHO)(?<does>DOES)?", |found| found.result_of_game()),
    ("(?<does>DOES):?(?<who>WHO)?", |found| found.result_of_game()),
    ("S[:=]?(?<n>n)D?", |found| found.number("n").map(Claim::Measure)),
    ("(?<all>LIST):?(?:mN|Nm|!m|m!c|!cm|mK~)", |found| Some(Claim::Makeable(found.numbers("all"), false))),
    ("(?:mN|Nm|!m|!cm):?(?<all>LIST)", |found| Some(Claim::Makeable(found.numbers("all"), false))),
    ("(?<all>n)(?:mc|cm)", |found| Some(Claim::Makeable(found.numbers("all"), true))),
    ("l:?(?<all>LIST)", |found| Some(Claim::Left(found.numbers("all")))),
    ("(?<all>LIST)l", |found| Some(Claim::Left(found.numbers("all")))),
    ("(?:A=|\\+)?(?<all>n(?:\\.n){2,}|LIST)", |found| Some(Claim::Numbers(found.numbers("all")))),
    ("\\(X,Y\\)=(?<all>LIST)", |found| Some(Claim::Numbers(found.numbers("all")))),
    ("(?<all>n(?:-n)*(?:,*n(?:-n)*)*)", |found| found.runs()),
    ("(?<all>PRODUCT(?:[-+=M]PRODUCT)*)", |found| found.sums()),
    ("(?<old>LIST)>(?<new>LIST)", |found| Some(Claim::Change(found.numbers("old"), found.numbers("new")))),
    ("f(?<old>n)d(?<new>n)", |found| Some(Claim::Change(found.numbers("old"), found.numbers("new")))),
    ("(?<old>n)F(?<new>n)D", |found| Some(Claim::Change(found.numbers("old"), found.numbers("new")))),
    ("t:?(?<all>LIST)", |found| Some(Claim::Taken(found.numbers("all")))),
    ("(?<all>LIST)t", |found| Some(Claim::Taken(found.numbers("all")))),
    ("(?:t:?)?q?(?<n>n)t?(?<heap>FROM)t?", |found| found.take()),
    ("t?(?<heap>FROM)[:=-]?t?q?(?<n>n)", |found| found.take()),
    ("(?<heap>FROM)[:=-]?(?<n>n)F?t", |found| found.take()),
    ("(?<heap>FROM)(?<n>n)l", |found| found.leave()),
    ("(?<heap>FROM)l(?<n>n)", |found| found.leave()),
    ("l(?<n>n)(?<heap>IN)", |found| found.leave()),
    ("l?(?<heap>IN)l(?<n>n)", |found| found.leave()),
    ("l(?<heap>IN)(?<n>n)", |found| found.leave()),
    ("(?<heap>IN)(?<n>n)l", |found| found.leave()),
    ("(?:ih|hI)(?<all>ln|nl)", |found| Some(Claim::Left(found.numbers("all")))),
    ("(?<heap>oh?|nh)[:=-](?<n>n)", |found| Some(Claim::ForHeap(found.heap()?, found.number("n")?))),
    ("(?<count>n)(?:q(?<coin>n)|(?<own>n)V)", |found| {
        Some(Claim::Coins(found.number("count")?, found.number("coin").or(found.number("own"))?))
    }),
    ("q(?<coin>n)[:=-](?<count>n)", |found| Some(Claim::Coins(found.number("count")?, found.number("coin")?))),
    ("(?<coin>n)VF?:?(?<count>n)", |found| Some(Claim::Coins(found.number("count")?, found.number("coin")?))),
    ("(?<name>[XY])[:=]?(?<n>n)", |found| {
        Some(Claim::Unknown(found.symbols("name").chars().next()?, found.number("n")?))
    }),
];

const PARTS: [(&str, &str); 6] = [
    ("LIST", r"(?:\(n(?:,*n)*\)|n(?:,*n)*)"),
    ("PRODUCT", r"(?:\(n[*X]n\)|n(?:[*X](?:n|\(n\)))*)"),
    ("FROM", "(?:f(?:[onB]h?|hn)|(?:oh?|n|nVh|nIh)F|BF)"),
    ("IN", "(?:i(?:oh?|nh|hn)|oh?I)"),
    ("WHO", "(?:op?|np|pn|sp?|ep?)"),
    ("DOES", "(?:!?[wx]|!cg|gN)"),
];

static PATTERNS: LazyLock<Vec<Regex>> = LazyLock::new(|| {
    let spelt = |phrase: &str| PARTS.iter().fold(phrase.to_owned(), |phrase, (name, part)| phrase.replace(name, part));
    PHRASES.iter().map(|(phrase, _)| Regex::new(&format!("^(?:{})", spelt(phrase))).expect("a valid pattern")).collect()
});

/// The claims of each of the answers that "или" joins. `None` if any symbol belongs to no phrase.
pub fn read(tokens: &Tokens) -> Option<Vec<Vec<Claim>>> {
    let (symbols, mut start, mut answers) = (tokens.symbols.as_str(), 0, vec![Vec::new()]);
    // Two verdicts with nothing between them may deny each other: "нельзя не набрать".
    let mut follows_verdict = false;
    while let Some(next) = symbols[start..].chars().next() {
        let matches = PATTERNS
            .iter()
            .zip(PHRASES)
            .filter_map(|(pattern, (_, meaning))| Some((pattern.captures(&symbols[start..])?, meaning)));
        let Some((groups, meaning)) = matches.rev().max_by_key(|(groups, _)| groups[0].len()) else {
            match next {
                'r' => answers.push(Vec::new()),
                ',' | ':' | '(' | ')' => {}
                '=' | '-'
                    if start > 0 && !symbols[..start].ends_with('n') && !symbols[start + 1..].starts_with('(') => {}
                '=' if start == 0 => {}
                _ => return None,
            }
            (start, follows_verdict) = (start + 1, false);
            continue;
        };
        let (length, is_yes_or_no) = (groups[0].len(), matches!(&groups[0], "y" | "J"));
        let claim = meaning(&Found { tokens, start, groups })?;
        let is_verdict = matches!(claim, Claim::Exists(_) | Claim::Wins(_) | Claim::Makeable(..));
        if is_verdict && follows_verdict && !matches!(claim, Claim::Exists(true) | Claim::Makeable(_, true)) {
            return None;
        }
        answers.last_mut()?.push(claim);
        (start, follows_verdict) = (start + length, is_verdict && !is_yes_or_no);
    }
    Some(answers)
}
