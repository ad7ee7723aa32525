//! A good move, and why.

use supertac_ai::Engine;
use supertac_rules::{Move, Position};

use crate::Reason;
use crate::search::analyse;

const EFFORT: u64 = 150;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub cell: Move,
    pub reason: Reason,
}

/// `None` once the game is over.
pub fn hint(engine: &mut Engine, position: &Position, should_stop: &dyn Fn() -> bool) -> Option<Hint> {
    let analysis = analyse(engine, position, EFFORT, should_stop)?;
    Some(Hint { cell: analysis.best, reason: Reason::of(position, analysis.best, analysis.score) })
}
