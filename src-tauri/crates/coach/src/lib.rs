//! The coach: hints, reviews, lessons and puzzles. It gives facts, and the UI puts them into words.
//!
//! Every search has a node budget, so an answer is the same on every device. `should_stop` cancels one, and the
//! answer of a cancelled call is to be thrown away.

mod hint;
mod judge;
mod lessons;
mod prover;
mod puzzles;
mod reason;
mod review;
mod search;

pub use hint::{Hint, hint};
pub use judge::{Verdict, judge};
pub use lessons::{LESSONS, Lesson};
pub use prover::{GaveUp, Prover};
pub use puzzles::{Puzzle, PuzzleSet, puzzle_of_the_day};
pub use reason::Reason;
pub use review::{Grade, MoveReview, review_move, turning_point};
