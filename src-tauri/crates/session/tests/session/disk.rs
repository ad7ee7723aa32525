//! A store in memory, which can fail and counts its work.

use std::collections::BTreeMap;

use supertac_session::{FileChange, FileContents, SAVE_FILE, Stored, sample_store};

#[derive(Clone, Debug, Default)]
pub struct Disk {
    pub files: BTreeMap<String, Vec<u8>>,
    /// How many more changes succeed, if the disk is about to fail.
    pub changes_left: Option<usize>,
    pub bytes_moved: usize,
}

impl Disk {
    pub fn with_save(bytes: impl Into<Vec<u8>>) -> Self {
        Self { files: [(SAVE_FILE.to_owned(), bytes.into())].into(), ..Self::default() }
    }

    pub fn with_games(games: usize) -> Self {
        let files = sample_store(games, false).into_iter().map(|(name, text)| (name, text.into_bytes()));
        Self { files: files.collect(), ..Self::default() }
    }

    pub fn text(&self, name: &str) -> &str {
        str::from_utf8(&self.files[name]).unwrap()
    }

    pub fn load(&mut self) -> Stored {
        Stored { save: self.read(SAVE_FILE), names: self.files.keys().cloned().collect() }
    }

    pub fn read(&mut self, name: &str) -> FileContents {
        let bytes = self.files.get(name).cloned();
        self.bytes_moved += bytes.as_ref().map_or(0, Vec::len);
        Ok(bytes)
    }

    pub fn write(&mut self, changes: Vec<FileChange>) -> Result<(), String> {
        for change in changes {
            if let Some(left) = &mut self.changes_left {
                *left = left.checked_sub(1).ok_or("no space left")?;
            }
            match change {
                FileChange::Put { name, text } => {
                    self.bytes_moved += text.len();
                    self.files.insert(name, text.into_bytes());
                }
                FileChange::Remove { name } => drop(self.files.remove(&name)),
                FileChange::SetAside { name, to } => {
                    if let Some(bytes) = self.files.get(&name).cloned() {
                        self.files.entry(to).or_insert(bytes);
                    }
                }
            }
        }
        Ok(())
    }
}
