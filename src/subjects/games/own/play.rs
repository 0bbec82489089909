//! The game in a page. Its script is given every position that play can reach, already judged.

use rustc_hash::FxHashMap;
use serde::Serialize;

use crate::exhibits::{Exhibit, Explanation, Game};
use crate::games::{Judge, OwnGame, Verdict};
use crate::language::{Language, say};
use crate::subjects::games::exhibits::own::{Map, Shading, move_name, short};
use crate::{Error, Result};

const MAX_POSITIONS: usize = 40_000;
const MAX_MOVES: usize = 200_000;
const MAX_ON_PAPER: usize = 100;

#[derive(Serialize)]
struct Setup {
    title: Option<String>,
    names: Vec<String>,
    /// The names of the moves.
    labels: Vec<String>,
    /// The start is the first.
    nodes: Vec<Node>,
}

/// The position in words, or else its numbers, if they can be a cell's place; its verdict; and its moves, each as a node and a
/// label, with the best one first.
#[derive(Serialize)]
struct Node(String, Vec<i64>, Verdict, Vec<(usize, usize)>);

pub fn new(game: &OwnGame, language: Language) -> Result<Game> {
    let mut judge = Judge::of(game);
    let start = judge.judge(game.start()?)?;
    let (names, mut places) = (start.position.names().to_vec(), FxHashMap::from_iter([(start.position.sorted(), 0)]));
    let opening = say!(language, "games-position", position = start.position.to_string())?;
    let (mut found, mut labels, mut nodes, mut move_count) = (vec![start], vec![String::new()], Vec::new(), 0);
    while let Some(at) = found.get(nodes.len()).cloned() {
        let (mut judged, mut moves) = (judge.moves(&at.position)?, Vec::new());
        judged.sort_by_key(|next| next.rank());
        move_count += judged.len();
        for next in judged {
            let name = move_name(game, &next, language).cloned().unwrap_or_default();
            let label = labels.iter().position(|own| *own == name).unwrap_or(labels.len());
            labels.extend((label == labels.len()).then_some(name));
            let place = *places.entry(next.position.sorted()).or_insert(found.len());
            found.extend((place == found.len()).then_some(next));
            moves.push((place, label));
        }
        if found.len() > MAX_POSITIONS || move_count > MAX_MOVES {
            return Err(Error::input("error-game-play", &[("most", &MAX_POSITIONS), ("moves", &MAX_MOVES)]));
        }
        let is_placed = !game.has_parts() && names.len() <= 2 && at.position.numbers().iter().all(|&own| own < 10_000);
        nodes.push(match is_placed {
            true => Node(String::new(), at.position.numbers().to_vec(), at.verdict(), moves),
            false => Node(short(&at.position, language), Vec::new(), at.verdict(), moves),
        });
    }
    let setup = Setup { title: game.title(language.code()).cloned(), names, labels, nodes };
    // On paper it must not give the answer away.
    let mut still = Explanation::default();
    still.paragraph(opening);
    let is_small = setup.nodes.len() <= MAX_ON_PAPER;
    let blank =
        Map { game, shading: Shading::Blank, language }.of_play(&game.solve()?).ok().flatten().filter(|_| is_small);
    Ok(Game::new("games", &["turns"], &setup, blank.map_or(Exhibit::Explanation(still), Exhibit::Figure)))
}
