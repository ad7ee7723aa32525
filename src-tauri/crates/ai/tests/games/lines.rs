use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use supertac_ai::{Level, Score};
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

/// Scatters marks over the middle of the board, none of which makes a four.
fn crowded_position(seed: u64) -> Lines {
    let (mut rng, mut game) = (ChaCha8Rng::seed_from_u64(seed), Lines::new(LineRules::GOMOKU));
    let marks = rng.random_range(30..60u32);
    while game.marks_placed() < marks as usize {
        let [row, col] = [(); 2].map(|()| rng.random_range(2..13u32) as usize);
        let cell = game.rules().grid().at(row, col);
        if game.check(cell).is_ok() && winning_cells(&game.after(cell), game.to_move()).is_empty() {
            game.play_unchecked(cell);
        }
    }
    game
}

/// Checks Master on every win by fours in some positions, and counts them by their length.
fn check_wins_by_fours(positions: u64) -> [u32; 10] {
    let mut counts = [0; 10];
    for game in (0..positions).map(crowded_position) {
        if let Some(moves) = (1..=9).find(|&moves| wins_by_fours(&game, moves)) {
            let found = choose(&Position::Lines(game.clone()), Level::Master, 0);
            assert!(
                matches!(found.score, Score::Win { plies } if plies < 2 * moves),
                "{found:?} in {game:?}"
            );
            counts[moves as usize] += 1;
        }
    }
    counts
}

#[test]
fn master_finds_every_win_by_fours() {
    let counts = check_wins_by_fours(60);
    assert!(counts[3..].iter().sum::<u32>() >= 8, "{counts:?}");
}

#[test]
#[ignore = "slow"]
fn master_finds_every_win_by_fours_of_up_to_nine_moves() {
    let counts = check_wins_by_fours(2_000);
    println!("wins by fours, from two moves to nine: {:?}", &counts[2..]);
    assert!(counts[2..].iter().all(|&count| count > 0), "{counts:?}");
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
    assert_eq!(analyse(&position("4x4x4", ""), 3_000_000).score, Score::Draw);
}
