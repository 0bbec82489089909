//! Why a wrong answer is wrong.

use super::typed::sorted_heaps;
use super::{Given, Question, integers, play, puzzle};
use crate::exhibits::{self, Explain, Explanation};
use crate::frobenius::Coins;
use crate::games::Game;
use crate::language::{Language, say};
use crate::{Integer, Outcome, Result, nim, sylver, wythoff};

/// The first number given that is not right, or else the first that was left out.
fn first_stray<'a>(given: &'a [Integer], right: &'a [Integer]) -> Option<&'a Integer> {
    given.iter().find(|number| !right.contains(number)).or(right.iter().find(|number| !given.contains(number)))
}

pub struct Refutation<'a> {
    pub text: &'a mut Explanation,
    pub language: Language,
}

/// Adds a sentence to a [`Refutation`], as a `Result<()>`.
macro_rules! tell {
    ($refutation:expr, $($message:tt)*) => {
        say!($refutation.language, $($message)*).map(|sentence| $refutation.text.paragraph(sentence))
    };
}

impl Refutation<'_> {
    pub fn of(&mut self, question: &Question, given: &[Integer]) -> Result<()> {
        let right = question.answers()?.swap_remove(0);
        let first_slip = given.iter().zip(&right).position(|(given, right)| given != right);
        match (question, given) {
            (Question::NimMove { heaps, misere }, [_, ..]) => self.nim_move(heaps, given, *misere),
            (Question::NimTakes { heaps }, _) => match first_slip.filter(|&heap| given[heap] != 0) {
                Some(heap) if given[heap] < 0 || given[heap] > heaps[heap] => {
                    tell!(self, "mark-cannot-take", heap = heap + 1, size = Integer::from(heaps[heap]))
                }
                Some(heap) => {
                    let mut after = integers(heaps);
                    after[heap] -= &given[heap];
                    self.nim_move(heaps, &after, false)
                }
                None => tell!(self, "mark-move-missed"),
            },
            (Question::TakeMove { heap, take }, [left]) => {
                let is_legal = *left >= 0 && take.iter().any(|take| left + take == *heap);
                let solution = is_legal.then(|| Game::subtraction(take)?.solve([left], play(false))).transpose()?;
                self.beaten_by(given, solution.and_then(|solution| solution.positions_after().next()))
            }
            (Question::WythoffMove { heaps }, [a, b]) => {
                let is_reached = |[a, b]: [&Integer; 2]| {
                    let takes = [-a + heaps[0], -b + heaps[1]];
                    let taken: Vec<&Integer> = takes.iter().filter(|&take| *take != 0).collect();
                    *a >= 0 && *b >= 0 && taken.first().is_some_and(|first| **first > 0 && taken.last() == Some(first))
                };
                let solution = (is_reached([a, b]) || is_reached([b, a]))
                    .then(|| wythoff::solve(a, b, play(false)))
                    .transpose()?;
                self.beaten_by(given, solution.and_then(|mut solution| solution.moves.pop()).map(Vec::from))
            }
            (Question::WayCount { coins, amount }, _) => self.payment(coins, &amount.into()),
            (Question::NimLosingHeap { heaps }, [heap]) if *heap >= 0 => {
                self.nim_reply(&[&integers(heaps), given].concat(), false)
            }
            (Question::Payment { coins, amount }, [_, ..]) if !given.iter().any(|count| *count < 0) => {
                let total: Integer = given.iter().zip(coins).map(|(count, coin)| count * coin).sum();
                tell!(self, "mark-other-total", total = total, amount = Integer::from(amount))
            }
            (Question::Payment { coins, amount }, _) => self.payment(coins, &amount.into()),
            (Question::Gaps { coins }, _) => {
                first_stray(given, &right).map_or(Ok(()), |number| self.payment(coins, number))
            }
            (Question::SylverLegalMoves { named }, _) => match first_stray(given, &right) {
                Some(number) if right.contains(number) => tell!(self, "mark-legal-missed", number = number),
                stray => stray.map_or(Ok(()), |number| self.illegal(named, number)),
            },
            (Question::LargestGap { coins }, [amount]) => self.largest_gap(coins, amount, &right[0]),
            (Question::SylverRulesOut { named, number }, _) => self.ruled_out(named, *number, given, &right),
            (Question::SylverMove { named }, [number]) => self.sylver_move(named, number),
            (Question::SylverPrimeReply { opening }, [number]) => match crate::solvers::primes::is_prime(number) {
                Some(true) if *number > 3 && *number != *opening => {
                    tell!(self, "mark-leaves-ender", number = number, opening = Integer::from(opening))
                }
                Some(true) => self.sylver_move(&[*opening], number),
                _ => tell!(self, "mark-not-prime", number = number),
            },
            (Question::SylverEnder { .. }, []) => tell!(self, "sylver-ender", ender = right[0]),
            (Question::SylverEnder { named }, [number]) => self.ender(named, number),
            (Question::CoconutsSmallest { sailors, monkey, older, above }, [heap]) => {
                let replay = puzzle(*sailors, *monkey, *older)?.replay(heap)?;
                match replay.is_solution() {
                    true if heap <= above => tell!(self, "mark-heap-too-small", above = Integer::from(above)),
                    true => tell!(self, "mark-not-least"),
                    false => self.show(&replay),
                }
            }
            (Question::CoconutsLeft { sailors, monkey, heap }, _) => self.night(*sailors, *monkey, &heap.into()),
            (
                Question::CoconutsStart { sailors, monkey, .. } | Question::CoconutsUnchanged { sailors, monkey },
                [heap],
            ) => self.night(*sailors, *monkey, heap),
            (Question::HalfNut { sailors, .. }, [heap]) => self.halving(*sailors, heap.clone()),
            (Question::Equation { a, b, c }, [x, y]) => match x * a - y * b {
                value if value == *c => tell!(self, "mark-not-least-positive"),
                value => tell!(self, "mark-other-total", total = value, amount = Integer::from(c)),
            },
            (Question::Each { questions }, _) => first_slip.map_or(Ok(()), |place| {
                tell!(self, "mark-slip", number = place + 1)?;
                self.of(&questions[place], &given[place..=place])
            }),
            (
                Question::NimMove { .. }
                | Question::TakeMove { .. }
                | Question::WythoffMove { .. }
                | Question::SylverMove { .. },
                [],
            ) => tell!(self, "mark-move-missed"),
            _ => Ok(()),
        }
    }

    fn show(&mut self, result: &impl Explain) -> Result<()> {
        result.explain(self.language).map(|explanation| self.text.append(explanation))
    }

    fn nim_move(&mut self, heaps: &[Given], after: &[Integer], misere: bool) -> Result<()> {
        let mut gone = sorted_heaps(&integers(heaps));
        let mut new = sorted_heaps(after);
        new.retain(|heap| gone.iter().position(|old| old == heap).map(|place| gone.remove(place)).is_none());
        match (gone.as_slice(), new.as_slice()) {
            ([_], []) => self.nim_reply(after, misere),
            ([from], [to]) if to < from && *to > 0 => self.nim_reply(after, misere),
            _ => tell!(self, "mark-no-such-move", position = self.language.list(after)),
        }
    }

    fn nim_reply(&mut self, heaps: &[Integer], misere: bool) -> Result<()> {
        let (position, language) = (nim::Position::new(heaps)?, self.language);
        let Some(reply) = position.solve(play(misere)).moves.pop() else { return tell!(self, "mark-last-coin") };
        let after = language.list(position.after(&reply)?.heaps());
        tell!(self, "mark-nim-reply", position = language.list(heaps), after = after)
    }

    /// There is no reply if no move gives the position.
    fn beaten_by(&mut self, position: &[Integer], reply: Option<Vec<Integer>>) -> Result<()> {
        let (position, language) = (self.language.list(position), self.language);
        match reply {
            Some(after) => tell!(self, "mark-nim-reply", position = position, after = language.list(after)),
            None => tell!(self, "mark-against-rules", position = position),
        }
    }

    fn payment(&mut self, coins: &[Given], amount: &Integer) -> Result<()> {
        if *amount < 1 {
            tell!(self, "mark-not-positive", number = amount)
        } else {
            self.show(&Coins::new(coins)?.pay(amount)?)
        }
    }

    fn largest_gap(&mut self, values: &[Given], amount: &Integer, largest: &Integer) -> Result<()> {
        let coins = Coins::new(values)?;
        if amount % coins.gcd() != 0 {
            return tell!(self, "mark-not-a-multiple", amount = amount, gcd = coins.gcd());
        }
        self.payment(values, if coins.can_make(amount) { amount } else { largest })
    }

    fn ruled_out(&mut self, named: &[Given], number: Given, given: &[Integer], right: &[Integer]) -> Result<()> {
        let all = [named, &[number]].concat();
        match given.iter().find(|&other| !right.contains(other)) {
            Some(other) if *other == number => tell!(self, "mark-named-itself", number = other),
            Some(other) if !sylver::Position::new(named)?.is_legal(other) => self.illegal(named, other),
            Some(other) => tell!(self, "mark-still-legal", number = other, named = Integer::from(number)),
            None => {
                right.iter().find(|&other| !given.contains(other)).map_or(Ok(()), |other| self.illegal(&all, other))
            }
        }
    }

    fn illegal(&mut self, named: &[Given], number: &Integer) -> Result<()> {
        if *number < 1 {
            return self.payment(named, number);
        }
        if integers(named).contains(number) {
            return tell!(self, "mark-named-already", number = number);
        }
        let sum = exhibits::frobenius::way_to_make(&Coins::new(named)?, number, self.language)?.unwrap_or_default();
        tell!(self, "mark-illegal", named = self.language.list(named), number = number, sum = sum)
    }

    fn sylver_move(&mut self, named: &[Given], number: &Integer) -> Result<()> {
        let Ok(after) = sylver::Position::new(named)?.after(number) else { return self.illegal(named, number) };
        let verdict = exhibits::sylver::solve(&after);
        match verdict.moves.first() {
            Some(reply) => tell!(self, "mark-sylver-reply", number = number, reply = reply),
            None if verdict.outcome == Outcome::Win => self.show(&verdict),
            None => Ok(()),
        }
    }

    fn ender(&mut self, named: &[Given], number: &Integer) -> Result<()> {
        let position = sylver::Position::new(named)?;
        if !position.is_legal(number) {
            return self.illegal(named, number);
        }
        let mut sparing =
            position.legal_moves().filter(|other| position.after(other).is_ok_and(|after| after.is_legal(number)));
        sparing.next().map_or(Ok(()), |other| tell!(self, "mark-still-legal", number = number, named = other))
    }

    /// The night alone: these questions say nothing of a division in the morning.
    fn night(&mut self, sailors: Given, monkey: Given, heap: &Integer) -> Result<()> {
        let replay = puzzle(sailors, monkey, false)?.replay(heap)?;
        self.text.table(exhibits::coconuts::night_table(&replay, self.language)?);
        match replay.failure.as_ref().filter(|failure| failure.sailor.is_some()) {
            Some(failure) => exhibits::coconuts::failure_sentence(&replay, failure, self.language)
                .map(|why| self.text.paragraph(why)),
            None => Ok(()),
        }
    }

    fn halving(&mut self, sailors: Given, mut heap: Integer) -> Result<()> {
        for sailor in 1..=sailors {
            if &heap % 2 == 0 {
                return tell!(self, "mark-nut-cut", sailor = Integer::from(sailor), heap = heap);
            }
            heap = (heap - 1) / 2;
        }
        tell!(self, "mark-nuts-left", left = heap)
    }
}
