import { html, type TemplateResult } from "lit-html";
import { until } from "lit-html/directives/until.js";
import { AudioLines, CheckCheck, type IconNode, Moon, Music, Vibrate, VolumeX } from "lucide";
import type { Sheet, Ui } from "../app/context";
import { causeOf } from "../backend/cause";
import { text } from "../strings";
import { button } from "../widgets/button";
import { slider, toggle } from "../widgets/fields";

export function settingsSheet(ui: Ui): Sheet {
  const volume = (name: "music" | "effects", icon: IconNode): TemplateResult => {
    const value = ui.snapshot.settings[name];
    return slider({
      label: text.settings[name],
      icon,
      value,
      min: 0,
      max: 100,
      step: 5,
      shown: text.settings.volume(value),
      set: (value) => ui.send({ type: "set", setting: { name, value } }),
    });
  };
  const flag = (name: "muted" | "vibration" | "confirmMoves" | "dark", icon: IconNode): TemplateResult =>
    toggle(
      text.settings[name],
      ui.snapshot.settings[name],
      (value) => ui.send({ type: "set", setting: { name, value } }),
      icon,
    );
  return {
    title: () => text.menu.settings,
    body: () => html`<div class="fields">
      ${volume("music", Music)} ${volume("effects", AudioLines)} ${flag("muted", VolumeX)}
      ${flag("vibration", Vibrate)} ${flag("confirmMoves", CheckCheck)} ${flag("dark", Moon)}
    </div>
    ${button({ label: text.settings.licences, kind: "quiet", act: () => ui.open(licencesSheet()) })}`,
  };
}

function licencesSheet(): Sheet {
  const notices = fetch("licenses.txt")
    .then((response) => response.text())
    .catch((error) => text.records.failed(causeOf(error)));
  return {
    title: () => text.settings.licences,
    body: () => html`<p class="note licences">${until(notices)}</p>`,
  };
}
