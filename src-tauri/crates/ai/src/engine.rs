//! Picks the searcher for a game and a level.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use supertac_rules::{Game, Move, Position};

use crate::{Analysis, Level, Limits, Score, casual, super_search};

/// Owns the search tables. It makes them on first use, and no result depends on an earlier search.
#[derive(Default)]
pub struct Engine {
    super_searcher: super_search::Searcher,
}

impl Engine {
    /// The move that `level` plays, or `None` once the game is over. The same input gives the same move everywhere.
    pub fn choose(
        &mut self,
        position: &Position,
        level: Level,
        seed: u64,
        limits: &Limits,
    ) -> Option<Analysis> {
        let rng = &mut generator(position, seed);
        let best = match (level, position) {
            (Level::Easy, _) => casual::easy(position, rng),
            (Level::Medium, Position::Super(game)) => casual::medium(game, rng),
            (_, Position::Super(game)) => return self.super_searcher.choose(game, level, rng, limits),
            (_, Position::Lines(game)) => casual::medium(game, rng),
            (_, Position::CaptureGo(game)) => casual::medium(game, rng),
        }?;
        Some(Analysis { best, score: Score::Estimate(0), depth: 0, nodes: 0 })
    }

    /// The best move and the position's worth at full strength, with no variety. A forced move is searched too.
    pub fn analyse(&mut self, position: &Position, limits: &Limits) -> Option<Analysis> {
        match position {
            Position::Super(game) => self.super_searcher.analyse(game, limits),
            _ => self.choose(position, Level::Master, 0, limits),
        }
    }
}

/// Each turn has a stream of its own, so that one seed can serve a whole game.
fn generator(position: &Position, seed: u64) -> ChaCha8Rng {
    let marks = (0..position.cell_count()).filter_map(|cell| position.mark_at(Move::new(cell))).count();
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    rng.set_stream(marks as u64);
    rng
}
