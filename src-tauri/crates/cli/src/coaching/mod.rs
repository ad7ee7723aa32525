//! Records, reviews and puzzles from a terminal.

mod calibrate;
mod puzzles;
mod record;
mod review;

use std::io::{self, ErrorKind, Write};

use indicatif::{ProgressBar, ProgressStyle};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print a game's record in its canonical form
    Record(record::Source),
    /// Grade each move of a two-player game
    Review(review::Options),
    /// Mine or prove the puzzles
    #[command(subcommand)]
    Puzzles(puzzles::Command),
    /// Measure a review's chances against the results of self-play
    Calibrate(calibrate::Options),
}

impl Command {
    pub fn run(self) -> anyhow::Result<()> {
        let out = &mut io::stdout().lock();
        let result = match self {
            Self::Record(source) => source.read().and_then(|record| Ok(write!(out, "{record}")?)),
            Self::Review(options) => options.run(out),
            Self::Puzzles(command) => command.run(out),
            Self::Calibrate(options) => options.run(out),
        };
        // A reader such as `head` may leave once it has seen enough.
        let reader_left = |error: &anyhow::Error| {
            error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
        };
        if result.as_ref().is_err_and(reader_left) { Ok(()) } else { result }
    }
}

fn progress(label: String, steps: usize) -> ProgressBar {
    let style =
        ProgressStyle::with_template("{prefix} {wide_bar} {pos}/{len}").expect("the template is valid");
    ProgressBar::new(steps as u64).with_style(style).with_prefix(label)
}
