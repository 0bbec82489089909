use super::{apery_table, quick_pseudo_frobenius, residue_figure};
use crate::exhibits::explanation::if_it_fits;
use crate::exhibits::notation::{list_start, sum_of_coins};
use crate::exhibits::{Explain, Explanation};
use crate::frobenius::{Coins, Payment};
use crate::language::{Language, say};
use crate::{Integer, Result};

const SHOWN_GAPS: usize = 60;
const SHOWN_WAYS: usize = 10;

impl Explain for Coins {
    fn explain(&self, language: Language) -> Result<Explanation> {
        let mut text = Explanation::default();
        text.paragraph(say!(language, "frobenius-coins", coins = language.list(self.values()))?);
        let (gcd, largest, generators) = (self.gcd(), self.largest_missing_multiple(), self.minimal_generators());
        let Some(genus) = self.genus() else {
            text.answer(say!(language, "frobenius-none")?);
            text.paragraph(say!(language, "frobenius-common-divisor", gcd = gcd)?);
            text.paragraph(match largest < 0 {
                true => say!(language, "frobenius-every-multiple", gcd = gcd)?,
                false => say!(language, "frobenius-multiples-above", gcd = gcd, largest = largest)?,
            });
            return Ok(text);
        };
        if genus == 0 {
            text.answer(say!(language, "frobenius-unit-answer")?);
            text.paragraph(say!(language, "frobenius-unit")?);
            return Ok(text);
        }

        text.answer(say!(language, "frobenius-answer", largest = largest)?);
        if generators.len() < self.values().len() {
            text.paragraph(say!(language, "frobenius-generators", coins = language.and_list(&generators))?);
        }
        if let [a, b] = generators.as_slice() {
            text.paragraph(say!(language, "frobenius-pair")?);
            let [a, b, largest] = [a, b, &largest].map(|number| language.number(number));
            text.lines([format!("{a} · {b} − {a} − {b} = {largest}")]);
        }
        text.paragraph(say!(language, "frobenius-residues", smallest = self.smallest())?);
        text.figure_if_it_fits(residue_figure(self, language))?;
        if let Some(table) = if_it_fits(apery_table(self, language))? {
            text.table(table);
        }
        let last = &largest + self.smallest();
        text.paragraph(say!(
            language,
            "frobenius-last-class",
            last = last,
            smallest = self.smallest(),
            largest = largest
        )?);
        text.paragraph(say!(language, "frobenius-gaps", count = genus)?);
        text.lines([list_start(self.gaps(), SHOWN_GAPS, language)]);
        if generators.len() > 2 && self.is_symmetric() == Some(true) {
            text.paragraph(say!(language, "frobenius-symmetric", largest = largest)?);
        } else if let Some(numbers) = quick_pseudo_frobenius(self).filter(|numbers| numbers.len() > 1) {
            text.paragraph(say!(
                language,
                "frobenius-pseudo",
                numbers = list_start(numbers.into_iter(), SHOWN_GAPS, language)
            )?);
        }
        Ok(text)
    }
}

impl Explain for Payment {
    fn explain(&self, language: Language) -> Result<Explanation> {
        let mut text = Explanation::default();
        let Self { coins, amount, .. } = self;
        if let Some(counts) = &self.counts {
            text.answer(say!(language, "payment-possible", amount = amount)?);
            let (count, line) = (self.way_count(), |counts: &[Integer]| {
                format!("{} = {}", language.number(amount), sum_of_coins(counts, coins.values(), language))
            });
            // With a large amount, the search from one way to the next can be long.
            match count.as_ref().is_some_and(|count| *count <= SHOWN_WAYS)
                && *amount <= 10_000
                && coins.values().len() <= 20
            {
                true => text.lines(self.ways()?.map(|counts| line(&counts))),
                false => text.lines([line(counts)]),
            }
            text.paragraph(match count {
                Some(count) => say!(language, "payment-ways", count = count)?,
                None => say!(language, "payment-ways-unknown")?,
            });
            return Ok(text);
        }
        text.answer(say!(language, "payment-impossible", amount = amount)?);
        let smallest = coins.smallest();
        text.paragraph(match &self.least_in_class {
            None => say!(language, "payment-not-a-multiple", amount = amount, gcd = coins.gcd())?,
            Some(least) => {
                say!(language, "payment-too-small", remainder = amount % &smallest, smallest = smallest, least = least)?
            }
        });
        Ok(text)
    }
}
