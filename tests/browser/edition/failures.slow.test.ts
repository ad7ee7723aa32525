import { expect, test } from "vitest";
import { exchangeMoves, expectMoves, openApp, openTwoPlayers, workerOf } from "./players";

test("a search worker that dies in silence gives a retry", async () => {
  const app = await openApp();
  await app.press("Quick Match");
  await exchangeMoves(app);
  await (await workerOf(app, "search")).evaluate(() => setTimeout(close));
  await app.play((await app.playable())[0]);
  await app.press("Retry");
  await app.myTurn();
  expect(Object.keys(await app.marks())).toHaveLength(4);
});

test("a session worker that dies in silence gives a retry", async () => {
  const app = await openTwoPlayers(["5-5"]);
  const worker = await workerOf(app, "session");
  await Promise.all([worker.waitForEvent("close"), worker.evaluate(() => setTimeout(close))]);
  await app.tapCell("5-1");
  await app.press("Retry");
  await app.press("Continue");
  await expectMoves(app, ["5-5"]);
});
