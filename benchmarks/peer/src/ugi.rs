//! The peer's MCTS, behind as much of UGI as `supertac-cli match` uses.

use std::error::Error;

use board_game::ai::mcts::mcts_build_tree;
use board_game::board::Board;
use board_game::games::sttt::{Coord, STTTBoard};
use cpu_time::ThreadTime;
use rand::SeedableRng;
use rand::rngs::SmallRng;
use supertac_rules::{Move, Variant};

/// As in the crate's own example.
const EXPLORATION: f32 = 2.0;
const PROBE_ITERATIONS: u64 = 2_000;

/// The peer's search takes a number of iterations and no clock. It is given what its last speed says will fit, and
/// time that it leaves over, or overdraws, is carried to its next move.
struct Peer {
    rng: SmallRng,
    iterations_per_second: Option<f64>,
    seconds_owed: f64,
}

impl Peer {
    fn new(seed: u64) -> Self {
        Self { rng: SmallRng::seed_from_u64(seed), iterations_per_second: None, seconds_owed: 0.0 }
    }

    fn think(&mut self, board: &STTTBoard, seconds: f64) -> Coord {
        if self.iterations_per_second.is_none() {
            self.search(board, PROBE_ITERATIONS);
        }
        let allowed = (seconds + self.seconds_owed).clamp(seconds / 2.0, seconds * 2.0);
        let iterations = (allowed * self.iterations_per_second.unwrap_or_default()) as u64;
        let (best, spent) = self.search(board, iterations.max(PROBE_ITERATIONS));
        self.seconds_owed += seconds - spent;
        println!("info nodes {iterations} time {:.0}", 1000.0 * spent);
        best
    }

    fn search(&mut self, board: &STTTBoard, iterations: u64) -> (Coord, f64) {
        let started = ThreadTime::now();
        let tree = mcts_build_tree(board, iterations, EXPLORATION, &mut self.rng);
        let spent = started.elapsed().as_secs_f64();
        // A solved root ends the search early, which says nothing of its speed.
        if tree[0].solution().is_none() {
            self.iterations_per_second = Some(iterations as f64 / spent);
        }
        (tree.best_move(), spent)
    }
}

pub fn serve() -> Result<(), Box<dyn Error>> {
    let (mut peer, mut board) = (Peer::new(0), STTTBoard::default());
    for line in std::io::stdin().lines() {
        match line?.split_whitespace().collect::<Vec<_>>()[..] {
            ["ugi"] => println!("id name board-game MCTS\noption name Seed type string default 0\nugiok"),
            ["isready"] => println!("readyok"),
            ["setoption", "name", "Seed", "value", seed] => peer = Peer::new(seed.parse()?),
            ["uginewgame"] | ["position", "startpos"] => board = STTTBoard::default(),
            ["position", "startpos", "moves", ref moves @ ..] => {
                board = STTTBoard::default();
                for name in moves {
                    let cell = Coord::from_o(Variant::SUPER.parse_move(name)?.index() as u8);
                    board.play(cell).map_err(|error| format!("the peer refuses {name}: {error:?}"))?;
                }
            }
            ["go", "movetime", milliseconds] if !board.is_done() => {
                let best = peer.think(&board, f64::from(milliseconds.parse::<u32>()?) / 1000.0);
                println!("bestmove {}", Variant::SUPER.move_name(Move::new(best.o().into())));
            }
            ["quit"] => break,
            _ => println!("info string error: the peer needs go movetime"),
        }
    }
    Ok(())
}
