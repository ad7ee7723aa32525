import type { Grade, Reason, Status } from "../generated/protocol";
import { count, MARK_NAMES, theBoard } from "./phrases";

interface LessonText {
  title: string;
  task: string;
  right: string;
  wrong?: string;
}

const LESSONS: Record<string, LessonText> = {
  send: {
    title: "Sending",
    task: "The cell you play picks O’s board. Play any top-right cell.",
    right: "A top-right cell sent O to the top-right board.",
    wrong: "That cell sent O to its matching board. Try a top-right cell.",
  },
  follow: {
    title: "Being sent",
    task: "O played a bottom-left cell, so you must play in the bottom-left board.",
    right: "The lit board is always where you play.",
  },
  "win-board": {
    title: "Winning a board",
    task: "Three in a row wins a small board. Win the centre board.",
    right: "That board is yours, and it is closed for good.",
    wrong: "Not yet. Finish your row at the top of the centre board.",
  },
  "free-move": {
    title: "The free move",
    task: "O sent you to a closed board, so you may play in any open one.",
    right: "A free move is strong. Try not to give O one.",
  },
  "big-line": {
    title: "The big line",
    task: "Three boards in a row win the game. You have two. Win the third.",
    right: "Three boards in a row: you win!",
    wrong: "Not yet. Finish the diagonal in the middle-right board.",
  },
  "safe-send": {
    title: "Sending with care",
    task: "O has two in a row in three boards. Send O to none of them.",
    right: "O gained nothing there. You are ready to play!",
    wrong: "That sent O just where O wanted to go.",
  },
};

function reason(reason: Reason): string {
  switch (reason.kind) {
    case "winsGame":
      return "wins the game";
    case "forcesWin":
      return `forces a win in ${reason.moves}`;
    case "onlyMove":
      return "is the only move";
    case "blocksWin":
      return "blocks a win";
    case "onlySafeMove":
      return "is the only move that does not lose at once";
    case "holdsDraw":
      return "holds the draw";
    case "winsBoard":
      return `wins ${theBoard(reason.board)}`;
    case "blocksBoard":
      return `blocks a line in ${theBoard(reason.board)}`;
    case "threatensBoard":
      return `threatens to win ${theBoard(reason.board)}`;
    case "sendsToHarmless":
      return `sends them to ${theBoard(reason.board)}, which they cannot win yet`;
    case "doubleThreat":
      return "makes two threats at once";
    case "threat":
      return "threatens to win next move";
    case "blocksLine":
      return `blocks a line of ${reason.marks}`;
    case "buildsLine":
      return `builds a line of ${reason.marks}`;
    case "savesGroup":
      return "saves a group from capture";
    case "threatensCapture":
      return "threatens a capture";
    case "strongest":
      return "leaves the best position that the coach can find";
  }
}

export const coach = {
  hint: (why: Reason): string => `This move ${reason(why)}`,
  learn: {
    tutorial: "Tutorial",
    tutorialNote: "Super in two minutes",
    daily: "Puzzle of the Day",
    done: "Done",
    puzzles: (game: string): string => `${game} puzzles`,
    winIn: (moves: number): string => `Win in ${moves}`,
    progress: (solved: number, total: number): string => `${solved}/${total}`,
    group: (game: string, solved: number, total: number): string => `${game}, ${solved} of ${total} solved`,
  },
  lesson: {
    of: (id: string): LessonText => LESSONS[id] ?? { title: id, task: "", right: "" },
    heading: (number: number, total: number): string => `Lesson ${number} of ${total}`,
    next: "Next",
    finish: "Finish",
    again: "Try Again",
    skip: "Skip",
  },
  puzzle: {
    heading: (number: number, total: number): string => `Puzzle ${number} of ${total}`,
    task: (moves: number): string => `Your turn: win in ${moves}`,
    waiting: "CPU is thinking…",
    right: "Solved!",
    wrong: "Not that one",
    wrongNote: "That move lets the win slip. Undo, and look again.",
    byFours: "Win by making a four with every move",
    next: "Next Puzzle",
  },
  replay: {
    start: "Start of the game",
    move: (number: number, name: string): string => `Move ${number}: ${name}`,
    slider: "Move",
    position: (ply: number, total: number): string => `${ply} of ${count(total, "move")}`,
    first: "First move",
    previous: "Previous move",
    next: "Next move",
    last: "Last move",
    playOn: "Play on from here",
    tryAgain: "Try again from here",
    progress: (done: number, total: number): string => `Reviewing: ${done} of ${total}`,
    turningPoint: "Turning point",
    grades: {
      forced: "Forced",
      best: "Best",
      good: "Good",
      inaccuracy: "Inaccuracy",
      mistake: "Mistake",
      blunder: "Blunder",
    } satisfies Record<Grade, string>,
    better: (name: string, why: Reason): string => `Better was ${name}: it ${reason(why)}.`,
    because: (why: Reason): string => `It ${reason(why)}.`,
    chance: (forX: number): string => {
      const percent = Math.min(99, Math.round(100 * Math.max(forX, 1 - forX)));
      return percent === 50 ? "Even" : `${forX > 0.5 ? "X" : "O"} ${percent}%`;
    },
    proved: (result: Status): string =>
      `Proved: ${result.kind === "won" ? `${MARK_NAMES[result.mark]} wins` : "draw"}`,
  },
};
