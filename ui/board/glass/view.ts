import { nothing, render, type SVGTemplateResult, svg } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { keyed } from "lit-html/directives/keyed.js";
import type { Board } from "../../generated/protocol";
import { changes } from "../changes";
import { cellBox, cellIndex, destinations, guides, markScale, type Point, smallBoardBox } from "../layout";
import type { BoardView, Refused, Scene } from "../view";
import { toCells } from "../viewport";
import { drawBoard, drawBox, drawCell, drawMark } from "./drawing";

/** Glass: marks that draw themselves, in SVG. All of its motion is CSS. */
export class GlassView implements BoardView {
  readonly element = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  #scene: Scene | null = null;
  #fresh = { cells: new Set<number>(), boards: new Set<number>(), win: false };
  #refused: Refused | undefined;

  constructor() {
    this.element.classList.add("drawing");
    this.element.setAttribute("aria-hidden", "true");
  }

  show(scene: Scene | null): void {
    const before = this.#scene;
    this.#scene = scene;
    if (scene && scene.board !== before?.board) this.#noteChanges(before?.board, scene.board);
    if (scene && scene.viewport !== before?.viewport) {
      const { width, height, scale } = scene.viewport;
      const { x, y } = toCells(scene.viewport, { x: 0, y: 0 });
      this.element.setAttribute("viewBox", `${x} ${y} ${width / scale} ${height / scale}`);
    }
    this.#render();
  }

  flash(refused: Refused): void {
    this.#refused = refused;
    this.#render();
  }

  settle(): void {
    for (const animation of this.element.getAnimations({ subtree: true })) animation.finish();
  }

  cellAt(point: Point): number | null {
    return this.#scene && cellIndex(this.#scene.board, toCells(this.#scene.viewport, point));
  }

  dispose(): void {
    this.show(null);
  }

  #noteChanges(before: Board | undefined, board: Board): void {
    const { newGame, placed, closed, won } = changes(before, board);
    if (newGame) this.#fresh = { cells: new Set(), boards: new Set(), win: false };
    for (const cell of placed) this.#fresh.cells.add(cell);
    for (const index of closed) this.#fresh.boards.add(index);
    this.#fresh.win ||= won;
    this.#refused = undefined;
  }

  #render(): void {
    const [scene, refused] = [this.#scene, this.#refused];
    const layers = ({ board }: Scene): SVGTemplateResult => svg`
      ${keyed(
        board.id,
        guard([board], () => drawBoard(board, this.#fresh)),
      )}
      ${scene && drawPreview(scene)}
      ${refused && keyed(refused, drawRefusal(board, refused))}`;
    render(scene ? layers(scene) : nothing, this.element);
  }
}

function drawPreview({ board, ghost, aiming }: Scene): SVGTemplateResult | null {
  if (ghost === null || !board.toMove) return null;
  return svg`
    ${guides(board, ghost, aiming).map((guide) => drawBox(`guide ${board.toMove}`, guide, board.nested ? 0.16 : 0.47))}
    ${destinations(board, ghost).map((index) => drawBox("destination", smallBoardBox(index)))}
    ${drawMark(board.toMove, cellBox(board, ghost), aiming ? "ghost aimed" : "ghost", markScale(board))}`;
}

function drawRefusal(board: Board, { cell, boards }: Refused): SVGTemplateResult[] {
  if (boards.length === 0 && cell !== null) return [drawCell(board, cell, "flash")];
  return boards.map((index) => drawBox("flash", smallBoardBox(index)));
}
