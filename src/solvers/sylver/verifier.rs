//! Checks a certificate from the rules alone. It shares no code with the search, and uses no theorem.
//!
//! A certificate lists positions, and for each a reply to every move above 1. If each such move and reply leads to a
//! listed position again, then all of them are lost, since every game ends.

use std::collections::HashSet;

use crate::{Error, Integer, Outcome, Result};

const MOST: usize = 1 << 17;
const MOST_NAMED: usize = 10_000;

/// What a certificate proves.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verified {
    /// The numbers named.
    pub position: Vec<Integer>,
    /// The result for the player to move.
    pub outcome: Outcome,
    /// Moves that win. That there are no others is not part of the proof.
    pub moves: Vec<Integer>,
    /// How many lost positions were checked.
    pub positions: usize,
}

/// Whether each number is legal, up to the largest that is.
type Legal = Vec<bool>;

/// Checks the text of a certificate. An error names the first line at fault.
pub fn verify(certificate: &str) -> Result<Verified> {
    let fault = |id, line: usize| Error::input(id, &[("line", &line)]);
    let no_reply =
        |line: usize, number: usize| Error::input("error-certificate-reply", &[("line", &line), ("number", &number)]);
    let mut lines = (1..).zip(certificate.lines()).filter(|(_, text)| !text.trim().is_empty());
    let mut header = |word| {
        let (line, text) = lines.next().unwrap_or((certificate.lines().count() + 1, ""));
        text.trim()
            .strip_prefix(word)
            .and_then(numbers)
            .map(|numbers| (line, numbers))
            .ok_or_else(|| fault("error-certificate-line", line))
    };
    let (_, format) = header("esep-sylver-certificate")?;
    if format != [1] {
        return Err(Error::input("error-format", &[("found", &format.first().unwrap_or(&0)), ("known", &1)]));
    }
    let ((named_line, named), (moves_line, moves)) = (header("position")?, header("winning")?);
    let root = legal_after(&named).ok_or_else(|| fault("error-certificate-line", named_line))?;

    let read = |(line, text): (usize, &str)| {
        let halves = text.trim().strip_prefix("lost").and_then(|rest| rest.split_once(':'));
        let entry = halves.and_then(|(named, replies)| Some((legal_after(&numbers(named)?)?, numbers(replies)?)));
        let (legal, replies) = entry.ok_or_else(|| fault("error-certificate-line", line))?;
        // With a reply for each move, a line's length bounds the work that it causes.
        match (2..legal.len()).filter(|&number| legal[number]).nth(replies.len()) {
            Some(number) => Err(no_reply(line, number)),
            None => Ok((line, legal, replies)),
        }
    };
    let listed = lines.clone().map(|line| Ok(packed(&read(line)?.1))).collect::<Result<HashSet<_>>>()?;
    let is_listed = |legal: Option<Legal>| legal.is_some_and(|legal| listed.contains(&packed(&legal)));
    for entry in lines.map(read) {
        let (line, legal, replies) = entry?;
        let mut replies = replies.into_iter();
        for number in (2..legal.len()).filter(|&number| legal[number]) {
            if !is_listed(play(&legal, number).and_then(|left| play(&left, replies.next()?))) {
                return Err(no_reply(line, number));
            }
        }
        replies.next().map_or(Ok(()), |_| Err(fault("error-certificate-line", line)))?;
    }
    let is_proved = if moves.is_empty() {
        is_listed(Some(root))
    } else {
        HashSet::<&usize>::from_iter(&moves).into_iter().all(|&number| is_listed(play(&root, number)))
    };
    if !is_proved {
        return Err(fault("error-certificate-claim", moves_line));
    }
    let outcome = if moves.is_empty() { Outcome::Loss } else { Outcome::Win };
    let [position, moves] = [named, moves].map(|numbers| numbers.into_iter().map(Integer::from).collect());
    Ok(Verified { position, outcome, moves, positions: listed.len() })
}

fn numbers(text: &str) -> Option<Vec<usize>> {
    text.split_whitespace().map(|word| word.parse().ok()).collect()
}

/// `None` unless the numbers are above 1, and leave finitely many moves.
fn legal_after(named: &[usize]) -> Option<Legal> {
    let smallest = named.iter().copied().min().filter(|&smallest| smallest > 1 && named.len() <= MOST_NAMED)?;
    let (mut legal, mut last) = (vec![false], 0);
    // After `smallest` sums in a row, every number is a sum.
    while legal.len() - last <= smallest {
        let number = Some(legal.len()).filter(|&number| number < MOST)?;
        legal.push(named.iter().all(|&part| part > number || legal[number - part]));
        last = if legal[number] { number } else { last };
    }
    legal.truncate(last + 1);
    Some(legal)
}

/// `None` if the number is 1, or may not be named.
fn play(legal: &Legal, number: usize) -> Option<Legal> {
    let mut left = (number > 1 && *legal.get(number)?).then(|| legal.clone())?;
    for sum in number..left.len() {
        left[sum] &= left[sum - number];
    }
    left.truncate(left.iter().rposition(|&is_legal| is_legal)? + 1);
    Some(left)
}

fn packed(legal: &Legal) -> Vec<u8> {
    legal.chunks(8).map(|flags| flags.iter().rev().fold(0, |byte, &flag| byte << 1 | u8::from(flag))).collect()
}
