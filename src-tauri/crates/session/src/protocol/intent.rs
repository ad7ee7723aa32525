//! What the UI asks for, and the cues that come back.

use serde::{Deserialize, Serialize};

use super::{Mark, PuzzleSet, Rules, Setting, Setup};

/// An intent that makes no sense on the current screen changes nothing.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Intent {
    /// Asks for the current snapshot.
    Refresh,
    /// No job runs while the app is hidden.
    Visibility {
        visible: bool,
    },
    Set {
        setting: Setting,
    },
    DismissNotice,
    OpenMenu,
    OpenStatistics,

    QuickMatch,
    TwoPlayers,
    /// Asks whether these rules can be played, and at which levels.
    CheckRules {
        rules: Rules,
    },
    Start {
        setup: Setup,
    },
    Continue {
        id: u64,
    },
    /// Moves an unfinished game to the history.
    Archive {
        id: u64,
    },

    /// A tap from another turn than the table's is dropped.
    Tap {
        turn: u32,
        cell: usize,
    },
    Undo,
    Hint,
    /// Starts the game, lesson or puzzle again.
    Restart,
    /// Goes on to the next game, lesson or puzzle.
    Next,
    ModeSwitch,
    NextLevel,
    /// New names or a new rule for who starts apply to the game in progress. Any other change starts a game.
    Adjust {
        setup: Setup,
    },
    ResetScores,
    /// Runs a failed job again.
    Retry,

    /// `day` counts local days from 1970, and picks the puzzle of the day.
    OpenLearn {
        day: u32,
    },
    OpenTutorial,
    SkipTutorial,
    /// Opens the first unsolved puzzle of this length.
    OpenPuzzle {
        set: PuzzleSet,
        length: u32,
    },
    OpenDailyPuzzle {
        day: u32,
    },

    /// Page 0 is the newest.
    OpenHistory {
        page: usize,
    },
    Replay {
        id: u64,
    },
    Delete {
        id: u64,
    },
    ImportText {
        text: String,
    },
    ImportFile {
        bytes: Vec<u8>,
    },
    /// Shows the replay after this many moves.
    Seek {
        ply: usize,
    },
    /// Reviews the finished game or the replay.
    Review,
    CancelReview,
    /// Starts a game from the replay's position after this many moves.
    PlayFrom {
        ply: usize,
    },
    /// Leaves a replay for the screen that opened it.
    CloseReplay,
}

/// Something that just happened, for sound, haptics and announcements.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Cue {
    Placed {
        mark: Mark,
        by_person: bool,
    },
    BoardWon {
        mark: Mark,
        board: usize,
    },
    /// A person won the game, or solved the lesson or puzzle.
    GameWon,
    Lost,
    Drawn,
    /// `boards` are Super's boards in which to play instead.
    Refused {
        why: Refusal,
        cell: Option<usize>,
        boards: Vec<usize>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Refusal {
    OffBoard,
    Taken,
    WrongBoard,
    BoardClosed,
    ColumnFull,
    SelfCapture,
}
