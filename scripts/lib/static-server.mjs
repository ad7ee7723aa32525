// Serves a folder as a plain static host does.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, sep } from "node:path";

/** @type {Record<string, string>} */
const MEDIA_TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
  ".woff2": "font/woff2",
};

/**
 * The file that a request's path names. Throws if that lies outside the site.
 * @type {(folder: string, base: string, url: string) => string}
 */
function fileAt(folder, base, url) {
  const path = decodeURIComponent(new URL(url, "http://localhost").pathname);
  const file = join(folder, path.slice(base.length) || "index.html");
  if (!path.startsWith(base) || !file.startsWith(join(folder, sep))) throw new Error("outside the site");
  return file;
}

/**
 * @param {string} folder
 * @param {{ host?: string, port?: number, base?: string }} options `base` begins and ends with a slash.
 */
export async function serveFolder(folder, { host = "127.0.0.1", port = 0, base = "/" } = {}) {
  const server = createServer(async (request, response) => {
    try {
      const file = fileAt(folder, base, request.url ?? "");
      const body = await readFile(file);
      const type = MEDIA_TYPES[extname(file)] ?? "application/octet-stream";
      response.writeHead(200, { "Content-Type": type, "Cache-Control": "no-cache" }).end(body);
    } catch {
      response.writeHead(404, { "Content-Type": "text/plain" }).end("Not found\n");
    }
  });
  await once(server.listen(port, host), "listening");
  return {
    port: /** @type {import("node:net").AddressInfo} */ (server.address()).port,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
