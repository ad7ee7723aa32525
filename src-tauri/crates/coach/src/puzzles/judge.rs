//! Plays the defender in a puzzle, and finds the solver's way on.

use supertac_ai::{Engine, Score};
use supertac_rules::{Game, Move, Outcome, Position};

use super::Puzzle;
use crate::prover::{GaveUp, NO_LIMIT, Prover};
use crate::search::analyse;

/// Several times what the proof of a whole puzzle may take.
const PROOF_NODES: u64 = 4 * Puzzle::PROOF_NODES;
const EFFORT: u64 = 300;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Solved,
    /// The move wins. After the longest `defence`, the solver needs `moves_left` more moves: more than were
    /// allowed, if the move wins more slowly than it could have.
    Continues {
        defence: Move,
        moves_left: u32,
    },
    /// No win can be proved any more.
    Wrong,
}

/// Judges the solver's move, after which the puzzle allows `moves_left` more.
pub fn judge(
    engine: &mut Engine,
    after_solvers_move: &Position,
    moves_left: u32,
    should_stop: &dyn Fn() -> bool,
) -> Verdict {
    let position = after_solvers_move;
    if let Some(outcome) = position.outcome() {
        let solved = outcome == Outcome::Win(position.to_move().opponent());
        return if solved { Verdict::Solved } else { Verdict::Wrong };
    }
    let defence = match proved_defence(position, moves_left, should_stop) {
        Ok(None) if Prover::sees_every_win(position.variant()) => None,
        Ok(Some(defence)) => Some(defence),
        Ok(None) | Err(GaveUp) => {
            analyse(engine, position, EFFORT, should_stop).and_then(|analysis| match analysis.score {
                Score::Loss { plies } => Some((analysis.best, plies.div_ceil(2))),
                _ => None,
            })
        }
    };
    defence.map_or(Verdict::Wrong, |(defence, moves_left)| Verdict::Continues { defence, moves_left })
}

fn proved_defence(
    position: &Position,
    moves_left: u32,
    should_stop: &dyn Fn() -> bool,
) -> Result<Option<(Move, u32)>, GaveUp> {
    let mut prover = Prover::new(PROOF_NODES, should_stop);
    // Counting up to the length of a slower win is dear, so first see that there is one.
    if prover.is_lost(position, moves_left)? || prover.is_lost(position, NO_LIMIT)? {
        prover.longest_defence(position, NO_LIMIT)
    } else {
        Ok(None)
    }
}

/// The solver's best move, in a position that is won within `moves_left` moves.
pub fn solve(
    engine: &mut Engine,
    position: &Position,
    moves_left: u32,
    should_stop: &dyn Fn() -> bool,
) -> Option<Move> {
    let proved = Prover::new(PROOF_NODES, should_stop).quickest_win(position, moves_left).ok().flatten();
    proved.map(|(cell, _)| cell).or_else(|| Some(analyse(engine, position, EFFORT, should_stop)?.best))
}
