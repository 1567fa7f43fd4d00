// Keeps each build whole in a cache of its own. A new build takes over once all of it has arrived.
// Open pages run on undisturbed: their files have other names, and stay until those pages close.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const HOME = worker.registration.scope;
// Caches are shared with every other site on the same host.
const PREFIX = `oware ${HOME} `;
const CACHE = PREFIX + BUILD.version;

/**
 * Stores the first sound copy of a file, trying those that cost the player no data first.
 * @param {string} path
 * @param {(copy: Response) => Promise<boolean>} isSound
 * @returns {Promise<void>}
 */
async function keep(path, isSound) {
  const sources = [
    () => caches.match(path),
    () => fetch(path, { cache: "force-cache" }),
    () => fetch(path, { cache: "reload" }),
  ];
  for (const source of sources) {
    const copy = await source();
    if (copy?.ok && (await isSound(copy.clone()))) {
      return (await caches.open(CACHE)).put(path, copy);
    }
  }
  throw new Error(`${path} is missing, or is another build's`);
}

/**
 * @param {Response} copy
 * @returns {Promise<string>}
 */
async function digest(copy) {
  const hash = await crypto.subtle.digest("SHA-256", await copy.arrayBuffer());
  return btoa(String.fromCharCode(...new Uint8Array(hash)));
}

/** @returns {Promise<void>} */
async function install() {
  const needed = Object.entries(BUILD.files).filter(
    ([path]) => !/^engine.*wasm$/.test(path) || path.endsWith(engineVariant()),
  );
  await Promise.all([
    ...needed.map(([path, hash]) => keep(path, async (copy) => (await digest(copy)) === hash)),
    // Some hosts add to a page, so it is known by its version instead.
    keep(HOME, async (copy) => (await copy.text()).includes(BUILD.version)),
  ]);
  await worker.skipWaiting();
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
  return copy ?? fetch(request);
}

/**
 * @param {Request} request
 * @returns {boolean}
 */
function isHome({ mode, url }) {
  return mode === "navigate" && [HOME, `${HOME}index.html`].includes(url.split(/[?#]/)[0]);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  if (isHome(event.request)) event.waitUntil(dropOldBuilds());
  event.respondWith(respond(event));
});
