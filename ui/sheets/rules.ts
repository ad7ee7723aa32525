import { html, nothing } from "lit-html";
import { GraduationCap } from "lucide";
import type { Sheet, Ui } from "../app/context";
import type { GameKind } from "../generated/protocol";
import { text } from "../strings";
import { button } from "../widgets/button";
import { dropdown } from "../widgets/fields";
import { gamePicture } from "../widgets/pictures";
import { GAME_CHOICES } from "./setup-form";

/** One game's rules on one screen. From the menu, `browsing` lets the player pick any game. */
export function rulesSheet(ui: Ui, first: GameKind, browsing = false): Sheet {
  let kind = first;
  const choose = (chosen: GameKind): void => {
    kind = chosen;
    ui.refresh();
  };
  const tutorial = {
    label: text.learn.tutorial,
    icon: GraduationCap,
    kind: "primary",
    act: () => ui.send({ type: "openTutorial" }),
  };
  return {
    title: () => text.menu.howToPlay,
    body: () => html`<div class="rules-page">
      ${gamePicture(kind)}
      <div>
        ${browsing ? dropdown(text.setup.game, GAME_CHOICES, kind, choose) : nothing}
        <ol>${text.gameRules[kind].map((rule) => html`<li>${rule}</li>`)}</ol>
        ${browsing && kind === "super" ? button(tutorial) : nothing}
      </div>
    </div>`,
  };
}
