//! Its results as JSON.

use serde::Serialize;
use serde_json::Value;

use crate::Integer;
use crate::diophantine::{Answer, Equation, Solution};
use crate::exhibits::{Json, json};

#[derive(Serialize)]
struct Solved<'a> {
    a: &'a Integer,
    b: &'a Integer,
    c: &'a Integer,
    gcd: &'a Integer,
    continued_fraction: Vec<&'a Integer>,
    bezout: &'a (Integer, Integer),
    solvable: bool,
    x: Option<&'a Integer>,
    y: Option<&'a Integer>,
    step_x: Option<&'a Integer>,
    step_y: Option<&'a Integer>,
}

impl Json for Solution {
    fn to_json(&self) -> Value {
        let (Equation { a, b, c }, zero) = (&self.equation, &Integer::ZERO);
        let [x, y, step_x, step_y] = match &self.answer {
            Answer::Family(family) => [&family.x, &family.y, &family.step_x, &family.step_y].map(Some),
            Answer::EveryPair => [Some(zero), Some(zero), None, None],
            Answer::Unsolvable => [None; 4],
        };
        let continued_fraction = self.steps.iter().map(|step| &step.quotient).collect();
        let solvable = self.answer != Answer::Unsolvable;
        json::of(&Solved {
            a,
            b,
            c,
            gcd: &self.gcd,
            continued_fraction,
            bezout: &self.bezout,
            solvable,
            x,
            y,
            step_x,
            step_y,
        })
    }
}
