import { Desktop } from "../window/support/desktop";
import { waitFor } from "../window/support/processes";
import { type Edition, realWindow, slowedChromium } from "./editions";
import { folderMaker } from "./folders";
import { MEASURES, type WithGame } from "./measures";
import { launchTimes } from "./probes";

const EDITIONS = { window: realWindow, chromium: slowedChromium };

/** Prints each row as it is measured. `only` names measures or editions, and with none of a kind, all of them run. */
export async function bench(only: string[]) {
  const unknown = only.find((name) => !(name in MEASURES || name in EDITIONS));
  const choices = Object.keys({ ...MEASURES, ...EDITIONS }).join(", ");
  if (unknown) throw new Error(`There is no "${unknown}" to measure: choose from ${choices}.`);
  const chosen = <T>(all: Record<string, T>) => {
    const named = Object.entries(all).filter(([name]) => only.includes(name));
    return named.length > 0 ? named : Object.entries(all);
  };

  const desktop = await Desktop.open();
  try {
    await desktop.addSpeakers();
    const folderWith = folderMaker(desktop);
    for (const [kind, open] of chosen(EDITIONS)) {
      const edition: Edition = await open(desktop);
      const withGame: WithGame = async (saves, use, timed = true) => {
        const game = await edition.launch(await folderWith(saves), { timed });
        await waitFor("the menu", () => game.evaluate(launchTimes));
        return use(game).finally(game.close);
      };
      console.log(`\n| what | ${edition.name} |\n|---|---|`);
      for (const [name, measure] of chosen(MEASURES)) {
        // A tab has no launch of its own to compare with.
        if (name === "launch" && kind === "chromium") continue;
        for (const row of Object.entries(await measure(withGame))) console.log(`| ${row.join(" | ")} |`);
      }
      await edition.close();
    }
  } finally {
    await desktop.close();
  }
}
