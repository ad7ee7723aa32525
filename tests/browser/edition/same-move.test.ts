import { test } from "vitest";
import { GAMES, LEVELS } from "./engines";
import { expectSameMoves } from "./parity";

test.each(GAMES)("the CPU plays the same move natively and in WebAssembly in %s", async (game) => {
  await expectSameMoves(game, game === "super" ? LEVELS : LEVELS.slice(0, 3), 4, 7);
});
