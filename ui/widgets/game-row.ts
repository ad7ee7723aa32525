import { html, nothing, type TemplateResult } from "lit-html";
import { gameLabel, statusText } from "../app/names";
import type { GameSummary } from "../generated/protocol";
import { text } from "../strings";
import { gamePicture, markIcon } from "./pictures";

/** A stored game in a list: a button that opens it, and one more action beside it. */
export function gameRow(game: GameSummary, open: () => void, action: TemplateResult): TemplateResult {
  const { status } = game;
  const over = status.kind === "won" || status.kind === "drawn";
  const facts = [text.summary.moves(game.moves), text.summary.date(game.playedAt)];
  if (over && game.assisted) facts.push(text.summary.assisted);
  return html`<li class="game-row">
    <button type="button" class="button entry" @click=${open}>
      ${gamePicture(game.rules.kind)}
      <span class="lines">
        <span class="label">
          ${status.kind === "won" ? markIcon(status.mark) : nothing}
          ${over ? statusText(game.players, status) : text.summary.unfinished}
        </span>
        <span class="detail">${gameLabel(game)}</span>
        <span class="detail">${facts.join(" · ")}</span>
      </span>
    </button>
    ${action}
  </li>`;
}
