//! Answers as pupils type them. Every word and sign must belong to a phrase, and all the phrases must agree.

mod lexicon;
mod moves;
mod phrases;
mod tokens;

use moves::Moves;
pub use moves::sorted_heaps;
use phrases::Claim;
use tokens::Reading;

use super::form::Form;
use super::{Answer, Question, integers};
use crate::{Integer, nim};

pub const MAX_CHARACTERS: usize = 20_000;
const MAX_RUN: usize = 10_000;

/// One way to read an answer.
#[derive(PartialEq)]
pub enum Said {
    /// That each of these is right.
    Answers(Vec<Answer>),
    /// That there is such a move or way, and no more.
    Exists,
}

impl Question {
    /// What the text may mean, the likeliest first. `Err` has the word that is not known, if that is the trouble.
    pub(super) fn readings(&self, text: &str) -> Result<Vec<Said>, Option<String>> {
        let is_one_number = matches!(self.form(), Form::Number | Form::NumberOrNone);
        let (mut readings, mut fault) = (Vec::new(), None);
        for (joins_groups, swaps_dashes) in [(is_one_number, false), (!is_one_number, false), (is_one_number, true)] {
            match tokens::read(text, Reading { joins_groups, swaps_dashes }) {
                // A dash alone is the school's sign for "none".
                Ok(tokens) if matches!(tokens.symbols.as_str(), "-" | "~") => readings.extend(self.denial()),
                Ok(tokens) if let Some(answers) = phrases::read(&tokens) => readings
                    .extend([false, true].into_iter().filter_map(|is_less_usual| self.said(&answers, is_less_usual))),
                Ok(_) => {}
                Err(word) => fault = fault.or(word),
            }
        }
        if readings.is_empty() { Err(fault) } else { Ok(readings) }
    }

    fn denial(&self) -> Option<Said> {
        let none = if let Self::NimTakes { heaps } = self { vec![Integer::ZERO; heaps.len()] } else { Vec::new() };
        Some(Said::Answers(vec![none]))
    }

    fn said(&self, alternatives: &[Vec<Claim>], is_less_usual: bool) -> Option<Said> {
        if let [claims] = alternatives {
            return self.said_by(claims, is_less_usual);
        }
        // In "взять 1 или 3" the verb is of both.
        let is_of_takes =
            alternatives.iter().any(|claims| claims.last().is_some_and(|last| matches!(last, Claim::Taken(_))));
        let with_verb = |claim: &Claim| match claim {
            Claim::Numbers(takes) if is_of_takes => Claim::Taken(takes.clone()),
            other => other.clone(),
        };
        let answers =
            |claims: &Vec<Claim>| match self.said_by(&Vec::from_iter(claims.iter().map(with_verb)), is_less_usual)? {
                Said::Answers(answers) if self.has_choice() => Some(answers),
                _ => None,
            };
        Some(Said::Answers(alternatives.iter().map(answers).collect::<Option<Vec<_>>>()?.concat()))
    }

    fn said_by(&self, claims: &[Claim], is_less_usual: bool) -> Option<Said> {
        let (mut verdicts, mut details, mut has_zero_sum) = (Vec::new(), Vec::new(), false);
        for claim in claims {
            match (claim, self) {
                (Claim::Exists(verdict), _) => verdicts.push(*verdict),
                (Claim::Wins(verdict), _) if self.is_of_move() => verdicts.push(*verdict),
                (Claim::Makeable(amounts, verdict), Self::Payment { amount, .. })
                    if *amounts == [Integer::from(amount)] =>
                {
                    verdicts.push(*verdict)
                }
                (Claim::Makeable(_, true), Self::Gaps { .. } | Self::LargestGap { .. }) => return None,
                (Claim::Makeable(amounts, true), _) if amounts.is_empty() => verdicts.push(true),
                (Claim::Greatest, Self::LargestGap { .. } | Self::SylverLongestGame { .. } | Self::Number { .. }) => {}
                (Claim::Least, Self::CoconutsSmallest { .. } | Self::Equation { .. } | Self::Number { .. }) => {}
                // "Останется 13 орехов".
                (Claim::Left(numbers), _) if self.form() == Form::Number => {
                    details.push(Claim::Numbers(numbers.clone()))
                }
                (Claim::Makeable(amounts, false), Self::Gaps { .. } | Self::LargestGap { .. }) => {
                    details.push(Claim::Numbers(amounts.clone()))
                }
                // It may be the sum before the move, or after it.
                (Claim::NimSum(sum), Self::NimMove { heaps, misere: false } | Self::NimTakes { heaps }) => {
                    has_zero_sum |= *sum == 0;
                    verdicts.extend((*sum != 0).then_some(true));
                    (*sum == 0 || *sum == nim::Position::new(heaps).ok()?.nim_sum()).then_some(())?;
                }
                _ => details.push(claim.clone()),
            }
        }
        match (verdicts.contains(&true), verdicts.contains(&false), details.is_empty()) {
            (_, false, false) => self.answers_in(&details, is_less_usual).map(Said::Answers),
            (true, false, true) => Some(Said::Exists).filter(|_| !has_zero_sum),
            (false, is_denied, true) if is_denied || has_zero_sum => self.denial(),
            _ => None,
        }
    }

    fn answers_in(&self, claims: &[Claim], is_less_usual: bool) -> Option<Vec<Answer>> {
        let one = |answer: Answer| vec![answer];
        match self {
            Self::NimMove { heaps, .. } => {
                let heaps = integers(heaps);
                // Two heaps may be one illegal move, or two moves to choose from.
                Moves::gather(&heaps, claims, is_less_usual).filter(|moves| moves.left.len() < 2)?.into_positions()
            }
            Self::WythoffMove { heaps } => {
                let positions = Moves::gather(&integers(heaps), claims, is_less_usual)?.into_positions()?;
                positions.iter().all(|position| position.len() == 2).then_some(positions)
            }
            Self::TakeMove { heap, .. } => match claims {
                [Claim::Numbers(choices) | Claim::Left(choices)] => {
                    Some(choices.iter().map(|left| vec![left.clone()]).collect())
                }
                [Claim::Taken(takes)] => Some(takes.iter().map(|take| vec![-take + heap]).collect()),
                _ => Moves::gather(&[heap.into()], claims, is_less_usual)?.into_positions(),
            },
            Self::NimTakes { heaps } => takes(&integers(heaps), claims, is_less_usual).map(one),
            Self::Payment { coins, amount } => counts(&integers(coins), &amount.into(), claims, is_less_usual).map(one),
            Self::SylverMove { .. } | Self::SylverPrimeReply { .. } => match claims {
                [Claim::Numbers(choices)] => Some(choices.iter().map(|number| vec![number.clone()]).collect()),
                _ => None,
            },
            Self::Equation { .. } => match claims {
                [Claim::Unknown('X', x), Claim::Unknown('Y', y)] | [Claim::Unknown('Y', y), Claim::Unknown('X', x)] => {
                    Some(one(vec![x.clone(), y.clone()]))
                }
                _ => sequence(claims, 2).map(one),
            },
            Self::Each { questions } => sequence(claims, questions.len()).map(one),
            _ if self.form() == Form::Set => set(claims).map(one),
            _ => match claims {
                [Claim::Unknown('X', number)] => Some(one(vec![number.clone()])),
                [Claim::Sums(sides)] => result(sides).map(|number| one(vec![number])),
                _ => sequence(claims, 1).map(one),
            },
        }
    }
}

fn sequence(claims: &[Claim], length: usize) -> Option<Answer> {
    let numbers = match claims {
        [Claim::Numbers(numbers)] => numbers,
        [Claim::Runs(runs)]
            if length > 2
                && let [run] = &runs[..] =>
        {
            run
        }
        _ => return None,
    };
    (numbers.len() == length).then(|| numbers.clone())
}

/// "1-3" is a range, and "1-2-3" a list.
fn set(claims: &[Claim]) -> Option<Answer> {
    let members = |run: &Vec<Integer>| match &run[..] {
        [from, to] => {
            let (from, to) = (from.to_usize()?, to.to_usize()?);
            (from < to && to <= MAX_RUN).then(|| (from..=to).map(Integer::from).collect())
        }
        _ => Some(run.clone()),
    };
    match claims {
        [Claim::Numbers(numbers)] => Some(numbers.clone()),
        [Claim::Runs(runs)] if runs.len() <= 200 => {
            Some(runs.iter().map(members).collect::<Option<Vec<_>>>()?.concat())
        }
        _ => None,
    }
}

fn value(side: &[Vec<Integer>]) -> Integer {
    side.iter().map(|factors| factors.iter().fold(Integer::ONE, |product, factor| product * factor)).sum()
}

/// The number that ends a true equality.
fn result(sides: &[Vec<Vec<Integer>>]) -> Option<Integer> {
    let [.., _, last] = sides else { return None };
    let [number] = &last.concat()[..] else { return None };
    sides.iter().all(|side| value(side) == *number).then(|| number.clone())
}

/// A heap that is not named gives no winning move.
fn takes(heaps: &[Integer], claims: &[Claim], prefers_place: bool) -> Option<Answer> {
    match claims {
        [Claim::Taken(takes)] if takes.len() == heaps.len() => return Some(takes.clone()),
        _ if let Some(takes) = sequence(claims, heaps.len()) => return Some(takes),
        _ => {}
    }
    let as_take = |claim: &Claim| match claim {
        Claim::ForHeap(heap, take) => Claim::Take(heap.clone(), take.clone()),
        other => other.clone(),
    };
    let moves = Moves::gather(heaps, &claims.iter().map(as_take).collect::<Vec<_>>(), prefers_place)?;
    let is_plain = moves.positions.is_empty() && moves.loose_takes.is_empty();
    is_plain.then(|| heaps.iter().zip(moves.after()).map(|(heap, left)| heap - left).collect())
}

/// The count of each coin, from `4 + 4 + 3 · 5`, "2 по 4 и 3 по 5" or the counts themselves.
fn counts(coins: &[Integer], amount: &Integer, claims: &[Claim], prefers_coins: bool) -> Option<Answer> {
    let mut terms: Vec<Vec<Integer>> = Vec::new();
    for claim in claims {
        match claim {
            Claim::Numbers(numbers) if claims.len() == 1 && numbers.len() == coins.len() && !prefers_coins => {
                return Some(numbers.clone());
            }
            Claim::Numbers(numbers) if claims.len() == 1 => terms.extend(numbers.iter().map(|coin| vec![coin.clone()])),
            Claim::Coins(count, coin) if coins.contains(coin) => terms.push(vec![count.clone(), coin.clone()]),
            // "5-тен 4".
            Claim::Take(phrases::Heap::Either(coin), count) if coins.contains(coin) => {
                terms.push(vec![count.clone(), coin.clone()])
            }
            Claim::Sums(sides) => {
                let is_of_coins =
                    |side: &&Vec<Vec<Integer>>| side.iter().all(|term| term.iter().any(|own| coins.contains(own)));
                let sum = sides.iter().filter(is_of_coins).max_by_key(|side| side.iter().flatten().count())?;
                sides
                    .iter()
                    .all(|side| side == sum || value(side) == *amount)
                    .then(|| terms.extend(sum.iter().cloned()))?;
            }
            _ => return None,
        }
    }
    let mut counts = vec![Integer::ZERO; coins.len()];
    let place = |coin: &Integer| coins.iter().position(|value| value == coin);
    for term in &terms {
        match &term[..] {
            [nothing] if *nothing == 0 => {}
            [coin] => counts[place(coin)?] += 1,
            [count, coin] if place(coin).is_some() => counts[place(coin)?] += count,
            [coin, count] => counts[place(coin)?] += count,
            _ => return None,
        }
    }
    Some(counts)
}
