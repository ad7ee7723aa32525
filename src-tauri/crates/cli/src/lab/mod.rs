//! The tools that measure the CPU and train it.

mod bench;
pub mod common;
mod endgames;
mod matches;
mod train;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Play two levels or UGI engines against each other, and report the score and Elo
    Match(Box<matches::Args>),
    /// Time Super's move generation, random playouts and search
    Bench(bench::Args),
    /// Check that Master's move keeps the value of each solved position in a file
    Endgames(endgames::Args),
    /// Play Super against itself, and save the games with the search's labels
    Selfplay(train::selfplay::Args),
    /// Make Super's weights from nothing, by rounds of self-play and fitting
    Train(train::Args),
}

impl Command {
    pub fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Match(args) => args.run(),
            Self::Bench(args) => args.run(),
            Self::Endgames(args) => args.run(),
            Self::Selfplay(args) => args.run(),
            Self::Train(args) => args.run(),
        }
    }
}
