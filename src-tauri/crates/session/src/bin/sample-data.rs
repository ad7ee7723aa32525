//! Fills a new data folder with stored games, for benchmarks.

use std::path::Path;
use std::process::ExitCode;
use std::{env, fs};

const MAX_GAMES: usize = 1_000_000;
const USAGE: &str = "usage: sample-data FOLDER GAMES [--crowded], with at most 1000000 games";

fn fill(arguments: &[&str]) -> Result<(), Box<dyn std::error::Error>> {
    let (folder, games, crowded) = match *arguments {
        [folder, games] => (Path::new(folder), games, false),
        [folder, games, "--crowded"] => (Path::new(folder), games, true),
        _ => return Err(USAGE.into()),
    };
    let games = games.parse().ok().filter(|&games| games <= MAX_GAMES).ok_or(USAGE)?;
    fs::create_dir_all(folder)?;
    if fs::read_dir(folder)?.next().is_some() {
        return Err(format!("{} is not empty, and may hold real games", folder.display()).into());
    }
    for (name, text) in supertac_session::sample_store(games, crowded) {
        fs::write(folder.join(name), text)?;
    }
    Ok(())
}

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match fill(&arguments.iter().map(String::as_str).collect::<Vec<_>>()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}
