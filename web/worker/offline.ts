// The service worker of one of our own pages. Each release is stored whole, in a cache of its own, and a
// visit takes every file from the release that it began with. So a new release can take over at
// once: pages that are open or still loading do not notice, and the next visit gets it.

declare const self: ServiceWorkerGlobalScope;

/** Filled in by web/site.js: a hash of the release, and each file's name with its own hash. */
declare const RELEASE: { version: string; files: Record<string, string> };

const PAGE = self.registration.scope;
const FILES = new Map(
  Object.entries(RELEASE.files).map(([name, hash]) => [new URL(name, location.href).href, hash]),
);

/** The page of examples, and what it leads to. A host may leave them out, or have its own. */
const EXAMPLES = new URL("embeds.html", location.href).href;
const EXTRAS = [EXAMPLES, "embeds.css", "embeds.js", "third-party-notices.txt"].map(
  (name) => new URL(name, location.href).href,
);

// Caches belong to a whole site, which may hold its own, and other copies of the game.
const CACHE_PREFIX = `rushlight ${PAGE} `;
const CURRENT_CACHE = CACHE_PREFIX + RELEASE.version;

/** A visit is noted in its release's cache, as an empty entry under this address. */
const VISITS = `${location.href}/visits/`;
const MOST_VISITS = 32;

async function ourCaches(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
}

async function download(url: string, integrity = ""): Promise<[string, Response]> {
  const response = await fetch(url, { cache: "no-cache", integrity });
  if (!response.ok)
    throw new Error(`could not load ${url}: the server answered ${response.status}`);
  // A copy, because a response that came by a redirect may not answer a navigation.
  return [url, new Response(await response.blob(), response)];
}

/** Fails on a site that is half uploaded, and the browser then tries again at a later visit. */
async function storeRelease(): Promise<void> {
  const downloads = await Promise.all([
    download(PAGE), // With no hash, since hosts add things to pages.
    ...[...FILES].map(([url, hash]) => download(url, hash)),
  ]);
  for (const extra of await Promise.allSettled(EXTRAS.map((url) => download(url)))) {
    if (extra.status === "fulfilled") downloads.push(extra.value);
  }
  const cache = await caches.open(CURRENT_CACHE);
  await Promise.all(downloads.map(([url, response]) => cache.put(url, response)));
  await self.skipWaiting();
}

/** The release before this one stays, for a visit that is still loading from it. */
async function dropOldReleases(): Promise<void> {
  const older = (await ourCaches()).filter((name) => name !== CURRENT_CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
}

/** Once the host has taken the game down, its address must show whatever is there now. */
async function retireIfRemoved(): Promise<void> {
  const response = await fetch(location.href, { method: "HEAD", cache: "no-store" });
  if (response.status !== 404 && response.status !== 410) return;
  await self.registration.unregister();
}

async function noteVisit(cache: Cache, id: string): Promise<void> {
  const visits = (await cache.keys()).filter(({ url }) => url.startsWith(VISITS));
  await Promise.all(visits.slice(0, -MOST_VISITS).map((visit) => cache.delete(visit)));
  await cache.put(VISITS + id, new Response());
}

/** Opening a page from the store begins a visit. */
async function fromStore(
  url: string,
  { request, resultingClientId }: FetchEvent,
): Promise<Response> {
  const cache = await caches.open(CURRENT_CACHE);
  const file = await cache.match(url, { ignoreVary: true });
  if (!file) return fetch(request); // The browser has erased it.
  if (request.mode === "navigate") await noteVisit(cache, resultingClientId);
  return file;
}

/** A page that is no visit of ours, such as the host's own with an embed, gets the network's file. */
async function fileForVisit({ request, clientId }: FetchEvent): Promise<Response> {
  for (const cacheName of await ourCaches()) {
    if (!(await caches.match(VISITS + clientId, { cacheName }))) continue;
    const file = await caches.match(request.url, { cacheName, ignoreVary: true });
    if (file) return file;
  }
  return fetch(request);
}

function isOurPage({ mode, url }: Request): boolean {
  return mode === "navigate" && url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/") === PAGE;
}

self.addEventListener("install", (event) => event.waitUntil(storeRelease()));
self.addEventListener("activate", (event) => event.waitUntil(dropOldReleases()));
self.addEventListener("fetch", (event) => {
  if (event.request.method !== "GET") return;
  const { url } = event.request;
  if (isOurPage(event.request)) {
    const page = url.endsWith("?embeds") ? EXAMPLES : PAGE;
    event.respondWith(fromStore(page, event).catch(() => fetch(event.request)));
    event.waitUntil(retireIfRemoved().catch(() => {})); // It fails while offline.
  } else if (FILES.has(url)) {
    event.respondWith(fileForVisit(event));
  } else if (EXTRAS.includes(url)) {
    event.respondWith(fetch(event.request).catch(() => fromStore(url, event)));
  }
});
