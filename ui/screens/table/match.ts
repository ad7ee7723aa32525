import { html, nothing, type TemplateResult } from "lit-html";
import {
  ArrowLeft,
  Bot,
  ChartLine,
  House,
  Lightbulb,
  Play,
  RotateCcw,
  SlidersHorizontal,
  TrendingUp,
  Undo2,
  Users,
} from "lucide";
import type { Ui } from "../../app/context";
import { gameLabel, seatName, statusText, winWithoutLine } from "../../app/names";
import { playableBoards } from "../../board/layout";
import type { MatchView, Table } from "../../generated/protocol";
import { adjustSheet } from "../../sheets/setup";
import { text } from "../../strings";
import { button, icon } from "../../widgets/button";
import { markIcon } from "../../widgets/pictures";
import { messageLine, muteButton, type Sides, statusLine } from "./parts";

const words = text.table;

export function matchSides(ui: Ui, table: Table, match: MatchView): Sides {
  const { status, players, board } = table;
  const over = status.kind === "won" || status.kind === "drawn";
  const stuck = table.jobFailed && status.kind === "thinking";
  const starter = match.nextStarter === null ? null : seatName(players, match.nextStarter);
  const where = board.input === "open" ? text.status.playIn(playableBoards(board)) : "";
  const head = html`<h1 class="unseen" tabindex="-1">${words.title}</h1>
    <div class="bar">
      ${button({ label: over ? text.common.back : words.menu, icon: over ? ArrowLeft : House, kind: "round", act: () => ui.back() })}
      <button type="button" class="button chip quiet" @click=${() => ui.open(adjustSheet(ui, match.setup))}>
        <span class="unseen">${words.setup}: </span><span class="label">${gameLabel(table)}</span>${icon(SlidersHorizontal)}
      </button>
      ${muteButton(ui)}
    </div>
    ${scores(table, match)}
    ${statusLine("mark" in status ? status.mark : null, stuck ? text.status.stuck : statusText(players, status), over ? winWithoutLine(table) || text.status.nextStarter(starter) : where)}`;
  return {
    head,
    foot: html`${over ? result(ui, match) : message(ui, table, match)}${tools(ui, table, match)}`,
  };
}

function scores({ players, status }: Table, { wins, draws }: MatchView): TemplateResult {
  const seats = players.map(
    (
      { mark },
      seat,
    ) => html`<li class="score ${mark} ${"mark" in status && status.mark === mark ? "active" : ""}">
      ${markIcon(mark)}
      <span class="who">${seatName(players, seat)}</span><span class="unseen">, ${text.marks[mark]}: </span>
      <b>${wins[seat]}</b><span class="unseen"> ${text.players.wins(wins[seat] ?? 0)}</span>
    </li>`,
  );
  const drawn = html`<li class="score draws"><span class="who">${text.players.draws}</span> <b>${draws}</b></li>`;
  const ordered = players.length === 2 ? [seats[0], drawn, seats[1]] : [...seats, drawn];
  return html`<ul class="scores ${players.length > 2 ? "crowded" : ""}" aria-label=${text.players.scores}>${ordered}</ul>`;
}

function message(ui: Ui, table: Table, { hint, undo }: MatchView): TemplateResult {
  if (hint.state === "given") return messageLine(ui, table, text.hint(hint.reason), "advice");
  if (hint.state === "thinking") return messageLine(ui, table, words.hintThinking);
  return messageLine(ui, table, undo === "bringBack" ? words.bringBack : "");
}

function result(ui: Ui, { nextLevel }: MatchView): TemplateResult {
  return html`<div class="row result ${nextLevel ? "crowded" : ""}">
    ${button({ label: words.playAgain, icon: Play, kind: nextLevel ? "" : "primary", act: () => ui.send({ type: "next" }) })}
    ${
      nextLevel
        ? button({
            label: words.tryLevel(text.levels[nextLevel]),
            icon: TrendingUp,
            kind: "primary",
            act: () => ui.send({ type: "nextLevel" }),
          })
        : nothing
    }
    ${button({ label: words.menu, icon: House, act: () => ui.back() })}
  </div>`;
}

function tools(ui: Ui, { players }: Table, { undo, hint, canReview }: MatchView): TemplateResult {
  const againstCpu = players.some(({ cpu }) => cpu);
  const coach = canReview
    ? { label: words.review, icon: ChartLine, act: () => ui.send({ type: "review" }) }
    : {
        label: words.hint,
        icon: Lightbulb,
        disabled: hint.state === "unavailable",
        act: () => ui.send({ type: "hint" }),
      };
  return html`<div class="tools">
    ${button({ label: words.undo, icon: Undo2, kind: "tool", disabled: !undo, act: () => ui.send({ type: "undo" }) })}
    ${button({ ...coach, kind: "tool" })}
    ${button({ label: words.restart, icon: RotateCcw, kind: "tool", act: () => ui.send({ type: "restart" }) })}
    ${button({
      label: words.modeSwitch,
      detail: againstCpu ? text.menu.vsCpu : text.summary.people(players.length),
      icon: againstCpu ? Bot : Users,
      kind: "tool mode",
      act: () => ui.send({ type: "modeSwitch" }),
    })}
  </div>`;
}
