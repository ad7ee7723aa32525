use std::collections::BTreeSet;

use supertac_ai::{Level, Score};
use supertac_rules::Game;

use crate::support::*;

#[test]
fn the_first_moves_have_their_known_values() {
    assert_eq!(reply(&position("four", ""), Level::Master, 1), "d1");
    let result_for_o = |first| match analyse(&position("four", first), 100).score {
        Score::Win { .. } => "win",
        Score::Loss { .. } => "loss",
        Score::Draw => "draw",
        Score::Estimate(_) => "unknown",
    };
    assert_eq!(
        ["a1", "b1", "c1", "d1", "e1", "f1", "g1"].map(result_for_o),
        ["win", "win", "draw", "loss", "draw", "win", "win"]
    );
}

#[test]
fn master_plays_the_endgame_perfectly_and_by_the_quickest_way() {
    let (mut oracle, mut checked) = (Oracle::default(), 0);
    for position in (0..40).flat_map(|seed| game_between("four", Level::Medium, seed).into_iter().skip(26)) {
        let best = choose(&position, Level::Master, 0).best;
        assert_eq!(oracle.value_of(&position, best), oracle.value(&position), "{position:?}");
        checked += 1;
    }
    assert!(checked > 50, "{checked}");
}

#[test]
fn master_varies_its_openings() {
    let replies: BTreeSet<String> =
        (0..12).map(|seed| reply(&position("four", "d1 a1"), Level::Master, seed)).collect();
    assert!(replies.len() > 1, "{replies:?}");
}

/// The heuristic search knows nothing of the solver's rules, so it is a second opinion on them.
#[test]
fn the_solver_agrees_with_a_search_to_the_end() {
    let mut checked = 0;
    for position in (0..60)
        .filter_map(|seed| game_between("four", Level::Hard, seed).into_iter().nth(20 + seed as usize % 2))
    {
        let limits = supertac_ai::Limits::nodes(300_000);
        let searched =
            supertac_ai::Engine::default().choose(&position, Level::Expert, 0, &limits).unwrap().score;
        if position.move_count() > 1 && !matches!(searched, Score::Estimate(_)) {
            // So few nodes that the proof has to come from the solver, if it comes.
            let solved = analyse(&position, 2_000).score;
            if !matches!(solved, Score::Estimate(_)) {
                assert_eq!(
                    std::mem::discriminant(&solved),
                    std::mem::discriminant(&searched),
                    "{position:?}"
                );
                checked += 1;
            }
        }
    }
    assert!(checked >= 20, "{checked}");
}
