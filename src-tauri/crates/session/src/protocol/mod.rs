//! All that crosses to and from the UI. `ui/generated/protocol.ts` is made from these types.

mod board;
mod coaching;
mod intent;
mod setup;
mod snapshot;
#[cfg(test)]
mod typescript;

pub use board::*;
pub use coaching::*;
pub use intent::*;
pub use setup::*;
pub use snapshot::*;
