//! What makes a position a puzzle. The miner and the tests ask the same questions.

use supertac_rules::{Game, Move, Position, Variant};

use super::Puzzle;
use crate::prover::{GaveUp, NO_LIMIT, Prover};

/// Why a position is no puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    #[error("the proof takes too long")]
    TooHard,
    #[error("there is no forced win of up to {} moves", Puzzle::MAX_LENGTH)]
    NoWin,
    #[error("another first move wins too")]
    SeveralSolutions,
}

impl From<GaveUp> for Flaw {
    fn from(_: GaveUp) -> Self {
        Self::TooHard
    }
}

impl Puzzle {
    /// The most that a proof may take. It keeps the defender's answers quick on a phone.
    pub(super) const PROOF_NODES: u64 = 60_000;

    /// The puzzle that these legal moves lead to, if a search proves it one. In Super and Four in a Row no other
    /// first move wins at all. In Gomoku none wins as fast by continuous fours.
    pub fn prove(variant: Variant, moves: &[Move]) -> Result<Self, Flaw> {
        let position = super::position_after(variant, moves);
        let mut prover = Prover::new(Self::PROOF_NODES, &|| false);
        let (solution, length) = prover.quickest_win(&position, Self::MAX_LENGTH)?.ok_or(Flaw::NoWin)?;
        let limits = if Prover::sees_every_win(variant) { &[length, NO_LIMIT][..] } else { &[length] };
        for &within in limits {
            for other in position.legal_moves().into_iter().filter(|&cell| cell != solution) {
                if prover.move_wins(&position, other, within)? {
                    return Err(Flaw::SeveralSolutions);
                }
            }
        }
        Ok(Self::new(variant, moves.to_vec(), solution, length))
    }

    /// The same for two puzzles exactly when one is the other turned or mirrored.
    pub fn shape(&self) -> Vec<u8> {
        let (position, grid) = (self.position(), self.variant.grid());
        let look = |row: usize, col: usize| {
            let cell = match position {
                Position::Super(_) => Move::in_board(row / 3 * 3 + col / 3, row % 3 * 3 + col % 3),
                _ => grid.at(row, col),
            };
            match position.mark_at(cell) {
                Some(player) => 2 + u8::from(player == position.to_move()),
                None => u8::from(position.check(cell).is_ok()),
            }
        };
        let image = |symmetry: u8| {
            let seen = |(row, col): (usize, usize)| {
                let col = if symmetry & 1 == 0 { col } else { grid.cols - 1 - col };
                let row = if symmetry & 2 == 0 { row } else { grid.rows - 1 - row };
                if symmetry & 4 == 0 { look(row, col) } else { look(col, row) }
            };
            grid.cells().map(|cell| seen(grid.row_col(cell))).collect()
        };
        // Gravity leaves only the mirror.
        let symmetries = if self.variant == Variant::FOUR { 2 } else { 8 };
        (1..symmetries).map(image).fold(image(0), Vec::min)
    }
}
