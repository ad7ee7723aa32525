import type { Mark, Refusal, SmallBoard } from "../generated/protocol";
import { MARK_NAMES, place, theBoard } from "./phrases";

export interface CellFacts {
  mark: Mark | null;
  last: boolean;
  winning: boolean;
  advised: boolean;
  smallBoard: SmallBoard | undefined;
}

const SMALL_BOARDS: Partial<Record<SmallBoard, string>> = {
  x: "board won by X",
  o: "board won by O",
  drawn: "board drawn",
};

const YOU = "You";

function playIn(boards: number[]): string {
  const [first] = boards;
  if (first === undefined) return "";
  return boards.length === 1 ? `Play in ${theBoard(first)}` : "Free move: play in any lit board";
}

export const play = {
  marks: MARK_NAMES,
  players: {
    you: YOU,
    cpu: "CPU",
    numberedCpu: (seat: number): string => `CPU ${seat + 1}`,
    numbered: (seat: number): string => `Player ${seat + 1}`,
    scores: "Scores",
    draws: "Draws",
    wins: (wins: number): string => (wins === 1 ? "win" : "wins"),
  },
  board: {
    label: "Board",
    nestedCell: (at: { board: number; place: number }): string =>
      `${place(at.board)} board, ${place(at.place)} cell`,
    cell: (name: string, { mark, last, winning, advised, smallBoard }: CellFacts): string =>
      [
        name,
        mark ? MARK_NAMES[mark] : "empty",
        smallBoard && SMALL_BOARDS[smallBoard],
        last && "last move",
        winning && "in the winning line",
        advised && "suggested",
      ]
        .filter(Boolean)
        .join(", "),
    zoomIn: "Zoom in",
    zoomOut: "Zoom out",
    zoomTip: "Pinch to zoom, drag to move",
    aimed: "Tap it again to play",
    confirm: (name: string): string => `Play ${name}`,
  },
  status: {
    turn: (name: string): string => (name === YOU ? "Your turn" : `${name}’s turn`),
    thinking: (name: string): string => `${name} is thinking…`,
    won: (name: string): string => (name === YOU ? "You win!" : `${name} wins!`),
    drawn: "It’s a draw",
    mostBoards: (won: number, lost: number): string => `Most boards wins: ${won} to ${lost}`,
    stuck: "The CPU has stopped",
    playIn,
    nextStarter: (name: string | null): string => {
      if (name === null) return "Next game: a random start";
      return `Next game: ${name === YOU ? "you start" : `${name} starts`}`;
    },
  },
  spoken: {
    played: (name: string, cell: string): string => `${name} played ${cell}.`,
    wonBoard: (mark: Mark, board: number): string => `${MARK_NAMES[mark]} won ${theBoard(board)}.`,
    suggested: (cell: string): string => `Suggested: ${cell}.`,
  },
  refusal: (why: Refusal, boards: number[]): string =>
    ({
      offBoard: "That is off the board",
      taken: "That cell is taken",
      wrongBoard: playIn(boards),
      boardClosed: "That board is closed. Play in a lit one",
      columnFull: "That column is full",
      selfCapture: "Your mark would have no liberty there",
    })[why],
  table: {
    title: "Game",
    menu: "Menu",
    mute: "Mute",
    setup: "Game setup",
    undo: "Undo",
    hint: "Hint",
    restart: "Restart",
    modeSwitch: "Mode Switch",
    playAgain: "Play Again",
    review: "Review",
    tryLevel: (level: string): string => `Try ${level}`,
    bringBack: "Undo brings your last game back",
    hintThinking: "Looking for a good move…",
    jobFailed: "The CPU could not finish thinking.",
  },
};
