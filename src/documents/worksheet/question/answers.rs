//! Every right answer to a question, and how a key words them.

use super::{Question, integers, play, puzzle};
use crate::coconuts::halving;
use crate::diophantine::{self, Equation};
use crate::exhibits::notation::sum_of_coins;
use crate::frobenius::Coins;
use crate::games::Game;
use crate::language::{Language, say};
use crate::{Error, Integer, Quantity, Result, exhibits, nim, sylver, wythoff};

/// The numbers of one right answer. None at all means "there is no such thing".
pub type Answer = Vec<Integer>;

/// The most numbers in one answer, and the most answers, that a key can hold.
const MOST_LISTED: usize = 200;

impl Question {
    /// Every right answer. Fails if the question has none, or if they cannot all be found.
    pub fn answers(&self) -> Result<Vec<Answer>> {
        let one = |number: Integer| vec![vec![number]];
        let answers = match self {
            Self::NimMove { heaps, misere } => {
                let position = nim::Position::new(heaps)?;
                let after = |chosen: &nim::Move| Ok(position.after(chosen)?.heaps().to_vec());
                position.solve(play(*misere)).moves.iter().map(after).collect::<Result<_>>()?
            }
            Self::NimTakes { heaps } => {
                let mut takes = vec![Integer::ZERO; heaps.len()];
                nim::Position::new(heaps)?.winning_moves().into_iter().for_each(|won| takes[won.heap] = won.take);
                vec![takes]
            }
            Self::NimLosingHeap { heaps } => one(nim::Position::new(heaps)?.nim_sum()),
            Self::NimLosingCount { max } => one(nim::count_losing(3, max)?),
            Self::TakeMove { heap, take } => {
                Game::subtraction(take)?.solve([heap], play(false))?.positions_after().collect()
            }
            Self::WythoffMove { heaps: [a, b] } => {
                wythoff::solve(a, b, play(false))?.moves.into_iter().map(Vec::from).collect()
            }
            Self::WayCount { coins, amount } => {
                one(Coins::new(coins)?.pay(amount)?.way_count().ok_or_else(unanswerable)?)
            }
            Self::Payment { coins, amount } => {
                let payment = Coins::new(coins)?.pay(amount)?;
                payment.way_count().ok_or_else(unanswerable)?.within(0, MOST_LISTED, Quantity::AnswerLength)?;
                payment.ways()?.collect()
            }
            Self::Gaps { coins } | Self::SylverLegalMoves { named: coins } => {
                let coins = Coins::new(coins)?;
                gap_count(&coins)?.within(0, MOST_LISTED, Quantity::AnswerLength)?;
                vec![coins.gaps().collect()]
            }
            Self::LargestGap { coins } => one(Coins::new(coins)?.largest_missing_multiple()),
            Self::GapCount { coins } | Self::SylverLongestGame { named: coins } => one(gap_count(&Coins::new(coins)?)?),
            Self::SylverRulesOut { named, number } => vec![sylver::Position::new(named)?.rules_out(number)?],
            Self::SylverMove { named } => {
                let verdict = exhibits::sylver::solve(&sylver::Position::new(named)?);
                if !verdict.complete {
                    return Err(unanswerable());
                }
                verdict.moves.into_iter().flat_map(one).collect()
            }
            Self::SylverEnder { named } => sylver::Position::new(named)?.ender().map(one).unwrap_or_default(),
            // Any other prime leaves a position with an ender, or loses to 2 or 3.
            Self::SylverPrimeReply { opening } => {
                let opening = Integer::from(opening).within(4, 1_000_000, Quantity::NamedNumber)?;
                let verdict = exhibits::sylver::solve(&sylver::Position::new([opening])?);
                let is_by_theorem = verdict.basis == sylver::Basis::Hutchings;
                is_by_theorem.then(|| verdict.moves.into_iter().flat_map(one).collect()).ok_or_else(unanswerable)?
            }
            Self::CoconutsSmallest { sailors, monkey, older, above } => {
                let solution = puzzle(*sailors, *monkey, *older)?.solve();
                let next = (&solution.smallest - above - 1).rem_euclid(&solution.step) + above + 1;
                one(next.max(solution.smallest))
            }
            Self::CoconutsLeft { sailors, monkey, heap } => {
                let replay = puzzle(*sailors, *monkey, false)?.replay(heap)?;
                one(replay.night.get(replay.puzzle.sailors() - 1).ok_or_else(unanswerable)?.left.clone())
            }
            Self::CoconutsStart { sailors, monkey, left } => {
                Integer::from(sailors).within(
                    2,
                    crate::coconuts::Puzzle::MAX_TRACED_SAILORS,
                    Quantity::TracedSailors,
                )?;
                let before =
                    |left: Integer, _| (&left % (sailors - 1) == 0).then(|| left / (sailors - 1) * sailors + monkey);
                one((0..*sailors).try_fold(left.into(), before).ok_or_else(unanswerable)?)
            }
            Self::CoconutsUnchanged { sailors, monkey } => one(-puzzle(*sailors, *monkey, false)?.offset()),
            Self::HalfNut { sailors, left } => one(halving(sailors, left)?.start),
            Self::Equation { a, b, c } => least_positive_solution([a, b, c].map(Integer::from))?,
            Self::Number { value } => one(value.into()),
            Self::Each { questions } => {
                vec![
                    questions
                        .iter()
                        .map(|question| Ok(question.answers()?.concat()))
                        .collect::<Result<Vec<_>>>()?
                        .concat(),
                ]
            }
        };
        Ok(if answers.is_empty() { vec![Vec::new()] } else { answers })
    }

    /// All the right answers in a few words.
    pub fn key(&self, language: Language) -> Result<String> {
        let worded = self.answers()?.iter().map(|answer| self.word(answer, language)).collect::<Result<Vec<_>>>()?;
        Ok(worded.join(&format!(" {} ", say!(language, "key-or")?)))
    }

    pub(super) fn word(&self, answer: &[Integer], language: Language) -> Result<String> {
        Ok(match (self, answer) {
            (_, []) if self.is_of_move() => say!(language, "key-no-move")?,
            (Self::Payment { .. }, []) => say!(language, "key-impossible")?,
            (_, []) => say!(language, "key-none")?,
            (Self::NimMove { .. } | Self::WythoffMove { .. }, heaps) => {
                format!("({})", language.list(heaps).replace(' ', "\u{a0}"))
            }
            (Self::Payment { coins, .. }, counts) => sum_of_coins(counts, &integers(coins), language),
            (Self::Equation { .. }, [x, y]) => {
                format!("x\u{a0}=\u{a0}{}, y\u{a0}=\u{a0}{}", language.number(x), language.number(y))
            }
            (_, numbers) => language.list(numbers),
        })
    }
}

fn unanswerable() -> Error {
    Error::input("error-unanswerable", &[])
}

fn gap_count(coins: &Coins) -> Result<Integer> {
    coins.genus().ok_or_else(|| Error::input("error-no-frobenius", &[("gcd", coins.gcd())]))
}

fn least_positive_solution([a, b, c]: [Integer; 3]) -> Result<Vec<Answer>> {
    if a < 1 || b < 1 {
        return Err(unanswerable());
    }
    let diophantine::Answer::Family(family) = Equation::new(&a, -&b, &c).solve().answer else { return Ok(Vec::new()) };
    let least = ((&c + &b - 1) / &a + 1).max(Integer::ONE);
    let x = (family.x - &least).rem_euclid(family.step_x.abs()) + least;
    let y = (&x * a - c) / b;
    Ok(vec![vec![x, y]])
}
