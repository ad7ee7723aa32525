// Generated from Rust by `UPDATE_TYPES=1 cargo test -p supertac-session --lib`. Do not edit.

export type Activity = { "type": "match" } & MatchView | { "type": "lesson" } & LessonView | { "type": "puzzle" } & PuzzleView | { "type": "replay" } & ReplayView;

/**
 * How a lesson or a puzzle stands.
 */
export type Attempt = "trying" | "waiting" | "right" | "wrong";

export type Board = { 
/**
 * Changes when another game is put on the table.
 */
id: string, kind: BoardKind, rows: number, cols: number, gravity: boolean, 
/**
 * Each cell's move.
 */
names: Array<string>, 
/**
 * One of `x`, `o`, `t`, `s` or `.` for each cell.
 */
marks: string, 
/**
 * For each cell, the cell that a tap there would mark, if a person can play there now.
 */
targets: Array<number | null>, toMove: Mark | null, input: BoardInput, last: number | null, 
/**
 * Runs of cells, from end to end. Super's are in `nested`.
 */
winningLines: Array<Array<number>>, winning: Array<number>, 
/**
 * The stones whose capture ended the game. They are still in `marks`.
 */
captured: Array<number>, 
/**
 * A hint, a better move or a lesson's target.
 */
advice: Array<number>, nested: Nested | null, };

export type BoardInput = "open" | "waiting" | "closed";

export type BoardKind = "super" | "lines" | "go";

/**
 * Something that just happened, for sound, haptics and announcements.
 */
export type Cue = { "kind": "placed", mark: Mark, byPerson: boolean, } | { "kind": "boardWon", mark: Mark, board: number, } | { "kind": "gameWon" } | { "kind": "lost" } | { "kind": "drawn" } | { "kind": "refused", why: Refusal, cell: number | null, boards: Array<number>, };

export type CustomBoard = { rows: number, cols: number, line: number, seats: number, diagonals: boolean, gravity: boolean, };

export type DailyPuzzle = { set: PuzzleSet, length: number, solved: boolean, };

export type GameKind = "super" | "classic" | "gomoku" | "four" | "captureGo" | "custom";

export type GameSummary = { id: number, rules: Rules, players: Array<PlayerView>, status: Status, moves: number, 
/**
 * Milliseconds from 1970.
 */
playedAt: number, assisted: boolean, };

/**
 * From best to worst.
 */
export type Grade = "forced" | "best" | "good" | "inaccuracy" | "mistake" | "blunder";

export type Hint = { "state": "unavailable" } | { "state": "available" } | { "state": "thinking" } | { "state": "given", reason: Reason, };

export type HistoryPage = { page: number, pages: number, 
/**
 * Newest first.
 */
games: Array<GameSummary>, };

/**
 * An intent that makes no sense on the current screen changes nothing.
 */
export type Intent = { "type": "refresh" } | { "type": "visibility", visible: boolean, } | { "type": "set", setting: Setting, } | { "type": "dismissNotice" } | { "type": "openMenu" } | { "type": "openStatistics" } | { "type": "quickMatch" } | { "type": "twoPlayers" } | { "type": "checkRules", rules: Rules, } | { "type": "start", setup: Setup, } | { "type": "continue", id: number, } | { "type": "archive", id: number, } | { "type": "tap", turn: number, cell: number, } | { "type": "undo" } | { "type": "hint" } | { "type": "restart" } | { "type": "next" } | { "type": "modeSwitch" } | { "type": "nextLevel" } | { "type": "adjust", setup: Setup, } | { "type": "resetScores" } | { "type": "retry" } | { "type": "openLearn", day: number, } | { "type": "openTutorial" } | { "type": "skipTutorial" } | { "type": "openPuzzle", set: PuzzleSet, length: number, } | { "type": "openDailyPuzzle", day: number, } | { "type": "openHistory", page: number, } | { "type": "replay", id: number, } | { "type": "delete", id: number, } | { "type": "importText", text: string, } | { "type": "importFile", bytes: Array<number>, } | { "type": "seek", ply: number, } | { "type": "review" } | { "type": "cancelReview" } | { "type": "playFrom", ply: number, } | { "type": "closeReplay" };

export type Learn = { tutorialDone: boolean, daily: DailyPuzzle, puzzles: Array<PuzzleGroup>, };

export type LessonView = { id: string, number: number, count: number, attempt: Attempt, };

export type Level = "easy" | "medium" | "hard" | "expert" | "master";

export type Look = "paper" | "glass";

export type Mark = "x" | "o" | "t" | "s";

export type MatchView = { setup: Setup, 
/**
 * The series, in seat order.
 */
wins: Array<number>, draws: number, undo: UndoAction | null, hint: Hint, 
/**
 * The seat that starts the next game, unless chance decides.
 */
nextStarter: number | null, 
/**
 * Offered after three wins in a row.
 */
nextLevel: Level | null, canReview: boolean, };

export type Menu = { 
/**
 * The first is the one that Continue opens.
 */
unfinished: Array<GameSummary>, 
/**
 * The level last used.
 */
level: Level, 
/**
 * The choices last made, to fill in the next setup.
 */
setup: Setup, 
/**
 * The names last used, for each of the four seats.
 */
names: Array<string>, offerTutorial: boolean, };

export type MoveReview = { grade: Grade, best: string, 
/**
 * Why `best` is good.
 */
reason: Reason, 
/**
 * X's expected score after the move, from 0 to 1.
 */
chance: number, 
/**
 * How much of the mover's expected score the move gave up.
 */
loss: number, 
/**
 * The result of best play after the move, where that is proved.
 */
proved: Status | null, };

/**
 * Super's small boards, numbered from 0 in reading order.
 */
export type Nested = { boards: Array<SmallBoard>, 
/**
 * For each cell, a bit for every board in which the opponent could play after it.
 */
sendsTo: Array<number>, winningLines: Array<Array<number>>, };

export type Notice = { "kind": "saveFailed", cause: string, } | { "kind": "damaged", setAsideAs: string, } | { "kind": "newer" } | { "kind": "unreadable", cause: string, } | { "kind": "badSetup", cause: string, } | { "kind": "badRecord", cause: string, };

export type PlayedMove = { mark: Mark, name: string, };

export type PlayerView = { mark: Mark, name: string, cpu: Level | null, };

/**
 * The puzzles of one game that take the same number of moves.
 */
export type PuzzleGroup = { set: PuzzleSet, length: number, solved: number, total: number, };

export type PuzzleSet = "super" | "four" | "gomoku";

export type PuzzleView = { set: PuzzleSet, number: number, count: number, 
/**
 * The solver's moves to the win, the next one included.
 */
movesLeft: number, attempt: Attempt, };

/**
 * A fact about a move. [`supertac_coach::Reason`] says what each means.
 */
export type Reason = ReasonOnTheWire;

export type ReasonOnTheWire = { "kind": "winsGame" } | { "kind": "forcesWin", moves: number, } | { "kind": "onlyMove" } | { "kind": "blocksWin" } | { "kind": "onlySafeMove" } | { "kind": "holdsDraw" } | { "kind": "winsBoard", board: number, } | { "kind": "blocksBoard", board: number, } | { "kind": "threatensBoard", board: number, } | { "kind": "sendsToHarmless", board: number, } | { "kind": "doubleThreat" } | { "kind": "threat" } | { "kind": "blocksLine", marks: number, } | { "kind": "buildsLine", marks: number, } | { "kind": "savesGroup" } | { "kind": "threatensCapture" } | { "kind": "strongest" };

export type Refusal = "offBoard" | "taken" | "wrongBoard" | "boardClosed" | "columnFull" | "selfCapture";

export type ReplayView = { 
/**
 * How many moves are on the board.
 */
ply: number, moves: Array<PlayedMove>, canPlayOn: boolean, canReview: boolean, review: Review | null, };

export type Review = { 
/**
 * From the first move, as far as the review has come.
 */
moves: Array<MoveReview>, running: boolean, 
/**
 * An index into `moves`, once they are all there.
 */
turningPoint: number | null, };

/**
 * A game and its options. Options that the kind does not have are ignored.
 */
export type Rules = { kind: GameKind, earlyDraw: boolean, 
/**
 * In Super this goes before `earlyDraw`.
 */
mostBoards: boolean, custom: CustomBoard, };

export type RulesCheck = { rules: Rules, levels: Array<Level>, problem: string | null, };

export type Screen = { "type": "menu" } & Menu | { "type": "table" } & Table | { "type": "learn" } & Learn | { "type": "history" } & HistoryPage | { "type": "statistics" } & Statistics;

/**
 * A person, or the CPU at a level. An empty name stands for the default one.
 */
export type Seat = { name: string, cpu: Level | null, };

export type Setting = { "name": "music", "value": number } | { "name": "effects", "value": number } | { "name": "muted", "value": boolean } | { "name": "vibration", "value": boolean } | { "name": "look", "value": Look } | { "name": "dark", "value": boolean } | { "name": "confirmMoves", "value": boolean };

/**
 * Volumes run from 0 to 100.
 */
export type Settings = { music: number, effects: number, muted: boolean, vibration: boolean, look: Look, dark: boolean, confirmMoves: boolean, };

export type Setup = { rules: Rules, seats: Array<Seat>, starts: Starts, };

export type SmallBoard = "open" | "playable" | "drawn" | "x" | "o";

export type Snapshot = { 
/**
 * Grows with every snapshot of a session.
 */
number: number, settings: Settings, screen: Screen, 
/**
 * The oldest notice that has not been dismissed.
 */
notice: Notice | null, 
/**
 * The answer to the latest `checkRules`.
 */
rulesCheck: RulesCheck | null, };

/**
 * Who holds X. "Me" is the first seat and "them" the second.
 */
export type Starts = "me" | "them" | "alternate" | "random";

export type Statistics = { rows: Array<StatisticsRow>, };

/**
 * Against the CPU a win is any person's. Between people it is the first seat's.
 */
export type StatisticsRow = { rules: Rules, 
/**
 * The strongest CPU at the table.
 */
level: Level | null, wins: number, 
/**
 * How many of the wins used a hint or undo.
 */
assistedWins: number, losses: number, draws: number, };

export type Status = { "kind": "turn", mark: Mark, } | { "kind": "thinking", mark: Mark, } | { "kind": "won", mark: Mark, } | { "kind": "drawn" };

export type Table = { 
/**
 * Never reused. Taps carry it.
 */
turn: number, rules: Rules, board: Board, 
/**
 * In seat order, which stays the same through a series.
 */
players: Array<PlayerView>, status: Status, 
/**
 * The game so far, to copy, save or share.
 */
record: string, 
/**
 * The search broke down, and waits for `retry`.
 */
jobFailed: boolean, activity: Activity, };

export type UndoAction = "takeBack" | "bringBack";

export type Update = { snapshot: Snapshot, cues: Array<Cue>, };
