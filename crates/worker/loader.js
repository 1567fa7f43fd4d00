// Starts the engine in a worker. The page sends nothing until it hears "ready".
// A failure is thrown outside the promise, so that it reaches the page as an error event.
importScripts("engine.js");

wasm_bindgen({ module_or_path: "engine.wasm" }).then(
  () => {
    self.onmessage = (/** @type {MessageEvent<string>} */ event) =>
      postMessage(wasm_bindgen.answer(event.data));
    postMessage("ready");
  },
  (/** @type {unknown} */ error) =>
    setTimeout(() => {
      throw error;
    }),
);
