//! All that the UI draws.

use serde::{Deserialize, Serialize};

use super::{Board, Cue, Hint, Learn, LessonView, Level, Mark, PuzzleView, Review, Rules, Settings, Setup};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Update {
    pub snapshot: Snapshot,
    pub cues: Vec<Cue>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Snapshot {
    /// Grows with every snapshot of a session.
    pub number: u32,
    pub settings: Settings,
    pub screen: Screen,
    /// The oldest notice that has not been dismissed.
    pub notice: Option<Notice>,
    /// The answer to the latest `checkRules`.
    pub rules_check: Option<RulesCheck>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Screen {
    Menu(Menu),
    Table(Box<Table>),
    Learn(Learn),
    History(HistoryPage),
    Statistics(Statistics),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Notice {
    /// Play goes on, and every change tries to save again.
    SaveFailed {
        cause: String,
    },
    /// What could be read was kept, and the file now has this name.
    Damaged {
        set_aside_as: String,
    },
    /// A file is from a newer version. It is left as it is.
    Newer,
    /// A file could not be opened. It is left as it is.
    Unreadable {
        cause: String,
    },
    BadSetup {
        cause: String,
    },
    BadRecord {
        cause: String,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RulesCheck {
    pub rules: Rules,
    pub levels: Vec<Level>,
    pub problem: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Menu {
    /// The first is the one that Continue opens.
    pub unfinished: Vec<GameSummary>,
    /// The level last used.
    pub level: Level,
    /// The choices last made, to fill in the next setup.
    pub setup: Setup,
    /// The names last used, for each of the four seats.
    pub names: Vec<String>,
    pub offer_tutorial: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct GameSummary {
    pub id: u64,
    pub rules: Rules,
    pub players: Vec<PlayerView>,
    pub status: Status,
    pub moves: usize,
    /// Milliseconds from 1970.
    pub played_at: u64,
    pub assisted: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PlayerView {
    pub mark: Mark,
    pub name: String,
    pub cpu: Option<Level>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Status {
    Turn { mark: Mark },
    Thinking { mark: Mark },
    Won { mark: Mark },
    Drawn,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Table {
    /// Never reused. Taps carry it.
    pub turn: u32,
    pub rules: Rules,
    pub board: Board,
    /// In seat order, which stays the same through a series.
    pub players: Vec<PlayerView>,
    pub status: Status,
    /// The game so far, to copy, save or share.
    pub record: String,
    /// The search broke down, and waits for `retry`.
    pub job_failed: bool,
    pub activity: Activity,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Activity {
    Match(MatchView),
    Lesson(LessonView),
    Puzzle(PuzzleView),
    Replay(ReplayView),
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct MatchView {
    pub setup: Setup,
    /// The series, in seat order.
    pub wins: Vec<u32>,
    pub draws: u32,
    pub undo: Option<UndoAction>,
    pub hint: Hint,
    /// The seat that starts the next game, unless chance decides.
    pub next_starter: Option<usize>,
    /// Offered after three wins in a row.
    pub next_level: Option<Level>,
    pub can_review: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum UndoAction {
    TakeBack,
    /// Returns to the unfinished game that this one replaced.
    BringBack,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ReplayView {
    /// How many moves are on the board.
    pub ply: usize,
    pub moves: Vec<PlayedMove>,
    pub can_play_on: bool,
    pub can_review: bool,
    pub review: Option<Review>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PlayedMove {
    pub mark: Mark,
    pub name: String,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct HistoryPage {
    pub page: usize,
    pub pages: usize,
    /// Newest first.
    pub games: Vec<GameSummary>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Statistics {
    pub rows: Vec<StatisticsRow>,
}

/// Against the CPU a win is any person's. Between people it is the first seat's.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct StatisticsRow {
    pub rules: Rules,
    /// The strongest CPU at the table.
    pub level: Option<Level>,
    pub wins: u32,
    /// How many of the wins used a hint or undo.
    pub assisted_wins: u32,
    pub losses: u32,
    pub draws: u32,
}
