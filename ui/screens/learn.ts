import { html, type TemplateResult } from "lit-html";
import { CalendarCheck, CalendarDays, CircleCheck, GraduationCap } from "lucide";
import type { Ui } from "../app/context";
import { today } from "../app/navigation";
import type { Learn, PuzzleGroup, PuzzleSet } from "../generated/protocol";
import { text } from "../strings";
import { button } from "../widgets/button";
import { gamePicture } from "../widgets/pictures";
import { page } from "./page";

export function learnView(ui: Ui, { tutorialDone, daily, puzzles }: Learn): TemplateResult {
  const words = text.learn;
  const detail = (done: boolean, ...facts: string[]): string =>
    (done ? [...facts, words.done] : facts).join(" · ");
  const section = (set: PuzzleSet): TemplateResult =>
    html`<section class="panel">
      <h2>${gamePicture(set)}${words.puzzles(text.gameNames[set])}</h2>
      <div class="puzzle-groups">${puzzles.filter((group) => group.set === set).map((group) => groupButton(ui, group))}</div>
    </section>`;
  const content = html`
    ${button({
      label: words.tutorial,
      detail: detail(tutorialDone, words.tutorialNote),
      icon: tutorialDone ? CircleCheck : GraduationCap,
      kind: tutorialDone ? "large" : "large primary",
      act: () => ui.send({ type: "openTutorial" }),
    })}
    ${button({
      label: words.daily,
      detail: detail(daily.solved, text.gameNames[daily.set], words.winIn(daily.length)),
      icon: daily.solved ? CalendarCheck : CalendarDays,
      kind: tutorialDone && !daily.solved ? "large primary" : "large",
      act: () => ui.send({ type: "openDailyPuzzle", day: today() }),
    })}
    ${[...new Set(puzzles.map(({ set }) => set))].map(section)}`;
  return page(ui, text.menu.learn, content);
}

function groupButton(ui: Ui, { set, length, solved, total }: PuzzleGroup): TemplateResult {
  return html`<button
    type="button"
    class="button puzzle-group"
    .style=${`--filled: ${(100 * solved) / total}%`}
    @click=${() => ui.send({ type: "openPuzzle", set, length })}
  >
    <span class="label">${text.learn.winIn(length)}</span>
    <span class="detail" aria-hidden="true">${text.learn.progress(solved, total)}</span>
    <span class="unseen">${text.learn.group(text.gameNames[set], solved, total)}</span>
  </button>`;
}
