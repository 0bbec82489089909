//! What its problems can ask, how each answer is read, and why a wrong one is wrong.

use serde::{Deserialize, Serialize};

use crate::diophantine::{self, Equation};
use crate::kit::questions::claims::{Bearing, Claim};
use crate::kit::questions::{Answer, Ask, Check, Command, Form, Given, Refutation, tell, unanswerable};
use crate::{Integer, Result};

pub const CHECKS: &[Check] = &[Check::of::<LeastPositive>()];

/// The least positive x and y with ax − by = c.
#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct LeastPositive {
    pub a: Given,
    pub b: Given,
    pub c: Given,
}

impl Ask for LeastPositive {
    fn name() -> &'static str {
        "equation"
    }

    fn answers(&self) -> Result<Vec<Answer>> {
        let [a, b, c] = [self.a, self.b, self.c].map(Integer::from);
        if a < 1 || b < 1 {
            return Err(unanswerable());
        }
        let diophantine::Answer::Family(family) = Equation::new(&a, -&b, &c).solve().answer else {
            return Ok(Vec::new());
        };
        let least = ((&c + &b - 1) / &a + 1).max(Integer::ONE);
        let x = (family.x - &least).rem_euclid(family.step_x.abs()) + least;
        let y = (&x * a - c) / b;
        Ok(vec![vec![x, y]])
    }

    fn form(&self) -> Form {
        Form::Pair
    }

    fn command(&self) -> Result<Option<Command>> {
        let equation = Equation::new(self.a, -Integer::from(self.b), self.c);
        Command::of(format!("diophantine {} {} {}", equation.a, equation.b, equation.c), equation.solve())
    }

    fn refute(&self, given: &[Integer], _: &[Integer], why: &mut Refutation) -> Result<()> {
        let [x, y] = given else { return Ok(()) };
        match x * self.a - y * self.b {
            value if value == self.c => tell!(why, "mark-not-least-positive"),
            value => tell!(why, "mark-other-total", total = value, amount = Integer::from(self.c)),
        }
    }

    fn bearing(&self, claim: &Claim) -> Option<Bearing> {
        matches!(claim, Claim::Least).then_some(Bearing::Idle)
    }
}
