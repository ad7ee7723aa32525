//! Tools for the games other than Super.

mod book;
mod think_time;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Solve the openings of Four in a Row, and write the opening book
    FourBook(book::Options),
    /// Measure how long a level thinks in a game, and how soon it would stop
    ThinkTime(think_time::Options),
}

impl Command {
    pub fn run(self) -> anyhow::Result<()> {
        match self {
            Self::FourBook(options) => book::run(&options),
            Self::ThinkTime(options) => think_time::run(&options),
        }
    }
}
