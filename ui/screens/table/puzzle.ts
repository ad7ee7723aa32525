import { html } from "lit-html";
import { ArrowRight, Lightbulb, RotateCcw, Undo2 } from "lucide";
import type { Ui } from "../../app/context";
import { playableBoards } from "../../board/layout";
import type { PuzzleView, Table } from "../../generated/protocol";
import { text } from "../../strings";
import { button } from "../../widgets/button";
import { messageLine, type Sides, statusLine, titleBar } from "./parts";

const words = text.puzzle;

export function puzzleSides(
  ui: Ui,
  table: Table,
  { set, number, count, movesLeft, attempt }: PuzzleView,
): Sides {
  const solver = table.players.find(({ cpu }) => !cpu)?.mark;
  const trying = attempt === "trying";
  const where = set === "gomoku" ? words.byFours : text.status.playIn(playableBoards(table.board));
  const tool = (type: "undo" | "hint" | "restart" | "next", urged = false) => ({
    kind: urged ? "tool primary" : "tool",
    act: () => ui.send({ type }),
  });
  return {
    head: html`${titleBar(ui, words.heading(number, count))}
    ${statusLine(
      attempt === "waiting" ? (table.board.toMove ?? undefined) : solver,
      trying ? words.task(movesLeft) : table.jobFailed ? text.status.stuck : words[attempt],
      trying ? where : "",
    )}`,
    foot: html`${messageLine(ui, table, attempt === "wrong" ? words.wrongNote : "", "task")}
      <div class="tools">
        ${button({ label: text.table.undo, icon: Undo2, disabled: attempt !== "wrong", ...tool("undo", attempt === "wrong") })}
        ${button({ label: text.table.hint, icon: Lightbulb, disabled: !trying, ...tool("hint") })}
        ${button({ label: text.table.restart, icon: RotateCcw, ...tool("restart") })}
        ${button({ label: words.next, icon: ArrowRight, ...tool("next", attempt === "right") })}
      </div>`,
  };
}
