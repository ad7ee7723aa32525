//! The CPU: levels, search and evaluation. It knows the rules and nothing else: seeds and limits are passed in.

mod casual;
mod engine;
mod level;
mod search;
pub mod super_search;

pub use engine::Engine;
pub use level::{Level, UnknownLevel};
pub use search::{Analysis, Limits, Score};
