//! Choosing each sheet's numbers. Printed codes rest on the order of every roll here, so it may not change.
//!
//! Sheets are dealt one after another, and each looks only at those before it. So a pupil added at the end changes
//! nobody else's sheet.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use super::description::{Description, Likeness};
use super::dice::Dice;
use super::supply::{Instance, Slot, Supply};
use crate::kit::questions::{Answer, Question};
use crate::{Error, Integer, Result};

/// After so many sheets that were repeats, a sheet may share answers with its neighbour.
const STRICT_TRIES: usize = 100;
/// How many times to draw for answers that the neighbour does not have.
const DRAWS: usize = 40;

/// For each slot, the numbers of each item.
pub type Hand = Vec<Vec<Arc<Instance>>>;

/// A pool, by its supply's address and its place there.
type PoolId = (*const Supply, usize);

/// The pool of an item. Each sheet shifts the turn, so that the lost position is not always sub-item б.
fn pool_of(slot: &Slot, item: usize, sheet: usize) -> PoolId {
    (Arc::as_ptr(&slot.supply), (item + sheet) % slot.items % slot.supply.pools.len())
}

/// How many different sheets there are. Sheets that differ only in the order of sub-items count as one.
pub fn variant_count(slots: &[Slot], file: &str) -> Result<Integer> {
    let mut drawn = BTreeMap::<PoolId, usize>::new();
    let mut count = Integer::ONE;
    for slot in slots {
        let mut drawn_here = BTreeMap::<PoolId, usize>::new();
        for pool in (0..slot.items).map(|item| pool_of(slot, item, 0)) {
            let (all, here) = (drawn.entry(pool).or_default(), drawn_here.entry(pool).or_default());
            let size = slot.supply.pools[pool.1].len();
            if *all == size {
                return Err(Error::input("error-too-few-numbers", &[("count", &size)]).at(file, Some(slot.line)));
            }
            *here += 1;
            count = count * (size - *all) / *here;
            *all += 1;
        }
    }
    Ok(count)
}

/// The first `count` sheets of a seed, all different.
pub fn deal(slots: &[Slot], description: &Description, secret: &[u8], seed: u32, count: usize) -> Result<Vec<Hand>> {
    let (likeness, file) = (description.likeness(), &description.file);
    let variants = variant_count(slots, file)?;
    if variants < count {
        return Err(Error::input("error-too-few-variants", &[("count", &variants), ("wanted", &count)]).at(file, None));
    }
    let (mut hands, mut seen, mut neighbour) = (Vec::new(), HashSet::new(), Vec::new());
    for sheet in 0..count {
        let mut dealer = Dealer { dice: Dice::new(secret, seed, sheet), sheet, likeness, file };
        for attempt in 0.. {
            let draws = dealer.sheet(slots, if attempt < STRICT_TRIES { &neighbour } else { &[] })?;
            if seen.insert(draws.iter().map(|slot| identity(slot)).collect::<Vec<_>>()) {
                hands.push(draws.iter().map(|slot| slot.iter().map(|draw| draw.instance.clone()).collect()).collect());
                neighbour = draws;
                break;
            }
        }
    }
    Ok(hands)
}

struct Draw {
    instance: Arc<Instance>,
    /// The right answers of each checkable part whose numbers vary.
    answers: Vec<Vec<Answer>>,
}

impl Draw {
    fn shared_answers(&self, other: &Self) -> usize {
        let overlap = |(ours, theirs): &(&Vec<Answer>, &Vec<Answer>)| ours.iter().any(|answer| theirs.contains(answer));
        self.answers.iter().zip(&other.answers).filter(overlap).count()
    }
}

fn identity(draws: &[Draw]) -> Vec<*const Instance> {
    let mut instances: Vec<_> = draws.iter().map(|draw| Arc::as_ptr(&draw.instance)).collect();
    instances.sort();
    instances
}

struct Dealer<'a> {
    dice: Dice<'a>,
    sheet: usize,
    likeness: Likeness,
    file: &'a str,
}

impl Dealer<'_> {
    fn sheet(&mut self, slots: &[Slot], neighbour: &[Vec<Draw>]) -> Result<Vec<Vec<Draw>>> {
        let mut used = Vec::new();
        let mut draws = Vec::new();
        for (place, slot) in slots.iter().enumerate() {
            let draw = |item| self.item(slot, item, neighbour.get(place).map(|draws| &draws[item]), &mut used);
            draws.push((0..slot.items).map(draw).collect::<Result<_>>()?);
        }
        Ok(draws)
    }

    /// The first draw that shares no answer with the neighbour's, or else the one that shares the fewest.
    fn item(
        &mut self,
        slot: &Slot,
        item: usize,
        neighbour: Option<&Draw>,
        used: &mut Vec<*const Instance>,
    ) -> Result<Draw> {
        let pool = &slot.supply.pools[pool_of(slot, item, self.sheet).1];
        let shared = |draw: &Draw| neighbour.map_or(0, |other| draw.shared_answers(other));
        let mut best = self.draw(slot, pool, used)?;
        for _ in 1..if self.likeness == Likeness::AsDrawn { DRAWS } else { 10 * DRAWS } {
            if shared(&best) == 0 || pool.len() == 1 {
                break;
            }
            best = std::cmp::min_by_key(best, self.draw(slot, pool, used)?, shared);
        }
        used.push(Arc::as_ptr(&best.instance));
        Ok(best)
    }

    fn draw(&mut self, slot: &Slot, pool: &[Arc<Instance>], used: &[*const Instance]) -> Result<Draw> {
        let instance = loop {
            let instance = &pool[self.dice.roll(pool.len())];
            if !used.contains(&Arc::as_ptr(instance)) {
                break instance.clone();
            }
        };
        let compared = |question: &Question| match self.likeness {
            Likeness::AsDrawn => question.answers(),
            Likeness::AsRead => Ok(question.answers()?.iter().map(|answer| question.in_order(answer)).collect()),
        };
        let is_compared = |&(part, _): &(usize, _)| self.likeness == Likeness::AsDrawn || slot.supply.varies(part);
        let questions = instance.questions.iter().enumerate().filter(is_compared);
        let answers: Result<_> = questions.filter_map(|(_, question)| question.as_ref()).map(compared).collect();
        Ok(Draw { answers: answers.map_err(|error| error.at(self.file, Some(slot.line)))?, instance })
    }
}
