use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use supertac_ai::{Engine, Level, Limits, Score};
use supertac_rules::{Game, LineRules, Lines, Move, Player, Position};

use crate::support::*;

fn winning_cells(game: &Lines, player: Player) -> Vec<Move> {
    game.legal_moves().into_iter().filter(|&cell| game.completes_line(player, cell)).collect()
}

/// Whether the side to move wins within `moves` of its own, each of which threatens five. It uses only the rules.
fn wins_by_fours(game: &Lines, moves: u32) -> bool {
    let (own, grid) = (game.to_move(), game.rules().grid());
    if !winning_cells(game, own).is_empty() {
        return true;
    }
    let in_company = |&cell: &Move| {
        game.rules().directions().iter().any(|&(down, right)| {
            let near = grid.ray(cell, (down, right)).take(4).chain(grid.ray(cell, (-down, -right)).take(4));
            near.filter(|&near| game.mark_at(near) == Some(own)).count() >= 3
        })
    };
    moves > 1
        && game.legal_moves().into_iter().filter(in_company).any(|cell| {
            let next = game.after(cell);
            let block = winning_cells(&next, own).first().copied();
            block.is_some_and(|block| {
                winning_cells(&next, own.opponent()).is_empty()
                    && wins_by_fours(&next.after(block), moves - 1)
            })
        })
}

/// Scatters pairs of marks over the middle of the board. None makes a four, and only those that `keep` allows stay.
fn crowded_positions(seed: u64, keep: impl Fn(&Lines) -> bool) -> impl Iterator<Item = Lines> {
    let (mut rng, mut game) = (ChaCha8Rng::seed_from_u64(seed), Lines::new(LineRules::GOMOKU));
    (0..60).filter_map(move |_| {
        let mut next = game.clone();
        let quiet = [Player::X, Player::O].into_iter().all(|player| {
            let [row, col] = [(); 2].map(|()| rng.random_range(2..13u32) as usize);
            next.play(LineRules::GOMOKU.grid().at(row, col)).is_ok()
                && winning_cells(&next, player).is_empty()
        });
        (quiet && keep(&next)).then(|| {
            game = next;
            game.clone()
        })
    })
}

fn assert_master_wins_within(moves: u32, game: &Lines) {
    let found = choose(&Position::Lines(game.clone()), Level::Master, 0);
    assert!(matches!(found.score, Score::Win { plies } if plies < 2 * moves), "{found:?} in {game:?}");
}

#[test]
fn master_finds_every_win_by_fours() {
    let games = (0..30).filter_map(|seed| crowded_positions(seed, |game| !wins_by_fours(game, 2)).nth(20));
    let wins = games.filter_map(|game| Some(((3..=9).find(|&moves| wins_by_fours(&game, moves))?, game)));
    let checked = wins.inspect(|(moves, game)| assert_master_wins_within(*moves, game)).count();
    assert!(checked >= 8, "{checked}");
}

/// Wins this long are too rare to come by chance, so a quick search steers the scattering. The rules confirm them.
#[test]
#[ignore = "slow"]
fn master_finds_wins_by_fours_that_take_nine_moves() {
    let quick_win = |game: &Lines| {
        let limits = Limits { depth: Some(1), ..Limits::nodes(2_000) };
        match Engine::default().analyse(&Position::Lines(game.clone()), &limits)?.score {
            Score::Win { plies } => Some(plies),
            _ => None,
        }
    };
    let long_win = |seed| {
        let mut games = crowded_positions(seed, |game| quick_win(game).is_none_or(|plies| plies >= 17));
        games.find(|game| quick_win(game).is_some())
    };
    let wins =
        (0..2_000).filter_map(long_win).filter(|game| wins_by_fours(game, 9) && !wins_by_fours(game, 8));
    assert_eq!(wins.take(5).inspect(|game| assert_master_wins_within(9, game)).count(), 5);
}

#[test]
fn an_open_three_is_stopped() {
    let game = position("gomoku", "g8 a1 h8 a15 i8");
    for level in [Level::Hard, Level::Expert] {
        assert!(["f8", "j8"].contains(&reply(&game, level, 1).as_str()), "{level}");
    }
}

#[test]
fn a_lost_game_is_still_defended() {
    let open_four = position("gomoku", "g8 a1 h8 a15 i8 o1 j8");
    let two_threes = position("gomoku", "g8 a1 i8 a15 h7 o1 h9 o15 h8");
    for level in SEARCHING {
        assert!(["f8", "k8"].contains(&reply(&open_four, level, 1).as_str()), "{level}");
        assert!(["f8", "j8", "h6", "h10"].contains(&reply(&two_threes, level, 1).as_str()), "{level}");
    }
    assert_eq!(analyse(&two_threes, 1_000).score, Score::Loss { plies: 4 });
}

#[test]
fn with_many_seats_the_next_players_win_is_blocked_first() {
    let both_threaten = position("7x7x3+3p", "d4 a1 g7 d7 a2 g6");
    let third_threatens = position("7x7x3+3p", "d4 a1 g7 c7 f2 g6");
    for level in [Level::Medium, Level::Hard, Level::Expert, Level::Master] {
        assert_eq!(reply(&both_threaten, level, 1), "a3", "{level}");
        assert_eq!(reply(&third_threatens, level, 1), "g5", "{level}");
    }
}

#[test]
fn small_boards_have_their_known_values() {
    for game in ["3x4x3", "4x4x3"] {
        assert!(matches!(analyse(&position(game, ""), 100_000).score, Score::Win { .. }), "{game}");
    }
    assert_eq!(analyse(&position("4x4x4", ""), 400_000).score, Score::Draw);
}
