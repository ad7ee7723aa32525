import { expect, test } from "vitest";
import { continueAfter, marksAfter, openApp, openGame, waitFor, X_WINS } from "./support";

test("two players play to a known result, which leaves the winning line in view", async () => {
  const app = await openGame(X_WINS, { motion: true });
  await expect.poll(() => app.status()).toBe("X: Player 1 wins!");
  expect(await app.marks()).toEqual(marksAfter(X_WINS));
  expect(Object.keys(await app.cells("[data-cell][data-winning]"))).toContain("3-9");
  expect(await app.playable()).toEqual([]);

  await app.press("Play Again");
  expect(await app.myTurn()).toHaveLength(81);
  expect(await app.marks()).toEqual({});
});

test("a game against the CPU goes from one tap on Quick Match to a result, with one reply to each move", async () => {
  const app = await openApp();
  await app.press("Quick Match");
  await app.myTurn();
  const isOver = async () => /wins?|draw/i.test(await app.status());
  for (let turn = 0; ; turn++) {
    await waitFor("my turn or a result", async () => (await app.playable()).length > 0 || isOver());
    const [move] = await app.playable();
    if (!move) break;
    const marks = Object.values(await app.marks()).sort();
    expect(marks.join("")).toBe("o".repeat(turn) + "x".repeat(turn));
    await app.play(move);
  }
  await app.button("Play Again");
});

test("a tap on the wrong board says where to play, and does not pass the turn", async () => {
  const app = await openGame(["5-1"]);
  await app.tapCell("9-9");
  await expect.poll(() => app.text()).toContain("Play in the top-left board");
  await app.play("1-5");
  expect(await app.marks()).toEqual({ "5-1": "x", "1-5": "o" });
});

test("after a restart while the CPU thinks, its late reply never lands", async () => {
  const app = await openApp();
  await app.press("Quick Match");
  await app.myTurn();
  await app.driver.click(await app.middleOf("5-1"), await app.button("Restart"));
  await expect.poll(() => app.playable()).toHaveLength(81);

  // The old reply, in board 1, would be due before this one.
  await app.play("5-9");
  await app.myTurn();
  const { "5-9": mine, ...replies } = await app.marks();
  expect(mine).toBe("x");
  expect(Object.entries(replies)).toEqual([[expect.stringMatching(/^9-/), "o"]]);
});

test("killed on the CPU's turn, the game continues and the CPU makes its move", async () => {
  const first = await openApp();
  await first.press("Quick Match");
  await first.play("5-3");
  await first.kill();

  const second = await continueAfter(first);
  await second.myTurn();
  const { "5-3": mine, ...replies } = await second.marks();
  expect(mine).toBe("x");
  expect(Object.entries(replies)).toEqual([[expect.stringMatching(/^3-/), "o"]]);
});

test("SUPERTAC_SEED fixes the CPU's replies", async () => {
  async function gameWithSeed(seed: string) {
    const app = await openApp({ env: { SUPERTAC_SEED: seed } });
    await app.press("Quick Match");
    for (let turn = 0; turn < 3; turn++) await app.play((await app.myTurn())[0]);
    await app.myTurn();
    const marks = await app.marks();
    await app.kill();
    return marks;
  }
  const game = await gameWithSeed("7");
  expect(await gameWithSeed("7")).toEqual(game);
  expect(await gameWithSeed("8")).not.toEqual(game);
});

test("WebKit's style cache is emptied at each new screen, by a sheet that replaces the last", async () => {
  const app = await openApp();
  await app.press("Two Players");
  await app.myTurn();
  await app.driver.evaluate(() => Object.assign(window, { before: document.adoptedStyleSheets[0] }) && null);
  await app.press("Menu");
  await app.button("Quick Match");
  const kept = () => document.adoptedStyleSheets.map((sheet) => sheet === window.before);
  expect(await app.driver.evaluate(kept)).toEqual([false]);
});
