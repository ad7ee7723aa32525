//! Plays the defender in a puzzle.

use supertac_ai::{Engine, Score};
use supertac_rules::{Game, Move, Outcome, Position};

use crate::Prover;
use crate::search::analyse;

/// Several times what the miner lets the proof of a whole puzzle take.
const PROOF_NODES: u64 = 1_000_000;
/// How many moves beyond the puzzle's the prover looks before it leaves a slower win to the engine.
const SPARE_MOVES: u32 = 2;
const EFFORT: u64 = 100;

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
    let mut prover = Prover::new(PROOF_NODES, should_stop);
    let proved = prover.longest_defence(position, moves_left.saturating_add(SPARE_MOVES)).ok().flatten();
    let defence = proved.or_else(|| {
        let analysis = analyse(engine, position, EFFORT, should_stop)?;
        let Score::Loss { plies } = analysis.score else { return None };
        Some((analysis.best, plies.div_ceil(2)))
    });
    defence.map_or(Verdict::Wrong, |(defence, moves_left)| Verdict::Continues { defence, moves_left })
}
