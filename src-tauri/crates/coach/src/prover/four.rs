//! Four in a Row for the prover: seven bits to a column, from the bottom, the seventh always clear.

use supertac_rules::{Game, Lines, Move, Variant};

use super::Duel;

const BOTTOM: u64 = ((1 << 49) - 1) / 0x7f;
const BOARD: u64 = BOTTOM * 0x3f;
const CENTRE_FIRST: [usize; 7] = [3, 2, 4, 1, 5, 0, 6];

#[derive(Clone, Copy, Hash)]
pub struct Four {
    mover: u64,
    other: u64,
}

fn bit(cell: Move) -> u64 {
    let (row, col) = Variant::FOUR.grid().row_col(cell);
    1 << (col * 7 + 5 - row)
}

/// The moves in a set that has at most one cell in each column.
fn moves(set: u64) -> impl Iterator<Item = Move> {
    CENTRE_FIRST.into_iter().filter_map(move |col| {
        let column = set >> (col * 7) & 0x3f;
        (column != 0).then(|| Variant::FOUR.grid().at(5 - column.trailing_zeros() as usize, col))
    })
}

/// The cells, taken or not, that would give `marks` four in a row.
fn completing(marks: u64) -> u64 {
    [1, 6, 7, 8].into_iter().fold(0, |cells, step| {
        let (behind, ahead) = (marks << step & marks << (2 * step), marks >> step & marks >> (2 * step));
        cells | behind & (marks << (3 * step) | marks >> step) | ahead & (marks >> (3 * step) | marks << step)
    })
}

impl Four {
    pub fn new(game: &Lines) -> Self {
        let marks = |player| {
            game.rules().grid().cells().filter(|&cell| game.mark_at(cell) == Some(player)).map(bit).sum()
        };
        Self { mover: marks(game.to_move()), other: marks(game.to_move().opponent()) }
    }

    fn empty(&self) -> u64 {
        BOARD & !(self.mover | self.other)
    }

    fn playable(&self) -> u64 {
        ((self.mover | self.other) + BOTTOM) & BOARD
    }

    /// The blocks if there is a threat to block, or else every move.
    fn candidates(&self) -> u64 {
        let blocks = completing(self.other) & self.playable();
        if blocks == 0 { self.playable() } else { blocks }
    }

    /// Those that make the most threats first, and those that open a win for the other player last.
    fn ordered(&self, set: u64) -> Vec<Move> {
        let below_a_loss = (completing(self.other) & self.empty()) >> 1;
        let mut moves: Vec<Move> = moves(set).collect();
        moves.sort_by_key(|&cell| {
            let threats = (completing(self.mover | bit(cell)) & self.empty()).count_ones();
            (bit(cell) & below_a_loss != 0, std::cmp::Reverse(threats))
        });
        moves
    }
}

impl Duel for Four {
    fn after(&self, cell: Move) -> Self {
        Self { mover: self.other, other: self.mover | bit(cell) }
    }

    fn can_win_now(&self) -> bool {
        completing(self.mover) & self.playable() != 0
    }

    fn attacks(&self, _within: u32) -> Vec<Move> {
        self.ordered(self.candidates())
    }

    fn defences(&self, _within: u32) -> Vec<Move> {
        self.ordered(self.candidates())
    }
}
