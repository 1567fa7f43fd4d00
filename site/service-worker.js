// Keeps each build whole in a cache of its own. A new build takes over once all of it has arrived.
// Open pages run on undisturbed: their files have other names, and stay until those pages close.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const HOME = worker.registration.scope;
// Caches are shared with every other site on the same host.
const PREFIX = `oware ${HOME} `;
const CACHE = PREFIX + BUILD.version;
// The page names its language in this script's address, which an update then keeps.
const LANGUAGE = location.search.slice(1) || "en";

/**
 * Stores the first sound copy of a file, trying those that cost the player no data first.
 * @param {string[]} paths Where it may be found. It is kept under the last.
 * @param {(copy: Response) => Promise<boolean>} isSound
 * @returns {Promise<void>}
 */
async function keep(paths, isSound) {
  const [cache, name] = [await caches.open(CACHE), paths[paths.length - 1]];
  if (await cache.match(name)) return;
  /** @type {((path: string) => Promise<Response | undefined>)[]} */
  const sources = [
    (path) => caches.match(path),
    (path) => fetch(path, { cache: "force-cache" }),
    (path) => fetch(path, { cache: "reload" }),
  ];
  for (const source of sources) {
    for (const path of paths) {
      try {
        const copy = await source(path);
        if (copy?.ok && (await isSound(copy.clone()))) {
          // A response that came through a redirect cannot answer a navigation, but a copy can.
          return await cache.put(name, new Response(await copy.blob(), { headers: copy.headers }));
        }
      } catch {
        // A dropped request leaves the other sources to try.
      }
    }
  }
  throw new Error(`${name} is missing, or is another build's`);
}

/**
 * @param {Response} copy
 * @returns {Promise<string>}
 */
async function digest(copy) {
  const hash = await crypto.subtle.digest("SHA-256", await copy.arrayBuffer());
  return btoa(String.fromCharCode(...new Uint8Array(hash)));
}

/**
 * Fetches whatever the cache lacks.
 * @returns {Promise<unknown>}
 */
function fill() {
  const needed = Object.entries(BUILD.files).filter(
    ([path]) =>
      (!/^engine.*wasm$/.test(path) || path.endsWith(engineVariant())) &&
      (!path.startsWith("words") || path.includes(`/${LANGUAGE}.`)),
  );
  return Promise.all([
    ...needed.map(([path, hash]) => keep([path], async (copy) => (await digest(copy)) === hash)),
    // Some hosts add to a page, so it is known by its version instead. Some serve no bare folder.
    keep(["index.html", HOME], async (copy) => (await copy.text()).includes(BUILD.version)),
  ]);
}

/**
 * Another site on this host may have deleted the cache, so every page asks for this.
 * @returns {Promise<void>}
 */
async function refillAndReport() {
  const isReady = await fill().then(Boolean, () => false);
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  for (const page of pages.filter(({ url }) => `${url.split(/[?#]/)[0]}/`.startsWith(HOME))) {
    page.postMessage(isReady && LANGUAGE);
  }
}

/** @returns {Promise<void>} */
async function dropOldBuilds() {
  if ((await worker.clients.matchAll()).length > 0) return;
  // Caches are listed oldest first, and a later one may be an update on its way.
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  const older = names.slice(0, Math.max(names.indexOf(CACHE), 0));
  await Promise.all(older.map((name) => caches.delete(name)));
}

/**
 * @param {FetchEvent} event
 * @returns {Promise<Response>}
 */
async function respond({ request }) {
  const options = { ignoreVary: true };
  const copy = isHome(request)
    ? await caches.match(HOME, { ...options, cacheName: CACHE })
    : ((await caches.match(request, { ...options, cacheName: CACHE })) ??
      (await caches.match(request, options)));
  if (copy) return copy;
  const fresh = await fetch(request);
  // With the cache gone, a host that serves no bare folder still has the page under its full name.
  return isHome(request) && fresh.status >= 400 ? fetch("index.html") : fresh;
}

/**
 * @param {Request} request
 * @returns {boolean}
 */
function isHome({ mode, url }) {
  return mode === "navigate" && [HOME, `${HOME}index.html`].includes(url.split(/[?#]/)[0]);
}

worker.addEventListener("install", (event) =>
  event.waitUntil(fill().then(() => worker.skipWaiting())),
);
worker.addEventListener("activate", (event) =>
  event.waitUntil(worker.clients.claim().then(refillAndReport)),
);
worker.addEventListener("message", (event) => event.waitUntil(refillAndReport()));
worker.addEventListener("fetch", (event) => {
  if (isHome(event.request)) event.waitUntil(dropOldBuilds());
  event.respondWith(respond(event));
});
