//! The CPU: levels, search and evaluation. It knows the rules and nothing else: seeds and limits are passed in.

mod budget;
mod capture_go;
mod casual;
mod duel;
mod engine;
mod four;
mod level;
mod lines;
mod search;
pub mod super_search;

pub use engine::Engine;
pub use four::make_four_book;
pub use level::{Level, UnknownLevel};
pub use search::{Analysis, Limits, Score};
