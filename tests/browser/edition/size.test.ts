import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { SITE } from "../../../scripts/lib/site.mjs";
import { siteUrl } from "../support";
import { openApp } from "./players";

const gzipped = (files: string[]) =>
  files.reduce((sum, file) => sum + gzipSync(readFileSync(join(SITE, file))).length, 0);

test("gzipped, the JavaScript is at most 250 KB, the first load 1 MB and the whole site 1.5 MB", async () => {
  const fetched = new Set<string>();
  const app = await openApp({
    prepare: async (context) => context.on("request", (request) => fetched.add(request.url())),
  });
  await app.press("Quick Match");
  await app.play("5-5");
  await app.myTurn();

  const loaded = [...fetched].map((url) => url.slice(siteUrl().length).replace(/^\?.*/, "index.html"));
  const files = readdirSync(SITE, { recursive: true }).filter((file) => statSync(join(SITE, file)).isFile());
  const sizes = {
    script: gzipped(files.filter((file) => file.endsWith(".js"))),
    firstLoad: gzipped(loaded),
    site: gzipped(files),
  };
  console.log("Gzipped bytes:", sizes);
  expect(loaded).toContainEqual(expect.stringMatching(/\.wasm$/));
  expect(sizes.script).toBeLessThanOrEqual(250_000);
  expect(sizes.firstLoad).toBeLessThanOrEqual(1_000_000);
  expect(sizes.site).toBeLessThanOrEqual(1_500_000);
});
