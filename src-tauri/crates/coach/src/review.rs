//! Grades the moves of a two-player game, one at a time.

use supertac_ai::{Engine, Score};
use supertac_rules::{Game, Move, Outcome, Player, Position};

use crate::Reason;
use crate::chance::{effort, expected, for_x};
use crate::search::analyse;

/// The least loss of expected score that earns each grade, worst first.
const THRESHOLDS: [(f32, Grade); 3] =
    [(0.3, Grade::Blunder), (0.16, Grade::Mistake), (LEAST_ERROR, Grade::Inaccuracy)];
const LEAST_ERROR: f32 = 0.08;
/// How many times the effort goes into the unproved one of two moves.
const SECOND_LOOK: u64 = 4;
const DISTANT_PLIES: u32 = 20;
/// A player with this expected score is still in the game.
const FAIR_CHANCE: f32 = 0.4;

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
    let effort = effort(before);
    let first = analyse(engine, before, effort, should_stop);
    let mut score_of = |cell, effort| score_of(engine, before, cell, effort, should_stop);
    let mut score = match first {
        Some(first) if first.best == played && before.after(played).outcome().is_none() => first.score,
        _ => score_of(played, effort),
    };
    let (mut best, mut best_score) = first.map_or((played, score), |first| (first.best, first.score));
    // Before a move is blamed, it and its rival are looked at alike: equally deep, or both proved if they can be.
    if expected(best_score) - expected(score) >= LEAST_ERROR {
        match (best_score, score) {
            (Score::Estimate(_), Score::Estimate(_)) => best_score = score_of(best, effort),
            (Score::Estimate(_), _) => best_score = score_of(best, SECOND_LOOK * effort),
            (_, Score::Estimate(_)) => score = score_of(played, SECOND_LOOK * effort),
            _ => {}
        }
    }
    if expected(score) > expected(best_score) || score == best_score {
        (best, best_score) = (played, score);
    }
    let loss = match (best_score, score, expected(best_score) - expected(score)) {
        // Beside a distant win, such as the opening book's, an estimate does not show that the win is gone.
        (Score::Win { plies }, Score::Estimate(_), loss) if plies > DISTANT_PLIES => loss.min(LEAST_ERROR),
        (.., loss) => loss,
    };
    let grade = match THRESHOLDS.into_iter().find(|&(least, _)| loss >= least) {
        _ if before.move_count() == 1 => Grade::Forced,
        _ if best == played => Grade::Best,
        found => found.map_or(Grade::Good, |(_, grade)| grade),
    };
    MoveReview {
        grade,
        best,
        best_reason: Reason::of(before, best, best_score),
        chance: for_x(mover, expected(score)),
        loss,
        proved: proved(score, mover),
    }
}

/// What [`turning_point`] needs to know of a move. The numbers are a [`MoveReview`]'s.
#[derive(Clone, Copy, Debug)]
pub struct Swing {
    pub mover: Player,
    pub chance: f32,
    pub loss: f32,
}

/// The index of the move on which the game turned: the loser's dearest error since last having a fair chance or,
/// where nobody lost, anyone's dearest. Of equals, the last.
pub fn turning_point(moves: &[Swing], result: Option<Outcome>) -> Option<usize> {
    let dearest = |from: usize, counts: &dyn Fn(&Swing) -> bool| {
        let errors = moves.iter().enumerate().skip(from).filter(|(_, swing)| counts(swing));
        errors.max_by(|(_, a), (_, b)| a.loss.total_cmp(&b.loss)).map(|(index, _)| index)
    };
    let Some(Outcome::Win(winner)) = result else { return dearest(0, &|swing| swing.loss >= LEAST_ERROR) };
    let had_a_chance =
        |swing: &Swing| swing.mover != winner && for_x(swing.mover, swing.chance) + swing.loss >= FAIR_CHANCE;
    let last_chance = moves.iter().rposition(had_a_chance).unwrap_or(0);
    dearest(last_chance, &|swing| swing.mover != winner && swing.loss >= LEAST_ERROR)
        .or_else(|| dearest(0, &|swing| swing.mover != winner && swing.loss > 0.0))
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

fn proved(score: Score, mover: Player) -> Option<Outcome> {
    match score {
        Score::Win { .. } => Some(Outcome::Win(mover)),
        Score::Loss { .. } => Some(Outcome::Win(mover.opponent())),
        Score::Draw => Some(Outcome::Draw),
        Score::Estimate(_) => None,
    }
}
