// Small pictures of marks and boards, drawn as the Glass view draws them and coloured by the current look.

import { html, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { drawBoard, drawMark } from "../board/glass/drawing";
import type { Board, GameKind, Mark } from "../generated/protocol";

/** Rows of marks, split by spaces, and whatever else the picture shows. */
type Sketch = Partial<Omit<Board, "rows">> & { rows: string };

const SKETCHES: Record<GameKind, Sketch> = {
  super: {
    kind: "super",
    rows: "......... ....o..x. ......... .....x... .o....... ......... ......... ..x...... .........",
    last: 32,
    nested: {
      boards: ["x", "open", "playable", "open", "open", "o", "open", "o", "x"],
      sendsTo: [],
      winningLines: [],
    },
  },
  classic: { rows: "x.o ox. .ox", winningLines: [[0, 8]] },
  gomoku: { rows: "....... .....x. ..o.x.. ..oxo.. .ox.o.. .x..... .......", winningLines: [[12, 36]] },
  four: { gravity: true, rows: "..... ...o. ..ox. .oxx. oxxox", winningLines: [[8, 20]] },
  captureGo: { kind: "go", rows: "..... ..x.. .xox. .oxo. .....", captured: [12], last: 17 },
  custom: { rows: "t..s. .x.o. ..ts. o.xt. .s..x" },
};

export function markIcon(mark: Mark): TemplateResult {
  return html`<svg class="drawing mark-icon" viewBox="-0.38 -0.38 0.76 0.76" aria-hidden="true">
    ${drawMark(mark, { x: 0, y: 0 })}
  </svg>`;
}

export function gamePicture(kind: GameKind): unknown {
  return guard([kind], () => {
    const board = sketched(SKETCHES[kind]);
    const margin = board.cols * 0.03;
    const view = `${-margin} ${-margin} ${board.cols + 2 * margin} ${board.rows + 2 * margin}`;
    return html`<svg class="drawing picture" viewBox=${view} aria-hidden="true">${drawBoard(board)}</svg>`;
  });
}

function sketched({ rows, ...rest }: Sketch): Board {
  const lines = rows.split(" ");
  return {
    id: "",
    kind: "lines",
    rows: lines.length,
    cols: lines[0]?.length ?? 0,
    gravity: false,
    names: [],
    marks: lines.join(""),
    targets: [],
    toMove: null,
    input: "open",
    last: null,
    winningLines: [],
    winning: [],
    captured: [],
    advice: [],
    nested: null,
    ...rest,
  };
}
