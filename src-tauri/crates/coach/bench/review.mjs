// Times the browser edition's reviews of Super, in CPU time. Run `npm run build:web` first.

import { readFileSync } from "node:fs";

const GAMES = 8;
const built = new URL("../../../../dist/wasm/", import.meta.url);
const { initSync, Engine } = await import(new URL("supertac_web.js", built).href);
initSync({ module: readFileSync(new URL("supertac_web_bg.wasm", built)) });
const engine = new Engine();

/**
 * @param {number[]} cells The moves so far.
 * @param {object} task
 */
function run(cells, task) {
  const moves = cells.map((cell) => `${Math.floor(cell / 9) + 1}-${(cell % 9) + 1}`).join(" ");
  const job = { id: 1, pauseMs: 0, timeCapMs: 0, question: { game: { game: "super", moves }, task } };
  return JSON.parse(engine.run(JSON.stringify(job), { shouldStop: () => false }));
}

/**
 * @param {string} level
 * @param {number} seed
 */
function selfPlay(level, seed) {
  /** @type {number[]} */
  const cells = [];
  for (;;) {
    const reply = run(cells, { Move: { level, seed } });
    if (reply.type !== "move") return cells;
    cells.push(reply.cell);
  }
}

for (let seed = 0; seed < GAMES; seed++) {
  // Errors cost a review extra searches, and close games cost it late proofs.
  const level = seed % 2 === 0 ? "medium" : "expert";
  const cells = selfPlay(level, seed);
  const start = process.cpuUsage();
  for (const [ply, played] of cells.entries()) {
    if (run(cells.slice(0, ply), { Review: { played } }).type !== "review")
      throw new Error("a review failed");
  }
  const { user, system } = process.cpuUsage(start);
  const seconds = (user + system) / 1e6;
  const perSixty = (seconds * 60) / cells.length;
  console.log(`${level}: ${cells.length} moves in ${seconds.toFixed(2)} s, ${perSixty.toFixed(2)} s per 60`);
}
