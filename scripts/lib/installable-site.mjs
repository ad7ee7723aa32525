// The Vite plugin that makes the browser edition an installable site that works offline.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const SOURCE = new URL("../../ui/backend/web/", import.meta.url);
const COPIED = new URL("public/", SOURCE);
const SERVICE_WORKER = "service-worker.js";

const CONTENT_POLICY = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

/** @type {(attrs: Record<string, string | boolean>) => import("vite").HtmlTagDescriptor} */
const link = (attrs) => ({ tag: "link", attrs, injectTo: "head" });

/** @returns {import("vite").Plugin} */
export function installableSite() {
  return {
    name: "installable-site",
    apply: "build",
    enforce: "post",

    buildStart() {
      const id = fileURLToPath(new URL("service-worker.ts", SOURCE));
      this.emitFile({ type: "chunk", id, fileName: SERVICE_WORKER });
      for (const fileName of readdirSync(COPIED)) {
        this.emitFile({ type: "asset", fileName, source: readFileSync(new URL(fileName, COPIED)) });
      }
    },

    transformIndexHtml: () => [
      {
        tag: "meta",
        attrs: { "http-equiv": "Content-Security-Policy", content: CONTENT_POLICY },
        injectTo: "head-prepend",
      },
      link({ rel: "manifest", href: "./manifest.webmanifest" }),
      link({ rel: "icon", href: "./icon-192.png" }),
      link({ rel: "apple-touch-icon", href: "./icon-maskable-512.png" }),
    ],

    // Any change to the site changes the service worker too, which is how a browser learns of an update.
    generateBundle(_options, bundle) {
      const { [SERVICE_WORKER]: worker, ...site } = bundle;
      if (worker?.type !== "chunk") throw new Error("The service worker was not built.");
      const files = Object.keys(site).sort();
      const hash = createHash("sha256");
      for (const file of files.flatMap((name) => site[name] ?? [])) {
        hash.update(file.type === "chunk" ? file.code : file.source);
      }
      const release = { version: hash.digest("hex").slice(0, 16), files };
      worker.code = `self.RELEASE=${JSON.stringify(release)};\n${worker.code}`;
    },
  };
}
