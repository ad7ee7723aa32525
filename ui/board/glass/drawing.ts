// A board as SVG, in cells. The Glass view and the menu's pictures share it; colours and motion are in the styles.

import { nothing, type SVGTemplateResult, svg } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { keyed } from "lit-html/directives/keyed.js";
import { repeat } from "lit-html/directives/repeat.js";
import type { Board, Mark } from "../../generated/protocol";
import {
  type Box,
  cellBox,
  dots,
  markAt,
  markerBox,
  markScale,
  type Point,
  playableBoards,
  range,
  type Segment,
  smallBoardBox,
  thickLines,
  thickLineWidth,
  thinLines,
  winningStrokes,
} from "../layout";

/** Each mark's strokes as a pen would draw them, in hundredths of a cell: browsers mismeasure tiny curves. */
const STROKES: Record<Mark, string[]> = {
  x: ["M-24-24 24 24", "M24-24-24 24"],
  o: ["M0-27a27 27 0 0 0 0 54a27 27 0 0 0 0-54"],
  t: ["M0-26 28 23H-28Z"],
  s: ["M-22-22H22V22H-22Z"],
};

/** What has appeared during this game, and so draws itself. */
export interface Fresh {
  cells: ReadonlySet<number>;
  boards: ReadonlySet<number>;
  win: boolean;
}

const STILL: Fresh = { cells: new Set(), boards: new Set(), win: false };

export function drawBoard(board: Board, fresh = STILL): SVGTemplateResult {
  const { kind, rows, cols, gravity } = board;
  const marked = range(0, rows * cols).filter((cell) => board.marks[cell] !== ".");
  const look = (cell: number): string => `${board.marks[cell]}${board.captured.includes(cell)}`;
  return svg`
    ${guard([kind, rows, cols, gravity], () => drawGrid(board))}
    ${keyed(
      board.marks,
      playableBoards(board).flatMap((index) =>
        ["halo", "glow"].map((layer) => drawBox(`${layer} ${board.input}`, smallBoardBox(index))),
      ),
    )}
    ${(board.nested ? [] : board.winning).map((cell) => drawCell(board, cell, "winning"))}
    ${repeat(marked, String, (cell) => guard([look(cell)], () => drawPlaced(board, cell, fresh.cells.has(cell))))}
    ${board.nested?.boards.map((state, index) => {
      if (state === "open" || state === "playable") return nothing;
      const [box, motion] = [smallBoardBox(index), fresh.boards.has(index) ? "fresh" : ""];
      return svg`${drawBox(`veil ${state} ${motion}`, box)}
        ${state === "drawn" ? nothing : drawMark(state, box, `giant ${motion}`, 3.3)}`;
    })}
    ${board.last === null ? nothing : drawCell(board, board.last, `last ${board.marks[board.last]}`)}
    ${board.advice.map((cell) => svg`${drawCell(board, cell, "advice")}${drawBox("advice-dot", cellBox(board, cell, 0.4))}`)}
    ${winningStrokes(board).map(
      (stroke) => svg`<g class="strike ${fresh.win ? "fresh" : ""}">
        <path class="strike-edge" pathLength="1" d=${path([stroke])} stroke-width=${stroke.width * 0.8} />
        <path pathLength="1" d=${path([stroke])} stroke-width=${stroke.width * 0.55} />
      </g>`,
    )}`;
}

export function drawMark(mark: Mark, at: Point, classes = "", scale = 1): SVGTemplateResult {
  return svg`<g class="mark ${mark} ${classes}" transform="translate(${at.x} ${at.y}) scale(${scale / 100})">${STROKES[
    mark
  ].map((stroke) => svg`<path pathLength="1" d=${stroke} />`)}</g>`;
}

export function drawBox(classes: string, { x, y, width, height }: Box, radius = 0.18): SVGTemplateResult {
  return svg`<rect class=${classes} x=${x - width / 2} y=${y - height / 2} width=${width} height=${height} rx=${radius} />`;
}

export function drawCell(board: Board, cell: number, classes: string): SVGTemplateResult {
  const box = markerBox(board, cell);
  return drawBox(classes, box, box.radius);
}

function drawPlaced(board: Board, cell: number, fresh: boolean): SVGTemplateResult {
  const [mark, at] = [markAt(board, cell) ?? "x", cellBox(board, cell)];
  const drawn = drawMark(
    mark,
    at,
    `${fresh ? "fresh" : ""} ${board.captured.includes(cell) ? "captured" : ""}`,
    markScale(board),
  );
  if (board.kind === "go") return svg`${drawCell(board, cell, "stone")}${drawn}`;
  return board.gravity && fresh ? svg`<g class="falling" .style=${`--fall: ${-at.y}px`}>${drawn}</g>` : drawn;
}

function drawGrid(board: Board): SVGTemplateResult {
  const circle = ({ x, y, width }: Box): string =>
    `M${x - width / 2} ${y}${[width, -width].map((to) => `a${width / 2} ${width / 2} 0 0 0 ${to} 0`).join("")}`;
  return svg`
    <path class=${board.gravity ? "wells" : "stars"} d=${dots(board).map(circle).join("")} />
    <path class="rules" d=${path(thinLines(board))} />
    <path class="bars" d=${path(thickLines(board))} stroke-width=${thickLineWidth(board) * 0.75} />`;
}

function path(segments: Segment[]): string {
  return segments.map(({ from, to }) => `M${from.x} ${from.y}L${to.x} ${to.y}`).join("");
}
