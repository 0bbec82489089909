//! The solver command behind a question.

use super::{Given, Question, play, puzzle};
use crate::coconuts::halving;
use crate::diophantine::Equation;
use crate::exhibits::{self, Solved};
use crate::frobenius::Coins;
use crate::games::Game;
use crate::{Result, nim, sylver, wythoff};

pub struct Command {
    /// The arguments of `esep`.
    pub words: Vec<String>,
    /// What it prints.
    pub result: Box<dyn Solved>,
}

impl Question {
    /// `None` if no single command answers it.
    pub fn command(&self) -> Result<Option<Command>> {
        let spaced = |numbers: &[Given]| numbers.iter().map(Given::to_string).collect::<Vec<_>>().join(" ");
        let solve_sylver = |named: &[Given]| {
            Ok(command(format!("sylver {}", spaced(named)), exhibits::sylver::solve(&sylver::Position::new(named)?)))
        };
        let replay = |sailors: Given, monkey: Given, heap: &crate::Integer| {
            let line = format!("coconuts --sailors {sailors} --monkey {monkey} --heap {heap}");
            Ok(command(line, puzzle(sailors, monkey, false)?.replay(heap)?))
        };
        match self {
            Self::NimMove { heaps, misere: true } => {
                Ok(command(format!("nim {} --misere", spaced(heaps)), nim::Position::new(heaps)?.solve(play(true))))
            }
            Self::NimMove { heaps, .. } | Self::NimTakes { heaps } | Self::NimLosingHeap { heaps } => {
                Ok(command(format!("nim {}", spaced(heaps)), nim::Position::new(heaps)?.solve(play(false))))
            }
            Self::TakeMove { heap, take } => {
                let line = format!("nim {heap} --take {}", spaced(take).replace(' ', ","));
                Ok(command(line, Game::subtraction(take)?.solve([heap], play(false))?))
            }
            Self::WythoffMove { heaps: [a, b] } => {
                Ok(command(format!("nim {a} {b} --wythoff"), wythoff::solve(a, b, play(false))?))
            }
            Self::Payment { coins, amount } | Self::WayCount { coins, amount } => {
                Ok(command(format!("frobenius {} --amount {amount}", spaced(coins)), Coins::new(coins)?.pay(amount)?))
            }
            Self::Gaps { coins }
            | Self::LargestGap { coins }
            | Self::GapCount { coins }
            | Self::SylverLegalMoves { named: coins }
            | Self::SylverLongestGame { named: coins } => {
                Ok(command(format!("frobenius {}", spaced(coins)), Coins::new(coins)?))
            }
            Self::SylverMove { named } | Self::SylverEnder { named } => solve_sylver(named),
            Self::SylverPrimeReply { opening } => solve_sylver(&[*opening]),
            Self::CoconutsSmallest { sailors, monkey, older, .. } => {
                let morning = if *older { "monkey" } else { "even" };
                let line = format!("coconuts --sailors {sailors} --monkey {monkey} --morning {morning}");
                Ok(command(line, puzzle(*sailors, *monkey, *older)?.solve()))
            }
            Self::CoconutsLeft { sailors, monkey, heap } => replay(*sailors, *monkey, &heap.into()),
            Self::CoconutsStart { sailors, monkey, .. } => replay(*sailors, *monkey, &self.answers()?[0][0]),
            Self::HalfNut { sailors, left } => {
                Ok(command(format!("coconuts --sailors {sailors} --half-nut {left}"), halving(sailors, left)?))
            }
            Self::Equation { a, b, c } => {
                let equation = Equation::new(a, -crate::Integer::from(b), c);
                Ok(command(format!("diophantine {a} {} {c}", equation.b), equation.solve()))
            }
            Self::NimLosingCount { .. }
            | Self::SylverRulesOut { .. }
            | Self::CoconutsUnchanged { .. }
            | Self::Number { .. }
            | Self::Each { .. } => Ok(None),
        }
    }
}

fn command(line: String, result: impl Solved + 'static) -> Option<Command> {
    Some(Command { words: line.split(' ').map(str::to_owned).collect(), result: Box::new(result) })
}
