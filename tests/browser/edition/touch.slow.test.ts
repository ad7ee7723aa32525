import { expect, test } from "vitest";
import { ALL_CELLS, openApp, openTwoPlayers, SPOTS, TOUCH_DEVICES } from "./players";

test.each(TOUCH_DEVICES)(
  "a tap at each cell's centre and corners marks that cell on a %s",
  async (device) => {
    const app = await openTwoPlayers([], { device });
    for (const cell of ALL_CELLS) {
      for (const spot of SPOTS) {
        await app.tapCell(cell, ...spot);
        await app.until('[data-mark="x"]');
        expect(await app.marks(), `at ${spot}`).toEqual({ [cell]: "x" });
        const { x, y, width, height } = await app.button("Undo").boundingBox();
        await app.touch.tap({ x: x + width / 2, y: y + height / 2 });
        await app.until(`[data-cell="${cell}"][aria-disabled="false"]`);
      }
    }
  },
);

test.each(TOUCH_DEVICES)(
  "a whole game against the CPU, with animation and sound, ends on a %s",
  async (device) => {
    const app = await openApp({ device, reducedMotion: "no-preference", sound: true });
    await app.press("Quick Match");
    const isOver = async () => /win|draw/.test(await app.status());
    for (;;) {
      await expect.poll(async () => (await isOver()) || (await app.playable()).length > 0).toBe(true);
      if (await isOver()) break;
      await app.play((await app.playable())[0]);
    }
    await app.button("Play Again").waitFor();
  },
);
