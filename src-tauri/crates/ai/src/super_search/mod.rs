//! The searcher for Super.

mod evaluate;
mod node;
pub mod pattern;
mod pruning;
mod root;
mod table;
mod tree;
mod value;

use rand::Rng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;
use supertac_rules::{Game, Move, SuperBoard};

use crate::{Analysis, Level, Limits};
use evaluate::Glance;
use pruning::Pruning;
use root::Root;
use table::Table;
use tree::{Blur, Tree};

const MASTER_NODES: u64 = 3_000_000;

/// Owns the search's tables. No result depends on an earlier search.
#[derive(Default)]
pub struct Searcher {
    table: Table,
}

impl Searcher {
    /// The move of Hard, Expert or Master, or `None` once the game is over.
    pub fn choose(
        &mut self,
        game: &SuperBoard,
        level: Level,
        rng: &mut ChaCha8Rng,
        limits: &Limits,
    ) -> Option<Analysis> {
        let (nodes, amount) = match level {
            Level::Easy | Level::Medium | Level::Hard => (60, 60),
            Level::Expert => (5_000, 10),
            Level::Master => (MASTER_NODES, 4),
        };
        let mut moves = game.legal_moves();
        moves.shuffle(rng);
        let depth = if moves.len() == 1 { Some(1) } else { limits.depth };
        self.search(game, &moves, Blur { seed: rng.next_u64(), amount }, nodes, &Limits { depth, ..*limits })
    }

    /// The best move and the position's worth at full strength, with no variety.
    pub fn analyse(&mut self, game: &SuperBoard, limits: &Limits) -> Option<Analysis> {
        self.search(game, &game.legal_moves(), Blur::default(), MASTER_NODES, limits)
    }

    fn search(
        &mut self,
        game: &SuperBoard,
        moves: &[Move],
        blur: Blur,
        nodes: u64,
        limits: &Limits,
    ) -> Option<Analysis> {
        let (evaluator, nodes) = (&mut Glance, limits.nodes.unwrap_or(nodes));
        let tree = Tree::new(evaluator, &mut self.table, Pruning::PLAY, blur, nodes, limits.should_stop);
        (!moves.is_empty()).then(|| Root::new(tree, game, moves).run(limits))
    }
}
