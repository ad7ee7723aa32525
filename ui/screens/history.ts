import { html, nothing, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { repeat } from "lit-html/directives/repeat.js";
import { ChevronLeft, ChevronRight, Download, History, Trash2 } from "lucide";
import type { Sheet, Ui } from "../app/context";
import { gameLabel } from "../app/names";
import type { GameSummary, HistoryPage } from "../generated/protocol";
import { importSheet } from "../sheets/records";
import { text } from "../strings";
import { button, icon } from "../widgets/button";
import { gameRow } from "../widgets/game-row";
import { page } from "./page";

export function historyView(ui: Ui, history: HistoryPage): TemplateResult {
  const words = text.history;
  const row = (game: GameSummary): TemplateResult =>
    gameRow(
      game,
      () => ui.send({ type: "replay", id: game.id }),
      button({
        label: words.deleteGame(gameLabel(game)),
        icon: Trash2,
        kind: "round quiet",
        act: () => ui.open(deleteSheet(ui, game)),
      }),
    );
  const list = html`<ul class="games">${repeat(history.games, ({ id }) => id, row)}</ul>`;
  const empty = html`<p class="empty">${icon(History)}${words.empty}</p>`;
  const content = html`${history.pages > 1 ? pager(ui, history) : nothing}
  ${history.games.length > 0 ? keyed(history.page, list) : empty}`;
  const action = button({ label: words.import, icon: Download, act: () => ui.open(importSheet(ui)) });
  return page(ui, text.menu.history, content, action);
}

function pager(ui: Ui, { page, pages }: HistoryPage): TemplateResult {
  const turn = (to: number) => ({
    kind: "round",
    disabled: to < 0 || to >= pages,
    act: () => ui.send({ type: "openHistory", page: to }),
  });
  return html`<div class="pager">
    ${button({ label: text.history.newer, icon: ChevronLeft, ...turn(page - 1) })}
    <span aria-live="polite">${text.history.page(page, pages)}</span>
    ${button({ label: text.history.older, icon: ChevronRight, ...turn(page + 1) })}
  </div>`;
}

function deleteSheet(ui: Ui, game: GameSummary): Sheet {
  const remove = (): void => {
    ui.back();
    ui.send({ type: "delete", id: game.id });
  };
  return {
    title: () => text.history.deleteTitle,
    body: () => html`<p>${gameLabel(game)} · ${text.summary.date(game.playedAt)}</p>
      <p class="note">${text.history.deleteNote}</p>`,
    footer: () => html`${button({ label: text.common.cancel, act: () => ui.back() })}
    ${button({ label: text.history.delete, icon: Trash2, kind: "primary", act: remove })}`,
  };
}
