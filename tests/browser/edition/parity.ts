import type { Browser } from "playwright-core";
import { afterAll, beforeAll, expect } from "vitest";
import { launchChromium, serveSite } from "../support/browser";
import { buildCli, moveName, NativeEngine, WasmEngine } from "./engines";

let browser: Browser;
let site: Awaited<ReturnType<typeof serveSite>>;
let native: NativeEngine;
let wasm: WasmEngine;

beforeAll(async () => {
  native = new NativeEngine(process.env.SUPERTAC_CLI ?? buildCli("--release"));
  site = await serveSite();
  browser = await launchChromium();
  wasm = await WasmEngine.start(await browser.newPage(), site.url);
});

afterAll(async () => {
  await browser?.close();
  site?.close();
});

export async function expectSameMoves(game: string, levels: string[], openingLength: number, seed: number) {
  const moves = native.opening(game, openingLength, seed);
  for (const level of levels) {
    const question = { game, moves, level, seed };
    const inWasm = moveName(game, await wasm.choose(question));
    expect(inWasm, JSON.stringify(question)).toBe(native.choose(question).move);
  }
}
