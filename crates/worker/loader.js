// Starts the engine in a worker. The page sends nothing until it hears "ready".
importScripts("engine.js");

/** Works a slice at a time. Between slices, a message can replace the request or stop it. */
function serve() {
  const engine = new wasm_bindgen.Engine();
  // Unlike a timer, a message to ourselves is neither delayed nor throttled.
  const { port1, port2 } = new MessageChannel();
  let sliceQueued = false;
  const slice = () => {
    const reply = engine.work();
    if (reply) postMessage(reply);
    sliceQueued = engine.busy;
    if (sliceQueued) port2.postMessage(null);
  };
  port1.onmessage = slice;
  self.onmessage = (/** @type {MessageEvent<string>} */ event) => {
    engine.submit(event.data);
    if (!sliceQueued) slice();
  };
  postMessage("ready");
}

wasm_bindgen({ module_or_path: engineVariant() })
  .then(serve)
  .catch((/** @type {unknown} */ error) =>
    // Thrown outside the promise, it reaches the page as an error event.
    setTimeout(() => {
      throw error;
    }),
  );
