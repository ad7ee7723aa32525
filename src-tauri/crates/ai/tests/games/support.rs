use std::collections::HashMap;

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use supertac_ai::{Analysis, Engine, Level, Limits};
use supertac_rules::{Game, Move, Outcome, Position};

pub const SEARCHING: [Level; 3] = [Level::Hard, Level::Expert, Level::Master];

pub fn position(game: &str, moves: &str) -> Position {
    let mut position = Position::new(game.parse().unwrap());
    for text in moves.split_whitespace() {
        position.play_text(text).unwrap();
    }
    position
}

pub fn choose(position: &Position, level: Level, seed: u64) -> Analysis {
    Engine::default().choose(position, level, seed, &Limits::LEVEL).unwrap()
}

pub fn reply(position: &Position, level: Level, seed: u64) -> String {
    position.move_name(choose(position, level, seed).best)
}

pub fn analyse(position: &Position, nodes: u64) -> Analysis {
    Engine::default().analyse(position, &Limits::nodes(nodes)).unwrap()
}

pub fn wins_at_once(position: &Position, cell: Move) -> bool {
    position.after(cell).outcome() == Some(Outcome::Win(position.to_move()))
}

/// Every unfinished position of a random game in which nobody ends it while they need not.
pub fn long_random_game(game: &str, seed: u64) -> Vec<Position> {
    let (mut rng, mut positions) = (ChaCha8Rng::seed_from_u64(seed), vec![position(game, "")]);
    loop {
        let last = positions.last().unwrap();
        let next: Vec<Position> = last.legal_moves().into_iter().map(|cell| last.after(cell)).collect();
        let unfinished: Vec<&Position> = next.iter().filter(|next| next.outcome().is_none()).collect();
        match unfinished.choose(&mut rng) {
            Some(&next) => positions.push(next.clone()),
            None => return positions,
        }
    }
}

/// The positions of a game between players of one level, up to its last move.
pub fn game_between(game: &str, level: Level, seed: u64) -> Vec<Position> {
    let step = |last: &Position| {
        Some(last.after(choose(last, level, seed).best)).filter(|next| next.outcome().is_none())
    };
    std::iter::successors(Some(position(game, "")), step).collect()
}

/// Plain minimax over the rules, sharing nothing with the searchers.
#[derive(Default)]
pub struct Oracle(HashMap<Position, i32>);

impl Oracle {
    /// The value of a win on the spot. Each move until then takes one off, and a draw is 0.
    pub const WIN: i32 = 100;

    pub fn value(&mut self, position: &Position) -> i32 {
        match position.outcome() {
            Some(Outcome::Draw) => return 0,
            Some(Outcome::Win(_)) => return -Self::WIN,
            None => {}
        }
        if let Some(&value) = self.0.get(position) {
            return value;
        }
        let moves = position.legal_moves();
        let value = if moves.iter().any(|&cell| wins_at_once(position, cell)) {
            Self::WIN - 1
        } else {
            moves.into_iter().map(|cell| self.value_of(position, cell)).max().unwrap()
        };
        self.0.insert(position.clone(), value);
        value
    }

    pub fn value_of(&mut self, position: &Position, cell: Move) -> i32 {
        let value = -self.value(&position.after(cell));
        value - value.signum()
    }
}
