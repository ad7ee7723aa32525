use std::cell::Cell;
use std::collections::HashSet;

use supertac_ai::{Engine, Level, Limits};
use supertac_rules::{Game, Position, SuperEnding, Variant};

use crate::{after_random_moves, random_game};

#[test]
fn no_result_depends_on_an_earlier_search() {
    let mut used = Engine::default();
    for (seed, nodes) in [(1, 40_000), (2, 500), (1, 9_000), (1, 40_000)] {
        let (position, limits) = (after_random_moves(20, seed), Limits::nodes(nodes));
        let fresh = Engine::default().choose(&position, Level::Master, 5, &limits);
        assert_eq!(used.choose(&position, Level::Master, 5, &limits), fresh);
    }
}

/// The right values change with the weights or the search, and with nothing else.
#[test]
fn every_processor_searches_the_same_tree() {
    let mut engine = Engine::default();
    let found = [(0, Level::Master), (15, Level::Hard), (20, Level::Expert), (30, Level::Master)].map(
        |(moves, level)| {
            let position = after_random_moves(moves, 3);
            let limits = Limits { depth: Some(9), ..Limits::nodes(1_000_000) };
            let found = engine.choose(&position, level, 7, &limits).unwrap();
            format!("{} {:?} {}", position.move_name(found.best), found.score, found.nodes)
        },
    );
    assert_eq!(
        found,
        ["5-1 Estimate(50) 4924", "7-9 Estimate(3) 5252", "3-5 Estimate(25) 1816", "8-6 Estimate(162) 863"]
    );
}

#[test]
fn a_search_keeps_to_its_budget_and_often_asks_whether_to_stop() {
    let asked = Cell::new(0);
    let should_stop = &|| asked.replace(asked.get() + 1) == u64::MAX;
    let limits = Limits { should_stop, ..Limits::nodes(100_000) };
    let nodes = Engine::default().analyse(&after_random_moves(6, 1), &limits).unwrap().nodes;
    assert!((100_000..100_200).contains(&nodes), "{nodes}");
    assert!(asked.get() >= nodes / 5_000);
}

#[test]
fn a_search_stopped_at_once_still_gives_a_legal_move() {
    let position = after_random_moves(10, 1);
    let limits = Limits { should_stop: &|| true, ..Limits::nodes(u64::MAX) };
    let found = Engine::default().choose(&position, Level::Master, 1, &limits).unwrap();
    assert_eq!((position.check(found.best), found.depth), (Ok(()), 1));
}

#[test]
fn a_forced_move_is_played_at_once_but_analysed_in_full() {
    let mut games = (0..).flat_map(|seed| random_game(SuperEnding::Draw, seed));
    let position =
        Position::Super(games.find(|game| game.move_count() == 1 && game.moves_left() > 35).unwrap());
    let mut engine = Engine::default();
    assert_eq!(engine.choose(&position, Level::Master, 1, &Limits::LEVEL).unwrap().nodes, 1);
    assert!(engine.analyse(&position, &Limits::nodes(5_000)).unwrap().depth > 2);
}

#[test]
fn master_does_not_play_the_same_game_every_time() {
    let mut engine = Engine::default();
    let mut play = |seed| {
        let mut position = Position::new(Variant::SUPER);
        while position.move_count() > 0 {
            // The opponent always takes its first legal move, so any variety is Master's.
            let master = engine.choose(&position, Level::Master, seed, &Limits::nodes(10_000)).unwrap().best;
            position.play(master).unwrap();
            position.legal_moves().first().inspect(|&&reply| position.play(reply).unwrap());
        }
        position
    };
    let games: HashSet<Position> = (0..10).map(&mut play).collect();
    assert!(games.len() >= 8, "only {} different games in ten", games.len());
}
