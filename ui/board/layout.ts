// Where things lie on a board, for every look. The unit is one cell, from the board's top left.

import type { Board, Mark } from "../generated/protocol";

export interface Point {
  x: number;
  y: number;
}

/** A rectangle about its centre. */
export interface Box extends Point {
  width: number;
  height: number;
}

export interface Segment {
  from: Point;
  to: Point;
}

export type Shape = Pick<Board, "kind" | "rows" | "cols" | "gravity">;

export const MARKS: readonly Mark[] = ["x", "o", "t", "s"];

export function markAt(board: Board, cell: number): Mark | null {
  const letter = board.marks[cell];
  return MARKS.find((mark) => mark === letter) ?? null;
}

export function cellIndex({ rows, cols }: Shape, { x, y }: Point): number | null {
  return x >= 0 && x < cols && y >= 0 && y < rows ? Math.floor(y) * cols + Math.floor(x) : null;
}

export function cellBox({ cols }: Shape, cell: number, inset = 0): Box {
  const size = 1 - 2 * inset;
  return { x: (cell % cols) + 0.5, y: Math.floor(cell / cols) + 0.5, width: size, height: size };
}

/** The outline that picks out a cell, and its corners' radius. In Super it keeps clear of a lit board's border. */
export function markerBox(board: Shape, cell: number): Box & { radius: number } {
  const round = board.gravity || board.kind === "go";
  const inset = board.kind === "super" ? 0.1 : isThreeByThree(board) ? 0.07 : 0.04;
  return { ...cellBox(board, cell, inset), radius: round ? 0.5 - inset : 0.16 };
}

/** Marks fill more of a small cell, and less of a round hole. */
export function markScale(board: Shape): number {
  if (board.kind === "super" || isThreeByThree(board)) return 1;
  const crowded = Math.max(board.rows, board.cols) > 15;
  return (crowded ? 1.25 : 1.12) * (board.gravity ? 0.88 : 1);
}

/** One of Super's nine boards, clear of the thick lines around it. */
export function smallBoardBox(index: number): Box {
  return { x: (index % 3) * 3 + 1.5, y: Math.floor(index / 3) * 3 + 1.5, width: 2.8, height: 2.8 };
}

/** A drawn cell of Super as its board and its place within that board. */
export function nestedPlace(cell: number): { board: number; place: number } {
  const [row, col] = [Math.floor(cell / 9), cell % 9];
  return { board: Math.floor(row / 3) * 3 + Math.floor(col / 3), place: (row % 3) * 3 + (col % 3) };
}

/** Where a move in `cell` would send the opponent. */
export function destinations(board: Board, cell: number): number[] {
  const bits = board.nested?.sendsTo[cell] ?? 0;
  return range(0, 9).filter((index) => (bits >> index) & 1);
}

export function playableBoards(board: Board): number[] {
  return range(0, 9).filter((index) => board.nested?.boards[index] === "playable");
}

/** The strips that lead the eye to a ghost: its column under gravity, and its row too while aiming. */
export function guides(board: Board, ghost: number, aiming: boolean): Box[] {
  if (board.nested) return aiming ? [cellBox(board, ghost, 0.06)] : [];
  const { x, y } = cellBox(board, ghost);
  const column = { x, y: board.rows / 2, width: 0.94, height: board.rows };
  if (board.gravity) return [column];
  return aiming ? [column, { x: board.cols / 2, y, width: board.cols, height: 0.94 }] : [];
}

/** The big noughts-and-crosses grid of Super and Classic. */
export function thickLines(board: Shape): Segment[] {
  if (board.kind === "super") return hash(0, 0, 9, 0.16);
  return isThreeByThree(board) ? hash(0, 0, 3, 0.12) : [];
}

export function thickLineWidth(board: Shape): number {
  return board.kind === "super" ? 0.11 : 0.055;
}

export function thinLines(board: Shape): Segment[] {
  const { kind, rows, cols } = board;
  if (kind === "super") {
    return range(0, 9).flatMap((index) => hash((index % 3) * 3, Math.floor(index / 3) * 3, 3, 0.26));
  }
  if (board.gravity || isThreeByThree(board)) return [];
  // Go is played where lines cross, the others between lines.
  const [first, margin] = kind === "go" ? [0.5, 0.5] : [1, 0.08];
  return [
    ...range(first, cols).map((x) => ({ from: { x, y: margin }, to: { x, y: rows - margin } })),
    ...range(first, rows).map((y) => ({ from: { x: margin, y }, to: { x: cols - margin, y } })),
  ];
}

/** The round holes of a board with gravity, and Go's star points. */
export function dots(board: Shape): Box[] {
  if (board.gravity) return range(0, board.rows * board.cols).map((cell) => cellBox(board, cell, 0.05));
  const stars = board.kind === "go" && board.cols === 9 ? [20, 24, 40, 56, 60] : [];
  return stars.map((cell) => cellBox(board, cell, 0.42));
}

export interface WinningStroke extends Segment {
  width: number;
}

/** Each winning line, reaching a little past the marks at its ends. */
export function winningStrokes(board: Board): WinningStroke[] {
  const { nested } = board;
  const centre = (index: number): Point => (nested ? smallBoardBox(index) : cellBox(board, index));
  const [reach, width] = nested ? [0.95, 0.22] : [0.36, isThreeByThree(board) ? 0.07 : 0.12];
  return (nested ?? board).winningLines.flatMap((run) => {
    const [first, last] = [run[0], run[run.length - 1]];
    if (first === undefined || last === undefined) return [];
    const [from, to] = [centre(first), centre(last)];
    const beyond = reach / Math.hypot(to.x - from.x, to.y - from.y);
    return [{ from: between(from, to, -beyond), to: between(from, to, 1 + beyond), width }];
  });
}

export function between(from: Point, to: Point, part: number): Point {
  return { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part };
}

export function range(from: number, below: number): number[] {
  return Array.from({ length: Math.max(0, Math.ceil(below - from)) }, (_, index) => from + index);
}

function isThreeByThree({ rows, cols, gravity }: Shape): boolean {
  return rows === 3 && cols === 3 && !gravity;
}

function hash(left: number, top: number, size: number, inset: number): Segment[] {
  const [near, far] = [inset, size - inset];
  return [size / 3, (2 * size) / 3].flatMap((at) => [
    { from: { x: left + at, y: top + near }, to: { x: left + at, y: top + far } },
    { from: { x: left + near, y: top + at }, to: { x: left + far, y: top + at } },
  ]);
}
