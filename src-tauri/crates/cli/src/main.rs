//! `supertac-cli`: the games and the CPU, from a terminal.

mod coaching;
mod games_lab;
mod lab;
mod ugi;

use std::process::ExitCode;

use clap::Parser;

#[derive(Parser)]
#[command(name = "supertac-cli", version, about)]
enum Command {
    /// Speak the Universal Game Interface on standard input and output
    Ugi,
    #[command(flatten)]
    Coaching(coaching::Command),
    #[command(flatten)]
    Lab(Box<lab::Command>),
    #[command(flatten)]
    GamesLab(games_lab::Command),
}

fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Ugi => ugi::run(),
        Command::Coaching(command) => command.run(),
        Command::Lab(command) => command.run(),
        Command::GamesLab(command) => command.run(),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
