//! From the engine's scores to the chances that a review shows.

use supertac_ai::{Engine, Score};
use supertac_rules::small_board::{FULL, cells};
use supertac_rules::{Game, Player, Position, SuperBoard};

use crate::search::{analyse, is_four};

/// With this few cells left to play in, Super can be solved.
const ENDGAME_CELLS: u32 = 28;

/// How long a review looks at a position. A search ends at a proof, so the large efforts are seldom spent.
pub(crate) fn effort(position: &Position) -> u64 {
    match position {
        Position::Super(game) if open_cells(game) <= ENDGAME_CELLS => 300,
        Position::Super(_) => 12,
        _ if is_four(position.variant()) => 150,
        _ => 30,
    }
}

fn open_cells(game: &SuperBoard) -> u32 {
    cells(FULL & !game.closed_boards()).map(|board| game.empty_cells(board).count_ones()).sum()
}

/// The expected score of the side that `score` is for, with a draw counting half. `supertac-cli calibrate`
/// checks the engine's log-odds against self-play, and has found no scale for them better than their own.
pub(crate) fn expected(score: Score) -> f32 {
    match score {
        Score::Win { .. } => 1.0,
        Score::Loss { .. } => 0.0,
        Score::Draw => 0.5,
        // Only a proof is shown as certain.
        Score::Estimate(odds) => (1.0 / (1.0 + (odds as f32 / -100.0).exp())).clamp(0.01, 0.99),
    }
}

/// Turns a player's expected score into X's, and X's into the player's.
pub(crate) fn for_x(player: Player, expected: f32) -> f32 {
    if player == Player::X { expected } else { 1.0 - expected }
}

/// X's expected score as a review would show it, unless the result is proved.
pub fn estimated_chance(engine: &mut Engine, position: &Position) -> Option<f32> {
    let score = analyse(engine, position, effort(position), &|| false)?.score;
    matches!(score, Score::Estimate(_)).then(|| for_x(position.to_move(), expected(score)))
}
