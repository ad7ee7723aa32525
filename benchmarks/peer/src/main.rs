//! Measures Supertac against the `board-game` crate. docs/engine.md has the commands.

mod speed;
mod ugi;

use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    match std::env::args().nth(1).as_deref() {
        Some("speed") => speed::compare(),
        Some("ugi") => ugi::serve(),
        _ => Err("say speed, to time both sets of rules, or ugi, to play as the peer's MCTS".into()),
    }
}
