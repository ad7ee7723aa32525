// Keeps a whole release in a cache, and serves from it. Saves are elsewhere, so an update cannot touch them.

/** The build writes `RELEASE` above this script. */
declare const self: ServiceWorkerGlobalScope & { RELEASE: { version: string; files: string[] } };

/** Caches belong to the origin, which other copies of the site may share. */
const CACHE_PREFIX = `supertac ${self.registration.scope} `;
const CACHE = CACHE_PREFIX + self.RELEASE.version;
const PAGE = new URL("index.html", self.registration.scope);
/** A page that was open through an update still starts workers from the files of its own release. */
const OLDER_RELEASES_KEPT = 2;

async function install(): Promise<void> {
  // A name under `assets/` holds a hash of the contents, so the browser's own copy is as good as the host's.
  const requests = self.RELEASE.files.map(
    (file) => new Request(file, { cache: file.startsWith("assets/") ? "default" : "reload" }),
  );
  const cache = await caches.open(CACHE);
  try {
    await cache.addAll(requests);
  } catch (error) {
    if ((await cache.keys()).length === 0) await caches.delete(CACHE);
    throw error;
  }
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(older.slice(0, -OLDER_RELEASES_KEPT).map((name) => caches.delete(name)));
  await self.clients.claim();
}

/** These headers let the page share memory with a search, to stop it. Few static hosts send them. */
function isolated(response: Response): Response {
  const headers = new Headers(response.headers);
  headers.set("Cross-Origin-Opener-Policy", "same-origin");
  headers.set("Cross-Origin-Embedder-Policy", "require-corp");
  return new Response(response.body, { headers });
}

async function respond(request: Request): Promise<Response> {
  const url = new URL(request.url);
  const wanted = url.origin + url.pathname === self.registration.scope ? PAGE : url;
  const loosely = { ignoreSearch: true, ignoreVary: true };
  const cached =
    (await caches.match(wanted, { ...loosely, cacheName: CACHE })) ?? (await caches.match(wanted, loosely));
  const response = cached ?? (await fetch(request));
  return response.status === 200 ? isolated(response) : response;
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  const path = url.slice(self.registration.scope.length).replace(/[?#].*/, "");
  const ours = path === "" || path.startsWith("assets/") || self.RELEASE.files.includes(path);
  if (method === "GET" && url.startsWith(self.registration.scope) && ours) {
    event.respondWith(respond(event.request));
  }
});

export {};
