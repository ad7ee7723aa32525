//! Translates between the coach's types and the protocol's.

use supertac_coach as coach;
use supertac_rules::{Move, Variant};

use crate::protocol::{Attempt, BoardInput, Grade, MoveReview, PuzzleSet, Reason};

const GRADES: [(Grade, coach::Grade); 6] = [
    (Grade::Forced, coach::Grade::Forced),
    (Grade::Best, coach::Grade::Best),
    (Grade::Good, coach::Grade::Good),
    (Grade::Inaccuracy, coach::Grade::Inaccuracy),
    (Grade::Mistake, coach::Grade::Mistake),
    (Grade::Blunder, coach::Grade::Blunder),
];

impl MoveReview {
    pub(crate) fn new(review: &coach::MoveReview, variant: Variant) -> Self {
        Self {
            grade: GRADES[review.grade as usize].0,
            best: variant.move_name(review.best),
            reason: Reason(review.best_reason),
            chance: review.chance,
            loss: review.loss,
            proved: review.proved.map(Into::into),
        }
    }
}

pub(crate) fn turning_point(reviews: &[(Move, MoveReview)]) -> Option<usize> {
    let for_coach =
        |&(best, MoveReview { grade, reason, chance, loss, .. }): &(Move, MoveReview)| coach::MoveReview {
            grade: GRADES[grade as usize].1,
            best,
            best_reason: reason.0,
            chance,
            loss,
            proved: None,
        };
    coach::turning_point(&reviews.iter().map(for_coach).collect::<Vec<_>>())
}

impl PuzzleSet {
    /// In the order of [`coach::PuzzleSet::ALL`].
    pub(crate) const ALL: [Self; 3] = [Self::Super, Self::Four, Self::Gomoku];

    pub(crate) fn puzzles(self) -> &'static [coach::Puzzle] {
        coach::PuzzleSet::ALL[self as usize].puzzles()
    }
}

impl From<coach::PuzzleSet> for PuzzleSet {
    fn from(set: coach::PuzzleSet) -> Self {
        Self::ALL[set as usize]
    }
}

impl From<Attempt> for BoardInput {
    fn from(attempt: Attempt) -> Self {
        match attempt {
            Attempt::Trying => BoardInput::Open,
            Attempt::Waiting => BoardInput::Waiting,
            Attempt::Right | Attempt::Wrong => BoardInput::Closed,
        }
    }
}
