//! Iterative deepening: searches ever deeper until the budget is spent or the result is proved.

use supertac_rules::{Move, SuperBoard};

use super::evaluate::Evaluate;
use super::node::Node;
use super::tree::{Candidate, Frame, Tree};
use super::value::{self, INFINITE, PROVED};
use crate::search::{Blur, Spent, Window};
use crate::{Analysis, Limits};

/// How far from the last iteration's value the next one is first looked for.
const ASPIRATION: i32 = 20;

pub struct Root<'a, E: Evaluate> {
    tree: Tree<'a, E>,
    frame: Frame<E::Memo>,
    /// The best move so far comes first.
    candidates: Vec<Candidate>,
    value: i32,
    depth: i32,
    is_exact: bool,
    /// The moves that are proved to lose, as a set of cells.
    refuted: u128,
    whim: Blur,
}

impl<'a, E: Evaluate> Root<'a, E> {
    /// Searches one move deep, whatever the limits. Of equal `moves`, which must not be empty, the first is played.
    pub fn new(mut tree: Tree<'a, E>, game: &SuperBoard, moves: &[Move]) -> Self {
        let node = Node::new(game);
        let frame = Frame { memo: tree.evaluator.start(&node), node, ply: 0 };
        let mut candidates: Vec<_> = moves.iter().map(|&cell| tree.candidate(&frame, cell)).collect();
        candidates.sort_by_cached_key(|candidate| -candidate.value);
        let is_exact = candidates.iter().all(|candidate| candidate.is_settled);
        let (value, whim) = (candidates[0].value, Blur::default());
        Self { tree, frame, value, candidates, depth: 1, is_exact, refuted: 0, whim }
    }

    /// Adds a liking or dislike to each move's value. It would distort a proof, so it suits the opening alone.
    pub fn with_whim(self, whim: Blur) -> Self {
        Self { whim, ..self }
    }

    pub fn run(mut self, limits: &Limits) -> Analysis {
        let max_depth = limits.depth.map_or(i32::MAX, |depth| depth.try_into().unwrap_or(i32::MAX));
        // Being stopped is an ordinary way to end: what was found by then stands.
        let _ = self.deepen(max_depth, limits.on_progress).and_then(|()| self.settle_distance(max_depth));
        self.avoid_refuted_move();
        self.analysis()
    }

    pub fn run_to_first_proof(mut self) -> Analysis {
        let _ = self.deepen(i32::MAX, &|_| {});
        self.analysis()
    }

    /// A search may be stopped between refuting its favourite and finding a better move.
    fn avoid_refuted_move(&mut self) {
        let is_alive =
            |option: &Candidate| self.refuted >> option.cell.index() & 1 == 0 && option.value > -PROVED;
        if let Some(rank) =
            self.candidates.iter().position(is_alive).filter(|_| !value::is_proved(self.value))
        {
            self.candidates.swap(0, rank);
        }
    }

    fn analysis(&self) -> Analysis {
        Analysis {
            best: self.candidates[0].cell,
            score: value::to_score(self.value, self.is_exact),
            depth: self.depth as u32,
            nodes: self.tree.budget.used(),
        }
    }

    fn deepen(&mut self, max_depth: i32, on_progress: &dyn Fn(&Analysis)) -> Result<(), Spent> {
        on_progress(&self.analysis());
        while self.depth < max_depth && !self.is_exact && !value::is_proved(self.value) {
            let depth = self.depth + 1;
            let reaches_the_end = depth >= self.frame.node.moves_left();
            self.value = if reaches_the_end { self.solve(depth)? } else { self.aspire(depth)? };
            (self.depth, self.is_exact) = (depth, reaches_the_end);
            on_progress(&self.analysis());
        }
        Ok(())
    }

    /// Only a win, a draw or a loss can come of this, so the narrowest window around a draw tells them apart.
    fn solve(&mut self, depth: i32) -> Result<i32, Spent> {
        self.search(depth, Window { alpha: -1, beta: 1 })
    }

    /// Searches in a narrow window, and widens it until the value falls inside.
    fn aspire(&mut self, depth: i32) -> Result<i32, Spent> {
        let mut margin = ASPIRATION;
        let mut window = Window { alpha: self.value - margin, beta: self.value + margin };
        loop {
            let value = self.search(depth, window)?;
            if value::is_proved(value) || window.alpha < value && value < window.beta {
                return Ok(value);
            }
            margin = (2 * margin).min(PROVED / 2);
            if value <= window.alpha {
                window.alpha = value - margin;
            } else {
                window.beta = value + margin;
            }
        }
    }

    /// Once the winner is known, finds the quickest win or the longest resistance.
    fn settle_distance(&mut self, max_depth: i32) -> Result<(), Spent> {
        while value::is_proved(self.value) && value::plies(self.value) > 1 {
            let is_winning = self.value > 0;
            let depth = (value::plies(self.value) - 1).min(max_depth);
            let value = self.search(depth, Window::above(self.value - i32::from(!is_winning)))?;
            let ends_sooner = if is_winning { value > self.value } else { value < self.value };
            if !ends_sooner {
                break;
            }
            self.value = value;
        }
        Ok(())
    }

    /// A move that beats those before it goes to the front at once, so that a search cut short still gains by it.
    fn search(&mut self, depth: i32, mut window: Window) -> Result<i32, Spent> {
        let mut best = -INFINITE;
        for rank in 0..self.candidates.len() {
            let candidate = self.candidates[rank];
            let liking = self.whim.error_at(candidate.cell.index() as u64);
            let shifted = Window { alpha: window.alpha - liking, beta: window.beta - liking };
            let value = liking + self.tree.try_move(&self.frame, candidate, rank, depth, shifted)?;
            best = best.max(value);
            if value <= -PROVED {
                self.refuted |= 1 << candidate.cell.index();
            }
            if value > window.alpha {
                self.candidates[..=rank].rotate_right(1);
                window.alpha = value;
                if value >= window.beta || value >= PROVED {
                    break;
                }
            }
        }
        Ok(best)
    }
}
