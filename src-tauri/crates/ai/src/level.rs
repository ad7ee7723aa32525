//! The ladder of opponents.

use std::fmt;
use std::str::FromStr;

use supertac_rules::{LineRules, Variant, excerpt};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Level {
    Easy,
    Medium,
    Hard,
    Expert,
    Master,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown level '{0}': use easy, medium, hard, expert or master")]
pub struct UnknownLevel(String);

impl Level {
    pub const ALL: [Level; 5] = [Level::Easy, Level::Medium, Level::Hard, Level::Expert, Level::Master];

    /// The levels that play differently from each other in this game, weakest first.
    pub fn offered(variant: Variant) -> &'static [Level] {
        let top = if let Variant::Lines(rules) = variant { top_level(rules) } else { Self::Master };
        &Self::ALL[..=top as usize]
    }

    /// The node budget of a level that searches. Super's searcher has budgets of its own.
    pub(crate) fn nodes(self, variant: Variant) -> u64 {
        let [hard, expert, master] = match variant {
            Variant::Lines(rules) if is_four(rules) => [300, 20_000, 3_000_000],
            Variant::Lines(rules) if rules.seats() > 2 => [8_000, 8_000, 100_000],
            Variant::Lines(_) => [800, 15_000, 400_000],
            Variant::Super(_) | Variant::CaptureGo => [600, 15_000, 600_000],
        };
        match self {
            Self::Master => master,
            Self::Hard if Self::offered(variant).contains(&Self::Expert) => hard,
            // Where Hard is the top level, it thinks as long as Expert would.
            _ => expert,
        }
    }

    /// The least time from the start of a turn to the reply, so that a person can follow the game.
    pub fn pause_ms(self) -> u32 {
        [420, 520, 620, 700, 780][self as usize]
    }

    /// When to cut a search short on a device too slow for the level's node budget.
    pub fn time_cap_ms(self) -> u32 {
        [750, 750, 750, 800, 1800][self as usize]
    }

    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard", "expert", "master"][self as usize]
    }
}

/// The level above which more thought stopped changing results, in matches on sample boards.
fn top_level(rules: LineRules) -> Level {
    let (side, area) = (rules.grid().rows.min(rules.grid().cols), rules.grid().area());
    let by_size = |size: usize, least_for_expert: usize, least_for_master: usize| match size {
        _ if size >= least_for_master => Level::Master,
        _ if size >= least_for_expert => Level::Expert,
        _ => Level::Hard,
    };
    match (rules.line(), rules.diagonals(), rules.gravity()) {
        // Two blockers hold off any attacker, and a line of three is decided in a few moves.
        _ if rules.seats() > 2 || rules.line() == 3 || side == 3 => Level::Hard,
        (4, _, true) => by_size(area, 20, 42),
        // Too small to win on, or so large that whoever starts wins by force.
        (4, true, false) if area <= 25 || side >= 7 => Level::Hard,
        (4, true, false) => Level::Expert,
        (4, false, false) => by_size(side, 7, usize::MAX),
        (_, true, true) => by_size(side, 7, 8),
        (_, true, false) => by_size(side, 8, 11),
        (_, false, _) => Level::Hard,
    }
}

/// Ending early changes no result, so it needs no other searcher.
pub(crate) fn is_four(rules: LineRules) -> bool {
    rules.with_early_draw(false) == LineRules::FOUR
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(name: &str) -> Result<Self, UnknownLevel> {
        let named = |level: &Level| level.name().eq_ignore_ascii_case(name);
        Self::ALL.into_iter().find(named).ok_or_else(|| UnknownLevel(excerpt(name)))
    }
}
