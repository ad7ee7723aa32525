//! Tools for the games other than Super.

mod book;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Solve the openings of Four in a Row, and write the opening book
    FourBook(book::Options),
}

impl Command {
    pub fn run(self) -> anyhow::Result<()> {
        match self {
            Self::FourBook(options) => book::run(&options),
        }
    }
}
