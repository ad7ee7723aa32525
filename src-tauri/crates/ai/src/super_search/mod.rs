//! The searcher for Super.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use supertac_rules::SuperBoard;

use crate::{Analysis, Level, Limits, Score, casual};

#[derive(Default)]
pub struct Searcher {}

impl Searcher {
    pub fn choose(
        &mut self,
        game: &SuperBoard,
        _: Level,
        rng: &mut ChaCha8Rng,
        _: &Limits,
    ) -> Option<Analysis> {
        casual::medium(game, rng).map(|best| Analysis { best, score: Score::Estimate(0), depth: 0, nodes: 0 })
    }

    pub fn analyse(&mut self, game: &SuperBoard, limits: &Limits) -> Option<Analysis> {
        self.choose(game, Level::Master, &mut ChaCha8Rng::seed_from_u64(0), limits)
    }
}
