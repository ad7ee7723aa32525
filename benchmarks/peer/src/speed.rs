//! Perft and random playouts, by each side's own means.

use std::error::Error;
use std::hint::black_box;

use board_game::board::{Board, Outcome as PeerOutcome};
use board_game::games::sttt::STTTBoard;
use board_game::util::game_stats::perft_naive;
use cpu_time::ThreadTime;
use rand::rngs::SmallRng;
use rand::{Rng, RngCore, SeedableRng};
use supertac_rules::{Game, Outcome, SuperBoard, SuperEnding, perft};

const PERFT_DEPTH: u32 = 7;
const PLAYOUTS: u64 = 100_000;
const REPEATS: usize = 9;

pub fn compare() -> Result<(), Box<dyn Error>> {
    let (ours, peers) = (SuperBoard::new(SuperEnding::Draw), STTTBoard::default());
    let (leaves, peers_leaves) = (perft(&ours, PERFT_DEPTH), perft_naive(&peers, PERFT_DEPTH));
    if leaves != peers_leaves {
        return Err(format!("perft disagrees: {leaves} against the peer's {peers_leaves}").into());
    }
    race("perft leaves", leaves, &|| perft(black_box(&ours), PERFT_DEPTH), &|| {
        perft_naive(black_box(&peers), PERFT_DEPTH)
    });
    race("playouts", PLAYOUTS, &|| count_draws(|rng| our_playout(ours, rng)), &|| {
        count_draws(|rng| peer_playout(peers.clone(), rng))
    });
    Ok(())
}

/// The two take turns, so that both meet the same load, and each is given its median.
fn race(name: &str, amount: u64, ours: &dyn Fn() -> u64, peers: &dyn Fn() -> u64) {
    let time = |work: &dyn Fn() -> u64| {
        let started = ThreadTime::now();
        black_box(work());
        started.elapsed()
    };
    let runs = [(); REPEATS].map(|()| [time(ours), time(peers)]);
    let [ours, peers] = [0, 1].map(|side| {
        let mut times = runs.map(|run| run[side]);
        times.sort();
        amount as f64 / times[REPEATS / 2].as_secs_f64() / 1e6
    });
    println!("{name}: {ours:.2} million a second against {peers:.2}, ratio {:.2}", ours / peers);
}

fn count_draws(is_drawn: impl Fn(&mut SmallRng) -> bool) -> u64 {
    let rng = &mut SmallRng::seed_from_u64(1);
    (0..PLAYOUTS).map(|_| u64::from(is_drawn(rng))).sum()
}

fn our_playout(mut game: SuperBoard, rng: &mut impl RngCore) -> bool {
    while game.outcome().is_none() {
        game.play_unchecked(game.random_move(rng.next_u32()));
    }
    game.outcome() == Some(Outcome::Draw)
}

/// The loop of the peer's own MCTS.
fn peer_playout(mut board: STTTBoard, rng: &mut impl Rng) -> bool {
    while board.play_random_available_move(rng).is_ok() {}
    board.outcome() == Some(PeerOutcome::Draw)
}
