// Starts the app behind the empty board in index.html. `data-start` chooses the words under that
// board; without it, they say that the browser cannot run the game.
(() => {
  const root = document.documentElement;
  try {
    // The saved theme, before the first paint.
    root.dataset.theme = JSON.parse(localStorage.getItem("oware.settings") ?? "").data.theme;
  } catch {}
  if (typeof WebAssembly !== "object") return;
  root.dataset.start = "loading";

  const script = "./PAGE_FOLDER/main.js";
  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  Promise.all([import(script), fetch("PAGE_FOLDER/main.wasm"), parsed])
    .then(([app, wasm]) => app.default({ module_or_path: wasm }))
    .then(() => document.querySelector(".splash")?.remove())
    .catch((/** @type {unknown} */ error) => {
      root.dataset.start = error instanceof WebAssembly.CompileError ? "unable" : "failed";
      console.error(error);
    });
})();
