//! What the environment asks of this launch.

use std::env;
use std::path::{self, PathBuf};

use crate::Error;

pub struct Options {
    /// Stands in for the platform's app-data folder.
    pub data_folder: Option<PathBuf>,
    pub seed: Option<u64>,
}

impl Options {
    pub fn from_environment() -> Result<Self, Error> {
        let variable = |name| env::var_os(name).filter(|value| !value.is_empty());
        Ok(Self {
            data_folder: variable("SUPERTAC_DATA_DIR").map(path::absolute).transpose()?,
            seed: variable("SUPERTAC_SEED").map(|text| read_seed(&text.to_string_lossy())).transpose()?,
        })
    }
}

fn read_seed(text: &str) -> Result<u64, Error> {
    text.trim().parse().map_err(|_| Error::BadSeed(text.to_owned()))
}
