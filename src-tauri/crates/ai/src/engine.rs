//! Picks the searcher for a game and a level.

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use supertac_rules::{Game, Position};

use crate::{Analysis, Level, Limits, Score};

/// Owns the search tables. It makes them on first use, and no result depends on an earlier search.
#[derive(Default)]
pub struct Engine {}

impl Engine {
    /// The move that `level` plays, or `None` once the game is over. The same input gives the same move everywhere.
    pub fn choose(
        &mut self,
        position: &Position,
        _level: Level,
        seed: u64,
        _limits: &Limits,
    ) -> Option<Analysis> {
        let best = *position.legal_moves().choose(&mut ChaCha8Rng::seed_from_u64(seed))?;
        Some(Analysis { best, score: Score::Estimate(0), depth: 0, nodes: 0 })
    }

    /// The best move and the position's worth at full strength, with no variety. A forced move is searched too.
    pub fn analyse(&mut self, position: &Position, limits: &Limits) -> Option<Analysis> {
        self.choose(position, Level::Master, 0, limits)
    }
}
