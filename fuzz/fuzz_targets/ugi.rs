//! Reads lines of the engine protocol, with their games, positions and moves. It runs no search.
#![no_main]

#[allow(dead_code)]
#[path = "../../src-tauri/crates/cli/src/ugi/command.rs"]
mod command;

use command::{Command, MAX_DEPTH};
use supertac_rules::{Game, Position, Variant};

fn set_up(variant: Variant, fen: Option<&str>, moves: &str) -> Option<Position> {
    let mut position = fen.map_or(Ok(Position::new(variant)), |fen| Position::from_fen(variant, fen)).ok()?;
    moves.split_whitespace().try_for_each(|name| position.play_text(name).map(drop)).ok()?;
    Some(position)
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut variant = Variant::SUPER;
    for line in bytes.split_inclusive(|&byte| byte == b'\n') {
        match command::parse(line) {
            Ok(Some(Command::SetGame(game))) => variant = game,
            Ok(Some(Command::Position { fen, moves })) => {
                if let Some(position) = set_up(variant, fen.as_deref(), &moves) {
                    assert_eq!(position.outcome().is_none(), position.move_count() > 0);
                }
            }
            Ok(Some(Command::Go(go))) => assert!(go.depth <= Some(MAX_DEPTH)),
            Ok(Some(Command::Perft(depth))) => assert!(depth <= MAX_DEPTH),
            Ok(_) => {}
            Err(cause) => assert!(!cause.contains(char::is_control)),
        }
    }
});
