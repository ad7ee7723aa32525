//! How the coach asks the engine.

use supertac_ai::{Analysis, Engine, Limits};
use supertac_rules::Position;

/// Searches for about `effort` milliseconds of a desktop core, counted in nodes so that the result never varies.
pub fn analyse(
    engine: &mut Engine,
    position: &Position,
    effort: u64,
    should_stop: &dyn Fn() -> bool,
) -> Option<Analysis> {
    let nodes_per_millisecond = match position {
        Position::Super(_) => 4000,
        Position::Lines(_) | Position::CaptureGo(_) => 500,
    };
    engine.analyse(position, &Limits { should_stop, ..Limits::nodes(effort * nodes_per_millisecond) })
}
