import { test } from "vitest";
import { GAMES, LEVELS } from "./engines";
import { expectSameMoves } from "./parity";

test.each(GAMES)(
  "every level plays the same move natively and in WebAssembly, early and late in %s",
  async (game) => {
    for (const length of [0, 5, 14, 36]) await expectSameMoves(game, LEVELS, length, 4_000_000_000 + length);
  },
);
