//! What can go wrong in the shell.

use serde::{Serialize, Serializer};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("SUPERTAC_SEED must be a whole number from 0 to {max}, not {0:?}", max = u64::MAX)]
    BadSeed(String),
    #[error("the session has stopped")]
    Stopped,
    #[error("a record can be at most 1 MB")]
    TooLarge,
    #[error(transparent)]
    File(#[from] std::io::Error),
    #[error(transparent)]
    Clipboard(#[from] tauri_plugin_clipboard_manager::Error),
    #[error(transparent)]
    Platform(#[from] tauri::Error),
}

/// The page gets `{ kind, message }`.
impl Serialize for Error {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let kind = match self {
            Self::BadSeed(_) => "badSeed",
            Self::Stopped => "stopped",
            Self::TooLarge => "tooLarge",
            Self::File(_) => "file",
            Self::Clipboard(_) => "clipboard",
            Self::Platform(_) => "platform",
        };
        serializer.collect_map([("kind", kind), ("message", &self.to_string())])
    }
}
