// `npm run bench:web`: the browser edition's search, against the native one.

import { join } from "node:path";
import { root } from "./lib/shell.mjs";
import { buildSite } from "./lib/site.mjs";

await buildSite();
const { runnerImport } = await import("vite");
await runnerImport(join(root, "tests/browser/edition/search-bench.ts"));
