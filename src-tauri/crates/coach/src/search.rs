//! How the coach asks the engine.

use supertac_ai::{Analysis, Engine, Limits};
use supertac_rules::{LineRules, Position, Variant};

/// Searches for about `effort` milliseconds of a desktop core, counted in nodes so that the result never varies.
pub fn analyse(
    engine: &mut Engine,
    position: &Position,
    effort: u64,
    should_stop: &dyn Fn() -> bool,
) -> Option<Analysis> {
    let nodes_per_millisecond = match position.variant() {
        Variant::Super(_) => 10_000,
        variant if is_four(variant) => 4000,
        variant if variant.seats() > 2 => 300,
        Variant::Lines(_) | Variant::CaptureGo => 800,
    };
    engine.analyse(position, &Limits { should_stop, ..Limits::nodes(effort * nodes_per_millisecond) })
}

pub fn is_four(variant: Variant) -> bool {
    matches!(variant, Variant::Lines(rules) if rules.with_early_draw(false) == LineRules::FOUR)
}
