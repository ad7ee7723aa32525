//! Counting move sequences in a way that can be stopped.

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use supertac_rules::{Game, Position};

/// Hours of counting at the best of speeds.
const MAX_POSITIONS: f64 = 1e13;
const PROBES: u32 = 32;

pub fn count(position: &Position, depth: u32, should_stop: &dyn Fn() -> bool) -> Result<u64, String> {
    if estimated_positions(position, depth) > MAX_POSITIONS {
        return Err(format!(
            "perft {depth} is too deep here: it would visit over {MAX_POSITIONS:e} positions"
        ));
    }
    count_in_pieces(position, depth, should_stop).ok_or_else(|| "perft was stopped before the end".to_owned())
}

fn count_in_pieces(position: &Position, depth: u32, should_stop: &dyn Fn() -> bool) -> Option<u64> {
    // The deepest tree that is sure to take only about a millisecond.
    let piece = if matches!(position, Position::Super(_)) { 3 } else { 2 };
    if depth <= piece {
        return Some(position.perft(depth));
    }
    let below = |cell| match should_stop() {
        true => None,
        false => count_in_pieces(&position.after(cell), depth - 1, should_stop),
    };
    position.legal_moves().into_iter().map(below).sum()
}

/// Knuth's estimate of a tree's size: multiply the numbers of moves along random paths.
fn estimated_positions(start: &Position, depth: u32) -> f64 {
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    let mut total = 0.0;
    for _ in 0..PROBES {
        let (mut position, mut width) = (start.clone(), 1.0);
        for _ in 0..depth {
            let moves = position.legal_moves();
            let Some(&cell) = moves.choose(&mut rng) else { break };
            width *= moves.len() as f64;
            total += width;
            position.play_unchecked(cell);
        }
    }
    total / f64::from(PROBES)
}
