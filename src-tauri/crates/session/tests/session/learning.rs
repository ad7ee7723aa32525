//! The tutorial and the puzzles, which touch neither Continue nor the scores.

use supertac_coach::LESSONS;
use supertac_rules::Variant;
use supertac_session::Input;
use supertac_session::protocol::*;

use crate::app::*;

fn attempt(app: &App) -> Attempt {
    match &app.table().activity {
        Activity::Lesson(LessonView { attempt, .. }) | Activity::Puzzle(PuzzleView { attempt, .. }) => {
            *attempt
        }
        other => panic!("neither a lesson nor a puzzle: {other:?}"),
    }
}

fn puzzle(app: &App) -> &PuzzleView {
    let Activity::Puzzle(view) = &app.table().activity else { panic!("no puzzle") };
    view
}

fn learn(app: &App, day: u32) -> Learn {
    let Screen::Learn(learn) = app.relaunched().send(Intent::OpenLearn { day }).snapshot.screen.clone()
    else {
        panic!("Learn did not open")
    };
    learn
}

/// Follows the hints to the end, and says how many moves that took.
fn solve(app: &mut App) -> u32 {
    let mut moves = 0;
    while attempt(app) == Attempt::Trying {
        let hint = app.send(Intent::Hint).think().advice().remove(0);
        app.tap(&hint).think();
        moves += 1;
    }
    assert_eq!((attempt(app), app.cues.last()), (Attempt::Right, Some(&Cue::GameWon)));
    moves
}

#[test]
fn the_tutorial_is_offered_once() {
    for answer in [Intent::SkipTutorial, Intent::OpenTutorial, Intent::QuickMatch] {
        let mut app = App::new();
        assert!(app.menu().offer_tutorial);
        assert!(!app.send(answer).relaunched().menu().offer_tutorial);
    }
}

#[test]
fn the_tutorial_is_played_to_its_end_beside_a_game_in_progress() {
    let mut app = App::playing(friends(GameKind::Classic));
    app.play("b2").send(Intent::OpenTutorial);
    for lesson in LESSONS {
        assert!(!learn(&app, 0).tutorial_done);
        app.ignores(Input::Intent(Intent::Next));
        app.tap(&Variant::SUPER.move_name(lesson.answers()[0])).think();
        assert_eq!(attempt(&app), Attempt::Right);
        app.send(Intent::Next);
    }
    assert!(learn(&app, 0).tutorial_done && app.tallies().is_empty());
    assert_eq!((app.menu().unfinished.len(), app.resume().moves().as_str()), (1, "b2"));
}

#[test]
fn a_wrong_try_at_a_lesson_is_answered_and_can_be_made_again() {
    let mut app = App::new();
    assert_eq!(attempt(app.send(Intent::OpenTutorial).tap("5-1")), Attempt::Waiting);
    assert_eq!(attempt(app.think()), Attempt::Wrong);
    app.ignores(Input::Intent(Intent::Next));
    app.send(Intent::Restart);
    assert_eq!((attempt(&app), app.moves().as_str(), app.advice().len()), (Attempt::Trying, "", 9));
}

#[test]
fn a_puzzle_of_each_game_and_length_is_solved_and_remembered() {
    let mut app = App::new();
    for PuzzleGroup { set, length, .. } in learn(&app, 0).puzzles {
        let first = puzzle(app.send(Intent::OpenPuzzle { set, length })).clone();
        assert_eq!((first.moves_left, solve(&mut app)), (length, length));
        assert_eq!(puzzle(app.send(Intent::Next)).number, first.number % first.count + 1);
    }
    let groups = learn(&app, 0).puzzles;
    assert!(groups.len() == 3 * 7 && groups.iter().all(|group| group.solved == 1));
    assert!(app.tallies().is_empty() && app.history().is_empty());
}

#[test]
fn a_wrong_move_in_a_puzzle_can_be_taken_back() {
    let mut app = App::new();
    let solution =
        app.send(Intent::OpenPuzzle { set: PuzzleSet::Super, length: 3 }).send(Intent::Hint).advice();
    let (start, wrong) =
        (app.moves(), app.legal_moves().into_iter().find(|name| *name != solution[0]).unwrap());
    assert_eq!(attempt(app.tap(&wrong).think()), Attempt::Wrong);
    assert_eq!(app.send(Intent::Undo).moves(), start);
    assert_eq!(solve(&mut app), 3);
}

#[test]
fn the_puzzle_of_the_day_is_marked_once_solved() {
    let mut app = App::new();
    let daily = learn(&app, 20_000).daily;
    assert_eq!(solve(app.send(Intent::OpenDailyPuzzle { day: 20_000 })), daily.length);
    assert_eq!(
        [daily.solved, learn(&app, 20_000).daily.solved, learn(&app, 20_001).daily.solved],
        [false, true, false]
    );
}
