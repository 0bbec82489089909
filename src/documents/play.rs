//! Games to play in the page: where each one starts, what its script must know, and the picture that stands in for it.

use serde_json::{Map, Value, json};

use super::calls::Exhibit;
use crate::coconuts::{Morning, Puzzle};
use crate::exhibits::{self, Figure, Table, if_it_fits};
use crate::frobenius::Coins;
use crate::language::Language;
use crate::{Error, Integer, Quantity, Result, nim, sylver};

const MAX_HEAPS: usize = 12;
const MAX_HEAP: usize = 65_535;
/// The grid of amounts is drawn for any coins up to this.
const MAX_COIN: usize = 101;
/// The reader is told the answer for coins up to this, whose sums a script still counts exactly.
const MAX_TYPED_COIN: usize = 2_000_000;
const MAX_NAMED: usize = 100;
const MAX_POSITIONS: usize = 20;
const MAX_SAILORS: usize = 20;
/// What the reader may give the monkey, beside the author's own gift.
const GIFTS: [i32; 3] = [1, 2, 3];

#[derive(Clone)]
pub struct Game {
    /// Its script is `play-NAME.js`.
    pub name: &'static str,
    /// The scripts that it shares with other games, named in the same way.
    helpers: &'static [&'static str],
    pub setup: Value,
    /// For paper, and for a browser without scripts.
    pub still: Exhibit,
}

impl Game {
    pub fn nim(position: &nim::Position, play: nim::Play, language: Language) -> Result<Self> {
        Integer::from(position.heaps().len()).within(1, MAX_HEAPS, Quantity::HeapCount)?;
        let heaps = position.heaps().iter().map(|heap| heap.within(1, MAX_HEAP, Quantity::Heap));
        let setup = json!({
            "heaps": heaps.collect::<Result<Vec<_>>>()?,
            "misere": play == nim::Play::Misere,
            "maxHeaps": MAX_HEAPS,
            "maxHeap": MAX_HEAP,
        });
        let still = figure_or(exhibits::nim::blank_figure(position, language), || {
            exhibits::nim::columns_table(position, language)
        });
        Ok(Self { name: "nim", helpers: &["fields", "turns"], setup, still: still? })
    }

    pub fn frobenius(coins: &Coins, language: Language) -> Result<Self> {
        let values = coins.values().iter().map(|coin| coin.within(1, MAX_COIN, Quantity::Coin));
        let setup =
            json!({"coins": values.collect::<Result<Vec<_>>>()?, "maxCoin": MAX_COIN, "maxTypedCoin": MAX_TYPED_COIN});
        let still = figure_or(exhibits::frobenius::residue_figure(coins, language), || {
            exhibits::frobenius::apery_table(coins, language)
        });
        Ok(Self { name: "frobenius", helpers: &["fields", "sums"], setup, still: still? })
    }

    /// A position is its legal moves as a hexadecimal number, in which bit n stands for the move n.
    pub fn sylver(positions: &[sylver::Position], language: Language) -> Result<Self> {
        Integer::from(positions.len()).within(1, MAX_POSITIONS, Quantity::Positions)?;
        let mut lost = std::collections::BTreeSet::new();
        let mut starts = Vec::new();
        for position in positions {
            if !position.is_legal(1) {
                return Err(Error::input("error-game-over", &[]));
            }
            let named = position.named().iter().map(|number| number.within(1, MAX_NAMED, Quantity::NamedNumber));
            starts.push(named.collect::<Result<Vec<_>>>()?);
            lost.extend(position.lost_positions()?);
        }
        let lost: Vec<String> = lost.iter().map(|moves| format!("{moves:x}")).collect();
        let still = Exhibit::Figure(exhibits::sylver::board_figure(&positions[0], &[], language)?);
        let setup = json!({"positions": starts, "lost": lost.join(" ")});
        Ok(Self { name: "sylver", helpers: &["sums", "turns"], setup, still })
    }

    pub fn coconuts(puzzle: &Puzzle, heap: Integer, language: Language) -> Result<Self> {
        Integer::from(puzzle.sailors()).within(2, MAX_SAILORS, Quantity::Sailors)?;
        let other_gifts = GIFTS.map(Integer::from).into_iter().filter(|gift| gift != puzzle.monkey());
        let other_gifts = other_gifts.map(|gift| Ok((gift.to_string(), least_heaps(puzzle, &gift)?)));
        let setup = json!({
            "sailors": puzzle.sailors(),
            "monkey": puzzle.monkey(),
            "morning": if puzzle.morning() == Morning::Even { "even" } else { "monkey" },
            "allowsEmpty": puzzle.allows_empty_shares(),
            "heap": heap,
            "smallest": least_heaps(puzzle, puzzle.monkey())?,
            "otherGifts": other_gifts.collect::<Result<Map<_, _>>>()?,
        });
        let replay = puzzle.replay(&heap)?;
        let table = || exhibits::coconuts::replay_table(&replay, language);
        let still = match heap < 0 {
            true => Exhibit::Table(table()?),
            false => figure_or(exhibits::coconuts::night_figure(&replay, language), table)?,
        };
        Ok(Self { name: "coconuts", helpers: &["fields"], setup, still })
    }

    pub fn scripts(&self) -> impl Iterator<Item = String> {
        let own = self.helpers.iter().chain([&self.name]).map(|name| format!("play-{name}.js"));
        ["play.js".to_owned()].into_iter().chain(own)
    }

    /// JSON to put inside a `<script>`: the set-up, and each sentence that the scripts name in `say("…")`.
    pub fn data(&self, script: &str, language: Language) -> Result<String> {
        let ids = script.split("say(\"").skip(1).filter_map(|rest| rest.split('"').next());
        let sentences = ids.map(|id| Ok((id.to_owned(), language.portable(id)?))).collect::<Result<Map<_, _>>>()?;
        Ok(json!({"setup": self.setup, "sentences": sentences}).to_string().replace('<', "\\u003c"))
    }
}

/// By version, and then by the number of sailors.
fn least_heaps(puzzle: &Puzzle, gift: &Integer) -> Result<Value> {
    let by_sailors = |morning| -> Result<Map<String, Value>> {
        let least = |sailors: usize| {
            let other = Puzzle::new(sailors, gift, morning)?;
            let other = if puzzle.allows_empty_shares() { other.allowing_empty_shares() } else { other };
            Ok((sailors.to_string(), json!(other.solve().smallest)))
        };
        (2..=MAX_SAILORS).map(least).collect()
    };
    Ok(json!({"even": by_sailors(Morning::Even)?, "monkey": by_sailors(Morning::Monkey)?}))
}

fn figure_or(figure: Result<Figure>, table: impl FnOnce() -> Result<Table>) -> Result<Exhibit> {
    if_it_fits(figure)?.map_or_else(|| table().map(Exhibit::Table), |figure| Ok(Exhibit::Figure(figure)))
}
