//! What a player chooses: the game, the seats and the settings.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Level {
    Easy,
    #[default]
    Medium,
    Hard,
    Expert,
    Master,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum GameKind {
    #[default]
    Super,
    Classic,
    Gomoku,
    Four,
    CaptureGo,
    Custom,
}

/// A game and its options. Options that the kind does not have are ignored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Rules {
    pub kind: GameKind,
    pub early_draw: bool,
    /// In Super this goes before `earlyDraw`.
    pub most_boards: bool,
    pub custom: CustomBoard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct CustomBoard {
    pub rows: usize,
    pub cols: usize,
    pub line: usize,
    pub seats: usize,
    pub diagonals: bool,
    pub gravity: bool,
}

impl Default for CustomBoard {
    fn default() -> Self {
        Self { rows: 7, cols: 7, line: 4, seats: 2, diagonals: true, gravity: false }
    }
}

/// A person, or the CPU at a level. An empty name stands for the default one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Seat {
    pub name: String,
    pub cpu: Option<Level>,
}

/// Who holds X. "Me" is the first seat and "them" the second.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Starts {
    #[default]
    Me,
    Them,
    Alternate,
    Random,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Setup {
    pub rules: Rules,
    pub seats: Vec<Seat>,
    pub starts: Starts,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Look {
    #[default]
    Paper,
    Glass,
}

/// Volumes run from 0 to 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Settings {
    pub music: u8,
    pub effects: u8,
    pub muted: bool,
    pub vibration: bool,
    pub look: Look,
    pub dark: bool,
    pub confirm_moves: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            music: 50,
            effects: 80,
            muted: false,
            vibration: true,
            look: Look::Paper,
            dark: false,
            confirm_moves: false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "name", content = "value", rename_all = "camelCase")]
pub enum Setting {
    Music(u8),
    Effects(u8),
    Muted(bool),
    Vibration(bool),
    Look(Look),
    Dark(bool),
    ConfirmMoves(bool),
}

impl Settings {
    pub(crate) fn apply(&mut self, setting: Setting) {
        match setting {
            Setting::Music(volume) => self.music = volume.min(100),
            Setting::Effects(volume) => self.effects = volume.min(100),
            Setting::Muted(on) => self.muted = on,
            Setting::Vibration(on) => self.vibration = on,
            Setting::Look(look) => self.look = look,
            Setting::Dark(on) => self.dark = on,
            Setting::ConfirmMoves(on) => self.confirm_moves = on,
        }
    }
}
