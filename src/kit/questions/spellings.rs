//! The texts that count as right where an answer can only be compared letter by letter, as in Moodle.

use super::form::Form;
use super::{Answer, Question};
use crate::language::{Language, say};
use crate::{Integer, Result};

/// So many numbers are spelt in every order, and with every mixture of spacing.
const FEW: usize = 4;

impl Question {
    /// The key as it is shown comes first, and the tersest spellings last.
    pub fn spellings(&self, language: Language) -> Result<Vec<String>> {
        let (answers, mut spellings) = (self.answers()?, vec![self.key(language)?]);
        for answer in &answers {
            let worded = self.worded(answer, language)?;
            let mut own = vec![worded.replace(char::is_whitespace, ""), worded];
            if answer.is_empty() {
                own = self.denials()?;
            } else if self.form() == Form::Counts {
                own = ["·", "*", "×", "x", "х"]
                    .iter()
                    .flat_map(|sign| own.iter().map(move |sum| sum.replace('·', sign)))
                    .collect();
            }
            match self.spelt(answer) {
                // Without its space, 1 1/2 would be another number.
                Some(spelt) if !answer.is_empty() => own = [own.split_off(1), spelt].concat(),
                _ => own.extend(self.lists(answer)),
            }
            spellings.extend(own);
        }
        // A key has no-break spaces and a true minus, which a keyboard lacks.
        let typed =
            |text: &String| [text.clone(), text.replace('\u{a0}', " "), text.replace('\u{a0}', " ").replace('−', "-")];
        let mut seen = std::collections::HashSet::new();
        let all = spellings.iter().flat_map(typed).flat_map(|text| [format!("{text}."), text].into_iter().rev());
        let mut all: Vec<String> = all.filter(|text| seen.insert(text.clone())).collect();
        all[1..].sort_by_key(|text| !text.contains(char::is_whitespace));
        Ok(all)
    }

    fn denials(&self) -> Result<Vec<String>> {
        let mut denials = Vec::new();
        for language in Language::publishable() {
            let particular = match self.form() {
                Form::Counts => "denials-of-payment",
                _ if self.is_of_move() => "denials-of-move",
                _ => "denials-of-number",
            };
            for list in [self.worded(&[], language)?, say!(language, "denials")?, say!(language, particular)?] {
                denials.extend(list.split("; ").map(str::to_owned));
            }
            denials.extend(self.winner(1, language)?);
        }
        Ok(denials)
    }

    fn lists(&self, answer: &Answer) -> Vec<String> {
        let numbers: Vec<String> = answer.iter().map(Integer::to_string).collect();
        if numbers.len() < 2 {
            return numbers;
        }
        let mut lists = [" ", "; ", ";"].map(|separator| numbers.join(separator)).to_vec();
        if numbers.len() <= FEW {
            let longer = |lists: Vec<String>, number| {
                lists.iter().flat_map(|list| [",", ", "].map(|comma| format!("{list}{comma}{number}"))).collect()
            };
            lists.extend(numbers[1..].iter().fold(vec![numbers[0].clone()], longer));
        }
        let mut orders = vec![numbers];
        if matches!(self.form(), Form::Position | Form::Places | Form::Set) {
            let mut sorted = answer.clone();
            sorted.sort();
            let sorted: Vec<String> = sorted.iter().map(Integer::to_string).collect();
            orders.extend(if sorted.len() <= FEW {
                permutations(&sorted)
            } else {
                vec![sorted.iter().rev().cloned().collect(), sorted]
            });
        }
        if self.form() == Form::Position {
            orders.push(orders[0].iter().filter(|heap| *heap != "0").cloned().collect());
        }
        orders.retain(|order| !order.is_empty());
        lists.extend(orders.iter().flat_map(|order| [", ", ",", " "].map(|separator| order.join(separator))));
        let (open, close) = if self.form() == Form::Set { ('{', '}') } else { ('(', ')') };
        let bracketed: Vec<String> =
            lists.iter().filter(|list| list.contains([',', ';'])).map(|list| format!("{open}{list}{close}")).collect();
        [lists, bracketed].concat()
    }
}

fn permutations(items: &[String]) -> Vec<Vec<String>> {
    let Some((last, others)) = items.split_last() else { return vec![Vec::new()] };
    let with_last = |order: Vec<String>| {
        (0..=order.len()).map(move |place| [&order[..place], std::slice::from_ref(last), &order[place..]].concat())
    };
    permutations(others).into_iter().flat_map(with_last).collect()
}
