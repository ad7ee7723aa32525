import { expect, test } from "vitest";
import { exchangeMoves, expectMoves, expectText, openApp, openTwoPlayers, workerOf } from "./players";

test("a search that breaks down gives a retry, after which the CPU moves", async () => {
  const app = await openApp();
  await app.press("Quick Match");
  await exchangeMoves(app);
  await (await workerOf(app, "search")).evaluate(() => {
    performance.now = () => {
      throw new WebAssembly.RuntimeError("unreachable");
    };
  });
  await app.play((await app.playable())[0]);
  await app.press("Retry");
  await app.myTurn();
  expect(Object.keys(await app.marks())).toHaveLength(4);
});

test("a session that breaks down gives a retry, which brings the game back", async () => {
  const app = await openTwoPlayers(["5-5"]);
  await (await workerOf(app, "session")).evaluate(() => {
    Date.now = () => {
      throw new WebAssembly.RuntimeError("unreachable");
    };
  });
  await app.tapCell("5-1");
  await app.press("Retry");
  await app.press("Continue");
  await app.play("5-2");
  await expectMoves(app, ["5-5", "5-2"]);
});

test.each(["*.wasm", "session-worker-*"])("a failed download of %s gives a retry", async (file) => {
  const prepare = (context) => context.route(`**/${file}`, (route) => route.abort(), { times: 1 });
  const app = await openApp({ prepare });
  await app.press("Retry");
  await app.button("Quick Match").waitFor();
  app.visit.excuse(/ERR_FAILED/);
});

test("a host that gives WebAssembly the wrong media type still works", async () => {
  const mislabel = async (route) =>
    route.fulfill({ body: await (await route.fetch()).body(), contentType: "application/octet-stream" });
  const app = await openApp({ prepare: (context) => context.route("**/*.wasm", mislabel) });
  await app.press("Quick Match");
  await expect.poll(() => app.playable()).toHaveLength(81);
});

test("a browser without WebAssembly's vector instructions is told that it is too old", async () => {
  const prepare = (context) =>
    context.addInitScript(() => Object.assign(WebAssembly, { validate: () => false }));
  await expectText(await openApp({ prepare }), /too old/);
});
