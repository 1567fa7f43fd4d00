// Starts the app behind the empty board in index.html. `data-start` chooses the words under that
// board; without it, they say that the browser cannot run the game.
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
  const font = { rel: "preload", as: "font", crossOrigin: "" };
  for (const link of [
    { rel: "modulepreload", href: "PAGE_FOLDER/snippets/link.js" },
    { ...font, href: "ART_FOLDER/fonts/figtree.woff2" },
    { ...font, href: "ART_FOLDER/fonts/fraunces.woff2" },
  ]) {
    document.head.append(Object.assign(document.createElement("link"), link));
  }
  root.toggleAttribute("data-framed", self !== top);
  try {
    // The saved theme, before the first paint.
    root.dataset.theme = JSON.parse(localStorage.getItem("oware.settings") ?? "").data.theme;
  } catch {}
  if (typeof WebAssembly !== "object") return;
  root.dataset.start = "loading";

  // Some hosts give wasm the wrong type. Streaming refuses it, and the second part has no fallback.
  const stream = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (source, imports) => {
    const wasm = await source;
    return wasm.headers.get("Content-Type") === "application/wasm"
      ? stream(wasm, imports)
      : WebAssembly.instantiate(await wasm.arrayBuffer(), imports);
  };
  const script = new URL("PAGE_FOLDER/oware-web.js", location.href).href;
  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  const owareWords = {};
  /** @type {(name: string) => Promise<object>} */
  const addWords = async (name) =>
    Object.assign(owareWords, await (await fetch(`WORDS_FOLDER/${name}.json`)).json());
  /** @type {() => Promise<unknown>} */
  const addStyles = () =>
    new Promise((onload, onerror) => {
      // A link that has failed does not try again, so each try gets a new one.
      const old = document.getElementById("screens-styles");
      const href = "PAGE_FOLDER/screens.css";
      old?.replaceWith(Object.assign(old.cloneNode(), { href, onload, onerror }));
    });
  const owareScreensFiles = () => Promise.all([addWords("en.screens"), addStyles()]);
  Object.assign(globalThis, { owareWords, owareScreensFiles });
  Promise.all([import(script), fetch("PAGE_FOLDER/oware-web_bg.wasm"), addWords("en"), parsed])
    .then(([app, wasm]) => app.default({ module_or_path: wasm }))
    .then(() => document.querySelector(".splash")?.remove())
    .catch((/** @type {unknown} */ error) => {
      root.dataset.start = error instanceof WebAssembly.CompileError ? "unable" : "failed";
      console.error(error);
    });
})();
