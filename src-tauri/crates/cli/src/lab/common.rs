//! What the lab's commands share: options, progress bars, threads and seeds.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use cpu_time::ThreadTime;
use indicatif::{ProgressBar, ProgressStyle};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use rayon::{ThreadPool, ThreadPoolBuilder};
use serde::Serialize;
use supertac_ai::super_search::network::Network;

#[derive(clap::Args)]
pub struct Output {
    /// Print the result as one line of JSON
    #[arg(long)]
    json: bool,
}

impl Output {
    pub fn print(&self, report: &(impl Serialize + Display)) -> Result<()> {
        let text = if self.json { serde_json::to_string(report)? } else { report.to_string() };
        writeln!(std::io::stdout(), "{text}").context("cannot print the result")
    }
}

#[derive(clap::Args)]
pub struct Threads {
    /// How many games to play at once [default: one for each core]
    #[arg(long, value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
}

impl Threads {
    pub fn pool(&self) -> Result<ThreadPool> {
        Ok(ThreadPoolBuilder::new().num_threads(self.threads.map_or(0, usize::from)).build()?)
    }
}

/// Drawn on standard error, and only if that is a terminal.
pub fn progress_bar(label: impl Into<String>, length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{prefix} {wide_bar} {pos}/{len}, {eta} left {msg}");
    ProgressBar::new(length)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
        .with_prefix(label.into())
        .with_finish(indicatif::ProgressFinish::AndClear)
}

/// One of a seed's independent streams, so that work gives the same result in any order and on any thread.
pub fn generator(seed: u64, stream: u64) -> ChaCha8Rng {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    rng.set_stream(stream);
    rng
}

pub fn read_file(path: &Path, max_megabytes: u64) -> Result<Vec<u8>> {
    let (mut bytes, limit) = (Vec::new(), max_megabytes * 1_000_000);
    File::open(path)
        .and_then(|file| file.take(limit + 1).read_to_end(&mut bytes))
        .with_context(|| format!("cannot read {}", path.display()))?;
    ensure!(bytes.len() as u64 <= limit, "{} is over {max_megabytes} MB", path.display());
    Ok(bytes)
}

pub fn read_network(path: &Path) -> Result<Network> {
    Network::from_bytes(&read_file(path, 1)?).with_context(|| format!("cannot use {}", path.display()))
}

/// Asks whether this thread has used `time` of the processor since now. Other programs do not eat into it.
pub fn time_is_up(time: Option<Duration>) -> impl Fn() -> bool {
    let started = ThreadTime::now();
    move || time.is_some_and(|time| started.elapsed() >= time)
}

/// A run that is killed leaves the whole file or none, so that it can be resumed.
pub fn write_file(path: &Path, bytes: &[u8]) -> Result<()> {
    let partial = path.with_added_extension("partial");
    fs::write(&partial, bytes)
        .and_then(|()| fs::rename(&partial, path))
        .with_context(|| format!("cannot write {}", path.display()))
}
