// Starts the app behind the empty board in index.html, in the reader's language.
(() => {
  const root = document.documentElement;
  // Some hosts serve a folder without its slash, and then every other file's address is wrong.
  if (!/(\/|\/index|\.html?)$/.test(location.pathname)) {
    const whole = `${location.pathname}/${location.search}${location.hash}`;
    const [arrival] = performance.getEntriesByType("navigation");
    // A host that takes the slash off again must not be asked twice.
    if (!Reflect.get(arrival ?? {}, "redirectCount")) return location.replace(whole);
    history.replaceState(null, "", whole);
  }
  // In the markup, these would be fetched before the address had been put right.
  const wasm = fetch("PAGE_FOLDER/oware-web_bg.wasm");
  const font = { rel: "preload", as: "font", crossOrigin: "" };
  for (const link of [
    { rel: "modulepreload", href: "PAGE_FOLDER/snippets/link.js" },
    { ...font, href: "ART_FOLDER/fonts/figtree.woff2" },
    { ...font, href: "ART_FOLDER/fonts/fraunces.woff2" },
  ]) {
    document.head.append(Object.assign(document.createElement("link"), link));
  }
  root.toggleAttribute("data-framed", self !== top);
  /** @type {(key: string) => any} */
  const saved = (key) => {
    try {
      return JSON.parse(localStorage.getItem(`oware.${key}`) ?? "").data;
    } catch {}
  };
  // The saved theme, before the first paint.
  root.dataset.theme = saved("settings")?.theme ?? "system";

  const languages = START_WORDS;
  /** @type {(chosen?: string) => string} */
  const pick = (chosen = "") =>
    [chosen, ...navigator.languages.map((tag) => tag.split("-")[0])].find((code) =>
      Object.keys(languages).includes(code),
    ) ?? "en";
  let wanted = pick(saved("language"));
  root.lang = wanted;
  root.toggleAttribute("data-scripted");
  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  /** @type {(key: string) => Promise<void>} Puts words under the empty board. */
  const tell = (key) =>
    parsed.then(() =>
      document.getElementById("start-words")?.replaceChildren(languages[wanted][key]),
    );
  if (typeof WebAssembly !== "object") return tell("unable");
  tell("loading");
  // The empty board has no numerals, and their font is slow to unpack.
  parsed.then(() => document.fonts.load("600 1em Fraunces")).catch(() => {});

  const script = new URL("PAGE_FOLDER/oware-web.js", location.href).href;

  /** @type {() => Promise<boolean>} Whether a reload would now bring a newer build. */
  const isOutdated = async () => {
    const page = await (await fetch("index.html", { cache: "no-cache" })).text();
    // Parsing the page would offend the security policy, so this only looks at its tag.
    const version = page.match(/<meta[^>]*name="?oware-version[^>]*>/)?.[0].match(/\w{16}/)?.[0];
    if (!version || document.querySelector(`meta[content="${version}"]`)) return false;
    if (!navigator.serviceWorker?.controller) return true;
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (worker && !["activated", "redundant"].includes(worker.state)) {
      await new Promise((resolve) => worker.addEventListener("statechange", resolve));
    }
    const isKept = (await caches.keys()).some((name) => name.endsWith(version));
    return isKept && worker?.state === "activated";
  };
  const owareIsOutdated = async () => navigator.onLine && isOutdated().catch(() => false);

  /** @type {Record<string, object>} */
  const fetched = {};
  /** @type {(code: string, part?: string) => Promise<{code: string, locale?: string}>} */
  const load = async (code, part = "") => {
    fetched[code + part] ??= await (await fetch(`WORDS_FOLDER/${code}${part}.json`)).json();
    return { ...fetched[code + part], code };
  };
  /** @type {{code: string}} The page reads its entries from this very object. */
  let inUse;
  /** @type {(part?: string) => Promise<void>} If the language fails, the one in use stays, or else English. */
  const addWords = async (part) => {
    const asked = wanted;
    const words = await load(asked, part)
      .catch(() => load(root.lang, part))
      .catch(() => load("en", part));
    // While these were on their way, others may have been asked for.
    if (asked !== wanted) return addWords();
    // The first use of a locale is slow, and the page's wasm is still on its way.
    new Intl.NumberFormat(words.locale).format(0);
    if (root.lang !== words.code) document.getElementById("announcer")?.replaceChildren();
    root.lang = words.code;
    inUse = Object.assign(words, { wanted });
    Object.assign(globalThis, { owareWords: inUse });
    dispatchEvent(new Event("oware-words"));
  };
  /** @type {() => Promise<unknown>} */
  const completeWords = async () => Object.assign(inUse, await load(inUse.code));
  /** @type {() => Promise<unknown>} */
  const addStyles = () =>
    new Promise((onload, onerror) => {
      // A link that has failed does not try again, so each try gets a new one.
      const old = document.getElementById("screens-styles");
      const href = "PAGE_FOLDER/screens.css";
      old?.replaceWith(Object.assign(old.cloneNode(), { href, onload, onerror }));
    });
  /** @type {Record<string, number>} A browser remembers that a module failed, so each try has its own address. */
  const failures = {};
  /** @type {(name: string) => Promise<object>} */
  const owareImport = (name) =>
    import(new URL(`${name}.js${failures[name] ? `?${failures[name]}` : ""}`, script).href).catch(
      (error) => {
        failures[name] = (failures[name] ?? 0) + 1;
        throw error;
      },
    );
  Object.assign(globalThis, {
    owareImport,
    owareIsOutdated,
    owareLanguages: () => Object.entries(languages).flatMap(([code, { name }]) => [code, name]),
    owareSpeak: (/** @type {string | undefined} */ chosen) => {
      wanted = pick(chosen);
      addWords().catch(console.error);
    },
    owareAddRest: () => Promise.all([addStyles(), completeWords()]),
  });
  Promise.all([import(script), wasm, addWords(".first"), parsed])
    .then(([app, wasm]) => app.default({ module_or_path: wasm }))
    .then(() => document.querySelector(".splash")?.remove())
    .catch(async (/** @type {unknown} */ error) => {
      if (await owareIsOutdated()) return location.reload();
      tell(error instanceof WebAssembly.CompileError ? "unable" : "failed");
      console.error(error);
    });
})();
