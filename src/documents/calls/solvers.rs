//! Solver calls. Each gives what the matching command prints with `--json`.

use std::ops::ControlFlow;

use serde_json::json;

use super::Registry;
use super::arguments::Arguments;
use crate::diophantine::Equation;
use crate::exhibits::json::grundy_json;
use crate::exhibits::{self, Json, Table, surveys};
use crate::language::Language;
use crate::sylver::{Budget, Replies};
use crate::{Error, Integer, Quantity, Result, coconuts, nim, wythoff};

pub fn register(registry: &mut Registry) {
    // Lets prose say "the only move" or "is lost" on the strength of a computation.
    registry.function("claim", |given| {
        given.all_used_by(|given| {
            let reasons = [(Language::Russian, given.optional("ru")), (Language::Kazakh, given.optional("kk"))];
            let own = reasons.iter().find(|(language, _)| *language == given.language).and_then(|(_, reason)| *reason);
            match own.or(reasons[0].1).or(reasons[1].1) {
                _ if given.flag("that")? => Ok("".into()),
                Some(reason) => Err(Error::input("error-own-claim", &[("reason", reason)])),
                None => Err(Error::input("error-claim", &[])),
            }
        })
    });
    registry.value("gcd", |given| {
        Ok(json!(given.integers("numbers")?.into_iter().fold(Integer::ZERO, |gcd, number| gcd.gcd(number))))
    });

    registry.solver("nim", |given| Ok(Box::new(given.nim_position()?.solve(given.play()?))));
    registry.value("nim_survey", |given| Ok(surveys::losing_positions(given.survey_size()?)?.to_json()));
    registry
        .value("nim_losing_count", |given| Ok(json!(nim::count_losing(given.size("heaps")?, given.integer("max")?)?)));
    registry.value("nim_losing_with_total", |given| {
        Ok(json!(nim::count_losing_with_total(given.size("heaps")?, given.integer("total")?)?))
    });

    registry.solver("game", |given| Ok(Box::new(given.game()?.solve(given.integers("heaps")?, given.play()?)?)));
    registry.solver("grundy", |given| Ok(Box::new(given.game()?.grundy(given.play()?)?)));
    registry.value("grundy_values", |given| {
        let grundy = given.game()?.grundy(given.play()?)?;
        let last = given.integer("max")?.within(0, 10_000, Quantity::TableSize)?;
        Ok(grundy_json(&grundy, &grundy.values(last)?)["values"].take())
    });
    registry.solver("wythoff", |given| {
        Ok(Box::new(wythoff::solve(given.integer("a")?, given.integer("b")?, given.play()?)?))
    });
    registry.value("wythoff_lost", |given| Ok(json!(wythoff::lost_pair(given.integer("difference")?, given.play()?))));
    registry.value("wythoff_values", |given| Ok(json!(wythoff::grundy_values(given.integer("max")?)?)));

    registry.solver("frobenius", |given| match given.optional("amount") {
        Some(_) => Ok(Box::new(given.coins()?.pay(given.integer("amount")?)?)),
        None => Ok(Box::new(given.coins()?)),
    });
    registry.value("frobenius_ways", |given| {
        let payment = given.coins()?.pay(given.integer("amount")?)?;
        let count = payment.way_count().unwrap_or_else(|| (Table::MAX_ROWS + 1).into());
        count.within(0, Table::MAX_ROWS, Quantity::TableSize)?;
        Ok(json!(payment.ways()?.collect::<Vec<_>>()))
    });
    registry.value("frobenius_survey", |given| Ok(surveys::frobenius_pairs(given.survey_size()?)?.to_json()));

    registry.solver("sylver", |given| Ok(Box::new(exhibits::sylver::solve(&given.sylver_position()?))));
    registry.solver("sylver_replies", |given| Ok(Box::new(replies(given)?)));
    // It takes minutes to compute, so the output of its command is kept with the article.
    registry.value("sylver_opening_16", |_| {
        let stored = crate::embedded::REPORTS.get_file("sylver/opening-16.json").map(|file| file.contents());
        serde_json::from_slice(stored.unwrap_or_default()).map_err(Error::internal)
    });
    registry
        .value("sylver_rules_out", |given| Ok(json!(given.sylver_position()?.rules_out(given.integer("number")?)?)));

    registry.solver("coconuts", |given| Ok(Box::new(given.puzzle()?.solve())));
    registry.solver("coconuts_replay", |given| Ok(Box::new(given.puzzle()?.replay(given.integer("heap")?)?)));
    registry.solver("coconuts_by_fractions", |given| Ok(Box::new(given.puzzle()?.by_continued_fractions()?)));
    registry.solver("coconuts_by_negative", |given| Ok(Box::new(given.puzzle()?.by_negative_nuts()?)));
    registry.solver("coconuts_by_blue", |given| Ok(Box::new(given.puzzle()?.by_blue_nuts()?)));
    registry.solver("coconuts_by_base", |given| Ok(Box::new(given.puzzle()?.by_base_digits()?)));
    registry.value("coconuts_survey", |given| Ok(surveys::coconut_heaps(given.survey_size()?)?.to_json()));
    registry.solver("half_nut", |given| {
        Ok(Box::new(coconuts::halving(given.integer("sailors")?, given.integer("left")?)?))
    });

    registry.solver("diophantine", |given| {
        Ok(Box::new(Equation::new(given.integer("a")?, given.integer("b")?, given.integer("c")?).solve()))
    });
}

pub fn replies(given: &Arguments) -> Result<Replies> {
    let last = given.integer("max")?.within(2, 50, Quantity::TableSize)?;
    given.sylver_position()?.answer_replies(last, Budget::steps(20_000_000), &|_| ControlFlow::Continue(()))
}
