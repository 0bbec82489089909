//! What an article can call. A solver's call gives what its command prints with `--json`.

use super::exhibits;
use crate::diophantine::Equation;
use crate::kit::calls::Registry;

pub fn register(registry: &mut Registry) {
    registry.solver("diophantine", |given| {
        Ok(Box::new(Equation::new(given.integer("a")?, given.integer("b")?, given.integer("c")?).solve()))
    });

    registry.table("diophantine_steps_table", |given| {
        exhibits::steps_table(&Equation::new(given.integer("a")?, given.integer("b")?, 0).solve(), given.language)
    });
}
