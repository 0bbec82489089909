//! How its results show themselves in a notebook.

use super::way_to_make;
use crate::exhibits::Explain;
use crate::exhibits::show::rows::{or_dash, show};
use crate::exhibits::table::Align::{Left, Right};
use crate::frobenius;
use crate::language::say;

show!(
    frobenius::Coins,
    Explain::explain,
    [("notebook-coins", Left), ("notebook-gcd", Right), ("column-frobenius", Right), ("column-genus", Right)],
    |coins, language| {
        let [frobenius, genus] = [coins.frobenius(), coins.genus()].map(|number| or_dash(number, language));
        Ok(vec![language.list(coins.values()), language.number(coins.gcd()), frobenius, genus])
    }
);
show!(
    frobenius::Payment,
    Explain::explain,
    [("frobenius-amount", Right), ("frobenius-way", Left)],
    |payment, language| {
        let way = way_to_make(&payment.coins, &payment.amount, language)?;
        Ok(vec![language.number(&payment.amount), way.map_or_else(|| say!(language, "frobenius-no-way"), Ok)?])
    }
);
