//! Grades the moves of a two-player game, one at a time.

use supertac_ai::{Engine, Score};
use supertac_rules::{Game, Move, Outcome, Player, Position};

use crate::Reason;
use crate::search::analyse;

const EFFORT: u64 = 35;

/// The least loss of expected score that earns each grade, worst first.
const THRESHOLDS: [(f32, Grade); 3] =
    [(0.3, Grade::Blunder), (0.16, Grade::Mistake), (0.08, Grade::Inaccuracy)];

/// In order from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    /// The only legal move.
    Forced,
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Grade {
    pub fn name(self) -> &'static str {
        ["forced", "best", "good", "inaccuracy", "mistake", "blunder"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MoveReview {
    pub grade: Grade,
    /// The move that was played, if none is better.
    pub best: Move,
    pub best_reason: Reason,
    /// X's expected score after the move, from 0 to 1, with a draw counting half.
    pub chance: f32,
    /// How much of the mover's expected score the move gave up, from 0 to 1.
    pub loss: f32,
    /// The result of best play after the move, where that is proved.
    pub proved: Option<Outcome>,
}

/// Reviews a legal move of a two-player game.
pub fn review_move(
    engine: &mut Engine,
    before: &Position,
    played: Move,
    should_stop: &dyn Fn() -> bool,
) -> MoveReview {
    let mover = before.to_move();
    let first_choice = analyse(engine, before, EFFORT, should_stop);
    let score = match first_choice {
        Some(first) if first.best == played && before.after(played).outcome().is_none() => first.score,
        _ => score_of(engine, before, played, EFFORT, should_stop),
    };
    let (best, best_score) = first_choice.map_or((played, score), |first| (first.best, first.score));
    let loss = (expected(best_score) - expected(score)).max(0.0);
    let grade = match THRESHOLDS.into_iter().find(|&(least, _)| loss >= least) {
        _ if before.move_count() == 1 => Grade::Forced,
        _ if best == played => Grade::Best,
        found => found.map_or(Grade::Good, |(_, grade)| grade),
    };
    MoveReview {
        grade,
        best,
        best_reason: Reason::of(before, best, best_score),
        chance: if mover == Player::X { expected(score) } else { 1.0 - expected(score) },
        loss,
        proved: proved(score, mover),
    }
}

/// The index of the move that gave up the most, if any was a mistake or worse. Of equals, the last.
pub fn turning_point(reviews: &[MoveReview]) -> Option<usize> {
    let errors = reviews.iter().enumerate().filter(|(_, review)| review.grade >= Grade::Mistake);
    errors.max_by(|(_, a), (_, b)| a.loss.total_cmp(&b.loss)).map(|(index, _)| index)
}

/// What a move is worth to the player who makes it.
fn score_of(
    engine: &mut Engine,
    before: &Position,
    cell: Move,
    effort: u64,
    should_stop: &dyn Fn() -> bool,
) -> Score {
    let after = before.after(cell);
    match analyse(engine, &after, effort, should_stop).map(|reply| reply.score) {
        Some(Score::Win { plies }) => Score::Loss { plies: plies + 1 },
        Some(Score::Loss { plies }) => Score::Win { plies: plies + 1 },
        Some(Score::Estimate(odds)) => Score::Estimate(-odds),
        Some(Score::Draw) => Score::Draw,
        None => match after.outcome() {
            Some(Outcome::Win(winner)) if winner == before.to_move() => Score::Win { plies: 1 },
            Some(Outcome::Win(_)) => Score::Loss { plies: 1 },
            _ => Score::Draw,
        },
    }
}

fn expected(score: Score) -> f32 {
    match score {
        Score::Win { .. } => 1.0,
        Score::Loss { .. } => 0.0,
        Score::Draw => 0.5,
        // Only a proof is shown as certain.
        Score::Estimate(odds) => (1.0 / (1.0 + (odds as f32 / -100.0).exp())).clamp(0.01, 0.99),
    }
}

fn proved(score: Score, mover: Player) -> Option<Outcome> {
    match score {
        Score::Win { .. } => Some(Outcome::Win(mover)),
        Score::Loss { .. } => Some(Outcome::Win(mover.opponent())),
        Score::Draw => Some(Outcome::Draw),
        Score::Estimate(_) => None,
    }
}
