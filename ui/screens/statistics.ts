import { html, nothing, type TemplateResult } from "lit-html";
import { ChartColumn } from "lucide";
import type { Ui } from "../app/context";
import type { Statistics, StatisticsRow } from "../generated/protocol";
import { text } from "../strings";
import { icon } from "../widgets/button";
import { gamePicture } from "../widgets/pictures";
import { page } from "./page";

const words = text.statistics;

export function statisticsView(ui: Ui, { rows }: Statistics): TemplateResult {
  const titleOf = ({ rules }: StatisticsRow): string =>
    [text.gameTitle(rules), ...text.gameOptions(rules)].join(", ");
  const section = (title: string): TemplateResult => {
    const own = rows.filter((row) => titleOf(row) === title);
    return html`<section class="panel">
      <h2>${gamePicture(own[0]?.rules.kind ?? "custom")}${title}</h2>
      <table class="results">
        <thead>
          <tr>
            <th scope="col"><span class="unseen">${words.opponent}</span></th>
            ${[words.won, words.drawn, words.lost].map((name) => html`<th scope="col">${name}</th>`)}
          </tr>
        </thead>
        <tbody>${own.map(resultRow)}</tbody>
      </table>
    </section>`;
  };
  const content =
    rows.length === 0
      ? html`<p class="empty">${icon(ChartColumn)}${words.empty}</p>`
      : html`${[...new Set(rows.map(titleOf))].map(section)}<p class="note">${words.note}</p>`;
  return page(ui, text.menu.statistics, content);
}

function resultRow({ level, wins, assistedWins, draws, losses }: StatisticsRow): TemplateResult {
  const share = (games: number): string => `${(100 * games) / Math.max(1, wins + draws + losses)}%`;
  return html`<tr>
    <th scope="row">
      ${level ? text.levels[level] : words.people}
      <span class="shares" .style=${`--won: ${share(wins)}; --not-lost: ${share(wins + draws)}`}></span>
    </th>
    <td>${wins} ${assistedWins > 0 ? html`<small>${words.assisted(assistedWins)}</small>` : nothing}</td>
    <td>${draws}</td>
    <td>${losses}</td>
  </tr>`;
}
