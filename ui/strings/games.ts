import type { GameKind, Level, Rules, Starts } from "../generated/protocol";
import { sentence } from "./phrases";

const NAMES: Record<GameKind, string> = {
  super: "Super",
  classic: "Classic",
  gomoku: "Gomoku",
  four: "Four in a Row",
  captureGo: "Capture Go",
  custom: "Custom",
};

const RULES: Record<GameKind, string[]> = {
  super: [
    "The cell you play sends your opponent to the matching board.",
    "Three in a row wins a small board.",
    "Sent to a board that is won or full? Play in any open one.",
    "Three small boards in a row win the game.",
  ],
  classic: [
    "Take turns to mark a cell.",
    "Three in a row wins: across, down or diagonally.",
    "A full board is a draw.",
  ],
  gomoku: [
    "Take turns to mark any free cell.",
    "Five or more in a row wins, in any direction.",
    "Block a three while both of its ends are open.",
  ],
  four: [
    "Tap a column, and your mark drops to its lowest free cell.",
    "Four in a row wins: across, down or diagonally.",
    "Mind the cell that your mark opens above it.",
  ],
  captureGo: [
    "Marks joined by a line form a group. Free points beside it are its liberties.",
    "Fill a group’s last liberty to capture it. The first capture wins.",
    "You may not leave your own group with no liberty, unless the move captures.",
    "There is no pass: with no legal move, you lose.",
  ],
  custom: [
    "Choose the board, the length of a line, and two to four players.",
    "The first to make a line wins. A full board is a draw.",
    "With gravity, marks drop down their column.",
  ],
};

export const games = {
  gameNames: NAMES,
  gameRules: RULES,
  gameTitle: ({ kind, custom }: Rules): string =>
    kind === "custom" ? `${custom.rows}×${custom.cols}, ${custom.line} in a row` : NAMES[kind],
  gameOptions: ({ kind, custom, earlyDraw, mostBoards }: Rules): string[] =>
    [
      kind === "custom" && custom.seats > 2 && `${custom.seats}\u00a0players`,
      kind === "custom" && !custom.diagonals && "no diagonals",
      kind === "custom" && custom.gravity && "gravity",
      mostBoards && "most boards",
      earlyDraw && "early draw",
    ].filter((option) => option !== false),
  levels: {
    easy: "Easy",
    medium: "Medium",
    hard: "Hard",
    expert: "Expert",
    master: "Master",
  } satisfies Record<Level, string>,
  setup: {
    title: "Game setup",
    start: "Start",
    apply: "Apply",
    applyNote: "Another game or opponent starts a new game. This one is kept under Continue.",
    game: "Game",
    opponent: "Opponent",
    level: "Level",
    whoStarts: "Who starts",
    starts: { me: "Me", them: "Them", alternate: "Alternate", random: "Random" } satisfies Record<
      Starts,
      string
    >,
    players: "Players",
    names: "Names",
    nameOf: (seat: number): string => `Player ${seat + 1} name`,
    playedBy: (seat: number): string => `Player ${seat + 1} is played by`,
    person: "Person",
    cpuAt: (level: string): string => `CPU ${level}`,
    rows: "Rows",
    cols: "Columns",
    line: "Line length",
    seats: "Seats",
    diagonals: "Diagonals count",
    gravity: "Gravity",
    earlyDraw: "End early once nobody can make a line",
    mostBoards: "With no line, most boards wins",
    problem: sentence,
    resetScores: "Reset Scores",
  },
};
