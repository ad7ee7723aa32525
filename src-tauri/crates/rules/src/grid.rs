//! The geometry of a rectangular board.

use crate::Move;

/// A step of (rows down, columns right).
pub type Direction = (isize, isize);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    pub rows: usize,
    pub cols: usize,
}

impl Grid {
    #[inline]
    pub const fn area(self) -> usize {
        self.rows * self.cols
    }

    /// Row 0 is at the top.
    #[inline]
    pub const fn at(self, row: usize, col: usize) -> Move {
        Move::new(row * self.cols + col)
    }

    #[inline]
    pub const fn row_col(self, cell: Move) -> (usize, usize) {
        (cell.index() / self.cols, cell.index() % self.cols)
    }

    pub fn cells(self) -> impl Iterator<Item = Move> {
        (0..self.area()).map(Move::new)
    }

    /// The cells from next to `from` up to the edge.
    #[inline]
    pub fn ray(self, from: Move, (down, right): Direction) -> impl Iterator<Item = Move> {
        let (mut row, mut col) = self.row_col(from);
        std::iter::from_fn(move || {
            (row, col) = (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
            (row < self.rows && col < self.cols).then(|| self.at(row, col))
        })
    }

    /// The cells that share a side with `cell`.
    #[inline]
    pub fn neighbours(self, cell: Move) -> impl Iterator<Item = Move> {
        [(-1, 0), (0, -1), (0, 1), (1, 0)].into_iter().filter_map(move |step| self.ray(cell, step).next())
    }
}
